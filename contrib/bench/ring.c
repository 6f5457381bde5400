/* More processes than cores, and no launcher to say so, pass a token round a ring of pipes. */
#include "bench.h"
#include <sys/wait.h>

enum { MEMBERS = 5, LAPS = 1000 };

typedef struct member {
    opl_progress *engine;
    int from, to, laps;
} member;

static void pass_token(opl_watch *watch, unsigned events, void *data)
{
    (void)watch;
    (void)events;
    member *self = data;
    char token;
    MUST(read(self->from, &token, 1) == 1);
    MUST(write(self->to, &token, 1) == 1);
    self->laps++;
    opl_progress_signal(self->engine);
}

static _Noreturn void be_member(member self, const char *setting, int ready)
{
    opl_watch *watch;
    opl_progress_state state = {0};
    MUST(!opl_progress_open(OPEN(setting), 0, &self.engine, &failure));
    MUST(
        !opl_watch_open(self.engine, self.from, OPL_READABLE, pass_token, &self, &watch, &failure));
    MUST(write(ready, "r", 1) == 1);
    while (self.laps < LAPS)
        MUST(!opl_progress_wait(self.engine, &state, OPL_FOREVER, &failure));
    _exit(0);
}

static double hop_us(void *setting)
{
    int links[MEMBERS + 1][2]; /* the last is for saying that they are ready */
    char byte;
    for (int i = 0; i <= MEMBERS; i++)
        MUST(pipe(links[i]) == 0);
    for (int i = 0; i < MEMBERS; i++) {
        if (fork() == 0)
            be_member((member){.from = links[i][0], .to = links[(i + 1) % MEMBERS][1]}, setting,
                      links[MEMBERS][1]);
        MUST(read(links[MEMBERS][0], &byte, 1) == 1);
    }

    double start = NOW;
    MUST(write(links[0][1], "t", 1) == 1);
    for (int i = 0; i < MEMBERS; i++)
        MUST(wait(NULL) > 0);
    double took = NOW - start;
    for (int i = 0; i <= MEMBERS; i++) {
        close(links[i][0]);
        close(links[i][1]);
    }
    return took / 1e3 / (MEMBERS * LAPS);
}

void bench_ring(void)
{
    COMPARE("a hop of a token among 5 processes on 2 cores", "µs", 1.5, 11,
            {"", hop_us, "progress="}, {"with no spin", hop_us, "progress_base_spin=0"},
            {"spinning regardless", hop_us, "progress_base_spin_when=always"});
}
