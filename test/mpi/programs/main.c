/* Usage: programs plain|take|restart FIRST-SEED COUNT
   `take` runs each seed's program plainly, and then with a checkpoint. `restart`, in a new job,
   goes on from each checkpoint that was taken. All must deliver the same, and a checkpoint is
   refused if and only if the generator knows a cause. `plain` takes none: with the MPI library
   preloaded, it shows whether a fault is the MPI's own. */
#include "run.h"
#include <dlfcn.h>
#include <inttypes.h>
#include <opalite/checkpoint_mpi.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TAG_OVERTAKER = 998, YIELD_AFTER = 16 };

static const char *const refusals[CAUSES] = {
    [CAUSE_POSTED] = "has a posted receive",
    [CAUSE_PROBED] = "matched a message with a probe",
    [CAUSE_UNFINISHED] = "unfinished non-blocking collective",
    [CAUSE_UNEQUAL] = "not started the same collective calls",
    [CAUSE_UNNAMED] = "in flight on an unnamed communicator",
    [CAUSE_SEALED] = "cannot be drained"};

static script program;
static run r;
static uint64_t seed, plainly_delivered;
static const char *stage;
static opl_runtime *runtime;
static opl_checkpoint *job;
static mca_error error;
static struct {
    int taken, carried, overtaken, posted, matched, refused[CAUSES];
} tally;

static void say_where(const char *what)
{
    char line[1400];
    int length =
        snprintf(line, sizeof line, "seed %" PRIu64 ", %s, rank %d, step %d (cut %d): %s (%s)\n",
                 seed, stage, r.rank, r.at, program.cut, what, error.message);
    if (write(STDERR_FILENO, line, (size_t)length) < 0)
        abort();
}

void fail(const char *what)
{
    say_where(what);
    usleep(300000); /* or MPICH may drop the line */
    MPI_Abort(MPI_COMM_WORLD, 9);
    abort();
}

static void on_time_out(int number)
{
    (void)number;
    say_where("it hangs");
    _exit(9);
}

/* MPICH spins through its whole time slice, however many ranks share the core. It spins on this. */
unsigned ucp_worker_progress(void *worker);
unsigned ucp_worker_progress(void *worker)
{
    static unsigned (*real)(void *);
    static unsigned idle;
    if (!real)
        real = (unsigned (*)(void *))dlsym(RTLD_NEXT, "ucp_worker_progress");
    unsigned events = real(worker);
    idle = events ? 0 : idle + 1;
    if (idle % YIELD_AFTER == YIELD_AFTER - 1)
        sched_yield();
    return events;
}

static mca_status name_comm(int comm)
{
    if (!job || r.comms[comm] == MPI_COMM_NULL)
        return MCA_OK;
    if (program.comms[comm].allows_posted)
        CHECK(!opl_mpi_checkpoint_allow_posted(job, r.comms[comm], &error));
    if (!program.comms[comm].is_named)
        return MCA_OK;
    return opl_mpi_checkpoint_name(job, r.comms[comm], (char[]){(char)('a' + comm), 0}, &error);
}

static void run_steps(int from, int to)
{
    for (r.at = from; r.at < to; r.at++) {
        const step *next = &program.steps[r.at];
        run_step(&r, next);
        if (next->kind == STEP_MAKE_COMM)
            CHECK(!name_comm(next->comm));
    }
}

static void open_job(const char *what)
{
    char name[32];
    snprintf(name, sizeof name, "%" PRIu64, seed);
    stage = what;
    run_begin(&r, &program);
    CHECK(!opl_mpi_checkpoint_open(runtime, name, &job, &error));
    opl_checkpoint_identify(job, name, strlen(name));
    CHECK(!opl_checkpoint_protect(job, "delivered", &r.delivered, sizeof r.delivered, &error));
    CHECK(!opl_checkpoint_protect(job, "plainly", &plainly_delivered, sizeof(uint64_t), &error));
    CHECK(!name_comm(0));
    CHECK(!name_comm(1));
}

static void close_job(void)
{
    run_end(&r);
    CHECK(!opl_checkpoint_close(job, &error));
    job = NULL;
}

static void run_plainly(void)
{
    stage = "plain";
    run_begin(&r, &program);
    run_steps(0, program.step_count);
    run_end(&r);
    plainly_delivered = r.delivered;
}

static void check_outcome(mca_status status)
{
    if (status == MCA_OK && program.causes)
        fail("a checkpoint was taken that cannot restart rightly");
    if (status == MCA_OK) {
        tally.taken += !program.possible_causes;
        tally.carried += program.possible_causes ? 0 : program.in_flight;
        return;
    }

    CHECK(status == MCA_ERR_BUSY);
    for (int each = 0; each < CAUSES; each++)
        if (program.possible_causes >> each & 1 && strstr(error.message, refusals[each])) {
            tally.refused[each]++;
            return;
        }
    fail("it was refused for a cause that is not there");
}

static void run_with_checkpoint(void)
{
    open_job("with a checkpoint");
    run_steps(0, program.cut);
    for (int index = 0; r.rank == program.stuck_rank && index < SLOTS; index++)
        if (program.stuck_slots >> index & 1)
            MPI_Wait(&r.requests[index], MPI_STATUS_IGNORE);
    check_outcome(opl_checkpoint_take(job, &error));
    run_steps(program.cut, program.step_count);
    CHECK(r.delivered == plainly_delivered);
    close_job();
}

static void restore(void)
{
    bool restored;
    CHECK(!opl_checkpoint_restore(job, &restored, &error));
    CHECK(restored);
}

/* Makes the communicators and the persistent requests that there were at the cut. */
static void set_up_again(int restore_at, bool names_now)
{
    for (r.at = 0; r.at <= program.cut; r.at++) {
        const step *next = &program.steps[r.at];
        if (r.at == restore_at)
            restore();
        if (r.at == program.cut || next->kind < STEP_SEND_INIT)
            continue;
        run_step(&r, next);
        if (next->kind == STEP_MAKE_COMM && names_now)
            CHECK(!name_comm(next->comm));
    }
}

static void post_again(void)
{
    for (r.at = 0; r.at < program.cut; r.at++)
        if (program.is_posted_again[r.at])
            run_step(&r, &program.steps[r.at]);
}

static void run_from_checkpoint(void)
{
    open_job("restarted");
    set_up_again(program.restore_at, !program.names_last);
    for (int comm = 0; comm < program.comm_count; comm++)
        CHECK(!name_comm(comm));
    post_again();
    run_steps(program.cut, program.step_count);
    CHECK(r.delivered == plainly_delivered);
    close_job();
    tally.taken++;
    tally.carried += program.in_flight;
    tally.posted += program.posted_count;
    tally.matched += program.matched_count;
}

/* A restart that starts a send too soon, ahead of a carried message, is told so. */
static void overtake(const message *carried)
{
    int value = 0;
    MPI_Request early = MPI_REQUEST_NULL;
    open_job("overtaking");
    set_up_again(NONE, false);
    MPI_Comm comm = r.comms[carried->comm];
    if (r.rank == carried->from)
        MPI_Send_init(&value, 0, MPI_INT, rank_in(&program, carried->comm, carried->to),
                      TAG_OVERTAKER, comm, &early);
    restore();

    if (r.rank == carried->from) {
        MPI_Start(&early);
        if (name_comm(carried->comm) != MCA_ERR_STATE)
            fail("a send overtook a carried message unnoticed");
    }

    if (r.rank == carried->to)
        MPI_Recv(&value, 0, MPI_INT, rank_in(&program, carried->comm, carried->from), TAG_OVERTAKER,
                 comm, MPI_STATUS_IGNORE);
    MPI_Wait(&early, MPI_STATUS_IGNORE);
    if (early != MPI_REQUEST_NULL)
        MPI_Request_free(&early);

    /* Closing after a stop empties the network for the next seed. */
    opl_checkpoint_request(job, true);
    for (bool stop = false; !stop;)
        CHECK(!opl_checkpoint_poll(job, &stop, &error));
    close_job();
    tally.overtaken++;
}

static void print_tally(void)
{
    printf("taken %d carried %d overtaken %d posted %d matched %d refused", tally.taken,
           tally.carried, tally.overtaken, tally.posted, tally.matched);
    for (int each = 0; each < CAUSES; each++)
        printf(" %d", tally.refused[each]);
    printf("\n");
}

int main(int argc, char **argv)
{
    int ranks;
    MPI_Init(&argc, &argv);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    CHECK(!opl_open(&argc, argv, &runtime, &error));
    MPI_Comm_rank(MPI_COMM_WORLD, &r.rank);
    CHECK(argc == 4 && ranks >= 2 && ranks <= MAX_RANKS);
    sigaction(SIGTERM, &(struct sigaction){.sa_handler = on_time_out}, NULL);
    runs_begin();

    bool restarts = strcmp(argv[1], "restart") == 0;
    uint64_t first = strtoull(argv[2], NULL, 10);
    for (seed = first; seed < first + strtoull(argv[3], NULL, 10); seed++) {
        generate(&program, seed, ranks);
        error = (mca_error){0};
        if (!restarts)
            run_plainly();
        if (strcmp(argv[1], "take") == 0)
            run_with_checkpoint();
        if (restarts && !program.possible_causes) {
            run_from_checkpoint();
            if (program.named_in_flight != NONE && !program.posted_count)
                overtake(&program.messages[program.named_in_flight]);
        }
    }

    if (r.rank == 0)
        print_tally();
    runs_end();
    opl_close(runtime);
    return MPI_Finalize();
}
