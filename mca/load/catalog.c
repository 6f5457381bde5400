#include "mca/load/load.h"
#include <stdlib.h>

mca_status mca_catalog_add_builtins(component_catalog *catalog, const mca_options *options,
                                    mca_error *error)
{
    size_t named = 0;
    while (options->builtins && options->builtins[named])
        named++;
    const struct mca_builtin *gathered = options->gathered ? *options->gathered : NULL;
    size_t count = named;
    for (const struct mca_builtin *link = gathered; link; link = link->next)
        count++;
    catalog->builtins =
        mca_arena_alloc(&catalog->project->memory, (count + 1) * sizeof(mca_component *));
    if (!catalog->builtins)
        return mca_error_no_memory(error);

    for (size_t i = 0; i < count; i++) {
        const mca_component *each = i < named ? options->builtins[i] : gathered->component;
        if (i >= named)
            gathered = gathered->next;
        if (each->magic != MCA_MAGIC || !each->framework || !each->name)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "built-in component %zu was not made by MCA_COMPONENT", i);
        catalog->builtins[i] = each;
    }
    return MCA_OK;
}

void mca_catalog_close(component_catalog *catalog)
{
    for (framework *owner = catalog->frameworks; owner; owner = owner->next) {
        for (candidate *found = owner->candidates; found; found = found->next) {
            mca_candidate_unload(found);
            free(found->reason);
            vector_free(&found->needs);
        }
        mca_table_free(&owner->by_name);
        for (const entry *kept = owner->choices.first; kept; kept = kept->next)
            if (kept->value)
                free(((choice *)kept->value)->names);
        mca_table_free(&owner->choices);
    }
}
