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
        uint64_t number = store->levels[i]->ops->candidate(store->levels[i], wanted);
        if (number && number >= best.number)
            best = (pick){number, i};
    }
    return best;
}

/* On rank 0. */
static bool has_superseded(const storage *store)
{
    for (size_t i = 0; i < store->level_count; i++)
        if (store->levels[i]->ops->extent(store->levels[i]).superseded > 0)
            return true;
    return false;
}

static mca_status explain_none(const storage *store, const mca_error *first, mca_error *error)
{
    const job_context *at = &store->job;
    const local_record *lost = &store->local.lost;
    bool is_of_other_ranks = lost->number && lost->ranks != (uint32_t)at->team->net.ranks;
    if (first->status)
        return mca_error_set(error, is_of_other_ranks ? MCA_ERR_STATE : first->status,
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
    for (size_t i = 0; i < store->level_count; i++)
        store->levels[i]->ops->pass_over(store->levels[i], number);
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

/* On rank 0. */
static void tell_of_loss(const storage *store, const file_header *found)
{
    const local_record *lost = &store->local.lost;
    if (lost->number <= found->number) {
        if (store->source == &store->shared.level && store->local.past.may_be_short)
            mca_context_log(
                store->job.context, MCA_LOG_WARN,
                "going back to checkpoint %" PRIu64
                ", at the shared level, since too few of the last run's nodes are left: it is the "
                "newest on record, but one taken just before the kill may be lost",
                found->number);
        return;
    }

    double seconds =
        lost->unix_ns > found->unix_ns ? (double)(lost->unix_ns - found->unix_ns) / 1e9 : 0;
    bool is_long = seconds >= 120;
    const char *source_name = store->source == &store->shared.level ? "shared" : "local";
    mca_context_log(store->job.context, MCA_LOG_WARN,
                    "going back to checkpoint %" PRIu64
                    ", at the %s level; the work of the %.1f %s until checkpoint %" PRIu64
                    " is lost, since that cannot be made whole: %s",
                    found->number, source_name, is_long ? seconds / 60 : seconds,
                    is_long ? "min" : "s", lost->number, store->local.cause.message);
}

mca_status opl_storage_find(storage *store, const criteria *wanted, stored_file *file,
                            mca_error *error)
{
    if (store->restart == RESTART_NEVER)
        return MCA_OK;
    store->is_surveyed = false; /* an earlier search may have failed for a passing cause */
    mca_status status = opl_storage_survey(store, error);
    if (!status)
        status = search(store, wanted, file, error);
    if (!status && file->regions && store->job.team->net.rank == 0)
        tell_of_loss(store, &file->header);
    return status;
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
    if (status || store->source != &store->local.level)
        return status;
    return opl_local_restore_parity(&store->local, file, error);
}
