#include "opal/selftest/suite.h"
#include <signal.h>
#include <sys/resource.h>

static const size_t sizes[] = {0, 1, 4099, (3 << 20) + 5};

typedef struct job {
    opl_runtime *runtime;
    opl_checkpoint *checkpoint;
    unsigned char *regions[COUNT(sizes)];
} job;

static job open_job(void)
{
    job made = {.runtime =
                    open_runtime(FORCING("crs_base_dir", in_scratch("."), "crs_base_restart",
                                         "auto", "crs_base_local_dir", "", "codec", "none"))};
    SUCCEEDS(opl_checkpoint_open(made.runtime, "job", &made.checkpoint, &last_error));
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const char name[] = {(char)('a' + i), 0};
        made.regions[i] = calloc(sizes[i] + 1, 1);
        SUCCEEDS(
            opl_checkpoint_protect(made.checkpoint, name, made.regions[i], sizes[i], &last_error));
    }
    return made;
}

static mca_status close_job(job *open)
{
    mca_status status = opl_checkpoint_close(open->checkpoint, &last_error);
    opl_close(open->runtime);
    for (size_t i = 0; i < COUNT(sizes); i++)
        free(open->regions[i]);
    return status;
}

static void fill(job *open, uint64_t seed)
{
    for (size_t i = 0; i < COUNT(sizes); i++)
        for (size_t at = 0; at < sizes[i]; at++)
            open->regions[i][at] = (unsigned char)(next_random(&seed) | 1);
}

static void expect_restored(uint64_t seed)
{
    job next = open_job();
    bool restored;
    SUCCEEDS(opl_checkpoint_restore(next.checkpoint, &restored, &last_error));
    ck_assert_msg(restored, "it left no checkpoint");
    for (size_t i = 0; i < COUNT(sizes); i++)
        for (size_t at = 0; at < sizes[i]; at++)
            HOLDS(next.regions[i][at] == (unsigned char)(next_random(&seed) | 1),
                  "byte %zu of a region of %zu came back changed", at, sizes[i]);
    SUCCEEDS(close_job(&next));
}

/* The memory changes as soon as each call returns. */
START_TEST(stores_every_byte)
{
    job first = open_job();
    for (uint64_t seed = 1; seed <= 3; seed++) {
        fill(&first, seed);
        SUCCEEDS(opl_checkpoint_take(first.checkpoint, &last_error));
        memset(first.regions[COUNT(sizes) - 1], 0, sizes[COUNT(sizes) - 1]);
    }
    SUCCEEDS(close_job(&first));
    expect_restored(3);
}
END_TEST

START_TEST(commits_without_another_call)
{
    job first = open_job();
    SUCCEEDS(opl_checkpoint_take(first.checkpoint, &last_error));
    while (access(in_scratch("job/checkpoint-000001/manifest"), F_OK))
        usleep(1000);
    SUCCEEDS(close_job(&first));
}
END_TEST

START_TEST(reports_a_failed_write)
{
    job first = open_job();
    fill(&first, 1);
    SUCCEEDS(opl_checkpoint_take(first.checkpoint, &last_error));
    SUCCEEDS(close_job(&first));
    job second = open_job();
    bool restored;
    SUCCEEDS(opl_checkpoint_restore(second.checkpoint, &restored, &last_error));

    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){1 << 20, before.rlim_max});
    mca_status taken = opl_checkpoint_take(second.checkpoint, NULL);
    mca_status closed = close_job(&second);
    setrlimit(RLIMIT_FSIZE, &before);
    ck_assert_msg(taken == MCA_ERR_IO || closed == MCA_ERR_IO, "a full disk went unnoticed");
    expect_restored(1);
}
END_TEST

const mca_suite crs_suite =
    MCA_SUITE(crs, .checks = MCA_CHECKS(&stores_every_byte, &commits_without_another_call,
                                        &reports_a_failed_write));
