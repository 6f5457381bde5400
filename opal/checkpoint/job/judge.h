/* What the ranks claim of one name, and whether it is consistent. */
#ifndef OPL_JUDGE_H
#define OPL_JUDGE_H

#include "opal/checkpoint/job/claims.h"

typedef enum claim_role {
    CLAIM_PROTECTED,
    CLAIM_STORED,
    CLAIM_READ, /* the program has read it from the checkpoint itself */
    CLAIM_ROLES
} claim_role;

typedef struct claim {
    claim_role role;
    region_kind kind;
    int64_t rank;
    uint64_t size, checksum;
    array_shape shape;
    char name[];
} claim;

typedef struct claim_list {
    claim *const *at; /* by rank */
    size_t count;
} claim_list;

typedef struct claim_group {
    opl_checkpoint *checkpoint;
    const char *name;
    claim_list claims[CLAIM_ROLES];
} claim_group;

mca_status opl_judge_protected(const claim_group *of, mca_error *error);
mca_status opl_judge_stored(const claim_group *of, mca_error *error); /* and posts the moves */

#endif
