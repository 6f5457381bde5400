/* Usage: arrays write|measure DIRECTORY
   A cube of doubles with a layer of ghost cells, in memory. `write` leaves a checkpoint of it, and
   `measure`, on 2 ranks, needs those of 1, 2, 3 and 8. */
#include "bench.h"
#include <opalite/checkpoint_mpi.h>
#include <sys/resource.h>

enum { SIDE = 320 };

typedef struct block {
    uint64_t global[3], start[3], count[3], memory[3];
    bool is_plain; /* it is protected as a region of its size */
    const char *job;
} block;

static int rank, ranks;
static opl_runtime *runtime;
static double *cells;

static block split(const uint64_t global[3], int parts[3], const char *job)
{
    block own = {.job = job};
    MPI_Dims_create(ranks, 3, parts);
    for (int d = 2, rest = rank; d >= 0; rest /= parts[d--]) {
        own.global[d] = global[d];
        own.start[d] = global[d] * (uint64_t)(rest % parts[d]) / (uint64_t)parts[d];
        own.count[d] =
            global[d] * (uint64_t)(rest % parts[d] + 1) / (uint64_t)parts[d] - own.start[d];
        own.memory[d] = own.count[d] + 2;
    }
    return own;
}

static block cube(const char *job, int last_parts)
{
    return split((uint64_t[]){SIDE, SIDE, SIDE}, (int[]){0, 0, last_parts}, job);
}

static opl_checkpoint *open_job(const block *own)
{
    opl_checkpoint *job;
    size_t size = own->count[0] * own->count[1] * own->count[2] * sizeof *cells;
    MUST(!opl_mpi_checkpoint_open(runtime, own->job, &job, &failure));
    opl_checkpoint_identify(job, "", 0); /* its writers and its readers have other arguments */
    if (own->is_plain)
        MUST(!opl_checkpoint_protect(job, "u", cells, size, &failure));
    else
        MUST(!opl_checkpoint_protect_array(
            job, "u",
            OPL_ARRAY(.data = cells, .element_size = sizeof *cells, .dimensions = 3,
                      .global = own->global, .start = own->start, .count = own->count,
                      .memory = own->memory, .memory_start = (uint64_t[]){1, 1, 1}),
            &failure));
    MPI_Barrier(MPI_COMM_WORLD);
    return job;
}

static double save_ms(void *own)
{
    opl_checkpoint *job = open_job(own);
    double start = NOW;
    MUST(!opl_checkpoint_take(job, &failure));
    double took = NOW - start;
    MUST(!opl_checkpoint_finish(job, &failure));
    MUST(!opl_checkpoint_close(job, &failure));
    return took / 1e6;
}

static double restore_ms(void *own)
{
    bool restored;
    opl_checkpoint *job = open_job(own);
    double start = NOW;
    MUST(!opl_checkpoint_restore(job, &restored, &failure));
    double took = NOW - start;
    MUST(restored);
    MUST(!opl_checkpoint_close(job, &failure));
    return took / 1e6;
}

static double extra_mib(void *own)
{
    struct rusage before;
    struct rusage after;
    getrusage(RUSAGE_SELF, &before);
    save_ms(own);
    getrusage(RUSAGE_SELF, &after);
    return (double)(after.ru_maxrss - before.ru_maxrss) / 1024;
}

static void compare_saves(const char *what, block own)
{
    block plain = own;
    plain.is_plain = true;
    COMPARE(what, "ms", 1.15, 21, {"", save_ms, &own}, {"a plain region", save_ms, &plain});
}

static void compare_restores(const char *what, block own)
{
    block same = cube("2", 0);
    COMPARE(what, "ms", 2, 15, {"", restore_ms, &own}, {"as it was", restore_ms, &same});
}

static void measure(void)
{
    block saved = cube("saved", 0);
    COMPARE("extra memory of `direct`, 250 MiB with ghost cells", "MiB", 16, 1,
            {"", extra_mib, &saved});
    compare_saves("saving it, in rows of 320 doubles", saved);
    compare_saves("in rows of 16", split((uint64_t[]){1600, 1280, 16}, (int[]){0, 0, 1}, "saved"));
    compare_restores("restoring on 2 ranks what 3 saved", cube("3", 0));
    compare_restores("what 8 saved", cube("8", 0));
    compare_restores("what 1 saved", cube("1", 0));
    compare_restores("what 2 saved, split along another dimension", cube("2", 2));
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    is_silent = rank;
    MUST(argc == 3);
    MUST(!chdir(argv[2]));
    runtime = OPEN(KEEP_NONE, "crs=direct");

    size_t count = (size_t)SIDE * SIDE * SIDE * 5 / 4 / (size_t)ranks;
    cells = malloc(count * sizeof *cells);
    MUST(cells);
    for (size_t i = 0; i < count; i++)
        cells[i] = (double)i;

    char name[16];
    snprintf(name, sizeof name, "%d", ranks);
    block own = cube(name, 0);
    if (strcmp(argv[1], "measure") == 0)
        measure();
    else
        MUST(!opl_checkpoint_take(open_job(&own), &failure));
    opl_close(runtime);
    return MPI_Finalize();
}
