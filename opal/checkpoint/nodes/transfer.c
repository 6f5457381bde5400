#include "opal/checkpoint/nodes/transfer.h"
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* A rank has WINDOW rounds under way, and a round has at most ROUND_LIMIT bytes. */
enum { WINDOW = 4, ROUND_LIMIT = 4 << 20, TRANSPORT_SLACK = 32 };

typedef struct request {
    span_of_file span;
    uint64_t size, slot; /* of the block, and its place in the window */
} request;

/* It follows a block, or an mca_error. */
typedef struct reply_end {
    uint64_t slot, has_failed;
} reply_end;

transfer opl_transfer_begin(team *all, const folder *node, uint64_t number)
{
    return (transfer){.all = all, .node = node, .number = number, .fd = -1};
}

static void close_file(transfer *link)
{
    if (link->fd >= 0)
        close(link->fd);
    link->fd = -1;
}

static mca_status read_block(transfer *link, const request *asked, char *block, mca_error *error)
{
    char directory[FILE_NAME_SIZE];
    char path[2 * FILE_NAME_SIZE + 2];
    snprintf(path, sizeof path, "%s/%s", opl_checkpoint_folder_name(link->number, directory),
             asked->span.name);
    if (link->fd < 0 || strcmp(link->name, asked->span.name) != 0) {
        close_file(link);
        memcpy(link->name, asked->span.name, sizeof link->name);
        link->fd = openat(link->node->fd, path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    }

    mca_status status =
        link->fd < 0 ? mca_error_errno(error, "it cannot be opened")
                     : opl_read_at(link->fd, block, asked->span.size, asked->span.offset, error);
    if (status) /* it was whole a moment ago, so this proves nothing */
        return mca_error_set(error, MCA_ERR_IO, "rank %d cannot send %s/%s: %s",
                             link->all->net.rank, link->node->path, path, error->message);
    memset(block + asked->span.size, 0, asked->size - asked->span.size);
    return MCA_OK;
}

static void answer(transfer *link, int peer, const request *asked)
{
    mca_error failure;
    size_t size = asked->size;
    char *reply = malloc((size > sizeof failure ? size : sizeof failure) + sizeof(reply_end) +
                         TRANSPORT_SLACK);
    if (reply) {
        reply_end end = {asked->slot, read_block(link, asked, reply, &failure) != MCA_OK};
        if (end.has_failed) {
            size = sizeof failure;
            memcpy(reply, &failure, size);
        }
        memcpy(reply + size, &end, sizeof end);
    }
    opl_send(link->all, TAG_REPLY, (opl_packet){peer, reply, size + sizeof(reply_end)});
}

static mca_status serve(void *data, mca_error *error)
{
    transfer *link = data;
    const opl_transport *net = &link->all->net;
    while (!link->all->broken.status) {
        opl_packet packet = {0};
        mca_status status = net->receive(net->self, TAG_REQUEST, &packet, error);
        if (status)
            return status;
        bool is_all_delivered; /* asking lets the transport free what it has sent */
        if (!packet.data)
            return net->delivered(net->self, &is_all_delivered, error);
        answer(link, (int)packet.peer, packet.data);
        free(packet.data);
    }
    return opl_fail_as(error, &link->all->broken);
}

typedef struct pull {
    transfer *link;
    const source *sources;
    size_t count, block_size;
    uint64_t size;
    uint64_t asked, taken; /* rounds */
    int missing[WINDOW];   /* replies */
    void *blocks[WINDOW * OPL_STRIPE_LIMIT];
    void *zeros;
    mca_error failure; /* the first */
} pull;

static size_t size_of_round(const pull *job, uint64_t round)
{
    return opl_least(job->size - round * job->block_size, job->block_size);
}

static void ask_for_round(pull *job)
{
    uint64_t round = job->asked++;
    uint64_t start = round * job->block_size;
    for (size_t i = 0; i < job->count; i++) {
        const source *from = &job->sources[i];
        if (start >= from->span.size)
            continue;
        request *asked = malloc(sizeof *asked);
        if (asked) {
            *asked =
                (request){from->span, size_of_round(job, round), round % WINDOW * job->count + i};
            asked->span.offset += start;
            asked->span.size = opl_least(from->span.size - start, asked->size);
        }
        opl_send(job->link->all, TAG_REQUEST, (opl_packet){from->rank, asked, sizeof *asked});
        job->missing[round % WINDOW]++;
    }
}

static void keep_reply(pull *job, opl_packet packet)
{
    reply_end end;
    memcpy(&end, (const char *)packet.data + packet.size - sizeof end, sizeof end);
    job->blocks[end.slot] = packet.data;
    job->missing[end.slot / job->count]--;
    if (end.has_failed && !job->failure.status)
        memcpy(&job->failure, packet.data, sizeof job->failure);
}

static mca_status step_round(void *data, bool *done, mca_error *error)
{
    pull *job = data;
    const opl_transport *net = &job->link->all->net;
    mca_status status = serve(job->link, error);
    while (!status) {
        opl_packet packet = {0};
        status = net->receive(net->self, TAG_REPLY, &packet, error);
        if (status || !packet.data)
            break;
        keep_reply(job, packet);
    }
    *done = !job->missing[job->taken % WINDOW];
    return status;
}

static void take_round(pull *job, block_handler *take, void *data)
{
    void **replies = &job->blocks[job->taken % WINDOW * job->count];
    const void *blocks[OPL_STRIPE_LIMIT];
    for (size_t i = 0; i < job->count; i++)
        blocks[i] = replies[i] ? replies[i] : job->zeros;
    if (!job->failure.status)
        job->failure.status = take(data, blocks, size_of_round(job, job->taken), &job->failure);

    for (size_t i = 0; i < job->count; i++) {
        free(replies[i]);
        replies[i] = NULL;
    }
    job->taken++;
}

/* After a failure it asks for no more, but takes what it has asked for. */
static mca_status run_pull(pull *job, block_handler *take, void *data, mca_error *error)
{
    uint64_t rounds = (job->size + job->block_size - 1) / job->block_size;
    for (;;) {
        while (!job->failure.status && job->asked < rounds && job->asked < job->taken + WINDOW)
            ask_for_round(job);
        if (job->taken == job->asked)
            break;
        mca_status status = opl_await(job->link->all, "send their files", step_round, job, error);
        if (status)
            return status;
        take_round(job, take, data);
    }
    return opl_fail_as(error, &job->failure);
}

mca_status opl_transfer_pull(transfer *link, const source *sources, int count, int peers,
                             uint64_t size, block_handler *take, void *data, mca_error *error)
{
    pull job = {.link = link, .sources = sources, .count = (size_t)count, .size = size};
    job.block_size = opl_least(ROUND_LIMIT / (size_t)peers, PIECE);
    job.zeros = calloc(1, opl_least(job.block_size, size) + 1);
    if (!job.zeros)
        return mca_error_no_memory(error);

    mca_status status = run_pull(&job, take, data, error);
    for (size_t i = 0; i < WINDOW * job.count; i++)
        free(job.blocks[i]);
    free(job.zeros);
    return status;
}

mca_status opl_transfer_end(transfer *link, mca_status status, mca_error *error)
{
    mca_error network;
    mca_status ended = opl_serve_to_the_end(link->all, serve, link, &network);
    close_file(link);
    if (!ended)
        return opl_agree(link->all, status, error);
    *error = network;
    return ended;
}
