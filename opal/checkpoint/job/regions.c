/* The memory that the program protects. */
#include "opal/checkpoint/job/internal.h"

#define FIRST_ARRAY_SIZE (offsetof(opl_array, memory_start) + sizeof(void *))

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

mca_status opl_checkpoint_follow(opl_checkpoint *checkpoint, const char *name, void *pointer,
                                 const size_t *size, mca_error *error)
{
    if (!is_region_name(name) || !pointer || !size)
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "a followed region needs a name of 1 to %d bytes, and the addresses of "
            "its pointer and its size",
            STORED_NAME_LIMIT);
    return opl_region_set_put(&checkpoint->regions,
                              (region){name, REGION_OWN, .pointer = pointer, .followed_size = size},
                              error);
}

static bool is_complete(const opl_array *given)
{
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
    *array = (protected_array){
        {{given->element_size, given->dimensions}, given->block, given->type, given->flags}};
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

static mca_status check_type(const char *name, const opl_array *given, mca_error *error)
{
    size_t type_size = opl_type_size(given->type);
    if (!type_size || given->flags & ~(unsigned)OPL_OVERLAPS)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "the array \"%.200s\" has a type or a flag that this release lacks",
                             name);
    if (given->element_size % type_size == 0)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_ARGUMENT,
                         "the array \"%.200s\" is of %s, which has %zu bytes, but its element_size "
                         "is %zu: give the type that it has",
                         name, opl_type_name(given->type), type_size, given->element_size);
}

mca_status opl_checkpoint_protect_array(opl_checkpoint *checkpoint, const char *name,
                                        const opl_array *array, mca_error *error)
{
    opl_array given = {0};
    if (array && array->size >= FIRST_ARRAY_SIZE)
        memcpy(&given, array, opl_least(array->size, sizeof given));
    if (!given.element_size && given.type != OPL_BYTES)
        given.element_size = opl_type_size(given.type);
    if (!is_region_name(name) || !is_complete(&given))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "an array needs a name of 1 to %d bytes, and from OPL_ARRAY: an element_size or a "
            "type, 1 to %d "
            "dimensions, global, start and count, and both or neither of memory and memory_start",
            STORED_NAME_LIMIT, DIMENSION_LIMIT);

    mca_status status = check_type(name, &given, error);
    if (status)
        return status;

    protected_array described;
    status = describe_array(name, &given, &described, error);
    size_t size = opl_box_bytes(&described.block.shape, &described.block.shape.block);
    if (!status)
        status = check_memory(name, given.data, size, error);
    if (status)
        return status;

    protected_array *kept = malloc(sizeof *kept);
    if (!kept)
        return mca_error_no_memory(error);
    *kept = described;
    return opl_region_set_put(&checkpoint->regions,
                              (region){name, REGION_ARRAY, given.data, size, .array = kept}, error);
}

mca_status opl_checkpoint_unprotect(opl_checkpoint *checkpoint, const char *name, mca_error *error)
{
    if (name && opl_region_set_drop(&checkpoint->regions, name))
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_NOT_FOUND, "no protected region is named \"%.200s\"",
                         name ? name : "");
}

static mca_status add_exception(const opl_checkpoint *checkpoint, region_set *names,
                                const char *name, mca_error *error)
{
    if (!is_region_name(name))
        return mca_error_set(error, MCA_ERR_ARGUMENT, "a region's name has 1 to %d bytes",
                             STORED_NAME_LIMIT);
    if (checkpoint->stage >= JOB_RUNNING)
        return mca_error_set(error, MCA_ERR_STATE,
                             "it is too late to say how \"%.200s\" is restored: do that before "
                             "opl_checkpoint_restore",
                             name);
    return opl_region_set_put(names, (region){.name = name}, error);
}

mca_status opl_checkpoint_discard(opl_checkpoint *checkpoint, const char *name, mca_error *error)
{
    return add_exception(checkpoint, &checkpoint->discarded, name, error);
}

mca_status opl_checkpoint_allow_missing(opl_checkpoint *checkpoint, const char *name,
                                        mca_error *error)
{
    return add_exception(checkpoint, &checkpoint->optional, name, error);
}

void opl_checkpoint_before_save(opl_checkpoint *checkpoint,
                                mca_status (*pack)(opl_checkpoint *checkpoint, void *data,
                                                   mca_error *error),
                                void *data)
{
    checkpoint->pack = pack;
    checkpoint->pack_data = data;
}
