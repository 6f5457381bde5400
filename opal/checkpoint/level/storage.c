/* Takes a new checkpoint through the levels. */
#include "opal/checkpoint/level/storage.h"
#include "opal/checkpoint/store/run.h"
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

static mca_status compare_settings(const storage *store, mca_error *error)
{
    const crs_settings *settings = store->job.settings;
    const mca_module *codec = store->shared.codec;
    char text[200];
    snprintf(text, sizeof text, "%s %" PRId64 " %d", codec ? codec->component->name : "",
             settings->incremental, *settings->local_dir != '\0');
    return opl_level_compare(&store->job, text,
                             "codec, crs_base_incremental, or whether crs_base_local_dir is set",
                             error);
}

/* If it cannot be told, the survey will say why. */
static bool has_index(const folder *job)
{
    return faccessat(job->fd, LOCAL_INDEX_NAME, F_OK, 0) == 0 || errno != ENOENT;
}

static mca_status add_local_level(storage *store, mca_error *error)
{
    opl_local_init(&store->local, &store->job);
    store->levels[store->level_count++] = &store->local.level;
    store->flush.from = &store->local;
    store->flush.to = &store->shared;
    if (!*store->job.settings->local_dir)
        return MCA_OK;
    store->sink = &store->local.level;
    return opl_local_join_nodes(&store->local, error);
}

mca_status opl_storage_open(storage *store, mca_error *error)
{
    const job_context *at = &store->job;
    store->has_line = store->restart != RESTART_NEVER;
    store->sink = &store->shared.level;
    store->levels[store->level_count++] = &store->shared.level;
    mca_status status = opl_shared_init(&store->shared, at, error);
    bool was_local = at->team->net.rank == 0 && has_index(at->folder);
    status = opl_agree_and_share(at->team, status, &was_local, sizeof was_local, error);
    if (!status)
        status = compare_settings(store, error);
    if (!status && (was_local || *at->settings->local_dir))
        status = add_local_level(store, error);
    return status;
}

mca_status opl_storage_survey(storage *store, mca_error *error)
{
    if (store->is_surveyed)
        return MCA_OK;
    store->highest_found = 0;
    for (size_t i = 0; i < store->level_count; i++) {
        level *each = store->levels[i];
        mca_status status = each->ops->survey(each, error);
        if (status)
            return status;
        uint64_t highest = each->ops->extent(each).highest;
        if (highest > store->highest_found)
            store->highest_found = highest;
    }
    store->is_surveyed = true;
    return MCA_OK;
}

/* On rank 0. Any other level may be in the hands of a flush. */
static mca_status name_attempt(const storage *store, file_header *about, mca_error *error)
{
    uint64_t highest = store->sink->ops->extent(store->sink).highest;
    about->number = 1 + (highest > store->highest_found ? highest : store->highest_found);
    about->unix_ns = opl_clock_ns(CLOCK_REALTIME);
    return opl_random_id(&about->attempt, error);
}

mca_status opl_storage_begin(storage *store, uint64_t identity, opl_crs_target *target,
                             mca_error *error)
{
    team *all = store->job.team;
    mca_status status = opl_storage_survey(store, error);
    if (status)
        return status;

    file_header about = {.ranks = (uint32_t)all->net.ranks};
    if (all->net.rank == 0)
        status = name_attempt(store, &about, error);
    status = opl_agree_and_share(all, status, &about, sizeof about, error);
    if (status)
        return status;

    about.rank = all->net.rank;
    about.identity = identity;
    target->about = about;
    target->job = store->sink->place;
    return store->sink->ops->begin(store->sink, target, error);
}

mca_status opl_storage_commit(storage *store, const opl_crs_target *target, mca_error *error)
{
    return store->sink->ops->commit(store->sink, target, error);
}

void opl_storage_accept(storage *store, const opl_crs_target *target)
{
    for (size_t i = 0; !store->has_line && i < store->level_count; i++) {
        mca_error failure;
        if (store->levels[i]->ops->choose(store->levels[i], 0, &failure))
            mca_context_log(store->job.context, MCA_LOG_WARN, "%s", failure.message);
    }
    store->has_line = true;
    store->sink->ops->accept(store->sink, target);

    mca_error broken; /* which the next collective call will meet too */
    if (writes_locally(store))
        opl_flush_count_checkpoint(&store->flush, &broken);
}

void opl_storage_discard(storage *store, const opl_crs_target *target)
{
    store->sink->ops->discard(store->sink, target);
}

void opl_storage_report(storage *store, int64_t words[FLUSH_WORDS])
{
    opl_flush_report(&store->flush, words);
    opl_history_catch_up(&store->local.past, false);
}

void opl_storage_advance(storage *store, const int64_t words[FLUSH_WORDS])
{
    if (writes_locally(store))
        opl_flush_advance(&store->flush, words);
}

mca_status opl_storage_drain(storage *store, mca_error *error)
{
    return writes_locally(store) ? opl_flush_newest(&store->flush, error) : MCA_OK;
}

mca_status opl_storage_finish(storage *store, mca_error *error)
{
    team *all = store->job.team;
    mca_status status = MCA_OK;
    store->is_surveyed = false;
    opl_history_clear(&store->local.past);
    if (writes_locally(store)) {
        opl_flush_cancel(&store->flush);
        status = opl_agree(all, MCA_OK, error); /* no node is still writing */
    }

    for (size_t i = 0; !status && i < store->level_count; i++)
        status = opl_agree(all, store->levels[i]->ops->finish(store->levels[i], error), error);
    return status;
}

void opl_storage_close(storage *store)
{
    if (writes_locally(store))
        opl_flush_cancel(&store->flush);
    for (size_t i = 0; i < store->level_count; i++)
        store->levels[i]->ops->close(store->levels[i]);
}
