/* What the local and the shared level each keep, and when. */
#include "test/support/nodes.h"
#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>

/* Polls until this one is flushed, if it is to be: every rank makes as many calls. */
static mca_status await_every_third(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                    mca_error *error)
{
    (void)rank;
    char path[64];
    snprintf(path, sizeof path, "shared/job/checkpoint-%06d/node-[01]", (int)step);
    while (step % 3 == 1 && count_paths(path) < 2)
        usleep(1000);

    mca_status status = MCA_OK;
    for (int i = 0; !status && step % 3 == 1 && i < 300; i++) {
        status = opl_checkpoint_poll(checkpoint, NULL, error);
        usleep(300);
    }
    return status;
}

TEST(the_first_every_nth_and_the_last_are_flushed)
{
    OK(RUN("aab", .settings = STRINGS("crs_base_flush_every=3", "crs_base_keep=9"), .takes = 8,
           .after_take = await_every_third));
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 4);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-00000[1478]/manifest"), 4);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-000008/*"), 3);
    ck_assert_uint_eq(count_paths("local/a/*/checkpoint-*/manifest"), 8);
}

TEST_EACH(each_level_keeps_its_newest, 2)
{
    const char *const *settings =
        STRINGS("crs_base_flush_every=1", _i ? "crs=staged" : "crs=direct");
    for (int run = 0; run < 2; run++)
        OK(RUN("ab", .settings = settings, .takes = 5));
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 2);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-000010/manifest"), 1);
    ck_assert_uint_le(count_paths("local/a/*/*"), 3); /* one may have been pinned */
    ck_assert_uint_eq(count_paths("local/?/*/checkpoint-0000[01][09]/manifest"), 4);
    ck_assert_uint_eq(count_paths("local/?/*/spare-*"), 0);
}

static mca_status poll_until_committed(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                       mca_error *error)
{
    (void)rank;
    (void)step;
    while (count_paths("local/?/*/checkpoint-000001/rank-?") < 2)
        usleep(1000);
    HOLDS(count_paths("local/?/*/checkpoint-000001/manifest") == 0 || rank);
    mca_status status = MCA_OK;
    for (int i = 0; !status && i < 1000; i++) {
        status = opl_checkpoint_poll(checkpoint, NULL, error);
        usleep(300);
    }
    HOLDS(count_paths("local/?/*/checkpoint-000001/manifest") == 2);
    return status;
}

TEST(poll_commits_a_staged_checkpoint)
{
    OK(RUN("ab", .settings = STRINGS("crs=staged"), .takes = 1,
           .after_take = poll_until_committed));
}

static mca_status ask_to_stop(opl_checkpoint *checkpoint, int rank, uint64_t step, mca_error *error)
{
    if (step < 2)
        return MCA_OK;
    if (rank == 1)
        opl_checkpoint_request(checkpoint, true);

    bool stop = false;
    mca_status status = MCA_OK;
    while (!status && !stop)
        status = opl_checkpoint_poll(checkpoint, &stop, error);
    HOLDS(count_paths("shared/job/checkpoint-000003/manifest") == 1);
    return status;
}

TEST(a_stop_waits_for_the_flush)
{
    OK(RUN("ab", .takes = 2, .after_take = ask_to_stop));
}

static mca_status link_a_file(opl_checkpoint *checkpoint, int rank, uint64_t step, mca_error *error)
{
    (void)checkpoint;
    (void)error;
    if (rank == 0 && step == 2)
        HOLDS(link(first_path("local/a/*/checkpoint-000002/rank-0"), "kept") == 0);
    return MCA_OK;
}

TEST(a_file_with_another_link_is_not_written_over)
{
    OK(RUN("ab", .takes = 8, .after_take = link_a_file));
    uint64_t header[4];
    memcpy(header, read_file("kept"), sizeof header);
    ck_assert_uint_eq(header[3], 2);
}

TEST(a_finished_job_cannot_come_back)
{
    OK(RUN("ab", .takes = 2));
    OK(RUN("cd", .takes = 1, .finishes = true));
    ck_assert_uint_eq(count_paths("local/[cd]/*"), 0);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 1);
    ck_assert_uint_eq(RESTORED("ab", .takes = 1), 0);
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(count_paths("local/a/*/checkpoint-*"), 1);
    ck_assert_uint_eq(RESTORED("ab"), 1);
    ck_assert_uint_eq(RESTORED("xy", .settings = STRINGS("crs_base_restart=3")), 3);
}

TEST(never_takes_effect_with_its_first_checkpoint)
{
    OK(RUN("ab", .takes = 3));
    OK(RUN("ab", .settings = STRINGS("crs_base_restart=never")));
    ck_assert_uint_eq(RESTORED("ab"), 3);
    OK(RUN("ab", .settings = STRINGS("crs_base_restart=never"), .takes = 1));
    remove_tree("shared/job/checkpoint-000004");
    remove_tree(first_path("local/a/*/checkpoint-000004"));
    remove_tree(first_path("local/b/*/checkpoint-000004"));
    FAILS(RUN("ab"), MCA_ERR_CORRUPT, "no checkpoint is usable");
    ck_assert_uint_eq(RESTORED("ab", .settings = STRINGS("crs_base_restart=3")), 3);
}

TEST(flushing_an_older_one_removes_no_newer)
{
    OK(RUN("ab", .takes = 3));
    ck_assert_uint_eq(RESTORED("ab", .settings = STRINGS("crs_base_restart=2")), 2);
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-00000[123]/manifest"), 3);
    ck_assert_uint_eq(RESTORED("xy"), 2);
}

TEST(jobs_of_one_name_do_not_collide)
{
    OK(RUN("ab", .takes = 3));
    ck_assert_int_eq(system("cp -r shared copied"), 0);
    ck_assert_uint_eq(
        RESTORED("ab", .settings = STRINGS("crs_base_dir=other"), .takes = 4, .finishes = true), 0);
    ck_assert_uint_eq(
        RESTORED("ab", .settings = STRINGS("crs_base_dir=copied"), .takes = 4, .finishes = true),
        3);
    lose_shared_checkpoints();
    ck_assert_int_eq(rename("shared", "moved"), 0);
    ck_assert_uint_eq(RESTORED("ab", .settings = STRINGS("crs_base_dir=moved")), 3);
}

TEST(a_copy_of_both_levels_is_whole)
{
    OK(RUN("ab", .takes = 3));
    lose_shared_checkpoints();
    ck_assert_int_eq(system("mkdir copy && cp -r shared local copy"), 0);
    ck_assert_int_eq(chdir("copy"), 0);
    ck_assert_uint_eq(RESTORED("ab"), 3);
}

TEST(a_node_folder_is_as_open_as_its_parent)
{
    ck_assert_int_eq(mkdir("local", 0), 0);
    ck_assert_int_eq(chmod("local", 01777), 0);
    OK(RUN("a", .takes = 1));
    struct stat about;
    ck_assert_int_eq(stat("local/a", &about), 0);
    ck_assert_uint_eq(about.st_mode & 07777, 01777);
    ck_assert_int_eq(stat(first_path("local/a/*"), &about), 0);
    ck_assert_uint_eq(about.st_mode & 07777, 0700);
}

static rlim_t file_limit;

static mca_status fill_the_disk(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                mca_error *error)
{
    (void)checkpoint;
    (void)error;
    (void)rank;
    (void)step;
    while (!count_paths("shared/job/checkpoint-000001/manifest"))
        usleep(1000);
    HOLDS(!setrlimit(RLIMIT_FSIZE, &(struct rlimit){file_limit, RLIM_INFINITY}));
    return MCA_OK;
}

/* The second limit has room for a rank's file, but not for the copy of it with a header. */
TEST_EACH(a_full_local_disk_costs_no_checkpoint, 2)
{
    const size_t sizes[] = {300000, 300000};
    signal(SIGXFSZ, SIG_IGN);
    file_limit = _i ? 300500 : 100000;
    FAILS(RUN("ab", .sizes = sizes, .takes = 2, .after_take = fill_the_disk), MCA_ERR_IO,
          "writing failed: File too large");
    HAS(failure.message, _i ? "/checkpoint-000002/parity-" : "/checkpoint-000002/rank-0");
    ck_assert_int_eq(setrlimit(RLIMIT_FSIZE, &(struct rlimit){RLIM_INFINITY, RLIM_INFINITY}), 0);
    ck_assert_uint_eq(count_paths("local/?/*/checkpoint-000002"), 0);
    lose_node('a');
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("ab", .sizes = sizes), 1);
}

static mca_status block_the_next_flushes(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                         mca_error *error)
{
    if (rank == 0 && step == 1)
        for (int i = 2; i <= 4; i++) {
            char path[64];
            snprintf(path, sizeof path, "shared/job/checkpoint-00000%d", i);
            write_file(path, "not a folder");
        }
    return await_every_third(checkpoint, rank, step == 1, error);
}

TEST(a_flush_that_fails_is_a_warning_and_at_the_end_an_error)
{
    FAILS(RUN("ab", .settings = STRINGS("crs_base_flush_every=1"), .takes = 4,
              .after_take = block_the_next_flushes),
          MCA_ERR_IO, "checkpoint 4 is only on the nodes: rank 0: cannot write");
    HAS(logged, "is only on the nodes, since its flush failed on rank 0");
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-000001/manifest"), 1);

    ck_assert_int_eq(unlink("shared/job/checkpoint-000004"), 0);
    ck_assert_uint_eq(RESTORED("ab"), 4);
    ck_assert_uint_eq(RESTORED("xy"), 4);
}

static mca_status damage_the_newest(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                    mca_error *error)
{
    (void)checkpoint;
    (void)error;
    if (rank == 1 && step == 2)
        flip_byte(first_path("local/b/*/checkpoint-000002/rank-1"), -1);
    return MCA_OK;
}

TEST(damage_is_not_flushed)
{
    FAILS(RUN("ab", .takes = 2, .after_take = damage_the_newest), MCA_ERR_CORRUPT,
          "fails its checksum (while copying local/b/");
    ck_assert_uint_eq(count_paths("shared/job/checkpoint-*"), 1);
}

TEST(a_damaged_node_file_is_skipped)
{
    OK(RUN("aabb", .takes = 2));
    flip_byte("shared/job/checkpoint-000002/node-1", -1);
    ck_assert_uint_eq(RESTORED("wxyz"), 1);
    HAS(logged,
        "skipping checkpoint 2, which is damaged: rank 3: shared/job/checkpoint-000002/node-1");
}

TEST(node_files_with_no_manifest_are_a_whole_set)
{
    OK(RUN("aabb", .takes = 1));
    ck_assert_int_eq(unlink("shared/job/checkpoint-000001/manifest"), 0);
    ck_assert_uint_eq(RESTORED("wxyz"), 1);
    HAS(logged, "they are a whole set");
}

TEST(wrong_settings_name_their_remedy)
{
    FAILS(RUN("a/"), MCA_ERR_PARAM, "rank 1: \"/\" cannot name a node's folder: set crs_base_node");
    FAILS(RUN("aab", "xyz"), MCA_ERR_PARAM,
          "rank 1 is on the same node, a, but has another crs_base_failure_group");
    write_file("file", "text");
    FAILS(RUN("ab", .settings = STRINGS("crs_base_local_dir=file/below")), MCA_ERR_IO,
          "set crs_base_local_dir to where it can be");
    FAILS(RUN("ab", .settings = STRINGS("redundancy=raid")), MCA_ERR_NOT_FOUND, "raid");
    FAILS(RUN("ab", .settings = STRINGS("codec=zip")), MCA_ERR_NOT_FOUND, "zip");
}
