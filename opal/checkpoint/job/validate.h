/* What the ranks declare of one name, and whether it is consistent. */
#ifndef OPL_VALIDATE_H
#define OPL_VALIDATE_H

#include "opal/checkpoint/job/declarations.h"

typedef enum declaration_role {
    DECLARED_PROTECTED,
    DECLARED_STORED,
    DECLARED_READ, /* the program has read it from the checkpoint itself */
    DECLARED_ROLES
} declaration_role;

typedef struct region_declaration {
    declaration_role role;
    region_kind kind;
    int64_t rank;
    uint64_t size, checksum;
    array_shape shape;
    char name[];
} region_declaration;

typedef struct declaration_list {
    region_declaration *const *at; /* by rank */
    size_t count;
} declaration_list;

typedef struct declaration_group {
    opl_checkpoint *checkpoint;
    const char *name;
    declaration_list declarations[DECLARED_ROLES];
} declaration_group;

mca_status opl_validate_protected(const declaration_group *of, mca_error *error);
mca_status opl_validate_stored(const declaration_group *of,
                               mca_error *error); /* and posts the moves */

#endif
