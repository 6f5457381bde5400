/* Several computations in one folder, and what a run may remove. */
#include "test/support/nodes.h"
#include <sched.h>

static struct {
    int input, takes;
    bool finishes;
    _Atomic uint64_t resumed_at;
} plan;

static mca_status count_on(opl_checkpoint *checkpoint, const opl_transport *net, mca_error *error)
{
    (void)net;
    int64_t state[] = {0, plan.input};
    opl_checkpoint_identify_as(checkpoint, "input", &plan.input, sizeof plan.input);
    mca_status status =
        opl_checkpoint_protect_common(checkpoint, "state", state, sizeof state, error);
    if (!status)
        status = opl_checkpoint_restore(checkpoint, NULL, error);
    HOLDS(state[1] == plan.input);
    plan.resumed_at = (uint64_t)state[0];
    for (int i = 0; !status && i < plan.takes; i++) {
        state[0]++;
        status = opl_checkpoint_take(checkpoint, error);
    }
    return !status && plan.finishes ? opl_checkpoint_finish(checkpoint, error) : status;
}

static const char *levels = "crs=direct";

/* A negative number of takes finishes too. */
static mca_status run(int input, int takes, const char *setting)
{
    plan.input = input;
    plan.takes = abs(takes);
    plan.finishes = takes < 0;
    return RUN("ab", .settings = STRINGS(levels, setting), .program = count_on);
}

static uint64_t resumed_at(int input, int takes, const char *setting)
{
    HOLDS(run(input, takes, setting) == MCA_OK);
    return plan.resumed_at;
}

static void choose_levels(int variant)
{
    levels = variant ? "crs_base_local_dir=" : "crs=direct";
}

#define SHARED(number) count_paths("shared/job/checkpoint-0000" #number "/manifest")

TEST_EACH(another_computation_leaves_the_first_to_be_resumed, 2)
{
    choose_levels(_i);
    OK(run(1, 3, NULL));
    FAILS(run(2, 5, NULL), MCA_ERR_STATE, "field input differs");
    ck_assert_uint_eq(resumed_at(2, 5, "crs_base_restart=never"), 0);
    ck_assert_uint_eq(resumed_at(1, 1, NULL), 3);
    ck_assert_uint_eq(resumed_at(2, -1, NULL), 5);
    ck_assert_uint_eq(resumed_at(2, -4, NULL), 0);
    HAS(announced, "set crs_base_restart to 10");
    FAILS(run(3, 0, NULL), MCA_ERR_STATE, "checkpoint 9 in shared/job is of another computation");
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_restart=3"), 3);
}

TEST_EACH(finish_keeps_the_last_checkpoint_of_the_last_to_finish, 2)
{
    choose_levels(_i);
    OK(run(1, -5, NULL));
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 1);
    ck_assert_uint_eq(count_paths("local/?/*"), 0);
    ck_assert_uint_eq(resumed_at(2, 4, NULL), 0);
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_restart=5"), 5);
    ck_assert_uint_eq(resumed_at(1, -1, NULL), 5); /* it was no longer finished */
    ck_assert_uint_eq(resumed_at(2, -1, NULL), 4);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 1);
    ck_assert_uint_eq(SHARED(11), 1);

    OK(run(3, -2, "crs_base_keep_finished=0"));
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 0);
    OK(run(3, -2, NULL));
    ck_assert_uint_eq(count_paths("shared/job/opalite-computation-*"), 1);
}

TEST_EACH(every_nth_is_pinned_and_outlasts_a_forgotten_setting, 2)
{
    choose_levels(_i);
    OK(run(1, 10, "crs_base_keep_every=3"));
    OK(run(1, -3, NULL));
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 4);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-00000[369]/pinned"), 3);
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_restart=6"), 6);
}

static mca_status pin_the_second(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                 mca_error *error)
{
    (void)checkpoint;
    (void)error;
    if (rank == 0 && step == 3)
        write_file("shared/job/checkpoint-000002/pinned", "%s", "");
    return MCA_OK;
}

TEST_EACH(one_that_is_pinned_while_the_job_runs_keeps_its_base, 2)
{
    const char *const *settings =
        STRINGS("crs_base_local_dir=", "crs_base_incremental=3", _i ? "crs=staged" : NULL);
    OK(RUN("ab", .settings = settings, .takes = 12, .after_take = pin_the_second,
           .finishes = true));
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(SHARED(03), 0);
    ck_assert_uint_eq(
        RESTORED("ab", .settings = STRINGS("crs_base_local_dir=", "crs_base_restart=2")), 2);
}

static mca_status purge_the_first(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                  mca_error *error)
{
    (void)checkpoint;
    (void)error;
    if (rank != 0 || step != 3)
        return MCA_OK;
    while (!count_paths("shared/job/checkpoint-000001/manifest"))
        sched_yield();
    remove_tree("shared/job/checkpoint-000001");
    return MCA_OK;
}

TEST(a_flush_does_not_build_on_a_base_that_was_purged)
{
    OK(RUN("aabb", .settings = STRINGS("crs_base_incremental=10", "crs_base_flush_every=1"),
           .takes = 6, .after_take = purge_the_first, .finishes = true));
    remove_tree("local");
    ck_assert_uint_eq(RESTORED("aabb", .settings = STRINGS("crs_base_restart=6")), 6);
}

TEST(restart_from_only_reads_and_the_same_command_goes_on)
{
    FAILS(run(1, 0, "crs_base_restart_from=archive"), MCA_ERR_IO,
          "crs_base_restart_from: cannot open");
    OK(run(1, -3, "crs_base_dir=archive"));
    OK(run(1, 7, NULL));
    ck_assert_int_eq(system("cp -a archive before"), 0);
    FAILS(run(2, 0, "crs_base_restart_from=archive"), MCA_ERR_STATE,
          "in archive/job is of another computation");
    ck_assert_uint_eq(resumed_at(1, 1, "crs_base_restart_from=archive"), 3);
    ck_assert_uint_eq(resumed_at(1, -1, "crs_base_restart_from=archive"), 4);
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_restart_from=archive/job"), 3);
    ck_assert_int_eq(system("diff -r archive before"), 0);
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_restart=7"), 7);

    write_file("empty/notes", "none");
    FAILS(run(1, 0, "crs_base_restart_from=empty"), MCA_ERR_NOT_FOUND,
          "has no checkpoint of this job");
}

TEST(a_checkpoint_without_its_record_speaks_for_itself_or_is_refused)
{
    OK(run(1, 3, NULL));
    remove_tree(first_path("shared/job/opalite-computation-*"));
    FAILS(run(2, 0, NULL), MCA_ERR_STATE, "field input differs");
    lose_shared_checkpoints();
    FAILS(run(1, 0, NULL), MCA_ERR_STATE, "has been removed or damaged");
    ck_assert_uint_eq(resumed_at(1, 0, "crs_base_accept=*"), 3);
}
