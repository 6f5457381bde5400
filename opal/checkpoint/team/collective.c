/* Waiting for the other ranks, and giving them all one outcome. */
#include "opal/checkpoint/team/team.h"
#include <sched.h>
#include <string.h>
#include <xxhash.h>

enum { SPINS = 64 };

_Static_assert(sizeof(mca_error) == OPL_REDUCE_LIMIT * sizeof(int64_t),
               "an error is sent as one reduction");

mca_status opl_break(team *all, mca_status status, mca_error *error)
{
    error->status = status;
    if (status && !all->broken.status)
        all->broken = *error;
    return status;
}

mca_status opl_await(team *all, const char *what,
                     mca_status (*step)(void *data, bool *done, mca_error *error), void *data,
                     mca_error *error)
{
    uint64_t since = 0;
    for (uint64_t tries = 0;; tries++) {
        bool done = false;
        mca_status status = step(data, &done, error);
        if (status || done)
            return opl_break(all, status, error);
        if (tries < SPINS)
            continue;
        uint64_t now = opl_timer_ns(all->timer);
        since = tries == SPINS ? now : since;
        if (all->timeout && now > since && now - since >= all->timeout)
            return opl_break(
                all,
                mca_error_set(error, MCA_ERR_TIMEOUT,
                              "rank %d waited %g s (crcp_base_timeout) for the other ranks to %s: "
                              "one has died, is stuck, or skipped the call",
                              all->net.rank, (double)all->timeout / 1e9, what),
                error);
        sched_yield(); /* the rank that it waits for may need this core */
    }
}

mca_status opl_reduce_start(team *all, opl_reduction how, const int64_t *values, size_t count,
                            mca_error *error)
{
    if (all->broken.status)
        return opl_fail_as(error, &all->broken);
    return opl_break(
        all, all->net.reduce(all->net.self, OPL_LAYER_CHANNEL, how, values, count, error), error);
}

mca_status opl_reduce_test(team *all, int64_t *values, bool *done, mca_error *error)
{
    return all->net.reduced(all->net.self, OPL_LAYER_CHANNEL, values, done, error);
}

typedef struct reduction {
    team *all;
    int64_t *values;
} reduction;

static mca_status test_reduction(void *data, bool *done, mca_error *error)
{
    const reduction *awaited = data;
    return opl_reduce_test(awaited->all, awaited->values, done, error);
}

mca_status opl_reduce(team *all, opl_reduction how, int64_t *values, size_t count, mca_error *error)
{
    mca_status status = opl_reduce_start(all, how, values, count, error);
    if (status)
        return status;
    return opl_await(all, "agree", test_reduction, &(reduction){all, values}, error);
}

/* Fills words of which the greatest over the ranks are the source's bytes, and returns how many. */
static size_t offer(int64_t *words, bool is_source, const void *bytes, size_t size)
{
    size_t count = (size + sizeof *words - 1) / sizeof *words;
    for (size_t i = 0; i < count; i++)
        words[i] = INT64_MIN;
    if (is_source && size)
        memcpy(words, bytes, size);
    return count;
}

mca_status opl_broadcast(team *all, int from, void *bytes, size_t size, mca_error *error)
{
    int64_t words[OPL_REDUCE_LIMIT];
    size_t count = offer(words, all->net.rank == from, bytes, size);
    mca_status status = opl_reduce(all, OPL_MAX, words, count, error);
    if (!status)
        memcpy(bytes, words, size);
    return status;
}

static mca_status share_failure(team *all, int from, mca_status status, mca_error *error)
{
    if (all->net.ranks == 1)
        return status;
    mca_error shared = {0};
    if (all->net.rank == from)
        mca_error_set(&shared, status, "rank %d: %s", from, error->message);
    status = opl_broadcast(all, from, &shared, sizeof shared, error);
    if (status)
        return status;
    return opl_fail_as(error, &shared);
}

/* The first word is the status's, and `size` bytes of the rest go to `result`. */
static mca_status agree_with(team *all, mca_status status, int64_t *words, void *result,
                             size_t size, mca_error *error)
{
    words[0] = status ? -all->net.rank : INT64_MIN;
    size_t count = 1 + (size + sizeof *words - 1) / sizeof *words;
    mca_error network;
    if (opl_reduce(all, OPL_MAX, words, count, &network))
        return opl_fail_as(error, &network);
    if (words[0] != INT64_MIN)
        return share_failure(all, (int)-words[0], status, error);

    if (size)
        memcpy(result, &words[1], size);
    return MCA_OK;
}

mca_status opl_agree_and_share(team *all, mca_status status, void *bytes, size_t size,
                               mca_error *error)
{
    int64_t words[OPL_REDUCE_LIMIT];
    offer(&words[1], all->net.rank == 0, bytes, size);
    return agree_with(all, status, words, bytes, size, error);
}

mca_status opl_agree_and_reduce(team *all, mca_status status, void *words, size_t size,
                                mca_error *error)
{
    int64_t sent[OPL_REDUCE_LIMIT];
    offer(&sent[1], true, words, size);
    return agree_with(all, status, sent, words, size, error);
}

mca_status opl_agree(team *all, mca_status status, mca_error *error)
{
    return opl_agree_and_share(all, status, NULL, 0, error);
}

mca_status opl_share_bytes(team *all, mca_status status, void **bytes, size_t *size,
                           mca_error *error)
{
    enum { AT_ONCE = OPL_REDUCE_LIMIT * sizeof(int64_t) };
    status = opl_agree_and_share(all, status, size, sizeof *size, error);
    if (status || all->net.ranks == 1)
        return status;

    if (all->net.rank != 0)
        *bytes = malloc(*size + 1);
    status = opl_agree(all, *bytes ? MCA_OK : mca_error_no_memory(error), error);
    for (size_t done = 0; !status && *bytes && done < *size; done += AT_ONCE)
        status =
            opl_broadcast(all, 0, (char *)*bytes + done, opl_least(*size - done, AT_ONCE), error);
    return status;
}

mca_status opl_compare_settings(team *all, mca_status status, const char *text, const char *names,
                                mca_error *error)
{
    equality settings = equality_of(XXH3_64bits(text, strlen(text)));
    status = opl_agree_and_reduce(all, status, &settings, sizeof settings, error);
    if (status || are_all_equal(settings))
        return status;
    return mca_error_set(error, MCA_ERR_PARAM, "the ranks differ in %s: give them all the same",
                         names);
}
