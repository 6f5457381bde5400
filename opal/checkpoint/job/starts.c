/* The records of where protected files ended as a run began. Each is for one computation, one
   starting point and one rank's file. */
#include "opal/checkpoint/job/appended.h"
#include "opal/checkpoint/store/records.h"

static start_record key_of(const opl_checkpoint *checkpoint)
{
    return (start_record){.identity = checkpoint->identity.checksum,
                          .attempt = checkpoint->found.header.attempt};
}

/* A file that has since been replaced or shortened is taken as it is. */
static mca_status truncate_if_it_fits(const char *path, FILE *stream, file_mark mark, bool *fits,
                                      mca_error *error)
{
    mca_status status = opl_appended_check(path, mark, error);
    *fits = !status;
    if (status)
        return status == MCA_ERR_CORRUPT ? MCA_OK : status;
    return opl_appended_truncate(path, stream, mark, error);
}

static mca_status truncate_for_absent_rank(void *data, int fd, const char *name, mca_error *error)
{
    (void)fd;
    const opl_checkpoint *checkpoint = data;
    if (opl_start_record_rank(name) < checkpoint->team.net.ranks)
        return MCA_OK;

    start_record key = key_of(checkpoint);
    start_record found;
    mca_status status = opl_start_record_read(&checkpoint->job, name, &found, error);
    if (status || found.identity != key.identity || found.attempt != key.attempt)
        return status;
    bool fits;
    return truncate_if_it_fits(found.name, NULL, found.mark, &fits, error);
}

static mca_status prepare_folder(opl_checkpoint *checkpoint, mca_error *error)
{
    const folder *job = &checkpoint->job;
    if (checkpoint->storage.restart == RESTART_NEVER)
        return opl_start_records_remove(job, error);
    return opl_folder_each(job->fd, job->path, truncate_for_absent_rank, checkpoint, error);
}

static mca_status apply_to(opl_checkpoint *checkpoint, const region *ours, mca_error *error)
{
    start_record record = key_of(checkpoint);
    start_record found;
    snprintf(record.name, sizeof record.name, "%s", ours->name);
    char name[FILE_NAME_SIZE];
    opl_start_record_name(&record, checkpoint->team.net.rank, name);

    bool fits = false;
    mca_status status = opl_start_record_read(&checkpoint->job, name, &found, error);
    if (!status)
        status =
            truncate_if_it_fits(ours->file->path, ours->file->stream, found.mark, &fits, error);
    if (fits || (status && status != MCA_ERR_NOT_FOUND))
        return status;

    status = opl_appended_mark(ours->file, &record.mark, error);
    return status ? status : opl_start_record_write(&checkpoint->job, name, &record, error);
}

static bool is_in_checkpoint(const opl_checkpoint *checkpoint, const region *ours)
{
    const stored_file *file = &checkpoint->found;
    return file->rank == checkpoint->team.net.rank && opl_format_find(file, ours->name);
}

mca_status opl_starts_apply(opl_checkpoint *checkpoint, mca_error *error)
{
    team *all = &checkpoint->team;
    mca_status status =
        opl_agree(all, all->net.rank ? MCA_OK : prepare_folder(checkpoint, error), error);
    if (status)
        return status;

    for (size_t i = 0; !status && i < checkpoint->regions.all.count; i++) {
        const region *each = checkpoint->regions.all.items[i];
        if (each->file && !is_in_checkpoint(checkpoint, each))
            status = apply_to(checkpoint, each, error);
    }
    return opl_agree(all, status, error);
}
