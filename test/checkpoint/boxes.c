/* The geometry of blocks, against a count of every element. */
#include "opal/checkpoint/store/layout.h"
#include "test/support/blocks.h"

enum { BLOCK_LIMIT = 40, CELL_LIMIT = 9 * 9 * 9 * 9 };

static array_shape random_shape(void)
{
    array_shape shape = {.element_size = 1 + random_below(3), .dimensions = 1 + random_below(4)};
    for (size_t d = 0; d < shape.dimensions; d++)
        shape.global[d] = 1 + random_below(9);
    return shape;
}

static box random_box(const array_shape *shape)
{
    box cells = {0};
    for (size_t d = 0; d < shape->dimensions; d++) {
        cells.start[d] = random_below(shape->global[d]);
        cells.count[d] = 1 + random_below(shape->global[d] - cells.start[d]);
    }
    return cells;
}

static size_t cell_count(const array_shape *shape)
{
    box whole = opl_whole_box(shape);
    return opl_box_bytes(shape, &whole) / shape->element_size;
}

static bool has_cell(const array_shape *shape, const box *cells, size_t number)
{
    for (size_t d = shape->dimensions; d-- > 0; number /= shape->global[d])
        if (number % shape->global[d] - cells->start[d] >= cells->count[d])
            return false;
    return true;
}

static size_t number_of(const array_shape *shape, const uint64_t *index)
{
    size_t number = 0;
    for (size_t d = 0; d < shape->dimensions; d++)
        number = number * shape->global[d] + index[d];
    return number;
}

static block_set place(const box *boxes, size_t count, placed_block *room)
{
    for (size_t i = 0; i < count; i++)
        room[i] = (placed_block){&boxes[i], (int)i};
    return (block_set){room, count};
}

static size_t holders_of(const array_shape *shape, const box *boxes, size_t count, size_t cell)
{
    size_t holders = 0;
    for (size_t i = 0; i < count; i++)
        holders += has_cell(shape, &boxes[i], cell);
    return holders;
}

TEST(a_fault_in_a_tiling_is_found_and_placed)
{
    int faults[3] = {0};
    for (int round = 0; round < 1500; round++) {
        array_shape shape = random_shape();
        box boxes[BLOCK_LIMIT];
        placed_block room[BLOCK_LIMIT];
        size_t count = 1 + random_below(BLOCK_LIMIT);
        random_tiling(&shape, boxes, count);
        if (round % 3)
            boxes[random_below(count)] = round % 3 == 1 ? (box){0} : random_box(&shape);

        bool is_whole = true;
        for (size_t cell = 0; cell < cell_count(&shape); cell++)
            is_whole = is_whole && holders_of(&shape, boxes, count, cell) == 1;
        tiling found = opl_check_tiling(&shape, place(boxes, count, room).at, count);
        faults[found.fault]++;
        HOLDS(is_whole == (found.fault == TILING_WHOLE));

        size_t cell = number_of(&shape, found.cell);
        if (found.fault == TILING_GAP)
            HOLDS(holders_of(&shape, boxes, count, cell) == 0);
        for (int i = 0; found.fault == TILING_OVERLAP && i < 2; i++) {
            HOLDS(found.blocks[i] != found.blocks[!i]);
            HOLDS(has_cell(&shape, &boxes[found.blocks[i]], cell));
        }
    }
    for (int i = 0; i < LENGTH(faults); i++)
        ck_assert_int_gt(faults[i], 100);
}

typedef struct census {
    array_shape shape;
    box boxes[2][BLOCK_LIMIT];
    int visits[CELL_LIMIT];
} census;

static void count_cells(void *data, int first, int second, const box *common)
{
    census *counted = data;
    for (size_t cell = 0; cell < cell_count(&counted->shape); cell++) {
        if (!has_cell(&counted->shape, common, cell))
            continue;
        HOLDS(has_cell(&counted->shape, &counted->boxes[0][first], cell));
        HOLDS(has_cell(&counted->shape, &counted->boxes[1][second], cell));
        counted->visits[cell]++;
    }
}

TEST(two_tilings_meet_once_in_each_element)
{
    static census counted;
    for (int round = 0; round < 300; round++) {
        counted = (census){random_shape()};
        placed_block room[2][BLOCK_LIMIT];
        block_set sets[2];
        for (int i = 0; i < 2; i++) {
            size_t count = 1 + random_below(BLOCK_LIMIT);
            random_tiling(&counted.shape, counted.boxes[i], count);
            sets[i] = place(counted.boxes[i], count, room[i]);
        }
        HOLDS(opl_each_meeting(&counted.shape, sets[0], sets[1], count_cells, &counted));
        for (size_t cell = 0; cell < cell_count(&counted.shape); cell++)
            HOLDS(counted.visits[cell] == 1);
    }
}

static void add_volume(void *sum, int first, int second, const box *common)
{
    (void)first;
    (void)second;
    *(uint64_t *)sum += common->count[0] * common->count[1];
}

/* Trying every pair would be ten thousand million steps. */
TEST(a_hundred_thousand_blocks_meet_as_many)
{
    enum { SIDE = 320 * 317 };
    array_shape shape = {1, 2, {SIDE, SIDE}};
    block_set sets[2];
    box *boxes[2];
    for (int i = 0; i < 2; i++) {
        uint64_t across = i ? 317 : 320;
        uint64_t width = SIDE / across;
        boxes[i] = calloc(across * across, sizeof(box));
        placed_block *room = calloc(across * across, sizeof *room);
        HOLDS(boxes[i]);
        HOLDS(room);
        for (uint64_t rank = 0; rank < across * across; rank++)
            boxes[i][rank] = (box){{rank / across * width, rank % across * width}, {width, width}};
        sets[i] = place(boxes[i], across * across, room);
        ck_assert_int_eq(opl_check_tiling(&shape, room, across * across).fault, TILING_WHOLE);
    }

    uint64_t volume = 0;
    HOLDS(opl_each_meeting(&shape, sets[0], sets[1], add_volume, &volume));
    ck_assert_uint_eq(volume, (uint64_t)SIDE * SIDE);
    for (int i = 0; i < 2; i++) {
        free(boxes[i]);
        free((void *)sets[i].at);
    }
}

TEST(a_layout_packs_its_box_in_order_from_any_offset)
{
    static char whole[3 * CELL_LIMIT];
    static char expected[3 * CELL_LIMIT];
    static char packed[3 * CELL_LIMIT];
    for (int round = 0; round < 2000; round++) {
        array_shape shape = random_shape();
        box part = random_box(&shape);
        box all = opl_whole_box(&shape);
        size_t size = 0;
        for (size_t at = 0; at < opl_box_bytes(&shape, &all); at++) {
            whole[at] = (char)(1 + at * 7 % 127);
            if (has_cell(&shape, &part, at / shape.element_size))
                expected[size++] = whole[at];
        }

        layout runs = opl_layout_of(&shape, &part, &all);
        HOLDS(runs.size == size);
        size_t from = random_below(size);
        size_t length = 1 + random_below(size - from);
        opl_layout_gather(&runs, from, whole + runs.first + spread_offset(&runs, from), packed,
                          length);
        HOLDS(memcmp(packed, expected + from, length) == 0);
    }
}
