#include "opal/checkpoint/job/appended.h"
#include "opal/runtime/system.h"
#include <fcntl.h>
#include <inttypes.h>
#include <libgen.h>
#include <limits.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

enum { TAIL = 4096 };

static mca_status check_stream(const char *path, const struct stat *file, FILE *stream,
                               mca_error *error)
{
    struct stat opened;
    if (fstat(fileno(stream), &opened) || opened.st_dev != file->st_dev ||
        opened.st_ino != file->st_ino)
        return mca_error_set(error, MCA_ERR_ARGUMENT, "the stream is not open on %s", path);
    if (fcntl(fileno(stream), F_GETFL) & O_APPEND)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_ARGUMENT,
                         "%s cannot be protected, since it is not open for appending: open it "
                         "with \"a\"",
                         path);
}

/* It is made if need be. */
static mca_status check_file(const char *path, FILE *stream, mca_error *error)
{
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "%s cannot be protected, since only a regular file can be cut back",
                             path);

    int fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (fd < 0)
        return mca_error_errno(error, "cannot protect %s", path);

    mca_status status =
        fstat(fd, &file) ? mca_error_errno(error, "cannot protect %s", path) : MCA_OK;
    close(fd);
    return status || !stream ? status : check_stream(path, &file, stream, error);
}

mca_status opl_checkpoint_protect_file(opl_checkpoint *checkpoint, const char *path, FILE *stream,
                                       mca_error *error)
{
    if (!is_region_name(path))
        return mca_error_set(error, MCA_ERR_ARGUMENT, "a protected file's path has 1 to %d bytes",
                             STORED_NAME_LIMIT);

    const region *known = opl_region_named(&checkpoint->regions, path);
    if (checkpoint->stage >= JOB_RUNNING && !(known && known->file))
        return mca_error_set(error, MCA_ERR_STATE,
                             "%s is protected too late to be cut back after a kill: protect it "
                             "before opl_checkpoint_restore",
                             path);

    mca_status status = check_file(path, stream, error);
    if (status)
        return status;

    char absolute[PATH_MAX];
    if (!realpath(path, absolute))
        return mca_error_errno(error, "cannot protect %s", path);

    size_t size = strlen(absolute) + 1;
    protected_file *file = calloc(1, sizeof *file + size);
    if (!file)
        return mca_error_no_memory(error);

    file->stream = stream;
    memcpy(file->path, absolute, size);
    return opl_region_set_put(&checkpoint->regions,
                              (region){.name = path, .kind = REGION_APPENDED, .file = file}, error);
}

/* An earlier write that failed has left a hole, which a checkpoint would make permanent. */
mca_status opl_appended_flush(const region_set *regions, mca_error *error)
{
    for (size_t i = 0; i < regions->all.count; i++) {
        const protected_file *file = ((const region *)regions->all.items[i])->file;
        if (!file || !file->stream)
            continue;
        if (fflush(file->stream))
            return mca_error_errno(error, "cannot write the protected file %s", file->path);
        if (ferror(file->stream))
            return mca_error_set(error, MCA_ERR_IO,
                                 "a write to the protected file %s has failed, so some of it is "
                                 "missing: make room, and run again",
                                 file->path);
    }
    return MCA_OK;
}

static mca_status mark_at(int fd, uint64_t length, file_mark *mark, mca_error *error)
{
    char tail[TAIL];
    size_t size = opl_least(length, TAIL);
    mca_status status = opl_read_at(fd, tail, size, length - size, error);
    if (!status)
        *mark = (file_mark){length, XXH3_64bits(tail, size)};
    return status;
}

static bool sync_name(const char *path)
{
    char parent[PATH_MAX];
    snprintf(parent, sizeof parent, "%s", path);
    int fd = open(dirname(parent), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        return errno == EACCES;
    bool is_synced = opl_folder_sync(fd);
    close(fd);
    return is_synced;
}

static mca_status sync_and_mark(int fd, protected_file *file, file_mark *mark, mca_error *error)
{
    struct stat about;
    if (fstat(fd, &about) || opl_system_sync(fd))
        return mca_error_errno(error, "syncing failed");
    if (!file->is_name_durable && !sync_name(file->path))
        return mca_error_errno(error, "syncing its folder failed");
    file->is_name_durable = true;
    return mark_at(fd, (uint64_t)about.st_size, mark, error);
}

mca_status opl_appended_mark(protected_file *file, file_mark *mark, mca_error *error)
{
    int fd = open(file->path, O_RDWR | O_CLOEXEC);
    if (fd < 0)
        return mca_error_errno(error, "cannot open the protected file %s", file->path);
    mca_status status = sync_and_mark(fd, file, mark, error);
    close(fd);
    if (!status)
        return MCA_OK;
    return mca_error_set(error, status, "the protected file %s: %s", file->path, error->message);
}

mca_status opl_appended_complete(const region_set *regions, mca_error *error)
{
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < regions->all.count; i++) {
        protected_file *file = ((const region *)regions->all.items[i])->file;
        if (file && file->stream)
            fflush(NULL);
        file_mark mark;
        if (file && access(file->path, F_OK) == 0) /* or it has been given its final name */
            status = opl_appended_mark(file, &mark, error);
    }
    return status;
}

static mca_status compare(int fd, const char *path, file_mark mark, mca_error *error)
{
    struct stat about;
    if (fstat(fd, &about))
        return mca_error_errno(error, "cannot read the protected file %s", path);
    if ((uint64_t)about.st_size < mark.length)
        return mca_error_set(
            error, MCA_ERR_CORRUPT,
            "the protected file %s is shorter than it was: %jd bytes, not %" PRIu64, path,
            (intmax_t)about.st_size, mark.length);

    file_mark now;
    mca_status status = mark_at(fd, mark.length, &now, error);
    if (status)
        return mca_error_set(error, status, "the protected file %s: %s", path, error->message);
    if (now.tail_checksum == mark.tail_checksum)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_CORRUPT,
                         "the protected file %s has changed: its first %" PRIu64
                         " bytes end differently",
                         path, mark.length);
}

mca_status opl_appended_check(const char *path, file_mark mark, mca_error *error)
{
    if (!mark.length)
        return MCA_OK;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0 && errno == ENOENT)
        return mca_error_set(error, MCA_ERR_CORRUPT, "the protected file %s is missing", path);
    if (fd < 0)
        return mca_error_errno(error, "cannot open the protected file %s", path);

    mca_status status = compare(fd, path, mark, error);
    close(fd);
    return status;
}

mca_status opl_appended_truncate(const char *path, FILE *stream, file_mark mark, mca_error *error)
{
    if (truncate(path, (off_t)mark.length) && (errno != ENOENT || mark.length))
        return mca_error_errno(error, "cannot cut back the protected file %s", path);
    if (stream && fseek(stream, 0, SEEK_END))
        return mca_error_errno(error, "cannot go to the end of the protected file %s", path);
    return MCA_OK;
}
