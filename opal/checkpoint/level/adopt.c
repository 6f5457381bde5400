/* Gives a run its computation, and says what it has resumed. */
#include "opal/checkpoint/level/storage.h"
#include "opal/checkpoint/store/run.h"
#include <inttypes.h>
#include <stdio.h>

/* On rank 0. What comes from crs_base_restart_from goes on as a computation of its own. */
static mca_status begin_computation(storage *store, const computation *resumed, const vector *ours,
                                    mca_error *error)
{
    bool goes_on = resumed && !is_from_origin(store);
    store->record = goes_on
                        ? resumed->record
                        : (computation_record){.origin = opl_origin_digest(store->job.settings)};
    store->record.turn = opl_computations_next_turn(&store->computations);
    store->record.is_finished = false;
    mca_status status = goes_on ? MCA_OK : opl_random_id(&store->record.id, error);

    vector_free_all(&store->description);
    if (!status)
        status = opl_inherit_identity(resumed ? &resumed->description : &(vector){0}, ours,
                                      &store->description, error);
    if (!status)
        status = opl_description_encode(&store->description, 0, &store->job.description, error);
    if (!status)
        status = opl_storage_record(store, error);
    if (!status)
        opl_computations_prune(store->job.folder, &store->computations, store->record.id);
    return status;
}

static mca_status share_computation(storage *store, mca_status status, mca_error *error)
{
    job_context *job = &store->job;
    struct {
        uint64_t id;
        writer_digests writer;
    } shared = {store->record.id, opl_writer_of(&store->description)};
    status =
        opl_share_bytes(job->team, status, &job->description.data, &job->description.size, error);
    if (!status)
        status = opl_broadcast(job->team, 0, &shared, sizeof shared, error);
    job->computation = shared.id;
    job->writer = shared.writer;
    return status;
}

/* Later restarts must not go back to those that it passes over. */
static mca_status go_on_from(storage *store, const stored_file *file, mca_error *error)
{
    EACH_ENTRY(&store->list, entry)
        if (entry->computation == store->job.computation)
            entry->flags &= ~(unsigned)CHECKPOINT_FINISHED;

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

mca_status opl_storage_adopt(storage *store, const stored_file *found, const vector *ours,
                             mca_error *error)
{
    mca_status status = opl_storage_load(store, error);
    if (status)
        return status;

    free(store->job.description.data);
    store->job.description = (byte_span){0};
    if (is_first_rank(&store->job))
        status = begin_computation(store, found ? store->chosen : NULL, ours, error);
    status = share_computation(store, status, error);
    if (!status && found && !is_from_origin(store))
        status = go_on_from(store, found, error);
    store->has_computation = !status;
    return status;
}

static writer_digests writer_of(const level *source, uint64_t number)
{
    const list_entry *entry = opl_list_find(source->job->list, number);
    if (entry->at[LEVEL_LOCAL].state != COPY_ABSENT)
        return entry->record.writer;

    vector description = {0};
    mca_error ignored;
    opl_folder_read_description(source->job->folder, number, &description, &ignored);
    writer_digests writer = opl_writer_of(&description);
    vector_free_all(&description);
    return writer;
}

static bool is_known_to_differ(uint64_t then, uint64_t now)
{
    return then && now && then != now;
}

void opl_storage_announce(const storage *store, const stored_file *found)
{
    if (!is_first_rank(&store->job))
        return;
    name_list accepted = store->accepted;
    name_list outputs = {0};
    for (size_t i = 0; i < store->description.count; i++) {
        const field *each = store->description.items[i];
        if (each->flags & FIELD_HAS_CHANGED)
            opl_names_add(&outputs, each->name);
    }

    char when[TIME_TEXT_SIZE];
    writer_digests then = writer_of(store->source, found->header.number);
    mca_context_log(store->job.context, MCA_LOG_INFO,
                    "resuming from checkpoint %" PRIu64 " in %s, taken at %s%s%s%s%s%s%s",
                    found->header.number, store->source->job->folder->path,
                    opl_time_text(&found->header, when),
                    is_known_to_differ(then.program, store->job.writer.program)
                        ? "; the program is not the one that wrote it"
                        : "",
                    is_known_to_differ(then.arguments, store->job.writer.arguments)
                        ? "; the arguments are not those that wrote it"
                        : "",
                    accepted.count ? "; accepted: " : "", opl_names_end(&accepted),
                    outputs.count ? "; not compared, having changed while the job ran: " : "",
                    opl_names_end(&outputs));
}
