/* What the wrappers know of the program's traffic. It is process-wide, as MPI's own state is.
   Everything in this folder needs the lock, which exists only under MPI_THREAD_MULTIPLE. */
#ifndef OPL_MPI_LEDGER_H
#define OPL_MPI_LEDGER_H

#include "mca/util/list.h"
#include "mca/util/map.h"
#include "opal/mpi/calls/library.h"
#include <pthread.h>

typedef struct communicator communicator;
typedef struct sequence sequence;
typedef struct batch batch;

typedef struct ledger {
    bool active; /* from MPI_Init to MPI_Finalize */
    bool threaded;
    bool is_sole_listener; /* active, with one thread and no tally */
    communicator *world;
    int rank, ranks;        /* in MPI_COMM_WORLD */
    const char *lost_track; /* why no checkpoint can be trusted any more, or NULL */

    pthread_mutex_t lock;
    pthread_cond_t resumed;
    bool held; /* by a checkpoint: other threads wait at the wrappers */
    pthread_t holder;
    list presences;      /* if threaded, the calls that are under way */
    uint64_t departures; /* how many of those have ended */
} ledger;

extern HIDDEN ledger opl_ledger;

/* The messages that a call may match or report. */
typedef struct search {
    enum { SEEKS_NONE, SEEKS_SOME, SEEKS_ANY } seeks;
    int source, tag;
} search;

/* A call that some thread is in, as a checkpoint sees it. */
typedef struct presence {
    list link;
    const communicator *on;
    const batch *claimed;
    search sought;
} presence;

/* One call, from its wrapper's entry to its return. The lock is held but for the call itself. */
typedef struct ledger_visit {
    presence *listed; /* NULL unless threaded */
    bool in_mpi;
    bool relayed;         /* see ORIGIN_RELAYED */
    int64_t *sent;        /* the count that it has added a message to, or NULL */
    communicator *on;     /* what it acts on, or NULL */
    communicator *pinned; /* the same, kept alive through the call */
    sequence *joined;     /* the collectives that it has been counted among, or NULL */
    uint64_t place;       /* its number among those */
    const batch *claimed; /* the requests that it was given, or NULL */
    search sought;
    void *heap; /* freed as it ends */
} ledger_visit;

static inline void ledger_lock(void)
{
    if (opl_ledger.threaded)
        pthread_mutex_lock(&opl_ledger.lock);
}

static inline void ledger_unlock(void)
{
    if (opl_ledger.threaded)
        pthread_mutex_unlock(&opl_ledger.lock);
}

/* A truncated message was still sent, and matched. */
HIDDEN bool opl_ledger_is_truncation(int result);
static inline bool took_effect(int result)
{
    return !UNLIKELY(result != MPI_SUCCESS) || opl_ledger_is_truncation(result);
}

/* Returns once no other thread holds the ledger for a checkpoint. */
HIDDEN void opl_ledger_await_resume(void);
HIDDEN void opl_ledger_hold(void);
HIDDEN void opl_ledger_resume(void);

/* Whether a call that another thread is in could match this message, or report it. */
HIDDEN bool opl_ledger_is_sought(const communicator *on, int source, int tag);

HIDDEN void opl_ledger_lose_track(const char *cause);
HIDDEN void opl_ledger_out_of_memory(void);

#endif
