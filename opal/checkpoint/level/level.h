/* A level is a place where checkpoints are kept. Every rank calls each operation, but only those
   that say so are collective, and give all ranks one status. Here `error` is never NULL. */
#ifndef OPL_LEVEL_H
#define OPL_LEVEL_H

#include "opal/checkpoint/level/frameworks.h"
#include "opal/checkpoint/level/target.h"
#include "opal/checkpoint/team/team.h"

/* What the levels of a job have in common. */
typedef struct job_context {
    team *team;
    mca_context *context;
    const crs_settings *settings;
    const folder *folder; /* in crs_base_dir */
    uint64_t run;
} job_context;

typedef struct level {
    const struct level_ops *ops;
    const job_context *job;
    const folder *place; /* of this rank's files */
} level;

/* What rank 0 knows of a level, once it has been surveyed. */
typedef struct level_extent {
    uint64_t highest; /* of the numbers in use */
    size_t superseded;
} level_extent;

/* What a restart asks of a checkpoint. */
typedef struct criteria {
    uint64_t identity;
    /* For each file of one that another number of ranks took, with its catalog. */
    mca_status (*fits_other_ranks)(void *data, stored_file *file, mca_error *error);
    /* Collective, once it is verified. MCA_ERR_CORRUPT passes it over, with no harm to it. */
    mca_status (*vet)(void *data, mca_error *error);
    void *data;
} criteria;

typedef struct level_ops {
    /* Collective. Learns what the level holds. */
    mca_status (*survey)(level *self, mca_error *error);
    level_extent (*extent)(const level *self);

    /* On rank 0: `wanted` if it is here, or for 0 the best that has not failed; else 0. */
    uint64_t (*candidate)(const level *self, uint64_t wanted);
    /* Collective. Opens this rank's file, with every byte checked. MCA_ERR_CORRUPT is proof that
     * the checkpoint is of no use. */
    mca_status (*open)(level *self, uint64_t number, const criteria *wanted, stored_file *file,
                       mca_error *error);
    /* It is whole, but is no candidate again in this search. */
    void (*pass_over)(level *self, uint64_t number);
    /* Durably supersedes the newer ones, and not this one. 0 supersedes them all. */
    mca_status (*choose)(level *self, uint64_t number, mca_error *error);

    /* Collective. Makes a place for `target->about`, whose number it may raise. */
    mca_status (*begin)(level *self, opl_crs_target *target, mca_error *error);
    /* Once every rank's file is durable. The checkpoint exists if this succeeds on every rank. At
       the local level, this and `accept` wait for the other ranks. */
    mca_status (*commit)(level *self, const opl_crs_target *target, mca_error *error);
    /* One of these follows. `accept` lets go of the checkpoints that the new one replaces. */
    void (*accept)(level *self, const opl_crs_target *target);
    void (*discard)(level *self, const opl_crs_target *target);

    /* The computation is complete. A survey is needed again. */
    mca_status (*finish)(level *self, mca_error *error);
    void (*close)(level *self);
} level_ops;

/* Collective. Fails unless every rank has the same text, which stands for the parameters `names`.
 */
mca_status opl_level_compare(const job_context *at, const char *text, const char *names,
                             mca_error *error);

/* For `open`. It accepts a file that is not open. */
mca_status opl_level_check_identity(const job_context *at, const stored_file *file,
                                    uint64_t identity, mca_error *error);

#endif
