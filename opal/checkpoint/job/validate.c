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
    const array_block *a = &first->array;
    const array_block *b = &second->array;
    bool is_stored = second->role == DECLARED_STORED;
    return mca_error_set(
        error, MCA_ERR_STATE,
        "the array \"%.200s\" is %s of %" PRIu64 " bytes%s%s on rank %" PRId64
        ", but %s of %" PRIu64 "%s%s %s rank %" PRId64 ": %s",
        of->name, opl_index_text(&a->shape, a->shape.global, one), a->shape.element_size,
        a->type ? " of " : "", a->type ? opl_type_name(a->type) : "", first->rank,
        opl_index_text(&b->shape, b->shape.global, other), b->shape.element_size,
        b->type ? " of " : "", b->type ? opl_type_name(b->type) : "",
        is_stored ? "in the checkpoint of" : "on", second->rank,
        is_stored ? MISMATCH_REMEDY : "give every block the same global shape and type");
}

static bool are_of_one_array(const region_declaration *first, const region_declaration *second)
{
    uint32_t type = first->array.type;
    return opl_shapes_are_of_one_array(&first->array.shape, &second->array.shape) &&
           (type == second->array.type || type == OPL_BYTES || second->array.type == OPL_BYTES);
}

static mca_status blame_tiling(const declaration_group *of, declaration_list all,
                               const tiling *found, mca_error *error)
{
    int64_t holders[2];
    for (int i = 0; i < 2; i++)
        holders[i] = found->blocks[i] < 0 ? -1 : all.at[found->blocks[i]]->rank;
    char cell[INDEX_TEXT_SIZE];
    char ranks[96] = "no rank has any of it";
    opl_index_text(&all.at[0]->array.shape, found->cell, cell);
    if (found->fault == TILING_OVERLAP)
        return mca_error_set(error, MCA_ERR_STATE,
                             "the blocks of ranks %" PRId64 " and %" PRId64
                             " overlap in the array \"%.200s\", at %s (in C's order, from 0): if "
                             "both compute it, as on a shared vertex, give every block the flag "
                             "OPL_OVERLAPS; leave out of `count` only ghost cells that the program "
                             "fills again after a restart",
                             holders[0], holders[1], of->name, cell);

    if (holders[1] >= 0)
        snprintf(ranks, sizeof ranks, "the nearest are those of ranks %" PRId64 " and %" PRId64,
                 holders[0], holders[1]);
    else if (holders[0] >= 0)
        snprintf(ranks, sizeof ranks, "the nearest is that of rank %" PRId64, holders[0]);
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
        blocks[i] = (placed_block){&all.at[i]->array.shape.block, (int)i};
    return blocks;
}

static bool may_overlap(declaration_list all)
{
    for (size_t i = 0; i < all.count; i++)
        if (all.at[i]->kind != REGION_ARRAY || !(all.at[i]->array.flags & OPL_OVERLAPS))
            return false;
    return true;
}

static mca_status validate_blocks(const declaration_group *of, declaration_list all,
                                  mca_error *error)
{
    const region_declaration *first = all.at[0];
    for (size_t i = 1; i < all.count; i++)
        if (!are_of_one_array(first, all.at[i]))
            return blame_shapes(of, first, all.at[i], error);

    placed_block *blocks = blocks_of(all);
    if (!blocks)
        return mca_error_no_memory(error);
    tiling found = may_overlap(all) ? opl_check_cover(&first->array.shape, blocks, all.count)
                                    : opl_check_tiling(&first->array.shape, blocks, all.count);
    free(blocks);
    return found.fault == TILING_WHOLE ? MCA_OK : blame_tiling(of, all, &found, error);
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

typedef struct pairing {
    const declaration_group *of;
    declaration_list from, to;
} pairing;

static void post_part(const pairing *pairs, int from, int to, const box *part, int64_t receiver)
{
    const region_declaration *first = pairs->from.at[from];
    const region_declaration *second = pairs->to.at[to];
    union {
        move about;
        char room[sizeof(move) + STORED_NAME_LIMIT + 1];
    } sent = {{{first->rank, first->array.number}, {second->rank, second->array.number}, *part}};
    memcpy(sent.room + sizeof(move), pairs->of->name, strlen(pairs->of->name) + 1);
    opl_post(&pairs->of->checkpoint->team, (int)receiver, &sent, move_size(&sent.about));
}

static void post_overlap(void *data, int from, int to, const box *part)
{
    const pairing *pairs = data;
    if (from < to)
        post_part(pairs, from, to, part, pairs->from.at[from]->rank);
}

/* With the same number of ranks the files may be on the nodes, so each reads only its own. */
static void post_move(void *data, int from, int to, const box *part)
{
    const pairing *pairs = data;
    bool is_shared = is_resized(pairs->of->checkpoint);
    post_part(pairs, from, to, part,
              is_shared ? pairs->to.at[to]->rank : pairs->from.at[from]->rank);
}

static mca_status post_meetings(pairing pairs, meeting_visitor *post, mca_error *error)
{
    placed_block *from = blocks_of(pairs.from);
    placed_block *to = blocks_of(pairs.to);
    bool has_memory =
        from && to &&
        opl_each_meeting(&pairs.to.at[0]->array.shape, (block_set){from, pairs.from.count},
                         (block_set){to, pairs.to.count}, post, &pairs);
    free(from);
    free(to);
    return has_memory ? MCA_OK : mca_error_no_memory(error);
}

mca_status opl_validate_and_post_overlaps(const declaration_group *of, mca_error *error)
{
    declaration_list all = of->declarations[DECLARED_PROTECTED];
    mca_status status = opl_validate_protected(of, error);
    if (status || !may_overlap(all))
        return status;
    return post_meetings((pairing){of, all, all}, post_overlap, error);
}

mca_status opl_validate_stored(const declaration_group *of, mca_error *error)
{
    declaration_list stored = of->declarations[DECLARED_STORED];
    declaration_list wanted = of->declarations[DECLARED_PROTECTED];
    if (of->declarations[DECLARED_DISCARDED].count)
        return MCA_OK;
    if (!wanted.count)
        return opl_validate_read(of, error);
    if (!stored.count && wanted.at[0]->may_be_missing)
        return MCA_OK;
    if (!stored.count || stored.at[0]->kind != REGION_ARRAY)
        return opl_blame_missing(of->checkpoint, of->name, REGION_ARRAY, error);
    if (!are_of_one_array(wanted.at[0], stored.at[0]))
        return blame_shapes(of, wanted.at[0], stored.at[0], error);

    mca_status status = validate_blocks(of, wanted, error);
    if (!status)
        status = validate_blocks(of, stored, error);
    return status ? status : post_meetings((pairing){of, stored, wanted}, post_move, error);
}
