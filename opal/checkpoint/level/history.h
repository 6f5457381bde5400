/* The list of a job's local checkpoints, which is the same on every rank. Rank 0 keeps the index of
 * it. */
#ifndef OPL_HISTORY_H
#define OPL_HISTORY_H

#include "opal/checkpoint/level/level.h"
#include "opal/checkpoint/level/task.h"
#include "opal/checkpoint/store/records.h"

typedef struct history_entry {
    local_record record;
    bool is_lost; /* it could not be made whole in this run */
} history_entry;

typedef struct history {
    const job_context *job;
    history_entry *entries; /* oldest first, with room for one more */
    size_t count, capacity;
    uint64_t highest; /* of the numbers that have been used */

    bool
        may_be_short; /* as it was loaded: the last run was killed, and its index may have lagged */

    /* On rank 0. */
    uint64_t run; /* that the index names, once this run has written it; 0 after the end */
    uint64_t id;
    char directory[LOCAL_DIR_SIZE];
    task indexing;
    local_index *being_written;
    bool is_index_stale, has_warned;
} history;

/* Collective. `node` is NULL on all but a node's leader. */
mca_status opl_history_load(history *past, const folder *node, mca_error *error);
mca_status opl_history_make_room(history *past, mca_error *error);
void opl_history_add(history *past, const local_record *record); /* there must be room */
void opl_history_remove(history *past, history_entry *entry);
history_entry *opl_history_find(const history *past, uint64_t number);

/* These do nothing but on rank 0. */
/* Writes the index, which then names this run. `pending` is one more record, or NULL. */
mca_status opl_history_save(history *past, const local_record *pending, mca_error *error);
void opl_history_save_later(history *past);
/* Writes it in the background if it is stale, unless that is under way. With `wait`, sees it out.
 */
void opl_history_catch_up(history *past, bool wait);

void opl_history_end(history *past); /* the list is final, and the index says so */

void opl_history_clear(history *past); /* after which it may be loaded again */

#endif
