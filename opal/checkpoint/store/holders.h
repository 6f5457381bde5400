/* The earlier checkpoints whose chunks a file is to use. A purge may remove any of them, at any
   time. */
#ifndef OPL_HOLDERS_H
#define OPL_HOLDERS_H

#include "mca/util/map.h"
#include "opal/checkpoint/store/chunks.h"

typedef struct holders {
    const folder *job;
    int rank;   /* in the name of the file */
    map looked; /* by number; for map_free_all */
} holders;

/* Whether the chunk's bytes were there at the first look at its holder. */
bool opl_holders_have(holders *all, const chunk *wanted);
/* Whether all that they were said to have is there now. */
bool opl_holders_remain(const holders *all);

#endif
