/* The loader of a build with --disable-dlopen. */
#include "mca/load/load.h"

bool mca_loader_exists(void)
{
    return false;
}

mca_status mca_loader_open(const char *path, const char *symbol, void **library,
                           const void **address, const void **base, mca_error *error)
{
    *library = NULL;
    *address = NULL;
    if (base)
        *base = NULL;
    return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                         "cannot load %s from %s: this build has no dlopen", symbol, path);
}

void mca_loader_close(void *library)
{
    (void)library;
}

const void *mca_loader_base_of(const void *address)
{
    (void)address;
    return NULL;
}
