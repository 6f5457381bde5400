/* A computation is a first run and all that resume it. Its checkpoints bear its random id, and it
   has a record in the job's folder. A checkpoint that is there without one speaks for itself. */
#ifndef OPL_COMPUTATION_H
#define OPL_COMPUTATION_H

#include "opal/checkpoint/store/list.h"

/* As it is stored, before the description. */
typedef struct computation_record {
    uint64_t id;
    uint64_t turn;   /* the computation that ran last has the highest */
    uint64_t origin; /* a digest of the crs_base_restart_from that it began with, or 0 */
    uint64_t is_finished;
} computation_record;

typedef struct computation {
    computation_record record;
    vector description; /* empty if none is to be had */
    bool has_record, has_checkpoints;
    uint64_t newest; /* of those */
} computation;

/* The latest comes first. It also marks the list's entries that are finished. Free them even if
   this fails. */
mca_status opl_computations_load(const folder *job, checkpoint_list *checkpoints, vector *all,
                                 mca_error *error);
void opl_computations_free(vector *all);
computation *opl_computation_find(const vector *all, uint64_t id); /* or NULL */
uint64_t opl_computations_next_turn(const vector *all);

mca_status opl_computation_write(const folder *job, const computation_record *record,
                                 const vector *description, mca_error *error);
/* Removes the records that no restart could need. */
void opl_computations_prune(const folder *job, const vector *all, uint64_t running);
/* By the folder's owner: completes a `finish` of release 0.2's that a kill cut short. */
mca_status opl_computations_migrate(const folder *job, mca_error *error);

#endif
