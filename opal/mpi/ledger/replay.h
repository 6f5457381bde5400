/* After a restart: holds the program to the receives that were posted at the checkpoint, and
   completes those that had matched from their copies. After a stop: fails the receives of what was
   dropped. */
#ifndef OPL_MPI_REPLAY_H
#define OPL_MPI_REPLAY_H

#include "opal/mpi/ledger/completions.h"
#include "opal/mpi/ledger/dropped.h"

enum { STORED_ANY = -1, STORED_UNMATCHED = -1 }; /* the MPIs' own wildcards differ */

/* As it is in a checkpoint. The message follows, if it had matched. */
typedef struct stored_receive {
    uint64_t capacity; /* in bytes */
    int32_t source, tag;
    int32_t matched_source, matched_tag;
} stored_receive;

typedef struct due_receive {
    list link;
    size_t size; /* of the message */
    stored_receive about;
    char message[];
} due_receive;

/* Those of one communicator, in the order of their posting. It is never empty. */
typedef struct replay_queue {
    list receives;
    uint64_t group_hash;
    char name[];
} replay_queue;

typedef struct replay_table {
    map queues;      /* by the key of their names */
    char fault[600]; /* how the program broke its promise, or empty */
    void (*tell_of_fault)(const char *fault);
} replay_table;

extern HIDDEN replay_table opl_replay;

HIDDEN stored_receive opl_describe_posting(const posting *posted); /* as if it had not matched */
/* `stored` is followed by `size` bytes of message. False when out of memory. */
HIDDEN bool opl_replay_expect(const char *name, uint64_t group_hash, const void *stored,
                              size_t size);
HIDDEN void opl_replay_discard(void);

/* For the wrappers. Each is true if it has dealt with the call, whose result is then `*answer`. */
static inline bool is_replaying(const ledger_visit *visit)
{
    return visit->on && visit->on->is_replaying && visit->sought.source != MPI_PROC_NULL;
}
static inline bool may_replay_starts(void)
{
    return opl_replay.queues.count || opl_dropped.is_in_force;
}
/* Any other receive, or a probe. */
HIDDEN bool opl_replay_refuse(communicator *on, search sought, int *answer);
HIDDEN bool opl_replay_post(communicator *on, receive_terms terms, MPI_Request *request,
                            int *answer);
HIDDEN bool opl_replay_start(int count, MPI_Request *requests, int *answer);

#endif
