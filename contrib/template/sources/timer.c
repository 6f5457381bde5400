/* A timer that counts the monotonic clock in steps. */
#include <opalite/opalite.h>
#include <time.h>

struct state {
    uint64_t step;
};

static const mca_param params[] = {
    MCA_PARAM(struct state, step, MCA_DURATION, "100ns", .help = "Length of a tick", .min = "1ns"),
    {0},
};

static uint64_t read_ticks(void *self)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return ((uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) /
           ((struct state *)self)->step;
}

static opl_timer_rate get_rate(void *self)
{
    return (opl_timer_rate){.ticks = 1, .ns = ((struct state *)self)->step};
}

static const opl_timer_ops ops = {.read = read_ticks, .rate = get_rate};

MCA_COMPONENT(timer, yourname, .interface = OPL_TIMER_INTERFACE, .version = {1, 0, 0},
              .summary = "The monotonic clock in steps", .priority = 5, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(struct state), .params = params, MCA_OPS(ops));
