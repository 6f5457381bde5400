/* Removes checkpoints, and nothing else. */
#include "opal/checkpoint/store/parity.h"
#include "util/text.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* Leaves NAME of NAME.N.tmp, and says whether it was such. */
static bool cut_temporary_suffix(char *name)
{
    char *suffix = strchr(name, '.');
    size_t digits = suffix ? strspn(suffix + 1, "0123456789") : 0;
    if (!digits || strcmp(suffix + 1 + digits, ".tmp") != 0)
        return false;
    *suffix = '\0';
    return true;
}

static bool is_ours(const char *name)
{
    char stem[256];
    snprintf(stem, sizeof stem, "%s", name);
    if (cut_temporary_suffix(stem) && strcmp(stem, MANIFEST_NAME) == 0)
        return true;
    return opl_number_in(stem, "rank-") >= 0 || opl_number_in(stem, "node-") >= 0 ||
           opl_is_parity_name(stem);
}

/* Several ranks may prune at once, so what is gone already is no failure. */
static mca_status remove_if_ours(void *job, int fd, const char *name, mca_error *error)
{
    if (!is_ours(name) || unlinkat(fd, name, 0) == 0 || errno == ENOENT)
        return MCA_OK;
    return mca_error_errno(error, "cannot remove an old %s in %s", name,
                           ((const folder *)job)->path);
}

/* The manifest becomes the mark in one step, so that what a kill leaves is known to be waste. */
static mca_status empty_out(const folder *job, int directory, const char *name, mca_error *error)
{
    bool is_unlisted = renameat(directory, MANIFEST_NAME, directory, UNFINISHED_MARK) == 0
                           ? opl_folder_sync(directory)
                           : errno == ENOENT;
    if (!is_unlisted)
        return mca_error_errno(error, "cannot remove %s/%s", job->path, name);

    mca_status status = opl_folder_each(directory, job->path, remove_if_ours, (void *)job, error);
    if (status)
        return status;
    unlinkat(directory, SUPERSEDED_MARK, 0);
    unlinkat(directory, UNFINISHED_MARK, 0);
    return MCA_OK;
}

mca_status opl_folder_remove(const folder *job, uint64_t number, mca_error *error)
{
    char name[FILE_NAME_SIZE];
    opl_checkpoint_folder_name(number, name);
    int directory = openat(job->fd, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC | O_NOFOLLOW);
    if (directory < 0 && is_not_our_folder(errno))
        return MCA_OK;
    if (directory < 0)
        return mca_error_errno(error, "cannot remove %s/%s", job->path, name);

    mca_status status = opl_folder_check_owner(job, error);
    if (!status)
        status = empty_out(job, directory, name, error);
    close(directory);
    if (!status)
        unlinkat(job->fd, name, AT_REMOVEDIR); /* it stays if the user put something there */
    return status;
}

mca_status opl_folder_is_finished(const folder *job, bool *finished, mca_error *error)
{
    struct stat file;
    *finished = fstatat(job->fd, FINISHED_MARK, &file, 0) == 0;
    return *finished || errno == ENOENT
               ? MCA_OK
               : mca_error_errno(error, "cannot look for %s/" FINISHED_MARK, job->path);
}

/* Somebody's copy is not ours to remove, unless it is known to be broken. */
static mca_status end_one(const folder *job, listed checkpoint, mca_error *error)
{
    if (checkpoint.state == CHECKPOINT_UNMARKED) {
        mca_status status = opl_folder_check_set(job, checkpoint.number, NULL);
        if (status != MCA_ERR_NOT_FOUND && status != MCA_ERR_CORRUPT)
            return opl_folder_set_superseded(job, checkpoint.number, true, error);
    }
    return opl_folder_remove(job, checkpoint.number, error);
}

static mca_status remove_if_start(void *job, int fd, const char *name, mca_error *error)
{
    if (!starts_with(name, START_PREFIX) || unlinkat(fd, name, 0) == 0)
        return MCA_OK;
    return mca_error_errno(error, "cannot remove %s/%s", ((const folder *)job)->path, name);
}

mca_status opl_start_records_remove(const folder *job, mca_error *error)
{
    return opl_folder_each(job->fd, job->path, remove_if_start, (void *)job, error);
}

static mca_status end_all(const folder *job, mca_error *error)
{
    listed *all;
    size_t count;
    mca_status status = opl_folder_list(job, &all, &count, error);
    for (size_t i = 0; !status && i < count; i++)
        status = end_one(job, all[i], error);
    free(all);
    if (!status)
        status = opl_start_records_remove(job, error);
    if (!status && unlinkat(job->fd, LOCAL_INDEX_NAME, 0) && errno != ENOENT)
        return mca_error_errno(error, "cannot remove %s/" LOCAL_INDEX_NAME, job->path);
    return status;
}

/* The mark ends all the checkpoints at once. Without it, a kill half-way would leave an old one. */
mca_status opl_folder_finish(const folder *job, mca_error *error)
{
    int fd = openat(job->fd, FINISHED_MARK, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (fd < 0 || close(fd) || !opl_folder_sync(job->fd))
        return mca_error_errno(error, "cannot write %s/" FINISHED_MARK, job->path);
    mca_status status = end_all(job, error);
    if (!status && (!opl_folder_sync(job->fd) || unlinkat(job->fd, FINISHED_MARK, 0) ||
                    !opl_folder_sync(job->fd)))
        return mca_error_errno(error, "cannot remove %s/" FINISHED_MARK, job->path);
    return status;
}
