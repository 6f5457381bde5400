/* Reports the record of components and parameters. */
#include "mca/select/select.h"
#include <stdlib.h>
#include <string.h>

typedef struct walk {
    mca_context *context;
    mca_inspector to;
    mca_error failure;
} walk;

static void report_param(walk *tour, const char *framework_name, const char *component,
                         const mca_param *row, const char *const *own)
{
    if (!tour->to.param || tour->to.flags & MCA_INSPECT_NAMES)
        return;
    char prefix[MCA_NAME_MAX];
    char name[MCA_NAME_MAX];
    char text[MCA_VALUE_SIZE];
    char default_text[MCA_VALUE_SIZE];
    char origin[MCA_ORIGIN_SIZE];
    mca_param_info info = {.framework = framework_name,
                           .component = component,
                           .param = row,
                           .type_name = mca_type_name(row->type),
                           .level = row->level ? row->level : 1};
    info.name = *row->name ? mca_full_name(name, mca_full_name(prefix, framework_name, component),
                                           row->name)
                           : framework_name;
    resolved found;
    value standard;
    mca_error error;
    mca_status status =
        mca_param_resolve(&tour->context->params, info.name, row, own, &found, &error);
    mca_keep_first(&tour->failure, status, &error);
    if (status == MCA_ERR_NO_MEMORY)
        return;

    mca_value_default(row, &standard, NULL);
    info.value = status && found.from ? found.from->text : mca_value_print(row, found.result, text);
    info.default_value = mca_value_print(row, standard, default_text);
    info.refusal = status ? error.message : NULL;
    info.source = found.source;
    info.origin = found.source == MCA_FROM_SELECTION && !found.from
                      ? "selection"
                      : mca_setting_origin(found.from, origin);
    tour->to.param(tour->to.data, &info);
}

static void report_params(walk *tour, const char *framework_name, const char *component,
                          const mca_param *rows, const char *const *own)
{
    for (const mca_param *row = rows; row && row->name; row++)
        report_param(tour, framework_name, component, row, own);
}

static void report_component(walk *tour, const framework *owner, const candidate *found)
{
    const char *framework_name = owner->definition.name;
    mca_component_info info = mca_candidate_info(owner, found);
    if (tour->to.component)
        tour->to.component(tour->to.data, &info);
    if (!mca_candidate_is_described(found))
        return;

    const instance *in_use = mca_instance_in_use(found);
    const char *const *own = in_use ? in_use->own : NULL;
    char standard[MCA_PRIORITY_SIZE];
    mca_param priority = mca_candidate_priority_row(found, standard);
    report_param(tour, framework_name, found->name, &priority, own);
    report_params(tour, framework_name, found->name, found->descriptor.params, own);
}

static int best_first(const void *a, const void *b)
{
    const candidate *left = *(const candidate *const *)a;
    const candidate *right = *(const candidate *const *)b;
    if (left->state != right->state)
        return left->state < right->state ? -1 : 1;
    if (mca_candidate_is_layer(left) != mca_candidate_is_layer(right))
        return mca_candidate_is_layer(left) ? 1 : -1;
    if (left->priority != right->priority)
        return left->priority > right->priority ? -1 : 1;
    return strcmp(left->name, right->name);
}

static mca_status read_every_file(component_catalog *catalog, framework *owner, mca_error *error)
{
    return mca_candidates_describe(catalog, owner, &(choice){.excludes = true}, BY_READING, error);
}

static void report_framework(walk *tour, framework *owner)
{
    mca_error error;
    const char *name = owner->definition.name;
    mca_status status = tour->to.flags & MCA_INSPECT_NAMES
                            ? read_every_file(&tour->context->catalog, owner, &error)
                            : mca_survey(tour->context, owner, &error);
    mca_keep_first(&tour->failure, status, &error);
    if (tour->to.framework)
        tour->to.framework(tour->to.data, &owner->definition);
    report_param(tour, name, "base", &mca_components_row, NULL);
    report_params(tour, name, "base", mca_framework_rows, NULL);
    report_params(tour, name, "base", owner->definition.params, NULL);

    size_t count = 0;
    for (const candidate *found = owner->candidates; found; found = found->next)
        count++;

    const candidate **sorted = calloc(count + 1, sizeof(candidate *));
    if (!sorted) {
        mca_keep_first(&tour->failure, mca_error_no_memory(&error), &error);
        return;
    }

    count = 0;
    for (const candidate *found = owner->candidates; found; found = found->next)
        sorted[count++] = found;
    qsort(sorted, count, sizeof(candidate *), best_first);
    for (size_t i = 0; i < count; i++)
        report_component(tour, owner, sorted[i]);
    free(sorted);
}

static void report_if_unknown(void *data, const mca_setting_info *given)
{
    const walk *tour = data;
    if (!mca_is_unknown(tour->context, given->name))
        return;
    char buffer[MCA_NAME_MAX];
    mca_setting_info info = *given;
    info.suggestion = mca_suggest(tour->context, given->name, buffer);
    tour->to.unknown(tour->to.data, &info);
}

mca_status mca_inspect(mca_context *context, const mca_inspector *inspector, mca_error *error)
{
    walk tour = {.context = context};
    if (!context || !inspector || inspector->size < sizeof(size_t) ||
        !mca_widen(&tour.to, sizeof tour.to, inspector, inspector->size))
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "mca_inspect needs a context, and an inspector with its size set");

    if (mca_enter(context, error))
        return MCA_ERR_STATE;
    context->catalog.inspector = &tour.to;
    tour.failure = context->project.deferred;
    for (framework *owner = context->catalog.frameworks; owner; owner = owner->next)
        report_framework(&tour, owner);
    report_params(&tour, "mca", "base", mca_library_rows, NULL);
    if (!(tour.to.flags & MCA_INSPECT_NAMES)) {
        mca_error unknown;
        mca_keep_first(&tour.failure, mca_unknown_check(context, NULL, &unknown), &unknown);
        if (tour.to.unknown)
            mca_each_setting(context, report_if_unknown, &tour);
    }

    context->catalog.inspector = NULL;
    mca_leave(context);
    return mca_report(&tour.failure, error);
}
