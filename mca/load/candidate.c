/* The record of what became of a candidate. */
#include "mca/load/load.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *mca_state_name(mca_state state)
{
#define STATE_NAME(name, text) text,
    static const char *const names[] = {MCA_STATES(STATE_NAME)};
    return names[state];
}

const char *mca_candidate_reason(const candidate *found)
{
    return found->reason ? found->reason : "out of memory";
}

mca_component_info mca_candidate_info(const framework *owner, const candidate *found)
{
    static const char *const nothing[] = {NULL};
    return (mca_component_info){
        .framework = owner->definition.name,
        .name = found->name,
        .path = found->path,
        .component = mca_candidate_is_described(found) ? &found->descriptor : NULL,
        .state = found->state,
        .priority = found->priority,
        .state_name = mca_state_name(found->state),
        .reason = found->reason ? found->reason : "",
        .needs = found->needs.count ? (const char *const *)found->needs.items : nothing,
        .side_effect = found->side_effect};
}

mca_param mca_candidate_priority_row(const candidate *found, char standard[MCA_PRIORITY_SIZE])
{
    mca_param row = mca_priority_row;
    snprintf(standard, MCA_PRIORITY_SIZE, "%d", found->descriptor.priority);
    row.default_value = standard;
    return row;
}

bool mca_candidate_note_need(candidate *found, const framework *needed)
{
    vector *names = &found->needs;
    char *name = (char *)needed->definition.name;
    if (vector_has(names, name))
        return true;
    /* The spare item is the NULL that ends the list. */
    return ARRAY_RESERVE(names->items, names->capacity, names->count + 2) &&
           vector_push(names, name);
}

void mca_candidate_record(component_catalog *catalog, const framework *owner, candidate *found,
                          mca_state state, const char *format, ...)
{
    char reason[1020];
    va_list arguments;
    va_start(arguments, format);
    mca_format_line(reason, sizeof reason, format, arguments);
    va_end(arguments);
    free(found->reason);
    found->reason = strdup(reason);
    found->state = state;
    if (owner->base.verbose >= MCA_LOG_COMPONENT)
        mca_project_log(catalog->project, MCA_LOG_COMPONENT, "%s/%s: %s: %s",
                        owner->definition.name, found->name, mca_state_name(state), reason);
}

const char *mca_candidate_announce(const component_catalog *catalog, const framework *owner,
                                   const candidate *found, const char *step)
{
    const mca_inspector *inspector = catalog->inspector;
    if (!inspector || !inspector->guard)
        return NULL;
    mca_component_info info = mca_candidate_info(owner, found);
    return inspector->guard(inspector->data, &info, step);
}
