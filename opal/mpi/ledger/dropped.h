/* Closing after a stop drops the messages in flight, which are in the checkpoint. A receive of one
   would wait for ever, so their envelopes are remembered, and it fails instead. */
#ifndef OPL_MPI_DROPPED_H
#define OPL_MPI_DROPPED_H

#include "opal/mpi/ledger/communicators.h"

typedef struct dropped_table {
    map searches; /* that would find a message which this rank has drained in this round */
    bool is_in_force;
} dropped_table;

extern HIDDEN dropped_table opl_dropped;

HIDDEN bool opl_dropped_note(communicator *on, search envelope); /* false when out of memory */
HIDDEN void opl_dropped_enforce(void); /* those that were noted have been dropped */
HIDDEN void opl_dropped_forget(void);
HIDDEN bool opl_dropped_has(const communicator *on, search sought);
/* A new error code, whose string has the cause and the remedy. */
HIDDEN int opl_dropped_error(void);

#endif
