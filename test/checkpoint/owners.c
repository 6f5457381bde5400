/* Who owns a job's folder. */
#include "opal/core/runtime/owner.h"
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"

TEST(an_owner_elsewhere_is_known_by_its_beats_alone)
{
    owner_watch watch = {.period_ns = 1000 * MS};
    heartbeat seen = {.run = 7, .period_ns = 10 * MS, .beats = 3};
    static const struct {
        uint64_t ms, epoch, beats;
        owner_state state;
    } looks[] = {{9000, 4, 3, OWNER_UNDECIDED}, {9050, 4, 3, OWNER_UNDECIDED},
                 {9050, 4, 4, OWNER_LIVES},     {9100, 4, 4, OWNER_LIVES},
                 {9101, 4, 4, OWNER_DIED},      {9102, 5, 1, OWNER_UNDECIDED},
                 {9153, 5, 1, OWNER_DIED}};
    for (int i = 0; i < LENGTH(looks); i++) {
        seen.beats = looks[i].beats;
        opl_owner_observe(&watch, looks[i].epoch, &seen, LIFE_UNKNOWN, looks[i].ms * MS);
        ck_assert_int_eq(watch.state, looks[i].state);
    }

    opl_owner_observe(&watch, 5, &seen, LIFE_RUNNING, 99999 * MS);
    ck_assert_int_eq(watch.state, OWNER_LIVES);
    opl_owner_observe(&watch, 6, &seen, LIFE_ENDED, 99999 * MS);
    ck_assert_int_eq(watch.state, OWNER_DIED);
    opl_owner_observe(&watch, 6, &(heartbeat){0}, LIFE_UNKNOWN, 99999 * MS);
    ck_assert_int_eq(watch.state, OWNER_NONE);
}

#define EPOCH FOLDER OWNER_FOLDER "/epoch-"

TEST_EACH(a_job_that_is_displaced_commits_and_removes_nothing, 2)
{
    take_up_to(2, NULL);
    begin_in(OPEN("crs_base_heartbeat=10min", _i ? "crs=staged" : "crs=direct"));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    ck_assert_int_eq(rename(EPOCH "2", EPOCH "3"), 0);
    mca_status status = opl_checkpoint_take(job, &failure);
    FAILS(status ? status : opl_checkpoint_take(job, &failure), MCA_ERR_STATE, "has taken over");
    FAILS(opl_checkpoint_finish(job, &failure), MCA_ERR_STATE, "has taken over");
    opl_close(runtime);
    ck_assert_uint_eq(count_paths(FOLDER "*/manifest"), 2);
    ck_assert_uint_eq(count_paths(FOLDER "checkpoint-00000[12]/manifest"), 2);
}

TEST(a_purged_heartbeat_comes_back_and_a_newer_one_fails_the_poll)
{
    begin("crs_base_heartbeat=1ms");
    ck_assert_int_eq(rename(FOLDER OWNER_FOLDER, "purged"), 0);
    OK(opl_checkpoint_take(job, &failure));
    while (!exists(EPOCH "1"))
        OK(opl_checkpoint_poll(job, &stop, &failure));

    write_file(EPOCH "2", "%s", "");
    while (opl_checkpoint_poll(job, &stop, &failure) == MCA_OK)
        usleep(1000);
    HAS(failure.message, "another job has taken over checkpoints/job");
    opl_close(runtime);
}

TEST(a_copy_of_a_running_jobs_folder_is_free)
{
    begin("crs_base_heartbeat=10ms");
    step = 4;
    OK(opl_checkpoint_take(job, &failure));
    ck_assert_int_eq(system("cp -r checkpoints copy"), 0);
    opl_runtime *first = runtime;
    OK(restore_with("crs_base_dir=copy"));
    ck_assert_uint_eq(step, 4);
    opl_close(first);
}
