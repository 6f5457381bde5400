/* Takes a checkpoint. */
#include "opal/checkpoint/internal.h"

static mca_status commit(const opl_crs_target *target, mca_error *error)
{
    mca_error failure;
    mca_status status = opl_folder_commit(target->job, &target->about, error);
    if (!status && opl_folder_prune(target->job, target->about.number, target->policy, &failure))
        mca_context_log(target->context, MCA_LOG_WARN, "%s", failure.message);
    return status;
}

mca_status opl_crs_write(const opl_crs_target *target, const opl_crs_region *regions, size_t count,
                         mca_error *error)
{
    mca_status status = opl_folder_write(target->job, &target->about, regions, count, error);
    return !status && target->commits && opl_folder_has_every_rank(target->job, &target->about)
               ? commit(target, error)
               : status;
}

void opl_save_check(opl_checkpoint *checkpoint, bool wait)
{
    if (!checkpoint->writing)
        return;
    bool done = false;
    mca_error *failure = &checkpoint->write_failure;
    failure->status = ((const opl_crs_ops *)checkpoint->crs->ops)
                          ->finish(checkpoint->crs->self, wait, &done, failure);
    checkpoint->writing = !done && !failure->status;
}

/* Rank 0 commits unless a writer has: on a network file system, each may have missed another's
 * file. */
static mca_status commit_if_needed(const opl_checkpoint *checkpoint, mca_error *error)
{
    bool committed = checkpoint->net.rank != 0;
    mca_status status =
        committed ? MCA_OK
                  : opl_folder_is_committed(&checkpoint->job, checkpoint->target.about.number,
                                            &committed, error);
    return status || committed ? status : commit(&checkpoint->target, error);
}

/* If it fails, the next agreement says so. The ranks learn that it did not from the one after. */
void opl_save_confirm(opl_checkpoint *checkpoint)
{
    if (checkpoint->confirmed)
        checkpoint->unsettled = false;
    else
        checkpoint->write_failure.status = commit_if_needed(checkpoint, &checkpoint->write_failure);
    checkpoint->confirmed = true;
}

mca_status opl_save_settle(opl_checkpoint *checkpoint, mca_error *error)
{
    if (!checkpoint->unsettled)
        return MCA_OK;
    opl_save_check(checkpoint, true);
    *error = checkpoint->write_failure;
    checkpoint->write_failure.status = MCA_OK;
    checkpoint->unsettled = false;
    mca_status status = opl_agree(checkpoint, error->status, error);
    if (!status)
        status = opl_agree(checkpoint, commit_if_needed(checkpoint, error), error);
    /* A failed attempt gives its space back. One that got committed may be all that is left. */
    bool committed;
    uint64_t number = checkpoint->target.about.number;
    if (status && checkpoint->net.rank == 0 && !checkpoint->broken.status &&
        !opl_folder_is_committed(&checkpoint->job, number, &committed, NULL) && !committed)
        opl_folder_remove(&checkpoint->job, number, NULL);
    return status;
}

static mca_status choose_target(opl_checkpoint *checkpoint, mca_error *error)
{
    enum { NUMBER, ATTEMPT, TIME, SHARED };
    uint64_t shared[SHARED] = {[TIME] = opl_clock_ns(CLOCK_REALTIME)};
    mca_status status = checkpoint->net.rank ? MCA_OK : opl_random_id(&shared[ATTEMPT], error);
    if (!status && checkpoint->net.rank == 0)
        status = opl_folder_begin(&checkpoint->job, &shared[NUMBER], error);
    status = opl_agree_and_share(checkpoint, status, shared, SHARED, error);
    checkpoint->target.about = (file_header){.rank = checkpoint->net.rank,
                                             .ranks = (uint32_t)checkpoint->net.ranks,
                                             .number = shared[NUMBER],
                                             .attempt = shared[ATTEMPT],
                                             .identity = checkpoint->identity,
                                             .unix_ns = shared[TIME]};
    return status;
}

/* Its failure waits in `write_failure`, like that of a write that ends later. */
static void store(opl_checkpoint *checkpoint, opl_crs_region messages)
{
    const opl_crs_ops *ops = checkpoint->crs->ops;
    mca_error *failure = &checkpoint->write_failure;
    size_t count = checkpoint->regions.count;
    opl_crs_region *all = malloc((count + 1) * sizeof *all);
    for (size_t i = 0; all && i < count; i++) {
        const region *each = checkpoint->regions.items[i];
        all[i] = (opl_crs_region){each->name, each->data, each->size};
    }
    if (all)
        all[count] = messages;
    checkpoint->target.commits = ops->finish != NULL;
    failure->status = all ? ops->save(checkpoint->crs->self, &checkpoint->target, all,
                                      count + (messages.size > 0), failure)
                          : mca_error_no_memory(failure);
    checkpoint->unsettled = true;
    checkpoint->confirmed = false;
    checkpoint->writing = ops->finish && !failure->status;
    free(all);
}

static void end_phase(opl_checkpoint *checkpoint, int phase, uint64_t *since_ns)
{
    uint64_t now = opl_timer_ns(checkpoint->timer);
    checkpoint->phase_ns[phase] += now - *since_ns;
    *since_ns = now;
}

static mca_status write_out(opl_checkpoint *checkpoint, opl_crs_region messages, bool stop,
                            mca_error *error)
{
    uint64_t since_ns = opl_timer_ns(checkpoint->timer);
    mca_status status = opl_save_settle(checkpoint, error);
    if (status || (status = choose_target(checkpoint, error)))
        return status;
    end_phase(checkpoint, PHASE_PREPARE, &since_ns);
    store(checkpoint, messages);
    end_phase(checkpoint, PHASE_STORE, &since_ns);
    int64_t must_settle = stop || !checkpoint->writing;
    if (!(status = opl_reduce(checkpoint, OPL_MAX, &must_settle, 1, error)) && must_settle)
        status = opl_save_settle(checkpoint, error);
    end_phase(checkpoint, PHASE_COMMIT, &since_ns);
    return status;
}

/* Even a rank that will refuse runs the protocol to its end, or later messages would overtake the
   drained ones. `prepared` is how this rank's preparations went. */
static mca_status cut(opl_checkpoint *checkpoint, call kind, agreement *agreed,
                      const mca_error *prepared, opl_crs_region *messages, mca_error *error)
{
    const opl_transport *net = &checkpoint->net;
    mca_status status = opl_quiesce(checkpoint, kind, agreed, error);
    if (!status && prepared->status)
        status = (*error = *prepared).status;
    if (!status)
        status = net->obstacle(net->self, false, error);
    void *bytes = NULL;
    if (!status)
        status = net->pack(net->self, &bytes, &messages->size, error);
    messages->data = bytes;
    return opl_agree(checkpoint, opl_release(checkpoint, false, status, error), error);
}

mca_status opl_save(opl_checkpoint *checkpoint, call kind, bool joins, bool stop, mca_error *error)
{
    mca_context *context = checkpoint->runtime->context;
    uint64_t since_ns = opl_timer_ns(checkpoint->timer);
    memset(checkpoint->phase_ns, 0, sizeof checkpoint->phase_ns);
    checkpoint->began = true;
    opl_format_close(&checkpoint->found);
    unsigned served = atomic_fetch_and(&checkpoint->wishes, ~(unsigned)WISH_TAKE) & WISH_TAKE;
    mca_error prepared = {.message = "the program's callback failed"};
    if (checkpoint->pack)
        prepared.status = checkpoint->pack(checkpoint, checkpoint->pack_data, &prepared);
    if (!prepared.status)
        prepared.status = mca_notify(context, MCA_BEFORE_CHECKPOINT, &prepared);
    end_phase(checkpoint, PHASE_PREPARE, &since_ns);

    agreement agreed = {0};
    opl_crs_region messages = {.name = MESSAGES_REGION};
    mca_status status = cut(checkpoint, kind, joins ? &agreed : NULL, &prepared, &messages, error);
    stop = stop || agreed.wishes & WISH_STOP;
    if (!status)
        status = write_out(checkpoint, messages, stop, error);
    free((void *)messages.data);
    mca_status resumed =
        prepared.status ? MCA_OK : mca_notify(context, MCA_AFTER_CHECKPOINT, status ? NULL : error);
    if (!status && !(status = opl_agree(checkpoint, resumed, error)))
        status = opl_timing_report(checkpoint, error);

    if (status == MCA_ERR_BUSY)
        atomic_fetch_or(&checkpoint->wishes, served); /* for the next try */
    else
        checkpoint->saved_ns = opl_timer_ns(checkpoint->timer);
    checkpoint->stopped = checkpoint->stopped || (stop && !status);
    checkpoint->asked_call = 0; /* this pause says nothing of the program's pace */
    return status;
}

mca_status opl_checkpoint_take(opl_checkpoint *checkpoint, mca_error *error)
{
    mca_error failure;
    mca_status status = opl_call_begin(checkpoint, error);
    return status ? status
                  : opl_call_end(checkpoint, opl_save(checkpoint, CALL_TAKE, true, false, &failure),
                                 &failure, error);
}
