/* Lets the program look into the checkpoint that was found. */
#include "opal/checkpoint/job/internal.h"
#include <inttypes.h>

int opl_checkpoint_stored_ranks(const opl_checkpoint *checkpoint)
{
    return (int)checkpoint->found.header.ranks;
}

bool opl_checkpoint_stored(const opl_checkpoint *checkpoint, size_t index, const char **name,
                           size_t *size)
{
    const stored_region *found = vector_get(&checkpoint->listed, index);
    if (!found)
        return false;
    *name = found->name;
    *size = found->size;
    return true;
}

static stored_region *stored_named(const stored_file *file, const char *name, mca_error *error)
{
    stored_region *found = name ? opl_format_find(file, name) : NULL;
    if (found && is_readable(found))
        return found;
    mca_error_set(error, MCA_ERR_NOT_FOUND, "no stored region is named \"%.200s\"%s",
                  name ? name : "",
                  file->regions ? "" : ": opl_checkpoint_find must find a checkpoint first");
    return NULL;
}

/* The calls that read take a name, which does not tell a rank's blocks apart. */
static mca_status check_one_block(const stored_file *file, const stored_region *first,
                                  mca_error *error)
{
    if (!opl_format_next_block(file, first))
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_ARGUMENT,
                         "rank %d stored several blocks of \"%.200s\": restore it with "
                         "opl_checkpoint_protect_array",
                         file->rank, first->name);
}

static mca_status check_rank(const opl_checkpoint *checkpoint, int rank, mca_error *error)
{
    int ranks = opl_checkpoint_stored_ranks(checkpoint);
    if (rank < 0 || rank >= ranks)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "the checkpoint has no rank %d: it was taken by %d", rank, ranks);
    if (is_resized(checkpoint) || rank == checkpoint->team.net.rank)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_ARGUMENT,
                         "rank %d cannot read rank %d's data, which may be on another node: when "
                         "the number of ranks is the same, let each read its own",
                         checkpoint->team.net.rank, rank);
}

mca_status opl_stored_look_up(opl_checkpoint *checkpoint, int rank, const char *name,
                              stored_file **file, stored_region **stored, mca_error *error)
{
    *file = &checkpoint->found;
    *stored = NULL;
    if (checkpoint->found.regions) {
        mca_error cause;
        mca_status status = check_rank(checkpoint, rank, &cause);
        if (!status)
            status = opl_found_file(checkpoint, rank, file, &cause);
        if (status) {
            mca_error_set(error, status, "%s", cause.message);
            return status;
        }
    }
    *stored = stored_named(*file, name, error);
    return *stored ? check_one_block(*file, *stored, error) : MCA_ERR_NOT_FOUND;
}

/* With another number of ranks, none has a predecessor. */
static mca_status look_up_own(const opl_checkpoint *checkpoint, const char *name,
                              stored_region **stored, mca_error *error)
{
    *stored = stored_named(&checkpoint->found, name, error);
    if (!*stored)
        return MCA_ERR_NOT_FOUND;
    if (!is_resized(checkpoint) || (*stored)->kind == REGION_COMMON)
        return check_one_block(&checkpoint->found, *stored, error);
    return mca_error_set(error, MCA_ERR_STATE,
                         "the checkpoint was taken by %d ranks, so say whose \"%.200s\" is meant, "
                         "with opl_checkpoint_stored_size_of and opl_checkpoint_read_from",
                         opl_checkpoint_stored_ranks(checkpoint), name);
}

mca_status opl_checkpoint_stored_size(const opl_checkpoint *checkpoint, const char *name,
                                      size_t *size, mca_error *error)
{
    stored_region *stored;
    mca_status status = look_up_own(checkpoint, name, &stored, error);
    *size = status ? 0 : stored->size;
    return status;
}

mca_status opl_checkpoint_read(opl_checkpoint *checkpoint, const char *name, void *data,
                               size_t size, mca_error *error)
{
    stored_region *stored;
    mca_status status = look_up_own(checkpoint, name, &stored, error);
    if (status)
        return status;
    if (stored->size != size)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "the stored region \"%.200s\" has %" PRIu64 " bytes, not %zu", name,
                             stored->size, size);

    status =
        opl_folder_read_region(found_place(checkpoint), &checkpoint->found, stored, data, error);
    if (status)
        return status;
    return opl_reads_add(&checkpoint->reads, checkpoint->found.rank, stored, (byte_range){0, size},
                         error);
}

mca_status opl_checkpoint_stored_size_of(opl_checkpoint *checkpoint, int rank, const char *name,
                                         size_t *size, mca_error *error)
{
    stored_file *file;
    stored_region *stored;
    mca_status status = opl_stored_look_up(checkpoint, rank, name, &file, &stored, error);
    *size = status ? 0 : stored->size;
    if (status || stored->size)
        return status;
    stored->was_read = true; /* there is no more to know of it */
    return MCA_OK;
}

mca_status opl_checkpoint_read_from(opl_checkpoint *checkpoint, int rank, const char *name,
                                    uint64_t offset, void *data, size_t size, mca_error *error)
{
    stored_file *file;
    stored_region *stored;
    mca_status status = opl_stored_look_up(checkpoint, rank, name, &file, &stored, error);
    if (status)
        return status;
    if (offset > stored->size || size > stored->size - offset || (size && !data))
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "rank %d's \"%.200s\" has %" PRIu64
                             " bytes, so %zu cannot be read from offset %" PRIu64 "%s",
                             rank, name, stored->size, size, offset, data ? "" : " into NULL");

    const folder *place = found_place(checkpoint);
    if (size == stored->size)
        status = opl_folder_read_region(place, file, stored, data, error);
    else
        status = opl_folder_read_range(place, file, stored, offset, data, size, error);
    if (status)
        return status;
    return opl_reads_add(&checkpoint->reads, rank, stored, (byte_range){offset, offset + size},
                         error);
}
