/* Where the bytes of a box lie within a larger one that is contiguous, such as a block among its
   ghost cells. They are runs of one length; "packed", they follow each other. */
#ifndef OPL_LAYOUT_H
#define OPL_LAYOUT_H

#include "opal/checkpoint/store/box.h"

typedef struct layout {
    uint64_t first; /* the offset of its first byte, from which all others are counted */
    uint64_t size;  /* packed */
    uint64_t run;
    size_t levels;                                            /* 0 if it is one run */
    uint64_t count[DIMENSION_LIMIT], stride[DIMENSION_LIMIT]; /* the innermost is first */
} layout;

layout opl_layout_of(const array_shape *shape, const box *part, const box *whole);
uint64_t opl_layout_span(const layout *runs); /* from its first byte to its last */

typedef struct run_cursor {
    const layout *runs;
    uint64_t offset, left; /* of what is left of a run */
    uint64_t index[DIMENSION_LIMIT];
} run_cursor;

run_cursor opl_cursor_at(const layout *runs, uint64_t packed_offset); /* it must not be empty */
void opl_cursor_next(run_cursor *cursor);

/* These copy `size` packed bytes, from `packed_offset` on. `spread` is where the first of them is,
   or goes. */
void opl_layout_gather(const layout *runs, uint64_t packed_offset, const char *spread, char *packed,
                       size_t size);
void opl_layout_scatter(const layout *runs, uint64_t packed_offset, char *spread,
                        const char *packed, size_t size);

static inline uint64_t spread_offset(const layout *runs, uint64_t packed_offset)
{
    return opl_cursor_at(runs, packed_offset).offset;
}

#endif
