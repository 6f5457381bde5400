/* The drained messages that this rank sent: keeps them, stores them, and puts them back. With the
   lock. */
#ifndef OPL_MPI_CARRY_H
#define OPL_MPI_CARRY_H

#include "opal/mpi/ledger/communicators.h"
#include <opalite/checkpoint_mpi.h>

mca_status opl_carry_keep(opl_packet message, mca_error *error);
const char *opl_carry_obstacle(bool restoring); /* or NULL */
size_t opl_carry_size(void);
void opl_carry_pack(char *at); /* which has room for that */
mca_status opl_carry_unpack(const void *bytes, size_t size, mca_error *error);

/* All whose communicators exist. After a restart the others wait for theirs to be named. */
mca_status opl_carry_resend(mca_error *error);
/* Names it, and sends what waits for that name; or fails, if those messages cannot go on it. */
mca_status opl_carry_name(communicator *on, const char *name, mca_error *error);
void opl_carry_discard(void);
/* A name that restored messages still wait for, or NULL. */
const char *opl_carry_undelivered(void);

#endif
