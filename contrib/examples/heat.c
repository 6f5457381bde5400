/* Heat spreading over a square plate, split by rows. Kill it at any moment and run it again, on any
   number of ranks:

       mpiexec -n 4 bin/heat --mca crs_base_interval 1s [SIDE [STEPS [LOG]]]

   The digest, and the log of how fast the plate is changing, are those of an undisturbed run. */
#include <inttypes.h>
#include <opalite/checkpoint_mpi.h>
#include <stdlib.h>
#include <string.h>
#include <sysexits.h>

enum { LOG_EVERY = 10, SIDE_LIMIT = 40000 };

typedef struct plate {
    int rank, above, below;
    uint64_t side, first_row, rows;
    double *now, *next; /* `rows` rows, between two that hold the neighbours' edges */
} plate;

static mca_error error;

static void check(mca_status status)
{
    if (!status)
        return;
    fprintf(stderr, "heat: %s\n", error.message);
    MPI_Abort(MPI_COMM_WORLD, 1);
}

static plate make_plate(uint64_t side)
{
    int rank;
    int ranks;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (side < (uint64_t)ranks + 2 || side > SIDE_LIMIT)
        check(mca_error_set(&error, MCA_ERR_ARGUMENT, "the side must be from %d to %d", ranks + 2,
                            SIDE_LIMIT));

    plate part = {.rank = rank,
                  .above = rank > 0 ? rank - 1 : MPI_PROC_NULL,
                  .below = rank + 1 < ranks ? rank + 1 : MPI_PROC_NULL,
                  .side = side,
                  .first_row = side * (uint64_t)rank / (uint64_t)ranks};
    part.rows = side * (uint64_t)(rank + 1) / (uint64_t)ranks - part.first_row;
    part.now = calloc((part.rows + 2) * side, sizeof(double));
    part.next = calloc((part.rows + 2) * side, sizeof(double));
    if (!part.now || !part.next)
        check(mca_error_no_memory(&error));
    return part;
}

/* Again before each save, since `now` moves. */
static mca_status protect_plate(opl_checkpoint *checkpoint, void *data, mca_error *failure)
{
    const plate *part = data;
    return opl_checkpoint_protect_array(
        checkpoint, "plate",
        OPL_ARRAY(.data = part->now, .type = OPL_FLOAT64, .dimensions = 2,
                  .global = (uint64_t[]){part->side, part->side},
                  .start = (uint64_t[]){part->first_row, 0},
                  .count = (uint64_t[]){part->rows, part->side},
                  .memory = (uint64_t[]){part->rows + 2, part->side},
                  .memory_start = (uint64_t[]){1, 0}),
        failure);
}

static double *row(const plate *part, double *cells, uint64_t index)
{
    return cells + index * part->side;
}

static void exchange_edges(const plate *part)
{
    int side = (int)part->side;
    MPI_Sendrecv(row(part, part->now, 1), side, MPI_DOUBLE, part->above, 0,
                 row(part, part->now, part->rows + 1), side, MPI_DOUBLE, part->below, 0,
                 MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Sendrecv(row(part, part->now, part->rows), side, MPI_DOUBLE, part->below, 0,
                 row(part, part->now, 0), side, MPI_DOUBLE, part->above, 0, MPI_COMM_WORLD,
                 MPI_STATUS_IGNORE);
}

static void advance(plate *part)
{
    exchange_edges(part);
    for (uint64_t y = 1; y <= part->rows; y++) {
        const double *above = row(part, part->now, y - 1);
        const double *here = row(part, part->now, y);
        const double *below = row(part, part->now, y + 1);
        double *out = row(part, part->next, y);
        out[0] = 100; /* the hot edge; the others stay at 0 */
        for (uint64_t x = 1; x < part->side - 1; x++)
            out[x] = (above[x] + below[x] + here[x - 1] + here[x + 1]) / 4;
    }

    double *old = part->now;
    part->now = part->next;
    part->next = old;
}

/* `log` is NULL on all but rank 0. */
static void log_change(const plate *part, uint64_t step, FILE *log)
{
    double most = 0;
    double overall = 0;
    for (uint64_t at = part->side; at < (part->rows + 1) * part->side; at++)
        if (part->now[at] - part->next[at] > most)
            most = part->now[at] - part->next[at];
    MPI_Reduce(&most, &overall, 1, MPI_DOUBLE, MPI_MAX, 0, MPI_COMM_WORLD);
    if (log)
        fprintf(log, "step %" PRIu64 ": the greatest rise is %.17g\n", step, overall);
}

static void print_result(const plate *part, uint64_t steps)
{
    uint64_t digest = 0;
    uint64_t all = 0;
    for (uint64_t at = 0; at < part->rows * part->side; at++) {
        uint64_t bits;
        uint64_t place = part->first_row * part->side + at;
        memcpy(&bits, &part->now[part->side + at], sizeof bits);
        digest += (bits ^ bits >> 32) * (2 * place + 1);
    }

    MPI_Reduce(&digest, &all, 1, MPI_UINT64_T, MPI_SUM, 0, MPI_COMM_WORLD);
    if (part->rank == 0)
        printf("after %" PRIu64 " steps: digest %016" PRIx64 "\n", steps, all);
    fflush(stdout);
}

static FILE *open_log(opl_checkpoint *checkpoint, const char *path)
{
    FILE *log = fopen(path, "a");
    if (!log)
        check(mca_error_errno(&error, "cannot open %s", path));
    check(opl_checkpoint_protect_file(checkpoint, path, log, &error));
    return log;
}

int main(int argc, char **argv)
{
    opl_runtime *runtime;
    MPI_Init(&argc, &argv);
    check(opl_open(&argc, argv, &runtime, &error));
    plate part = make_plate(argc > 1 ? strtoull(argv[1], NULL, 10) : 512);
    uint64_t step = 0;
    uint64_t steps = argc > 2 ? strtoull(argv[2], NULL, 10) : 20000;

    opl_checkpoint *checkpoint;
    check(opl_mpi_checkpoint_open(runtime, "heat", &checkpoint, &error));
    opl_checkpoint_identify(checkpoint, (uint64_t[]){part.side, steps}, 2 * sizeof(uint64_t));
    check(opl_checkpoint_protect_common(checkpoint, "step", &step, sizeof step, &error));
    check(protect_plate(checkpoint, &part, &error));
    opl_checkpoint_before_save(checkpoint, protect_plate, &part);
    FILE *log = argc > 3 && part.rank == 0 ? open_log(checkpoint, argv[3]) : NULL;

    bool restored;
    bool stop = false;
    check(opl_checkpoint_restore(checkpoint, &restored, &error));
    if (restored && part.rank == 0)
        fprintf(stderr, "heat: resumed at step %" PRIu64 "\n", step);
    while (step < steps && !stop) {
        advance(&part);
        step++;
        if (argc > 3 && step % LOG_EVERY == 0)
            log_change(&part, step, log);
        mca_status polled = opl_checkpoint_poll(checkpoint, &stop, &error);
        if (polled != MCA_ERR_BUSY) /* a refusal has been logged, and the next poll tries again */
            check(polled);
    }

    if (!stop) {
        print_result(&part, step);
        check(opl_checkpoint_finish(checkpoint, &error));
    }

    check(opl_checkpoint_close(checkpoint, &error));
    opl_close(runtime);
    if (log)
        fclose(log);
    free(part.now);
    free(part.next);
    MPI_Finalize();
    return stop ? EX_TEMPFAIL : 0;
}
