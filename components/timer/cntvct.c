#include <opalite/timer.h>

static opl_timer_rate cntvct_rate(void *self)
{
    (void)self;
    uint64_t hz;
    __asm__ __volatile__("mrs %0, cntfrq_el0" : "=r"(hz));
    return (opl_timer_rate){.ticks = hz & UINT32_MAX, .ns = 1000000000};
}

static mca_status cntvct_query(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    if (cntvct_rate(module->self).ticks)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                         "the firmware did not set the counter's frequency");
}

static uint64_t cntvct_read(void *self)
{
    (void)self;
    uint64_t ticks;
    OPL_NATIVE_READ(ticks);
    return ticks;
}

static const opl_timer_ops ops = {
    .read = cntvct_read, .rate = cntvct_rate, .counter = OPL_COUNTER_ARM_CNTVCT};

MCA_COMPONENT(timer, cntvct, .interface = OPL_TIMER_INTERFACE, .version = OPL_RELEASE,
              .summary = "Arm's virtual counter", .priority = 80,
              .flags = MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY, .query = cntvct_query,
              MCA_OPS(ops));
