/* Which checkpoints are kept, and what it takes for one to be removed. */
#include "test/checkpoint/job.h"

/* The numbers up to 20 that have a first rank's file. */
static const char *stored(void)
{
    static char numbers[100];
    int length = 0;
    numbers[0] = '\0';
    for (int number = 1; number <= 20; number++) {
        char path[64];
        snprintf(path, sizeof path, FOLDER "checkpoint-%06d/rank-0", number);
        if (exists(path))
            length += snprintf(numbers + length, 4, length ? " %d" : "%d", number);
    }
    return numbers;
}

static void expect_restart(const char *setting, uint64_t wanted)
{
    OK(restore_with(setting));
    ck_assert_uint_eq(step, wanted);
}

/* Restores, and takes `count` more, of the steps from `first` on. */
static void go_on(const char *setting, const char *other, uint64_t first, uint64_t count)
{
    begin_in(OPEN("timer=manual", setting, other));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    for (step = first; step < first + count; step++)
        OK(opl_checkpoint_take(job, &failure));
    end();
}

TEST_EACH(the_chosen_one_is_kept_and_so_is_the_furthest, 2)
{
    take_up_to(3, NULL);
    go_on("crs_base_restart=2", _i ? "crs=staged" : NULL, 30, 1);
    ck_assert_str_eq(stored(), "2 3 4");
    expect_restart(NULL, 30);
    go_on(NULL, _i ? "crs=staged" : NULL, 31, 3);
    ck_assert_str_eq(stored(), "3 6 7");
    expect_restart("crs_base_restart=3", 3);
}

TEST(what_is_passed_over_stays_while_there_is_room_and_is_not_restored)
{
    take_up_to(4, "crs_base_keep=9");
    expect_restart("crs_base_restart=2", 2);
    expect_restart(NULL, 2);
    go_on("crs_base_keep=5", NULL, 50, 2);
    ck_assert_str_eq(stored(), "1 2 4 5 6");

    for (int number = 5; number <= 6; number++) {
        char path[64];
        snprintf(path, sizeof path, FOLDER "checkpoint-%06d/rank-0", number);
        ck_assert_int_eq(truncate(path, 100), 0);
    }
    expect_restart(NULL, 2);
    expect_restart("crs_base_restart=4", 4);
    expect_restart(NULL, 4);
}

TEST(a_link_to_a_newer_checkpoint_is_left_alone)
{
    take_up_to(2, NULL);
    ck_assert_int_eq(rename(FOLDER "checkpoint-000002", "archive"), 0);
    ck_assert_int_eq(symlink("../../archive", FOLDER "checkpoint-000002"), 0);
    expect_restart("crs_base_restart=1", 1);
    ck_assert(!exists("archive/superseded"));
}

TEST(a_fresh_line_never_falls_back_to_the_old_one)
{
    take_up_to(2, NULL);
    expect_restart("crs_base_restart=never", 0);
    expect_restart(NULL, 2);
    go_on("crs_base_restart=never", NULL, 70, 1);
    ck_assert_int_eq(truncate(FOLDER "checkpoint-000003/rank-0", 100), 0);
    FAILS(restore_with(NULL), MCA_ERR_CORRUPT, "no checkpoint is usable");

    remove_tree(FOLDER "checkpoint-000003");
    expect_restart(NULL, 0);
    expect_restart("crs_base_restart=2", 2);
}

TEST(a_whole_set_without_a_manifest_is_told_of_used_and_kept)
{
    take_up_to(2, NULL);
    ck_assert_int_eq(unlink(FOLDER "checkpoint-000001/manifest"), 0);
    ck_assert_int_eq(unlink(FOLDER "checkpoint-000002/manifest"), 0);
    ck_assert_int_eq(truncate(FOLDER "checkpoint-000002/rank-0", 100), 0);
    expect_restart(NULL, 1);
    HAS(logged, "checkpoint 1 in checkpoints/job has rank files but no manifest");
    HAS(logged, "they are a whole set, which is kept");
    HAS(logged, "they are not a whole set");
    ck_assert_str_eq(stored(), "1 2");

    go_on("crs_base_keep=1", NULL, 80, 3);
    ck_assert_str_eq(stored(), "1 5");
    expect_restart(NULL, 82);

    begin("crs_base_keep_finished=0");
    OK(opl_checkpoint_restore(job, NULL, &failure));
    OK(opl_checkpoint_finish(job, &failure));
    end();
    ck_assert_str_eq(stored(), "1");
    expect_restart(NULL, 0);
    expect_restart("crs_base_restart=1", 1);
}

TEST(what_a_kill_left_unfinished_goes_in_silence)
{
    take_up_to(2, NULL);
    ck_assert_int_eq(
        rename(FOLDER "checkpoint-000002/manifest", FOLDER "checkpoint-000002/unfinished"), 0);
    expect_restart(NULL, 1);
    go_on(NULL, NULL, 2, 1);
    ck_assert_str_eq(stored(), "1 3");
    ck_assert_str_eq(logged, "");
}

/* Components that say all is well. */
typedef enum lie {
    WRITES_NOTHING,
    WRITES_NOTHING_LATER,
    DROPS_A_REGION,
    HIDES_A_FAILURE,
    LIES
} lie;
static lie current_lie;

static mca_status lying_save(void *self, const opl_crs_target *target,
                             const opl_crs_region *regions, size_t count, mca_error *error)
{
    (void)self;
    if (current_lie == DROPS_A_REGION)
        return opl_crs_write(target, regions, count - 1, error);
    if (current_lie == HIDES_A_FAILURE) {
        HOLDS(rename(FOLDER "checkpoint-000003", "away") == 0);
        HOLDS(opl_crs_write(target, regions, count, NULL) == MCA_ERR_IO);
        HOLDS(rename("away", FOLDER "checkpoint-000003") == 0);
    }
    return MCA_OK;
}

static mca_status lying_finish(void *self, bool wait, bool *done, mca_error *error)
{
    (void)self;
    (void)wait;
    (void)error;
    *done = true;
    return MCA_OK;
}

TEST_EACH(a_component_that_does_not_write_costs_nothing, LIES)
{
    current_lie = (lie)_i;
    const opl_crs_ops ops = {lying_save, current_lie == WRITES_NOTHING_LATER ? lying_finish : NULL};
    const mca_component component = {MCA_MAGIC,
                                     MCA_ABI,
                                     sizeof component,
                                     sizeof(mca_param),
                                     "crs",
                                     "liar",
                                     .interface = OPL_CRS_INTERFACE,
                                     .flags = MCA_CHECKPOINTABLE,
                                     MCA_OPS(ops)};
    take_up_to(2, NULL);

    begin_in(open_with(&component, STRINGS("crs=liar")));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    for (int tries = 0; tries < 3; tries++) {
        mca_status status = opl_checkpoint_take(job, &failure);
        if (!status && current_lie == WRITES_NOTHING_LATER)
            status = opl_checkpoint_take(job, &failure);
        FAILS(status, current_lie == HIDES_A_FAILURE ? MCA_ERR_IO : MCA_ERR_STATE,
              current_lie == HIDES_A_FAILURE ? "cannot write" : "crs/liar");
    }

    end();
    ck_assert_str_eq(stored(), "1 2");
    ck_assert(!exists(FOLDER "checkpoint-000003"));
    expect_restart(NULL, 2);
}
