#ifndef COUNTER_SET_H
#define COUNTER_SET_H

#include "components/sensor/procfs.h"

/* A sensor whose series are the counters that `scan` finds when it opens. Its instance starts with
   this, and the functions below are its hooks and operations. */
typedef struct counter_set {
    procfs files;
    void (*scan)(struct counter_set *set);
    opl_series *series;
    size_t count, capacity, cursor;
    double *values; /* NULL while opening */
    bool out_of_memory;
} counter_set;

/* For `scan` to call with each counter, in the same order every time. */
void opl_counter_found(counter_set *set, const char *device, const char *name, const char *unit,
                       double value);
mca_status opl_counters_open(counter_set *set, void (*scan)(counter_set *set), mca_error *error);
void opl_counters_close(mca_module *module);
bool opl_counters_series(void *self, size_t index, opl_series *series);
mca_status opl_counters_sample(void *self, uint64_t now_ns, double *values, mca_error *error);

#endif
