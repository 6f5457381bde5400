/* Usage: unclaimed stop|unnamed|named
   Messages that a checkpoint holds, and that the program then does not get. */
#include "harness.h"

enum { IN_FLIGHT = 3, LATER };

static MPI_Comm ring;

static void expect_dropped(int code)
{
    char text[MPI_MAX_ERROR_STRING];
    int length;
    EXPECT(code != MPI_SUCCESS);
    MPI_Error_string(code, text, &length);
    EXPECT(strstr(text, "receive it before closing"));
}

static void receive_after_closing(void)
{
    int heard = 0;
    MPI_Request request;
    expect_dropped(MPI_Recv(&heard, 1, MPI_INT, left, IN_FLIGHT, ring, MPI_STATUS_IGNORE));
    expect_dropped(MPI_Irecv(&heard, 1, MPI_INT, MPI_ANY_SOURCE, IN_FLIGHT, ring, &request));
    expect_dropped(MPI_Probe(left, MPI_ANY_TAG, ring, MPI_STATUS_IGNORE));
    MPI_Recv_init(&heard, 1, MPI_INT, left, IN_FLIGHT, ring, &request);
    expect_dropped(MPI_Start(&request));
    MPI_Request_free(&request);

    /* Another tag, and the same on another communicator. */
    EXPECT(!MPI_Sendrecv_replace(&heard, 1, MPI_INT, right, LATER, left, LATER, ring,
                                 MPI_STATUS_IGNORE));
    EXPECT(!MPI_Sendrecv_replace(&heard, 1, MPI_INT, right, IN_FLIGHT, left, IN_FLIGHT, WORLD,
                                 MPI_STATUS_IGNORE));
}

static void stop_with_one_in_flight(void)
{
    MPI_Request sending;
    bool must_stop = false;
    EXPECT(!opl_mpi_checkpoint_name(job, ring, "ring", &error));
    EXPECT(!opl_checkpoint_restore(job, NULL, &error));
    MPI_Isend(&rank, 1, MPI_INT, right, IN_FLIGHT, ring, &sending);
    opl_checkpoint_request(job, true);
    while (!must_stop)
        EXPECT(!opl_checkpoint_poll(job, &must_stop, &error));
    EXPECT(!opl_checkpoint_close(job, &error));
    job = NULL;
    MPI_Wait(&sending, MPI_STATUS_IGNORE);
    receive_after_closing();
}

static void leave_it_unnamed(void)
{
    EXPECT(!opl_checkpoint_restore(job, NULL, &error));
    FAILS(opl_checkpoint_finish(job, &error), MCA_ERR_STATE, "no communicator was named \"ring\"");
    close_in_vain("no communicator was named \"ring\"");
}

static void receive_it(void)
{
    int heard = -1;
    EXPECT(!opl_checkpoint_restore(job, NULL, &error));
    EXPECT(!opl_mpi_checkpoint_name(job, ring, "ring", &error));
    MPI_Recv(&heard, 1, MPI_INT, left, IN_FLIGHT, ring, MPI_STATUS_IGNORE);
    EXPECT(heard == left);
    EXPECT(!opl_checkpoint_finish(job, &error));
}

int main(int argc, char **argv)
{
    begin(&argc, argv);
    MPI_Comm_dup(WORLD, &ring);
    MPI_Comm_set_errhandler(ring, MPI_ERRORS_RETURN);
    if (strcmp(argv[1], "stop") == 0)
        stop_with_one_in_flight();
    else if (strcmp(argv[1], "unnamed") == 0)
        leave_it_unnamed();
    else
        receive_it();
    return end();
}
