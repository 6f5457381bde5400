/* On two ranks. The PMPI calls are the same library without the wrappers. */
#include "bench.h"
#include <opalite/checkpoint_mpi.h>

static int rank, out, in;
static MPI_Request requests[2];

#define PING_PONG(P)                                                                \
    (rank ? (P##MPI_Recv(&in, 1, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE), \
             P##MPI_Send(&out, 1, MPI_INT, 0, 0, MPI_COMM_WORLD))                   \
          : (P##MPI_Send(&out, 1, MPI_INT, 1, 0, MPI_COMM_WORLD),                   \
             P##MPI_Recv(&in, 1, MPI_INT, 1, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE)))
#define EXCHANGE(P)                                                          \
    (P##MPI_Irecv(&in, 1, MPI_INT, !rank, 0, MPI_COMM_WORLD, &requests[0]),  \
     P##MPI_Isend(&out, 1, MPI_INT, !rank, 0, MPI_COMM_WORLD, &requests[1]), \
     P##MPI_Waitall(2, requests, MPI_STATUSES_IGNORE))

TIMED(wrapped_ping_pong, 50000, PING_PONG())
TIMED(bare_ping_pong, 50000, PING_PONG(P))
TIMED(wrapped_exchange, 50000, EXCHANGE())
TIMED(bare_exchange, 50000, EXCHANGE(P))
TIMED(allreduce, 50000, PMPI_Allreduce(&out, &in, 1, MPI_INT, MPI_MAX, MPI_COMM_WORLD))
TIMED(idle_poll, 500000, MUST(!opl_checkpoint_poll(data, NULL, &failure)))

int main(int argc, char **argv)
{
    opl_checkpoint *job;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    is_silent = rank;
    opl_runtime *runtime = OPEN("crs=direct");
    MUST(!opl_mpi_checkpoint_open(runtime, "poll", &job, &failure));
    COMPARE("MPI ping-pong, there and back", "ns", 1.05, 41, {"", wrapped_ping_pong},
            {"unwrapped", bare_ping_pong});
    COMPARE("`Irecv`, `Isend`, `Waitall`", "ns", 1.05, 41, {"", wrapped_exchange},
            {"unwrapped", bare_exchange});
    COMPARE("`poll` with nothing to do", "ns", 0.1, 21, {"", idle_poll, job},
            {"allreduce", allreduce});
    opl_close(runtime);
    return MPI_Finalize();
}
