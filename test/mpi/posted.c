/* Usage: posted take|again|listen|MISTAKE
   Receives that stay posted over checkpoints, and restarts that keep their promise or break it. */
#include "harness.h"

enum { HALO, LISTENER, TRIPLE, STANDING, RECEIVES, TAG_LATE = 9 };

static MPI_Comm ring;
static MPI_Request requests[RECEIVES];
static int halo[2], heard, triple[5], standing;

static void prepare(void)
{
    MPI_Comm_dup(WORLD, &ring);
    MPI_Recv_init(&standing, 1, MPI_INT, left, STANDING, ring, &requests[STANDING]);
    EXPECT(!opl_mpi_checkpoint_allow_posted(job, ring, &error));
}

static void name_ring(void)
{
    EXPECT(!opl_mpi_checkpoint_name(job, ring, "ring", &error));
}

static void post_first_two(void)
{
    MPI_Irecv(halo, 2, MPI_INT, left, HALO, ring, &requests[HALO]);
    MPI_Irecv(&heard, 1, MPI_INT, MPI_ANY_SOURCE, TAG_LATE, ring, &requests[LISTENER]);
}

/* The message ends within the one element of this type. */
static void post_the_rest(int filler)
{
    MPI_Datatype spaced;
    MPI_Type_vector(3, 1, 2, MPI_INT, &spaced);
    MPI_Type_commit(&spaced);
    triple[4] = filler;
    MPI_Irecv(triple, 1, spaced, MPI_ANY_SOURCE, TRIPLE, ring, &requests[TRIPLE]);
    MPI_Type_free(&spaced);
    MPI_Start(&requests[STANDING]);
}

static void complete(int filler)
{
    MPI_Send(&(int){77}, 1, MPI_INT, right, TAG_LATE, ring);
    MPI_Request persistent = requests[STANDING];
    for (int i = 0; i < RECEIVES; i++) {
        int index;
        int count;
        MPI_Status status;
        MPI_Waitany(RECEIVES, requests, &index, &status);
        MPI_Get_count(&status, MPI_INT, &count);
        EXPECT(status.MPI_SOURCE == left);
        EXPECT(status.MPI_TAG == (index == LISTENER ? TAG_LATE : index));
        EXPECT(count == (index == TRIPLE ? 2 : 1));
    }

    EXPECT(requests[STANDING] == persistent);
    EXPECT(halo[0] == 10 + left);
    EXPECT(heard == 77);
    EXPECT(triple[2] == 22);
    EXPECT(triple[4] == filler);
    EXPECT(standing == 31);

    MPI_Start(&requests[STANDING]); /* for the one that was drained behind it */
    MPI_Wait(&requests[STANDING], MPI_STATUS_IGNORE);
    EXPECT(standing == 32);
    MPI_Request_free(&requests[STANDING]);
}

static void refuse_what_cannot_be_stored(void)
{
    MPI_Request early;
    MPI_Irecv(halo, 1, MPI_INT, left, 0, WORLD, &early);
    REFUSED(TAKE, "allow it with opl_mpi_checkpoint_allow_posted");
    EXPECT(!opl_mpi_checkpoint_allow_posted(job, WORLD, &error));
    REFUSED(TAKE, "from before opl_mpi_checkpoint_allow_posted");
    MPI_Cancel(&early);
    MPI_Wait(&early, MPI_STATUS_IGNORE);

    MPI_Irecv(halo, 1, MPI_INT, left, 0, WORLD, &early);
    REFUSED(opl_checkpoint_restore(job, NULL, &error), "post it after opl_checkpoint_restore");
    MPI_Cancel(&early);
    REFUSED(TAKE, "was cancelled");
    MPI_Wait(&early, MPI_STATUS_IGNORE);
    FAILS(opl_mpi_checkpoint_allow_posted(job, MPI_COMM_NULL, &error), MCA_ERR_ARGUMENT, "is null");
}

static void take(void)
{
    refuse_what_cannot_be_stored();
    post_first_two();
    post_the_rest(-1);
    MPI_Send(&(int){10 + rank}, 1, MPI_INT, right, HALO, ring);
    MPI_Send((int[]){21, 22}, 2, MPI_INT, right, TRIPLE, ring);
    MPI_Send(&(int){31}, 1, MPI_INT, right, STANDING, ring);
    REFUSED(TAKE, "that has matched, on an unnamed communicator");

    name_ring();
    MPI_Send(&(int){32}, 1, MPI_INT, right, STANDING, ring);
    for (int ended = 0; !ended;) /* which is not a Wait or a Test */
        MPI_Request_get_status(requests[HALO], &ended, MPI_STATUS_IGNORE);
    EXPECT(!TAKE);
    EXPECT(!TAKE);
    complete(-1);
}

static void restore(void)
{
    bool restored;
    EXPECT(!opl_checkpoint_restore(job, &restored, &error));
    EXPECT(restored);
}

/* Each of its checkpoints restarts as the first did. */
static void go_on(void)
{
    restore();
    EXPECT(!TAKE);
    name_ring();
    post_first_two();
    EXPECT(!TAKE);
    post_the_rest(-2);
    EXPECT(!TAKE);
    complete(-2);
}

/* One that has not matched is no message, so the number of ranks may change. */
static void listen_in_vain(void)
{
    name_ring();
    EXPECT(!opl_checkpoint_restore(job, NULL, &error));
    MPI_Irecv(&heard, 1, MPI_INT, MPI_ANY_SOURCE, MPI_ANY_TAG, ring, &requests[LISTENER]);
    EXPECT(!TAKE);
    MPI_Cancel(&requests[LISTENER]);
    MPI_Wait(&requests[LISTENER], MPI_STATUS_IGNORE);
    MPI_Request_free(&requests[STANDING]);
}

static int make_mistake(const char *kind)
{
    int found;
    if (strcmp(kind, "tag") == 0 || strcmp(kind, "fatal") == 0)
        return MPI_Irecv(halo, 2, MPI_INT, left, TRIPLE, ring, &requests[HALO]);
    if (strcmp(kind, "size") == 0)
        return MPI_Irecv(halo, 1, MPI_INT, left, HALO, ring, &requests[HALO]);
    if (strcmp(kind, "order") == 0)
        return MPI_Startall(1, &requests[STANDING]);
    if (strcmp(kind, "probe") == 0)
        return MPI_Iprobe(left, STANDING, ring, &found, MPI_STATUS_IGNORE);
    return MPI_Recv(halo, 2, MPI_INT, left, HALO, ring, MPI_STATUS_IGNORE);
}

static void break_promise(const char *kind)
{
    int found;
    restore();
    if (strcmp(kind, "late") == 0) {
        MPI_Iprobe(left, HALO, ring, &found, MPI_STATUS_IGNORE);
        FAILS(opl_mpi_checkpoint_name(job, ring, "ring", &error), MCA_ERR_STATE, "name it first");
        FAILS(opl_checkpoint_finish(job, &error), MCA_ERR_STATE, "never posted again");
        close_in_vain("never posted again");
        return;
    }

    name_ring();
    if (strcmp(kind, "fatal") != 0)
        MPI_Comm_set_errhandler(ring, MPI_ERRORS_RETURN);
    EXPECT(make_mistake(kind) != MPI_SUCCESS);
    EXPECT(halo[0] == 0);
    EXPECT(standing == 0);
    FAILS(TAKE, MCA_ERR_STATE, "where the checkpoint has a receive of 8 bytes from rank");
    MPI_Recv(halo, 1, MPI_INT, MPI_PROC_NULL, 0, ring, MPI_STATUS_IGNORE);
    close_in_vain("first post again");
}

int main(int argc, char **argv)
{
    begin(&argc, argv);
    prepare();
    if (strcmp(argv[1], "take") == 0)
        take();
    else if (strcmp(argv[1], "again") == 0)
        go_on();
    else if (strcmp(argv[1], "listen") == 0)
        listen_in_vain();
    else
        break_promise(argv[1]);
    return end();
}
