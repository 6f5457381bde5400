/* A rank whose packets have all been received joins a reduction, and goes on receiving until that
   ends. So its cost follows its own packets, and the logarithm of the job's size. */
#include "opal/checkpoint/team/team.h"
#include <string.h>

void opl_send(team *all, int tag, opl_packet packet)
{
    mca_error failure;
    if (all->broken.status)
        free(packet.data);
    else if (!packet.data)
        opl_break(all, mca_error_no_memory(&failure), &failure);
    else
        opl_break(all, all->net.send(all->net.self, tag, packet, &failure), &failure);
}

/* A rank may post for the next exchange while a peer is still in this one. */
static int current_tag(const team *all)
{
    return all->exchanges % 2 ? TAG_NEXT_EXCHANGE : TAG_EXCHANGE;
}

static void post_to_self(team *all, const void *bytes, size_t size)
{
    mca_error failure;
    opl_packet *packet = malloc(sizeof *packet + size);
    if (!packet || !vector_push(&all->own_mail, packet)) {
        free(packet);
        opl_break(all, mca_error_no_memory(&failure), &failure);
        return;
    }
    *packet = (opl_packet){all->net.rank, memcpy(packet + 1, bytes, size), size};
}

void opl_post(team *all, int to, const void *bytes, size_t size)
{
    if (to == all->net.rank) {
        post_to_self(all, bytes, size);
        return;
    }
    void *copy = malloc(size);
    if (copy)
        memcpy(copy, bytes, size);
    opl_send(all, current_tag(all), (opl_packet){to, copy, size});
}

mca_status opl_take_copy(void *data, int from, const void *bytes, size_t size, mca_error *error)
{
    (void)from;
    void *copy = malloc(size);
    if (copy && vector_push(data, memcpy(copy, bytes, size)))
        return MCA_OK;
    free(copy);
    return mca_error_no_memory(error);
}

typedef enum ending_state { ENDING_SENDING, ENDING_REDUCING, ENDING_REDUCED } ending_state;

typedef struct ending {
    team *all;
    mca_status (*serve)(void *data, mca_error *error);
    void *data;
    ending_state state;
} ending;

static mca_status step_to_the_end(void *data, bool *done, mca_error *error)
{
    ending *end = data;
    const opl_transport *net = &end->all->net;
    bool has_moved = false;
    int64_t word = 0;
    mca_status status = end->state == ENDING_REDUCED ? MCA_OK : end->serve(end->data, error);
    if (!status && end->state == ENDING_REDUCING)
        status = opl_reduce_test(end->all, &word, &has_moved, error);
    else if (!status)
        status = net->delivered(net->self, &has_moved, error);
    if (status || !has_moved)
        return status;

    *done = end->state == ENDING_REDUCED;
    if (end->state != ENDING_SENDING) {
        end->state = ENDING_REDUCED;
        return MCA_OK;
    }
    end->state = ENDING_REDUCING;
    return opl_reduce_start(end->all, OPL_MAX, &word, 1, error);
}

mca_status opl_serve_to_the_end(team *all, mca_status (*serve)(void *data, mca_error *error),
                                void *data, mca_error *error)
{
    if (all->broken.status)
        return opl_fail_as(error, &all->broken);
    return opl_await(all, "exchange their files", step_to_the_end, &(ending){all, serve, data},
                     error);
}

typedef struct delivery {
    team *all;
    mail_handler *take;
    void *data;
    mca_error failure; /* the first of `take` */
} delivery;

static void hand_over(delivery *round, const opl_packet *packet)
{
    mca_error *failure = &round->failure;
    if (!failure->status)
        failure->status =
            round->take(round->data, (int)packet->peer, packet->data, packet->size, failure);
}

static mca_status receive_mail(void *data, mca_error *error)
{
    delivery *round = data;
    const opl_transport *net = &round->all->net;
    for (;;) {
        opl_packet packet = {0};
        mca_status status = net->receive(net->self, current_tag(round->all), &packet, error);
        if (status || !packet.data)
            return status;
        hand_over(round, &packet);
        free(packet.data);
    }
}

mca_status opl_deliver(team *all, mca_status status, mail_handler *take, void *data,
                       mca_error *error)
{
    delivery round = {all, take, data};
    if (status)
        mca_error_set(&round.failure, status, "%s", error->message);
    for (size_t i = 0; i < all->own_mail.count; i++)
        hand_over(&round, all->own_mail.items[i]);
    vector_free_all(&all->own_mail);

    status = opl_serve_to_the_end(all, receive_mail, &round, error);
    all->exchanges++;
    if (status)
        return status;
    *error = round.failure;
    return opl_agree(all, error->status, error);
}
