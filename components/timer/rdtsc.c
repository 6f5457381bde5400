#include "components/timer/tsc_facts.h"
#include <cpuid.h>
#include <fcntl.h>
#include <opalite/timer.h>
#include <sys/prctl.h>
#include <time.h>
#include <unistd.h>

enum { TRIES = 4, RATE_SCALE_BITS = 52, LEAST_POINTS = 64 };

struct rdtsc {
    uint64_t calibration;
    opl_timer_rate rate;
};

static const mca_param params[] = {
    MCA_PARAM(struct rdtsc, calibration, MCA_DURATION, "400us", .min = "50us", .max = "1s",
              .level = 5, .help = "How long to measure the counter's rate when it opens"),
    {0},
};

static mca_status rdtsc_query(mca_module *module, int *priority, mca_error *error)
{
    (void)module;
    (void)priority;
    unsigned a;
    unsigned b;
    unsigned c;
    unsigned d;
    int mode = PR_TSC_ENABLE;
    tsc_facts facts = {.present = __get_cpuid(1, &a, &b, &c, &d) && d >> 4 & 1};
    facts.invariant = __get_cpuid(0x80000007, &a, &b, &c, &d) && d >> 8 & 1;
    facts.forbidden = prctl(PR_GET_TSC, &mode) == 0 && mode != PR_TSC_ENABLE;
    int fd = open("/sys/devices/system/clocksource/clocksource0/available_clocksource",
                  O_RDONLY | O_CLOEXEC);
    if (fd >= 0) {
        if (read(fd, facts.clocksources, sizeof facts.clocksources - 1) < 0)
            facts.clocksources[0] = '\0';
        close(fd);
    }
    const char *objection = tsc_objection(&facts);
    return objection ? mca_error_set(error, MCA_ERR_UNAVAILABLE, "%s", objection) : MCA_OK;
}

static uint64_t rdtsc_read(void *self)
{
    (void)self;
    return __builtin_ia32_rdtsc();
}

typedef struct pair {
    uint64_t ticks, ns, width;
} pair;

/* The tightest of a few readings of the clock between two of the counter. */
static pair take_pair(void)
{
    pair best = {.width = UINT64_MAX};
    for (int i = 0; i < TRIES; i++) {
        struct timespec now;
        OPL_NATIVE_FENCE();
        uint64_t before = rdtsc_read(NULL);
        clock_gettime(CLOCK_MONOTONIC_RAW, &now);
        OPL_NATIVE_FENCE();
        uint64_t width = rdtsc_read(NULL) - before;
        if (width < best.width)
            best = (pair){before + width / 2,
                          (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec, width};
    }
    return best;
}

/* A least-squares line through the pairs that nothing interrupted. */
static mca_status rdtsc_open(mca_module *module, mca_error *error)
{
    struct rdtsc *rdtsc = module->self;
    take_pair(); /* warms the caches */
    pair first = take_pair();
    uint64_t tightest = first.width;
    uint64_t elapsed = 0;
    double count = 0;
    double mean_x = 0;
    double mean_y = 0;
    double xx = 0;
    double xy = 0;
    while (elapsed < rdtsc->calibration ||
           (count < LEAST_POINTS && elapsed < 20 * rdtsc->calibration)) {
        pair next = take_pair();
        elapsed = next.ns - first.ns;
        tightest = next.width < tightest ? next.width : tightest;
        if (next.width > 2 * tightest)
            continue;
        double x = (double)(int64_t)(next.ticks - first.ticks);
        double y = (double)elapsed;
        double dx = x - mean_x;
        count++;
        mean_x += dx / count;
        mean_y += (y - mean_y) / count;
        xx += dx * (x - mean_x);
        xy += dx * (y - mean_y);
    }

    double ns_per_tick = xy / xx;
    if (!(ns_per_tick > 0.001 && ns_per_tick < 1000))
        return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                             "the counter does not keep step with CLOCK_MONOTONIC_RAW");

    uint64_t scale = UINT64_C(1) << RATE_SCALE_BITS;
    rdtsc->rate = (opl_timer_rate){.ticks = scale, .ns = (uint64_t)(ns_per_tick * (double)scale)};
    mca_log(module, MCA_LOG_INFO, "%.6f MHz, from %.0f pairs", 1000 / ns_per_tick, count);
    return MCA_OK;
}

static opl_timer_rate rdtsc_rate(void *self)
{
    return ((struct rdtsc *)self)->rate;
}

static const opl_timer_ops ops = {
    .read = rdtsc_read, .rate = rdtsc_rate, .counter = OPL_COUNTER_X86_TSC};

MCA_COMPONENT(timer, rdtsc, .interface = OPL_TIMER_INTERFACE, .version = OPL_RELEASE,
              .summary = "The x86 time-stamp counter", .priority = 80,
              .flags = MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY,
              .instance_size = sizeof(struct rdtsc), .params = params, .query = rdtsc_query,
              .open = rdtsc_open, MCA_OPS(ops));
