/* A component's file, before any loader sees it. */
#include "mca/load/load.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static mca_status open_regular(int fd, image_file **opened, mca_error *error)
{
    struct stat file;
    if (fstat(fd, &file))
        return mca_error_errno(error, "cannot read the file");
    if (!S_ISREG(file.st_mode))
        return mca_error_set(error, MCA_ERR_CORRUPT, "it is a %s, not a shared library",
                             S_ISDIR(file.st_mode) ? "directory" : "device or pipe");
    if (file.st_size == 0)
        return mca_error_set(error, MCA_ERR_CORRUPT, "the file is empty");
    return mca_image_open(fd, (uint64_t)file.st_size, opened, error);
}

/* The caller closes both, whatever happens. */
static mca_status open_file(const char *path, int *fd, image_file **opened, mca_error *error)
{
    struct stat link;
    *opened = NULL;
    *fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (*fd >= 0)
        return open_regular(*fd, opened, error);
    if (errno == ENOENT && lstat(path, &link) == 0)
        return mca_error_set(error, MCA_ERR_CORRUPT, "the file is a dangling link");
    return mca_error_errno(error, "cannot open the file");
}

static void close_file(int fd, image_file *opened)
{
    mca_image_close(opened);
    if (fd >= 0)
        close(fd);
}

mca_status mca_file_describe(const char *path, const char *symbol, arena *memory,
                             const mca_component **copy, mca_error *error)
{
    int fd;
    image_file *opened;
    mca_status status = open_file(path, &fd, &opened, error);
    if (!status)
        status = mca_descriptor_extract(opened, symbol, memory, copy, error);
    close_file(fd, opened);
    return status;
}

mca_status mca_file_check(const char *path, bool *may_set_signals, mca_error *error)
{
    int fd;
    image_file *opened;
    mca_status status = open_file(path, &fd, &opened, error);
    *may_set_signals = !status && mca_image_may_set_signals(opened);
    close_file(fd, opened);
    return status;
}
