/* What the ranks declare of one name, and whether it is consistent. */
#ifndef OPL_VALIDATE_H
#define OPL_VALIDATE_H

#include "opal/checkpoint/job/declarations.h"

typedef enum declaration_role {
    DECLARED_PROTECTED,
    DECLARED_STORED,
    DECLARED_READ, /* the program has read this much of a stored rank's itself */
    DECLARED_DISCARDED,
    DECLARED_ROLES
} declaration_role;

enum { RANGES_AT_ONCE = sizeof(array_block) / sizeof(byte_range) };

typedef struct region_declaration {
    declaration_role role;
    region_kind kind;
    int64_t rank;
    uint64_t size, checksum;
    bool may_be_missing;
    union {
        array_block array;
        byte_range ranges[RANGES_AT_ONCE]; /* `size` of them were read */
    };
    char name[];
} region_declaration;

typedef struct declaration_list {
    region_declaration *const *at; /* by rank, and then by block */
    size_t count;
} declaration_list;

typedef struct declaration_group {
    opl_checkpoint *checkpoint;
    const char *name;
    declaration_list declarations[DECLARED_ROLES];
} declaration_group;

typedef mca_status validator(const declaration_group *of, mca_error *error);
validator opl_validate_protected;
validator opl_validate_and_post_overlaps; /* the same, and each overlap goes to its first block */
validator opl_validate_stored;            /* and posts the moves */
validator opl_validate_read;              /* unread.c: of a name that no rank has as an array */

#endif
