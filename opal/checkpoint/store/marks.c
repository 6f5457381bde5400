/* The empty files in a checkpoint's folder that say what has become of it. */
#include "opal/checkpoint/store/folder.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

/* The mark needs no sync of its own: it is older than every file that it speaks for. */
mca_status opl_folder_mark_unfinished(const folder *job, const char *name, mca_error *error)
{
    char mark[2 * FILE_NAME_SIZE];
    snprintf(mark, sizeof mark, "%s/" UNFINISHED_MARK, name);
    return opl_touch(job->fd, mark) ? MCA_OK
                                    : mca_error_errno(error, "cannot write %s/%s", job->path, mark);
}

mca_status opl_folder_set_superseded(const folder *job, uint64_t number, bool is_superseded,
                                     mca_error *error)
{
    mca_status status = opl_folder_check_owner(job, error);
    if (status)
        return status;
    int directory = opl_folder_enter(job, number);
    if (directory < 0 && is_not_our_folder(errno))
        return MCA_OK;

    bool is_set = directory >= 0;
    if (is_set && is_superseded)
        is_set = opl_touch(directory, SUPERSEDED_MARK);
    else if (is_set)
        is_set = unlinkat(directory, SUPERSEDED_MARK, 0) == 0 || errno == ENOENT;

    char name[FILE_NAME_SIZE];
    if (!is_set || !opl_folder_sync(directory))
        status = mca_error_errno(error, "cannot change %s/%s/" SUPERSEDED_MARK, job->path,
                                 opl_checkpoint_folder_name(number, name));
    if (directory >= 0)
        close(directory);
    return status;
}
