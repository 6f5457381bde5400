/* The folders in which the program writes and reads its routed files. They are beside the
   checkpoints that they are for, so on the node if those are. */
#ifndef OPL_SCRATCH_H
#define OPL_SCRATCH_H

#include "opal/checkpoint/level/storage.h"

typedef struct scratch {
    char *root; /* absolute, since the program may change its directory */
    int rank;
    uint64_t made; /* how many */
} scratch;

/* Collective. Removes those that a kill has left. */
mca_status opl_scratch_open(scratch *self, const storage *store, mca_error *error);
/* Makes an empty one, unless `*path` is set already. */
mca_status opl_scratch_make(scratch *self, char **path, mca_error *error);
void opl_scratch_drop(char **path); /* if it is set, with all that is in it */

#endif
