/* Jobs that lose nodes. The shared checkpoints are removed wherever they could stand in. */
#include "test/support/nodes.h"
#include <sys/stat.h>

#define LOCAL(node, number) "local/" #node "/*/checkpoint-00000" #number

static bool has_erasure(void)
{
    opl_runtime *runtime;
    mca_module *best;
    OK(opl_open_with(MCA_OPTIONS(.flags = MCA_ISOLATED), &runtime, &failure));
    OK(mca_select(opl_context(runtime), opl_framework("redundancy"), NULL, &best, &failure));
    bool is_erasure = strcmp(best->component->name, "erasure") == 0;
    opl_close(runtime);
    return is_erasure;
}

static void shuffle(char *letters)
{
    for (size_t i = strlen(letters); i > 1; i--) {
        size_t other = random_below(i);
        char kept = letters[other];
        letters[other] = letters[i - 1];
        letters[i - 1] = kept;
    }
}

/* Its ranks go to a node that has not been used. */
static void replace_a_node(char *nodes, char first_spare, char spare)
{
    char lost;
    do
        lost = nodes[random_below(strlen(nodes))];
    while (lost >= first_spare);
    lose_node(lost);
    for (char *node = nodes; *node; node++)
        if (*node == lost)
            *node = spare;
}

typedef struct layout {
    char nodes[32], set[40], losses[40];
    size_t sizes[32];
    const char *settings[5];
    int loss_count;
} layout;

static void make_up_a_job(layout *made, int round)
{
    int count = 2 + (int)random_below(7);
    int ranks = 0;
    for (int node = 0; node < count; node++)
        for (uint64_t i = 1 + random_below(3); i > 0; i--)
            made->nodes[ranks++] = (char)('A' + node);
    shuffle(made->nodes);
    for (int rank = 0; rank < ranks; rank++)
        made->sizes[rank] = (size_t[]){0, random_below(10), random_below(5000), random_below(5000),
                                       random_below(1500000)}[random_below(5)];

    made->loss_count = 1;
    made->settings[0] = round % 2 ? "crs=staged" : "crs=direct";
    made->settings[1] = "redundancy=partner";
    if (round % 4 == 3 || !has_erasure())
        return;

    made->loss_count += count > 2 && random_below(2);
    snprintf(made->losses, sizeof made->losses, "redundancy_erasure_losses=%d", made->loss_count);
    snprintf(made->set, sizeof made->set, "redundancy_erasure_set=%d",
             made->loss_count + 1 + (int)random_below(6));
    made->settings[1] = made->losses;
    made->settings[2] = made->set;
}

TEST_EACH(any_job_survives_its_losses_again_and_again, 24)
{
    for (int i = 0; i < 101 * _i; i++)
        random_below(2);
    layout job = {0};
    make_up_a_job(&job, _i);
    OK(RUN(job.nodes, .sizes = job.sizes, .settings = job.settings, .takes = 1 + _i % 4));
    ck_assert_str_eq(logged, "");

    char spare = 'a';
    for (int restart = 0; restart < 3; restart++) {
        char first_spare = spare;
        for (int i = 0; i < job.loss_count; i++)
            replace_a_node(job.nodes, first_spare, spare++);
        if (random_below(3))
            shuffle(job.nodes);
        lose_shared_checkpoints();
        ck_assert_uint_eq(RESTORED(job.nodes, .sizes = job.sizes, .settings = job.settings),
                          1 + (uint64_t)_i % 4);
        HAS(logged, "were rebuilt from other nodes");
    }

    char pattern[64];
    snprintf(pattern, sizeof pattern, "local/*/*/checkpoint-00000%d/rank-*", 1 + _i % 4);
    ck_assert_uint_eq(count_paths(pattern), strlen(job.nodes));
}

TEST_EACH(every_node_may_be_the_one, 5)
{
    OK(RUN("abbcccde", .takes = 2));
    lose_node((char)('a' + _i));
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("abbcccde"), 2);
}

TEST(the_ranks_may_gather_on_fewer_nodes)
{
    OK(RUN("abcd", .takes = 1));
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("cbaa", .settings = STRINGS("redundancy=partner")), 1);
    lose_node('a');
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("bbcc"), 1);
}

TEST_EACH(a_damaged_file_is_made_again, 6)
{
    const size_t sizes[] = {5000, 3000, 100, 7000};
    OK(RUN("abcd", .sizes = sizes, .takes = 1));
    const char *path = first_path(_i % 2 ? LOCAL(b, 1) "/parity-*" : LOCAL(b, 1) "/rank-1");
    if (_i < 4)
        flip_byte(path, _i < 2 ? 20 : -1);
    else
        ck_assert_int_eq(truncate(path, 1000), 0);
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("abcd", .sizes = sizes), 1);
    HAS(logged, "doing without a file that is damaged");

    for (const char *node = "abcd"; *node; node++) {
        lose_node(*node);
        lose_shared_checkpoints();
        ck_assert_uint_eq(RESTORED("abcd", .sizes = sizes), 1);
        ck_assert_ptr_null(strstr(logged, "damaged"));
    }
}

TEST(damaged_parity_is_never_used)
{
    OK(RUN("ab", .takes = 2));
    lose_node('a');
    flip_byte(first_path(LOCAL(b, 2) "/parity-*"), -1);
    lose_shared_checkpoints();
    ck_assert_uint_eq(RESTORED("ab"), 1);
    HAS(logged, "going back to checkpoint 1, at the local level");
}

TEST(a_failure_group_may_go_whole)
{
    const char *nodes = "abcdefghi";
    const char *racks = "xyzzyxxzy";
    OK(RUN(nodes, racks, .takes = 1));
    ck_assert_str_eq(logged, "");
    for (const char *rack = "xyz"; *rack; rack++) {
        for (int i = 0; nodes[i]; i++)
            if (racks[i] == *rack)
                lose_node(nodes[i]);
        lose_shared_checkpoints();
        ck_assert_uint_eq(RESTORED(nodes, racks), 1);
    }
}

TEST(weak_protection_is_told_once)
{
    OK(RUN("aa", .takes = 2, .finishes = true));
    ck_assert_str_eq(logged, "the job has one node, so no other protects its "
                             "local checkpoints: only those in crs_base_dir outlive it\n");
    OK(RUN("abc", "xxy", .finishes = true));
    HAS(logged, "survive the loss of 0 nodes, not 1");
    OK(RUN("abc", .settings = STRINGS("redundancy=none"), .takes = 1));
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(count_paths("local/*/*/*/parity-*"), 0);
}

/* Leaves 1 at the shared level, and 2 and 3 at the local one. */
static void take_three(void)
{
    OK(RUN("abcd", .takes = 3));
    remove_tree("shared/job/checkpoint-000003");
}

TEST(too_many_lost_goes_back_to_the_shared_level_for_good)
{
    take_three();
    ck_assert_uint_eq(RESTORED("wxyd"), 1);
    HAS(logged, "going back to checkpoint 1, at the shared level; the work of the ");
    HAS(logged, " s until checkpoint 3 is lost, since that cannot be made whole: the local files "
                "of 3 of its 4 ranks are lost");

    ck_assert_uint_eq(RESTORED("abcd"), 1);
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(RESTORED("abcd", .settings = STRINGS("crs_base_restart=2")), 2);
    ck_assert_uint_eq(RESTORED("abcd", .takes = 1), 2);
    ck_assert_uint_eq(count_paths(LOCAL(a, 4)), 1);
}

TEST(a_job_never_starts_afresh_in_silence)
{
    take_three();
    lose_shared_checkpoints();
    FAILS(RUN("wxyz"), MCA_ERR_CORRUPT, "no checkpoint is usable");
    FAILS(RUN("abcd", .settings = STRINGS("crs_base_local_dir=")), MCA_ERR_STATE,
          "set crs_base_local_dir to that");
    FAILS(RUN("abc"), MCA_ERR_STATE, "taken by 4 ranks");
    ck_assert_uint_eq(RESTORED("abcd"), 3);
}

TEST(a_forgotten_setting_is_an_error_that_changes_nothing)
{
    take_three();
    remove_tree("shared/job/checkpoint-000003");
    FAILS(RUN("abcd", .settings = STRINGS("crs_base_local_dir=")), MCA_ERR_STATE,
          "/local: set crs_base_local_dir to that");
    FAILS(RUN("abcd", .settings = STRINGS("crs_base_local_dir=other")), MCA_ERR_STATE,
          "/local: set crs_base_local_dir to that");
    ck_assert_uint_eq(RESTORED("abcd"), 3);
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(RESTORED("abcd", .settings = STRINGS("crs_base_local_dir=")), 3);
}

TEST(a_local_folder_that_is_gone_is_real_loss)
{
    take_three();
    remove_tree("shared/job/checkpoint-000003");
    remove_tree("local");
    ck_assert_uint_eq(RESTORED("abcd", .settings = STRINGS("crs_base_local_dir=next")), 1);
    HAS(logged, "going back to checkpoint 1");
}

TEST(the_furthest_that_was_passed_over_outlasts_later_checkpoints)
{
    take_three();
    remove_tree("shared/job/checkpoint-000003");
    ck_assert_uint_eq(RESTORED("abcd", .settings = STRINGS("crs_base_restart=1"), .takes = 5), 1);
    ck_assert_uint_eq(RESTORED("abcd", .settings = STRINGS("crs_base_restart=3")), 3);
}

TEST(new_nodes_after_a_clean_end_lose_nothing)
{
    OK(RUN("aabc", .takes = 3));
    ck_assert_uint_eq(RESTORED("xyzz", .takes = 1), 3);
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(RESTORED("aabc", .settings = STRINGS("crs_base_local_dir="), .takes = 1), 4);
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(RESTORED("xyzz"), 5);
}

static mca_status keep_first_index(opl_checkpoint *checkpoint, int rank, uint64_t step,
                                   mca_error *error)
{
    (void)checkpoint;
    (void)error;
    if (rank == 0 && step == 1)
        HOLDS(link("shared/job/opalite-local", "first-index") == 0);
    return MCA_OK;
}

TEST(an_index_that_lags_hides_nothing_and_revives_nothing)
{
    OK(RUN("abc", .takes = 4, .after_take = keep_first_index));
    remove_tree("shared/job/checkpoint-000004");
    ck_assert_int_eq(link("first-index", "again"), 0);
    ck_assert_int_eq(rename("again", "shared/job/opalite-local"), 0);
    lose_node('a');
    ck_assert_uint_eq(RESTORED("abc"), 4);

    /* Other nodes know nothing of 4, and get as far as 2. Then the first ones come back. */
    remove_tree("shared/job/checkpoint-000004");
    ck_assert_int_eq(rename("first-index", "shared/job/opalite-local"), 0);
    ck_assert_uint_eq(RESTORED("xyz", .takes = 1), 1);
    HAS(logged, "one taken just before the kill may be lost");
    ck_assert_uint_eq(RESTORED("abc"), 2);
}

TEST(a_damaged_index_is_an_error_with_a_remedy)
{
    take_three();
    flip_byte("shared/job/opalite-local", -1);
    FAILS(RUN("abcd"), MCA_ERR_CORRUPT, "go on from the shared ones, remove that file");
    ck_assert_int_eq(unlink("shared/job/opalite-local"), 0);
    ck_assert_uint_eq(RESTORED("abcd"), 1);
}
