/* What the MPI test programs share. */
#ifndef TEST_MPI_HARNESS_H
#define TEST_MPI_HARNESS_H

#include <opalite/checkpoint_mpi.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int rank, ranks, left, right;
static mca_error error;
static opl_runtime *runtime;
static opl_checkpoint *job;

#define EXPECT(condition)                                                              \
    do {                                                                               \
        if (!(condition)) {                                                            \
            fprintf(stderr, "rank %d, line %d: %s (%s)\n", rank, __LINE__, #condition, \
                    error.message);                                                    \
            usleep(300000); /* or MPICH may drop the line */                           \
            MPI_Abort(MPI_COMM_WORLD, 9);                                              \
        }                                                                              \
    } while (0)

#define WORLD MPI_COMM_WORLD
#define TAKE opl_checkpoint_take(job, &error)
#define FAILS(call, wanted, cause)            \
    do {                                      \
        EXPECT((call) == (wanted));           \
        EXPECT(strstr(error.message, cause)); \
    } while (0)
#define REFUSED(call, cause) FAILS(call, MCA_ERR_BUSY, cause)

/* In one write: MPICH 5 leaves standard output unbuffered, and the ranks' pieces would mingle. */
static inline void say(const char *line)
{
    char whole[sizeof error.message + 1];
    int length = snprintf(whole, sizeof whole, "%s\n", line);
    EXPECT(write(STDOUT_FILENO, whole, (size_t)length) == length);
}

static inline void begin(int *argc, char **argv)
{
    int level;
    int wanted = getenv("THREADS") ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE;
    MPI_Init_thread(NULL, NULL, wanted, &level);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    left = (rank + ranks - 1) % ranks;
    right = (rank + 1) % ranks;
    EXPECT(level >= wanted);
    EXPECT(!opl_open(argc, argv, &runtime, &error));
    EXPECT(!opl_mpi_checkpoint_open(runtime, "job", &job, &error));
    opl_checkpoint_identify(job, "", 0); /* the arguments say only what to test */
}

static inline void close_in_vain(const char *cause)
{
    FAILS(opl_checkpoint_close(job, &error), MCA_ERR_STATE, cause);
    job = NULL;
}

static inline int end(void)
{
    EXPECT(!opl_checkpoint_close(job, &error));
    opl_close(runtime);
    return MPI_Finalize();
}

#endif
