#include "opal/selftest/network.h"
#include "opal/selftest/suite.h"

enum { PROGRAM = -1, MAX_DELAY = 6 };

typedef struct parcel {
    list link;
    int from, tag;
    uint64_t due;
    opl_packet packet;
} parcel;

typedef struct letter {
    int from, to;
    uint64_t number;
} letter;

/* What one rank has sent to another. */
typedef struct line {
    struct line *next;
    int to;
    int64_t uncounted;
    uint64_t sent, received, last_due;
} line;

typedef struct station {
    opl_transport transport;
    network *net;
    list inbox, kept;
    line *lines;
    int64_t matched;
    size_t undelivered, packets;
    uint64_t reductions; /* started */
} station;

struct network {
    station *stations;
    int ranks;
    uint64_t now, seed;
    size_t in_flight, unreceived;
    struct {
        int joined;
        size_t count;
        int64_t values[OPL_REDUCE_LIMIT];
    } sums[4]; /* by number: a rank is never more than one ahead */
};

static line *line_to(station *from, int to)
{
    line **link = &from->lines;
    while (*link && (*link)->to < to)
        link = &(*link)->next;
    if (*link && (*link)->to == to)
        return *link;
    line *added = calloc(1, sizeof *added);
    *added = (line){.next = *link, .to = to};
    return *link = added;
}

static void post(station *from, int tag, opl_packet packet)
{
    network *net = from->net;
    HOLDS(packet.peer >= 0 && packet.peer < net->ranks && packet.data,
          "it sent a packet to nobody");
    line *route = line_to(from, (int)packet.peer);
    uint64_t due = net->now + next_random(&net->seed) % MAX_DELAY;
    route->last_due = due > route->last_due ? due : route->last_due;
    route->uncounted += tag == PROGRAM;
    net->in_flight += tag == PROGRAM;
    parcel *added = malloc(sizeof *added);
    *added = (parcel){
        .from = from->transport.rank, .tag = tag, .due = route->last_due, .packet = packet};
    list_append(&net->stations[packet.peer].inbox, &added->link);
}

static opl_packet collect(station *at, int tag)
{
    for (list *link = at->inbox.next; link != &at->inbox; link = link->next) {
        parcel found = *(parcel *)link;
        if (found.tag != tag || found.due > at->net->now)
            continue;
        list_remove(link);
        free(link);
        if (tag == PROGRAM)
            at->net->in_flight--;
        else
            at->net->stations[found.from].undelivered--;
        return (opl_packet){found.from, found.packet.data, found.packet.size};
    }
    return (opl_packet){0};
}

static mca_status reduce(void *self, int channel, opl_reduction how, const int64_t *values,
                         size_t count, mca_error *error)
{
    (void)error;
    station *at = self;
    HOLDS(channel == OPL_PROTOCOL_CHANNEL && count <= OPL_REDUCE_LIMIT,
          "it reduced on the wrong channel, or too much");
    __typeof__(at->net->sums[0]) *sum = &at->net->sums[at->reductions++ % 4];
    bool first = sum->joined % at->net->ranks == 0;
    sum->joined = first ? 1 : sum->joined + 1;
    sum->count = count;
    for (size_t i = 0; i < count; i++)
        sum->values[i] = first || (how == OPL_MAX && values[i] > sum->values[i])
                             ? values[i]
                             : sum->values[i] + (how == OPL_SUM ? values[i] : 0);
    for (int reached = 1; reached < at->net->ranks; reached *= 2)
        at->packets++;
    return MCA_OK;
}

static mca_status reduced(void *self, int channel, int64_t *values, bool *done, mca_error *error)
{
    (void)channel, (void)error;
    station *at = self;
    const __typeof__(at->net->sums[0]) *sum = &at->net->sums[(at->reductions - 1) % 4];
    if ((*done = sum->joined == at->net->ranks && next_random(&at->net->seed) % 3 == 0))
        memcpy(values, sum->values, sum->count * sizeof *values);
    return MCA_OK;
}

static mca_status send_packet(void *self, int tag, opl_packet packet, mca_error *error)
{
    (void)error;
    station *at = self;
    at->undelivered++;
    at->packets++;
    post(at, tag, packet);
    return MCA_OK;
}

static mca_status receive(void *self, int tag, opl_packet *packet, mca_error *error)
{
    (void)error;
    *packet = collect(self, tag);
    return MCA_OK;
}

static mca_status delivered(void *self, bool *all, mca_error *error)
{
    (void)error;
    *all = ((station *)self)->undelivered == 0;
    return MCA_OK;
}

static bool take_sent(void *self, int *peer, int64_t *count)
{
    line *route = ((station *)self)->lines;
    while (route && (route->to <= *peer || !route->uncounted))
        route = route->next;
    if (!route)
        return false;
    *peer = route->to;
    *count = route->uncounted;
    route->uncounted = 0;
    return true;
}

static int64_t take_matched(void *self)
{
    station *at = self;
    int64_t count = at->matched;
    at->matched = 0;
    return count;
}

static mca_status drain(void *self, opl_packet *message, mca_error *error)
{
    return receive(self, PROGRAM, message, error);
}

static mca_status keep(void *self, opl_packet message, mca_error *error)
{
    (void)error;
    station *at = self;
    const letter *contents = message.data;
    HOLDS(message.size == sizeof *contents && contents->from == at->transport.rank,
          "a message was kept by a rank that did not send it");
    parcel *added = malloc(sizeof *added);
    added->packet = (opl_packet){contents->to, message.data, message.size};
    list_append(&at->kept, &added->link);
    return MCA_OK;
}

static void empty(list *parcels, station *repost_from)
{
    for (list *link = parcels->next, *next; link != parcels; link = next) {
        next = link->next;
        if (repost_from)
            post(repost_from, PROGRAM, ((parcel *)link)->packet);
        else
            free(((parcel *)link)->packet.data);
        free(link);
    }
    list_init(parcels);
}

static mca_status release(void *self, bool discard, mca_error *error)
{
    (void)error;
    empty(&((station *)self)->kept, discard ? NULL : self);
    return MCA_OK;
}

network *network_open(int ranks, uint64_t seed)
{
    network *net = malloc(sizeof *net);
    *net =
        (network){.stations = calloc((size_t)ranks, sizeof(station)), .ranks = ranks, .seed = seed};
    for (int rank = 0; rank < ranks; rank++) {
        station *at = &net->stations[rank];
        at->net = net;
        at->transport = (opl_transport){.size = sizeof at->transport,
                                        .self = at,
                                        .rank = rank,
                                        .ranks = ranks,
                                        .reduce = reduce,
                                        .reduced = reduced,
                                        .send = send_packet,
                                        .receive = receive,
                                        .delivered = delivered,
                                        .take_sent = take_sent,
                                        .take_matched = take_matched,
                                        .drain = drain,
                                        .keep = keep,
                                        .release = release};
        list_init(&at->inbox);
        list_init(&at->kept);
    }
    return net;
}

void network_close(network *net)
{
    for (station *at = net->stations; at < net->stations + net->ranks; at++) {
        empty(&at->inbox, NULL);
        empty(&at->kept, NULL);
        for (line *route; (route = at->lines); free(route))
            at->lines = route->next;
    }
    free(net->stations);
    free(net);
}

const opl_transport *network_transport(network *net, int rank)
{
    return &net->stations[rank].transport;
}

void network_tick(network *net)
{
    net->now++;
}

void network_send(network *net, int from, int to)
{
    letter *contents = malloc(sizeof *contents);
    *contents = (letter){from, to, line_to(&net->stations[from], to)->sent++};
    net->unreceived++;
    post(&net->stations[from], PROGRAM, (opl_packet){to, contents, sizeof *contents});
}

bool network_receive(network *net, int rank)
{
    letter *contents = collect(&net->stations[rank], PROGRAM).data;
    if (!contents)
        return false;
    HOLDS(contents->number == line_to(&net->stations[contents->from], rank)->received++,
          "a message from rank %d to %d was lost, repeated or overtaken", contents->from, rank);
    net->stations[rank].matched++;
    net->unreceived--;
    free(contents);
    return true;
}

size_t network_in_flight(const network *net)
{
    return net->in_flight;
}

size_t network_unreceived(const network *net)
{
    return net->unreceived;
}

size_t network_packets_sent(const network *net, int rank)
{
    return net->stations[rank].packets;
}
