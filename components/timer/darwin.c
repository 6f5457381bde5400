#include <mach/mach_time.h>
#include <opalite/timer.h>

static mca_status darwin_open(mca_module *module, mca_error *error)
{
    mach_timebase_info_data_t timebase = {0, 0};
    if (mach_timebase_info(&timebase) != KERN_SUCCESS || !timebase.numer || !timebase.denom)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE, "Mach gives no timebase");
    /* A tick lasts numer / denom nanoseconds. */
    *(opl_timer_rate *)module->self =
        (opl_timer_rate){.ticks = timebase.denom, .ns = timebase.numer};
    return MCA_OK;
}

static uint64_t darwin_read(void *self)
{
    (void)self;
    return mach_absolute_time();
}

static opl_timer_rate darwin_rate(void *self)
{
    return *(opl_timer_rate *)self;
}

static const opl_timer_ops ops = {.read = darwin_read, .rate = darwin_rate};

MCA_COMPONENT(timer, darwin, .interface = OPL_TIMER_INTERFACE, .version = OPL_RELEASE,
              .summary = "mach_absolute_time", .priority = 90, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(opl_timer_rate), .open = darwin_open, MCA_OPS(ops));
