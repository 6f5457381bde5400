#include "opal/mpi/transport/quiesce.h"
#include "opal/mpi/ledger/posted.h"
#include "opal/mpi/ledger/replay.h"
#include "opal/mpi/ledger/resources.h"
#include "opal/mpi/ledger/totals.h"
#include "opal/mpi/tally/marks.h"
#include "opal/mpi/transport/carry.h"
#include "opal/mpi/transport/drain.h"
#include "opal/mpi/transport/receives.h"
#include "opal/mpi/transport/survey.h"

static struct {
    int64_t *sent;       /* by rank, at `hold` */
    int64_t *taken_sent; /* how much of that the protocol has been told */
    int64_t taken_matched;
    bool others_were_inside;
} bookmarks;

static void hold(void *self)
{
    (void)self;
    ledger_lock();
    opl_ledger_hold();
    bookmarks.others_were_inside = !list_is_empty(&opl_ledger.presences);
    if (opl_ledger.active) {
        opl_posted_begin(); /* a send that was cancelled must not be in the bookmarks */
        opl_total_sent(ALL_COMMUNICATORS, bookmarks.sent);
    }

    opl_survey_begin();
    opl_drain_begin();
    ledger_unlock();
}

static mca_status survey(void *self, bool *done, mca_error *error)
{
    (void)self;
    ledger_lock();
    mca_status status = opl_survey_step(done, error);
    ledger_unlock();
    return status;
}

static bool take_sent(void *self, int *peer, int64_t *count)
{
    (void)self;
    for (int next = *peer + 1; next < opl_ledger.ranks; next++) {
        if (bookmarks.sent[next] == bookmarks.taken_sent[next])
            continue;
        *peer = next;
        *count = bookmarks.sent[next] - bookmarks.taken_sent[next];
        bookmarks.taken_sent[next] = bookmarks.sent[next];
        return true;
    }
    return false;
}

/* What cannot be drained passes for matched, so that the protocol ends; `obstacle` then refuses. */
static int64_t take_matched(void *self)
{
    (void)self;
    ledger_lock();
    opl_posted_peek_all();
    int64_t matched = opl_total_matched(ALL_COMMUNICATORS) + opl_survey_undrainable();
    ledger_unlock();

    int64_t count = matched - bookmarks.taken_matched;
    bookmarks.taken_matched = matched;
    return count;
}

static mca_status drain(void *self, opl_packet *message, mca_error *error)
{
    (void)self;
    ledger_lock();
    mca_status status = opl_drain(message, error);
    ledger_unlock();
    return status;
}

static mca_status keep(void *self, opl_packet message, mca_error *error)
{
    (void)self;
    ledger_lock();
    mca_status status = opl_carry_keep(message, error);
    ledger_unlock();
    return status;
}

static const char *request_obstacle(request_record *record, bool restoring)
{
    if (record->state == REQUEST_GONE)
        return NULL;
    if (record->kind == REQUEST_PARTITIONED)
        return "it has a partitioned request: free it first";
    if (record->state == REQUEST_INACTIVE || !record->on)
        return NULL;
    if (record->kind == REQUEST_SEND)
        return record->cancelling ? "it has cancelled a send: wait for that first" : NULL;
    if (record->kind == REQUEST_RECEIVE)
        return opl_receive_obstacle(record, restoring);
    return "it has an unfinished non-blocking collective: wait for it first";
}

static const char *requests_obstacle(bool restoring)
{
    if (opl_requests.probed.count)
        return "it has matched a message with a probe and not received it";

    size_t position = 0;
    request_record *record;
    while ((record = map_next(&opl_requests.by_handle, &position))) {
        const char *cause = request_obstacle(record, restoring);
        if (cause)
            return cause;
    }

    EACH_MEMBER(&opl_requests.orphans, request_record, orphan)
        if (orphan->kind == REQUEST_RECEIVE)
            return "it has a posted receive, whose request it freed";
    return NULL;
}

static bool all_exempt(resource_kind kind)
{
    size_t position = 0;
    const resource *each;
    while ((each = map_next(&opl_resources.open[kind], &position)))
        if (!each->exempt)
            return false;
    return true;
}

static const char *local_obstacle(bool restoring)
{
    if (opl_ledger.lost_track)
        return opl_ledger.lost_track;
    if (bookmarks.others_were_inside)
        return "another of its threads is in an MPI call: bring the threads to a halt first";

    const char *cause = requests_obstacle(restoring);
    if (cause)
        return cause;
    if (!restoring && !all_exempt(RESOURCE_WINDOW))
        return "it has a window open: free it, or exempt it with opl_mpi_checkpoint_exempt_window";
    if (!restoring && !all_exempt(RESOURCE_FILE))
        return "it has an MPI file open: close it, or exempt it with "
               "opl_mpi_checkpoint_exempt_file";
    return opl_carry_obstacle(restoring);
}

static mca_status obstacle(void *self, bool restoring, mca_error *error)
{
    (void)self;
    ledger_lock();
    opl_posted_peek_all();
    const char *cause = local_obstacle(restoring);
    mca_status status =
        cause ? mca_error_set(error, MCA_ERR_BUSY, "%s", cause) : opl_survey_obstacle(error);
    if (*opl_replay.fault)
        status = mca_error_set(error, MCA_ERR_STATE, "%s", opl_replay.fault);
    ledger_unlock();
    return status;
}

static mca_status pack(void *self, void **bytes, size_t *size, mca_error *error)
{
    (void)self;
    ledger_lock();
    char *block;
    size_t carried_size = opl_carry_size();
    mca_status status = opl_receives_pack(carried_size, &block, size, error);
    if (!status) {
        opl_carry_pack(block + *size);
        *size += carried_size;
    }

    *bytes = block;
    ledger_unlock();
    return status;
}

static mca_status unpack(void *self, const void *bytes, size_t size, mca_error *error)
{
    (void)self;
    ledger_lock();
    opl_marks.is_restored = true;
    size_t used;
    mca_status status = opl_receives_unpack(bytes, size, &used, error);
    if (!status)
        status = opl_carry_unpack((const char *)bytes + used, size - used, error);
    ledger_unlock();
    return status;
}

static bool holds_messages(void *self, const void *bytes, size_t size)
{
    (void)self;
    return opl_entries_hold_messages(bytes, size);
}

static mca_status check_delivered(void *self, mca_error *error)
{
    (void)self;
    ledger_lock();
    const char *posted_on = opl_receives_undelivered();
    const char *sent_on = opl_carry_undelivered();
    mca_status status = MCA_OK;
    if (*opl_replay.fault)
        status = mca_error_set(error, MCA_ERR_STATE, "%s", opl_replay.fault);
    else if (posted_on)
        status = mca_error_set(error, MCA_ERR_STATE,
                               "it has not had a message of the checkpoint's, since its receive on "
                               "%.200s was never posted again: name that communicator, and post it "
                               "after restoring",
                               posted_on);
    else if (sent_on)
        status = mca_error_set(error, MCA_ERR_STATE,
                               "a message of the checkpoint's was never delivered, since no "
                               "communicator was named \"%.200s\" again: name it with "
                               "opl_mpi_checkpoint_name",
                               sent_on);
    ledger_unlock();
    return status;
}

static mca_status release(void *self, bool discard, mca_error *error)
{
    (void)self;
    ledger_lock();
    if (discard || !opl_ledger.active) {
        opl_carry_discard();
        opl_replay_discard();
    }

    if (discard && opl_ledger.active)
        opl_dropped_enforce();
    else
        opl_dropped_forget();

    mca_status status = opl_ledger.active ? opl_carry_resend(error) : MCA_OK;
    opl_posted_end();
    opl_ledger_resume();
    ledger_unlock();
    return status;
}

/* A new protocol is told all since MPI_Init, with what earlier ones drained as matched. */
mca_status opl_quiesce_open(opl_transport *transport, mca_error *error)
{
    bookmarks.sent = calloc(2 * (size_t)transport->ranks, sizeof *bookmarks.sent);
    if (!bookmarks.sent)
        return mca_error_no_memory(error);
    bookmarks.taken_sent = bookmarks.sent + transport->ranks;
    ledger_lock();
    opl_dropped_forget();
    bookmarks.taken_matched = -opl_total_drained(ALL_COMMUNICATORS);
    ledger_unlock();

    transport->hold = hold;
    transport->survey = survey;
    transport->take_sent = take_sent;
    transport->take_matched = take_matched;
    transport->drain = drain;
    transport->keep = keep;
    transport->obstacle = obstacle;
    transport->pack = pack;
    transport->unpack = unpack;
    transport->holds_messages = holds_messages;
    transport->check_delivered = check_delivered;
    transport->release = release;
    return MCA_OK;
}

void opl_quiesce_close(void)
{
    opl_carry_discard();
    ledger_lock();
    opl_receives_close();
    ledger_unlock();
    opl_survey_free();
    free(bookmarks.sent);
}
