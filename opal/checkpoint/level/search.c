/* Picks the checkpoint to restore. */
#include "opal/checkpoint/level/storage.h"
#include <inttypes.h>

typedef struct pick {
    uint64_t number; /* 0 if there is none */
    size_t level;
} pick;

/* On rank 0. Of two levels that have it, the later is the quicker. */
static pick next_pick(const storage *store)
{
    uint64_t wanted = store->restart > 0 ? (uint64_t)store->restart : 0;
    pick best = {0};
    for (size_t i = 0; i < store->level_count; i++) {
        const list_entry *entry =
            opl_list_candidate(&store->list, store->levels[i]->ops->id, wanted);
        if (entry && entry->number >= best.number)
            best = (pick){entry->number, i};
    }
    return best;
}

/* On rank 0. */
static bool has_superseded(const storage *store)
{
    EACH_ENTRY(&store->list, entry)
        for (level_id at = 0; at < LEVELS; at++)
            if (entry->at[at].state == COPY_COMMITTED && entry->at[at].is_superseded)
                return true;
    return false;
}

static bool has_passed_over_other_ranks(const storage *store)
{
    EACH_ENTRY(&store->list, entry)
        if (entry->at[LEVEL_LOCAL].is_passed_over &&
            entry->record.ranks != (uint32_t)store->job.team->net.ranks)
            return true;
    return false;
}

static mca_status explain_none(const storage *store, const mca_error *first, mca_error *error)
{
    const job_context *at = &store->job;
    if (first->status)
        return mca_error_set(error,
                             has_passed_over_other_ranks(store) ? MCA_ERR_STATE : first->status,
                             "no checkpoint is usable (to start afresh, set crs_base_restart to "
                             "never); the newest failed: %s",
                             first->message);
    if (store->restart != RESTART_AUTO)
        return mca_error_set(error, MCA_ERR_NOT_FOUND,
                             "crs_base_restart is %s, but %s has no such checkpoint",
                             at->settings->restart, at->folder->path);

    if (at->team->net.rank == 0 && has_superseded(store))
        mca_context_log(at->context, MCA_LOG_WARN,
                        "starting afresh, since every checkpoint in %s is superseded: to restore "
                        "one, set crs_base_restart to its number",
                        at->folder->path);
    return MCA_OK;
}

static mca_status explain_unreadable(uint64_t number, mca_error *error)
{
    return mca_error_set(error, MCA_ERR_IO,
                         "checkpoint %" PRIu64
                         " cannot be read, and is left as it is (run again, or "
                         "set crs_base_restart to an older one): %s",
                         number, error->message);
}

static mca_status vet(storage *store, uint64_t number, const criteria *wanted, mca_error *error)
{
    mca_status status = wanted->vet(wanted->data, error);
    if (status != MCA_ERR_CORRUPT)
        return status;
    if (store->job.team->net.rank == 0)
        mca_context_log(store->job.context, MCA_LOG_WARN, "skipping checkpoint %" PRIu64 ": %s",
                        number, error->message);
    list_entry *entry = opl_list_find(&store->list, number);
    for (level_id at = 0; entry && at < LEVELS; at++)
        entry->at[at].is_passed_over = true;
    return status;
}

static mca_status search(storage *store, const criteria *wanted, stored_file *file,
                         mca_error *error)
{
    team *all = store->job.team;
    mca_error first = {0};
    for (;;) {
        pick next = all->net.rank == 0 ? next_pick(store) : (pick){0};
        mca_status status = opl_broadcast(all, 0, &next, sizeof next, error);
        if (status)
            return status;
        if (!next.number)
            return explain_none(store, &first, error);

        store->source = store->levels[next.level];
        status = store->source->ops->open(store->source, next.number, wanted, file, error);
        if (!status)
            status = vet(store, next.number, wanted, error);
        if (!status)
            return MCA_OK;
        opl_format_close(file);
        if (all->broken.status)
            return status;

        /* Anything but damage may pass, or would be as wrong for the older ones. */
        if (status != MCA_ERR_CORRUPT)
            return status == MCA_ERR_IO ? explain_unreadable(next.number, error) : status;
        if (!first.status)
            mca_error_set(&first, status, "%s", error->message);
    }
}

static void tell_of_loss(const storage *store, const file_header *found)
{
    for (size_t i = 0; is_first_rank(&store->job) && i < store->level_count; i++)
        if (store->levels[i]->ops->tell_of_loss)
            store->levels[i]->ops->tell_of_loss(store->levels[i], store->source, found);
}

mca_status opl_storage_find(storage *store, const criteria *wanted, stored_file *file,
                            mca_error *error)
{
    if (store->restart == RESTART_NEVER)
        return MCA_OK;
    store->is_loaded = false; /* an earlier search may have failed for a passing cause */
    mca_status status = opl_storage_load(store, error);
    if (!status)
        status = search(store, wanted, file, error);
    if (!status && file->regions)
        tell_of_loss(store, &file->header);
    return status;
}

mca_status opl_storage_other_rank(storage *store, int rank, stored_file **file, mca_error *error)
{
    return store->source->ops->other_rank(store->source, rank, file, error);
}

void opl_storage_end_reading(storage *store)
{
    if (store->source && store->source->ops->end_reading)
        store->source->ops->end_reading(store->source);
}

/* Later restarts must not go back to those that it passes over. */
mca_status opl_storage_adopt(storage *store, const stored_file *file, mca_error *error)
{
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < store->level_count; i++) {
        level *each = store->levels[i];
        status =
            opl_agree(store->job.team, each->ops->choose(each, file->header.number, error), error);
    }
    if (status || !store->source->ops->resume)
        return status;
    store->flush.newest = file->header;
    return store->source->ops->resume(store->source, file, error);
}
