/* The bookmark exchange. A rank tells only the peers that it sent to, and joins a barrier once they
   have all heard; so when the barrier ends, every rank has all its bookmarks. It drains throughout,
   until it has what they add up to, and returns each drained message to its sender. A second
   barrier of the same kind says that all are returned and that nobody is draining. */
#include "mca/util/array.h"
#include <opalite/crcp.h>
#include <stdlib.h>
#include <string.h>

enum { TAG_BOOKMARK, TAG_RETURN };

struct bkmrk {
    bool timing;
    const opl_transport *net;
    int64_t owed; /* what the bookmarks promise, less what was matched or drained */
    bool in_barrier;
    opl_packet *drained; /* until the exchange ends: their senders may not be listening before */
    size_t count, capacity;
    uint64_t messages_drained;
};

static const mca_param params[] = {
    MCA_PARAM(struct bkmrk, timing, MCA_BOOL, "false", .level = 2,
              .help = "Print the time of each phase of each checkpoint"),
    {0},
};

static const mca_counter counters[] = {
    MCA_COUNTER(struct bkmrk, messages_drained,
                .help = "Messages to this rank that were in flight at a checkpoint"),
    {0},
};

static mca_status send_bookmarks(const opl_transport *net, mca_error *error)
{
    int peer = -1;
    int64_t count;
    while (net->take_sent(net->self, &peer, &count)) {
        int64_t *bookmark = malloc(sizeof *bookmark);
        if (!bookmark)
            return mca_error_no_memory(error);
        *bookmark = count;

        opl_packet packet = {peer, bookmark, sizeof *bookmark};
        mca_status status = net->send(net->self, TAG_BOOKMARK, packet, error);
        if (status)
            return status;
    }
    return MCA_OK;
}

static mca_status receive_all(struct bkmrk *bkmrk, int tag, mca_error *error)
{
    const opl_transport *net = bkmrk->net;
    for (;;) {
        opl_packet packet;
        mca_status status = net->receive(net->self, tag, &packet, error);
        if (status || !packet.data)
            return status;

        if (tag == TAG_BOOKMARK) {
            bkmrk->owed += *(const int64_t *)packet.data;
            free(packet.data);
            continue;
        }
        status = net->keep(net->self, packet, error);
        if (status)
            return status;
    }
}

static mca_status drain(struct bkmrk *bkmrk, mca_error *error)
{
    const opl_transport *net = bkmrk->net;
    for (;;) {
        if (!ARRAY_RESERVE(bkmrk->drained, bkmrk->capacity, bkmrk->count + 1))
            return mca_error_no_memory(error);
        opl_packet *message = &bkmrk->drained[bkmrk->count];
        mca_status status = net->drain(net->self, message, error);
        if (status || !message->data)
            return status;

        bkmrk->count++;
        bkmrk->owed--;
        bkmrk->messages_drained++;
    }
}

static mca_status return_drained(struct bkmrk *bkmrk, mca_error *error)
{
    mca_status status = MCA_OK;
    for (size_t i = 0; i < bkmrk->count; i++) {
        if (status)
            free(bkmrk->drained[i].data);
        else
            status = bkmrk->net->send(bkmrk->net->self, TAG_RETURN, bkmrk->drained[i], error);
    }
    bkmrk->count = 0;
    return status;
}

/* Once all that this rank sent has been received. */
static mca_status join_barrier(struct bkmrk *bkmrk, mca_error *error)
{
    const opl_transport *net = bkmrk->net;
    mca_status status = net->delivered(net->self, &bkmrk->in_barrier, error);
    if (status || !bkmrk->in_barrier)
        return status;

    int64_t nothing = 0;
    return net->reduce(net->self, OPL_PROTOCOL_CHANNEL, OPL_MAX, &nothing, 1, error);
}

/* Receives packets of one tag, until every rank's have been received. */
static mca_status exchange(struct bkmrk *bkmrk, int tag, bool *done, mca_error *error)
{
    const opl_transport *net = bkmrk->net;
    mca_status status = receive_all(bkmrk, tag, error);
    if (!status && !bkmrk->in_barrier)
        status = join_barrier(bkmrk, error);
    if (status || !bkmrk->in_barrier)
        return status;

    int64_t nothing = 0;
    status = net->reduced(net->self, OPL_PROTOCOL_CHANNEL, &nothing, done, error);
    if (*done)
        bkmrk->in_barrier = false;
    return status;
}

/* Once nothing is owed, returns what was drained. */
static mca_status settle(struct bkmrk *bkmrk, bool *done, mca_error *error)
{
    const opl_transport *net = bkmrk->net;
    bkmrk->owed -= net->take_matched(net->self);
    if (bkmrk->owed < 0)
        return mca_error_set(error, MCA_ERR_STATE,
                             "rank %d has received more messages than were counted as sent: "
                             "some sends bypass the wrappers, as PMPI calls do",
                             net->rank);
    *done = bkmrk->owed == 0;
    return *done ? return_drained(bkmrk, error) : MCA_OK;
}

static mca_status bkmrk_step(void *self, bool first, opl_crcp_phase *phase, mca_error *error)
{
    struct bkmrk *bkmrk = self;
    mca_status status = first ? send_bookmarks(bkmrk->net, error) : MCA_OK;
    if (!status && *phase != OPL_CRCP_RETURN)
        status = drain(bkmrk, error);
    if (status)
        return status;

    bool done = false;
    if (*phase == OPL_CRCP_EXCHANGE)
        status = exchange(bkmrk, TAG_BOOKMARK, &done, error);
    else if (*phase == OPL_CRCP_DRAIN)
        status = settle(bkmrk, &done, error);
    else
        status = exchange(bkmrk, TAG_RETURN, &done, error);
    if (done)
        (*phase)++;
    return status;
}

static bool bkmrk_wants_timing(void *self)
{
    return ((struct bkmrk *)self)->timing;
}

static mca_status bkmrk_open(mca_module *module, mca_error *error)
{
    (void)error;
    ((struct bkmrk *)module->self)->net = module->host;
    return MCA_OK;
}

static void bkmrk_close(mca_module *module)
{
    struct bkmrk *bkmrk = module->self;
    for (size_t i = 0; i < bkmrk->count; i++)
        free(bkmrk->drained[i].data);
    free(bkmrk->drained);
}

static const opl_crcp_ops ops = {
    .step = bkmrk_step, .wants_timing = bkmrk_wants_timing, .flags = OPL_CRCP_CARRIES};

MCA_COMPONENT(crcp, bkmrk, .interface = OPL_CRCP_INTERFACE, .version = OPL_RELEASE,
              .summary = "Carries messages in flight, by bookmark exchange", .priority = 50,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct bkmrk), .params = params,
              .open = bkmrk_open, .close = bkmrk_close, MCA_OPS(ops), .counters = counters);
