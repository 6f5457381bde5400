/* Takes a new checkpoint through the levels. */
#include "opal/checkpoint/level/storage.h"
#include "opal/checkpoint/store/run.h"

static const level_ops *const known_levels[LEVELS] = {&opl_shared_level, &opl_local_level};

static mca_status add_level(storage *store, const level_ops *ops, mca_error *error)
{
    level *added = calloc(1, ops->instance_size);
    mca_status status =
        opl_agree(store->job.team, added ? MCA_OK : mca_error_no_memory(error), error);
    if (status || !added) {
        free(added);
        return status;
    }

    *added = (level){.ops = ops, .job = &store->job};
    status = ops->init(added, error);
    if (status || added->use == LEVEL_UNUSED) {
        ops->close(added);
        free(added);
        return status;
    }

    store->levels[store->level_count++] = added;
    if (added->use == LEVEL_WRITABLE)
        store->sink = added;
    return MCA_OK;
}

mca_status opl_storage_open(storage *store, mca_error *error)
{
    store->job.list = &store->list;
    store->has_line = store->restart != RESTART_NEVER;
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < LEVELS; i++)
        status = add_level(store, known_levels[i], error);
    if (!status && store->sink != store->levels[0]) {
        store->flush.from = store->sink;
        store->flush.to = store->levels[0];
    }
    return status;
}

void opl_storage_unload(storage *store)
{
    for (size_t i = 0; i < store->level_count; i++)
        store->levels[i]->ops->unload(store->levels[i]);
    opl_list_free(&store->list);
    store->is_loaded = false;
}

mca_status opl_storage_load(storage *store, mca_error *error)
{
    if (store->is_loaded)
        return MCA_OK;
    opl_storage_unload(store);
    mca_status status = MCA_OK;
    for (size_t i = 0; !status && i < store->level_count; i++)
        status = store->levels[i]->ops->load(store->levels[i], error);
    if (!status)
        status = opl_broadcast(store->job.team, 0, &store->list.highest, sizeof store->list.highest,
                               error);
    store->is_loaded = !status;
    return status;
}

/* What rank 0 decides of a new checkpoint. */
typedef struct attempt_plan {
    file_header about;
    uint64_t to_remove[EARLY_REMOVAL_LIMIT];
} attempt_plan;

mca_status opl_storage_begin(storage *store, uint64_t identity, opl_crs_target *target,
                             mca_error *error)
{
    team *all = store->job.team;
    mca_status status = opl_storage_load(store, error);
    if (status)
        return status;

    target->job = store->sink->place;
    target->about = (file_header){.ranks = (uint32_t)all->net.ranks,
                                  .number = store->list.highest + 1,
                                  .unix_ns = opl_clock_ns(CLOCK_REALTIME)};
    memset(target->to_remove, 0, sizeof target->to_remove);
    status = store->sink->ops->begin(store->sink, target, error);
    if (!status)
        status = opl_list_make_room(&store->list, error);
    if (!status && all->net.rank == 0)
        status = opl_random_id(&target->about.attempt, error);

    attempt_plan plan = {target->about};
    memcpy(plan.to_remove, target->to_remove, sizeof plan.to_remove);
    status = opl_agree_and_share(all, status, &plan, sizeof plan, error);
    memcpy(target->to_remove, plan.to_remove, sizeof plan.to_remove);
    target->about = plan.about;
    target->about.rank = all->net.rank;
    target->about.identity = identity;
    return status;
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
        opl_flush_count_checkpoint(&store->flush, &target->about, &broken);
}

void opl_storage_discard(storage *store, const opl_crs_target *target)
{
    opl_level_list(store->sink, target, store->sink->ops->discard(store->sink, target));
}

void opl_storage_report(storage *store, int64_t words[FLUSH_WORDS])
{
    opl_flush_report(&store->flush, words);
    for (size_t i = 0; i < store->level_count; i++)
        if (store->levels[i]->ops->tend)
            store->levels[i]->ops->tend(store->levels[i]);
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
    if (writes_locally(store))
        opl_flush_cancel(&store->flush);
    opl_storage_unload(store);
    mca_status status = opl_agree(all, MCA_OK, error); /* no node is still writing */
    for (size_t i = 0; !status && i < store->level_count; i++)
        status = opl_agree(all, store->levels[i]->ops->finish(store->levels[i], error), error);
    return status;
}

void opl_storage_close(storage *store)
{
    if (writes_locally(store))
        opl_flush_cancel(&store->flush);
    for (size_t i = 0; i < store->level_count; i++) {
        store->levels[i]->ops->close(store->levels[i]);
        free(store->levels[i]);
    }
    opl_list_free(&store->list);
}
