/* Bytes that are known only later. What a receive got goes to the call that posted or started it,
   and what a persistent request sends to each call that starts it. */
#ifndef OPL_MPI_TALLY_REQUESTS_H
#define OPL_MPI_TALLY_REQUESTS_H

#include "mca/util/map.h"
#include "opal/mpi/tally/loads.h"

typedef struct posted_receive {
    call_count *posted_by;
    int source; /* as from `source_of` */
    struct posted_receive *next_spare;
} posted_receive;

extern HIDDEN map opl_tally_receives; /* that are under way: each is a posted_receive */

static inline uint64_t bytes_received(const MPI_Status *status)
{
    int bytes = 0;
    PMPI_Get_count(status, MPI_BYTE, &bytes);
    MPI_Count many = bytes;
    if (UNLIKELY(bytes == MPI_UNDEFINED))
        PMPI_Get_elements_x(status, MPI_BYTE, &many);
    return many > 0 ? (uint64_t)many : 0;
}

HIDDEN void opl_tally_posted(const tally_visit *visit, MPI_Request request, int source);

HIDDEN void opl_tally_send_prepared(MPI_Request request, load each_time);
HIDDEN void opl_tally_receive_prepared(MPI_Request request, int source);
HIDDEN uint64_t opl_tally_started(const tally_visit *visit, int count, const MPI_Request *requests);
HIDDEN void opl_tally_freeing(const MPI_Request *request); /* takes the lock */

enum { FEW_REQUESTS = 16 };

/* The requests of one Wait or Test, as they were before it. With threads, its receives are taken
   from the rest meanwhile, since MPI may give the handle of one that has ended to another. */
typedef struct awaited {
    int count; /* 0 if none can be a receive */
    const MPI_Request *now;
    MPI_Request *before;
    posted_receive **taken; /* NULL without threads */
    MPI_Status *statuses;
    void *heap;
    MPI_Request few_before[FEW_REQUESTS];
    posted_receive *few_taken[FEW_REQUESTS];
    MPI_Status few_statuses[FEW_REQUESTS];
} awaited;

/* Returns where MPI is to put its `wanted` statuses, which is elsewhere if `is_ignored`. */
HIDDEN MPI_Status *opl_tally_await(awaited *pending, int count, const MPI_Request *requests,
                                   MPI_Status *statuses, int wanted, bool is_ignored);
/* `ended` of them have: those at `indices`, or else the first. */
HIDDEN void opl_tally_ended(awaited *pending, int result, int ended, const int *indices);

static inline MPI_Status *tally_await(awaited *pending, int count, const MPI_Request *requests,
                                      MPI_Status *statuses, int wanted, bool is_ignored)
{
    pending->count = 0;
    if (!opl_mpi_tally.threaded && !opl_tally_receives.count)
        return statuses;
    return opl_tally_await(pending, count, requests, statuses, wanted, is_ignored);
}

#define AWAIT_ONE(pending, count, requests, status) \
    tally_await(pending, count, requests, status, 1, (status) == MPI_STATUS_IGNORE)
#define AWAIT_MANY(pending, count, requests, statuses) \
    tally_await(pending, count, requests, statuses, count, (statuses) == MPI_STATUSES_IGNORE)

/* `ended` is not looked at unless the call succeeded. */
#define TALLY_ENDED(pending, result, ended, indices)                                        \
    ((pending)->count                                                                       \
         ? opl_tally_ended(pending, result, (result) == MPI_SUCCESS ? (ended) : 0, indices) \
         : (void)0)

#endif
