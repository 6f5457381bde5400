/* A smooth field of doubles, written to memory. */
#include "bench.h"
#include <blosc.h>
#include <fcntl.h>
#include <math.h>
#include <sys/stat.h>

enum { SIZE = 256 << 20, BARE_PIECE = 1 << 20 };
static double *field;

static opl_checkpoint *open_job(opl_runtime *runtime, const char *name)
{
    opl_checkpoint *job;
    MUST(!opl_checkpoint_open(runtime, name, &job, &failure));
    MUST(!opl_checkpoint_protect(job, "field", field, SIZE, &failure));
    return job;
}

static double take_ms(void *job)
{
    double start = NOW;
    MUST(!opl_checkpoint_take(job, &failure));
    double took = NOW - start;
    MUST(!opl_checkpoint_finish(job, &failure));
    return took / 1e6;
}

static double bare_ms(void *data)
{
    (void)data;
    static char packed[BARE_PIECE + BLOSC_MAX_OVERHEAD];
    double start = NOW;
    int fd = open("bare", O_WRONLY | O_CREAT | O_EXCL, 0600);
    for (size_t at = 0; at < SIZE; at += BARE_PIECE) {
        int size = blosc_compress_ctx(5, BLOSC_SHUFFLE, sizeof *field, BARE_PIECE,
                                      (char *)field + at, packed, sizeof packed, "lz4", 0, 1);
        MUST(size > 0);
        MUST(write(fd, packed, (size_t)size) == size);
    }

    MUST(!fsync(fd));
    MUST(!close(fd));
    double took = NOW - start;
    unlink("bare");
    return took / 1e6;
}

static double changed_percent(void *job)
{
    MUST(!opl_checkpoint_take(job, &failure));
    for (size_t i = 0; i < SIZE / sizeof *field / 100; i++)
        field[1234567 + i] += 1;
    MUST(!opl_checkpoint_take(job, &failure));
    struct stat file;
    MUST(!stat("checkpoints/changes/checkpoint-000002/rank-0", &file));
    MUST(!opl_checkpoint_finish(job, &failure));
    return 100 * (double)file.st_size / SIZE;
}

void bench_packing(void)
{
    field = malloc(SIZE);
    MUST(field);
    for (size_t i = 0; i < SIZE / sizeof *field; i++)
        field[i] = 300 + sin((double)i * 1e-5);

    opl_runtime *compressing = OPEN(KEEP_NONE, "crs=direct", "codec=blosc");
    opl_runtime *comparing = OPEN(KEEP_NONE, "crs=direct", "crs_base_incremental=5");
    COMPARE("writing 256 MiB with `blosc`", "ms", 1.15, 15,
            {"", take_ms, open_job(compressing, "packed")}, {"bare Blosc and `write`", bare_ms});
    COMPARE("written after a contiguous 1% changed", "%", 2, 1,
            {"", changed_percent, open_job(comparing, "changes")});
    opl_close(compressing);
    opl_close(comparing);
}
