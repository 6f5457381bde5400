/* The memory that the program protects, and what identifies its computation. */
#include "opal/checkpoint/job/internal.h"
#include <search.h>
#include <xxhash.h>

#define FIRST_ARRAY_SIZE (offsetof(opl_array, memory_start) + sizeof(void *))

static int by_name(const void *a, const void *b)
{
    return strcmp(((const region *)a)->name, ((const region *)b)->name);
}

region *opl_region_named(const region_set *regions, const char *name)
{
    region **found = tfind(&(region){.name = name}, &regions->tree, by_name);
    return found ? *found : NULL;
}

static region *add(region_set *regions, const char *name)
{
    size_t size = strlen(name) + 1;
    region *made = malloc(sizeof *made + size);
    if (!made)
        return NULL;

    *made = (region){.name = memcpy(made + 1, name, size), .index = regions->all.count};
    if (tsearch(made, &regions->tree, by_name) && vector_push(&regions->all, made))
        return made;

    tdelete(made, &regions->tree, by_name);
    free(made);
    return NULL;
}

static void free_details(region *of)
{
    free(of->array);
    free(of->file);
}

static bool have_one_shape(const protected_array *a, const protected_array *b)
{
    return a && b ? memcmp(&a->block, &b->block, sizeof a->block) == 0 : a == b;
}

mca_status opl_region_set_put(region_set *regions, region wanted, mca_error *error)
{
    region *found = opl_region_named(regions, wanted.name);
    if (!found)
        found = add(regions, wanted.name);
    if (!found) {
        free_details(&wanted);
        return mca_error_no_memory(error);
    }

    if (!have_one_shape(found->array, wanted.array))
        regions->have_arrays_changed = true;
    free_details(found);
    wanted.name = found->name;
    wanted.index = found->index;
    *found = wanted;
    return MCA_OK;
}

static void drop(region_set *regions, region *dropped)
{
    vector *all = &regions->all;
    all->count--;
    region *last = all->items[all->count];
    all->items[dropped->index] = last;
    last->index = dropped->index;

    if (dropped->array)
        regions->have_arrays_changed = true;
    tdelete(dropped, &regions->tree, by_name);
    free_details(dropped);
    free(dropped);
}

void opl_region_set_free(region_set *regions)
{
    while (regions->all.count)
        drop(regions, regions->all.items[regions->all.count - 1]);
    vector_free(&regions->all);
}

static mca_status check_memory(const char *name, const void *data, size_t size, mca_error *error)
{
    if (is_region_name(name) && (data || !size))
        return MCA_OK;
    mca_error_set(error, MCA_ERR_ARGUMENT,
                  "a region needs a name of 1 to %d bytes, and memory unless its size is 0",
                  STORED_NAME_LIMIT);
    return MCA_ERR_ARGUMENT;
}

mca_status opl_checkpoint_protect(opl_checkpoint *checkpoint, const char *name, void *data,
                                  size_t size, mca_error *error)
{
    mca_status status = check_memory(name, data, size, error);
    return status ? status
                  : opl_region_set_put(&checkpoint->regions, (region){name, REGION_OWN, data, size},
                                       error);
}

mca_status opl_checkpoint_protect_common(opl_checkpoint *checkpoint, const char *name, void *data,
                                         size_t size, mca_error *error)
{
    mca_status status = check_memory(name, data, size, error);
    return status ? status
                  : opl_region_set_put(&checkpoint->regions,
                                       (region){name, REGION_COMMON, data, size}, error);
}

static bool is_complete(const opl_array *given)
{
    if (!given || given->size < FIRST_ARRAY_SIZE)
        return false;
    if (!given->element_size || !given->dimensions || given->dimensions > DIMENSION_LIMIT)
        return false;
    return given->global && given->start && given->count && !given->memory == !given->memory_start;
}

static mca_status check_within(const char *name, const array_shape *part, const char *whole,
                               mca_error *error)
{
    char start[INDEX_TEXT_SIZE];
    char count[INDEX_TEXT_SIZE];
    char extents[INDEX_TEXT_SIZE];
    if (opl_shape_is_sound(part))
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_ARGUMENT,
                         "the block of \"%.200s\", %s from %s (in C's order, from 0), does not fit "
                         "in %s of %s, or that has over 2^63 bytes",
                         name, opl_index_text(part, part->block.count, count),
                         opl_index_text(part, part->block.start, start), whole,
                         opl_index_text(part, part->global, extents));
}

static mca_status describe_array(const char *name, const opl_array *given, protected_array *array,
                                 mca_error *error)
{
    array_shape *shape = &array->block.shape;
    *array = (protected_array){.block.shape = {given->element_size, given->dimensions}};
    array_shape in_memory = *shape;
    for (size_t d = 0; d < given->dimensions; d++) {
        shape->global[d] = given->global[d];
        shape->block.start[d] = given->start[d];
        shape->block.count[d] = given->count[d];
        in_memory.global[d] = given->memory ? given->memory[d] : given->count[d];
        in_memory.block.start[d] = given->memory ? given->memory_start[d] : 0;
        in_memory.block.count[d] = given->count[d];
        array->memory.start[d] = given->start[d] - in_memory.block.start[d];
        array->memory.count[d] = in_memory.global[d];
    }
    mca_status status = check_within(name, shape, "the array", error);
    return status ? status : check_within(name, &in_memory, "its memory", error);
}

mca_status opl_checkpoint_protect_array(opl_checkpoint *checkpoint, const char *name,
                                        const opl_array *array, mca_error *error)
{
    if (!is_region_name(name) || !is_complete(array))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "an array needs a name of 1 to %d bytes, and from OPL_ARRAY: an element_size, 1 to %d "
            "dimensions, global, start and count, and both or neither of memory and memory_start",
            STORED_NAME_LIMIT, DIMENSION_LIMIT);

    protected_array described;
    mca_status status = describe_array(name, array, &described, error);
    size_t size = opl_box_bytes(&described.block.shape, &described.block.shape.block);
    if (!status)
        status = check_memory(name, array->data, size, error);
    if (status)
        return status;

    protected_array *kept = malloc(sizeof *kept);
    if (!kept)
        return mca_error_no_memory(error);
    *kept = described;
    return opl_region_set_put(&checkpoint->regions,
                              (region){name, REGION_ARRAY, array->data, size, .array = kept},
                              error);
}

mca_status opl_checkpoint_unprotect(opl_checkpoint *checkpoint, const char *name, mca_error *error)
{
    region *found = name ? opl_region_named(&checkpoint->regions, name) : NULL;
    if (!found)
        return mca_error_set(error, MCA_ERR_NOT_FOUND, "no protected region is named \"%.200s\"",
                             name ? name : "");
    drop(&checkpoint->regions, found);
    return MCA_OK;
}

void opl_checkpoint_before_save(opl_checkpoint *checkpoint,
                                mca_status (*pack)(opl_checkpoint *checkpoint, void *data,
                                                   mca_error *error),
                                void *data)
{
    checkpoint->pack = pack;
    checkpoint->pack_data = data;
}

void opl_checkpoint_identify(opl_checkpoint *checkpoint, const void *bytes, size_t size)
{
    checkpoint->identity = XXH3_64bits_withSeed(bytes, size, checkpoint->identity);
}
