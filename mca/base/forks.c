/* A fork waits until no other thread is within the library, so that the child inherits no lock that
   is held. It waits only so long, since that thread may be waiting for the one that forks. */
#include "mca/base/base.h"
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { GATE_PAUSE_US = 200, GATE_PAUSES = 4000 };

/* Process-wide, as a fork is. */
static struct {
    atomic_uint inside, loading; /* threads */
    atomic_uint forks_waiting;
    unsigned tears; /* forks that led to this process, and came in the middle of a call */
    bool is_loader_torn;
} gate;

static _Thread_local struct {
    unsigned depth;
    bool forks_alone;
} this_thread;

static void before_fork(void)
{
    unsigned own = this_thread.depth > 0;
    gate.forks_waiting++;
    for (int pauses = 0;; pauses++) {
        this_thread.forks_alone = gate.inside == own;
        if (this_thread.forks_alone || pauses == GATE_PAUSES)
            return;
        usleep(GATE_PAUSE_US);
    }
}

static void after_fork_in_parent(void)
{
    gate.forks_waiting--;
}

static void after_fork_in_child(void)
{
    gate.tears += this_thread.depth || !this_thread.forks_alone;
    gate.is_loader_torn |= gate.loading && !this_thread.forks_alone;
    gate.forks_waiting = 0;
    gate.inside = this_thread.depth > 0;
}

static void watch_for_forks(void)
{
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

void mca_gate_enter(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    this_thread.depth++;
    if (this_thread.depth > 1)
        return;

    pthread_once(&once, watch_for_forks);
    gate.inside++;
    while (gate.forks_waiting) {
        gate.inside--;
        while (gate.forks_waiting)
            usleep(GATE_PAUSE_US);
        gate.inside++;
    }
}

void mca_gate_leave(void)
{
    this_thread.depth--;
    if (!this_thread.depth)
        gate.inside--;
}

unsigned mca_gate_tears(void)
{
    return gate.tears;
}

bool mca_gate_begin_loading(void)
{
    if (!gate.is_loader_torn)
        gate.loading++;
    return !gate.is_loader_torn;
}

void mca_gate_end_loading(void)
{
    gate.loading--;
}
