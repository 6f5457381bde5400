/* Picks the checkpoint to restore, and lets the program look into it. */
#include "opal/checkpoint/internal.h"
#include <inttypes.h>

enum { NUMBER, ATTEMPT, RANKS, SHARED };

/* On rank 0: the newest that is allowed and older than `below`, or 0. */
static mca_status next_number(const opl_checkpoint *checkpoint, uint64_t below, uint64_t *number,
                              mca_error *error)
{
    listed *all;
    size_t count;
    mca_status status = opl_folder_list(&checkpoint->job, &all, &count, error);
    *number = 0;
    for (size_t i = 0; i < count && !*number; i++)
        if (all[i].committed && all[i].number < below &&
            (checkpoint->restart <= 0 || all[i].number == (uint64_t)checkpoint->restart))
            *number = all[i].number;
    free(all);
    return status;
}

static mca_status check_identity(const opl_checkpoint *checkpoint, mca_error *error)
{
    if (checkpoint->found.header.identity == checkpoint->identity)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_STATE,
                         "checkpoint %" PRIu64
                         " in %s is of another computation (its input differs): remove the folder, "
                         "set another crs_base_dir, or set crs_base_restart to never",
                         checkpoint->found.header.number, checkpoint->job.path);
}

static mca_status open_own_file(opl_checkpoint *checkpoint, const uint64_t *shared,
                                mca_error *error)
{
    char name[FILE_NAME_SIZE], file[FILE_NAME_SIZE];
    file_header manifest = {.attempt = shared[ATTEMPT], .ranks = (uint32_t)shared[RANKS]};
    mca_status status = opl_folder_read(&checkpoint->job, shared[NUMBER], &manifest,
                                        checkpoint->net.rank, &checkpoint->found, error);
    if (status || (status = check_identity(checkpoint, error)) ||
        !(status = opl_format_verify(&checkpoint->found, error)))
        return status;
    return mca_error_set(error, status, "%s/%s/%s: %s", checkpoint->job.path,
                         opl_checkpoint_folder_name(shared[NUMBER], name),
                         opl_rank_file_name(checkpoint->net.rank, file), error->message);
}

static mca_status try_one(opl_checkpoint *checkpoint, uint64_t number, mca_error *error)
{
    stored_file manifest = {0};
    mca_status status = checkpoint->net.rank ? MCA_OK
                                             : opl_folder_read(&checkpoint->job, number, NULL,
                                                               MANIFEST_RANK, &manifest, error);
    uint64_t shared[SHARED] = {number, manifest.header.attempt, manifest.header.ranks};
    opl_format_close(&manifest);
    if ((status = opl_agree_and_share(checkpoint, status, shared, SHARED, error)))
        return status;
    if (shared[RANKS] != (uint64_t)checkpoint->net.ranks)
        return mca_error_set(error, MCA_ERR_STATE,
                             "checkpoint %" PRIu64 " in %s was taken by %" PRIu64
                             " ranks, and this job has %d: run it with the same number",
                             number, checkpoint->job.path, shared[RANKS], checkpoint->net.ranks);
    return opl_agree(checkpoint, open_own_file(checkpoint, shared, error), error);
}

static mca_status explain_none(const opl_checkpoint *checkpoint, const mca_error *first,
                               mca_error *error)
{
    if (first->status)
        return mca_error_set(error, first->status,
                             "no checkpoint is usable (to start afresh, set crs_base_restart to "
                             "never); the newest failed: %s",
                             first->message);
    if (checkpoint->restart == RESTART_AUTO)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_NOT_FOUND,
                         "crs_base_restart is %s, but %s has no such checkpoint",
                         checkpoint->settings->restart, checkpoint->job.path);
}

static mca_status search(opl_checkpoint *checkpoint, mca_error *error)
{
    mca_error first = {0};
    for (uint64_t number = UINT64_MAX;;) {
        mca_status status =
            checkpoint->net.rank ? MCA_OK : next_number(checkpoint, number, &number, error);
        if ((status = opl_agree_and_share(checkpoint, status, &number, 1, error)))
            return status;
        if (!number)
            return explain_none(checkpoint, &first, error);
        if (!(status = try_one(checkpoint, number, error)))
            return MCA_OK;
        opl_format_close(&checkpoint->found);
        /* Only damage is a reason to go back; anything else would be as wrong for the older ones.
         */
        if (checkpoint->broken.status || (status != MCA_ERR_CORRUPT && status != MCA_ERR_IO))
            return status;
        if (checkpoint->net.rank == 0)
            mca_context_log(checkpoint->runtime->context, MCA_LOG_WARN,
                            "skipping checkpoint %" PRIu64 ", which is damaged: %s", number,
                            error->message);
        checkpoint->target.policy.damaged_from = number;
        if (!first.status)
            checkpoint->target.policy.damaged_to = number;
        if (!first.status)
            mca_error_set(&first, status, "%s", error->message);
    }
}

mca_status opl_find(opl_checkpoint *checkpoint, mca_error *error)
{
    if (checkpoint->began)
        return mca_error_set(error, MCA_ERR_STATE,
                             "a job restores once, before its first checkpoint");
    if (checkpoint->searched) /* the program may have identified itself since */
        return opl_agree(checkpoint,
                         checkpoint->found.regions ? check_identity(checkpoint, error) : MCA_OK,
                         error);
    mca_status status = checkpoint->restart == RESTART_NEVER ? MCA_OK : search(checkpoint, error);
    checkpoint->searched = !status;
    return status;
}

mca_status opl_checkpoint_find(opl_checkpoint *checkpoint, bool *found, mca_error *error)
{
    mca_error failure;
    *found = false;
    mca_status status = opl_call_begin(checkpoint, error);
    if (status)
        return status;
    if (!(status = opl_agreement_join(checkpoint, CALL_FIND, &failure)))
        status = opl_find(checkpoint, &failure);
    *found = !status && checkpoint->found.regions;
    return opl_call_end(checkpoint, status, &failure, error);
}

bool opl_checkpoint_stored(const opl_checkpoint *checkpoint, size_t index, const char **name,
                           size_t *size)
{
    const stored_file *file = &checkpoint->found;
    size_t hidden = opl_format_find(file, MESSAGES_REGION) != NULL; /* which sorts first */
    if (index >= file->header.region_count - hidden)
        return false;
    *name = file->regions[hidden + index].name;
    *size = file->regions[hidden + index].size;
    return true;
}

static stored_region *stored_named(const opl_checkpoint *checkpoint, const char *name,
                                   mca_error *error)
{
    stored_region *found = name && *name ? opl_format_find(&checkpoint->found, name) : NULL;
    if (!found)
        mca_error_set(
            error, MCA_ERR_NOT_FOUND, "no stored region is named \"%.200s\"%s", name ? name : "",
            checkpoint->found.regions ? "" : ": opl_checkpoint_find must find a checkpoint first");
    return found;
}

mca_status opl_checkpoint_stored_size(const opl_checkpoint *checkpoint, const char *name,
                                      size_t *size, mca_error *error)
{
    const stored_region *found = stored_named(checkpoint, name, error);
    *size = found ? found->size : 0;
    return found ? MCA_OK : MCA_ERR_NOT_FOUND;
}

mca_status opl_checkpoint_read(opl_checkpoint *checkpoint, const char *name, void *data,
                               size_t size, mca_error *error)
{
    stored_region *found = stored_named(checkpoint, name, error);
    if (!found)
        return MCA_ERR_NOT_FOUND;
    if (found->size != size)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "the stored region \"%.200s\" has %" PRIu64 " bytes, not %zu", name,
                             found->size, size);
    mca_status status = opl_format_read(&checkpoint->found, found, data, error);
    found->was_read = found->was_read || !status;
    return status;
}
