#include "opal/checkpoint/level/level.h"
#include <inttypes.h>
#include <string.h>
#include <xxhash.h>

mca_status opl_level_compare(const job_context *at, const char *text, const char *names,
                             mca_error *error)
{
    int64_t digest = (int64_t)(XXH3_64bits(text, strlen(text)) >> 1);
    int64_t extremes[] = {digest, -digest};
    mca_status status = opl_reduce(at->team, OPL_MAX, extremes, COUNT(extremes), error);
    if (status || extremes[0] == -extremes[1])
        return status;
    return mca_error_set(error, MCA_ERR_PARAM, "the ranks differ in %s: give them all the same",
                         names);
}

mca_status opl_level_check_identity(const job_context *at, const stored_file *file,
                                    uint64_t identity, mca_error *error)
{
    if (!file->regions || file->header.identity == identity)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_STATE,
                         "checkpoint %" PRIu64
                         " in %s is of another computation (its input differs): remove the folder, "
                         "set another crs_base_dir, or set crs_base_restart to never",
                         file->header.number, at->folder->path);
}
