/* The one rule of which checkpoints may be removed, at any level. */
#ifndef OPL_RETENTION_H
#define OPL_RETENTION_H

#include "opal/checkpoint/store/list.h"

typedef struct retention {
    uint64_t computation; /* the run's own */
    bool is_finishing;    /* then the checkpoints of finished computations may go too */
    size_t keep;          /* of those in the list */
    uint64_t root;        /* of a newer one that is not in it yet, or 0 */
} retention;

/* Returns how many copies at that level may go, and unless that is 0, marks just those
   `to_remove`. Remove the newest first, since it may need the others. It allocates nothing, so
   ranks with the same copies get the same answer. */
size_t opl_retention_select(checkpoint_list *all, level_id at, retention rule);

#endif
