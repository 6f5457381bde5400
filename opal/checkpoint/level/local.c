#include "opal/checkpoint/level/local.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static local_level *local_of(const level *base)
{
    return (local_level *)base;
}

static bool leads_node(const local_level *self)
{
    return self->has_nodes && is_leader(&self->home);
}

static void await_removal(local_level *self)
{
    if (!self->is_removing)
        return;
    self->is_removing = false;
    const mca_error *outcome = opl_task_finish(&self->removal);
    if (outcome->status)
        mca_context_log(self->level.job->context, MCA_LOG_WARN, "%s", outcome->message);
}

static mca_status remove_others(void *data, mca_error *error)
{
    const local_level *self = data;
    return opl_node_remove_others(&self->home, &self->kept, error);
}

/* Of every checkpoint on the node that is not in the list. Out of memory, they go the next time. */
static void start_removal(local_level *self)
{
    if (!leads_node(self))
        return;
    await_removal(self);
    self->kept.count = 0;
    mca_error failure;
    for (size_t i = 0; i < self->past.count; i++)
        if (opl_numbers_add(&self->kept, &self->past.entries[i].record.number, 1, &failure))
            return;
    self->is_removing = true;
    opl_task_start(&self->removal, remove_others, self);
}

static mca_status survey(level *base, mca_error *error)
{
    local_level *self = local_of(base);
    self->lost.number = 0;
    return opl_history_load(&self->past, leads_node(self) ? &self->home.folder : NULL, error);
}

static level_extent extent(const level *base)
{
    const history *past = &local_of(base)->past;
    level_extent held = {.highest = past->highest};
    for (size_t i = 0; i < past->count; i++)
        held.superseded += past->entries[i].record.state == LOCAL_SUPERSEDED;
    return held;
}

static uint64_t candidate(const level *base, uint64_t wanted)
{
    const history *past = &local_of(base)->past;
    for (size_t i = past->count; i-- > 0;) {
        const local_record *record = &past->entries[i].record;
        if (!past->entries[i].is_lost &&
            (wanted ? record->number == wanted : record->state == LOCAL_LINE))
            return record->number;
    }
    return 0;
}

typedef struct expectation {
    const job_context *job;
    uint64_t identity;
} expectation;

static mca_status check_identity(void *data, const stored_file *file, mca_error *error)
{
    const expectation *expected = data;
    return opl_level_check_identity(expected->job, file, expected->identity, error);
}

static mca_status recover(local_level *self, const local_record *record, uint64_t identity,
                          stored_file *file, mca_error *error)
{
    const job_context *at = self->level.job;
    free(self->is_parity_whole);
    self->is_parity_whole = calloc((size_t)own_lane_count(&self->home.place) + 1, sizeof(bool));
    mca_status status =
        opl_agree(at->team, self->is_parity_whole ? MCA_OK : mca_error_no_memory(error), error);
    recovery job = {header_of_record(record), check_identity, &(expectation){at, identity}, file,
                    self->is_parity_whole};
    if (!status)
        status = opl_recover(&self->home, &job, error);
    if (!status && job.rebuilt && at->team->net.rank == 0)
        mca_context_log(at->context, MCA_LOG_WARN,
                        "checkpoint %" PRIu64 " had lost the files of %" PRId64
                        " of its %d ranks, which were rebuilt from other nodes",
                        record->number, job.rebuilt, at->team->net.ranks);
    if (!status && job.moved && at->team->net.rank == 0)
        mca_log(self->home.redundancy, MCA_LOG_INFO,
                "the files of %" PRId64 " ranks followed them to other nodes", job.moved);
    return status;
}

static mca_status open_checkpoint(level *base, uint64_t number, const criteria *wanted,
                                  stored_file *file, mca_error *error)
{
    local_level *self = local_of(base);
    history_entry *entry = opl_history_find(&self->past, number);
    int ranks = base->job->team->net.ranks;
    mca_status status;
    if (entry->record.ranks != (uint32_t)ranks)
        status = mca_error_set(
            error, MCA_ERR_CORRUPT,
            "it was taken by %" PRIu32
            " ranks and is on the nodes' own storage, and this job has %d (only a shared "
            "checkpoint serves another number, so stop a job before resizing it)",
            entry->record.ranks, ranks);
    else if (!self->has_nodes)
        status =
            mca_error_set(error, MCA_ERR_CORRUPT,
                          "it is on the nodes' own storage, and crs_base_local_dir is not set");
    else
        status = recover(self, &entry->record, wanted->identity, file, error);
    if (status != MCA_ERR_CORRUPT)
        return status;

    entry->is_lost = true;
    if (!self->lost.number) {
        self->lost = entry->record;
        self->cause = *error;
    }
    return mca_error_set(error, status, "checkpoint %" PRIu64 " cannot be made whole: %s", number,
                         error->message);
}

static void pass_over(level *base, uint64_t number)
{
    history_entry *entry = opl_history_find(&local_of(base)->past, number);
    if (entry)
        entry->is_lost = true;
}

static mca_status choose(level *base, uint64_t number, mca_error *error)
{
    local_level *self = local_of(base);
    history *past = &self->past;
    for (size_t i = 0; i < past->count; i++) {
        local_record *record = &past->entries[i].record;
        if (record->number >= number)
            record->state = record->number == number ? LOCAL_LINE : LOCAL_SUPERSEDED;
    }

    history_entry *chosen = opl_history_find(past, number);
    if (chosen && chosen->is_lost) /* the shared level has it */
        opl_history_remove(past, chosen);
    return opl_history_save(past, self->pending.number ? &self->pending : NULL, error);
}

static mca_status begin(level *base, opl_crs_target *target, mca_error *error)
{
    local_level *self = local_of(base);
    target->how = (packing){0};
    target->may_commit = false;
    self->past.highest = target->about.number;
    mca_status status = opl_history_make_room(&self->past, error);
    if (!status && is_leader(&self->home)) {
        if (!self->is_swept) {
            opl_node_remove_spares(&self->home);
            start_removal(self);
        }
        self->is_swept = true;
        await_removal(self);
        status = opl_folder_join(&self->home.folder, target->about.number, error);
    }
    return opl_agree(base->job->team, status, error);
}

/* Collective. Makes the parity, and then has each node say that the checkpoint is whole. */
static mca_status protect(local_level *self, local_record *record, uint64_t file_size,
                          uint64_t data_size, const bool *is_whole, mca_error *error)
{
    const node *home = &self->home;
    file_header about = header_of_record(record);
    uint64_t parity_size;
    mca_status status = opl_protect(home, &about, file_size, is_whole, &parity_size, error);
    int64_t sizes[] = {(int64_t)data_size, (int64_t)(file_size + parity_size)};
    if (!status)
        status = opl_reduce(home->all, OPL_SUM, sizes, COUNT(sizes), error);
    if (status)
        return status;

    record->protected_size = (uint64_t)sizes[0];
    record->stored_size = (uint64_t)sizes[1];
    record->nodes = (uint32_t)home->place.nodes;
    record->losses = (uint32_t)home->place.losses;
    strncpy(record->redundancy, home->place.redundancy, sizeof record->redundancy - 1);
    if (is_leader(home))
        status = opl_record_write(&home->folder, record, error);
    return opl_agree(home->all, status, error);
}

/* The checkpoint is whole without it, so a failure is only a warning. */
mca_status opl_local_restore_parity(local_level *self, const stored_file *file, mca_error *error)
{
    team *all = self->home.all;
    history_entry *entry = opl_history_find(&self->past, file->header.number);
    self->newest = header_of_record(&entry->record);
    mca_status status = protect(self, &entry->record, file->size, file->header.data_size,
                                self->is_parity_whole, error);
    if (all->broken.status)
        return status;

    if (status && all->net.rank == 0)
        mca_context_log(self->level.job->context, MCA_LOG_WARN,
                        "checkpoint %" PRIu64 " may not survive the loss of another node: %s",
                        entry->record.number, error->message);
    if (status)
        entry->record.losses = 0;
    else if (is_leader(&self->home))
        opl_node_remove_strays(&self->home, entry->record.number);
    opl_history_save_later(&self->past);
    return MCA_OK;
}

/* Only a run's first waits for the shared folder: without its index, a restart would not know of
 * the run. */
static mca_status commit(level *base, const opl_crs_target *target, mca_error *error)
{
    local_level *self = local_of(base);
    const file_header *about = &target->about;
    self->pending = (local_record){.number = about->number,
                                   .attempt = about->attempt,
                                   .run = base->job->run,
                                   .unix_ns = about->unix_ns,
                                   .ranks = about->ranks};
    mca_status status =
        protect(self, &self->pending, target->plain_size, target->data_size, NULL, error);
    if (!status && !self->is_indexed)
        status = opl_history_save(&self->past, &self->pending, error);
    return status;
}

/* Superseded ones go first, and then the oldest. One that is pinned only stays longer. */
static void drop_excess(local_level *self)
{
    history *past = &self->past;
    uint64_t keep = (uint64_t)self->level.job->settings->keep;
    size_t excess = past->count + 1 > keep ? past->count + 1 - keep : 0;
    static const local_state order[] = {LOCAL_SUPERSEDED, LOCAL_LINE};
    for (size_t pass = 0; pass < COUNT(order); pass++)
        for (size_t i = 0; excess && i < past->count;) {
            history_entry *entry = &past->entries[i];
            bool is_excess = entry->record.state == order[pass];
            excess -= is_excess;
            if (!is_excess || entry->record.number == self->pinned) {
                i++;
                continue;
            }
            opl_node_recycle(&self->home, entry->record.number);
            opl_history_remove(past, entry);
        }
}

/* Collective, since a leader must not remove what its ranks are recycling. */
static void accept_checkpoint(level *base, const opl_crs_target *target)
{
    local_level *self = local_of(base);
    drop_excess(self);
    opl_history_add(&self->past, &self->pending);
    self->pending.number = 0;
    self->newest = target->about;
    self->is_indexed = true;
    opl_history_save_later(&self->past);

    mca_error failure;
    if (opl_agree(base->job->team, MCA_OK, &failure) == MCA_OK)
        start_removal(self);
}

static void discard(level *base, const opl_crs_target *target)
{
    local_level *self = local_of(base);
    self->pending.number = 0;
    if (is_leader(&self->home))
        opl_folder_remove(&self->home.folder, target->about.number, NULL);
}

/* The shared level goes first, and takes the index with it. */
static mca_status finish(level *base, mca_error *error)
{
    local_level *self = local_of(base);
    await_removal(self);
    self->newest.number = 0;
    self->is_indexed = false;
    if (!leads_node(self))
        return MCA_OK;
    opl_node_remove_spares(&self->home);
    return opl_node_remove_others(&self->home, &(numbers){0}, error);
}

static void close_level(level *base)
{
    local_level *self = local_of(base);
    await_removal(self);
    if (!base->job->team->broken.status)
        opl_history_end(&self->past);
    opl_history_catch_up(&self->past, true);
    opl_history_clear(&self->past);
    opl_node_close(&self->home);
    free(self->is_parity_whole);
    free(self->kept.at);
}

static const level_ops ops = {
    .survey = survey,
    .extent = extent,
    .candidate = candidate,
    .open = open_checkpoint,
    .pass_over = pass_over,
    .choose = choose,
    .begin = begin,
    .commit = commit,
    .accept = accept_checkpoint,
    .discard = discard,
    .finish = finish,
    .close = close_level,
};

void opl_local_init(local_level *self, const job_context *at)
{
    self->level = (level){.ops = &ops, .job = at, .place = &self->home.folder};
    self->home = (node){.all = at->team, .folder = {.fd = -1, .lock = -1}};
    self->past.job = at;
}
