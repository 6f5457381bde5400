/* Ranks read each other's files of one checkpoint. Each asks for a few blocks ahead, and answers
   the others meanwhile, so its memory is the same for files of any size. */
#ifndef OPL_TRANSFER_H
#define OPL_TRANSFER_H

#include "opal/checkpoint/store/parity.h"
#include "opal/checkpoint/team/team.h"

typedef struct source {
    int rank; /* that can read it */
    span_of_file span;
} source;

typedef struct transfer {
    team *all;
    const folder *node;
    uint64_t number;
    int fd; /* of the file that was asked for last, or -1 */
    char name[FILE_NAME_SIZE];
} transfer;

/* Gets the same stretch of each source. */
typedef mca_status block_handler(void *data, const void *const *blocks, size_t size,
                                 mca_error *error);

/* Every rank begins and ends, and pulls what it needs in between. */
transfer opl_transfer_begin(team *all, const folder *node, uint64_t number);
/* Hands over `size` bytes of each source, in order. `peers` is how many ranks may be pulling from
 * one. */
mca_status opl_transfer_pull(transfer *link, const source *sources, int count, int peers,
                             uint64_t size, block_handler *take, void *data, mca_error *error);
mca_status opl_transfer_end(transfer *link, mca_status status, mca_error *error); /* agrees on it */

#endif
