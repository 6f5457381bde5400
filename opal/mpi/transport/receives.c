#include "opal/mpi/transport/receives.h"
#include "mca/util/vector.h"
#include "opal/mpi/ledger/replay.h"
#include "opal/mpi/transport/entry.h"
#include <limits.h>

/* MPICH gives a persistent request's status only as it makes that inactive. */
static void learn_status(request_record *record)
{
    int ended = 0;
    MPI_Status status = {0};
    posting *posted = record->posted;
    int result = opl_real.Test(&record->handle, &ended, &status);
    opl_posting_arrive(posted, &status);
    opl_posting_stand_in(posted);
    if (result != MPI_SUCCESS || !ended)
        posted->state = POSTING_SPOILED;
}

static uint64_t whole_elements_size(const posting *posted)
{
    uint64_t size = (uint64_t)opl_bytes_received(&posted->status);
    uint64_t type_size = opl_posting_type_size(posted);
    return size && type_size ? (size + type_size - 1) / type_size * type_size : size;
}

static const char *match_obstacle(request_record *record)
{
    posting *posted = record->posted;
    if (!record->on->name)
        return "it has a posted receive that has matched, on an unnamed communicator: name it with "
               "opl_mpi_checkpoint_name";

    if (posted->state == POSTING_AWAITED && record->persistent)
        learn_status(record);
    if (posted->state != POSTING_ARRIVED ||
        whole_elements_size(posted) > opl_describe_posting(posted).capacity)
        return "it has a posted receive that has failed: wait for it first";
    if (whole_elements_size(posted) > INT_MAX)
        return "it has a posted receive that has matched 2 GiB or more: wait for it first";
    return NULL;
}

const char *opl_receive_obstacle(request_record *record, bool restoring)
{
    if (restoring)
        return "it has a posted receive: post it after opl_checkpoint_restore";
    if (!record->on->allows_posted)
        return "it has a posted receive: complete or cancel it first, or allow it with "
               "opl_mpi_checkpoint_allow_posted";
    if (!record->posted)
        return "it has a posted receive from before opl_mpi_checkpoint_allow_posted, or from "
               "MPI_Imrecv or MPI_Isendrecv: complete it first";
    if (record->posted->state == POSTING_SPOILED)
        return "it has a posted receive that was cancelled or has failed: wait for it first";
    if (record->on->state != COMM_OPEN)
        return "it has a posted receive on a communicator that it has freed: complete it first";
    return record->state == REQUEST_COUNTED ? match_obstacle(record) : NULL;
}

static int by_order(const void *a, const void *b)
{
    const request_record *first = *(void *const *)a;
    const request_record *second = *(void *const *)b;
    return first->posted->order < second->posted->order ? -1 : 1;
}

static bool is_any_allowed(void)
{
    EACH_MEMBER(&opl_communicators.all, communicator, each)
        if (each->allows_posted)
            return true;
    return false;
}

/* One on an unnamed communicator has not matched, so leaving it out loses only a check. */
static bool gather_posted(vector *records)
{
    if (!is_any_allowed())
        return true;
    size_t position = 0;
    request_record *record;
    while ((record = map_next(&opl_requests.by_handle, &position))) {
        bool is_posted = record->state == REQUEST_ACTIVE || record->state == REQUEST_COUNTED;
        if (is_posted && record->posted && record->on->name && !vector_push(records, record))
            return false;
    }

    if (records->count)
        qsort(records->items, records->count, sizeof(void *), by_order);
    return true;
}

static size_t head_size(const char *name)
{
    return sizeof(stored_entry) + strlen(name) + 1 + sizeof(stored_receive);
}

static char *put_head(char *at, const char *name, uint64_t group_hash, const stored_receive *about,
                      size_t size)
{
    stored_entry entry = {group_hash, strlen(name) + 1, sizeof *about + size, ENTRY_IS_RECEIVE};
    at = append_bytes(at, &entry, sizeof entry);
    at = append_bytes(at, name, entry.name_size);
    return append_bytes(at, about, sizeof *about);
}

/* It may write to the end of an element, past what it keeps. */
static char *put_posted(char *at, const request_record *record)
{
    const posting *posted = record->posted;
    stored_receive about = opl_describe_posting(posted);
    size_t size = 0;
    if (record->state == REQUEST_COUNTED) {
        about.matched_source = posted->status.MPI_SOURCE;
        about.matched_tag = posted->status.MPI_TAG;
        size = (size_t)opl_bytes_received(&posted->status);
    }

    at = put_head(at, record->on->name, record->on->group_hash, &about, size);
    if (!size)
        return at;

    int position = 0;
    uint64_t packed_size = whole_elements_size(posted);
    PMPI_Pack(posted->terms.buffer, (int)(packed_size / opl_posting_type_size(posted)),
              posted->terms.type, at, (int)packed_size, &position, MPI_COMM_SELF);
    return at + size;
}

/* Those that a restarted program has yet to post again. Without `at`, it only measures. */
static size_t put_due(char *at)
{
    size_t size = 0;
    size_t position = 0;
    const replay_queue *queue;
    while ((queue = map_next(&opl_replay.queues, &position)))
        EACH_MEMBER(&queue->receives, due_receive, due) {
            if (at) {
                char *end =
                    put_head(at + size, queue->name, queue->group_hash, &due->about, due->size);
                append_bytes(end, due->message, due->size);
            }
            size += head_size(queue->name) + due->size;
        }
    return size;
}

mca_status opl_receives_pack(size_t room, char **bytes, size_t *size, mca_error *error)
{
    vector records = {0};
    bool has_memory = gather_posted(&records);
    room += put_due(NULL);
    for (size_t i = 0; i < records.count; i++) {
        const request_record *record = records.items[i];
        room += head_size(record->on->name);
        if (record->state == REQUEST_COUNTED)
            room += whole_elements_size(record->posted);
    }

    *bytes = has_memory ? malloc(room + 1) : NULL;
    if (*bytes) {
        char *at = *bytes;
        for (size_t i = 0; i < records.count; i++)
            at = put_posted(at, records.items[i]);
        *size = (size_t)(at - *bytes) + put_due(at);
    }
    vector_free(&records);
    return *bytes ? MCA_OK : mca_error_no_memory(error);
}

/* False if the bytes do not start with a posted receive. */
static bool read_receive(const char *at, size_t left, stored_entry *entry, stored_receive *about)
{
    if (!read_entry(at, left, entry) || entry->receiver != ENTRY_IS_RECEIVE ||
        entry->size < sizeof *about)
        return false;
    memcpy(about, at + sizeof *entry + entry->name_size, sizeof *about);
    return entry->size - sizeof *about <= about->capacity;
}

bool opl_entries_hold_messages(const char *bytes, size_t size)
{
    stored_entry entry;
    stored_receive about;
    for (size_t at = 0; at < size; at += entry_size(&entry))
        if (!read_receive(bytes + at, size - at, &entry, &about) ||
            about.matched_source != STORED_UNMATCHED)
            return true;
    return false;
}

mca_status opl_receives_check_name(const communicator *on, const char *name, mca_error *error)
{
    const replay_queue *queue = map_get(&opl_replay.queues, opl_name_key(name));
    if (queue && queue->group_hash != on->group_hash)
        return mca_error_set(error, MCA_ERR_STATE,
                             "the communicator \"%.200s\" has other members than in the "
                             "checkpoint, which holds posted receives for it",
                             name);
    if (queue && on->received_on)
        return mca_error_set(
            error, MCA_ERR_STATE,
            "the communicator \"%.200s\" was received on before it was named, which "
            "passed over the checkpoint's posted receives: name it first",
            name);
    return MCA_OK;
}

void opl_receives_expect_on(communicator *on)
{
    if (!map_get(&opl_replay.queues, opl_name_key(on->name)))
        return;
    on->is_replaying = true;
    on->allows_posted = true;
}

mca_status opl_receives_unpack(const char *bytes, size_t size, size_t *used, mca_error *error)
{
    stored_entry entry;
    stored_receive about;
    for (*used = 0; read_receive(bytes + *used, size - *used, &entry, &about);
         *used += entry_size(&entry)) {
        const char *name = bytes + *used + sizeof entry;
        if (!opl_replay_expect(name, entry.group_hash, name + entry.name_size,
                               entry.size - sizeof about))
            return mca_error_no_memory(error);
    }

    EACH_MEMBER(&opl_communicators.all, communicator, each) {
        each->received_on = false;
        if (!each->name)
            continue;
        mca_status status = opl_receives_check_name(each, each->name, error);
        if (status)
            return status;
        opl_receives_expect_on(each);
    }
    return MCA_OK;
}

const char *opl_receives_undelivered(void)
{
    size_t position = 0;
    const replay_queue *queue;
    while ((queue = map_next(&opl_replay.queues, &position)))
        EACH_MEMBER(&queue->receives, due_receive, due)
            if (due->about.matched_source != STORED_UNMATCHED)
                return queue->name;
    return NULL;
}

void opl_receives_close(void)
{
    opl_replay_discard();
    *opl_replay.fault = '\0';
    EACH_MEMBER(&opl_communicators.all, communicator, each)
        each->allows_posted = false;
}
