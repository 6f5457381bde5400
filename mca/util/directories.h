/* The install's directories, as they were configured: X(NAME, PATH). */
#ifndef OPL_DIRECTORIES_H
#define OPL_DIRECTORIES_H

#define INSTALL_DIRECTORIES(X)                 \
    X("prefix", OPL_PREFIX)                    \
    X("bindir", OPL_BINDIR)                    \
    X("libdir", OPL_LIBDIR)                    \
    X("incdir", OPL_INCLUDEDIR "/opalite-1")   \
    X("pkglibdir", OPL_LIBDIR "/opalite")      \
    X("sysconfdir", OPL_SYSCONFDIR)            \
    X("pkgconfigdir", OPL_LIBDIR "/pkgconfig") \
    X("aclocaldir", OPL_DATAROOTDIR "/aclocal")

#define DIRECTORY_NAME(name, path) name,
#define DIRECTORY_PATH(name, path) path,

#endif
