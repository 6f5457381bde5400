/* Finds where the files of a checkpoint are now. The ranks of a node share out the checking of what
   it holds, and offer each whole file to the ranks that may need it. */
#ifndef OPL_SCAN_H
#define OPL_SCAN_H

#include "opal/checkpoint/nodes/node.h"

/* Of a rank's file. */
typedef enum whereabouts { FILE_HERE, FILE_ELSEWHERE, FILE_LOST } whereabouts;

typedef struct parity_offer {
    int holder;
    parity_header header;
} parity_offer;

typedef struct file_scan {
    const node *home;
    recovery *job;
    whereabouts own;
    source copy;          /* FILE_ELSEWHERE */
    vector offers;        /* FILE_LOST: the parity_offer of its lanes, */
    numbers lost;         /* and the other ranks of those whose files are lost too */
    mca_error unreadable; /* the first file that may be whole, but could not be read */
} file_scan;

/* Collective. Checks this rank's file and its parity. `is_complete` if every rank has its file. */
mca_status opl_scan_begin(file_scan *scan, bool *is_complete, mca_error *error);
mca_status opl_scan_search(file_scan *scan, mca_error *error); /* collective */
void opl_scan_free(file_scan *scan);

#endif
