/* Folders that other machines change. A client of a network file system remembers that a name was
   missing, so that proves nothing until its folder has been opened and listed again. */
#ifndef OPL_DIRECTORY_H
#define OPL_DIRECTORY_H

#include <mca/error.h>

typedef mca_status name_visitor(void *data, int fd, const char *name, mca_error *error);

/* Calls `visit` with each name, until it fails. `path` is for messages. */
mca_status opl_folder_each(int fd, const char *path, name_visitor *visit, void *data,
                           mca_error *error);
/* The same in the folder `name` within that, which need not exist. */
mca_status opl_subfolder_each(int fd, const char *name, const char *path, name_visitor *visit,
                              void *data, mca_error *error);

/* As openat, to read. ENOENT is proof; a file that is listed but cannot be opened is ESTALE. */
int opl_open_afresh(int fd, const char *path, int flags);
/* Has the client ask again. It proves less, but costs the same in a folder of any size. */
void opl_refresh_name(int fd, const char *name);
/* As openat with O_CREAT, which fails on a client that remembers a file which has been removed. */
int opl_create(int fd, const char *path, int flags, unsigned mode);

#endif
