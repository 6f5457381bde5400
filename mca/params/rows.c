/* The tables of parameters: the library's own, and checking those of others. */
#include "mca/params/params.h"
#include <string.h>

/* The size at ABI 1.0, which every later release accepts. */
#define FIRST_PARAM_SIZE (offsetof(mca_param, flags) + sizeof(unsigned))

/* param_files is first: it is needed before the rest can be read. */
const mca_param mca_library_rows[] = {
    MCA_PARAM(
        base_settings, param_files, MCA_PATH, "", .level = 2,
        .help = "Files to read in place of the user's and the system's, strongest first, or none"),
    MCA_PARAM(
        base_settings, component_path, MCA_PATH, "", .level = 2,
        .help =
            "Directories to search for components before the installed one, separated by colons"),
    MCA_PARAM(base_settings, component_path_only, MCA_BOOL, "false", .level = 3,
              .help = "Leave the installed directory out of the search"),
    MCA_PARAM(base_settings, component_show_load_errors, MCA_BOOL, "true", .level = 3,
              .help = "Warn when a bad component file is skipped", .flags = MCA_LIVE),
    MCA_PARAM(base_settings, strict, MCA_BOOL, "false", .level = 2,
              .help = "Treat an unknown name as an error, whatever its source", .flags = MCA_LIVE),
    {0},
};

static const char *fault_in_row(const mca_param *row, size_t fields_size)
{
    size_t size = mca_type_size(row->type);
    size_t choices = 0;
    for (span rest = mca_span(row->choices), item; mca_next_item(&rest, ",", &item); choices++)
        if (item.length == 0)
            return "has an empty choice";
    if (!mca_is_field_name(row->name))
        return "needs " MCA_FIELD_RULE;
    if (size == 0)
        return "has an unknown type";
    if (row->offset > fields_size || size > fields_size - row->offset)
        return "lies outside the instance: set its size";
    if (row->flags & MCA_LIVE && row->offset % size)
        return "is live, so its field must be aligned";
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

static bool is_among(const char *names, const char *name)
{
    for (span rest = mca_span(names), item; mca_next_item(&rest, ",", &item);)
        if (mca_span_is(item, name))
            return true;
    return false;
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
        if (is_among(reserved, row->name))
            fault = "is provided by the library: remove or rename it";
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
