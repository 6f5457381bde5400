/* Posts the declarations, and has those of each name validated. */
#include "opal/checkpoint/job/validate.h"
#include <xxhash.h>

typedef union letter {
    region_declaration about;
    char room[sizeof(region_declaration) + STORED_NAME_LIMIT + 1];
} letter;

static void post_declaration(team *all, region_declaration about, const char *name)
{
    letter sent = {about};
    size_t name_size = strnlen(name, STORED_NAME_LIMIT) + 1;
    memcpy(sent.room + sizeof about, name, name_size - 1);
    sent.room[sizeof about + name_size - 1] = '\0';
    int owner = (int)(XXH3_64bits(name, name_size) % (uint64_t)all->net.ranks);
    opl_post(all, owner, &sent, sizeof about + name_size);
}

static int by_name_role_and_rank(const void *a, const void *b)
{
    const region_declaration *first = *(void *const *)a;
    const region_declaration *second = *(void *const *)b;
    int order = strcmp(first->name, second->name);
    if (order)
        return order;
    if (first->role != second->role)
        return first->role < second->role ? -1 : 1;
    if (first->rank != second->rank)
        return first->rank < second->rank ? -1 : 1;
    return (first->array.number > second->array.number) -
           (first->array.number < second->array.number);
}

/* Takes the declarations of the name at `*next`. */
static declaration_group next_group(opl_checkpoint *checkpoint, const vector *declarations,
                                    size_t *next)
{
    region_declaration *const *all = (region_declaration *const *)declarations->items;
    declaration_group found = {.checkpoint = checkpoint, .name = all[*next]->name};
    for (; *next < declarations->count && strcmp(all[*next]->name, found.name) == 0; ++*next) {
        declaration_list *same_role = &found.declarations[all[*next]->role];
        if (!same_role->count)
            same_role->at = &all[*next];
        same_role->count++;
    }
    return found;
}

/* The outcome is this rank's alone, unless the declarations did not arrive. */
static mca_status validate_all(opl_checkpoint *checkpoint, mca_status status, validator *validate,
                               mca_error *error)
{
    vector declarations = {0};
    status = opl_deliver(&checkpoint->team, status, opl_take_copy, &declarations, error);
    if (declarations.count)
        qsort(declarations.items, declarations.count, sizeof(void *), by_name_role_and_rank);
    for (size_t next = 0; !status && next < declarations.count;) {
        declaration_group one = next_group(checkpoint, &declarations, &next);
        status = validate(&one, error);
    }
    vector_free_all(&declarations);
    return status;
}

static void declare_protected(opl_checkpoint *checkpoint, region_kind kind)
{
    for (size_t i = 0; i < checkpoint->regions.all.count; i++) {
        const region *each = checkpoint->regions.all.items[i];
        if (each->kind != kind)
            continue;
        region_declaration about = {DECLARED_PROTECTED, kind, checkpoint->team.net.rank,
                                    each->size};
        if (kind == REGION_ARRAY)
            about.array = each->array->block;
        else
            about.checksum = opl_region_digest(each, NULL);
        about.may_be_missing = opl_region_named(&checkpoint->optional, each->name) != NULL;
        post_declaration(&checkpoint->team, about, each->name);
    }
}

static uint64_t digest_of_commons(const region_set *regions)
{
    uint64_t digest = 0;
    for (size_t i = 0; i < regions->all.count; i++) {
        const region *each = regions->all.items[i];
        if (each->kind == REGION_COMMON)
            digest += XXH3_64bits_withSeed(each->data, each->size,
                                           XXH3_64bits(each->name, strlen(each->name)));
    }
    return digest;
}

static bool has_overlaps(const region_set *regions)
{
    for (size_t i = 0; i < regions->all.count; i++) {
        const region *each = regions->all.items[i];
        if (each->array && each->array->block.flags & OPL_OVERLAPS)
            return true;
    }
    return false;
}

region_summary opl_declarations_summarize(const opl_checkpoint *checkpoint)
{
    const region_set *regions = &checkpoint->regions;
    uint64_t digest = checkpoint->team.net.ranks > 1 ? digest_of_commons(regions) : 0;
    return (region_summary){equality_of(digest), regions->have_arrays_changed,
                            has_overlaps(regions)};
}

static mca_status validate_protected(opl_checkpoint *checkpoint, mca_error *error)
{
    declare_protected(checkpoint, REGION_COMMON);
    declare_protected(checkpoint, REGION_ARRAY);
    vector_free_all(&checkpoint->overlaps);
    mca_status status = validate_all(checkpoint, MCA_OK, opl_validate_and_post_overlaps, error);
    status = opl_deliver(&checkpoint->team, status, opl_take_copy, &checkpoint->overlaps, error);
    checkpoint->regions.have_arrays_changed = status != MCA_OK;
    return status;
}

mca_status opl_declarations_check_protected(opl_checkpoint *checkpoint, region_summary reduced,
                                            mca_error *error)
{
    mca_status status = MCA_OK;
    if (!are_all_equal(reduced.commons) || reduced.have_arrays_changed)
        status = validate_protected(checkpoint, error);
    return status || !reduced.has_overlaps ? status : opl_overlaps_check(checkpoint, error);
}

mca_status opl_declarations_warn_early(opl_checkpoint *checkpoint, mca_error *error)
{
    team *all = &checkpoint->team;
    declare_protected(checkpoint, REGION_ARRAY);
    mca_status status =
        opl_agree(all, validate_all(checkpoint, MCA_OK, opl_validate_protected, error), error);
    if (status != MCA_ERR_STATE || all->broken.status)
        return status;

    if (all->net.rank == 0)
        mca_context_log(checkpoint->runtime->context, MCA_LOG_WARN,
                        "as things stand, the first checkpoint will fail: %s", error->message);
    return MCA_OK;
}

static bool is_restored_whole(const opl_checkpoint *checkpoint, const stored_region *stored)
{
    const region *ours = opl_region_named(&checkpoint->regions, stored->name);
    return ours && opl_stored_for(checkpoint, ours);
}

static mca_status declare_stored(opl_checkpoint *checkpoint, stored_file *file, mca_error *error)
{
    (void)error;
    for (size_t i = 0; i < file->header.region_count; i++) {
        const stored_region *each = &file->regions[i];
        if (!is_readable(each) || is_restored_whole(checkpoint, each))
            continue;
        region_declaration about = {DECLARED_STORED, each->kind, file->rank, each->size};
        if (each->array)
            about.array = *each->array;
        post_declaration(&checkpoint->team, about, each->name);
    }
    return MCA_OK;
}

static void declare_reads(team *all, region_reads *reads)
{
    reads->count = opl_ranges_merge(reads->ranges, reads->count);
    for (size_t done = 0; done < reads->count; done += RANGES_AT_ONCE) {
        region_declaration about = {.role = DECLARED_READ,
                                    .rank = reads->rank,
                                    .size = opl_least(reads->count - done, RANGES_AT_ONCE)};
        memcpy(about.ranges, reads->ranges + done, about.size * sizeof(byte_range));
        post_declaration(all, about, reads->name);
    }
}

mca_status opl_declarations_plan_moves(opl_checkpoint *checkpoint, vector *moves, mca_error *error)
{
    team *all = &checkpoint->team;
    mca_status status = opl_found_each_in_share(checkpoint, declare_stored, error);
    declare_protected(checkpoint, REGION_ARRAY);

    size_t position = 0;
    region_reads *reads;
    while ((reads = map_next(&checkpoint->reads, &position)))
        declare_reads(all, reads);
    for (size_t i = 0; i < checkpoint->discarded.all.count; i++) {
        const region *each = checkpoint->discarded.all.items[i];
        post_declaration(all, (region_declaration){.role = DECLARED_DISCARDED}, each->name);
    }

    status = validate_all(checkpoint, status, opl_validate_stored, error);
    return opl_deliver(all, status, opl_take_copy, moves, error);
}
