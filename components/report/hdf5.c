/* A table for each series. Samples wait in a temporary file, and HDF5 is used only in `finish`:
   the program may be using it too, and it is often built without locks. */
#include "components/report/overview.h"
#include "mca/util/vector.h"
#include <errno.h>
#include <fcntl.h>
#include <hdf5.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

/* It aborts the process where the versions differ. `open` compares them instead. */
#undef H5CHECK
#define H5CHECK

enum { BLOCK_ROWS = 128, NAME_SIZE = 16384 };

typedef struct sample_row {
    double time, value;
    int64_t rank;
} sample_row;

typedef struct block {
    size_t track, count, earlier; /* `earlier` rows are in the temporary file */
    sample_row rows[BLOCK_ROWS];
} block;

typedef struct region_row {
    char *path;
    uint64_t count;
    double seconds[7];
    int64_t slowest_rank;
    uint64_t depth; /* tells a slash in a name from one between names */
} region_row;

typedef struct process_row {
    opl_usage usage;
    const char *host;
    int64_t rank;
} process_row;

typedef struct stored_rank {
    int64_t rank;
    rank_row times;
} stored_rank;

struct hdf5 {
    FILE *out;
    const char *path;
    int waiting;
    uint64_t waiting_bytes;
    vector blocks; /* by track */
    bool failed;
};

static mca_status set_aside(struct hdf5 *report, block *full, mca_error *error)
{
    errno = ENOSPC; /* the cause of a short write */
    if (write(report->waiting, full, sizeof *full) != sizeof *full)
        return mca_error_errno(error, "cannot keep its samples");
    report->waiting_bytes += sizeof *full;
    full->earlier += full->count;
    full->count = 0;
    return MCA_OK;
}

static mca_status hdf5_sample(void *self, const opl_sample *sample, mca_error *error)
{
    struct hdf5 *report = self;
    block *into = vector_get(&report->blocks, sample->track->index);
    if (!into) {
        into = calloc(1, sizeof *into);
        if (!into || !vector_set(&report->blocks, sample->track->index, into)) {
            free(into);
            return mca_error_no_memory(error);
        }
    }

    into->track = sample->track->index;
    into->rows[into->count++] =
        (sample_row){(double)sample->time_ns / 1e9, sample->value, sample->process->rank};
    return into->count < BLOCK_ROWS ? MCA_OK : set_aside(report, into, error);
}

/* After a failure the calls that follow fail too, harmlessly, so one flag serves for all. */
static hid_t check(struct hdf5 *report, hid_t result)
{
    report->failed = report->failed || result < 0;
    return result;
}

static hid_t text_type(struct hdf5 *report)
{
    hid_t type = check(report, H5Tcopy(H5T_C_S1));
    check(report, H5Tset_size(type, H5T_VARIABLE));
    check(report, H5Tset_cset(type, H5T_CSET_UTF8));
    return type;
}

static void set_attribute(struct hdf5 *report, hid_t object, const char *name, hid_t type,
                          const void *value)
{
    hid_t space = H5Screate(H5S_SCALAR);
    hid_t attribute = H5Acreate2(object, name, type, space, H5P_DEFAULT, H5P_DEFAULT);
    check(report, H5Awrite(attribute, type, value));
    check(report, H5Aclose(attribute));
    H5Sclose(space);
}

static void set_text(struct hdf5 *report, hid_t object, const char *name, const char *value)
{
    hid_t type = text_type(report);
    set_attribute(report, object, name, type, &value);
    H5Tclose(type);
}

static void set_number(struct hdf5 *report, hid_t object, const char *name, double value)
{
    set_attribute(report, object, name, H5T_NATIVE_DOUBLE, &value);
}

static void set_spread(struct hdf5 *report, hid_t object, const opl_spread *spread, double scale)
{
    set_number(report, object, "least", spread->least * scale);
    set_number(report, object, "mean", spread->mean * scale);
    set_number(report, object, "most", spread->most * scale);
    set_number(report, object, "most_in_rank", (double)spread->most_by->rank);
}

static hid_t create_table(struct hdf5 *report, hid_t file, const char *name, hid_t type,
                          hsize_t rows)
{
    hid_t space = H5Screate_simple(1, &rows, NULL);
    hid_t links = H5Pcreate(H5P_LINK_CREATE);
    H5Pset_create_intermediate_group(links, 1);
    H5Pset_char_encoding(links, H5T_CSET_UTF8);
    hid_t table =
        check(report, H5Dcreate2(file, name, type, space, links, H5P_DEFAULT, H5P_DEFAULT));
    H5Pclose(links);
    H5Sclose(space);
    return table;
}

static void write_rows(struct hdf5 *report, hid_t table, hid_t type, hsize_t first, hsize_t count,
                       const void *rows)
{
    hid_t memory = H5Screate_simple(1, &count, NULL);
    hid_t place = H5Dget_space(table);
    check(report, H5Sselect_hyperslab(place, H5S_SELECT_SET, &first, NULL, &count, NULL));
    check(report, H5Dwrite(table, type, memory, place, H5P_DEFAULT, rows));
    H5Sclose(place);
    H5Sclose(memory);
}

/* A slash would start a group. */
static void write_link_name(FILE *out, const char *text)
{
    for (; *text; text++)
        fprintf(out, *text == '/' || *text == '%' ? "%%%02X" : "%c", *text);
}

static hid_t create_series(struct hdf5 *report, hid_t file, hid_t type, const opl_result *result,
                           const opl_track *track, size_t rows)
{
    char name[NAME_SIZE] = "";
    FILE *out = fmemopen(name, sizeof name - 1, "w");
    if (!out)
        return check(report, -1);

    fputs("/series/", out);
    write_link_name(out, track->series->name);
    if (track->host && opl_outer_count(result) > 1) {
        fputc('@', out);
        write_link_name(out, track->host);
    }

    fclose(out);
    hid_t table = create_table(report, file, name, type, rows);
    set_text(report, table, "name", track->series->name);
    set_text(report, table, "unit", track->series->unit);
    set_text(report, table, "time_unit", "s");
    set_text(report, table, "kind", track->series->kind == OPL_COUNTER ? "counter" : "gauge");
    if (track->host)
        set_text(report, table, "host", track->host);
    if (track->overall.count > 1)
        set_spread(report, table, &track->overall, 1);
    return table;
}

static void write_series(struct hdf5 *report, hid_t file, const opl_result *result)
{
    hid_t type = H5Tcreate(H5T_COMPOUND, sizeof(sample_row));
    hid_t *tables = calloc(report->blocks.count + 1, sizeof *tables);
    H5Tinsert(type, "time", offsetof(sample_row, time), H5T_NATIVE_DOUBLE);
    H5Tinsert(type, "value", offsetof(sample_row, value), H5T_NATIVE_DOUBLE);
    H5Tinsert(type, "rank", offsetof(sample_row, rank), H5T_NATIVE_INT64);
    report->failed = report->failed || !tables;
    for (size_t i = 0; tables && i < report->blocks.count; i++) {
        const block *last = report->blocks.items[i];
        if (last)
            tables[i] = create_series(report, file, type, result, result->tracks[i],
                                      last->earlier + last->count);
        if (last && last->count)
            write_rows(report, tables[i], type, last->earlier, last->count, last->rows);
    }

    block full;
    for (uint64_t at = 0; tables && !report->failed && at < report->waiting_bytes;
         at += sizeof full) {
        if (pread(report->waiting, &full, sizeof full, (off_t)at) == sizeof full)
            write_rows(report, tables[full.track], type, full.earlier, full.count, full.rows);
        else
            report->failed = true;
    }

    for (size_t i = 0; tables && i < report->blocks.count; i++)
        if (tables[i])
            check(report, H5Dclose(tables[i]));
    free(tables);
    H5Tclose(type);
}

static void write_plainly(FILE *out, const char *text)
{
    fputs(text, out);
}

static void write_region(struct hdf5 *report, hid_t table, hid_t type, size_t index,
                         const opl_path *path)
{
    const opl_totals *sum = &path->totals;
    const opl_spread *ranks = &path->total_ns;
    region_row row = {NULL,
                      sum->count,
                      {(double)sum->total_ns, (double)sum->own_ns, (double)sum->min_ns,
                       (double)sum->max_ns, ranks->least, ranks->mean, ranks->most},
                      ranks->most_by ? ranks->most_by->rank : -1,
                      path->depth};
    for (int i = 0; i < 7; i++)
        row.seconds[i] /= 1e9;

    size_t length;
    FILE *out = open_memstream(&row.path, &length);
    if (out)
        opl_path_write(out, path, write_plainly);
    if (check(report, !out || fclose(out) ? -1 : 0) == 0)
        write_rows(report, table, type, index, 1, &row);
    free(row.path);
}

static void write_regions(struct hdf5 *report, hid_t file, const opl_result *result)
{
    static const char *const columns[7] = {"total_s",      "own_s",       "min_s",      "max_s",
                                           "rank_least_s", "rank_mean_s", "rank_most_s"};
    hid_t type = H5Tcreate(H5T_COMPOUND, sizeof(region_row));
    hid_t text = text_type(report);
    H5Tinsert(type, "path", offsetof(region_row, path), text);
    H5Tinsert(type, "count", offsetof(region_row, count), H5T_NATIVE_UINT64);
    for (size_t i = 0; i < 7; i++)
        H5Tinsert(type, columns[i], offsetof(region_row, seconds) + i * sizeof(double),
                  H5T_NATIVE_DOUBLE);

    H5Tinsert(type, "slowest_rank", offsetof(region_row, slowest_rank), H5T_NATIVE_INT64);
    H5Tinsert(type, "depth", offsetof(region_row, depth), H5T_NATIVE_UINT64);
    hid_t table = create_table(report, file, "/regions", type, result->path_count);
    for (size_t i = 0; !report->failed && i < result->path_count; i++)
        write_region(report, table, type, i, result->paths[i]);
    check(report, H5Dclose(table));
    H5Tclose(text);
    H5Tclose(type);
}

typedef enum column_kind { COLUMN_TEXT, COLUMN_SIGNED, COLUMN_UNSIGNED } column_kind;

typedef struct column {
    const char *name;
    column_kind kind;
    size_t offset;
} column;

typedef struct dataset {
    hid_t type, rows;
} dataset;

/* `columns` ends in {0}. */
static dataset open_table(struct hdf5 *report, hid_t file, const char *name, const column *columns,
                          size_t row_size, size_t rows)
{
    hid_t type = H5Tcreate(H5T_COMPOUND, row_size);
    hid_t kinds[] = {text_type(report), H5T_NATIVE_INT64, H5T_NATIVE_UINT64};
    for (; columns->name; columns++)
        H5Tinsert(type, columns->name, columns->offset, kinds[columns->kind]);
    H5Tclose(kinds[COLUMN_TEXT]);
    return (dataset){type, create_table(report, file, name, type, rows)};
}

static void close_table(struct hdf5 *report, dataset closed)
{
    check(report, H5Dclose(closed.rows));
    H5Tclose(closed.type);
}

static void write_processes(struct hdf5 *report, hid_t file, const usage_table *processes)
{
    static const column columns[] = {
        {"command", COLUMN_TEXT, offsetof(process_row, usage.command)},
        {"pid", COLUMN_SIGNED, offsetof(process_row, usage.pid)},
        {"count", COLUMN_UNSIGNED, offsetof(process_row, usage.count)},
        {"user_ns", COLUMN_UNSIGNED, offsetof(process_row, usage.user_ns)},
        {"system_ns", COLUMN_UNSIGNED, offsetof(process_row, usage.system_ns)},
        {"max_rss_bytes", COLUMN_UNSIGNED, offsetof(process_row, usage.max_rss_bytes)},
        {"read_bytes", COLUMN_UNSIGNED, offsetof(process_row, usage.read_bytes)},
        {"write_bytes", COLUMN_UNSIGNED, offsetof(process_row, usage.write_bytes)},
        {"host", COLUMN_TEXT, offsetof(process_row, host)},
        {"rank", COLUMN_SIGNED, offsetof(process_row, rank)},
        {0}};
    dataset into =
        open_table(report, file, "/processes", columns, sizeof(process_row), processes->count);
    for (size_t i = 0; !report->failed && i < processes->count; i++) {
        const usage_row *row = &processes->rows[i];
        write_rows(report, into.rows, into.type, i, 1,
                   &(process_row){*row->usage, row->within->host, row->within->rank});
    }
    close_table(report, into);
}

static void write_functions(struct hdf5 *report, hid_t file, const opl_result *result)
{
    static const column columns[] = {
        {"name", COLUMN_TEXT, offsetof(opl_function, name)},
        {"object", COLUMN_TEXT, offsetof(opl_function, object)},
        {"own_ns", COLUMN_UNSIGNED, offsetof(opl_function, own_ns)},
        {"total_ns", COLUMN_UNSIGNED, offsetof(opl_function, total_ns)},
        {0}};
    dataset into = open_table(report, file, "/functions", columns, sizeof(opl_function),
                              result->function_count);
    for (size_t i = 0; !report->failed && i < result->function_count; i++)
        write_rows(report, into.rows, into.type, i, 1, result->functions[i]);
    close_table(report, into);
}

static void write_calls(struct hdf5 *report, hid_t file, const job_view *job)
{
    static const column columns[] = {
        {"call", COLUMN_TEXT, offsetof(call_row, name)},
        {"count", COLUMN_UNSIGNED, offsetof(call_row, count.sum)},
        {"bytes", COLUMN_UNSIGNED, offsetof(call_row, bytes.sum)},
        {"time_ns", COLUMN_UNSIGNED, offsetof(call_row, time_ns.sum)},
        {"rank_least_ns", COLUMN_UNSIGNED, offsetof(call_row, time_ns.least)},
        {"rank_most_ns", COLUMN_UNSIGNED, offsetof(call_row, time_ns.most)},
        {0}};
    dataset into = open_table(report, file, "/mpi", columns, sizeof(call_row), job->call_count);
    write_rows(report, into.rows, into.type, 0, job->call_count, job->calls);
    close_table(report, into);
}

static void write_ranks(struct hdf5 *report, hid_t file, const job_view *job)
{
    static const column columns[] = {
        {"rank", COLUMN_SIGNED, offsetof(stored_rank, rank)},
        {"wall_ns", COLUMN_UNSIGNED, offsetof(stored_rank, times.wall_ns)},
        {"mpi_ns", COLUMN_UNSIGNED, offsetof(stored_rank, times.mpi_ns)},
        {"computing_ns", COLUMN_UNSIGNED, offsetof(stored_rank, times.computing_ns)},
        {0}};
    dataset into =
        open_table(report, file, "/ranks", columns, sizeof(stored_rank), job->mpi_rank_count);
    size_t written = 0;
    for (size_t i = 0; i < job->rank_count; i++) {
        const rank_row *row = &job->ranks[i];
        if (row->has_mpi)
            write_rows(report, into.rows, into.type, written++, 1,
                       &(stored_rank){row->process->rank, *row});
    }
    close_table(report, into);
}

static void write_file(struct hdf5 *report, const overview *view)
{
    const opl_result *result = view->result;
    const opl_process *first = result->processes[0];
    hid_t access = H5Pcreate(H5P_FILE_ACCESS);
    H5Pset_file_locking(access, false, true); /* or it fails on file systems that have no locks */
    hid_t file = check(report, H5Fcreate(report->path, H5F_ACC_TRUNC, H5P_DEFAULT, access));
    H5Pclose(access);
    set_text(report, file, "command", first->command);
    set_text(report, file, "timer", first->timer);
    set_number(report, file, "wall_s", (double)result->length_ns / 1e9);
    if (result->wall_ns.count > 1)
        set_spread(report, file, &result->wall_ns, 1e-9);
    if (opl_outer_count(result) == 1 && first->is_command) {
        set_number(report, file, "user_s", (double)first->user_ns / 1e9);
        set_number(report, file, "system_s", (double)first->system_ns / 1e9);
        set_number(report, file, "max_rss_bytes", (double)first->max_rss_bytes);
        set_number(report, file, "exit_status", first->exit_status);
    }

    write_series(report, file, result);
    if (result->path_count)
        write_regions(report, file, result);
    if (view->processes.count)
        write_processes(report, file, &view->processes);
    if (result->function_count)
        write_functions(report, file, result);
    if (view->job.call_count)
        write_calls(report, file, &view->job);
    if (view->job.mpi_rank_count)
        write_ranks(report, file, &view->job);
    check(report, H5Fclose(file));
}

/* HDF5 cannot let go of a file that it failed to write, and then crashes at exit: make sure of the
   room first. The estimate is generous. */
static mca_status reserve_room(const struct hdf5 *report, const opl_result *result,
                               mca_error *error)
{
    uint64_t bytes = (256 << 10) + report->waiting_bytes + report->blocks.count * 2 * sizeof(block);
    for (size_t i = 0; i < result->path_count; i++)
        for (const opl_path *part = result->paths[i]; part; part = part->parent)
            bytes += 128 + strlen(part->name);

    for (size_t i = 0; i < result->process_count; i++)
        bytes += 1024 * result->processes[i]->usage_count + (result->processes[i]->mpi ? 64 : 0);
    for (size_t i = 0; i < result->function_count; i++)
        bytes += 512 + strlen(result->functions[i]->name);
    errno = posix_fallocate(fileno(report->out), 0, (off_t)bytes);
    return errno && errno != EOPNOTSUPP && errno != EINVAL
               ? mca_error_errno(error, "there is no room for it")
               : MCA_OK;
}

static mca_status hdf5_finish(void *self, const opl_result *result, mca_error *error)
{
    struct hdf5 *report = self;
    overview view;
    mca_status status = reserve_room(report, result, error);
    if (!status)
        status = opl_overview(result, &view, error);
    if (status)
        return status;

    flock(fileno(report->out), LOCK_UN); /* the environment can make HDF5 take its own */
    errno = EIO;
    H5E_BEGIN_TRY
    write_file(report, &view);
    H5E_END_TRY
    opl_overview_free(&view);
    return report->failed ? mca_error_errno(error, "HDF5 could not write it") : MCA_OK;
}

/* A program's own HDF5 takes the place of the one that this was built with. */
static mca_status check_version(mca_error *error)
{
    unsigned major = 0;
    unsigned minor = 0;
    unsigned release = 0;
    H5get_libversion(&major, &minor, &release);
    if (major == H5_VERS_MAJOR && minor == H5_VERS_MINOR)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_VERSION,
                         "this program has HDF5 %u.%u.%u, and report/hdf5 was built for %d.%d: let "
                         "opalite run write the .h5 file, or write .json and use opalite merge",
                         major, minor, release, H5_VERS_MAJOR, H5_VERS_MINOR);
}

/* For the samples, until the end. It has no name. */
static mca_status open_waiting(struct hdf5 *report, const char *path, mca_error *error)
{
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
        return mca_error_set(error, MCA_ERR_IO, "HDF5 needs a regular file, which %s is not", path);

    char temporary[PATH_MAX + 8];
    snprintf(temporary, sizeof temporary, "%s.XXXXXX", path);
    report->waiting = mkostemp(temporary, O_CLOEXEC);
    if (report->waiting < 0)
        return mca_error_errno(error, "cannot make a temporary file beside the output");
    unlink(temporary);
    return MCA_OK;
}

/* The name is made absolute, as the program may change directory before the end. */
static mca_status hdf5_open(mca_module *module, mca_error *error)
{
    struct hdf5 *report = module->self;
    mca_status status = opl_report_open_file(module, &report->out, error);
    if (!status)
        status = check_version(error);
    if (status)
        return status;

    char *path = realpath(((const opl_report_host *)module->host)->path, NULL);
    if (!path)
        return mca_error_errno(error, "cannot make a temporary file beside the output");

    status = open_waiting(report, path, error);
    if (status) {
        free(path);
        return status;
    }
    report->path = path;
    return MCA_OK;
}

static void hdf5_close(mca_module *module)
{
    struct hdf5 *report = module->self;
    close(report->waiting);
    free((char *)report->path);
    vector_free_all(&report->blocks);
}

static const opl_report_ops ops = {
    .sample = hdf5_sample, .finish = hdf5_finish, .flags = OPL_REPORT_INTERLEAVES};

MCA_COMPONENT(report, hdf5, .interface = OPL_REPORT_INTERFACE, .version = OPL_RELEASE,
              .summary = "A table for each series, .h5", .priority = 20,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct hdf5), .open = hdf5_open,
              .close = hdf5_close, MCA_OPS(ops));
