/* Writes a checkpoint so that it exists whole or not at all, whenever the power goes. */
#include "opal/checkpoint/store/chunks.h"
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

mca_status opl_folder_begin(const folder *job, uint64_t *number, mca_error *error)
{
    char name[FILE_NAME_SIZE];
    while (mkdirat(job->fd, opl_checkpoint_folder_name(*number, name), 0700)) {
        if (errno != EEXIST)
            return mca_error_errno(error, "cannot make %s/%s", job->path, name);
        ++*number;
    }

    mca_status status = opl_folder_mark_unfinished(job, name, error);
    if (status)
        opl_folder_remove(job, *number, NULL);
    return status;
}

mca_status opl_folder_join(const folder *job, uint64_t number, mca_error *error)
{
    char name[FILE_NAME_SIZE];
    if (mkdirat(job->fd, opl_checkpoint_folder_name(number, name), 0700) && errno != EEXIST)
        return mca_error_errno(error, "cannot make %s/%s", job->path, name);
    return opl_folder_mark_unfinished(job, name, error);
}

typedef struct placing {
    const folder *job;
    uint64_t number;
    int rank, writer; /* whose file it is, and who writes it */
    mca_status (*fill)(void *data, int fd, mca_error *error);
    void *data;
    uint64_t size; /* if it may be written over a spare */
} placing;

/* A manifest waits for the names of the other files, and of its folder. */
static mca_status place_in(int directory, const char *name, const placing *plan, mca_error *error)
{
    bool is_manifest = plan->rank == MANIFEST_RANK;
    if (is_manifest && !(opl_folder_sync(directory) && opl_folder_sync(plan->job->fd)))
        return mca_error_errno(error, "syncing its folder failed");

    draft file;
    mca_status status =
        plan->size ? opl_draft_open_over(&file, directory, name, plan->job->fd, plan->size, error)
                   : opl_draft_open(&file, directory, name, plan->writer, error);
    if (status)
        return status;

    status = plan->fill(plan->data, file.fd, error);
    status = opl_draft_close(&file, status, error);
    if (!status && is_manifest)
        unlinkat(directory, UNFINISHED_MARK, 0); /* if it stays, the manifest outweighs it */
    return status;
}

static mca_status place(const placing *plan, mca_error *error)
{
    char folder_name[FILE_NAME_SIZE];
    char buffer[FILE_NAME_SIZE];
    const char *name = opl_rank_file_name(plan->rank, buffer);
    mca_error cause;
    mca_status status;
    int directory = opl_folder_enter(plan->job, plan->number);
    if (directory < 0) {
        status = mca_error_errno(&cause, "opening its folder failed");
    } else {
        status = place_in(directory, name, plan, &cause);
        close(directory);
    }
    if (!status)
        return MCA_OK;

    return mca_error_set(error, status, "cannot write %s/%s/%s: %s", plan->job->path,
                         opl_checkpoint_folder_name(plan->number, folder_name), name,
                         cause.message);
}

static int index_of(const file_header *about)
{
    if (about->rank == MANIFEST_RANK)
        return 0;
    return about->rank < 0 ? NODE_RANK(about->rank) : about->rank;
}

mca_status opl_folder_place(const folder *job, const file_header *about,
                            mca_status (*fill)(void *data, int fd, mca_error *error), void *data,
                            mca_error *error)
{
    return place(&(placing){job, about->number, about->rank, index_of(about), fill, data}, error);
}

typedef struct contents {
    const folder *job;
    const file_header *about;
    const packing *how;
    const outgoing *regions;
    size_t count;
} contents;

static mca_status write_contents(void *data, int fd, mca_error *error)
{
    const contents *file = data;
    if (file->about->rank == MANIFEST_RANK)
        return opl_manifest_write(fd, file->about, file->how, error);
    if (!file->how->scheme.chunk_size)
        return opl_plain_write(fd, file->about, file->how, file->regions, file->count, error);

    chunk_writer *writer;
    mca_status status =
        opl_chunk_writer_open(file->job, fd, file->about, file->how, 1, &writer, error);
    if (!status)
        status = opl_chunk_writer_add_regions(writer, file->regions, file->count, error);
    return opl_chunk_writer_close(writer, status, error);
}

mca_status opl_folder_write(const folder *job, const file_header *about, const packing *how,
                            const outgoing *regions, size_t count, mca_error *error)
{
    contents file = {job, about, how, regions, count};
    placing plan = {job, about->number, about->rank, index_of(about), write_contents, &file};
    if (job->has_spares && !how->scheme.chunk_size)
        plan.size = opl_plain_size(regions, count);
    return place(&plan, error);
}

/* Each writer starts after itself and stops at the first gap, so only the last to finish looks far.
 */
bool opl_folder_has_every_file(const folder *job, const file_header *about, const packing *how)
{
    int directory = opl_folder_enter(job, about->number);
    if (directory < 0)
        return false;

    manifest whole = {*about, how->scheme};
    int count = file_count(&whole);
    int found = 1;
    for (; found < count; found++) {
        char name[FILE_NAME_SIZE];
        struct stat file;
        int rank = file_rank(&whole, (int)(((int64_t)index_of(about) + found) % count));
        if (fstatat(directory, opl_rank_file_name(rank, name), &file, 0))
            break;
    }
    close(directory);
    return found == count;
}

mca_status opl_folder_commit(const folder *job, const file_header *about, const packing *how,
                             mca_error *error)
{
    file_header header = *about;
    header.rank = MANIFEST_RANK;
    contents nothing = {job, &header, how};
    return place(
        &(placing){job, about->number, MANIFEST_RANK, index_of(about), write_contents, &nothing},
        error);
}
