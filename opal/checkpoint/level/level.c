#include "opal/checkpoint/level/level.h"
#include <inttypes.h>

void opl_level_list(const level *self, const opl_crs_target *target, copy_state state)
{
    if (state == COPY_ABSENT)
        return;
    level_id at = self->ops->id;
    list_entry *entry = opl_list_add(self->job->list, target->about.number);
    opl_list_set(self->job->list, entry, at, state);
    entry->computation = target->how.computation;
    if (state == COPY_COMMITTED) {
        entry->at[at].root = target->how.scheme.root;
        entry->flags |= target->flags;
    }
    if (at == LEVEL_SHARED)
        entry->files = state == COPY_COMMITTED ? CHECKPOINT_COMMITTED : CHECKPOINT_UNFINISHED;
}

mca_status opl_level_check_identity(const job_context *job, const stored_file *file,
                                    const criteria *wanted, mca_error *error)
{
    bool has_fields = file->header.version >= FORMAT_3 && wanted->has_fields;
    if (has_fields || wanted->waives_identity || file->header.identity == wanted->identity)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_STATE,
                         "checkpoint %" PRIu64
                         " in %s is of another computation, since the field " UNNAMED_FIELD
                         " differs. " DIFFERENCE_REMEDY,
                         file->header.number, job->folder->path, UNNAMED_FIELD);
}
