/* Finds the install's directories from where this library really is, so that it can be moved. */
#include "opal/core/runtime/runtime.h"
#include <dlfcn.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *configured;
} directories[] = {
    {"prefix", OPL_PREFIX},
    {"bindir", OPL_BINDIR},
    {"libdir", OPL_LIBDIR},
    {"incdir", OPL_INCLUDEDIR "/opalite-1"},
    {"pkglibdir", OPL_LIBDIR "/opalite"},
    {"sysconfdir", OPL_SYSCONFDIR},
    {"pkgconfigdir", OPL_LIBDIR "/pkgconfig"},
    {"aclocaldir", OPL_DATAROOTDIR "/aclocal"},
};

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

/* False if this code was linked into a program, which could be anywhere. */
static bool find_libdir(char libdir[PATH_MAX])
{
    Dl_info image;
    if (!dladdr(directories, &image) || !image.dli_fname ||
        !strstr(image.dli_fname, "libopalite.") || !realpath(image.dli_fname, libdir))
        return false;
    drop_last_part(libdir);
    return true;
}

/* Splits a configured directory into where its base now is, and the rest. */
static const char *relocate(const char *configured, char base[PATH_MAX])
{
    char unmoved[PATH_MAX];
    const char *rest = below(OPL_LIBDIR, configured);
    const char *libdir = below(OPL_PREFIX, OPL_LIBDIR);
    bool moved =
        find_libdir(base) && !(realpath(OPL_LIBDIR, unmoved) && strcmp(base, unmoved) == 0);
    if (moved && rest)
        return rest;

    rest = below(OPL_PREFIX, configured);
    if (moved && libdir && rest) {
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
    for (size_t i = 0; i < COUNT(directories); i++) {
        if (strcmp(name, directories[i].name) != 0)
            continue;
        char base[PATH_MAX];
        const char *rest = relocate(directories[i].configured, base);
        if ((size_t)snprintf(path, size, "%s%s", base, rest) < size)
            return MCA_OK;
        return mca_error_set(error, MCA_ERR_ARGUMENT, "the path of %s is longer than %zu bytes",
                             name, size);
    }
    return mca_error_set(error, MCA_ERR_NOT_FOUND, "no installed directory is named \"%.100s\"",
                         name);
}
