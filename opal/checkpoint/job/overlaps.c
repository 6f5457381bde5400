/* Each block's rank sends a digest of every part that it shares with a later block. */
#include "opal/checkpoint/job/declarations.h"
#include <inttypes.h>

static mca_status compare_part(void *data, int from, const void *bytes, size_t size,
                               mca_error *error)
{
    (void)size;
    const opl_checkpoint *checkpoint = data;
    const move *shared = bytes;
    const region *ours = opl_region_block(&checkpoint->regions, shared->name, shared->to.number);
    if (opl_region_digest(ours, &shared->part) == shared->digest)
        return MCA_OK;

    char count[INDEX_TEXT_SIZE];
    char start[INDEX_TEXT_SIZE];
    const array_shape *shape = &ours->array->block.shape;
    return mca_error_set(
        error, MCA_ERR_STATE,
        "ranks %d and %" PRId64 " have different values for what they share of the "
        "array \"%.200s\", within %s from %s (in C's order, from 0): exchange them "
        "before the checkpoint, or leave ghost cells out of `count`",
        from, shared->to.rank, shared->name, opl_index_text(shape, shared->part.count, count),
        opl_index_text(shape, shared->part.start, start));
}

mca_status opl_overlaps_check(opl_checkpoint *checkpoint, mca_error *error)
{
    for (size_t i = 0; i < checkpoint->overlaps.count; i++) {
        move *shared = checkpoint->overlaps.items[i];
        const region *ours =
            opl_region_block(&checkpoint->regions, shared->name, shared->from.number);
        shared->digest = opl_region_digest(ours, &shared->part);
        opl_post(&checkpoint->team, (int)shared->to.rank, shared, move_size(shared));
    }
    return opl_deliver(&checkpoint->team, MCA_OK, compare_part, checkpoint, error);
}
