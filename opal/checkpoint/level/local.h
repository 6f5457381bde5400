/* The level in crs_base_local_dir, where each node has its own ranks' files, and parity for
 * others'. */
#ifndef OPL_LOCAL_H
#define OPL_LOCAL_H

#include "opal/checkpoint/level/history.h"
#include "opal/checkpoint/nodes/node.h"

typedef struct local_level {
    level level;
    bool has_nodes; /* if not, only an earlier run had this level */
    node home;
    history past;

    local_record pending; /* between `commit` and `accept` */
    file_header newest;   /* that this run has committed or restored; its number is 0 for none */
    uint64_t pinned;      /* a flush is reading it */
    bool is_indexed;      /* the index names this run */
    bool is_swept;        /* of what earlier runs left */

    bool *is_parity_whole; /* from `open` to opl_local_restore_parity */
    local_record lost;     /* the newest that could not be made whole, */
    mca_error cause;       /* and why */

    task removal; /* on a leader */
    numbers kept;
    bool is_removing;
} local_level;

/* local_open.c. Collective. Close it even if this fails. */
mca_status opl_local_join_nodes(local_level *self, mca_error *error);

/* local.c */
void opl_local_init(local_level *self, const job_context *at);
/* Collective. The job goes on from this one, so it gets the parity of the nodes that it has now. */
mca_status opl_local_restore_parity(local_level *self, const stored_file *file, mca_error *error);

#endif
