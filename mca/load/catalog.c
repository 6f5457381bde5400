#include "mca/load/load.h"
#include <stdlib.h>

mca_status mca_catalog_add_builtins(component_catalog *catalog,
                                    const mca_component *const *builtins, mca_error *error)
{
    size_t count = 0;
    for (; builtins && builtins[count]; count++)
        if (builtins[count]->magic != MCA_MAGIC || !builtins[count]->framework ||
            !builtins[count]->name)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "built-in component %zu was not made by MCA_COMPONENT", count);

    catalog->builtins =
        mca_arena_alloc(&catalog->project->memory, (count + 1) * sizeof(mca_component *));
    if (!catalog->builtins)
        return mca_error_no_memory(error);

    for (size_t i = 0; i < count; i++)
        catalog->builtins[i] = builtins[i];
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
