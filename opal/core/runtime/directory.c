#include "opal/core/runtime/directory.h"
#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Takes `own`, which may be a failure to open. */
static mca_status list(int own, const char *path, name_visitor *visit, void *data, mca_error *error)
{
    DIR *directory = own < 0 ? NULL : fdopendir(own);
    if (!directory) {
        mca_status status =
            errno == ENOENT ? MCA_OK : mca_error_errno(error, "cannot list %s", path);
        if (own >= 0)
            close(own);
        return status;
    }

    mca_status status = MCA_OK;
    while (!status) {
        errno = 0;
        const struct dirent *entry = readdir(directory);
        if (!entry)
            break;
        status = visit(data, own, entry->d_name, error);
    }

    if (!status && errno && errno != ENOENT)
        status = mca_error_errno(error, "cannot list %s", path);
    closedir(directory);
    return status;
}

mca_status opl_folder_each(int fd, const char *path, name_visitor *visit, void *data,
                           mca_error *error)
{
    return list(openat(fd, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC), path, visit, data, error);
}

mca_status opl_subfolder_each(int fd, const char *name, const char *path, name_visitor *visit,
                              void *data, mca_error *error)
{
    int own = openat(fd, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (own < 0 && errno == ENOENT) {
        opl_refresh_name(fd, name);
        own = openat(fd, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    }
    return list(own, path, visit, data, error);
}

/* Opening the folder has NFS check its cache. FUSE checks a name only when asked to create it, and
   a link to a folder is never created. */
void opl_refresh_name(int fd, const char *name)
{
    int again = openat(fd, ".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (again >= 0)
        close(again);
    int ignored = linkat(fd, ".", fd, name, 0);
    (void)ignored;
}

int opl_create(int fd, const char *path, int flags, unsigned mode)
{
    flags |= O_CREAT | O_CLOEXEC | O_NOFOLLOW;
    int made = openat(fd, path, flags, mode);
    if (made >= 0 || errno != ENOENT)
        return made;
    opl_refresh_name(fd, path);
    return openat(fd, path, flags, mode);
}

static mca_status stop_at_name(void *wanted, int fd, const char *name, mca_error *error)
{
    (void)fd;
    (void)error;
    return strcmp(name, wanted) == 0 ? MCA_ERR_STATE : MCA_OK;
}

/* If not, errno says why. A folder that may not be listed has only its word to give. */
static bool is_listed(int fd, const char *name)
{
    mca_status status = opl_folder_each(fd, "", stop_at_name, (void *)name, NULL);
    if (status == MCA_OK || errno == EACCES)
        errno = ENOENT;
    else if (errno == ENOENT)
        errno = EIO;
    return status == MCA_ERR_STATE;
}

static int open_if_listed(int fd, const char *name, int flags)
{
    if (!is_listed(fd, name))
        return -1;
    opl_refresh_name(fd, name);
    int opened = openat(fd, name, flags);
    char target;
    if (opened >= 0 || errno != ENOENT)
        return opened;
    if (readlinkat(fd, name, &target, 1) >= 0)
        errno = ENOENT; /* it is a link to nothing */
    else if (is_listed(fd, name))
        errno = ESTALE;
    return -1;
}

int opl_open_afresh(int fd, const char *path, int flags)
{
    flags |= O_RDONLY | O_CLOEXEC;
    int opened = openat(fd, path, flags);
    if (opened >= 0 || errno != ENOENT)
        return opened;
    const char *slash = strrchr(path, '/');
    if (!slash)
        return open_if_listed(fd, path, flags);

    char parent_path[PATH_MAX];
    snprintf(parent_path, sizeof parent_path, "%.*s", (int)(slash - path) + (slash == path), path);
    int parent = opl_open_afresh(fd, parent_path, O_DIRECTORY);
    if (parent < 0 && errno == EACCES)
        errno = ENOENT;
    if (parent < 0 || !slash[1])
        return parent;

    opened = open_if_listed(parent, slash + 1, flags);
    int cause = errno;
    close(parent);
    errno = cause;
    return opened;
}
