/* Usage: solver DECK SCALE. The program of every history. Its ranks are threads, one for each
   letter of $NODES, and the rest of its environment is read in `main`. */
#include "test/support/cluster.h"
#include <inttypes.h>
#include <opalite/opalite.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { STEPS = 12, CELLS = 24000, CELLS_A_STEP = 100, PARTICLES = 24, STOPPED = 75 };

typedef enum sharing {
    PARTICLES_IN_ARRAY,
    PARTICLES_SHARED_OUT,
    PARTICLES_OWN_ONLY /* a mistake, once the number of ranks changes */
} sharing;

static struct {
    const char *nodes, *deck_path, *tag;
    uint64_t deck, scale, run;
    bool identifies;
    sharing particles;
    uint64_t kill_step, kill_delay_us, stop_step, pause_step;
} plan;

static _Atomic uint64_t answer;
static atomic_int exit_status;

typedef struct solver {
    int rank, ranks;
    opl_checkpoint *job;
    FILE *log;
    mca_error error;
    struct {
        uint64_t step, first_run;
    } common;
    uint64_t first_cell, cell_count, first_particle, particle_count;
    uint64_t cells[CELLS], particles[PARTICLES];
} solver;

#define TRY(call)                  \
    do {                           \
        mca_status tried = (call); \
        if (tried)                 \
            return tried;          \
    } while (0)

static mca_status protect_block(solver *s, const char *name, void *data, uint64_t global,
                                uint64_t start, uint64_t count)
{
    return opl_checkpoint_protect_array(s->job, name,
                                        OPL_ARRAY(.data = data, .type = OPL_UINT64, .dimensions = 1,
                                                  .global = &global, .start = &start,
                                                  .count = &count),
                                        &s->error);
}

static mca_status protect(solver *s)
{
    if (plan.identifies) {
        opl_checkpoint_identify_as(s->job, "scale", &plan.scale, sizeof plan.scale);
        TRY(opl_checkpoint_identify_file(s->job, plan.deck_path, &s->error));
    }
    if (s->log)
        TRY(opl_checkpoint_protect_file(s->job, "log", s->log, &s->error));
    TRY(opl_checkpoint_protect_common(s->job, "common", &s->common, sizeof s->common, &s->error));
    TRY(protect_block(s, "cells", s->cells, CELLS, s->first_cell, s->cell_count));
    if (plan.particles == PARTICLES_IN_ARRAY)
        return protect_block(s, "particles", s->particles, PARTICLES, s->first_particle,
                             s->particle_count);
    opl_checkpoint_allow_any_ranks(s->job);
    return opl_checkpoint_protect(s->job, "particles", s->particles,
                                  s->particle_count * sizeof(uint64_t), &s->error);
}

static mca_status read_particles(solver *s)
{
    bool found;
    TRY(opl_checkpoint_find(s->job, &found, &s->error));
    if (!found)
        return MCA_OK;

    uint64_t ranks = (uint64_t)opl_checkpoint_stored_ranks(s->job);
    uint64_t each = PARTICLES / ranks;
    for (uint64_t i = 0; i < s->particle_count; i++) {
        uint64_t which = s->first_particle + i;
        if (plan.particles == PARTICLES_OWN_ONLY)
            which = (uint64_t)s->rank * each + i;
        if (plan.particles == PARTICLES_OWN_ONLY && (i >= each || which >= PARTICLES))
            break;
        TRY(opl_checkpoint_read_from(s->job, (int)(which / each), "particles",
                                     which % each * sizeof(uint64_t), &s->particles[i],
                                     sizeof(uint64_t), &s->error));
    }
    return MCA_OK;
}

static void *kill_soon(void *unused)
{
    usleep((useconds_t)plan.kill_delay_us);
    kill(getpid(), SIGKILL);
    return unused;
}

/* On rank 0. These steps are of this run: 0 is before `restore`, and STEPS + 1 before `finish`. */
static void disturb(solver *s, uint64_t step)
{
    pthread_t killer;
    if (step == plan.kill_step && pthread_create(&killer, NULL, kill_soon, NULL) == 0)
        pthread_detach(killer);
    if (step == plan.stop_step)
        opl_checkpoint_request(s->job, true);
    if (step == plan.pause_step) {
        puts("paused");
        getchar();
    }
}

static void advance(solver *s)
{
    s->common.step++;
    uint64_t step = s->common.step;
    for (uint64_t i = 0; i < s->cell_count; i++)
        if ((s->first_cell + i) / CELLS_A_STEP % 120 == step)
            s->cells[i] = s->cells[i] * 3 + step * plan.scale;
    for (uint64_t i = 0; i < s->particle_count; i++)
        s->particles[i] += step * plan.deck;
    if (s->log)
        fprintf(s->log, "%" PRIu64 " %" PRIu64 " %" PRIu64 " %s\n", plan.deck, plan.scale, step,
                plan.tag);
}

static mca_status start(solver *s)
{
    s->cell_count = CELLS / (uint64_t)s->ranks;
    s->first_cell = s->cell_count * (uint64_t)s->rank;
    s->particle_count = PARTICLES / (uint64_t)s->ranks;
    s->first_particle = s->particle_count * (uint64_t)s->rank;
    for (uint64_t i = 0; i < s->cell_count; i++)
        s->cells[i] = (s->first_cell + i) * plan.deck;
    for (uint64_t i = 0; i < s->particle_count; i++)
        s->particles[i] = s->first_particle + i;

    TRY(protect(s));
    if (s->rank == 0)
        disturb(s, 0);
    if (plan.particles != PARTICLES_IN_ARRAY)
        TRY(read_particles(s));
    TRY(opl_checkpoint_restore(s->job, NULL, &s->error));
    if (!s->common.step)
        s->common.first_run = plan.run;
    if (s->rank == 0)
        printf("began %" PRIu64 " %" PRIu64 "\n", s->common.first_run, s->common.step);
    return MCA_OK;
}

static mca_status solve(solver *s)
{
    TRY(start(s));
    bool must_stop = false;
    for (uint64_t step = 1; !must_stop && s->common.step < STEPS; step++) {
        advance(s);
        if (s->rank == 0)
            disturb(s, step);
        TRY(opl_checkpoint_poll(s->job, &must_stop, &s->error));
        if (s->rank == 0)
            printf("saved %" PRIu64 "\n", s->common.step);
    }
    if (must_stop) {
        exit_status = STOPPED;
        return MCA_OK;
    }

    for (uint64_t i = 0; i < s->cell_count; i++)
        answer += s->cells[i] * (s->first_cell + i + 1);
    for (uint64_t i = 0; i < s->particle_count; i++)
        answer += s->particles[i] * (s->first_particle + i + 1);
    if (s->rank == 0)
        disturb(s, STEPS + 1);
    return opl_checkpoint_finish(s->job, &s->error);
}

static mca_status open_and_solve(solver *s, const opl_transport *net)
{
    char node[32];
    snprintf(node, sizeof node, "crs_base_node=%c", plan.nodes[s->rank]);
    const char *const defaults[] = {node, "timer=posix", "crs_base_every_call=true", NULL};
    opl_runtime *runtime;
    TRY(opl_open_with(MCA_OPTIONS(.defaults = defaults), &runtime, &s->error));
    mca_status status = opl_checkpoint_open_with(runtime, "job", net, &s->job, &s->error);
    if (!status)
        status = solve(s);
    mca_status closed = opl_checkpoint_close(s->job, status ? NULL : &s->error);
    opl_close(runtime);
    return status ? status : closed;
}

static void run_rank(const opl_transport *net, void *log)
{
    solver *s = calloc(1, sizeof *s);
    if (!s)
        abort();
    s->rank = net->rank;
    s->ranks = net->ranks;
    s->log = s->rank == 0 ? log : NULL;
    if (open_and_solve(s, net)) {
        exit_status = 1;
        fprintf(stderr, "failed: %s\n", s->error.message);
    }
    free(s);
}

static uint64_t number_in(const char *variable)
{
    const char *text = getenv(variable);
    return text ? strtoull(text, NULL, 10) : UINT64_MAX;
}

int main(int argc, char **argv)
{
    char line[32];
    FILE *deck = argc == 3 ? fopen(argv[1], "r") : NULL;
    FILE *log = fopen("log", "a");
    plan.nodes = getenv("NODES");
    plan.tag = getenv("TAG");
    if (!deck || !log || !plan.nodes || !plan.tag || !fgets(line, sizeof line, deck))
        exit(2);
    fclose(deck);
    plan.deck_path = argv[1];
    plan.deck = strtoull(line, NULL, 10);
    plan.scale = strtoull(argv[2], NULL, 10);
    plan.run = number_in("RUN");
    plan.identifies = number_in("IDENTIFIES") == 1;
    plan.particles = (sharing)number_in("PARTICLES");
    plan.kill_step = number_in("KILL_STEP");
    plan.kill_delay_us = number_in("KILL_DELAY_US");
    plan.stop_step = number_in("STOP_STEP");
    plan.pause_step = number_in("PAUSE_STEP");

    setvbuf(stdout, NULL, _IOLBF, 0);
    setvbuf(log, NULL, _IOLBF, 0);
    cluster_run((int)strlen(plan.nodes), run_rank, log);
    if (!exit_status)
        printf("answer %" PRIu64 "\n", (uint64_t)answer);
    fclose(log);
    return exit_status;
}
