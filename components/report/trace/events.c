/* Chrome trace events, one to a line and as the job goes, so that what a kill leaves can be read.
   Metadata events named opalite_* carry all that `merge` needs; docs/traces.md lists them. */
#include "components/report/common.h"
#include "components/report/trace/overview.h"
#include "mca/util/map.h"
#include "mca/util/vector.h"
#include <inttypes.h>

#define MICROSECONDS "%" PRIu64 ".%03u"
#define SPLIT(ns) (ns) / 1000, (unsigned)((ns) % 1000)

/* By index, those that a process has declared: how each of their events starts. */
typedef struct declared {
    vector tracks, paths;
    map stacks;
} declared;

struct trace {
    FILE *out;
    bool has_events;
    vector by_process;
};

static FILE *next_event(struct trace *trace)
{
    fputs(trace->has_events ? ",\n" : "{\"traceEvents\":[\n", trace->out);
    trace->has_events = true;
    return trace->out;
}

/* Takes `object`. A failure to write shows on the stream. */
static mca_status write_object(FILE *out, json_t *object, mca_error *error)
{
    bool failed = !object ||
                  (json_dumpf(object, out, JSON_COMPACT | JSON_REAL_PRECISION(15)) && !ferror(out));
    json_decref(object);
    return failed ? mca_error_no_memory(error) : MCA_OK;
}

static mca_status write_metadata(struct trace *trace, const opl_process *process, const char *name,
                                 json_t *args, mca_error *error)
{
    return write_object(next_event(trace),
                        json_pack("{ss ss sI si so}", "ph", "M", "name", name, "pid",
                                  (json_int_t)process->index + 1, "tid", 0, "args", args),
                        error);
}

static mca_status remember(vector *starts, size_t index, char kind, const char *name,
                           const opl_process *process, mca_error *error)
{
    json_t *string = json_string(name);
    char *quoted = string ? json_dumps(string, JSON_ENCODE_ANY) : NULL;
    json_decref(string);
    char *start;
    if (!quoted || asprintf(&start, "{\"ph\":\"%c\",\"name\":%s,\"pid\":%zu,", kind, quoted,
                            process->index + 1) < 0)
        start = NULL;
    free(quoted);
    if (start && vector_set(starts, index, start))
        return MCA_OK;
    free(start);
    return mca_error_no_memory(error);
}

static json_t *start_of(const opl_process *process)
{
    json_t *start = json_pack("{si ss ss ss sI sI sI sI ss* sI}", "format", 1, "host",
                              process->host, "command", process->command, "timer", process->timer,
                              "pid", (json_int_t)process->pid, "rank", (json_int_t)process->rank,
                              "start_unix_us", (json_int_t)(process->start_unix_ns / 1000),
                              "start_ns", (json_int_t)process->start_ns, "job", process->job,
                              "job_size", (json_int_t)process->job_size);
    if (!process->parent)
        return start;
    return with(start, json_pack("{sI}", "parent", (json_int_t)process->parent->index + 1));
}

static declared *declared_by(const struct trace *trace, const opl_process *process)
{
    return trace->by_process.items[process->index];
}

static mca_status trace_begin(void *self, const opl_process *process, mca_error *error)
{
    struct trace *trace = self;
    declared *names = calloc(1, sizeof *names);
    if (!names || !vector_set(&trace->by_process, process->index, names)) {
        free(names);
        return mca_error_no_memory(error);
    }

    mca_status status = write_metadata(trace, process, "opalite_process", start_of(process), error);
    return status ? status
                  : write_metadata(self, process, "process_name",
                                   json_pack("{ss++}", "name", opl_process_label(process).text,
                                             ": ", process->command),
                                   error);
}

static mca_status declare_track(struct trace *trace, const opl_process *process,
                                const opl_track *track, mca_error *error)
{
    vector *starts = &declared_by(trace, process)->tracks;
    if (vector_get(starts, track->index))
        return MCA_OK;

    const opl_series *series = track->series;
    mca_status status = remember(starts, track->index, 'C', series->name, process, error);
    if (status)
        return status;

    return write_metadata(trace, process, "opalite_series",
                          json_pack("{ss ss ss sb}", "name", series->name, "unit", series->unit,
                                    "kind", series->kind == OPL_COUNTER ? "counter" : "gauge",
                                    "machine_wide", track->host != NULL),
                          error);
}

static mca_status trace_sample(void *self, const opl_sample *sample, mca_error *error)
{
    struct trace *trace = self;
    mca_status status = declare_track(trace, sample->process, sample->track, error);
    if (status)
        return status;

    FILE *out = next_event(trace);
    fputs(declared_by(trace, sample->process)->tracks.items[sample->track->index], out);
    if (opl_is_whole(sample->value))
        fprintf(out, "\"ts\":" MICROSECONDS ",\"args\":{\"value\":%" PRId64 "}}",
                SPLIT(sample->time_ns), (int64_t)sample->value);
    else
        fprintf(out, "\"ts\":" MICROSECONDS ",\"args\":{\"value\":%.15g}}", SPLIT(sample->time_ns),
                sample->value);
    return MCA_OK;
}

static mca_status declare_path(struct trace *trace, const opl_process *process,
                               const opl_path *path, mca_error *error)
{
    vector *starts = &declared_by(trace, process)->paths;
    if (!path || vector_get(starts, path->index))
        return MCA_OK;

    mca_status status = declare_path(trace, process, path->parent, error);
    if (!status)
        status = remember(starts, path->index, 'X', path->name, process, error);
    if (status)
        return status;

    return write_metadata(trace, process, "opalite_path",
                          json_pack("{sI sI ss}", "path", (json_int_t)path->index + 1, "parent",
                                    path->parent ? (json_int_t)path->parent->index + 1 : 0, "name",
                                    path->name),
                          error);
}

static mca_status trace_span(void *self, const opl_span *span, mca_error *error)
{
    struct trace *trace = self;
    mca_status status = declare_path(trace, span->process, span->path, error);
    if (status)
        return status;

    FILE *out = next_event(trace);
    fputs(declared_by(trace, span->process)->paths.items[span->path->index], out);
    fprintf(out,
            "\"tid\":%" PRIu64 ",\"ts\":" MICROSECONDS ",\"dur\":" MICROSECONDS
            ",\"args\":{\"path\":%zu}}",
            span->thread + 1, SPLIT(span->start_ns), SPLIT(span->length_ns), span->path->index + 1);
    return MCA_OK;
}

static mca_status trace_totals(void *self, const opl_process *process, const opl_path *path,
                               const opl_totals *sum, mca_error *error)
{
    mca_status status = declare_path(self, process, path, error);
    return status ? status
                  : write_metadata(
                        self, process, "opalite_totals",
                        json_pack("{sI ss sI sI sI sI sI}", "path", (json_int_t)path->index + 1,
                                  "name", path->name, "count", (json_int_t)sum->count, "total_ns",
                                  (json_int_t)sum->total_ns, "own_ns", (json_int_t)sum->own_ns,
                                  "min_ns", (json_int_t)sum->min_ns, "max_ns",
                                  (json_int_t)sum->max_ns),
                        error);
}

/* Its callers come first, with no time if they have none of their own. */
static mca_status trace_stack(void *self, const opl_process *process, const opl_stack *stack,
                              uint64_t own_ns, mca_error *error)
{
    map *written = &declared_by(self, process)->stacks;
    const opl_stack *caller = stack->caller;
    mca_status status = MCA_OK;
    if (caller && !map_get(written, caller->index))
        status = trace_stack(self, process, caller, 0, error);
    if (status)
        return status;

    if (!map_put(written, stack->index, self))
        return mca_error_no_memory(error);
    return write_metadata(self, process, "opalite_stack",
                          json_pack("{sI sI ss ss sI}", "stack", (json_int_t)stack->index + 1,
                                    "parent", caller ? (json_int_t)caller->index + 1 : 0, "name",
                                    stack->function->name, "object", stack->function->object,
                                    "own_ns", (json_int_t)own_ns),
                          error);
}

/* A job may have a million pairs, which need no quoting. */
static void write_messages(struct trace *trace, const opl_process *process, const char *key,
                           const opl_tally *rows, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const opl_tally *row = &rows[i];
        fprintf(next_event(trace),
                "{\"ph\":\"M\",\"name\":\"opalite_tally\",\"pid\":%zu,\"tid\":0,"
                "\"args\":{\"%s\":%" PRId64 ",\"count\":%" PRIu64 ",\"bytes\":%" PRIu64 "}}",
                process->index + 1, key, row->key, row->count, row->bytes);
    }
}

static void write_mark(struct trace *trace, const opl_process *process, const opl_mark *mark)
{
    fprintf(next_event(trace),
            "{\"ph\":\"M\",\"name\":\"opalite_mark\",\"pid\":%zu,\"tid\":0,\"args\":{\"launch\":"
            "%" PRIu64 ",\"%s\":%" PRId64 ",\"count\":%" PRIu64 ",\"time_ns\":%" PRIu64 "}}",
            process->index + 1, mark->launch, mark->is_arrival ? "from" : "to", mark->peer,
            mark->number, mark->time_ns);
}

static mca_status write_mpi(struct trace *trace, const opl_process *process, mca_error *error)
{
    const opl_mpi_use *use = process->mpi;
    mca_status status = write_metadata(trace, process, "opalite_mpi",
                                       json_pack("{sf sf sf}", "wall_s", (double)use->wall_ns / 1e9,
                                                 "mpi_s", (double)use->mpi_ns / 1e9, "computing_s",
                                                 (double)use->computing_ns / 1e9),
                                       error);
    for (size_t i = 0; !status && i < use->call_count; i++) {
        const opl_tally *row = &use->calls[i];
        status = write_metadata(trace, process, "opalite_tally",
                                json_pack("{ss sI sI sI}", "name", row->call, "count",
                                          (json_int_t)row->count, "bytes", (json_int_t)row->bytes,
                                          "time_ns", (json_int_t)row->time_ns),
                                error);
    }

    write_messages(trace, process, "up_to", use->sizes, use->size_count);
    write_messages(trace, process, "to", use->peers, use->peer_count);
    for (size_t i = 0; i < use->mark_count; i++)
        write_mark(trace, process, &use->marks[i]);
    return status;
}

static void forget_names(declared *names)
{
    vector_free_all(&names->tracks);
    vector_free_all(&names->paths);
    map_free(&names->stacks);
}

static mca_status trace_end(void *self, const opl_process *process, mca_error *error)
{
    forget_names(declared_by(self, process));
    mca_status status = process->mpi ? write_mpi(self, process, error) : MCA_OK;
    for (size_t i = 0; !status && i < process->omission_count; i++)
        status = write_metadata(self, process, "opalite_omission",
                                json_pack("{ss}", "text", process->omissions[i]), error);

    for (size_t i = 0; !status && i < process->usage_count; i++)
        status = write_metadata(self, process, "opalite_usage", opl_trace_usage(&process->usage[i]),
                                error);
    return status ? status
                  : write_metadata(self, process, "opalite_end", opl_trace_outcome(process), error);
}

static mca_status trace_finish(void *self, const opl_result *result, mca_error *error)
{
    FILE *out = ((struct trace *)self)->out;
    fputs("\n],\n\"displayTimeUnit\":\"ms\",\n\"otherData\":", out);
    mca_status status = write_object(out, opl_trace_overview(result), error);
    fputs("}\n", out);
    return status;
}

static void trace_close(mca_module *module)
{
    struct trace *trace = module->self;
    for (size_t i = 0; i < trace->by_process.count; i++)
        if (trace->by_process.items[i])
            forget_names(trace->by_process.items[i]);
    vector_free_all(&trace->by_process);
}

static mca_status trace_open(mca_module *module, mca_error *error)
{
    struct trace *report = module->self;
    return opl_report_open_file(module, &report->out, error);
}

static const opl_report_ops ops = {.begin = trace_begin,
                                   .sample = trace_sample,
                                   .span = trace_span,
                                   .totals = trace_totals,
                                   .end = trace_end,
                                   .finish = trace_finish,
                                   .flags = OPL_REPORT_INTERLEAVES,
                                   .stack = trace_stack};

MCA_COMPONENT(report, trace, .interface = OPL_REPORT_INTERFACE, .version = OPL_RELEASE,
              .summary = "Chrome trace events for Perfetto, .json", .priority = 40,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct trace),
              .open = trace_open, .close = trace_close, MCA_OPS(ops));
