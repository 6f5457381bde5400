/* Checks what a component declares, before anything relies on it. */
#include "mca/internal.h"
#include <string.h>

/* The sizes at ABI 1.0, which every later release accepts. */
#define FIRST_COMPONENT_SIZE (offsetof(mca_component, ops_size) + sizeof(size_t))
#define FIRST_PARAM_SIZE (offsetof(mca_param, reserved) + sizeof(int))

static const char *fault_in_row(const mca_param *row, size_t fields_size)
{
    size_t length = strlen(row->name), size = mca_type_size(row->type), choices = 0;
    for (span rest = mca_span(row->choices), item; mca_next_item(&rest, ",", &item); choices++)
        if (item.length == 0)
            return "has an empty choice";
    if (length == 0 || length > MCA_WORD_MAX ||
        strspn(row->name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") !=
            length)
        return "needs a name of 1 to 64 letters, digits and underscores";
    if (size == 0)
        return "has an unknown type";
    if (row->offset > fields_size || size > fields_size - row->offset)
        return "lies outside the instance: set its size";
    if (row->level < 0 || row->level > 9)
        return "has a level outside 1 to 9";
    if ((row->type == MCA_ENUM || row->type == MCA_FLAGS) && choices == 0)
        return "has no choices";
    if (row->type == MCA_FLAGS && choices > 32)
        return "has more than 32 flags";
    bool ordered = row->type == MCA_INT || row->type == MCA_SIZE || row->type == MCA_DOUBLE ||
                   row->type == MCA_DURATION;
    return (row->min || row->max) && !ordered ? "has a range, but is not a number" : NULL;
}

mca_status mca_params_adopt(arena *memory, const mca_param *rows, size_t row_size,
                            size_t fields_size, const char *reserved, const mca_param **copy,
                            mca_error *error)
{
    if (!rows)
        return MCA_OK;
    if (row_size < FIRST_PARAM_SIZE || row_size % sizeof(void *))
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "its parameter rows have an impossible size, %zu bytes", row_size);
    size_t count = 0;
    while (((const mca_param *)((const char *)rows + count * row_size))->name)
        count++;
    mca_param *widened = mca_arena_alloc(memory, (count + 1) * sizeof *widened);
    if (!widened)
        return mca_error_no_memory(error);
    for (size_t i = 0; i < count; i++) {
        mca_param *row = &widened[i];
        bool understood = mca_widen(row, sizeof *row, (const char *)rows + i * row_size, row_size);
        const char *fault = understood ? fault_in_row(row, fields_size) : "needs a newer library";
        for (size_t j = 0; j < i; j++)
            if (strcmp(widened[j].name, row->name) == 0)
                fault = "is declared twice";
        if (strcmp(row->name, reserved) == 0)
            fault = "is provided by the library: remove it";
        if (fault)
            return mca_error_set(error, MCA_ERR_CORRUPT, "its parameter \"%.100s\" %s", row->name,
                                 fault);
        value ignored;
        if (mca_value_default(row, &ignored, error))
            return mca_error_set(error, MCA_ERR_CORRUPT,
                                 "its parameter \"%s\" has a bad default or range: %s", row->name,
                                 error->message);
    }
    *copy = widened;
    return MCA_OK;
}

static mca_status check_version(const char *what, mca_version theirs, mca_version ours,
                                mca_error *error)
{
    if (theirs.major == ours.major && theirs.minor <= ours.minor)
        return MCA_OK;
    return mca_error_set(
        error, MCA_ERR_VERSION,
        "it was built for %s version %u.%u.%u, and this program has %u.%u.%u: build it again", what,
        theirs.major, theirs.minor, theirs.patch, ours.major, ours.minor, ours.patch);
}

static mca_status check_operations(arena *memory, const mca_framework *host,
                                   mca_component *descriptor, mca_error *error)
{
    void *ops = mca_arena_alloc(memory, host->ops_size);
    if (!ops)
        return mca_error_no_memory(error);
    if (descriptor->ops)
        mca_widen(ops, host->ops_size, descriptor->ops, descriptor->ops_size);
    const char *missing = host->missing_op ? host->missing_op(ops) : NULL;
    if (missing)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it lacks the required operation \"%s\"",
                             missing);
    if (host->ops_size && !descriptor->ops)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it has no operations: add MCA_OPS");
    descriptor->ops = ops;
    descriptor->ops_size = host->ops_size;
    return MCA_OK;
}

mca_status mca_descriptor_adopt(arena *memory, framework *owner, candidate *found,
                                const mca_component *original, mca_error *error)
{
    mca_framework *host = &owner->definition;
    mca_component *copy = &found->descriptor;
    if (original->magic != MCA_MAGIC)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "its descriptor was not made by MCA_COMPONENT");
    if (check_version("MCA ABI", original->abi, (mca_version)MCA_ABI, error))
        return MCA_ERR_VERSION;
    if (original->size < FIRST_COMPONENT_SIZE ||
        !mca_widen(copy, sizeof *copy, original, original->size))
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "its descriptor has an impossible size, %u bytes", original->size);
    if (!copy->framework || !copy->name || strcmp(copy->framework, host->name) != 0 ||
        strcmp(copy->name, found->name) != 0)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "it calls itself %.100s/%.100s, where %s/%s was expected",
                             copy->framework ? copy->framework : "", copy->name ? copy->name : "",
                             host->name, found->name);
    if (!owner->declared)
        host->interface = copy->interface;
    if (check_version("interface", copy->interface, host->interface, error))
        return MCA_ERR_VERSION;
    if (copy->instance_size > SIZE_MAX / 4)
        return mca_error_set(error, MCA_ERR_CORRUPT, "its instance has an impossible size");
    copy->summary = copy->summary ? copy->summary : "";
    mca_status status = owner->declared ? check_operations(memory, host, copy, error) : MCA_OK;
    if (!status)
        status = mca_params_adopt(memory, original->params, copy->param_size, copy->instance_size,
                                  "priority", &copy->params, error);
    copy->size = sizeof *copy;
    copy->param_size = sizeof(mca_param);
    return status;
}
