/* Arrays whose blocks share elements, and ranks that have several blocks. */
#include "test/support/blocks.h"
#include "test/support/nodes.h"

enum { BLOCK_LIMIT = 12, SIDE = 9 };

/* Block B is rank B mod N's. The cells of a grid are tiled, and the array is its vertices. */
static struct {
    box cells[BLOCK_LIMIT];
    int blocks;
    unsigned flags;
    opl_element_type type;
    int64_t step;
    bool has_stale_copy;
} plan = {.flags = OPL_OVERLAPS, .type = OPL_INT64};

static int64_t *vertex(int64_t *values, const box *cells, uint64_t i, int64_t *right)
{
    uint64_t width = cells->count[1] + 1;
    *right = (int64_t)((cells->start[0] + i / width) * 100 + cells->start[1] + i % width);
    return &values[i];
}

static uint64_t vertices_of(const box *cells)
{
    return (cells->count[0] + 1) * (cells->count[1] + 1);
}

static mca_status solve(opl_checkpoint *job, const opl_transport *net, mca_error *error)
{
    int64_t values[BLOCK_LIMIT][(SIDE + 1) * (SIDE + 1)] = {{0}};
    mca_status status = MCA_OK;
    for (int b = net->rank; !status && b < plan.blocks; b += net->ranks) {
        const box *cells = &plan.cells[b];
        status = opl_checkpoint_protect_array(
            job, "v",
            OPL_ARRAY(.data = values[b], .dimensions = 2,
                      .global = (uint64_t[]){SIDE + 1, SIDE + 1}, .start = cells->start,
                      .count = (uint64_t[]){cells->count[0] + 1, cells->count[1] + 1},
                      .type = plan.type, .flags = plan.flags, .block = (uint64_t)b),
            error);
    }
    if (!status)
        status = opl_checkpoint_restore(job, NULL, error);

    for (int b = net->rank; !status && b < plan.blocks; b += net->ranks)
        for (uint64_t i = 0; i < vertices_of(&plan.cells[b]); i++) {
            int64_t right;
            int64_t *value = vertex(values[b], &plan.cells[b], i, &right);
            HOLDS(*value == right * plan.step);
            *value = right * (plan.step + 1);
        }
    if (plan.has_stale_copy && net->rank == 1)
        values[1][0] = -1;
    return status ? status : opl_checkpoint_take(job, error);
}

static mca_status run(int ranks, const char *const *settings)
{
    mca_status status = RUN(&"aabbc"[5 - ranks], .settings = settings, .program = solve);
    plan.step += !status;
    return status;
}

TEST_EACH(every_holder_gets_a_shared_element_back, 3)
{
    const char *const *const settings[] = {
        STRINGS("crs_base_local_dir="),
        STRINGS("crs_base_local_dir=", "crs=staged", "crs_base_incremental=3"),
        STRINGS("redundancy=partner")};
    int ranks = 1;
    for (int restart = 0; restart < 16; restart++) {
        ranks = restart % 2 ? ranks : 1 + (int)random_below(5);
        plan.blocks = 1 + (int)random_below(BLOCK_LIMIT);
        random_tiling(&(array_shape){1, 2, {SIDE, SIDE}}, plan.cells, (size_t)plan.blocks);
        OK(run(ranks, settings[_i]));
    }
}

static void halve(uint64_t second_start)
{
    plan.blocks = 2;
    plan.cells[0] = (box){{0, 0}, {4, SIDE}};
    plan.cells[1] = (box){{second_start, 0}, {SIDE - second_start, SIDE}};
}

TEST(copies_that_differ_are_not_saved)
{
    halve(4);
    OK(run(2, NULL));
    plan.has_stale_copy = true;
    FAILS(run(2, NULL), MCA_ERR_STATE,
          "ranks 0 and 1 have different values for what they share of the array \"v\", within [1, "
          "10] from [4, 0]");
    ck_assert_uint_eq(count_paths("local/?/*/checkpoint-000002"), 0);
}

TEST(an_overlap_needs_the_flag_and_a_gap_is_still_an_error)
{
    halve(4);
    plan.flags = 0;
    FAILS(run(2, NULL), MCA_ERR_STATE, "give every block the flag OPL_OVERLAPS");
    halve(6);
    plan.flags = OPL_OVERLAPS;
    FAILS(run(2, NULL), MCA_ERR_STATE, "leave a gap at [5, 0]");
}

TEST(one_type_is_not_restored_as_another)
{
    halve(4);
    OK(run(2, NULL));
    plan.type = OPL_FLOAT64;
    FAILS(run(2, NULL), MCA_ERR_STATE, "8 bytes of float64 on rank 0, but [10, 10] of 8 of int64");
}

TEST(a_cover_is_found_as_by_counting)
{
    array_shape shape = {1, 2, {6, 5}};
    for (int round = 0; round < 3000; round++) {
        box boxes[BLOCK_LIMIT] = {0};
        placed_block blocks[BLOCK_LIMIT];
        int holders[6][5] = {{0}};
        size_t count = 1 + random_below(BLOCK_LIMIT);
        for (size_t b = 0; b < count; b++) {
            for (int d = 0; d < 2; d++) {
                boxes[b].start[d] = random_below(2) * random_below(shape.global[d]);
                uint64_t room = shape.global[d] - boxes[b].start[d];
                boxes[b].count[d] = random_below(2) ? room : random_below(room + 1);
            }
            blocks[b] = (placed_block){&boxes[b], (int)b};
            for (uint64_t i = 0; i < boxes[b].count[0] * boxes[b].count[1]; i++)
                holders[boxes[b].start[0] + i / boxes[b].count[1]]
                       [boxes[b].start[1] + i % boxes[b].count[1]]++;
        }

        tiling found = opl_check_cover(&shape, blocks, count);
        HOLDS(found.fault != TILING_OVERLAP);
        HOLDS(found.fault == TILING_WHOLE || !holders[found.cell[0]][found.cell[1]]);
        for (int i = 0; found.fault == TILING_WHOLE && i < 30; i++)
            HOLDS(holders[i / 5][i % 5] > 0);
    }
}
