/* No byte of a protected file is destroyed. */
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"
#include <inttypes.h>
#include <sys/stat.h>

#define CUTS FOLDER "opalite-cut-log-*/*"

typedef struct logging {
    uint64_t last, save_every; /* or 0 */
    char letter;               /* that ends each line, as a time would */
    const char *setting;
    int width;
    bool finishes;
} logging;

static mca_status write_log(logging plan)
{
    begin_in(OPEN("crs_base_keep=999", plan.setting));
    FILE *log = fopen("log", "a");
    mca_error kept;
    mca_status status = opl_checkpoint_protect_file(job, "log", log, &kept);
    if (!status)
        status = opl_checkpoint_restore(job, NULL, &kept);
    while (!status && step < plan.last) {
        step++;
        fprintf(log, "%*" PRIu64 "%c", plan.width, step, plan.letter);
        if (plan.save_every && step % plan.save_every == 0)
            status = opl_checkpoint_take(job, &kept);
    }
    if (!status && plan.finishes)
        status = opl_checkpoint_finish(job, &kept);
    fclose(log);
    end();
    failure = kept;
    return status;
}

#define LOG(...) write_log((logging){__VA_ARGS__})

TEST(a_file_that_replaces_an_unsaved_runs_log_is_left_alone)
{
    OK(LOG(3, 0, 'a'));
    write_file("log", "somebody's results ");
    OK(LOG(2, 0, 'b'));
    ck_assert_str_eq(read_file("log"), "somebody's results 1b2b");
    ck_assert_uint_eq(count_paths(CUTS), 0);
}

TEST(if_the_run_was_never_seen_to_write_the_bytes_are_put_aside_for_good)
{
    OK(LOG(0, 0, 'a'));
    write_file("log", "somebody's results");
    OK(LOG(2, 1, 'b', .finishes = true));
    HAS(logged,
        "is cut back to the 0 bytes that it had; what followed is in " FOLDER "opalite-cut-log-");
    ck_assert_str_eq(read_file("log"), "1b2b");
    ck_assert_str_eq(read_file(first_path(CUTS)), "somebody's results");
}

TEST_EACH(another_directorys_log_is_left_alone_and_a_copy_is_cut, 2)
{
    write_file("other/log", "other results ");
    write_file("first/log", "%s", "");
    ck_assert_int_eq(chdir("first"), 0);
    OK(LOG((uint64_t)_i, 0, 'a'));
    write_file("log", "%s", "1a2a"); /* as a kill might have left it */
    ck_assert_int_eq(system("cp -r . ../copy"), 0);

    ck_assert_int_eq(chdir("../other"), 0);
    OK(LOG(1, 0, 'b', "crs_base_dir=../first/checkpoints"));
    ck_assert_str_eq(read_file("log"), "other results 1b");
    ck_assert_int_eq(chdir("../copy"), 0);
    OK(LOG(1, 0, 'c'));
    ck_assert_str_eq(read_file("log"), "1c");
}

TEST(a_log_that_was_rotated_away_has_a_way_on)
{
    OK(LOG(4, 2, 'a'));
    ck_assert_int_eq(rename("log", "log.1"), 0);
    FAILS(LOG(6, 2, 'b'), MCA_ERR_STATE, "set crs_base_accept to \"file:log\"");
    OK(LOG(5, 2, 'b', "crs_base_accept=file:log"));
    OK(LOG(7, 2, 'c', "crs_base_accept=file:log"));
    OK(LOG(7, 2, 'd'));
    ck_assert_str_eq(read_file("log"), "5c6c7d");
}

TEST(a_log_that_is_replaced_under_the_job_fails_its_checkpoint)
{
    begin(NULL);
    FILE *log = fopen("log", "a");
    OK(opl_checkpoint_protect_file(job, "log", log, &failure));
    ck_assert_int_eq(rename("log", "log.1"), 0);
    write_file("log", "%s", "");
    FAILS(opl_checkpoint_take(job, &failure), MCA_ERR_STATE, "has been replaced");
    end();
    fclose(log);
}

TEST_EACH(a_log_that_is_opened_after_the_restart_must_be_appended_to, 3)
{
    const char *texts[] = {"3b", "3b4b5b", "1a2a3b"};
    OK(LOG(2, 2, 'a'));
    begin(NULL);
    OK(opl_checkpoint_protect_file(job, "log", NULL, &failure));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    write_file("log", "%s", texts[_i]);
    if (_i < 2)
        FAILS(opl_checkpoint_take(job, &failure), MCA_ERR_STATE, "overwritten since the restart");
    else
        OK(opl_checkpoint_take(job, &failure));
    end();
}

TEST(a_file_with_the_same_end_is_not_the_same_file)
{
    OK(LOG(40, 40, ' ', .width = 5000));
    flip_byte("log", 10);
    FAILS(LOG(41, 40, ' '), MCA_ERR_STATE, "has changed within its first 200040 bytes");
}

TEST(finish_removes_only_the_cuts_that_were_written_again)
{
    OK(LOG(3, 2, 'a'));
    OK(LOG(5, 2, 'a'));
    OK(LOG(6, 2, 'b', .finishes = true));
    ck_assert_str_eq(read_file("log"), "1a2a3a4a5b6b");
    ck_assert_uint_eq(count_paths(CUTS), 1);
    ck_assert_str_eq(read_file(first_path(CUTS)), "5a");
}

/* Each run goes back to any checkpoint, and writes other bytes than the last. */
TEST_EACH(every_checkpoint_restores_with_the_log_that_it_had, 2)
{
    enum { RUNS = 26, LIMIT = 3 * RUNS + 2 };
    int width = _i ? 9000 : 2;
    char *logs[LIMIT] = {0};
    uint64_t steps[LIMIT] = {0};
    uint64_t highest = 0;
    for (int run = 0; run < RUNS; run++) {
        char setting[40] = "crs=direct";
        uint64_t from = highest ? 1 + random_below(highest) : 0;
        if (from)
            snprintf(setting, sizeof setting, "crs_base_restart=%" PRIu64, from);
        uint64_t saves = 1 + random_below(3);
        OK(LOG(steps[from] + 2 * saves + random_below(2), 2, (char)('a' + run), setting, width));

        const char *now = read_file("log");
        HOLDS(!from || strncmp(now, logs[from], strlen(logs[from])) == 0);
        for (uint64_t i = 1; i <= saves; i++) {
            highest++;
            steps[highest] = steps[from] + 2 * i;
            logs[highest] = strndup(now, steps[highest] * (uint64_t)(width + 1));
        }
    }
    ck_assert_str_eq(logged, "");
    for (int i = 0; i < LIMIT; i++)
        free(logs[i]);
}
