/* Which computation a run is. Its arguments and files are tested from outside, in identity.sh. */
#include "opal/checkpoint/store/comparison.h"
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"

enum { RANK_LIMIT = 20 };
static struct {
    int own[RANK_LIMIT], common, cells[RANK_LIMIT];
    bool has_own, asks;
} initial = {.has_own = true};

/* The last rank has a region that no other has. */
static mca_status save_initial(opl_checkpoint *checkpoint, const opl_transport *net,
                               mca_error *error)
{
    int own = initial.own[net->rank];
    int common = initial.common;
    int cells[RANK_LIMIT];
    memcpy(cells, initial.cells, sizeof cells);
    uint64_t global = RANK_LIMIT;
    uint64_t count = global / (uint64_t)net->ranks;
    uint64_t start = count * (uint64_t)net->rank;
    mca_status status = opl_checkpoint_protect_array(
        checkpoint, "cells",
        OPL_ARRAY(.data = cells + start, .dimensions = 1, .global = &global, .start = &start,
                  .count = &count, .type = OPL_INT32),
        error);
    if (!status)
        status = opl_checkpoint_protect_common(checkpoint, "common", &common, sizeof common, error);
    if (!status && initial.has_own)
        status = opl_checkpoint_protect(checkpoint, net->rank == net->ranks - 1 ? "last" : "own",
                                        &own, sizeof own, error);

    bool is_restored;
    if (!status)
        status = opl_checkpoint_restore(checkpoint, initial.asks ? &is_restored : NULL, error);
    return status ? status : opl_checkpoint_take(checkpoint, error);
}

static mca_status run_with(int ranks, const char *setting)
{
    return RUN(.ranks = ranks, .settings = STRINGS("crs_base_local_dir=", setting),
               .program = save_initial);
}

TEST(a_change_to_any_ranks_initial_state_is_refused_by_name)
{
    int *const changed[] = {&initial.own[0], &initial.own[17], &initial.own[19], &initial.common,
                            &initial.cells[9]};
    const char *const *fields = STRINGS(
        "field initial:own differs", "field initial:own differs", "field initial:last differs",
        "field initial:common differs", "field initial:cells differs");
    OK(run_with(RANK_LIMIT, NULL));
    for (int i = 0; i < LENGTH(changed); i++) {
        *changed[i] = 1;
        FAILS(run_with(RANK_LIMIT, NULL), MCA_ERR_STATE, fields[i]);
        *changed[i] = 0;
    }
    OK(run_with(RANK_LIMIT, NULL));
    HAS(announced, "resuming from checkpoint 1 in shared/job, taken at 2");
}

TEST(an_accepted_initial_field_is_dropped_for_good)
{
    OK(run_with(2, NULL));
    initial.own[0] = 1;
    initial.common = 1;
    FAILS(run_with(2, NULL), MCA_ERR_STATE,
          "set crs_base_accept to \"initial:common, initial:own\"");
    FAILS(run_with(2, "crs_base_accept=initial:own"), MCA_ERR_STATE,
          "field initial:common differs");
    OK(run_with(2, "crs_base_accept=initial:common, initial:own"));
    HAS(announced, "accepted: initial:common, initial:own");
    initial.own[0] = 2;
    OK(run_with(2, NULL));
    initial.cells[0] = 1;
    FAILS(run_with(2, NULL), MCA_ERR_STATE, "field initial:cells differs");
}

TEST(blocks_are_compared_only_in_the_first_runs_decomposition)
{
    initial.has_own = false;
    OK(run_with(4, NULL));
    initial.cells[0] = 1;
    OK(run_with(2, NULL));
    FAILS(run_with(4, NULL), MCA_ERR_STATE, "initial:cells");
    initial.common = 1;
    FAILS(run_with(5, NULL), MCA_ERR_STATE, "field initial:common differs");
}

TEST(a_program_that_asks_whether_it_is_restored_need_not_fill_its_regions)
{
    initial.asks = true;
    OK(run_with(2, NULL));
    initial.common = 1;
    OK(run_with(2, NULL));
    HAS(announced, "resuming");
}

static mca_status run_identified(int mesh, const char *setting)
{
    begin(setting);
    step = random_below(1000); /* it is no field of such a program's */
    opl_checkpoint_identify_as(job, "mesh", &mesh, sizeof mesh);
    mca_error kept;
    mca_status status = opl_checkpoint_identify_file(job, "in/deck", &kept);
    if (!status)
        status = opl_checkpoint_restore(job, NULL, &kept);
    if (!status)
        status = opl_checkpoint_take(job, &kept);
    end();
    failure = kept;
    return status;
}

TEST(a_named_field_that_is_accepted_takes_its_new_value)
{
    FAILS(run_identified(1, NULL), MCA_ERR_IO, "cannot identify the job by in/deck");
    write_file("in/deck", "dt = 1");
    OK(run_identified(1, NULL));
    FAILS(run_identified(2, NULL), MCA_ERR_STATE, "field mesh differs");
    write_file("in/deck", "dt = 2");
    FAILS(run_identified(1, NULL), MCA_ERR_STATE, "field file:deck differs");
    OK(run_identified(1, "crs_base_accept=file:deck"));
    OK(run_identified(1, NULL));
    HAS(announced, "checkpoint 2");
    write_file("in/deck", "dt = 1");
    FAILS(run_identified(1, NULL), MCA_ERR_STATE, "field file:deck differs");
}

TEST_EACH(an_identity_that_cannot_count_is_an_error, 2)
{
    begin(NULL);
    if (_i)
        OK(opl_checkpoint_restore(job, NULL, &failure));
    opl_checkpoint_identify_as(job, _i ? "late" : "", "x", 1);
    FAILS(opl_checkpoint_take(job, &failure), _i ? MCA_ERR_STATE : MCA_ERR_ARGUMENT,
          _i ? "too late" : "has a name of");
    end();
}

TEST(names_are_accepted_whole_or_by_a_star)
{
    static const struct {
        const char *accept, *name;
        bool is_accepted;
    } cases[] = {{"", "a", false},           {"a", "a", true},
                 {"ab", "a", false},         {"a", "ab", false},
                 {" b , a ", "a", true},     {"ba,ab", "a", false},
                 {"file:*", "file:x", true}, {"file:*", "initial:x", false},
                 {"*", "x", true},           {"b,file:x,y", "file:x,y", true},
                 {",, ,", "a", false}};
    for (int i = 0; i < LENGTH(cases); i++)
        ck_assert_int_eq(opl_is_accepted(cases[i].accept, cases[i].name), cases[i].is_accepted);
}

static void make_random_description(vector *description)
{
    bool is_given = random_below(3) == 0;
    field *added =
        opl_field_add(description, is_given ? FIELD_GIVEN : FIELD_ARGUMENTS, "arguments", "text");
    added->digest = random_below(2);
    for (int i = 0; i < 6; i++) {
        char name[] = {(char)('a' + i), '\0'};
        if (random_below(3) == 0)
            continue;
        field_kind automatic = i % 2 ? FIELD_FILE : FIELD_INITIAL;
        added = opl_field_add(description, is_given ? FIELD_GIVEN : automatic, name, "");
        added->digest = random_below(2);
        added->layout = added->kind == FIELD_INITIAL ? random_below(2) : 0;
        added->flags = added->kind == FIELD_FILE && random_below(4) == 0 ? FIELD_IS_DROPPED : 0;
    }
    opl_description_sort(description);
}

/* Whatever was accepted once, the same run then needs no accepting. */
TEST(a_run_matches_what_it_has_inherited_and_stored)
{
    for (int round = 0; round < 5000; round++) {
        vector stored = {0};
        vector ours = {0};
        vector inherited = {0};
        vector decoded = {0};
        byte_span bytes;
        make_random_description(&stored);
        make_random_description(&ours);
        HOLDS(opl_compare_identity(&stored, &ours, "*").refused.count == 0);
        HOLDS(!opl_inherit_identity(&stored, &ours, &inherited, &failure));
        HOLDS(!opl_description_encode(&inherited, 0, &bytes, &failure));
        HOLDS(!opl_description_decode(bytes, &decoded, &failure));
        HOLDS(decoded.count == inherited.count);
        HOLDS(opl_compare_identity(&decoded, &ours, "").refused.count == 0);

        ((char *)bytes.data)[random_below(bytes.size)] = (char)random_below(256);
        bytes.size -= random_below(9);
        mca_status status = opl_description_decode(bytes, &stored, &failure);
        HOLDS(!status || status == MCA_ERR_CORRUPT);
        free(bytes.data);
        vector_free_all(&stored);
        vector_free_all(&ours);
        vector_free_all(&inherited);
        vector_free_all(&decoded);
    }
}
