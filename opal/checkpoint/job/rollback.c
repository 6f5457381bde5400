/* Takes the protected files back to the checkpoint that was found. Rank 0 sees to those of ranks
   that are gone. */
#include "opal/checkpoint/job/appended.h"

typedef struct named_mark {
    file_mark mark;
    char name[STORED_NAME_LIMIT + 1]; /* only as much as it needs is there */
} named_mark;

static mca_status post_marks(opl_checkpoint *checkpoint, stored_file *file, mca_error *error)
{
    team *all = &checkpoint->team;
    for (size_t i = 0; i < file->header.region_count; i++) {
        const stored_region *each = &file->regions[i];
        if (each->kind != REGION_APPENDED || is_discarded(checkpoint, each->name))
            continue;
        named_mark sent;
        mca_status status =
            opl_folder_read_region(found_place(checkpoint), file, each, &sent.mark, error);
        if (status)
            return status;
        size_t name_size = strlen(each->name) + 1;
        memcpy(sent.name, each->name, name_size);
        opl_post(all, file->rank < all->net.ranks ? file->rank : 0, &sent,
                 sizeof sent.mark + name_size);
    }
    return MCA_OK;
}

mca_status opl_rollback_gather(opl_checkpoint *checkpoint, mca_error *error)
{
    team *all = &checkpoint->team;
    mca_status status = opl_found_each_in_share(checkpoint, post_marks, error);
    status = opl_deliver(all, status, opl_take_copy, &checkpoint->marks, error);
    return status ? status : opl_agree(all, opl_rollback_check(checkpoint, error), error);
}

typedef struct marked_file {
    const char *path;
    FILE *stream;
    file_mark mark;
} marked_file;

static marked_file marked_at(const opl_checkpoint *checkpoint, size_t index)
{
    const char *letter = checkpoint->marks.items[index];
    marked_file found = {.path = letter + sizeof(file_mark)};
    memcpy(&found.mark, letter, sizeof found.mark);
    const region *ours = opl_region_named(&checkpoint->regions, found.path);
    if (ours && ours->file) {
        found.path = ours->file->path;
        found.stream = ours->file->stream;
    }
    return found;
}

mca_status opl_rollback_check(const opl_checkpoint *checkpoint, mca_error *error)
{
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < checkpoint->marks.count; i++) {
        marked_file each = marked_at(checkpoint, i);
        status = opl_appended_check(each.path, each.mark, error);
    }
    return status;
}

mca_status opl_rollback_truncate(const opl_checkpoint *checkpoint, mca_error *error)
{
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < checkpoint->marks.count; i++) {
        marked_file each = marked_at(checkpoint, i);
        status = opl_appended_truncate(each.path, each.stream, each.mark, error);
    }
    return status;
}
