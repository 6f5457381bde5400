/* The level in crs_base_dir, which every rank sees. Only its own files include this. */
#ifndef OPL_SHARED_H
#define OPL_SHARED_H

#include "opal/checkpoint/level/resized.h"
#include "opal/checkpoint/level/task.h"

/* The checkpoints that this run has committed since its last whole one, and that one. */
typedef struct chain {
    uint64_t root, last;
    int64_t length;
} chain;

typedef struct shared_level {
    level level;
    mca_module *codec; /* or NULL */
    chain increments;
    resized others; /* of the checkpoint that is open, if its ranks are not ours */

    /* On rank 0. */
    task removal;
    uint64_t *to_remove; /* newest first */
    size_t removal_count;
} shared_level;

/* shared_read.c: the operations of these names. */
mca_status opl_shared_open(level *self, uint64_t number, const criteria *wanted, stored_file *file,
                           mca_error *error);
mca_status opl_shared_choose(level *self, uint64_t number, mca_error *error);

#endif
