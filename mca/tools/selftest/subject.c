#include "mca/tools/selftest/subject.h"
#include "mca/tools/command/command.h"
#include "mca/util/array.h"
#include <stdlib.h>
#include <string.h>

static void set(command_line *line, const char *name, const char *value)
{
    for (int i = 1; i + 2 < line->count; i += 3)
        if (strcmp(line->words[i + 1], name) == 0)
            return;
    line->words[line->count++] = "--mca";
    line->words[line->count++] = (char *)name;
    line->words[line->count++] = (char *)value;
}

static void add_users(command_line *line, char *const *settings, const char *flag)
{
    for (char *const *word = settings; word && *word && line->count < WORD_LIMIT - 4;) {
        bool is_setting = strcmp(*word, "--mca") == 0;
        bool is_wanted = strcmp(*word, flag) == 0;
        if (is_wanted && is_setting) {
            set(line, word[1], word[2]);
        } else if (is_wanted) {
            line->words[line->count++] = word[0];
            line->words[line->count++] = word[1];
        }
        word += is_setting ? 3 : 2;
    }
}

/* The first setting of a name stands. */
mca_options subject_options(const subject *tested, const char *const *forced, command_line *line)
{
    *line = (command_line){.words = {"selftest"}, .count = 1};
    for (; forced && *forced; forced += 2)
        set(line, forced[0], forced[1]);
    snprintf(line->layers, sizeof line->layers, "%s_base_layers", tested->framework);
    if (*tested->name)
        set(line, tested->is_layer ? line->layers : tested->framework, tested->name);
    if (tested->directory)
        set(line, "mca_base_component_path", tested->directory);
    add_users(line, tested->settings, "--mca");
    add_users(line, tested->settings, "--tune");

    mca_options options = this_tool->options;
    options.argc = &line->count;
    options.argv = line->words;
    options.flags |= tested->isolated ? MCA_ISOLATED : 0;
    return options;
}

mca_status subject_open_context(const subject *tested, mca_context **context, mca_error *error)
{
    command_line line;
    mca_options options = subject_options(tested, NULL, &line);
    return this_tool->open_context(&options, context, error);
}

typedef struct search {
    const subject *wanted;
    subject *found;
    size_t count, capacity;
    bool out_of_memory;
} search;

/* A file for another version is listed beside the next of its name. */
static bool is_found_already(const search *so_far, const mca_component_info *info)
{
    for (size_t i = 0; i < so_far->count; i++)
        if (strcmp(so_far->found[i].name, info->name) == 0 &&
            strcmp(so_far->found[i].framework, info->framework) == 0)
            return true;
    return false;
}

static void add_if_wanted(void *data, const mca_component_info *info)
{
    search *so_far = data;
    const subject *wanted = so_far->wanted;
    if (info->state == MCA_HIDDEN || is_found_already(so_far, info) ||
        (*wanted->framework && strcmp(wanted->framework, info->framework) != 0) ||
        (*wanted->name && strcmp(wanted->name, info->name) != 0))
        return;
    if (!ARRAY_RESERVE(so_far->found, so_far->capacity, so_far->count + 1)) {
        so_far->out_of_memory = true;
        return;
    }

    subject *added = &so_far->found[so_far->count++];
    *added = *wanted;
    added->is_layer = info->component && info->component->flags & MCA_LAYER;
    snprintf(added->framework, sizeof added->framework, "%s", info->framework);
    snprintf(added->name, sizeof added->name, "%s", info->name);
}

mca_status subjects_find(const subject *wanted, subject **found, size_t *count, mca_error *error)
{
    search so_far = {.wanted = wanted};
    mca_context *context;
    mca_status status = subject_open_context(wanted, &context, error);
    if (!status)
        status = mca_inspect(context,
                             &(mca_inspector){.size = sizeof(mca_inspector),
                                              .data = &so_far,
                                              .flags = MCA_INSPECT_NAMES,
                                              .component = add_if_wanted},
                             error);
    mca_context_close(context);
    *found = so_far.found;
    *count = so_far.count;
    return so_far.out_of_memory ? mca_error_no_memory(error) : status;
}
