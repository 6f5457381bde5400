/* Release 0.1 expanded no variable in crs_base_dir, and kept checkpoints at the path as written. */
#include "mca/util/text.h"
#include "opal/checkpoint/store/folder.h"
#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

typedef struct written_setting {
    char path[PATH_MAX]; /* "" unless it has a "$" */
    char origin[600];
} written_setting;

static void note_if_written(void *data, const mca_setting_info *setting)
{
    written_setting *written = data;
    if (strcmp(setting->name, "crs_base_dir") != 0 || !strchr(setting->value, '$'))
        return;
    glob_t home;
    if (starts_with(setting->value, "~/") && glob("~", GLOB_TILDE, NULL, &home) == 0) {
        snprintf(written->path, PATH_MAX, "%s%s", home.gl_pathv[0], setting->value + 1);
        globfree(&home);
    } else {
        snprintf(written->path, PATH_MAX, "%s", setting->value);
    }
    snprintf(written->origin, sizeof written->origin, "%s", setting->origin);
}

mca_status opl_refuse_unexpanded(mca_context *context, const char *parent, const char *name,
                                 mca_error *error)
{
    written_setting written = {"", ""};
    mca_each_setting(context, note_if_written, &written);
    if (!*written.path || strcmp(written.path, parent) == 0)
        return MCA_OK;

    char path[PATH_MAX + FILE_NAME_SIZE];
    if ((size_t)snprintf(path, sizeof path, "%s/%s", written.path, name) >= sizeof path)
        return MCA_OK;
    folder old = {.fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC), .path = path};
    if (old.fd < 0)
        return errno == ENOENT || errno == ENOTDIR ? MCA_OK
                                                   : mca_error_errno(error, "cannot read %s", path);

    listed *checkpoints;
    size_t count;
    mca_status status = opl_folder_list(&old, &checkpoints, &count, error);
    free(checkpoints);
    close(old.fd);
    if (status || !count)
        return status;
    return mca_error_set(error, MCA_ERR_PARAM,
                         "crs_base_dir now means %.250s, but this job has checkpoints in the "
                         "folder that is literally '%.250s': move that one there, or keep using it "
                         "by putting the value in single quotes in the %.300s",
                         parent, path, written.origin);
}
