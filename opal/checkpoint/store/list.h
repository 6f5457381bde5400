/* The one list of a job's checkpoints, at every level. The folder is listed once, so a checkpoint
   costs the same however many are kept. Every rank has the local copies, and rank 0 the shared
   ones too. */
#ifndef OPL_CHECKPOINT_LIST_H
#define OPL_CHECKPOINT_LIST_H

#include "opal/checkpoint/store/records.h"

typedef enum level_id { LEVEL_SHARED, LEVEL_LOCAL, LEVELS } level_id; /* the safest is first */

/* The id of all that an older format holds, and of a checkpoint that cannot be read. Others are
 * odd. */
enum { OLD_COMPUTATION = 0, UNKNOWN_COMPUTATION = 2 };

typedef enum copy_state {
    COPY_ABSENT,
    COPY_COMMITTED,
    COPY_SPARED, /* it could not be read, or is a set with no manifest; it is never removed */
    COPY_WASTE,  /* unfinished, or proven damaged; it goes with the next commit */
    COPY_REMOVING,
    COPY_STATES
} copy_state;

/* What one level has of a checkpoint. */
typedef struct level_copy {
    copy_state state;    /* set by opl_list_set */
    uint64_t root;       /* it needs the checkpoints from this one up to itself; 0 for none */
    bool is_superseded;  /* a restart has chosen an older one */
    bool is_passed_over; /* it is of no use to this search */
    bool awaits_flush;   /* or its end */
    bool to_remove;      /* as opl_retention_select last said */
} level_copy;

typedef struct list_entry {
    uint64_t number, computation;
    unsigned flags; /* but for CHECKPOINT_SUPERSEDED, which each copy has for itself */
    level_copy at[LEVELS];
    checkpoint_state files; /* of the shared copy */
    local_record record;    /* of the local one */
} list_entry;

typedef struct checkpoint_list {
    list_entry *entries; /* oldest first */
    size_t count, capacity;
    size_t counts[LEVELS][COPY_STATES];
    uint64_t highest; /* of the numbers that have been used */
} checkpoint_list;

#define EACH_ENTRY(list, entry)                                                                 \
    for (list_entry *entry = (list)->entries; entry && entry < (list)->entries + (list)->count; \
         entry++)

static inline bool is_restorable(const level_copy *copy)
{
    return copy->state == COPY_COMMITTED || copy->state == COPY_SPARED;
}

static inline bool may_be_of(const list_entry *entry, uint64_t computation)
{
    return entry->computation == computation || entry->computation == UNKNOWN_COMPUTATION;
}

list_entry *opl_list_find(const checkpoint_list *all, uint64_t number); /* or NULL */
/* These two may move every entry. `add` gives the one that there is, or else needs the room. */
mca_status opl_list_make_room(checkpoint_list *all, mca_error *error);
list_entry *opl_list_add(checkpoint_list *all, uint64_t number);
void opl_list_set(checkpoint_list *all, list_entry *entry, level_id at, copy_state state);
void opl_list_compact(checkpoint_list *all); /* drops the entries that no level has */
void opl_list_free(checkpoint_list *all);

/* Adds the shared level. Unless `log` is NULL, it warns there of files that have no manifest. */
mca_status opl_list_add_shared(checkpoint_list *all, const folder *job, mca_context *log,
                               mca_error *error);
void opl_list_add_local(checkpoint_list *all, const local_record *record); /* it needs the room */
/* An index of the local copies, for the caller to free, with room for one more. NULL when out of
 * memory. */
local_index *opl_list_make_index(const checkpoint_list *all);

/* The copy that a restart tries next at a level, or NULL: `number`, or for 0 the computation's
   newest that is neither superseded nor rejected. A set with no manifest comes after all that are
   committed. */
list_entry *opl_list_candidate(const checkpoint_list *all, level_id at, uint64_t computation,
                               uint64_t number);

#endif
