#include "opal/checkpoint/job/validate.h"
#include <inttypes.h>

static mca_status validate_common(const declaration_group *of, mca_error *error)
{
    declaration_list all = of->declarations[DECLARED_PROTECTED];
    const region_declaration *first = all.at[0];
    for (size_t rank = 0; rank < (size_t)of->checkpoint->team.net.ranks; rank++) {
        if (rank == all.count || all.at[rank]->rank != (int64_t)rank)
            return mca_error_set(error, MCA_ERR_STATE,
                                 "\"%.200s\" is common on rank %" PRId64
                                 ", but not on rank %zu: protect it alike on every rank",
                                 of->name, first->rank, rank);
        if (all.at[rank]->size != first->size || all.at[rank]->checksum != first->checksum)
            return mca_error_set(error, MCA_ERR_STATE,
                                 "the common region \"%.200s\" differs between ranks 0 and %zu: "
                                 "make it the same, padding too, or use opl_checkpoint_protect",
                                 of->name, rank);
    }
    return MCA_OK;
}

static mca_status blame_shapes(const declaration_group *of, const region_declaration *first,
                               const region_declaration *second, mca_error *error)
{
    char one[INDEX_TEXT_SIZE];
    char other[INDEX_TEXT_SIZE];
    bool is_stored = second->role == DECLARED_STORED;
    return mca_error_set(error, MCA_ERR_STATE,
                         "the array \"%.200s\" is %s of %" PRIu64 " bytes on rank %" PRId64
                         ", but %s of %" PRIu64 " %s rank %" PRId64 ": %s",
                         of->name, opl_index_text(&first->shape, first->shape.global, one),
                         first->shape.element_size, first->rank,
                         opl_index_text(&second->shape, second->shape.global, other),
                         second->shape.element_size, is_stored ? "in the checkpoint of" : "on",
                         second->rank,
                         is_stored ? MISMATCH_REMEDY : "give every rank the same global shape");
}

static mca_status blame_tiling(const declaration_group *of, const array_shape *shape,
                               const tiling *found, mca_error *error)
{
    char cell[INDEX_TEXT_SIZE];
    char ranks[64] = "no rank has any of it";
    opl_index_text(shape, found->cell, cell);
    if (found->fault == TILING_OVERLAP)
        return mca_error_set(error, MCA_ERR_STATE,
                             "the blocks of ranks %d and %d overlap in the array \"%.200s\", at %s "
                             "(in C's order, from 0): leave ghost cells out of `count`",
                             found->ranks[0], found->ranks[1], of->name, cell);

    if (found->ranks[1] >= 0)
        snprintf(ranks, sizeof ranks, "the nearest are those of ranks %d and %d", found->ranks[0],
                 found->ranks[1]);
    else if (found->ranks[0] >= 0)
        snprintf(ranks, sizeof ranks, "the nearest is that of rank %d", found->ranks[0]);
    return mca_error_set(error, MCA_ERR_STATE,
                         "the blocks of the array \"%.200s\" leave a gap at %s (in C's order, from "
                         "0), and %s: give each element to one rank",
                         of->name, cell, ranks);
}

/* For the caller to free; NULL when out of memory. */
static placed_block *blocks_of(declaration_list all)
{
    placed_block *blocks = malloc(all.count * sizeof *blocks);
    for (size_t i = 0; blocks && i < all.count; i++)
        blocks[i] = (placed_block){&all.at[i]->shape.block, (int)all.at[i]->rank};
    return blocks;
}

static mca_status validate_blocks(const declaration_group *of, declaration_list all,
                                  mca_error *error)
{
    const region_declaration *first = all.at[0];
    for (size_t i = 1; i < all.count; i++)
        if (!opl_shapes_are_of_one_array(&first->shape, &all.at[i]->shape))
            return blame_shapes(of, first, all.at[i], error);

    placed_block *blocks = blocks_of(all);
    if (!blocks)
        return mca_error_no_memory(error);
    tiling found = opl_check_tiling(&first->shape, blocks, all.count);
    free(blocks);
    return found.fault == TILING_WHOLE ? MCA_OK : blame_tiling(of, &first->shape, &found, error);
}

mca_status opl_validate_protected(const declaration_group *of, mca_error *error)
{
    declaration_list all = of->declarations[DECLARED_PROTECTED];
    const region_declaration *first = all.at[0];
    for (size_t i = 1; i < all.count; i++)
        if (all.at[i]->kind != first->kind)
            return mca_error_set(error, MCA_ERR_STATE,
                                 "ranks %" PRId64 " and %" PRId64 " protect \"%.200s\" as an array "
                                 "and as a common region: protect it alike on every rank",
                                 first->rank, all.at[i]->rank, of->name);
    return first->kind == REGION_COMMON ? validate_common(of, error)
                                        : validate_blocks(of, all, error);
}

/* With the same number of ranks the files may be on the nodes, so each reads only its own. */
static void post_move(void *data, int from, int to, const box *part)
{
    const declaration_group *of = data;
    union {
        move about;
        char room[sizeof(move) + STORED_NAME_LIMIT + 1];
    } sent = {{from, to, *part}};
    size_t name_size = strlen(of->name) + 1;
    memcpy(sent.room + sizeof(move), of->name, name_size);
    opl_post(&of->checkpoint->team, is_resized(of->checkpoint) ? to : from, &sent,
             sizeof(move) + name_size);
}

static mca_status post_moves(const declaration_group *of, declaration_list stored,
                             declaration_list wanted, mca_error *error)
{
    placed_block *before = blocks_of(stored);
    placed_block *after = blocks_of(wanted);
    bool has_memory = before && after &&
                      opl_each_meeting(&wanted.at[0]->shape, (block_set){before, stored.count},
                                       (block_set){after, wanted.count}, post_move, (void *)of);
    free(before);
    free(after);
    return has_memory ? MCA_OK : mca_error_no_memory(error);
}

static mca_status validate_unprotected(const declaration_group *of, mca_error *error)
{
    const opl_checkpoint *checkpoint = of->checkpoint;
    declaration_list stored = of->declarations[DECLARED_STORED];
    uint64_t size = 0;
    for (size_t i = 0; i < stored.count; i++) {
        size += stored.at[i]->size;
        if (stored.at[i]->kind == REGION_ARRAY)
            return opl_blame_unprotected(checkpoint, of->name, REGION_ARRAY, error);
    }

    if (size)
        mca_context_log(
            checkpoint->runtime->context, MCA_LOG_WARN,
            "the %s \"%.200s\" of checkpoint %" PRIu64 " is not restored, since no rank "
            "asked for it: call %s before opl_checkpoint_restore",
            opl_kind_name(stored.at[0]->kind), of->name, checkpoint->found.header.number,
            stored.at[0]->kind == REGION_ROUTED ? "opl_checkpoint_stored_file"
                                                : "opl_checkpoint_read_from");
    return MCA_OK;
}

mca_status opl_validate_stored(const declaration_group *of, mca_error *error)
{
    declaration_list stored = of->declarations[DECLARED_STORED];
    declaration_list wanted = of->declarations[DECLARED_PROTECTED];
    if (!wanted.count)
        return of->declarations[DECLARED_READ].count ? MCA_OK : validate_unprotected(of, error);
    if (!stored.count || stored.at[0]->kind != REGION_ARRAY)
        return opl_blame_missing(of->checkpoint, of->name, REGION_ARRAY, error);
    if (!opl_shapes_are_of_one_array(&wanted.at[0]->shape, &stored.at[0]->shape))
        return blame_shapes(of, wanted.at[0], stored.at[0], error);

    mca_status status = validate_blocks(of, wanted, error);
    if (!status)
        status = validate_blocks(of, stored, error);
    return status ? status : post_moves(of, stored, wanted, error);
}
