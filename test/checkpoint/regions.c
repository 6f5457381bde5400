/* Regions that move, that come and go between versions of a program, and that it reads itself. */
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"

TEST(a_followed_buffer_is_saved_and_restored_where_it_is_then)
{
    char buffers[2][8] = {"stale", "fresh"};
    char *current = buffers[0];
    size_t size = 2;
    begin(NULL);
    OK(opl_checkpoint_follow(job, "u", &current, &size, &failure));
    current = buffers[1];
    size = 6;
    OK(opl_checkpoint_take(job, &failure));
    current = NULL;
    FAILS(opl_checkpoint_take(job, &failure), MCA_ERR_ARGUMENT, "its pointer is NULL");
    end();

    begin(NULL);
    OK(opl_checkpoint_follow(job, "u", &current, &size, &failure));
    current = buffers[0];
    OK(opl_checkpoint_restore(job, &restored, &failure));
    end();
    ck_assert_str_eq(buffers[0], "fresh");
}

static int32_t cells[3];

static void protect_as(int kind, const char *name, uint64_t count)
{
    uint64_t zero = 0;
    if (kind == 0)
        OK(opl_checkpoint_protect(job, name, cells, count * 4, &failure));
    if (kind == 1)
        OK(opl_checkpoint_protect_common(job, name, cells, count * 4, &failure));
    if (kind == 2)
        OK(opl_checkpoint_protect_array(job, name,
                                        OPL_ARRAY(.data = cells, .dimensions = 1, .global = &count,
                                                  .start = &zero, .count = &count,
                                                  .type = OPL_INT32),
                                        &failure));
}

TEST_EACH(a_region_comes_or_goes_only_if_the_program_says_so, 3)
{
    begin(NULL);
    protect_as(_i, "old", 2);
    protect_as(_i, "resized", 2);
    step = 7;
    OK(opl_checkpoint_take(job, &failure));
    end();

    cells[0] = 5;
    begin(NULL);
    protect_as(_i, "resized", 3);
    OK(opl_checkpoint_discard(job, "resized", &failure));
    FAILS(opl_checkpoint_restore(job, NULL, &failure), MCA_ERR_STATE, "opl_checkpoint_discard");
    OK(opl_checkpoint_discard(job, "old", &failure));
    protect_as(_i, "new", 3);
    FAILS(opl_checkpoint_restore(job, NULL, &failure), MCA_ERR_STATE,
          "opl_checkpoint_allow_missing");
    OK(opl_checkpoint_allow_missing(job, "new", &failure));
    OK(opl_checkpoint_allow_missing(job, "step", &failure));
    OK(opl_checkpoint_restore(job, NULL, &failure));
    FAILS(opl_checkpoint_discard(job, "old", &failure), MCA_ERR_STATE, "too late");
    end();
    ck_assert_uint_eq(step, 7);
    ck_assert_int_eq(cells[0], 5);
}

enum { BYTES = 200, STORED_RANKS = 4, READER_LIMIT = 5 };
static uint8_t readers[STORED_RANKS][BYTES]; /* a bit for each rank that reads the byte */

static mca_status read_chosen_bytes(opl_checkpoint *checkpoint, const opl_transport *net,
                                    mca_error *error)
{
    char bytes[BYTES] = "";
    bool found;
    opl_checkpoint_allow_any_ranks(checkpoint);
    mca_status status = opl_checkpoint_find(checkpoint, &found, error);
    for (int i = 0; found && !status && i < STORED_RANKS * BYTES; i++)
        if (readers[i / BYTES][i % BYTES] >> net->rank & 1)
            status = opl_checkpoint_read_from(checkpoint, i / BYTES, "p", (uint64_t)(i % BYTES),
                                              bytes, 1, error);
    if (!status && (!found || net->ranks != STORED_RANKS))
        status = opl_checkpoint_protect(checkpoint, "p", bytes, sizeof bytes, error);
    if (!status)
        status = opl_checkpoint_restore(checkpoint, NULL, error);
    return status || found ? status : opl_checkpoint_take(checkpoint, error);
}

TEST(one_byte_that_no_rank_has_read_is_an_error)
{
    const char *const *settings = STRINGS("crs_base_local_dir=");
    OK(RUN("abcd", .settings = settings, .program = read_chosen_bytes));
    for (int round = 0; round < 20; round++) {
        int ranks = 1 + round % READER_LIMIT;
        for (int i = 0; i < STORED_RANKS * BYTES; i++) {
            uint64_t any = 1 + random_below((1U << ranks) - 1);
            readers[i / BYTES][i % BYTES] =
                (uint8_t)(ranks == STORED_RANKS ? 1U << i / BYTES : any);
        }
        const char *nodes = &"abcde"[READER_LIMIT - ranks];
        OK(RUN(nodes, .settings = settings, .program = read_chosen_bytes));

        int rank = (int)random_below(STORED_RANKS);
        char cause[100];
        snprintf(cause, sizeof cause, "no rank has read 1 of the 200 bytes of rank %d's", rank);
        readers[rank][random_below(BYTES)] = 0;
        FAILS(RUN(nodes, .settings = settings, .program = read_chosen_bytes), MCA_ERR_STATE, cause);
    }
}
