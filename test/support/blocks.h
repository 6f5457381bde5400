#ifndef TEST_BLOCKS_H
#define TEST_BLOCKS_H

#include "opal/checkpoint/store/box.h"
#include "test/support/support.h"

/* Cuts the array in two, again and again, and deals the pieces out. Some may be empty. */
static inline void random_tiling(const array_shape *shape, box *boxes, size_t count)
{
    boxes[0] = (box){0};
    memcpy(boxes[0].count, shape->global, sizeof shape->global);
    for (size_t made = 1; made < count; made++) {
        box *old = &boxes[random_below(made)];
        size_t d = random_below(shape->dimensions);
        uint64_t kept = random_below(old->count[d] + 1);
        boxes[made] = *old;
        boxes[made].start[d] += kept;
        boxes[made].count[d] -= kept;
        old->count[d] = kept;
    }
}

#endif
