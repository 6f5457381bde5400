/* For report components. The structs are the library's, and grow only at the end. Processes,
   tracks, paths and stacks last until `finish` returns. All text is valid UTF-8, but may hold any
   character. */
#ifndef OPALITE_REPORT_H
#define OPALITE_REPORT_H

#include <opalite/sensor.h>
#include <stdio.h>

MCA_BEGIN_DECLS

#define OPL_REPORT_INTERFACE \
    {                        \
        1, 1, 0              \
    }

/* `open` writes nothing, as the file still holds its old contents. The library empties the stream
   before the first operation, flushes it as the job goes, closes it, and reports its errors. */
typedef struct opl_report_host {
    size_t size;
    FILE *stream;
    const char
        *path; /* NULL: the stream is standard error, and a report that needs a file refuses */
} opl_report_host;

/* The times are of CPU, as sampled, and are set by the time of `finish`. */
typedef struct opl_function {
    const char *name, *object; /* what has no symbol is named "[OBJECT]" */
    uint64_t own_ns, total_ns;
    uint64_t within_mpi_ns; /* of its own time, that which was under an MPI call */
} opl_function;

/* A function, as called by way of other functions. */
typedef struct opl_stack {
    size_t index, depth;
    const opl_function *function;
    const struct opl_stack *caller;
    uint64_t own_ns, total_ns; /* over all processes, by the time of `finish` */
} opl_stack;

typedef struct opl_tally { /* frozen */
    const char *call;      /* or "" */
    int64_t key;
    uint64_t count, bytes, time_ns;
} opl_tally;

/* A moment by which the clocks of two ranks can be compared: its `number`th message to `peer` left,
   or its `number`th from there had arrived. With a peer of -1, it entered or left the `number`th
   call that waits for every rank. */
typedef struct opl_mark { /* frozen */
    uint64_t launch;      /* the same for ranks that were started together */
    int64_t peer;
    uint64_t number, is_arrival, time_ns;
} opl_mark;

typedef struct opl_mpi_use {
    /* From the return of MPI_Init to the call of MPI_Finalize, and two parts of that. */
    uint64_t wall_ns, mpi_ns, computing_ns;
    const opl_tally *calls;
    /* Of the point-to-point messages that it sent, in order of `key`. For a size, that is the most
       bytes in its class; for a peer, the rank in MPI_COMM_WORLD. */
    const opl_tally *sizes, *peers;
    size_t call_count, size_count, peer_count;
    const opl_mark
        *marks; /* none in a report of several ranks, whose clocks have been set by them */
    size_t mark_count;
} opl_mpi_use;

/* A profiled process, with its children. A profile of a job has one for each rank. */
typedef struct opl_process {
    size_t index;
    const char *host, *command, *timer;
    int64_t pid, rank; /* the launcher's rank, or -1 */
    uint64_t start_unix_ns;
    uint64_t start_ns; /* on the profile's axis, which leaves out suspended time */
    /* The rest is set by the time of `end`. */
    uint64_t wall_ns;
    uint64_t spans_left_out, mismatched_leaves, calls_not_counted;
    uint64_t user_ns, system_ns, max_rss_bytes; /* these three and `exit_status`, if `is_command` */
    int exit_status;
    bool is_command;
    bool is_cut_short; /* it was killed, and this is what had been written by then */
    bool reserved[2];
    /* The command that it ran within, whose series and totals include it; or NULL. */
    const struct opl_process *parent;
    const char *job;        /* the scheduler's or launcher's id, or ""; NULL from a trace of 0.1 */
    int64_t job_size;       /* the ranks that were launched with it, or 0 */
    const opl_usage *usage; /* of it and its children, by the time of `end` */
    size_t usage_count;
    /* These too are set by the time of `end`. */
    const opl_mpi_use *mpi; /* NULL if no MPI call of its own was seen */
    uint64_t sampled_ns;
    const opl_function *hottest; /* with most own time outside MPI's calls; or NULL */
    uint64_t hottest_ns;
    const char *const *omissions; /* each says what could not be measured, and why */
    size_t omission_count;
} opl_process;

/* One figure of each process, over the processes that have it. */
typedef struct opl_spread { /* frozen */
    size_t count;
    double least, mean, most;
    const opl_process *most_by;
} opl_spread;

typedef struct opl_bin { /* frozen */
    uint64_t count;
    double least, mean, most;
} opl_bin;

/* A series over the whole profile. */
typedef struct opl_track {
    size_t index;
    const opl_series *series;
    const char *host; /* for a machine-wide series; otherwise NULL */
    /* The rest is set by the time of `finish`. */
    opl_spread overall;  /* a counter's total, or a gauge's peak; the host's, if it has one */
    opl_bin level;       /* over every sample: a gauge's value, or a counter's rise per second */
    const opl_bin *bins; /* the same over time: at most 256 bins, each `bin_ns` long */
    size_t bin_count;
    uint64_t bin_ns;
} opl_track;

typedef struct opl_sample {
    const opl_process *process;
    const opl_track *track;
    uint64_t time_ns, unix_ns;
    double value; /* finite; a counter starts at zero, and never falls */
} opl_sample;

typedef struct opl_totals { /* frozen */
    uint64_t count, total_ns, own_ns, min_ns, max_ns;
} opl_totals;

/* A call path: a region within the regions that were open around it. */
typedef struct opl_path {
    size_t index, depth;
    const char *name;
    const struct opl_path *parent;
    /* The rest is set by the time of `finish`. */
    opl_totals totals;   /* over all threads and processes */
    opl_spread total_ns; /* each process's */
} opl_path;

typedef struct opl_span {
    const opl_process *process;
    const opl_path *path;
    uint64_t thread, start_ns, length_ns;
} opl_span;

typedef struct opl_result {
    const opl_process *const *processes;
    const opl_track *const *tracks;
    const opl_path *const *paths; /* as a tree is read: each after its parent */
    size_t process_count, track_count, path_count;
    uint64_t length_ns;
    opl_spread wall_ns;   /* over those with no parent; if that is one, over any within it */
    size_t job_count;     /* over 1 if they are not all of one job */
    size_t missing_ranks; /* that were launched, and are not here */
    bool is_merged;       /* by `opalite merge` */
    bool reserved[7];
    const opl_function *const *functions; /* the most own time first */
    const opl_stack *const *stacks;       /* by index, so each after its caller */
    size_t function_count, stack_count;
} opl_result;

enum {
    /* It takes several processes at a time, as they run. Otherwise each waits, in memory, until the
       one before it has ended. */
    OPL_REPORT_INTERLEAVES = 1,
    /* Its format has no place for these, so `opalite selftest` does not look for them. */
    OPL_REPORT_NO_SERIES = 2,
    OPL_REPORT_NO_REGIONS = 4,
};

/* For each process: `begin`, samples and spans as the job goes, `totals` for each of its paths,
   `stack` for each stack that it was sampled in, and `end`. Then `finish`, once. All but `finish`
   are optional, and a timeline is kept only if a report has `span`. Calls come one at a time, from
   several threads, in the C locale. After a failure the report gets no more. */
typedef struct opl_report_ops {
    mca_status (*begin)(void *self, const opl_process *process, mca_error *error) MCA_OPTIONAL;
    mca_status (*sample)(void *self, const opl_sample *sample, mca_error *error) MCA_OPTIONAL;
    mca_status (*span)(void *self, const opl_span *span, mca_error *error) MCA_OPTIONAL;
    mca_status (*totals)(void *self, const opl_process *process, const opl_path *path,
                         const opl_totals *totals, mca_error *error) MCA_OPTIONAL;
    mca_status (*end)(void *self, const opl_process *process, mca_error *error) MCA_OPTIONAL;
    mca_status (*finish)(void *self, const opl_result *result, mca_error *error) MCA_OPTIONAL;
    uint64_t flags MCA_OPTIONAL;
    mca_status (*stack)(void *self, const opl_process *process, const opl_stack *stack,
                        uint64_t own_ns, mca_error *error) MCA_OPTIONAL;
} opl_report_ops;

MCA_END_DECLS
#endif
