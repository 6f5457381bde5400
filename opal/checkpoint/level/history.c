#include "opal/checkpoint/level/history.h"
#include <string.h>

static bool is_first_rank(const history *past)
{
    return past->job->team->net.rank == 0;
}

mca_status opl_history_make_room(history *past, mca_error *error)
{
    return ARRAY_RESERVE(past->entries, past->capacity, past->count + 1)
               ? MCA_OK
               : mca_error_no_memory(error);
}

void opl_history_add(history *past, const local_record *record)
{
    past->entries[past->count++] = (history_entry){*record};
    if (record->number > past->highest)
        past->highest = record->number;
}

void opl_history_remove(history *past, history_entry *entry)
{
    past->count--;
    memmove(entry, entry + 1, (size_t)(past->entries + past->count - entry) * sizeof *entry);
}

history_entry *opl_history_find(const history *past, uint64_t number)
{
    for (size_t i = 0; i < past->count; i++)
        if (past->entries[i].record.number == number)
            return &past->entries[i];
    return NULL;
}

/* Collective. */
static mca_status add_from(history *past, int rank, local_record record, mca_error *error)
{
    team *all = past->job->team;
    mca_status room = opl_history_make_room(past, error);
    mca_status status = opl_agree(all, room, error);
    if (!status)
        status = opl_broadcast(all, rank, &record, sizeof record, error);
    if (!status && !room)
        opl_history_add(past, &record);
    return status;
}

static mca_status load_index(history *past, uint64_t *run, mca_error *error)
{
    local_index *index = NULL;
    mca_status status =
        is_first_rank(past) ? opl_index_read(past->job->folder, &index, error) : MCA_OK;
    if (index && !*past->directory) { /* this run has no nodes' folders of its own to speak of */
        past->id = index->id;
        memcpy(past->directory, index->directory, sizeof past->directory);
    }

    struct {
        uint64_t run, count;
    } head = {index ? index->run : 0, index ? index->count : 0};
    status = opl_agree_and_share(past->job->team, status == MCA_ERR_NOT_FOUND ? MCA_OK : status,
                                 &head, sizeof head, error);
    for (size_t i = 0; !status && i < head.count; i++)
        status = add_from(past, 0, index ? index->records[i] : (local_record){0}, error);
    *run = head.run;
    free(index);
    return status;
}

/* The oldest on this node that is newer than any in the list. Its number stays 0 if there is none.
 */
static mca_status read_next(const history *past, const folder *node, uint64_t run,
                            local_record *next, mca_error *error)
{
    listed *all;
    size_t count;
    mca_status status = opl_folder_list(node, &all, &count, error);
    for (size_t i = count; !status && !next->number && i-- > 0;) {
        if (all[i].state != CHECKPOINT_COMMITTED || all[i].number <= past->highest)
            continue;
        local_record record;
        status = opl_record_read(node, all[i].number, &record, error);
        if (!status && record.run == run)
            *next = record;
        if (status == MCA_ERR_CORRUPT) {
            mca_context_log(past->job->context, MCA_LOG_WARN,
                            "doing without a file that is damaged: %s", error->message);
            status = MCA_OK;
        }
    }
    free(all);
    return status;
}

/* Collective. Adds one that the index had not caught up with, if any node has one. */
static mca_status load_next(history *past, const folder *node, uint64_t run, bool *found,
                            mca_error *error)
{
    team *all = past->job->team;
    local_record own = {0};
    mca_status status = node ? read_next(past, node, run, &own, error) : MCA_OK;
    status = opl_agree(all, status, error);
    int64_t less_number = own.number ? -(int64_t)own.number : INT64_MIN;
    if (!status)
        status = opl_reduce(all, OPL_MAX, &less_number, 1, error);
    *found = less_number != INT64_MIN;
    if (status || !*found)
        return status;

    int64_t holder = own.number == (uint64_t)-less_number ? all->net.rank : -1;
    status = opl_reduce(all, OPL_MAX, &holder, 1, error);
    return status ? status : add_from(past, (int)holder, own, error);
}

mca_status opl_history_load(history *past, const folder *node, mca_error *error)
{
    opl_history_catch_up(past, true);
    opl_history_clear(past);
    uint64_t run;
    mca_status status = load_index(past, &run, error);
    for (bool found = run != 0; !status && found;)
        status = load_next(past, node, run, &found, error);
    past->may_be_short = past->count > 0 && past->entries[past->count - 1].record.run == run;
    return status;
}

static local_index *make_index(const history *past, const local_record *pending)
{
    local_index *index = calloc(1, sizeof *index + (past->count + 1) * sizeof(local_record));
    if (!index)
        return NULL;

    index->id = past->id;
    index->run = past->run;
    memcpy(index->directory, past->directory, sizeof index->directory);
    for (; index->count < past->count; index->count++)
        index->records[index->count] = past->entries[index->count].record;
    if (pending)
        index->records[index->count++] = *pending;
    return index;
}

static void await_index(history *past)
{
    if (!past->being_written)
        return;
    const mca_error *outcome = opl_task_finish(&past->indexing);
    free(past->being_written);
    past->being_written = NULL;
    if (outcome->status && !past->has_warned)
        mca_context_log(
            past->job->context, MCA_LOG_WARN,
            "the list of local checkpoints is behind, though a restart finds them on the nodes: %s",
            outcome->message);
    past->has_warned = outcome->status;
}

mca_status opl_history_save(history *past, const local_record *pending, mca_error *error)
{
    if (!is_first_rank(past))
        return MCA_OK;
    await_index(past);
    past->is_index_stale = false;
    past->run = past->job->run;
    local_index *index = make_index(past, pending);
    mca_status status =
        index ? opl_index_write(past->job->folder, index, error) : mca_error_no_memory(error);
    free(index);
    return status;
}

static mca_status write_index(void *data, mca_error *error)
{
    const history *past = data;
    return opl_index_write(past->job->folder, past->being_written, error);
}

void opl_history_catch_up(history *past, bool wait)
{
    if (past->is_index_stale && (wait || !opl_task_is_running(&past->indexing))) {
        await_index(past);
        past->being_written = make_index(past, NULL);
        past->is_index_stale = !past->being_written;
        if (past->being_written)
            opl_task_start(&past->indexing, write_index, past);
    }
    if (wait)
        await_index(past);
}

void opl_history_save_later(history *past)
{
    past->is_index_stale = is_first_rank(past);
    opl_history_catch_up(past, false);
}

void opl_history_end(history *past)
{
    if (!past->run)
        return;
    past->run = 0;
    past->is_index_stale = true;
}

void opl_history_clear(history *past)
{
    past->run = 0;
    past->is_index_stale = false;
    await_index(past);
    free(past->entries);
    past->entries = NULL;
    past->count = 0;
    past->capacity = 0;
    past->highest = 0;
}
