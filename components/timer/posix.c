#include <opalite/timer.h>
#include <time.h>

struct posix {
    int clock;
    clockid_t id;
};

static const mca_param params[] = {
    MCA_PARAM(struct posix, clock, MCA_ENUM, "monotonic", .choices = "monotonic,monotonic_raw",
              .level = 4,
              .help =
                  "The clock to read; NTP steers the rate of monotonic, and not of monotonic_raw"),
    {0},
};

static mca_status posix_open(mca_module *module, mca_error *error)
{
    struct posix *posix = module->self;
    struct timespec now;
    posix->id = posix->clock ? CLOCK_MONOTONIC_RAW : CLOCK_MONOTONIC;
    return clock_gettime(posix->id, &now) ? mca_error_errno(error, "cannot read the clock")
                                          : MCA_OK;
}

static uint64_t posix_read(void *self)
{
    struct timespec now;
    clock_gettime(((const struct posix *)self)->id, &now);
    return (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
}

static opl_timer_rate posix_rate(void *self)
{
    (void)self;
    return (opl_timer_rate){1, 1};
}

static const opl_timer_ops ops = {.read = posix_read, .rate = posix_rate};

MCA_COMPONENT(timer, posix, .interface = OPL_TIMER_INTERFACE, .version = OPL_RELEASE,
              .summary = "clock_gettime", .priority = 10, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(struct posix), .params = params, .open = posix_open,
              MCA_OPS(ops));
