/* Checks what no rank can see alone. All that is declared of one name goes to the rank that the
   name hashes to, which validates it. These are collective, and agree. */
#ifndef OPL_DECLARATIONS_H
#define OPL_DECLARATIONS_H

#include "opal/checkpoint/job/internal.h"

/* A part of a stored rank's block, and the rank that now has it. */
typedef struct move {
    int32_t from, to;
    box part;
    char name[];
} move;

/* What tells whether the regions need to be validated again. Most checkpoints need no more, and it
   travels with another agreement. */
typedef struct region_summary {
    equality commons;
    int64_t have_arrays_changed;
} region_summary;

region_summary opl_declarations_summarize(const opl_checkpoint *checkpoint); /* local */
/* That each array is tiled, and each common region is the same everywhere. */
mca_status opl_declarations_check_protected(opl_checkpoint *checkpoint, region_summary reduced,
                                            mca_error *error);
/* The same of the arrays alone, before the program has computed anything. It only warns. */
mca_status opl_declarations_warn_early(opl_checkpoint *checkpoint, mca_error *error);
/* That the protected arrays are the stored ones. Each move, from malloc, goes to the rank that is
   to read it. */
mca_status opl_declarations_plan_moves(opl_checkpoint *checkpoint, vector *moves, mca_error *error);

/* moves.c: fills the arrays, unless `status` is a failure. */
mca_status opl_moves_make(opl_checkpoint *checkpoint, mca_status status, vector *moves,
                          mca_error *error);

#endif
