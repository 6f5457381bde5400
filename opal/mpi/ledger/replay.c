#include "opal/mpi/ledger/replay.h"
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { DESCRIPTION_SIZE = 100 };

replay_table opl_replay;

stored_receive opl_describe_posting(const posting *posted)
{
    const receive_terms *terms = &posted->terms;
    return (stored_receive){.capacity = (uint64_t)terms->count * opl_posting_type_size(posted),
                            .source = terms->source == MPI_ANY_SOURCE ? STORED_ANY : terms->source,
                            .tag = terms->tag == MPI_ANY_TAG ? STORED_ANY : terms->tag,
                            .matched_source = STORED_UNMATCHED};
}

bool opl_replay_expect(const char *name, uint64_t group_hash, const void *stored, size_t size)
{
    size_t name_size = strlen(name) + 1;
    due_receive *due = malloc(sizeof *due + size);
    replay_queue *queue =
        due ? map_get_or_add(&opl_replay.queues, opl_name_key(name), sizeof *queue + name_size)
            : NULL;
    if (!queue) {
        free(due);
        return false;
    }

    if (!queue->receives.next) {
        list_init(&queue->receives);
        queue->group_hash = group_hash;
        memcpy(queue->name, name, name_size);
    }

    due->size = size;
    memcpy(&due->about, stored, sizeof due->about);
    memcpy(due->message, (const char *)stored + sizeof due->about, size);
    list_append(&queue->receives, &due->link);
    return true;
}

void opl_replay_discard(void)
{
    size_t position = 0;
    replay_queue *queue;
    while ((queue = map_next(&opl_replay.queues, &position)))
        EACH_MEMBER(&queue->receives, due_receive, due)
            free(due);
    map_free_all(&opl_replay.queues);
}

static due_receive *next_due(communicator *on)
{
    replay_queue *queue = on->name ? map_get(&opl_replay.queues, opl_name_key(on->name)) : NULL;
    on->is_replaying = queue || opl_dropped.is_in_force;
    return queue ? (due_receive *)queue->receives.next : NULL;
}

static void remove_due(communicator *on, due_receive *due)
{
    bool is_last = due->link.next == due->link.previous;
    list_remove(&due->link);
    free(due);
    if (is_last)
        free(map_take(&opl_replay.queues, opl_name_key(on->name)));
    on->is_replaying = !is_last;
}

static const char *describe(const stored_receive *receive, char text[DESCRIPTION_SIZE])
{
    char source[24] = "any rank";
    char tag[24] = "any tag";
    if (receive->source != STORED_ANY)
        snprintf(source, sizeof source, "rank %d", receive->source);
    if (receive->tag != STORED_ANY)
        snprintf(tag, sizeof tag, "tag %d", receive->tag);
    snprintf(text, DESCRIPTION_SIZE, "a receive of %" PRIu64 " bytes from %s with %s",
             receive->capacity, source, tag);
    return text;
}

static void lock_again(const int *code)
{
    (void)code;
    ledger_lock();
}

/* As any failed call does. The handler may call MPI, or throw. */
static int raise_error(MPI_Comm comm, int code)
{
    __attribute__((cleanup(lock_again))) const int raised = code;
    ledger_unlock();
    PMPI_Comm_call_errhandler(comm, raised);
    return raised;
}

static int blame(communicator *on, const due_receive *due, const char *made)
{
    char expected[DESCRIPTION_SIZE];
    bool is_first = !*opl_replay.fault;
    if (is_first)
        snprintf(opl_replay.fault, sizeof opl_replay.fault,
                 "after the restart, rank %d made %s on %.200s, where the checkpoint has %s: first "
                 "post again, in their order, the receives that were posted at the checkpoint",
                 opl_ledger.rank, made, on->name, describe(&due->about, expected));
    if (is_first && opl_replay.tell_of_fault)
        opl_replay.tell_of_fault(opl_replay.fault);
    return raise_error(on->handle, MPI_ERR_OTHER);
}

bool opl_replay_refuse(communicator *on, search sought, int *answer)
{
    if (opl_dropped_has(on, sought)) {
        *answer = raise_error(on->handle, opl_dropped_error());
        return true;
    }

    const due_receive *due = next_due(on);
    if (due)
        *answer = blame(on, due, "a blocking receive, an exchange or a probe");
    return due != NULL;
}

/* A message may end within an element, whose other bytes must then stay as they are. */
static bool fill_buffer(const posting *posted, const due_receive *due)
{
    if (!due->size)
        return true;
    const receive_terms *terms = &posted->terms;
    uint64_t type_size = opl_posting_type_size(posted);
    int count = (int)((due->size + type_size - 1) / type_size);
    int size = count * (int)type_size;
    int position = 0;
    char *whole = NULL;
    if ((size_t)size > due->size) {
        whole = malloc((size_t)size);
        if (!whole)
            return false;
        PMPI_Pack(terms->buffer, count, terms->type, whole, size, &position, MPI_COMM_SELF);
        memcpy(whole, due->message, due->size);
        position = 0;
    }

    PMPI_Unpack(whole ? whole : due->message, size, &position, terms->buffer, count, terms->type,
                MPI_COMM_SELF);
    free(whole);
    return true;
}

/* It becomes ARRIVED if the receive had matched. `*ended` then is the request to give out. */
static int replay(communicator *on, due_receive *due, posting *posted, MPI_Request *ended)
{
    char text[DESCRIPTION_SIZE];
    stored_receive asked = opl_describe_posting(posted);
    if (memcmp(&asked, &due->about, offsetof(stored_receive, matched_source)) != 0)
        return blame(on, due, describe(&asked, text));

    if (due->about.matched_source != STORED_UNMATCHED) {
        MPI_Status status = {.MPI_SOURCE = due->about.matched_source,
                             .MPI_TAG = due->about.matched_tag};
        PMPI_Status_set_elements_x(&status, MPI_BYTE, (MPI_Count)due->size);
        if (!fill_buffer(posted, due) || !opl_ended_request(&status, ended))
            return raise_error(on->handle, MPI_ERR_NO_MEM);
        opl_posting_arrive(posted, &status);
    }
    remove_due(on, due);
    return MPI_SUCCESS;
}

bool opl_replay_post(communicator *on, receive_terms terms, MPI_Request *request, int *answer)
{
    search sought = {SEEKS_SOME, terms.source, terms.tag};
    due_receive *due = next_due(on);
    if (!request || (!due && !opl_dropped_has(on, sought)))
        return false;
    *request = MPI_REQUEST_NULL;
    if (!due)
        return opl_replay_refuse(on, sought, answer);

    posting *posted = opl_posting_make(terms);
    if (!posted) {
        *answer = raise_error(on->handle, MPI_ERR_NO_MEM);
        return true;
    }

    *answer = replay(on, due, posted, request);
    bool has_arrived = posted->state == POSTING_ARRIVED;
    request_record *record =
        has_arrived ? request_add(*request, REQUEST_RECEIVE, on, MPI_PROC_NULL) : NULL;
    if (record) {
        record->state = REQUEST_COUNTED; /* by the run that took the checkpoint */
        record->posted = posted;
    } else {
        opl_posting_free(posted);
    }
    return has_arrived || *answer != MPI_SUCCESS;
}

static bool was_dropped(const request_record *record)
{
    const receive_terms *terms = &record->posted->terms;
    return opl_dropped_has(record->on, (search){SEEKS_SOME, terms->source, terms->tag});
}

/* NULL unless it is a persistent receive that may be one of the checkpoint's. */
static request_record *record_to_replay(MPI_Request handle)
{
    request_record *record = map_get(&opl_requests.by_handle, KEY(handle));
    bool is_ready = record && record->state == REQUEST_INACTIVE && record->posted;
    if (!is_ready || !record->on->is_replaying)
        return NULL;
    return next_due(record->on) || was_dropped(record) ? record : NULL;
}

static int start_in_mpi(MPI_Request *request)
{
    ledger_visit visit = {0};
    batch claimed;
    opl_ledger_starting(&visit, &claimed, 1, request);
    int result = opl_real.Start(request);
    opl_ledger_started(&claimed, result);
    return result;
}

static int start_one(MPI_Request *request)
{
    request_record *record = record_to_replay(*request);
    if (!record)
        return start_in_mpi(request);
    if (was_dropped(record))
        return raise_error(record->on->handle, opl_dropped_error());

    posting *posted = record->posted;
    opl_posting_start(posted);
    int result = replay(record->on, next_due(record->on), posted, &posted->stand_in);
    if (result != MPI_SUCCESS)
        return result;
    if (posted->state != POSTING_ARRIVED)
        return start_in_mpi(request);

    record->state = REQUEST_COUNTED;
    opl_stand_ins++;
    return MPI_SUCCESS;
}

bool opl_replay_start(int count, MPI_Request *requests, int *answer)
{
    bool has_any = false;
    for (int i = 0; requests && i < count && !has_any; i++)
        has_any = record_to_replay(requests[i]) != NULL;

    *answer = MPI_SUCCESS;
    for (int i = 0; has_any && i < count && *answer == MPI_SUCCESS; i++)
        *answer = start_one(&requests[i]);
    return has_any;
}
