/* Checks what a component declares, before anything relies on it. */
#include "mca/load/load.h"
#include <string.h>

/* The size at ABI 1.0, which every later release accepts. */
#define FIRST_COMPONENT_SIZE (offsetof(mca_component, ops_size) + sizeof(size_t))

static mca_status check_version(const char *what, mca_version theirs, mca_version ours,
                                mca_error *error)
{
    if (mca_version_suits(theirs, ours))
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
    bool is_layer = descriptor->flags & MCA_LAYER;
    const char *missing = host->missing_op && !is_layer ? host->missing_op(ops) : NULL;
    if (missing)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it lacks the required operation \"%s\"",
                             missing);
    if (host->ops_size && !descriptor->ops && !is_layer)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it has no operations: add MCA_OPS");

    descriptor->ops = ops;
    descriptor->ops_size = host->ops_size;
    return MCA_OK;
}

/* The size at ABI 1.1, which every later release accepts. */
#define FIRST_COUNTER_SIZE (offsetof(mca_counter, help) + sizeof(char *))

static const char *fault_in_counter(const mca_counter *rows, size_t index, size_t instance_size)
{
    const mca_counter *row = &rows[index];
    if (!mca_is_field_name(row->name))
        return "needs " MCA_FIELD_RULE;
    if (row->offset > instance_size || sizeof(uint64_t) > instance_size - row->offset)
        return "lies outside the instance: set its size";
    if (row->offset % sizeof(uint64_t))
        return "is not aligned";

    for (size_t i = 0; i < index; i++)
        if (strcmp(rows[i].name, row->name) == 0)
            return "is declared twice";
    return NULL;
}

static mca_status adopt_counters(arena *memory, candidate *found, mca_error *error)
{
    const char *rows = (const char *)found->descriptor.counters;
    size_t row_size = rows ? found->descriptor.counters->size : 0;
    size_t count = 0;
    found->counter_count = 0;
    if (!row_size)
        return MCA_OK;
    if (row_size < FIRST_COUNTER_SIZE || row_size % sizeof(void *))
        return mca_error_set(error, MCA_ERR_CORRUPT, "its counters were not made by MCA_COUNTER");
    while (((const mca_counter *)(rows + count * row_size))->name)
        count++;

    mca_counter *widened = mca_arena_alloc(memory, (count + 1) * sizeof *widened);
    found->closed_counts = mca_arena_alloc(memory, count * sizeof(uint64_t));
    if (!widened || !found->closed_counts)
        return mca_error_no_memory(error);

    for (size_t i = 0; i < count; i++) {
        mca_counter *row = &widened[i];
        bool understood = mca_widen(row, sizeof *row, rows + i * row_size, row_size);
        const char *fault = understood
                                ? fault_in_counter(widened, i, found->descriptor.instance_size)
                                : "needs a newer library";
        if (fault)
            return mca_error_set(error, MCA_ERR_CORRUPT, "its counter \"%.100s\" %s", row->name,
                                 fault);
        row->size = sizeof *row;
        row->unit = row->unit ? row->unit : "";
        row->help = row->help ? row->help : "";
    }

    found->descriptor.counters = widened;
    found->counter_count = count;
    return MCA_OK;
}

static void forget_code(mca_component *descriptor)
{
    descriptor->query = NULL;
    descriptor->open = NULL;
    descriptor->close = NULL;
    descriptor->notify = NULL;
    descriptor->catching = NULL;
    descriptor->ops = NULL;
    descriptor->ops_size = 0;
}

mca_status mca_descriptor_adopt(arena *memory, framework *owner, candidate *found,
                                const mca_component *original, candidate_stage stage,
                                mca_error *error)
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
    if (mca_properties_check(copy->properties, false, error))
        return mca_error_set(error, MCA_ERR_CORRUPT, "among its properties, %s", error->message);
    copy->properties = copy->properties ? copy->properties : "";
    found->has_query = copy->query != NULL;

    mca_status status = MCA_OK;
    if (stage == CANDIDATE_DESCRIBED)
        forget_code(copy);
    else if (owner->declared)
        status = check_operations(memory, host, copy, error);
    if (!status)
        status = mca_params_adopt(memory, original->params, copy->param_size, copy->instance_size,
                                  "priority", &copy->params, error);
    if (!status)
        status = adopt_counters(memory, found, error);
    copy->size = sizeof *copy;
    copy->param_size = sizeof(mca_param);
    return status;
}
