/* Waiting for the other ranks, and giving them all one outcome. */
#include "opal/checkpoint/internal.h"
#include <sched.h>

enum { SPINS = 64 };

_Static_assert(sizeof(mca_error) == OPL_REDUCE_LIMIT * sizeof(int64_t),
               "an error is sent as one reduction");

mca_status opl_break(opl_checkpoint *checkpoint, mca_status status, mca_error *error)
{
    error->status = status;
    if (status && !checkpoint->broken.status)
        checkpoint->broken = *error;
    return status;
}

mca_status opl_await(opl_checkpoint *checkpoint, const char *what,
                     mca_status (*step)(opl_checkpoint *checkpoint, void *data, bool *done,
                                        mca_error *error),
                     void *data, mca_error *error)
{
    uint64_t since = 0;
    for (uint64_t tries = 0;; tries++) {
        bool done = false;
        mca_status status = step(checkpoint, data, &done, error);
        if (status || done)
            return opl_break(checkpoint, status, error);
        if (tries < SPINS)
            continue;
        uint64_t now = opl_timer_ns(checkpoint->timer);
        since = tries == SPINS ? now : since;
        if (checkpoint->timeout && now > since && now - since >= checkpoint->timeout)
            return opl_break(
                checkpoint,
                mca_error_set(error, MCA_ERR_TIMEOUT,
                              "rank %d waited %g s (crcp_base_timeout) for the other ranks to %s: "
                              "one has died, is stuck, or skipped the call",
                              checkpoint->net.rank, (double)checkpoint->timeout / 1e9, what),
                error);
        sched_yield(); /* the rank that it waits for may need this core */
    }
}

mca_status opl_reduce_start(opl_checkpoint *checkpoint, opl_reduction how, const int64_t *values,
                            size_t count, mca_error *error)
{
    if (checkpoint->broken.status)
        return (*error = checkpoint->broken).status;
    return opl_break(
        checkpoint,
        checkpoint->net.reduce(checkpoint->net.self, OPL_LAYER_CHANNEL, how, values, count, error),
        error);
}

mca_status opl_reduce_test(opl_checkpoint *checkpoint, void *values, bool *done, mca_error *error)
{
    return checkpoint->net.reduced(checkpoint->net.self, OPL_LAYER_CHANNEL, values, done, error);
}

mca_status opl_reduce(opl_checkpoint *checkpoint, opl_reduction how, int64_t *values, size_t count,
                      mca_error *error)
{
    mca_status status = opl_reduce_start(checkpoint, how, values, count, error);
    return status ? status : opl_await(checkpoint, "agree", opl_reduce_test, values, error);
}

static mca_status share_failure(opl_checkpoint *checkpoint, int from, mca_status status,
                                mca_error *error)
{
    int64_t words[OPL_REDUCE_LIMIT];
    mca_error shared = {0};
    if (checkpoint->net.ranks == 1)
        return status;
    for (size_t i = 0; i < COUNT(words); i++)
        words[i] = INT64_MIN;
    if (checkpoint->net.rank == from) {
        mca_error_set(&shared, status, "rank %d: %s", from, error->message);
        memcpy(words, &shared, sizeof shared);
    }
    if ((status = opl_reduce(checkpoint, OPL_MAX, words, COUNT(words), error)))
        return status;
    memcpy(error, words, sizeof *error);
    return error->status;
}

mca_status opl_agree_and_share(opl_checkpoint *checkpoint, mca_status status, uint64_t *values,
                               size_t count, mca_error *error)
{
    int64_t words[OPL_REDUCE_LIMIT];
    words[0] = status ? -checkpoint->net.rank : INT64_MIN;
    for (size_t i = 0; i < count; i++)
        words[i + 1] = checkpoint->net.rank == 0 ? (int64_t)values[i] : INT64_MIN;
    mca_error network;
    if (opl_reduce(checkpoint, OPL_MAX, words, count + 1, &network))
        return (*error = network).status;
    if (words[0] != INT64_MIN)
        return share_failure(checkpoint, (int)-words[0], status, error);
    for (size_t i = 0; i < count; i++)
        values[i] = (uint64_t)words[i + 1];
    return MCA_OK;
}

mca_status opl_agree(opl_checkpoint *checkpoint, mca_status status, mca_error *error)
{
    return opl_agree_and_share(checkpoint, status, NULL, 0, error);
}
