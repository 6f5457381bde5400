/* The ranks of a job, acting together. Here `error` is never NULL. A failure of the network or a
   time-out breaks the team for good. */
#ifndef OPL_TEAM_H
#define OPL_TEAM_H

#include "mca/util/vector.h"
#include "opal/core/runtime/runtime.h"
#include <opalite/transport.h>

/* The top of what MPI promises, and far from any that a crcp would choose. */
enum { TAG_EXCHANGE = 32760, TAG_NEXT_EXCHANGE, TAG_REQUEST, TAG_REPLY };

typedef struct team {
    opl_transport net;
    const opl_timer *timer;
    uint64_t timeout;
    mca_error broken;
    unsigned exchanges; /* so far */
    vector own_mail;    /* what this rank has posted to itself */
} team;

/* collective.c */
mca_status opl_break(team *all, mca_status status, mca_error *error);
/* Calls `step` until it is done. */
mca_status opl_await(team *all, const char *what,
                     mca_status (*step)(void *data, bool *done, mca_error *error), void *data,
                     mca_error *error);
mca_status opl_reduce_start(team *all, opl_reduction how, const int64_t *values, size_t count,
                            mca_error *error);
mca_status opl_reduce_test(team *all, int64_t *values, bool *done, mca_error *error);
mca_status opl_reduce(team *all, opl_reduction how, int64_t *values, size_t count,
                      mca_error *error);
/* Gives every rank the bytes of one. They must fit in a reduction. */
mca_status opl_broadcast(team *all, int from, void *bytes, size_t size, mca_error *error);
/* Agrees, and gives every rank the bytes of rank 0, however many. On the others they are from
   malloc, for the caller to free even if it fails. */
mca_status opl_share_bytes(team *all, mca_status status, void **bytes, size_t *size,
                           mca_error *error);
/* Gives every rank the failure of the lowest rank that has one. */
mca_status opl_agree(team *all, mca_status status, mca_error *error);
/* The same, and on success gives every rank the bytes of rank 0. */
mca_status opl_agree_and_share(team *all, mca_status status, void *bytes, size_t size,
                               mca_error *error);
/* The same as opl_agree, and on success gives every rank the greatest of each of the words. */
mca_status opl_agree_and_reduce(team *all, mca_status status, void *words, size_t size,
                                mca_error *error);

/* Two words of such a reduction, which then tell whether every rank gave the same digest. */
typedef struct equality {
    int64_t greatest, negated_least;
} equality;

static inline equality equality_of(uint64_t digest)
{
    return (equality){(int64_t)(digest >> 1), -(int64_t)(digest >> 1)};
}

static inline bool are_all_equal(equality reduced)
{
    return reduced.greatest == -reduced.negated_least;
}

/* Agrees, and fails unless every rank has the same text, which stands for the parameters `names`.
 */
mca_status opl_compare_settings(team *all, mca_status status, const char *text, const char *names,
                                mca_error *error);

/* exchange.c: each rank posts to a few others, none of which need know that it will. */
void opl_send(team *all, int tag, opl_packet packet); /* takes its data; NULL is out of memory */
void opl_post(team *all, int to, const void *bytes, size_t size); /* copies them */
typedef mca_status mail_handler(void *data, int from, const void *bytes, size_t size,
                                mca_error *error);
mail_handler opl_take_copy; /* adds one, from malloc, to the vector in its data */
/* Collective. Hands over all that was posted to this rank, and then agrees on `status` and on how
 * that went. */
mca_status opl_deliver(team *all, mca_status status, mail_handler *take, void *data,
                       mca_error *error);
/* Collective. Calls `serve` until every rank's packets have been received, its own too. */
mca_status opl_serve_to_the_end(team *all, mca_status (*serve)(void *data, mca_error *error),
                                void *data, mca_error *error);

/* gather.c. These are collective. Like opl_deliver, they take the status so far, and agree. */
typedef struct numbers {
    int64_t *at;
    size_t count, capacity;
} numbers;

mca_status opl_numbers_add(numbers *to, const void *values, size_t count, mca_error *error);
mail_handler opl_take_numbers; /* adds them to the `numbers` in its data */
/* The lowest of the ranks that give one key gets what they all gave, in their order. A rank that
 * gives nothing takes no part. */
mca_status opl_gather(team *all, mca_status status, uint64_t key, const numbers *given,
                      numbers *gathered, mca_error *error);
mca_status opl_sum_below(team *all, int64_t value, int64_t *sum,
                         mca_error *error); /* over the lower ranks */

#endif
