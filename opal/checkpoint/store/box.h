/* The geometry of the blocks of an array. The last dimension varies fastest. */
#ifndef OPL_BOX_H
#define OPL_BOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { DIMENSION_LIMIT = 16, INDEX_TEXT_SIZE = 22 * DIMENSION_LIMIT + 2 };

typedef struct box {
    uint64_t start[DIMENSION_LIMIT], count[DIMENSION_LIMIT];
} box;

/* One rank's block of a global array. What is past `dimensions` is zero. */
typedef struct array_shape {
    uint64_t element_size, dimensions;
    uint64_t global[DIMENSION_LIMIT];
    box block;
} array_shape;

typedef struct placed_block {
    const box *cells;
    int index; /* the caller's for it */
} placed_block;

/* Whether its block is within the array, and a file could hold the array. */
bool opl_shape_is_sound(const array_shape *shape);
bool opl_shapes_are_of_one_array(const array_shape *a, const array_shape *b);
box opl_whole_box(const array_shape *shape);
uint64_t opl_box_bytes(const array_shape *shape, const box *cells);
/* "[3, 0]" */
const char *opl_index_text(const array_shape *shape, const uint64_t *index,
                           char text[INDEX_TEXT_SIZE]);

typedef enum tiling_fault { TILING_WHOLE, TILING_GAP, TILING_OVERLAP } tiling_fault;

typedef struct tiling {
    tiling_fault fault;
    uint64_t cell[DIMENSION_LIMIT]; /* where it is */
    int blocks[2]; /* that overlap there, or are nearest to the gap; -1 if there are not two */
} tiling;

/* Whether the blocks hold each element once, in time that follows their number. */
tiling opl_check_tiling(const array_shape *shape, const placed_block *blocks, size_t count);
/* Whether they hold each at least once. It reorders them. */
tiling opl_check_cover(const array_shape *shape, placed_block *blocks, size_t count);

typedef struct block_set {
    const placed_block *at;
    size_t count;
} block_set;

typedef void meeting_visitor(void *data, int first, int second, const box *common);
/* Visits each pair, one from each set, that has elements in common. False when out of memory. */
bool opl_each_meeting(const array_shape *shape, block_set first, block_set second,
                      meeting_visitor *visit, void *data);

#endif
