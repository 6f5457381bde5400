/* The communicators that exist, who is in each, and how many messages each has carried. */
#ifndef OPL_MPI_COMMUNICATORS_H
#define OPL_MPI_COMMUNICATORS_H

#include "opal/mpi/ledger/sequence.h"

/* PENDING -> OPEN -> CLOSING -> FREED, or OPEN -> POSTPONED -> FREED. A record that is FREED lasts
   until no request or call refers to it. */
typedef enum communicator_state {
    COMM_OPEN,
    COMM_PENDING,   /* MPI_Comm_idup has not been seen to end */
    COMM_CLOSING,   /* some thread is in MPI_Comm_free */
    COMM_POSTPONED, /* the program has freed it, and we will when its persistent sends are gone */
    COMM_FREED,
    COMM_FOREIGN, /* it reaches outside MPI_COMM_WORLD, or comes from a session; only `handle` is
                     set */
} communicator_state;

struct communicator {
    list link;
    communicator_state state;
    int rank, peers;           /* the peers are the remote group, if there is one */
    bool sent_on, received_on; /* since the restore */
    bool allows_posted;
    bool is_replaying;              /* replay.h may have a say in its receives */
    bool no_any_source, no_any_tag; /* what the program has asserted */
    size_t references;

    /* Since it was made. */
    int64_t *sent; /* by peer; NULL until the first */
    int64_t matched, drained;
    sequence collectives;

    MPI_Comm handle;
    size_t persistent_sends;
    uint64_t group_hash;
    int *world; /* each peer's rank in MPI_COMM_WORLD; NULL if they are the same */
    char *name;
};

/* What is left of the communicators whose records are gone. */
typedef struct retired_counts {
    int64_t *sent; /* by rank in MPI_COMM_WORLD */
    int64_t matched, drained;
    imbalance collectives;
    uint64_t seals;
} retired_counts;

typedef struct communicator_table {
    list all; /* but the foreign ones */
    size_t count;
    map by_handle, by_id, by_name;
    retired_counts retired;
} communicator_table;

extern HIDDEN communicator_table opl_communicators;

/* NULL if its traffic cannot be counted, which is noted unless it is a tool's or MPI's own. */
HIDDEN communicator *opl_communicator_look_up(MPI_Comm comm, bool relayed);
static inline communicator *communicator_of(const ledger_visit *visit, MPI_Comm comm)
{
    return comm == MPI_COMM_WORLD ? opl_ledger.world
                                  : opl_communicator_look_up(comm, visit->relayed);
}

static inline int world_rank_of(const communicator *on, int peer)
{
    return on->world ? on->world[peer] : peer;
}

/* Counts a message as it starts, and returns the count that it went to, or NULL. */
HIDDEN bool opl_communicator_prepare_counts(communicator *on);
static inline int64_t *count_send(communicator *on, int peer)
{
    if (UNLIKELY(peer < 0 || peer >= on->peers))
        return NULL;
    if (UNLIKELY(!on->sent) && !opl_communicator_prepare_counts(on))
        return NULL;
    on->sent_on = true;
    on->sent[peer]++;
    return &on->sent[peer];
}

/* Sealed: this rank cannot drain it. A message on it makes a checkpoint refuse. */
static inline bool is_sealed(const communicator *on)
{
    return on->state == COMM_POSTPONED || on->state == COMM_FREED || on->no_any_tag;
}

/* These cancel over the job if all its members have sealed it. */
static inline uint64_t seal_term(const communicator *on)
{
    return ring_term(&on->collectives, UINT64_MAX);
}

HIDDEN void opl_communicator_retire(communicator *on);
static inline void communicator_unref(communicator *on)
{
    on->references--;
    if (UNLIKELY(on->references == 0))
        opl_communicator_retire(on);
}

/* `like` has the same members, and is `handle` itself unless that cannot be used yet. The record is
   PENDING. NULL if it is foreign. */
HIDDEN communicator *opl_communicator_add(MPI_Comm handle, MPI_Comm like, uint64_t id);
HIDDEN void opl_communicator_add_foreign(MPI_Comm handle);
HIDDEN void opl_communicator_open(communicator *on); /* if it is PENDING */
HIDDEN void opl_communicator_read_hints(communicator *on, MPI_Info info);
/* The program can no longer use its handle, and its name is free. */
HIDDEN void opl_communicator_unlist(communicator *on);
HIDDEN void opl_communicator_forget(communicator *on);         /* MPI has freed it */
HIDDEN void opl_communicator_free_postponed(communicator *on); /* lets go of the lock meanwhile */

HIDDEN uint64_t opl_members_hash(MPI_Comm comm);
HIDDEN uint64_t opl_name_key(const char *name);
HIDDEN communicator *opl_communicator_named(const char *name);
HIDDEN bool opl_communicator_set_name(communicator *on, const char *name); /* false: no memory */

HIDDEN bool opl_communicators_start(void);
HIDDEN void opl_communicators_stop(void);

#endif
