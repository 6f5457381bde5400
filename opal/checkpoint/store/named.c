/* Opens the component that a stored file names, whatever the job's own parameters select. */
#include "opal/checkpoint/store/folder.h"
#include <string.h>

mca_status opl_select_named(mca_context *context, const char *framework, const char *name,
                            mca_module **module, mca_error *error)
{
    *module = NULL;
    mca_error cause = {.message = "a parameter rules it out"};
    mca_selection only = {.size = sizeof only, .components = name};
    mca_status status = mca_select_with(context, opl_framework(framework), &only, module, &cause);
    if (!status && strcmp((*module)->component->name, name) == 0)
        return MCA_OK;

    mca_module_close(*module);
    *module = NULL;
    if (status == MCA_ERR_NO_MEMORY)
        return mca_error_no_memory(error);
    return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                         "it was written with %s/%s, so install that: %s", framework, name,
                         cause.message);
}
