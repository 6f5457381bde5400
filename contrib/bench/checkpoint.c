#include "bench.h"
#include <fcntl.h>
#include <ftw.h>
#include <sys/resource.h>
#include <xxhash.h>

#define SIZE ((size_t)1 << 30)
static char *state, *copy;

static double peak_mib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static opl_checkpoint *open_job(const char *store)
{
    opl_checkpoint *job;
    MUST(!opl_checkpoint_open(OPEN(store, "crs_base_keep=1", KEEP_NONE), store, &job, &failure));
    MUST(!opl_checkpoint_protect(job, "state", state, SIZE, &failure));
    return job;
}

/* Neither side is timed while it removes its file. */
static double take_ms(void *job)
{
    double start = NOW;
    MUST(!opl_checkpoint_take(job, &failure));
    double took = NOW - start;
    MUST(!opl_checkpoint_finish(job, &failure));
    return took / 1e6;
}

static double write_and_sync_ms(void *data)
{
    (void)data;
    double start = NOW;
    int fd = open("plain", O_WRONLY | O_CREAT | O_EXCL, 0600);
    MUST(write(fd, state, SIZE) == (ssize_t)SIZE);
    MUST(!fsync(fd));
    MUST(!close(fd));
    double took = NOW - start;
    unlink("plain");
    return took / 1e6;
}

static double copy_ms(void *data)
{
    (void)data;
    double start = NOW;
    memcpy(copy, state, SIZE);
    return (NOW - start) / 1e6;
}

static double first_restore_ms(void *runtime)
{
    opl_checkpoint *job;
    MUST(!opl_checkpoint_open(runtime, "unnamed", &job, &failure));
    MUST(!opl_checkpoint_protect(job, "state", state, SIZE, &failure));
    double start = NOW;
    MUST(!opl_checkpoint_restore(job, NULL, &failure));
    double took = NOW - start;
    MUST(!opl_checkpoint_close(job, &failure));
    return took / 1e6;
}

static double hash_ms(void *data)
{
    (void)data;
    double start = NOW;
    MUST(XXH3_64bits(state, SIZE));
    return (NOW - start) / 1e6;
}

static double extra_mib(void *job)
{
    double before = peak_mib();
    take_ms(job);
    return peak_mib() - before;
}

static double take_us(void *job)
{
    double start = NOW;
    for (int i = 0; i < 10; i++)
        MUST(!opl_checkpoint_take(job, &failure));
    return (NOW - start) / 10 / 1e3;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *where)
{
    (void)about;
    (void)kind;
    (void)where;
    return remove(path);
}

/* In memory, or syncing would hide the rest. */
void bench_keeping(void)
{
    char folder[] = "/dev/shm/opalite-bench-XXXXXX";
    char setting[64];
    MUST(mkdtemp(folder));
    snprintf(setting, sizeof setting, "crs_base_dir=%s", folder);
    opl_runtime *runtime = OPEN("crs_base_keep=100000", setting);
    opl_checkpoint *many;
    opl_checkpoint *few;
    MUST(!opl_checkpoint_open(runtime, "many", &many, &failure));
    MUST(!opl_checkpoint_open(runtime, "few", &few, &failure));
    for (int i = 0; i < 20000; i++)
        MUST(!opl_checkpoint_take(many, &failure));

    COMPARE("an empty checkpoint with 20,000 kept", "µs", 1.1, 41, {"", take_us, many},
            {"with under 500", take_us, few});
    MUST(!opl_checkpoint_finish(many, &failure));
    MUST(!opl_checkpoint_finish(few, &failure));
    opl_close(runtime);
    MUST(!nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS));
}

void bench_checkpoint(void)
{
    state = malloc(SIZE);
    copy = malloc(SIZE);
    MUST(state);
    MUST(copy);
    for (size_t i = 0; i < SIZE / 8; i++)
        ((uint64_t *)state)[i] = i * 0x9e3779b97f4a7c15;
    copy_ms(NULL);
    opl_checkpoint *direct = open_job("crs=direct");
    opl_checkpoint *staged = open_job("crs=staged");
    COMPARE("extra memory of `direct`, 1 GiB", "MiB", 16, 1, {"", extra_mib, direct});
    COMPARE("extra memory of `staged`, 1 GiB", "MiB", 1040, 1, {"", extra_mib, staged});
    COMPARE("`direct`, 1 GiB", "ms", 1.1, 5, {"", take_ms, direct},
            {"`write` and `fsync`", write_and_sync_ms});
    COMPARE("pause under `staged`, 1 GiB", "ms", 1.3, 5, {"", take_ms, staged},
            {"`memcpy`", copy_ms});
    COMPARE("the automatic identity of 1 GiB, once a run", "ms", 1.05, 9,
            {"", first_restore_ms, OPEN("crs=direct")}, {"one pass of XXH3", hash_ms});
}
