#include "components/sensor/task_tree.h"
#include <dirent.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CPU_UTILISATION = TASK_COUNTERS, RESIDENT, VIRTUAL, THREADS, SERIES_COUNT };
enum {
    STAT,
    IO,
    STATUS,
    HELD_FILES,
    SWITCHES_NS_PER_THREAD = 90000000,
    SHORTEST_RATE_NS = 5000000
};

static const opl_series declared[SERIES_COUNT] = {
    [CPU_TIME] = {"cpu_time", "s", OPL_COUNTER, 0},
    [MAJOR_FAULTS] = {"major_faults", "", OPL_COUNTER, 0},
    [READ_BYTES] = {"read_bytes", "B", OPL_COUNTER, 0},
    [WRITE_BYTES] = {"write_bytes", "B", OPL_COUNTER, 0},
    [STORAGE_READ_BYTES] = {"storage_read_bytes", "B", OPL_COUNTER, 0},
    [STORAGE_WRITE_BYTES] = {"storage_write_bytes", "B", OPL_COUNTER, 0},
    [CONTEXT_SWITCHES] = {"context_switches", "", OPL_COUNTER, 0},
    [CPU_UTILISATION] = {"cpu_utilisation", "%", OPL_GAUGE, 0},
    [RESIDENT] = {"resident_memory", "B", OPL_GAUGE, 0},
    [VIRTUAL] = {"virtual_memory", "B", OPL_GAUGE, 0},
    [THREADS] = {"threads", "", OPL_GAUGE, 0},
};

static const char *const file_names[HELD_FILES] = {"stat", "io", "status"};

struct task {
    procfs files;
    task_tree tree;
    int pid, loadavg;
    int held[HELD_FILES]; /* the root's: quicker, and `io` cannot be opened once it has exited */
    double ticks_per_second, page_size;
    double departed[TASK_COUNTERS], totals[TASK_COUNTERS];
    bool read_switches; /* since the last sample */
    double rate_cpu_time;
    uint64_t rate_ns;
};

static const mca_param params[] = {ROOT_PARAM(struct task, files.root), {0}};

static const char *read_file(struct task *task, int pid, int which)
{
    if (pid == task->pid && task->held[which] >= 0)
        return opl_procfs_reread(&task->files, task->held[which], false);
    return opl_procfs_read(&task->files, "/proc/%d/%s", pid, file_names[which]);
}

static double number_after(const char *text, const char *label)
{
    const char *found = text ? strstr(text, label) : NULL;
    double number;
    opl_procfs_numbers(found ? found + strlen(label) : NULL, &number, 1);
    return number;
}

static double switches_in(const char *status)
{
    return fmax(number_after(status, "\nvoluntary_ctxt_switches:") +
                    number_after(status, "\nnonvoluntary_ctxt_switches:"),
                0);
}

/* The kernel counts them for each thread. */
static double read_switches(struct task *task, const member *each)
{
    if (each->stat.threads <= 1)
        return switches_in(read_file(task, each->pid, STATUS));
    int fd = opl_procfs_open(&task->files, "/proc/%d/task", each->pid);
    DIR *threads = fd < 0 ? NULL : fdopendir(fd);
    double sum = 0;
    for (const struct dirent *thread; threads && (thread = readdir(threads));)
        if (thread->d_name[0] != '.')
            sum += switches_in(opl_procfs_read(&task->files, "/proc/%d/task/%s/status", each->pid,
                                               thread->d_name));
    if (threads)
        closedir(threads);
    else if (fd >= 0)
        close(fd);
    return sum;
}

/* `stat` counts in hundredths of a second; the process's CPU clock does better. */
static double own_cpu_time(const struct task *task, member *each)
{
    struct timespec time;
    if (*task->files.root || (!each->clock && clock_getcpuclockid(each->pid, &each->clock)) ||
        clock_gettime(each->clock, &time))
        return each->stat.own_ticks / task->ticks_per_second;
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static void refresh(struct task *task, member *each, uint64_t now_ns)
{
    task_stat stat;
    if ((each->gone = !opl_task_parse_stat(read_file(task, each->pid, STAT), &stat) ||
                      stat.started != each->stat.started))
        return;
    each->stat = stat;
    double *counters = each->counters;
    counters[CPU_TIME] = own_cpu_time(task, each) + stat.reaped_ticks / task->ticks_per_second;
    counters[MAJOR_FAULTS] = stat.major_faults;
    static const char *const labels[] = {"rchar:", "wchar:", "\nread_bytes:", "\nwrite_bytes:"};
    const char *io = read_file(task, each->pid, IO);
    for (int i = 0; i < 4; i++)
        counters[READ_BYTES + i] = fmax(counters[READ_BYTES + i], number_after(io, labels[i]));
    /* The dearest to read, so a process with many threads is read less often. */
    if (now_ns < each->switches_due_ns && !stat.is_zombie)
        return;
    double switches = read_switches(task, each);
    task->departed[CONTEXT_SWITCHES] += fmax(counters[CONTEXT_SWITCHES] - switches, 0);
    counters[CONTEXT_SWITCHES] = switches;
    task->read_switches = true;
    each->switches_due_ns =
        now_ns + (uint64_t)fmin(fmax(stat.threads, 1), 1e6) * SWITCHES_NS_PER_THREAD;
}

/* What a process used passes to its parent. If that is outside the tree, it is kept here. */
static void drop_departed(struct task *task)
{
    task_tree *tree = &task->tree;
    for (const member *each = tree->members; each < tree->members + tree->count; each++)
        for (int i = 0; each->gone && i < TASK_COUNTERS; i++)
            if (i == CONTEXT_SWITCHES || !opl_task_find(tree, each->stat.parent))
                task->departed[i] += each->counters[i];
    size_t kept = 0;
    for (size_t i = 0; i < tree->count; i++)
        if (!tree->members[i].gone)
            tree->members[kept++] = tree->members[i];
    tree->count = kept;
}

static void add_up(struct task *task, double *values)
{
    const task_tree *tree = &task->tree;
    double sums[SERIES_COUNT] = {0};
    for (const member *each = tree->members; each < tree->members + tree->count; each++) {
        for (int i = 0; i < TASK_COUNTERS; i++)
            sums[i] += each->counters[i];
        sums[RESIDENT] += each->stat.resident_pages * task->page_size;
        sums[VIRTUAL] += each->stat.virtual_bytes;
        sums[THREADS] += each->stat.is_zombie ? 0 : each->stat.threads;
    }
    /* A sum dips for a moment when a child is reaped between the reading of its parent and its own.
     */
    for (int i = 0; i < TASK_COUNTERS; i++)
        values[i] = task->totals[i] = fmax(task->totals[i], sums[i] + task->departed[i]);
    for (int i = RESIDENT; sums[THREADS] > 0 && i <= THREADS; i++)
        values[i] = sums[i];
}

static int newest_pid(struct task *task)
{
    const char *text =
        task->loadavg < 0 ? NULL : opl_procfs_reread(&task->files, task->loadavg, false);
    long pid = text && strrchr(text, ' ') ? strtol(strrchr(text, ' '), NULL, 10) : 0;
    return pid > 0 && pid <= INT32_MAX ? (int)pid : 0;
}

static mca_status task_sample(void *self, uint64_t now_ns, double *values, mca_error *error)
{
    struct task *task = self;
    if (!opl_task_discover(&task->tree, &task->files, newest_pid(task)))
        return mca_error_no_memory(error);
    for (size_t i = 0; i < task->tree.count; i++)
        refresh(task, &task->tree.members[i], now_ns);
    drop_departed(task);
    add_up(task, values);
    if (!task->read_switches)
        values[CONTEXT_SWITCHES] = NAN;
    task->read_switches = false;
    if (task->rate_ns && now_ns < task->rate_ns + SHORTEST_RATE_NS)
        return MCA_OK;
    if (task->rate_ns)
        values[CPU_UTILISATION] =
            (values[CPU_TIME] - task->rate_cpu_time) * 1e11 / (double)(now_ns - task->rate_ns);
    task->rate_cpu_time = values[CPU_TIME];
    task->rate_ns = now_ns ? now_ns : 1;
    return MCA_OK;
}

static bool task_series(void *self, size_t index, opl_series *series)
{
    (void)self;
    if (index < SERIES_COUNT)
        *series = declared[index];
    return index < SERIES_COUNT;
}

static mca_status task_query(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    return opl_procfs_require(module->self, "/proc/self/stat", error);
}

static void task_close(mca_module *module)
{
    struct task *task = module->self;
    for (int i = 0; i < HELD_FILES; i++)
        if (task->held[i] >= 0)
            close(task->held[i]);
    if (task->loadavg >= 0)
        close(task->loadavg);
    free(task->tree.members);
    free(task->files.text);
}

static mca_status task_open(mca_module *module, mca_error *error)
{
    struct task *task = module->self;
    task->pid = (int)((const opl_sensor_host *)module->host)->pid;
    task->ticks_per_second = (double)sysconf(_SC_CLK_TCK);
    task->page_size = (double)sysconf(_SC_PAGESIZE);
    task->loadavg = opl_procfs_open(&task->files, "/proc/loadavg");
    for (int i = 0; i < HELD_FILES; i++)
        task->held[i] = opl_procfs_open(&task->files, "/proc/%d/%s", task->pid, file_names[i]);
    /* A program that profiles itself may be old, and have children with any number. */
    task->tree.marks[0] = task->pid == getpid() ? 0 : task->pid;
    task->tree.marks[1] = newest_pid(task);
    task_stat stat;
    mca_status status = MCA_OK;
    if (!opl_task_parse_stat(read_file(task, task->pid, STAT), &stat))
        status = mca_error_set(error, MCA_ERR_UNAVAILABLE, "cannot read /proc/%d/stat", task->pid);
    else if (!opl_task_add(&task->tree, task->pid, &stat))
        status = mca_error_no_memory(error);
    if (status)
        task_close(module);
    return status;
}

static const opl_sensor_ops ops = {
    .series = task_series, .sample = task_sample, .interval_ns = 100000000};

MCA_COMPONENT(sensor, task, .interface = OPL_SENSOR_INTERFACE, .version = OPL_RELEASE,
              .summary = "CPU, memory and I/O of the process tree", .priority = 40,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct task), .params = params,
              .query = task_query, .open = task_open, .close = task_close, MCA_OPS(ops));
