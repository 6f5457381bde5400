/* A shared checkpoint that another number of ranks took. Any rank may read any file of it. */
#ifndef OPL_RESIZED_H
#define OPL_RESIZED_H

#include "opal/checkpoint/level/level.h"

typedef struct resized {
    const folder *place;
    manifest of;
    int64_t *addresses; /* by stored rank, if the files are those of nodes */
    stored_file last;   /* that opl_resized_file gave */
} resized;

/* Collective. Stored rank S is verified by rank S mod N, of N. `file` is opened on one of them:
   on rank R of M stored, R mod M. */
mca_status opl_resized_open(resized *self, const level *shared, const manifest *of,
                            const criteria *wanted, stored_file *file, mca_error *error);
/* With its catalog. It lasts until the next call. */
mca_status opl_resized_file(resized *self, int rank, stored_file **file, mca_error *error);
void opl_resized_close(resized *self); /* accepts one that is zeroed */

#endif
