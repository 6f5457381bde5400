/* Moves blocks of bytes through MPI without blocking, as MPI_PACKED, and past what an int counts.
 */
#ifndef OPL_MPI_BYTES_H
#define OPL_MPI_BYTES_H

#include "mca/util/list.h"
#include "opal/mpi/calls/library.h"
#include <opalite/checkpoint_mpi.h>

/* Turns the result of an MPI call into an error that names it. */
mca_status opl_mpi_check(int result, const char *call, mca_error *error);
#define CHECKED(call, ...) opl_mpi_check(opl_real.call(__VA_ARGS__), "MPI_" #call, error)

typedef struct address {
    MPI_Comm comm;
    int peer, tag;
} address;

/* Takes `block`, which may be NULL, and of which `size` bytes from `offset` on are sent, and adds
 * it to `under_way`. */
mca_status opl_bytes_send(void *block, size_t offset, size_t size, address to, list *under_way,
                          mca_error *error);

typedef enum reaping { REAP_FRONT, REAP_ALL } reaping;
/* Frees the sends that have ended: those before the first that has not, or all. */
mca_status opl_bytes_reap(list *under_way, reaping which, mca_error *error);
/* Leaves them to MPI. Their blocks must last until MPI_Finalize has returned. */
void opl_bytes_abandon(list *under_way);
void opl_bytes_free(list *under_way);

/* A message that is being received. */
typedef struct arrival {
    opl_packet packet; /* empty if there is none; `peer` is the rank in its communicator */
    int tag;
    MPI_Request request;
} arrival;

/* If there is a message, starts receiving it into a new block, after `room` free bytes. */
mca_status opl_bytes_receive(address from, size_t room, arrival *arriving, mca_error *error);
/* Hands the packet over if it has arrived, and otherwise gives an empty one. */
mca_status opl_bytes_take(arrival *arriving, opl_packet *packet, mca_error *error);

#endif
