#include "opal/core/timer/timer.h"
#include "opal/core/timer/steady.h"

static const char *missing_op(const void *table)
{
    const opl_timer_ops *ops = table;
    if (!ops->read)
        return "read";
    return ops->rate ? NULL : "rate";
}

const mca_framework opl_timer_framework = MCA_FRAMEWORK(
    timer, .summary = "Reads a clock", .interface = OPL_TIMER_INTERFACE,
    .ops_size = sizeof(opl_timer_ops), .missing_op = missing_op, .flags = MCA_STANDALONE);

/* Rounded up, so that a whole number of nanoseconds comes out whole. */
static uint64_t fraction_of(opl_timer_rate rate)
{
    return __extension__(uint64_t)(
        (((unsigned __int128)(rate.ns % rate.ticks) << 64) + rate.ticks - 1) / rate.ticks);
}

mca_status opl_timer_select(mca_context *context, timer_state *timer, mca_error *error)
{
    mca_module *module;
    mca_status status = mca_select_shared(context, &opl_timer_framework, NULL, &module, error);
    if (status)
        return status;

    const opl_timer_ops *ops = module->ops;
    opl_timer_rate rate = ops->rate(module->self);
    timer->name = module->component->name;
    if (!rate.ticks || !rate.ns)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "timer/%s gives a rate with a zero in it: mend it, or set timer = ^%s",
                             timer->name, timer->name);

    /* Reading the counter inline would pass a layer by. */
    timer->reads = (opl_timer){.counter = module->inner ? OPL_COUNTER_NONE : ops->counter,
                               .ns_whole = rate.ns / rate.ticks,
                               .ns_fraction = fraction_of(rate),
                               .read = ops->read,
                               .self = module->self};
    timer->hz = (double)rate.ticks * 1e9 / (double)rate.ns;
    clock_pair origin = opl_pair_with_clock(&timer->reads, CLOCK_MONOTONIC);
    timer->reads.origin = origin.ticks;
    timer->origin_ns = origin.ns;
    opl_steady_start(timer, context);
    return MCA_OK;
}

const opl_timer *opl_runtime_timer(const opl_runtime *runtime)
{
    return &runtime->timer.reads;
}

const char *opl_timer_name(const opl_timer *timer)
{
    return ((const timer_state *)timer)->name;
}

double opl_timer_hz(const opl_timer *timer)
{
    return ((const timer_state *)timer)->hz;
}

uint64_t opl_timer_origin_ns(const opl_timer *timer)
{
    return ((const timer_state *)timer)->origin_ns;
}
