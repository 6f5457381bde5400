/* The transport of a job that is one process with no network. */
#include "opal/checkpoint/job/internal.h"

typedef struct serial_transport {
    size_t counts[OPL_CHANNELS];
    int64_t values[OPL_CHANNELS][OPL_REDUCE_LIMIT];
} serial_transport;

static mca_status yes(void *self, bool *answer, mca_error *error)
{
    (void)self;
    (void)error;
    *answer = true;
    return MCA_OK;
}

static mca_status nothing_to_do(void *self, bool flag, mca_error *error)
{
    (void)self;
    (void)flag;
    (void)error;
    return MCA_OK;
}

static void close_serial(void *self, bool broken)
{
    (void)broken;
    free(self);
}

static mca_status reduce(void *self, int channel, opl_reduction how, const int64_t *values,
                         size_t count, mca_error *error)
{
    (void)how;
    (void)error;
    serial_transport *only = self;
    only->counts[channel] = count;
    memcpy(only->values[channel], values, count * sizeof *values);
    return MCA_OK;
}

static mca_status reduced(void *self, int channel, int64_t *values, bool *done, mca_error *error)
{
    const serial_transport *only = self;
    memcpy(values, only->values[channel], only->counts[channel] * sizeof *values);
    return yes(self, done, error);
}

static mca_status unpack(void *self, const void *bytes, size_t size, mca_error *error)
{
    (void)self;
    (void)bytes;
    (void)size;
    return mca_error_set(error, MCA_ERR_STATE,
                         "there are messages to carry, and this job has no network: run it as the "
                         "parallel job that it was");
}

static mca_status keep(void *self, opl_packet packet, mca_error *error)
{
    free(packet.data);
    return unpack(self, NULL, 0, error);
}

static mca_status send_packet(void *self, int tag, opl_packet packet, mca_error *error)
{
    (void)tag;
    return keep(self, packet, error);
}

static mca_status drain(void *self, opl_packet *packet, mca_error *error)
{
    *packet = (opl_packet){0};
    return nothing_to_do(self, false, error);
}

static mca_status receive(void *self, int tag, opl_packet *packet, mca_error *error)
{
    (void)tag;
    return drain(self, packet, error);
}

static void hold(void *self)
{
    (void)self;
}

static bool take_sent(void *self, int *peer, int64_t *count)
{
    (void)self;
    (void)peer;
    (void)count;
    return false;
}

static int64_t take_matched(void *self)
{
    (void)self;
    return 0;
}

static mca_status pack(void *self, void **bytes, size_t *size, mca_error *error)
{
    *bytes = NULL;
    *size = 0;
    return nothing_to_do(self, false, error);
}

mca_status opl_checkpoint_open(opl_runtime *runtime, const char *name, opl_checkpoint **checkpoint,
                               mca_error *error)
{
    opl_transport transport = {.size = sizeof transport,
                               .self = calloc(1, sizeof(serial_transport)),
                               .ranks = 1,
                               .connect = yes,
                               .close = close_serial,
                               .reduce = reduce,
                               .reduced = reduced,
                               .send = send_packet,
                               .receive = receive,
                               .delivered = yes,
                               .hold = hold,
                               .take_sent = take_sent,
                               .take_matched = take_matched,
                               .drain = drain,
                               .keep = keep,
                               .obstacle = nothing_to_do,
                               .pack = pack,
                               .unpack = unpack,
                               .release = nothing_to_do};
    *checkpoint = NULL;
    return transport.self ? opl_checkpoint_open_with(runtime, name, &transport, checkpoint, error)
                          : mca_error_no_memory(error);
}
