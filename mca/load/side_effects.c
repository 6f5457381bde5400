/* Puts back what a component's code has changed in the process. */
#include "mca/load/load.h"

static void note_side_effect(const component_catalog *catalog, const framework *owner,
                             candidate *found, const char *what)
{
    if (owner->base.verbose >= MCA_LOG_COMPONENT && found->side_effect != what)
        mca_project_log(catalog->project, MCA_LOG_COMPONENT, "%s/%s: %s, which was undone",
                        owner->definition.name, found->name, what);
    found->side_effect = what;
}

void mca_restore_float_mode(const component_catalog *catalog, const framework *owner,
                            candidate *found, uint64_t before)
{
    if (mca_float_mode() == before)
        return;
    mca_float_mode_set(before);
    note_side_effect(catalog, owner, found, "it changed the floating-point environment");
}

void mca_candidate_begin_use(candidate *found, dispositions *before)
{
    if (!found->setter)
        return;
    mca_setter_use(found->setter);
    if (before)
        mca_dispositions_read(before);
}

void mca_candidate_note_handlers(candidate *found, const dispositions *before)
{
    if (found->setter)
        mca_setter_note_changes(found->setter, before);
}

void mca_candidate_end_use(const component_catalog *catalog, const framework *owner,
                           candidate *found)
{
    if (found->setter && mca_setter_end_use(found->setter))
        note_side_effect(catalog, owner, found, "it left a signal handler in place");
}
