/* Opens a shared checkpoint for a restart, and marks those that it passes over. */
#include "opal/checkpoint/level/shared.h"
#include <inttypes.h>
#include <string.h>

/* Where a rank is in the files of the nodes. */
typedef struct address {
    int32_t rank, section; /* as in the file's header, and within it */
} address;

static mca_status take_address(void *data, int from, const void *bytes, size_t size,
                               mca_error *error)
{
    (void)from;
    (void)error;
    memcpy(data, bytes, size);
    return MCA_OK;
}

/* Collective. As many ranks as there are files read one each, and tell those that are in it. */
static mca_status find_own_section(const level *self, const manifest *of, address *own,
                                   mca_error *error)
{
    team *all = self->job->team;
    stored_file file = {0};
    mca_status status = MCA_OK;
    if (all->net.rank < file_count(of))
        status = opl_folder_read(self->place, of->header.number, &of->header,
                                 file_rank(of, all->net.rank), &file, error);
    for (size_t i = 0; file.sections && i < file.section_count; i++)
        opl_post(all, file.sections[i].rank, &(address){file.header.rank, (int32_t)i},
                 sizeof(address));
    opl_format_close(&file);
    return opl_deliver(all, status, take_address, own, error);
}

static mca_status check_own_file(const level *self, const manifest *of, address own,
                                 const criteria *wanted, stored_file *file, mca_error *error)
{
    if (own.section < 0)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "it is in none of the files of checkpoint %" PRIu64 " in %s",
                             of->header.number, self->place->path);

    mca_status status =
        opl_folder_read(self->place, of->header.number, &of->header, own.rank, file, error);
    if (!status && own.section > 0)
        status = opl_folder_select(self->place, file, (size_t)own.section, error);
    if (!status)
        status = opl_level_check_identity(self->job, file, wanted, error);
    return status ? status : opl_folder_verify(self->place, file, error);
}

static mca_status open_own_file(const level *self, const manifest *of, const criteria *wanted,
                                stored_file *file, mca_error *error)
{
    team *all = self->job->team;
    address own = {all->net.rank, 0};
    if (of->scheme.node_files) {
        own.section = -1;
        mca_status status = find_own_section(self, of, &own, error);
        if (status)
            return status;
    }
    return opl_agree(all, check_own_file(self, of, own, wanted, file, error), error);
}

/* Only damage is proof that a checkpoint is of no use. */
static void note_failure(level *self, list_entry *entry, mca_status status,
                         const mca_error *failure)
{
    if (status == MCA_ERR_CORRUPT)
        mca_context_log(self->job->context, MCA_LOG_WARN,
                        "skipping checkpoint %" PRIu64 ", which is damaged: %s", entry->number,
                        failure->message);
    if (status == MCA_ERR_CORRUPT || status == MCA_ERR_IO)
        opl_list_set(self->job->list, entry, LEVEL_SHARED,
                     status == MCA_ERR_CORRUPT ? COPY_WASTE : COPY_SPARED);
}

mca_status opl_shared_open(level *self, uint64_t number, const criteria *wanted, stored_file *file,
                           mca_error *error)
{
    team *all = self->job->team;
    list_entry *entry = is_first_rank(self->job) ? opl_list_find(self->job->list, number) : NULL;
    manifest of = {0};
    mca_status status = MCA_OK;
    if (entry)
        status = opl_folder_read_manifest(self->place, number, entry->files, &of, error);
    if (entry && !status && of.computation != entry->computation)
        status = mca_error_set(error, MCA_ERR_IO, "its manifest could not be read a moment ago");
    status = opl_agree_and_share(all, status, &of, sizeof of, error);
    resized *others = &((shared_level *)self)->others;
    opl_resized_close(others);
    if (!status && of.header.ranks != (uint32_t)all->net.ranks)
        status = opl_resized_open(others, self, &of, wanted, file, error);
    else if (!status)
        status = open_own_file(self, &of, wanted, file, error);
    if (status && entry && !all->broken.status)
        note_failure(self, entry, status, error);
    return status;
}

static mca_status set_superseded(const level *self, list_entry *entry, bool is_superseded,
                                 mca_error *error)
{
    level_copy *copy = &entry->at[LEVEL_SHARED];
    if (copy->is_superseded == is_superseded)
        return MCA_OK;
    mca_status status = opl_folder_set_flags(self->place, entry->number, CHECKPOINT_SUPERSEDED,
                                             is_superseded, error);
    if (!status)
        copy->is_superseded = is_superseded;
    return status;
}

/* The oldest is marked first, so that if this is cut short, the newest is still the one to resume.
   One that was found damaged is marked too, since its files may yet be put right. */
mca_status opl_shared_choose(level *self, uint64_t number, mca_error *error)
{
    mca_status status = MCA_OK;
    EACH_ENTRY(self->job->list, entry) {
        copy_state state = entry->at[LEVEL_SHARED].state;
        if (status || state == COPY_ABSENT)
            continue;
        if (entry->number == number && state != COPY_WASTE)
            status = set_superseded(self, entry, false, error);
        if (is_left_behind(self, entry, number) && entry->files == CHECKPOINT_COMMITTED &&
            state != COPY_SPARED)
            status = set_superseded(self, entry, true, error);
    }
    return status;
}
