#include "mca/load/load.h"
#include <dlfcn.h>
#include <ltdl.h>
#include <pthread.h>
#include <string.h>

/* Process-wide, because libltdl's own state is, and it has no lock. */
static pthread_mutex_t ltdl_lock = PTHREAD_MUTEX_INITIALIZER;

bool mca_loader_exists(void)
{
    return true;
}

/* Each library holds one lt_dlinit, so a host's own lt_dlexit never unloads ours. */
static lt_dlhandle open_locally(const char *path)
{
    lt_dlhandle handle = NULL;
    lt_dladvise advice = NULL;
    if (lt_dlinit())
        return NULL;

    if (lt_dladvise_init(&advice) == 0) {
        if (lt_dladvise_local(&advice) == 0)
            handle = lt_dlopenadvise(path, advice);
        lt_dladvise_destroy(&advice);
    }

    if (!handle)
        lt_dlexit();
    return handle;
}

/* A library may leave threads or handlers behind, as libgomp does, and not survive unloading. */
static void keep_for_good(const char *library)
{
    void *handle = dlopen(library, RTLD_LAZY | RTLD_NOLOAD | RTLD_NODELETE);
    if (handle)
        dlclose(handle);
    else
        dlerror(); /* leave nothing for the host's next call to find */
}

mca_status mca_loader_open(const char *path, const char *symbol, void **library,
                           const void **address, const void **base, mca_error *error)
{
    /* libltdl binds lazily and calls every failure "file not found". Mapping the file first binds
       it now and gives the true cause; libltdl then takes over the same mapping. */
    void *bound = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!bound) {
        const char *cause = dlerror();
        size_t length = strlen(path);
        bool names_file =
            strncmp(cause, path, length) == 0 && strncmp(cause + length, ": ", 2) == 0;
        return mca_error_set(error, MCA_ERR_UNAVAILABLE, "cannot load it: %s",
                             names_file ? cause + length + 2 : cause);
    }

    mca_status status = MCA_OK;
    *address = dlsym(bound, symbol);
    if (!*address)
        dlerror(); /* leave nothing for the host's next call to find */
    if (base)
        *base = mca_loader_base_of(mca_library_address(bound, *address));
    mca_dependencies_each(bound, *address, keep_for_good);
    pthread_mutex_lock(&ltdl_lock);
    *library = open_locally(path);
    if (!*library)
        status =
            mca_error_set(error, MCA_ERR_UNAVAILABLE, "libltdl cannot load it: %s", lt_dlerror());
    pthread_mutex_unlock(&ltdl_lock);
    dlclose(bound);
    return status;
}

void mca_loader_close(void *library)
{
    pthread_mutex_lock(&ltdl_lock);
    lt_dlclose(library);
    lt_dlexit();
    pthread_mutex_unlock(&ltdl_lock);
}

const void *mca_loader_base_of(const void *address)
{
    Dl_info about;
    return dladdr(address, &about) ? about.dli_fbase : NULL;
}
