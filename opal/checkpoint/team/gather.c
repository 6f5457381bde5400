/* Lets ranks find each other with no list of the job: a key's ranks meet at the rank that it hashes
 * to. */
#include "opal/checkpoint/team/team.h"
#include <string.h>

enum { SCAN_RADIX = 8 };

mca_status opl_numbers_add(numbers *to, const void *values, size_t count, mca_error *error)
{
    if (!count)
        return MCA_OK;
    if (!ARRAY_RESERVE(to->at, to->capacity, to->count + count))
        return mca_error_no_memory(error);
    memcpy(to->at + to->count, values, count * sizeof *to->at);
    to->count += count;
    return MCA_OK;
}

mca_status opl_take_numbers(void *data, int from, const void *bytes, size_t size, mca_error *error)
{
    (void)from;
    return opl_numbers_add(data, bytes, size / sizeof(int64_t), error);
}

typedef struct share {
    int64_t from, count;
    int64_t key, values[]; /* as they were posted */
} share;

static mca_status take_share(void *shares, int from, const void *bytes, size_t size,
                             mca_error *error)
{
    share *added = malloc(offsetof(share, key) + size);
    if (!added || !vector_push(shares, added)) {
        free(added);
        return mca_error_no_memory(error);
    }
    added->from = from;
    added->count = (int64_t)(size / sizeof(int64_t)) - 1;
    memcpy((char *)added + offsetof(share, key), bytes, size);
    return MCA_OK;
}

static int by_key_and_rank(const void *a, const void *b)
{
    const share *first = *(void *const *)a;
    const share *second = *(void *const *)b;
    if (first->key != second->key)
        return first->key < second->key ? -1 : 1;
    return first->from < second->from ? -1 : 1;
}

static mca_status post_share(team *all, uint64_t key, const numbers *given, mca_error *error)
{
    numbers letter = {0};
    mca_status status = opl_numbers_add(&letter, &key, 1, error);
    if (!status)
        status = opl_numbers_add(&letter, given->at, given->count, error);
    if (!status)
        opl_post(all, (int)(key % (uint64_t)all->net.ranks), letter.at,
                 letter.count * sizeof *letter.at);
    free(letter.at);
    return status;
}

/* Packets between two ranks keep their order, so the shares need not be joined here. */
static void forward_shares(team *all, vector *shares)
{
    if (shares->count)
        qsort(shares->items, shares->count, sizeof *shares->items, by_key_and_rank);
    const share *lowest = NULL;
    for (size_t i = 0; i < shares->count; i++) {
        const share *each = shares->items[i];
        if (!lowest || lowest->key != each->key)
            lowest = each;
        opl_post(all, (int)lowest->from, each->values, (size_t)each->count * sizeof *each->values);
    }
}

mca_status opl_gather(team *all, mca_status status, uint64_t key, const numbers *given,
                      numbers *gathered, mca_error *error)
{
    if (!status && given->count)
        status = post_share(all, key, given, error);
    vector shares = {0};
    status = opl_deliver(all, status, take_share, &shares, error);
    if (!status) {
        forward_shares(all, &shares);
        status = opl_deliver(all, MCA_OK, opl_take_numbers, gathered, error);
    }
    vector_free_all(&shares);
    return status;
}

static mca_status add_term(void *sum, int from, const void *bytes, size_t size, mca_error *error)
{
    (void)from;
    (void)size;
    (void)error;
    int64_t term;
    memcpy(&term, bytes, sizeof term);
    *(int64_t *)sum += term;
    return MCA_OK;
}

mca_status opl_sum_below(team *all, int64_t value, int64_t *sum, mca_error *error)
{
    int64_t so_far = value; /* over the last `stride` ranks, with this one */
    for (int64_t stride = 1; stride < all->net.ranks; stride *= SCAN_RADIX) {
        for (int64_t i = 1; i < SCAN_RADIX && all->net.rank + i * stride < all->net.ranks; i++)
            opl_post(all, (int)(all->net.rank + i * stride), &so_far, sizeof so_far);
        mca_status status = opl_deliver(all, MCA_OK, add_term, &so_far, error);
        if (status)
            return status;
    }
    *sum = so_far - value;
    return MCA_OK;
}
