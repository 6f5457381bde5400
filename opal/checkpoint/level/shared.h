/* The level in crs_base_dir, which every rank sees. */
#ifndef OPL_SHARED_H
#define OPL_SHARED_H

#include "opal/checkpoint/level/resized.h"
#include "opal/checkpoint/level/task.h"
#include "opal/checkpoint/store/inventory.h"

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
    inventory stock;
    task removal;
    uint64_t *to_remove;
    size_t removal_count;
} shared_level;

mca_status opl_shared_init(shared_level *self, const job_context *at,
                           mca_error *error); /* close it even if this fails */
/* How the next checkpoint is to be written: in that many files of nodes, or for 0, of ranks. */
packing opl_shared_packing(const shared_level *self, int node_files);
void opl_shared_await_removal(shared_level *self);
/* On rank 0, before a number that has been used is written: removes what a failed attempt left. */
mca_status opl_shared_clear_place(shared_level *self, uint64_t number, bool is_in_doubt,
                                  bool *is_there, mca_error *error);

#endif
