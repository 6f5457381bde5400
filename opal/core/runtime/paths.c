/* Finds the install's directories from where this library really is, so that it can be moved. Every
   rank of a job does, perhaps on a shared file system, so it names as few paths as it can. */
#include "mca/util/directories.h"
#include "opal/core/runtime/runtime.h"
#include "opal/core/runtime/system.h"
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char *const names[] = {INSTALL_DIRECTORIES(DIRECTORY_NAME)};
static const char *const configured_paths[] = {INSTALL_DIRECTORIES(DIRECTORY_PATH)};

/* Process-wide, as the library's place is. It is "" unless the install has been moved. */
static char moved_libdir[PATH_MAX];

/* The part of `path` after `parent`, or NULL if it is elsewhere. */
static const char *below(const char *parent, const char *path)
{
    size_t length = strlen(parent);
    return strncmp(parent, path, length) == 0 && (path[length] == '/' || !path[length])
               ? path + length
               : NULL;
}

static void drop_last_part(char *path)
{
    char *slash = strrchr(path, '/');
    if (slash)
        *slash = '\0';
}

/* Code that was linked into a program could be anywhere, and counts as unmoved. */
static void find_libdir(void)
{
    Dl_info image;
    char found[PATH_MAX];
    char unmoved[PATH_MAX];
    if (!dladdr(names, &image) || !image.dli_fname || !strstr(image.dli_fname, "libopalite.") ||
        !opl_system_real_path(image.dli_fname, found))
        return;
    drop_last_part(found);
    if (strcmp(found, OPL_LIBDIR) != 0 &&
        !(opl_system_real_path(OPL_LIBDIR, unmoved) && strcmp(found, unmoved) == 0))
        strcpy(moved_libdir, found);
}

/* Splits a configured directory into where its base now is, and the rest. */
static const char *relocate(const char *configured, char base[PATH_MAX])
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, find_libdir);
    strcpy(base, moved_libdir);
    const char *rest = below(OPL_LIBDIR, configured);
    if (*moved_libdir && rest)
        return rest;

    const char *libdir = below(OPL_PREFIX, OPL_LIBDIR);
    rest = below(OPL_PREFIX, configured);
    if (*moved_libdir && libdir && rest) {
        for (; *libdir; libdir++)
            if (libdir[0] == '/' && libdir[1] && libdir[1] != '/')
                drop_last_part(base);
        return rest;
    }
    base[0] = '\0';
    return configured;
}

mca_status opl_install_path(const char *name, char *path, size_t size, mca_error *error)
{
    for (size_t i = 0; i < COUNT(names); i++) {
        if (strcmp(name, names[i]) != 0)
            continue;
        char base[PATH_MAX];
        const char *rest = relocate(configured_paths[i], base);
        if ((size_t)snprintf(path, size, "%s%s", base, rest) < size)
            return MCA_OK;
        return mca_error_set(error, MCA_ERR_ARGUMENT, "the path of %s is longer than %zu bytes",
                             name, size);
    }
    return mca_error_set(error, MCA_ERR_NOT_FOUND, "no installed directory is named \"%.100s\"",
                         name);
}
