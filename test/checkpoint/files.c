/* The files that a program appends to, and those that it routes. A run that closes without
   `finish` stands for one that was killed. */
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"
#include <inttypes.h>
#include <limits.h>

static struct {
    uint64_t last, save_every;
    bool finishes;
    int input;
} logging;

/* Each rank has a log, with a banner from before `restore`. */
static mca_status write_log(opl_checkpoint *checkpoint, const opl_transport *net, mca_error *error)
{
    char path[16];
    snprintf(path, sizeof path, "log-%d", net->rank);
    FILE *log = fopen(path, "a");
    HOLDS(log);
    fputs("banner ", log);

    uint64_t line = 0;
    opl_checkpoint_identify(checkpoint, &logging.input, sizeof logging.input);
    mca_status status = opl_checkpoint_protect_file(checkpoint, path, log, error);
    if (!status)
        status = opl_checkpoint_protect_common(checkpoint, "line", &line, sizeof line, error);
    if (!status)
        status = opl_checkpoint_restore(checkpoint, NULL, error);
    while (!status && line < logging.last) {
        fprintf(log, "%" PRIu64 " ", ++line);
        if (logging.save_every && line % logging.save_every == 0)
            status = opl_checkpoint_take(checkpoint, error);
    }

    if (net->rank > 0)
        fclose(log);
    if (!status && logging.finishes) {
        status = opl_checkpoint_finish(checkpoint, error);
        HOLDS(net->rank > 0 || (size_t)ftell(log) == size_of_file(path));
    }

    if (net->rank == 0)
        fclose(log);
    return status;
}

static mca_status log_up_to(uint64_t last, const char *nodes, const char *setting)
{
    logging.last = last;
    return RUN(nodes, .settings = STRINGS(setting), .program = write_log);
}

TEST_EACH(a_log_is_the_undisturbed_one_after_any_kills, 3)
{
    const char *setting = STRINGS("crs=direct", "crs=staged", "crs_base_local_dir=")[_i];
    logging.save_every = 3;
    write_file("log-1", "older ");
    static const uint64_t kills[] = {1, 2, 5, 4, 8, 7};
    for (int i = 0; i < LENGTH(kills); i++)
        OK(log_up_to(kills[i], "ab", setting));
    logging.finishes = true;
    OK(log_up_to(9, "ab", setting));
    ck_assert_str_eq(read_file("log-0"), "banner 1 2 3 4 5 6 7 8 9 ");
    ck_assert_str_eq(read_file("log-1"), "older banner 1 2 3 4 5 6 7 8 9 ");
    ck_assert_uint_eq(count_paths("shared/job/opalite-start-*"), 0);

    OK(log_up_to(1, "ab", setting));
    ck_assert_str_eq(read_file("log-0"), "banner 1 2 3 4 5 6 7 8 9 banner 1 ");
}

TEST(only_the_same_computation_is_cut_back_to_its_start)
{
    OK(log_up_to(1, "a", NULL));
    logging.input = 1;
    OK(log_up_to(2, "a", NULL));
    ck_assert_str_eq(read_file("log-0"), "banner 1 banner 1 2 ");
    OK(log_up_to(1, "a", "crs_base_restart=never"));
    ck_assert_str_eq(read_file("log-0"), "banner 1 banner 1 2 banner 1 ");

    write_file("log-0", "new ");
    OK(log_up_to(2, "a", NULL));
    OK(log_up_to(1, "a", NULL));
    ck_assert_str_eq(read_file("log-0"), "new banner 1 ");
}

TEST_EACH(a_file_that_has_changed_is_no_reason_to_go_back, 4)
{
    const char *setting = _i / 2 ? "crs_base_local_dir=" : NULL;
    logging.save_every = 2;
    OK(log_up_to(5, "ab", setting));
    write_file("log-1", "%s", _i % 2 ? "banner 1 2 " : "banner 1 2 x 4 5 ");
    FAILS(log_up_to(3, "ab", setting), MCA_ERR_STATE, _i % 2 ? "log-1" : "has changed within");
    HAS(read_file("log-0"), "banner 1 2 3 4 5 ");
    write_file("log-1", "banner 1 2 3 4 ");
    OK(log_up_to(4, "ab", setting));
    ck_assert_str_eq(read_file("log-0"), "banner 1 2 3 4 ");
}

TEST(no_file_is_cut_unless_all_can_be)
{
    logging.save_every = 2;
    OK(log_up_to(3, "ab", NULL));
    write_file("log-1", "%s", "");
    FAILS(log_up_to(3, "ab", NULL), MCA_ERR_STATE, "log-1 is shorter than it was");
    HAS(read_file("log-0"), "banner 1 2 3 ");
    FAILS(log_up_to(3, "ab", "crs_base_restart=1"), MCA_ERR_STATE, "log-1");

    write_file("log-1", "banner 1 2 ");
    OK(log_up_to(3, "ab", NULL));
    ck_assert_str_eq(read_file("log-0"), "banner 1 2 3 ");
}

TEST(the_logs_of_ranks_that_come_and_go_are_cut_too)
{
    OK(log_up_to(1, "abc", NULL));
    logging.save_every = 2;
    OK(log_up_to(3, "ab", NULL));
    ck_assert_str_eq(read_file("log-2"), "banner ");

    OK(log_up_to(2, "a", NULL));
    ck_assert_str_eq(read_file("log-1"), "banner 1 2 ");
    OK(log_up_to(3, "abcd", NULL));
    OK(log_up_to(4, "abcd", NULL));
    ck_assert_str_eq(read_file("log-1"), "banner 1 2 3 4 ");
    ck_assert_str_eq(read_file("log-3"), "banner 3 4 ");
}

TEST(a_file_that_could_not_be_cut_back_is_refused)
{
    begin(NULL);
    FILE *rewritten = fopen("log", "w");
    FILE *other = fopen("other", "a");
    FAILS(opl_checkpoint_protect_file(job, "log", rewritten, &failure), MCA_ERR_ARGUMENT,
          "open it with \"a\"");
    FAILS(opl_checkpoint_protect_file(job, "log", other, &failure), MCA_ERR_ARGUMENT,
          "not open on");
    FAILS(opl_checkpoint_protect_file(job, ".", NULL, &failure), MCA_ERR_ARGUMENT, "regular file");
    FAILS(opl_checkpoint_protect_file(job, "no/log", NULL, &failure), MCA_ERR_IO, "No such file");
    OK(opl_checkpoint_restore(job, NULL, &failure));
    FAILS(opl_checkpoint_protect_file(job, "other", other, &failure), MCA_ERR_STATE, "too late");
    end();
    fclose(rewritten);
    fclose(other);
}

TEST(a_file_that_was_let_go_is_left_alone)
{
    for (int run = 0; run < 2; run++) {
        begin(NULL);
        OK(opl_checkpoint_protect_file(job, "log", NULL, &failure));
        OK(opl_checkpoint_restore(job, NULL, &failure));
        ck_assert_str_eq(read_file("log"), run ? "whole" : "");
        OK(opl_checkpoint_unprotect(job, "log", &failure));
        OK(opl_checkpoint_take(job, &failure));
        write_file("log", "whole");
        end();
    }
}

TEST(a_stored_file_that_is_not_protected_is_an_error)
{
    begin(NULL);
    OK(opl_checkpoint_protect_file(job, "log", NULL, &failure));
    OK(opl_checkpoint_take(job, &failure));
    end();
    write_file("log", "later");
    FAILS(restore_with(NULL), MCA_ERR_STATE, "a file \"log\" that is not protected");
    ck_assert_str_eq(read_file("log"), "later");
}

/* ---- Routed files ---- */

#define STATE "%d, from rank %d%*s"
static int generation;

static mca_status write_restart(opl_checkpoint *checkpoint, void *data, mca_error *error)
{
    int rank = ((const opl_transport *)data)->rank;
    char path[PATH_MAX];
    mca_status status = opl_checkpoint_route_file(checkpoint, "a b.rst", path, sizeof path, error);
    if (status)
        return status;

    FILE *file = fopen(path, "wx");
    HOLDS(file);
    fprintf(file, STATE, generation + 1, rank, rank * 300000, "");
    HOLDS(fclose(file) == 0);
    return MCA_OK;
}

static mca_status read_restart(opl_checkpoint *checkpoint, int rank, mca_error *error)
{
    char path[PATH_MAX];
    char expected[40];
    char got[40] = "";
    mca_status status =
        opl_checkpoint_stored_file(checkpoint, rank, "a b.rst", path, sizeof path, error);
    if (status)
        return status;

    int size = snprintf(expected, sizeof expected, STATE, generation, rank, rank * 300000, "");
    FILE *file = fopen(path, "r");
    HOLDS(file);
    HOLDS(fgets(got, sizeof got, file));
    HOLDS(!fclose(file));
    HOLDS(strcmp(got, expected) == 0);
    HOLDS(size_of_file(path) == (size_t)size);
    HOLDS(strcmp(strrchr(path, '/'), "/a b.rst") == 0);
    return MCA_OK;
}

static mca_status use_restart_files(opl_checkpoint *checkpoint, const opl_transport *net,
                                    mca_error *error)
{
    bool found;
    opl_checkpoint_before_save(checkpoint, write_restart, (void *)net);
    opl_checkpoint_allow_any_ranks(checkpoint);
    mca_status status = opl_checkpoint_find(checkpoint, &found, error);
    HOLDS(status || found == (generation > 0));
    int stored = opl_checkpoint_stored_ranks(checkpoint);
    for (int rank = 0; !status && rank < stored; rank++)
        if (rank == net->rank || stored != net->ranks)
            status = read_restart(checkpoint, rank, error);
    if (!status)
        status = opl_checkpoint_restore(checkpoint, NULL, error);
    for (int i = 0; !status && i < 2; i++)
        status = opl_checkpoint_take(checkpoint, error);
    return status;
}

TEST_EACH(routed_files_survive_a_lost_node_and_a_new_number_of_ranks, 2)
{
    const char *const *settings = STRINGS("redundancy=partner", _i ? "crs=staged" : NULL);
    OK(RUN("abc", .settings = settings, .program = use_restart_files));
    generation++;
    lose_shared_checkpoints();
    lose_node('b');
    write_file("shared/job/opalite-files-2-1/left/by-a-kill", "x");
    OK(RUN("axc", .settings = settings, .program = use_restart_files));
    HAS(logged, "rebuilt");
    generation++;
    OK(RUN("ax", .settings = settings, .program = use_restart_files));
    ck_assert_str_eq(logged, "");
    ck_assert_uint_eq(count_paths("local/*/*/opalite-files-*"), 0);
    ck_assert_uint_eq(count_paths("shared/job/opalite-files-*"), 0);
}

typedef enum misuse { NONE, UNWRITTEN, STRAY, SLASH, SHORT, TWICE_NAMED, REFUSED, MISUSES } misuse;

static mca_status route_badly(opl_checkpoint *checkpoint, void *data, mca_error *error)
{
    misuse how = *(misuse *)data;
    char path[PATH_MAX];
    const char *name = how == SLASH ? "../state" : "state";
    if (how == TWICE_NAMED)
        name = "step";

    mca_status status =
        opl_checkpoint_route_file(checkpoint, name, path, how == SHORT ? 9 : sizeof path, error);
    if (status || how == UNWRITTEN)
        return status;

    write_file(path, "%" PRIu64, step);
    if (how == STRAY)
        write_file(strcat(path, ".index"), "x");
    return how == REFUSED ? mca_error_set(error, MCA_ERR_BUSY, "not now") : MCA_OK;
}

TEST(a_failed_attempt_leaves_nothing_and_costs_nothing)
{
    static const char *const causes[] = {
        [UNWRITTEN] = "no regular file was written", [STRAY] = "\"state.index\" was written beside",
        [SLASH] = "cannot name a routed file",       [SHORT] = "bytes, not 9",
        [TWICE_NAMED] = "both protected and routed", [REFUSED] = "not now"};
    char path[PATH_MAX];
    misuse how = NONE;
    begin(NULL);
    FAILS(opl_checkpoint_route_file(job, "state", path, sizeof path, &failure), MCA_ERR_STATE,
          "from the callback");
    opl_checkpoint_before_save(job, route_badly, &how);
    OK(opl_checkpoint_take(job, &failure));
    for (how = UNWRITTEN; how < MISUSES; how++) {
        step++;
        ck_assert_int_ne(opl_checkpoint_take(job, &failure), MCA_OK);
        HAS(failure.message, causes[how]);
        ck_assert_uint_eq(count_paths(FOLDER "opalite-files-*"), 0);
    }
    end();

    begin(NULL);
    OK(opl_checkpoint_find(job, &restored, &failure));
    FAILS(opl_checkpoint_stored_file(job, 0, "step", path, sizeof path, &failure),
          MCA_ERR_NOT_FOUND, "not a routed file");
    OK(opl_checkpoint_stored_file(job, 0, "state", path, sizeof path, &failure));
    ck_assert_str_eq(read_file(path), "0");
    OK(opl_checkpoint_restore(job, NULL, &failure));
    ck_assert(!exists(path));
    end();

    FAILS(restore_with(NULL), MCA_ERR_STATE, "routed file \"state\" in checkpoint 1");
    begin(NULL);
    OK(opl_checkpoint_discard(job, "state", &failure));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    end();
}
