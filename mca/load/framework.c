/* The frameworks of a context, and their own parameters. */
#include "mca/load/load.h"
#include <stdio.h>
#include <string.h>

const mca_param mca_components_row = {
    .name = "",
    .type = MCA_STRING,
    .help = "Components to consider: a,b for only these, ^a,b for all but these"};
const mca_param mca_framework_rows[] = {
    [ROW_VERBOSE] =
        MCA_PARAM(framework_base, verbose, MCA_VERBOSE, "error", .level = 8, .flags = MCA_LIVE,
                  .help = "How much to log; `component` explains each selection"),
    [ROW_REQUIRE] =
        MCA_PARAM(framework_base, require, MCA_STRING, "", .level = 3,
                  .help = "Properties that a component must have, or after ^ must lack: a=1,b,^c"),
    [ROW_LAYERS] = MCA_PARAM(framework_base, layers, MCA_STRING, "", .level = 5,
                             .help = "Layers to put around the chosen component, outermost first"),
    [BASE_ROWS] = {0},
};
const mca_param mca_priority_row = {.name = "priority",
                                    .type = MCA_INT,
                                    .min = "-2147483648",
                                    .max = "2147483647",
                                    .help =
                                        "The highest wins; a negative one rules the component out"};

framework *mca_framework_named(const component_catalog *catalog, span name)
{
    framework *found = catalog->frameworks;
    while (found && !mca_span_is(name, found->definition.name))
        found = found->next;
    return found;
}

static mca_status adopt(component_catalog *catalog, const mca_framework *original,
                        mca_framework *copy, mca_error *error)
{
    if (original->size < offsetof(mca_framework, flags) ||
        !mca_widen(copy, sizeof *copy, original, original->size))
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "a framework has the wrong size: make it with MCA_FRAMEWORK");
    if (!mca_is_word(mca_span(copy->name)) || strcmp(copy->name, "mca") == 0)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "\"%.100s\" cannot name a framework: write " MCA_NAME_RULE
                             ", other than mca",
                             copy->name ? copy->name : "");
    if (mca_framework_named(catalog, mca_span(copy->name)))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "two different frameworks are named %s: rename one, or give it a context of its own",
            copy->name);

    copy->summary = copy->summary ? copy->summary : "";
    mca_status status =
        mca_params_adopt(&catalog->project->memory, original->params, copy->param_size,
                         copy->settings_size, "verbose,require,layers", &copy->params, error);
    if (status == MCA_ERR_CORRUPT)
        return mca_error_set(error, MCA_ERR_ARGUMENT, "framework %s: %s", copy->name,
                             error->message);
    return status;
}

static mca_status declare_params(param_store *store, const mca_framework *definition,
                                 mca_error *error)
{
    char prefix[MCA_NAME_MAX];
    mca_full_name(prefix, definition->name, "base");

    mca_status status = mca_param_declare(store, definition->name, &mca_components_row, error);
    if (status)
        return status;
    status = mca_params_declare(store, prefix, mca_framework_rows, error);
    if (status)
        return status;
    return mca_params_declare(store, prefix, definition->params, error);
}

mca_status mca_framework_add(component_catalog *catalog, const mca_framework *definition,
                             bool declared, framework **added, mca_error *error)
{
    framework *made = mca_arena_alloc(&catalog->project->memory, sizeof *made);
    if (!made)
        return mca_error_no_memory(error);

    made->declared = declared ? definition : NULL;
    mca_status status = adopt(catalog, definition, &made->definition, error);
    if (status)
        return status;

    made->settings = mca_arena_alloc(&catalog->project->memory, made->definition.settings_size);
    if (!made->settings)
        return mca_error_no_memory(error);

    status = declare_params(catalog->params, &made->definition, error);
    if (status)
        return status;

    framework **end = &catalog->frameworks;
    while (*end)
        end = &(*end)->next;
    *end = made;
    *added = made;
    return MCA_OK;
}

mca_status mca_framework_get(component_catalog *catalog, const mca_framework *declared,
                             framework **found, mca_error *error)
{
    if (!declared) {
        mca_error_set(error, MCA_ERR_ARGUMENT, "the framework is NULL");
        return MCA_ERR_ARGUMENT;
    }
    for (*found = catalog->frameworks; *found; *found = (*found)->next)
        if ((*found)->declared == declared)
            return MCA_OK;
    return mca_framework_add(catalog, declared, true, found, error);
}

mca_status mca_framework_parse_choice(component_catalog *catalog, framework *owner,
                                      const char *text, const choice **parsed, mca_error *error)
{
    arena *memory = &catalog->project->memory;
    entry *kept = mca_table_add(&owner->choices, memory, mca_span(text));
    if (kept && !kept->value)
        kept->value = mca_arena_alloc(memory, sizeof(choice));
    if (!kept || !kept->value)
        return mca_error_no_memory(error);

    *parsed = kept->value;
    if ((*parsed)->names)
        return MCA_OK;
    return mca_choice_parse(text, owner->definition.flags & MCA_OPENS_ALL, kept->value, error);
}

mca_status mca_framework_read_choice(component_catalog *catalog, framework *owner, mca_error *error)
{
    const char *name = owner->definition.name;
    char where[MCA_ORIGIN_SIZE];
    owner->components_from = mca_setting_find(catalog->params, name, &mca_components_row);
    owner->components = owner->components_from ? owner->components_from->text : "";
    const choice *parsed = NULL;
    mca_status status =
        mca_framework_parse_choice(catalog, owner, owner->components, &parsed, error);
    owner->all_read = false;
    owner->chosen = parsed ? *parsed : (choice){0};
    if (status != MCA_ERR_PARAM)
        return status;
    return mca_error_set(error, status, "%s: %s (from %s)", name, error->message,
                         mca_setting_where(owner->components_from, where));
}

const setting *mca_framework_setting(component_catalog *catalog, const framework *owner, int row)
{
    char prefix[MCA_NAME_MAX];
    char name[MCA_NAME_MAX];
    mca_full_name(prefix, owner->definition.name, "base");
    mca_full_name(name, prefix, mca_framework_rows[row].name);
    return mca_setting_find(catalog->params, name, &mca_framework_rows[row]);
}

mca_status mca_framework_configure(component_catalog *catalog, framework *owner, mca_error *error)
{
    if (owner->configured)
        return MCA_OK;
    char prefix[MCA_NAME_MAX];
    mca_full_name(prefix, owner->definition.name, "base");
    mca_status status = mca_framework_read_choice(catalog, owner, error);
    if (!status)
        status =
            mca_params_fill(catalog->params, prefix, mca_framework_rows, NULL, &owner->base, error);
    if (!status)
        status = mca_params_fill(catalog->params, prefix, owner->definition.params, NULL,
                                 owner->settings, error);
    owner->configured = !status;
    return status;
}
