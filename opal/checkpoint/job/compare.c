/* Whether the checkpoint that was found has what this rank protects, and no more. The arrays are
   compared across the ranks, as declarations. */
#include "opal/checkpoint/job/internal.h"
#include <inttypes.h>

mca_status opl_blame_missing(const opl_checkpoint *checkpoint, const char *name, region_kind kind,
                             mca_error *error)
{
    return mca_error_set(
        error, MCA_ERR_STATE,
        "the protected %s \"%.200s\" is missing from checkpoint %" PRIu64
        " in %s: if it is new, call opl_checkpoint_allow_missing; or " MISMATCH_REMEDY,
        opl_kind_name(kind), name, checkpoint->found.header.number, found_path(checkpoint));
}

mca_status opl_blame_unprotected(const opl_checkpoint *checkpoint, const char *name,
                                 region_kind kind, mca_error *error)
{
    const char *what = "a region";
    if (kind == REGION_ARRAY)
        what = "an array";
    if (kind == REGION_APPENDED)
        what = "a file";
    return mca_error_set(error, MCA_ERR_STATE,
                         "checkpoint %" PRIu64
                         " in %s has %s \"%.200s\" that is not protected: if it is not wanted, "
                         "call opl_checkpoint_discard; or " MISMATCH_REMEDY,
                         checkpoint->found.header.number, found_path(checkpoint), what, name);
}

const stored_region *opl_stored_for(const opl_checkpoint *checkpoint, const region *ours)
{
    const stored_region *stored = opl_format_find(&checkpoint->found, ours->name);
    if (!stored || is_discarded(checkpoint, ours->name) ||
        (ours->kind != REGION_OWN && ours->kind != REGION_COMMON))
        return NULL;
    bool is_this_ranks = stored->kind == REGION_OWN && !is_resized(checkpoint);
    return is_this_ranks || stored->kind == REGION_COMMON ? stored : NULL;
}

static mca_status compare_protected(const opl_checkpoint *checkpoint, const region *ours,
                                    mca_error *error)
{
    const stored_region *namesake = opl_format_find(&checkpoint->found, ours->name);
    bool may_be_missing = opl_region_named(&checkpoint->optional, ours->name) != NULL;
    if (is_discarded(checkpoint, ours->name) || (!namesake && may_be_missing))
        return MCA_OK;
    if (namesake && (namesake->kind == REGION_APPENDED) != (ours->kind == REGION_APPENDED))
        return opl_blame_unprotected(checkpoint, ours->name, namesake->kind, error);

    const stored_region *stored = opl_stored_for(checkpoint, ours);
    bool is_shared_out = is_resized(checkpoint) && checkpoint->allows_any_ranks;
    if (!stored && (ours->kind == REGION_COMMON || (ours->kind == REGION_OWN && !is_shared_out)))
        return opl_blame_missing(checkpoint, ours->name, ours->kind, error);
    if (!stored || stored->size == ours->size)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_STATE,
                         "the region \"%.200s\" has %zu bytes, but %" PRIu64
                         " in checkpoint %" PRIu64 " in %s: " MISMATCH_REMEDY,
                         ours->name, ours->size, stored->size, checkpoint->found.header.number,
                         found_path(checkpoint));
}

static bool must_be_protected(const opl_checkpoint *checkpoint, const stored_region *stored)
{
    if (stored->was_read || is_discarded(checkpoint, stored->name))
        return false;
    if (stored->kind == REGION_OWN || stored->kind == REGION_APPENDED)
        return !is_resized(checkpoint);
    return stored->kind == REGION_COMMON;
}

mca_status opl_compare_regions(const opl_checkpoint *checkpoint, mca_error *error)
{
    for (size_t i = 0; i < checkpoint->regions.all.count; i++) {
        mca_status status = compare_protected(checkpoint, checkpoint->regions.all.items[i], error);
        if (status)
            return status;
    }

    for (size_t i = 0; i < checkpoint->found.header.region_count; i++) {
        const stored_region *stored = &checkpoint->found.regions[i];
        const region *ours = opl_region_named(&checkpoint->regions, stored->name);
        if (must_be_protected(checkpoint, stored) && (!ours || ours->kind == REGION_ARRAY))
            return opl_blame_unprotected(checkpoint, stored->name, stored->kind, error);
    }
    return MCA_OK;
}
