/* Stored bytes that no rank has read would be lost at the next checkpoint. */
#include "opal/checkpoint/job/validate.h"
#include <inttypes.h>

/* Of those that the declarations name. UINT64_MAX when out of memory. */
static uint64_t count_bytes(region_declaration *const *reads, size_t count)
{
    byte_range *ranges = malloc((count * RANGES_AT_ONCE + 1) * sizeof *ranges);
    if (!ranges)
        return UINT64_MAX;
    size_t used = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(ranges + used, reads[i]->ranges, reads[i]->size * sizeof *ranges);
        used += reads[i]->size;
    }

    uint64_t bytes = 0;
    used = opl_ranges_merge(ranges, used);
    for (size_t i = 0; i < used; i++)
        bytes += ranges[i].end - ranges[i].start;
    free(ranges);
    return bytes;
}

static mca_status blame_unread(const declaration_group *of, const region_declaration *stored,
                               uint64_t unread, mca_error *error)
{
    const opl_checkpoint *checkpoint = of->checkpoint;
    if (stored->kind == REGION_ARRAY && !of->declarations[DECLARED_READ].count)
        return opl_blame_unprotected(checkpoint, of->name, REGION_ARRAY, error);
    return mca_error_set(
        error, MCA_ERR_STATE,
        "no rank has read %" PRIu64 " of the %" PRIu64 " bytes of rank %" PRId64
        "'s %s \"%.200s\" in checkpoint %" PRIu64 " in %s, which would be lost: before "
        "opl_checkpoint_restore, call %s for what each of its %d ranks stored, or "
        "opl_checkpoint_discard",
        unread, stored->size, stored->rank, opl_kind_name(stored->kind), of->name,
        checkpoint->found.header.number, found_path(checkpoint),
        stored->kind == REGION_ROUTED ? "opl_checkpoint_stored_file" : "opl_checkpoint_read_from",
        opl_checkpoint_stored_ranks(checkpoint));
}

mca_status opl_validate_read(const declaration_group *of, mca_error *error)
{
    declaration_list stored = of->declarations[DECLARED_STORED];
    declaration_list reads = of->declarations[DECLARED_READ];
    size_t first = 0;
    for (size_t i = 0; i < stored.count; i++) {
        const region_declaration *each = stored.at[i];
        int64_t rank = each->kind == REGION_COMMON ? 0 : each->rank;
        while (first < reads.count && reads.at[first]->rank < rank)
            first++;
        size_t count = 0;
        while (first + count < reads.count && reads.at[first + count]->rank == rank)
            count++;

        uint64_t read = count ? count_bytes(reads.at + first, count) : 0;
        if (read == UINT64_MAX)
            return mca_error_no_memory(error);
        if (read < each->size || (each->kind == REGION_ROUTED && !count))
            return blame_unread(of, each, each->size - read, error);
        if (each->kind == REGION_COMMON)
            break;
    }
    return MCA_OK;
}
