/* Checkpoints of one process. */
#include "test/checkpoint/job.h"
#include "opal/checkpoint/store/format.h"
#include <fcntl.h>
#include <signal.h>
#include <sys/stat.h>
#include <xxhash.h>

TEST_EACH(the_restart_parameter_chooses, 2)
{
    FAILS(restore_with("crs_base_restart=require"), MCA_ERR_NOT_FOUND, "has no such checkpoint");
    take_up_to(3, _i ? "crs=staged" : "crcp=none");
    OK(restore_with("crs_base_restart=require"));
    ck_assert(restored);
    ck_assert_uint_eq(step, 3);
    OK(restore_with("crs_base_restart=2"));
    ck_assert(restored);
    ck_assert_uint_eq(step, 2);
    OK(restore_with("crs_base_restart=never"));
    ck_assert(!restored);
    ck_assert_uint_eq(step, 0);
    FAILS(restore_with("crs_base_restart=1"), MCA_ERR_NOT_FOUND, "crs_base_restart is 1");
    struct stat file;
    ck_assert(!stat(FOLDER "checkpoint-000003/rank-0", &file));
    ck_assert(!(file.st_mode & 077));
    ck_assert(!stat(FOLDER, &file));
    ck_assert(!(file.st_mode & 077));
}

static void flip(const char *path, off_t offset)
{
    int fd = open(path, O_RDWR);
    char byte;
    HOLDS(pread(fd, &byte, 1, offset) == 1);
    byte ^= 4;
    HOLDS(pwrite(fd, &byte, 1, offset) == 1);
    HOLDS(!close(fd));
}

TEST(any_flipped_bit_falls_back)
{
    take_up_to(2, NULL);
    for (int i = 0; i < 2; i++) {
        const char *path =
            i ? FOLDER "checkpoint-000002/manifest" : FOLDER "checkpoint-000002/rank-0";
        struct stat file;
        stat(path, &file);
        for (off_t offset = 0; offset < file.st_size; offset++, logged[0] = '\0') {
            flip(path, offset);
            HOLDS(!restore_with(NULL));
            HOLDS(step == 1);
            HOLDS(strstr(logged, "skipping checkpoint 2, which is damaged"));
            flip(path, offset);
            HOLDS(unlink(FOLDER "checkpoint-000002/superseded") == 0);
        }
    }
}

TEST(damage_is_never_a_fresh_start_and_is_not_kept)
{
    take_up_to(2, NULL);
    ck_assert_int_eq(truncate(FOLDER "checkpoint-000002/rank-0", 120), 0);
    take_up_to(2, NULL);
    HAS(logged, "too short");
    ck_assert(exists(FOLDER "checkpoint-000001"));
    ck_assert(!exists(FOLDER "checkpoint-000002"));
    ck_assert(exists(FOLDER "checkpoint-000003"));
    ck_assert_int_eq(rename(FOLDER "checkpoint-000001/rank-0", FOLDER "checkpoint-000003/rank-0"),
                     0);
    FAILS(restore_with(NULL), MCA_ERR_CORRUPT, "no checkpoint is usable");
    HAS(logged, "belongs to another checkpoint");
    HAS(logged, "is missing");
    ck_assert_uint_eq(step, 0);
}

TEST_EACH(a_mismatch_touches_nothing, 5)
{
    take_up_to(1, NULL);
    begin(NULL);
    if (_i == 0)
        opl_checkpoint_protect(job, "step", &step, 4, NULL);
    if (_i == 1)
        opl_checkpoint_protect(job, "zzz", &stop, 1, NULL);
    if (_i == 2)
        opl_checkpoint_unprotect(job, "step", NULL);
    if (_i == 3)
        opl_checkpoint_identify(job, "new input", 9);
    if (_i == 4) {
        file_header header;
        int fd = open(FOLDER "checkpoint-000001/manifest", O_RDWR);
        ck_assert(read(fd, &header, sizeof header) == sizeof header);
        header.version = FORMAT_3 + 1;
        header.checksum = XXH3_64bits(&header, offsetof(file_header, checksum));
        ck_assert(pwrite(fd, &header, sizeof header, 0) == sizeof header);
    }

    FAILS(opl_checkpoint_restore(job, &restored, &failure),
          _i == 4 ? MCA_ERR_VERSION : MCA_ERR_STATE,
          STRINGS("has 4 bytes, but 8", "\"zzz\" is missing", "not protected",
                  "another computation", "use a newer Opalite")[_i]);
    end();
    ck_assert_uint_eq(step, 0);
    ck_assert(!restored);
    ck_assert(exists(FOLDER "checkpoint-000001/manifest"));
}

TEST(finishing_starts_afresh_and_spares_other_files)
{
    write_file(FOLDER "checkpoint-000001/rank-0.txt", "mine");
    write_file(FOLDER "checkpoint-old/manifest", "mine");
    write_file("elsewhere/rank-0", "mine");
    ck_assert_int_eq(symlink("../../elsewhere", FOLDER "checkpoint-000002"), 0);
    take_up_to(3, "crs_base_keep=1");
    ck_assert(!exists(FOLDER "checkpoint-000004"));
    ck_assert(exists(FOLDER "checkpoint-000005/manifest"));
    begin(NULL);
    OK(opl_checkpoint_finish(job, &failure));
    end();
    OK(restore_with(NULL));
    ck_assert(!restored);
    ck_assert(exists(FOLDER "checkpoint-000001/rank-0.txt"));
    ck_assert(exists(FOLDER "checkpoint-old/manifest"));
    ck_assert(exists("elsewhere/rank-0"));
}

TEST(a_folder_has_one_job_and_a_name_stays_inside)
{
    begin(NULL);
    opl_checkpoint *second;
    FAILS(opl_checkpoint_open(runtime, "job", &second, &failure), MCA_ERR_BUSY,
          "another job is using");
    for (const char *const *name = STRINGS("..", "../x", "/tmp/x", "a/b", "", "."); *name; name++)
        FAILS(opl_checkpoint_open(runtime, *name, &second, &failure), MCA_ERR_ARGUMENT,
              "cannot name");

    ck_assert_int_eq(chdir("/"), 0);
    OK(opl_checkpoint_take(job, &failure));
    FAILS(opl_checkpoint_restore(job, NULL, &failure), MCA_ERR_STATE,
          "before its first checkpoint");
    end();
    for (const char *const *setting = STRINGS("crs_base_restart=yes", "crs_base_signal=KILL",
                                              "crs_base_stop_signal=9", "crs_base_keep=0");
         *setting; setting++) {
        runtime = OPEN(*setting);
        FAILS(opl_checkpoint_open(runtime, "job", &second, &failure), MCA_ERR_PARAM, "crs_base_");
        opl_close(runtime);
    }
}

static mca_status count_save(opl_checkpoint *checkpoint, void *saves, mca_error *error)
{
    HOLDS(opl_checkpoint_take(checkpoint, NULL) == MCA_ERR_STATE);
    return ++*(int *)saves == 100 ? mca_error_set(error, MCA_ERR_BUSY, "not now") : MCA_OK;
}

TEST(poll_acts_on_the_interval_requests_and_signals)
{
    int saves = 0;
    begin("crs_base_signal=sigusr1");
    opl_checkpoint_before_save(job, count_save, &saves);
    for (int minute = 1; minute <= 35; minute++) {
        STEP(runtime, 60000 * MS);
        HOLDS(!opl_checkpoint_poll(job, &stop, &failure));
        HOLDS(saves == minute / 10);
    }

    raise(SIGUSR1);
    OK(opl_checkpoint_poll(job, &stop, &failure));
    OK(opl_checkpoint_poll(job, &stop, &failure));
    ck_assert_int_eq(saves, 4);
    ck_assert(!stop);
    saves = 99;
    OK(opl_checkpoint_on_signal(job, SIGUSR2, true, &failure));
    raise(SIGUSR2);
    FAILS(opl_checkpoint_poll(job, &stop, &failure), MCA_ERR_BUSY, "refused: not now");
    ck_assert(!stop);
    OK(opl_checkpoint_poll(job, &stop, &failure));
    ck_assert(stop);
    ck_assert(exists(FOLDER "checkpoint-000005/manifest"));
    end();
    ck_assert(signal(SIGUSR1, SIG_DFL) == SIG_DFL);
}

TEST(the_interval_changes_while_the_job_runs)
{
    static const struct {
        const char *interval;
        int saves; /* in all, after six more minutes */
    } stages[] = {{"10min", 0}, {"2min", 3}, {"0", 3}, {"3min", 5}};
    int saves = 0;
    begin("crs=direct");
    opl_checkpoint_before_save(job, count_save, &saves);
    for (int i = 0; i < LENGTH(stages); i++) {
        OK(mca_param_set(opl_context(runtime), "crs_base_interval", stages[i].interval, &failure));
        for (int minute = 0; minute < 6; minute++) {
            STEP(runtime, 60000 * MS);
            OK(opl_checkpoint_poll(job, &stop, &failure));
        }
        ck_assert_int_eq(saves, stages[i].saves);
    }

    FAILS(mca_param_set(opl_context(runtime), "crs_base_dir", "other", &failure), MCA_ERR_STATE,
          "not live");
    end();
}

static mca_status pack_mesh(opl_checkpoint *checkpoint, void *data, mca_error *error)
{
    return opl_checkpoint_protect(checkpoint, "mesh", data, strlen(data) + 1, error);
}

TEST(an_adaptive_program_looks_before_it_restores)
{
    char mesh[16] = "coarse";
    char back[16];
    const char *name;
    size_t size;
    begin("crs_base_every_call=1");
    opl_checkpoint_before_save(job, pack_mesh, mesh);
    for (step = 1; step <= 2; step++, strcpy(mesh, "much finer"))
        OK(opl_checkpoint_poll(job, NULL, &failure));
    FAILS(opl_checkpoint_unprotect(job, "x", &failure), MCA_ERR_NOT_FOUND, "\"x\"");
    end();
    ck_assert_int_eq(unlink(FOLDER "checkpoint-000002/rank-0"), 0);
    begin(NULL);
    FAILS(opl_checkpoint_stored_size(job, "mesh", &size, &failure), MCA_ERR_NOT_FOUND,
          "opl_checkpoint_find");
    OK(opl_checkpoint_find(job, &restored, &failure));
    ck_assert(restored);
    ck_assert(opl_checkpoint_stored(job, 0, &name, &size));
    ck_assert_str_eq(name, "mesh");
    ck_assert_uint_eq(size, 7);
    ck_assert(!opl_checkpoint_stored(job, 2, &name, &size));
    FAILS(opl_checkpoint_read(job, "mesh", back, 8, &failure), MCA_ERR_ARGUMENT, "has 7 bytes");
    OK(opl_checkpoint_stored_size(job, "mesh", &size, &failure));
    OK(opl_checkpoint_read(job, "mesh", back, size, &failure));
    OK(opl_checkpoint_restore(job, &restored, &failure));
    ck_assert_uint_eq(step, 1);
    ck_assert_str_eq(back, "coarse");
    end();
}

static mca_status note_event(mca_module *module, mca_event event, mca_error *error)
{
    (void)error;
    mca_context_log(module->context, MCA_LOG_INFO, "event %d", event);
    return MCA_OK;
}

static const mca_framework other = MCA_FRAMEWORK(other, .summary = "The program's own");

TEST_EACH(open_modules_are_told_or_refuse, 2)
{
    const mca_component component = {
        MCA_MAGIC, MCA_ABI, sizeof component,      sizeof(mca_param),
        "other",   "x",     .flags = (unsigned)_i, .notify = note_event};
    take_up_to(1, NULL);
    mca_module *module;
    runtime = open_with(&component, STRINGS("crs=staged", "crs_staged_max_copy=7"));
    OK(mca_select(opl_context(runtime), &other, NULL, &module, &failure));
    OK(opl_checkpoint_open(runtime, "job", &job, &failure));
    OK(opl_checkpoint_protect(job, "step", &step, sizeof step, &failure));
    OK(opl_checkpoint_restore(job, &restored, &failure));
    if (_i)
        OK(opl_checkpoint_take(job, &failure));
    else
        FAILS(opl_checkpoint_take(job, &failure), MCA_ERR_BUSY,
              "other/x is not MCA_CHECKPOINTABLE");
    ck_assert_str_eq(logged, _i ? "event 2\nevent 0\nevent 1\n" : "event 2\n");
    ck_assert_int_eq(exists(FOLDER "checkpoint-000002/manifest"),
                     _i); /* past its cap, staged writes at once */
    opl_close(runtime);
}
