/* On four ranks, each of which stands for a node. Every file is in memory. */
#include "bench.h"
#include <dlfcn.h>
#include <ftw.h>
#include <opalite/checkpoint_mpi.h>
#include <stdatomic.h>
#include <sys/resource.h>

enum { SIZE = 128 << 20, TAKES = 8, REUSED_FROM = 4, THROTTLE = 20000000 };

static int rank, ranks;
static char *state;
static atomic_bool is_throttled;

/* The nodes share the throttled file system's speed. */
ssize_t pwrite(int fd, const void *bytes, size_t size, off_t offset)
{
    static __typeof__(pwrite) *_Atomic real;
    if (!real)
        real = dlsym(RTLD_NEXT, "pwrite");
    char link[32];
    char path[256] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", fd);
    if (is_throttled && readlink(link, path, sizeof path - 1) > 0 && strstr(path, "/shared/"))
        usleep((useconds_t)(1e6 * (double)size * ranks / THROTTLE));
    return real(fd, bytes, size, offset);
}

typedef struct job {
    opl_runtime *runtime;
    opl_checkpoint *checkpoint;
} job;

/* With no `redundancy`, it has no local level. */
static job open_job(const char *redundancy)
{
    char node[32];
    snprintf(node, sizeof node, "crs_base_node=%d", rank);
    job opened = {OPEN(KEEP_NONE, "crs=direct", "crs_base_dir=shared", node, redundancy,
                       "crs_base_local_dir=local")};
    MUST(!opl_mpi_checkpoint_open(opened.runtime, "job", &opened.checkpoint, &failure));
    MUST(!opl_checkpoint_protect(opened.checkpoint, "state", state, SIZE, &failure));
    return opened;
}

static void finish_job(job ending)
{
    MUST(!opl_checkpoint_finish(ending.checkpoint, &failure));
    opl_close(ending.runtime);
}

/* The program computes in between, for long enough that a flush at full speed ends. */
static double pause_ms(job running)
{
    usleep(400000);
    MPI_Barrier(MPI_COMM_WORLD);
    double start = NOW;
    MUST(!opl_checkpoint_take(running.checkpoint, &failure));
    return (NOW - start) / 1e6;
}

static double first_pause_ms(void *redundancy)
{
    job running = open_job(redundancy);
    double took = pause_ms(running);
    finish_job(running);
    return took;
}

static double later_pause_ms(void *redundancy)
{
    job running = open_job(redundancy);
    double pauses[TAKES];
    for (int i = 0; i < TAKES; i++)
        pauses[i] = pause_ms(running);
    finish_job(running);
    return median(pauses + REUSED_FROM, TAKES - REUSED_FROM);
}

static double throttled_pause_ms(void *redundancy)
{
    is_throttled = true;
    double took = later_pause_ms(redundancy);
    is_throttled = false;
    return took;
}

static double peak_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where)
{
    (void)about;
    (void)kind;
    (void)where;
    return remove(path);
}

/* From opening the checkpoint until the job is protected again. */
static double restart_ms(void *lost)
{
    MPI_Barrier(MPI_COMM_WORLD);
    if (lost && rank == 0)
        MUST(!nftw(lost, remove_entry, 4, FTW_DEPTH | FTW_PHYS));
    MPI_Barrier(MPI_COMM_WORLD);
    double start = NOW;
    bool restored;
    job running = open_job("redundancy=erasure");
    MUST(!opl_checkpoint_restore(running.checkpoint, &restored, &failure));
    MUST(restored);
    double took = NOW - start;
    opl_close(running.runtime);
    return took / 1e6;
}

static void leave_a_checkpoint(void)
{
    job running = open_job("redundancy=erasure");
    pause_ms(running);
    opl_close(running.runtime);
}

static double extra_mib(void *data)
{
    (void)data;
    double before = peak_mib();
    leave_a_checkpoint();
    restart_ms("local/1");
    double extra = peak_mib() - before;
    double most;
    MPI_Allreduce(&extra, &most, 1, MPI_DOUBLE, MPI_MAX, MPI_COMM_WORLD);
    return most;
}

int main(int argc, char **argv)
{
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    is_silent = rank;
    MUST(argc == 2);
    MUST(!chdir(argv[1]));
    state = malloc(SIZE);
    MUST(state);
    for (size_t i = 0; i < SIZE / 8; i++)
        ((uint64_t *)state)[i] = (i + (size_t)rank) * 0x9e3779b97f4a7c15;

    COMPARE("extra memory of a rank that protects, flushes and rebuilds", "MiB", 64, 1,
            {"", extra_mib});
    COMPARE("restart with one node rebuilt", "ms", 3, 9, {"", restart_ms, "local/1"},
            {"none lost", restart_ms});
    finish_job(open_job("redundancy=erasure"));
    COMPARE("pause with `erasure`", "ms", 2.5, 3, {"", later_pause_ms, "redundancy=erasure"},
            {"plain", later_pause_ms});
    COMPARE("pause with `partner`", "ms", 2.5, 3, {"", later_pause_ms, "redundancy=partner"},
            {"plain", later_pause_ms});
    COMPARE("a run's first pause with `erasure`", "ms", 2.5, 7,
            {"", first_pause_ms, "redundancy=erasure"}, {"plain", first_pause_ms});
    COMPARE("a run's first pause with `partner`", "ms", 2.5, 7,
            {"", first_pause_ms, "redundancy=partner"}, {"plain", first_pause_ms});
    COMPARE("pause with `erasure`, while flushing at 20 MB/s", "ms", 1.1, 3,
            {"", throttled_pause_ms, "redundancy=erasure"},
            {"unthrottled", later_pause_ms, "redundancy=erasure"});
    return MPI_Finalize();
}
