#include "opal/checkpoint/store/box.h"
#include "opal/core/runtime/runtime.h"
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#define PRIME ((UINT64_C(1) << 61) - 1)
enum { FEW_BLOCKS = 4 };

bool opl_shape_is_sound(const array_shape *shape)
{
    if (!shape->element_size || !shape->dimensions || shape->dimensions > DIMENSION_LIMIT)
        return false;
    uint64_t bytes = shape->element_size;
    for (size_t d = 0; d < shape->dimensions; d++) {
        uint64_t extent = shape->global[d];
        if (shape->block.count[d] > extent ||
            shape->block.start[d] > extent - shape->block.count[d])
            return false;
        if (__builtin_mul_overflow(bytes, extent ? extent : 1, &bytes))
            return false;
    }
    return bytes <= INT64_MAX;
}

bool opl_shapes_are_of_one_array(const array_shape *a, const array_shape *b)
{
    return memcmp(a, b, offsetof(array_shape, block)) == 0;
}

box opl_whole_box(const array_shape *shape)
{
    box whole = {0};
    memcpy(whole.count, shape->global, sizeof whole.count);
    return whole;
}

uint64_t opl_box_bytes(const array_shape *shape, const box *cells)
{
    uint64_t bytes = shape->element_size;
    for (size_t d = 0; d < shape->dimensions; d++)
        bytes *= cells->count[d];
    return bytes;
}

const char *opl_index_text(const array_shape *shape, const uint64_t *index,
                           char text[INDEX_TEXT_SIZE])
{
    char *at = text;
    for (size_t d = 0; d < shape->dimensions; d++)
        at += sprintf(at, "%s%" PRIu64, d ? ", " : "[", index[d]);
    memcpy(at, "]", sizeof "]");
    return text;
}

static uint64_t end_of(const box *cells, size_t d)
{
    return cells->start[d] + cells->count[d];
}

/* False if they have nothing in common. */
static bool intersect(const array_shape *shape, const box *a, const box *b, box *common)
{
    for (size_t d = 0; d < shape->dimensions; d++) {
        uint64_t start = a->start[d] > b->start[d] ? a->start[d] : b->start[d];
        uint64_t end = opl_least(end_of(a, d), end_of(b, d));
        if (end <= start)
            return false;
        common->start[d] = start;
        common->count[d] = end - start;
    }
    return true;
}

static void split(const box *whole, size_t d, uint64_t at, box halves[2])
{
    halves[0] = *whole;
    halves[0].count[d] = at - whole->start[d];
    halves[1] = *whole;
    halves[1].start[d] = at;
    halves[1].count[d] = end_of(whole, d) - at;
}

/* ---- Tiling ---- */

static uint64_t hash_of_edge(uint64_t edge, size_t d)
{
    return XXH3_64bits_withSeed(&edge, sizeof edge, d) % PRIME;
}

/* The sum of a random weight for each element, which telescopes. Blocks that do not tile a box sum
   to its weight by a chance of about 2^-57. */
static uint64_t weight_of(const array_shape *shape, const box *cells)
{
    uint64_t weight = 1;
    for (size_t d = 0; d < shape->dimensions; d++) {
        uint64_t factor =
            hash_of_edge(end_of(cells, d), d) + PRIME - hash_of_edge(cells->start[d], d);
        weight = (uint64_t)((unsigned __int128)weight * factor % PRIME);
    }
    return weight;
}

static bool is_tiled(const array_shape *shape, const box *within, block_set blocks)
{
    uint64_t sum = 0;
    box common;
    for (size_t i = 0; i < blocks.count; i++)
        if (intersect(shape, blocks.at[i].cells, within, &common))
            sum = (sum + weight_of(shape, &common)) % PRIME;
    return sum == weight_of(shape, within);
}

static box narrow_to_a_cell(const array_shape *shape, box faulty, block_set blocks)
{
    for (size_t d = 0; d < shape->dimensions; d++)
        while (faulty.count[d] > 1) {
            box halves[2];
            split(&faulty, d, faulty.start[d] + faulty.count[d] / 2, halves);
            faulty = is_tiled(shape, &halves[0], blocks) ? halves[1] : halves[0];
        }
    return faulty;
}

static uint64_t distance_to(const array_shape *shape, const box *cells, const uint64_t *cell)
{
    uint64_t distance = 0;
    for (size_t d = 0; d < shape->dimensions; d++) {
        if (!cells->count[d])
            return UINT64_MAX;
        if (cell[d] < cells->start[d])
            distance += cells->start[d] - cell[d];
        else if (cell[d] >= end_of(cells, d))
            distance += cell[d] - end_of(cells, d) + 1;
    }
    return distance;
}

static void name_the_nearest(const array_shape *shape, block_set blocks, tiling *found)
{
    uint64_t least[2] = {UINT64_MAX, UINT64_MAX};
    for (size_t i = 0; i < blocks.count; i++) {
        uint64_t distance = distance_to(shape, blocks.at[i].cells, found->cell);
        if (distance >= least[1])
            continue;
        int place = distance < least[0] ? 0 : 1;
        least[1] = least[0];
        found->blocks[1] = found->blocks[0];
        least[place] = distance;
        found->blocks[place] = blocks.at[i].index;
    }
    found->fault = least[0] == 0 ? TILING_OVERLAP : TILING_GAP;
}

tiling opl_check_tiling(const array_shape *shape, const placed_block *blocks, size_t count)
{
    block_set all = {blocks, count};
    box whole = opl_whole_box(shape);
    tiling found = {.fault = TILING_WHOLE, .blocks = {-1, -1}};
    if (is_tiled(shape, &whole, all))
        return found;

    box cell = narrow_to_a_cell(shape, whole, all);
    memcpy(found.cell, cell.start, sizeof found.cell);
    name_the_nearest(shape, all, &found);
    return found;
}

/* Moves those that meet the box to the front, and counts them. */
static size_t bring_forward(const array_shape *shape, const box *within, placed_block *blocks,
                            size_t count)
{
    size_t kept = 0;
    box common;
    for (size_t i = 0; i < count; i++) {
        placed_block each = blocks[i];
        if (!intersect(shape, each.cells, within, &common))
            continue;
        blocks[i] = blocks[kept];
        blocks[kept++] = each;
    }
    return kept;
}

/* At a face of a block that meets it. False if the block holds it all. */
static bool split_at_face(const array_shape *shape, const box *whole, const box *cells,
                          box halves[2])
{
    for (size_t d = 0; d < shape->dimensions; d++) {
        uint64_t face = cells->start[d] > whole->start[d] ? cells->start[d] : end_of(cells, d);
        if (face < end_of(whole, d)) {
            split(whole, d, face, halves);
            return true;
        }
    }
    return false;
}

static bool find_gap(const array_shape *shape, const box *within, placed_block *blocks,
                     size_t count, uint64_t cell[DIMENSION_LIMIT])
{
    count = bring_forward(shape, within, blocks, count);
    if (!count) {
        memcpy(cell, within->start, sizeof within->start);
        return true;
    }
    box halves[2];
    if (!split_at_face(shape, within, blocks[count / 2].cells, halves))
        return false;
    return find_gap(shape, &halves[0], blocks, count, cell) ||
           find_gap(shape, &halves[1], blocks, count, cell);
}

tiling opl_check_cover(const array_shape *shape, placed_block *blocks, size_t count)
{
    box whole = opl_whole_box(shape);
    tiling found = {.fault = TILING_WHOLE, .blocks = {-1, -1}};
    if (opl_box_bytes(shape, &whole) && find_gap(shape, &whole, blocks, count, found.cell))
        name_the_nearest(shape, (block_set){blocks, count}, &found);
    return found;
}

/* ---- Meetings ---- */

typedef struct meeting_search {
    const array_shape *shape;
    meeting_visitor *visit;
    void *data;
} meeting_search;

typedef struct plane {
    size_t dimension;
    uint64_t at, pairs; /* that are left to try on its two sides */
} plane;

/* A pair belongs to the part of the array in which its first common element is. */
static void try_every_pair(const meeting_search *search, const box *within, const block_set sets[2])
{
    box common = {0};
    for (size_t i = 0; i < sets[0].count; i++)
        for (size_t j = 0; j < sets[1].count; j++)
            if (intersect(search->shape, sets[0].at[i].cells, sets[1].at[j].cells, &common) &&
                distance_to(search->shape, within, common.start) == 0)
                search->visit(search->data, sets[0].at[i].index, sets[1].at[j].index, &common);
}

static bool reaches_side(const box *cells, plane divider, int side)
{
    return side ? end_of(cells, divider.dimension) > divider.at
                : cells->start[divider.dimension] < divider.at;
}

static uint64_t pairs_beside(plane divider, const block_set sets[2])
{
    uint64_t counts[2][2] = {{0}};
    for (int set = 0; set < 2; set++)
        for (size_t i = 0; i < sets[set].count; i++)
            for (int side = 0; side < 2; side++)
                counts[set][side] += reaches_side(sets[set].at[i].cells, divider, side);
    return counts[0][0] * counts[1][0] + counts[0][1] * counts[1][1];
}

/* Among the faces of a few blocks. Its `at` is 0 if none saves any work. */
static plane best_plane(const array_shape *shape, const box *within, const block_set sets[2])
{
    plane best = {.pairs = sets[0].count * sets[1].count};
    for (int set = 0; set < 2; set++)
        for (size_t quarter = 1; quarter < 4; quarter++)
            for (size_t d = 0; d < shape->dimensions; d++) {
                plane divider = {d, sets[set].at[sets[set].count * quarter / 4].cells->start[d]};
                if (divider.at <= within->start[d] || divider.at >= end_of(within, d))
                    continue;
                divider.pairs = pairs_beside(divider, sets);
                if (divider.pairs < best.pairs)
                    best = divider;
            }
    return best;
}

static block_set keep_side(block_set all, plane divider, int side, placed_block *room)
{
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++)
        if (reaches_side(all.at[i].cells, divider, side))
            room[count++] = all.at[i];
    return (block_set){room, count};
}

static bool find_meetings(const meeting_search *search, const box *within, const block_set sets[2])
{
    plane divider = {0};
    if (sets[0].count > FEW_BLOCKS && sets[1].count > FEW_BLOCKS)
        divider = best_plane(search->shape, within, sets);
    if (!divider.at) {
        try_every_pair(search, within, sets);
        return true;
    }

    box halves[2];
    split(within, divider.dimension, divider.at, halves);
    placed_block *room = malloc((sets[0].count + sets[1].count) * sizeof *room);
    bool has_memory = room != NULL;
    for (int side = 0; has_memory && side < 2; side++) {
        block_set kept[] = {keep_side(sets[0], divider, side, room),
                            keep_side(sets[1], divider, side, room + sets[0].count)};
        has_memory = find_meetings(search, &halves[side], kept);
    }
    free(room);
    return has_memory;
}

bool opl_each_meeting(const array_shape *shape, block_set first, block_set second,
                      meeting_visitor *visit, void *data)
{
    box whole = opl_whole_box(shape);
    return find_meetings(&(meeting_search){shape, visit, data}, &whole,
                         (block_set[]){first, second});
}
