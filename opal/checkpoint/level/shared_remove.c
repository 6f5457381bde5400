/* Removes shared checkpoints in the background. One may turn out to have been pinned meanwhile. */
#include "opal/checkpoint/level/shared.h"

typedef struct removal {
    uint64_t number, root;
    copy_state before, after;
    bool is_pinned;
} removal;

/* One that cannot be removed is left to the next run. Those that it needs stay too. */
static mca_status remove_each(void *data, mca_error *error)
{
    const shared_level *self = data;
    uint64_t needed_from = UINT64_MAX;
    mca_status status = MCA_OK;
    for (removal *each = self->to_remove; each < self->to_remove + self->removal_count; each++) {
        mca_error cause;
        bool is_needed = each->number >= needed_from;
        mca_status outcome =
            is_needed ? MCA_OK : opl_folder_remove(self->level.place, each->number, &cause);
        if (!is_needed && !outcome) {
            each->after = COPY_ABSENT;
            continue;
        }

        each->is_pinned = outcome == MCA_ERR_BUSY;
        bool has_failed = outcome && !each->is_pinned;
        each->after = has_failed ? COPY_SPARED : each->before;
        if (has_failed && !status)
            status = opl_fail_as(error, &cause);
        if (each->root && each->root < needed_from)
            needed_from = each->root;
    }
    return status;
}

void opl_shared_start_removal(level *base, retention rule)
{
    shared_level *self = shared_of(base);
    checkpoint_list *all = base->job->list;
    size_t count = opl_retention_select(all, LEVEL_SHARED, rule);
    self->to_remove = count ? calloc(count, sizeof *self->to_remove) : NULL;
    if (!self->to_remove)
        return;

    self->removal_count = count;
    EACH_ENTRY(all, entry) {
        const level_copy *copy = &entry->at[LEVEL_SHARED];
        if (!copy->to_remove)
            continue;
        count--;
        self->to_remove[count] = (removal){entry->number, copy->root, copy->state, COPY_SPARED};
        opl_list_set(all, entry, LEVEL_SHARED, COPY_REMOVING);
    }
    opl_task_start(&self->removal, remove_each, self);
}

void opl_shared_await_removal(level *base)
{
    opl_task_finish(&shared_of(base)->removal);
}

mca_status opl_shared_end_removal(level *base, mca_error *error)
{
    shared_level *self = shared_of(base);
    checkpoint_list *all = base->job->list;
    if (!self->to_remove)
        return MCA_OK;

    const mca_error *outcome = opl_task_finish(&self->removal);
    for (const removal *each = self->to_remove; each < self->to_remove + self->removal_count;
         each++) {
        list_entry *entry = opl_list_find(all, each->number);
        opl_list_set(all, entry, LEVEL_SHARED, each->after);
        entry->flags |= each->is_pinned ? CHECKPOINT_PINNED : 0U;
    }
    opl_list_compact(all);
    free(self->to_remove);
    self->to_remove = NULL;
    return outcome->status ? opl_fail_as(error, outcome) : MCA_OK;
}
