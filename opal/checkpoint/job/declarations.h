/* Checks what no rank can see alone. All that is declared of one name goes to the rank that the
   name hashes to, which validates it. These are collective, and agree. */
#ifndef OPL_DECLARATIONS_H
#define OPL_DECLARATIONS_H

#include "opal/checkpoint/job/internal.h"

typedef struct block_address {
    int64_t rank;
    uint64_t number;
} block_address;

/* A part of an array that two blocks have: a stored one and a protected one, or two that overlap.
 */
typedef struct move {
    block_address from, to;
    box part;
    uint64_t digest; /* of an overlap, as `from` has it */
    char name[];
} move;

static inline size_t move_size(const move *each)
{
    return sizeof *each + strlen(each->name) + 1;
}

/* What tells whether the regions need to be validated again. Most checkpoints need no more, and it
   travels with another agreement. */
typedef struct region_summary {
    equality commons;
    int64_t have_arrays_changed, has_overlaps;
} region_summary;

region_summary opl_declarations_summarize(const opl_checkpoint *checkpoint); /* local */
/* That each array is tiled or covered, and that what several ranks have is the same on all. */
mca_status opl_declarations_check_protected(opl_checkpoint *checkpoint, region_summary reduced,
                                            mca_error *error);
/* The same of the arrays alone, before the program has computed anything. It only warns. */
mca_status opl_declarations_warn_early(opl_checkpoint *checkpoint, mca_error *error);
/* That the protected arrays are the stored ones, and that no stored byte is left unread. Each move,
   from malloc, goes to the rank that is to read it. */
mca_status opl_declarations_plan_moves(opl_checkpoint *checkpoint, vector *moves, mca_error *error);

/* overlaps.c: that the blocks which overlap agree. */
mca_status opl_overlaps_check(opl_checkpoint *checkpoint, mca_error *error);

/* moves.c: fills the arrays, unless `status` is a failure. */
mca_status opl_moves_make(opl_checkpoint *checkpoint, mca_status status, vector *moves,
                          mca_error *error);

#endif
