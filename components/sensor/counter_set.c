#include "components/sensor/counter_set.h"
#include "mca/util/array.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool declare(counter_set *set, const char *name, const char *unit)
{
    if (!ARRAY_RESERVE(set->series, set->capacity, set->count + 1))
        return false;
    char *copy = strdup(name);
    if (!copy)
        return false;
    set->series[set->count++] = (opl_series){copy, unit, OPL_COUNTER, OPL_MACHINE_WIDE};
    return true;
}

/* Searches from where the last one was, which is one step unless devices have come or gone. */
static void set_value(counter_set *set, const char *name, double value)
{
    for (size_t tries = 0; tries < set->count; tries++) {
        size_t index = set->cursor % set->count;
        set->cursor++;
        if (strcmp(set->series[index].name, name) == 0) {
            set->values[index] = value;
            return;
        }
    }
}

void opl_counter_found(counter_set *set, const char *device, const char *name, const char *unit,
                       double value)
{
    char full[512];
    snprintf(full, sizeof full, "%.450s.%s", device, name);
    if (set->values)
        set_value(set, full, value);
    else if (!declare(set, full, unit))
        set->out_of_memory = true;
}

static void release(counter_set *set)
{
    for (size_t i = 0; i < set->count; i++)
        free((char *)set->series[i].name);
    free(set->series);
    free(set->files.text);
}

mca_status opl_counters_open(counter_set *set, void (*scan)(counter_set *set), mca_error *error)
{
    set->scan = scan;
    scan(set);
    if (set->count && !set->out_of_memory)
        return MCA_OK;

    release(set);
    if (set->out_of_memory)
        return mca_error_no_memory(error);
    return mca_error_set(error, MCA_ERR_UNAVAILABLE, "the kernel lists no such device");
}

void opl_counters_close(mca_module *module)
{
    release(module->self);
}

bool opl_counters_series(void *self, size_t index, opl_series *series)
{
    const counter_set *set = self;
    if (index < set->count)
        *series = set->series[index];
    return index < set->count;
}

mca_status opl_counters_sample(void *self, uint64_t now_ns, double *values, mca_error *error)
{
    (void)now_ns;
    (void)error;
    counter_set *set = self;
    set->values = values;
    set->scan(set);
    return MCA_OK;
}
