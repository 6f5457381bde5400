/* The counters of the components that the program has opened. */
#include "mca/util/array.h"
#include <opalite/sensor.h>
#include <pthread.h>
#include <unistd.h>

struct counters {
    mca_context *context;
    opl_series *series; /* in the order of mca_each_counter */
    size_t count, capacity;
    size_t visited;
    double *values;
};

/* Process-wide, as forks are: a child must not inherit the context's lock from a sampler. */
static pthread_mutex_t fork_lock = PTHREAD_MUTEX_INITIALIZER;
static pthread_once_t fork_once = PTHREAD_ONCE_INIT;

static void hold_forks(void)
{
    pthread_mutex_lock(&fork_lock);
}

static void allow_forks(void)
{
    pthread_mutex_unlock(&fork_lock);
}

static void watch_for_forks(void)
{
    pthread_atfork(hold_forks, allow_forks, allow_forks);
}

static void visit_all(struct counters *self,
                      void (*visit)(void *self, const mca_counter_info *counter))
{
    self->visited = 0;
    hold_forks();
    mca_each_counter(self->context, visit, self);
    allow_forks();
}

/* If memory runs out, the rest wait for the next look. */
static void declare_if_new(void *data, const mca_counter_info *counter)
{
    struct counters *self = data;
    size_t index = self->visited++;
    if (index != self->count || !ARRAY_RESERVE(self->series, self->capacity, index + 1))
        return;
    char *name = strdup(counter->name);
    if (name)
        self->series[self->count++] = (opl_series){name, counter->unit, OPL_COUNTER};
}

static bool counters_series(void *data, size_t index, opl_series *series)
{
    struct counters *self = data;
    if (index >= self->count)
        visit_all(self, declare_if_new);
    if (index >= self->count)
        return false;
    *series = self->series[index];
    return true;
}

static void take_value(void *data, const mca_counter_info *counter)
{
    struct counters *self = data;
    size_t index = self->visited++;
    if (index < self->count)
        self->values[index] = (double)counter->value;
}

static mca_status counters_sample(void *data, uint64_t now_ns, double *values, mca_error *error)
{
    (void)now_ns;
    (void)error;
    struct counters *self = data;
    self->values = values;
    visit_all(self, take_value);
    return MCA_OK;
}

static mca_status counters_open(mca_module *module, mca_error *error)
{
    const opl_sensor_host *host = module->host;
    if (host->pid != getpid())
        return mca_error_set(
            error, MCA_ERR_UNAVAILABLE,
            "another process's counters are out of reach: open a profile in the program itself");
    pthread_once(&fork_once, watch_for_forks);
    ((struct counters *)module->self)->context = module->context;
    return MCA_OK;
}

static void counters_close(mca_module *module)
{
    struct counters *self = module->self;
    for (size_t i = 0; i < self->count; i++)
        free((char *)self->series[i].name);
    free(self->series);
}

static const opl_sensor_ops ops = {.series = counters_series,
                                   .sample = counters_sample,
                                   .interval_ns = 100000000,
                                   .flags = OPL_SENSOR_GROWS};

MCA_COMPONENT(sensor, counters, .interface = OPL_SENSOR_INTERFACE, .version = OPL_RELEASE,
              .summary = "The components' counters, in a program's own profile", .priority = 10,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct counters),
              .open = counters_open, .close = counters_close, MCA_OPS(ops));
