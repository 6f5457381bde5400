/* A file system that fails is not a checkpoint that is damaged; and what a checkpoint asks of it.
 */
#include "test/checkpoint/job.h"
#include "test/faults/inject.h"
#include "test/support/nodes.h"
#include <errno.h>

static const char *const calls[] = {"openat", "statx", "pread", "readdir"};

TEST_EACH(one_failure_to_read_is_tried_again, 2 * LENGTH(calls))
{
    take_up_to(2, NULL);
    long nth = 0;
    for (bool has_failed = true; has_failed;) {
        begin(NULL);
        nth++;
        inject =
            (injection){.countdown = nth, .cause = _i % 2 ? EIO : ESTALE, .only = calls[_i / 2]};
        OK(opl_checkpoint_restore(job, NULL, &failure));
        has_failed = atomic_exchange(&inject.countdown, 0) == 0;
        end();
        ck_assert_uint_eq(step, 2);
        ck_assert_str_eq(logged, "");
    }
    ck_assert_int_gt(nth, 1);
}

TEST(a_lasting_failure_is_an_error_and_the_checkpoint_stays)
{
    take_up_to(2, NULL);
    remove_tree(first_path(FOLDER "opalite-computation-*"));
    begin("crs_base_keep=1");
    inject = (injection){.countdown = 1, .repeats = 1000, .cause = ESTALE, .only = "pread"};
    FAILS(opl_checkpoint_restore(job, NULL, &failure), MCA_ERR_IO, "checkpoint 2 cannot be read");
    HAS(failure.message, strerror(ESTALE));
    inject.countdown = 0;
    ck_assert_uint_eq(step, 0);

    OK(opl_checkpoint_take(job, &failure)); /* even if the program goes on regardless */
    end();
    ck_assert_str_eq(logged, "");
    OK(restore_with("crs_base_restart=2"));
    ck_assert_uint_eq(step, 2);
}

static atomic_int system_calls;

static void count_call(const char *call, int fd)
{
    (void)call;
    (void)fd;
    system_calls++;
}

static int calls_of_a_take(void)
{
    system_calls = 0;
    inject.observe = count_call;
    OK(opl_checkpoint_take(job, &failure));
    inject.observe = NULL;
    return system_calls;
}

TEST(a_checkpoint_makes_the_same_calls_however_many_are_kept)
{
    begin("crs_base_keep=100000");
    calls_of_a_take();
    int early = calls_of_a_take();
    for (int more = 0; more < 200; more++)
        OK(opl_checkpoint_take(job, &failure));
    ck_assert_int_gt(early, 0);
    ck_assert_int_eq(calls_of_a_take(), early);
    end();
}
