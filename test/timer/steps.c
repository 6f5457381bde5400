/* A timer that steps back: one that is stepped by hand, and one that otherwise keeps real time. */
#include "test/support/runtime.h"
#include <stdatomic.h>
#include <time.h>

#define SECOND (1000 * MS)

static _Atomic uint64_t behind_ns;
static uint64_t region_ns;
static int rings;

static uint64_t real_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECOND + (uint64_t)now.tv_nsec;
}

static uint64_t read_behind(void *self)
{
    (void)self;
    return real_ns() - behind_ns;
}

static opl_timer_rate one_a_nanosecond(void *self)
{
    (void)self;
    return (opl_timer_rate){1, 1};
}

static const opl_timer_ops timer_ops = {.read = read_behind, .rate = one_a_nanosecond};
MCA_COMPONENT(timer, real, .interface = OPL_TIMER_INTERFACE, MCA_OPS(timer_ops));

static mca_status note_total(void *self, const opl_result *result, mca_error *error)
{
    (void)self;
    (void)error;
    region_ns = result->paths[0]->totals.total_ns;
    return MCA_OK;
}

static const opl_report_ops report_ops = {.finish = note_total};
MCA_COMPONENT(report, total, .interface = OPL_REPORT_INTERFACE, MCA_OPS(report_ops));

static opl_runtime *open_on(const char *timer)
{
    opl_runtime *runtime;
    OK(opl_open_with(MCA_OPTIONS(.defaults = STRINGS(timer, "report=total", "sensor=none"),
                                 .log = log_line, .flags = MCA_ISOLATED, MCA_BUILTINS),
                     &runtime, &failure));
    return runtime;
}

static void close_having_warned_once(opl_runtime *runtime)
{
    opl_close(runtime);
    HAS(logged, "stepped back by");
    ck_assert_ptr_null(strstr(strstr(logged, "stepped back by") + 1, "stepped back by"));
}

static void ring(opl_alarm *alarm, void *engine)
{
    (void)alarm;
    rings++;
    opl_progress_signal(engine);
}

static opl_progress *engine_with_alarm(opl_runtime *runtime, uint64_t delay_ns)
{
    opl_progress *engine;
    opl_alarm *alarm;
    OK(opl_progress_open(runtime, 0, &engine, &failure));
    OK(opl_alarm_open(engine, ring, engine, &alarm, &failure));
    opl_alarm_start(alarm, delay_ns, 0);
    return engine;
}

/* To before the timer opened, or not so far. */
TEST_EACH(an_alarm_is_neither_early_nor_late_after_a_step_by_hand, 2)
{
    opl_runtime *runtime = open_on("timer=manual");
    STEP(runtime, _i ? 5 * SECOND : 0);
    opl_progress *engine = engine_with_alarm(runtime, 300 * MS);
    const uint64_t steps[] = {100 * MS, -SECOND, 100 * MS, -SECOND, 100 * MS - 1};
    for (int i = 0; i < LENGTH(steps); i++) {
        STEP(runtime, steps[i]);
        opl_progress_poke(engine);
    }
    ck_assert_int_eq(rings, 0);
    STEP(runtime, 1);
    opl_progress_poke(engine);
    ck_assert_int_eq(rings, 1);
    close_having_warned_once(runtime);
}

TEST(a_timer_that_stands_or_leaps_ahead_is_left_alone)
{
    opl_runtime *runtime = open_on("timer=manual");
    opl_progress *engine = engine_with_alarm(runtime, 10 * MS);
    usleep(20000);
    STEP(runtime, 2 * MS);
    opl_progress_poke(engine);
    ck_assert_int_eq(rings, 0);
    STEP(runtime, 3600 * SECOND);
    opl_progress_poke(engine);
    ck_assert_int_eq(rings, 1);
    opl_close(runtime);
    ck_assert_str_eq(logged, "");
}

/* The second is too small for any reading to be less than an earlier one. */
static const uint64_t real_steps[] = {3600 * SECOND, 20 * MS};

TEST_EACH(a_region_has_its_true_length_across_a_step, LENGTH(real_steps))
{
    opl_runtime *runtime = open_on("timer=real");
    opl_profile *profile;
    opl_region *region;
    OK(opl_profile_open(runtime, &profile, &failure));
    OK(opl_profile_region(profile, "step", &region, &failure));
    uint64_t outer_ns = real_ns();
    opl_region_enter(region);
    uint64_t inner_ns = real_ns();
    usleep(30000);
    behind_ns = real_steps[_i];
    inner_ns = real_ns() - inner_ns;
    opl_region_leave(region);
    outer_ns = real_ns() - outer_ns;

    OK(opl_profile_close(profile, &failure));
    ck_assert_uint_ge(region_ns + real_steps[1] / 2, inner_ns);
    ck_assert_uint_le(region_ns, outer_ns + MS);
    close_having_warned_once(runtime);
}

TEST_EACH(an_alarm_is_due_in_real_time_across_a_step, LENGTH(real_steps))
{
    opl_runtime *runtime = open_on("timer=real");
    uint64_t start_ns = real_ns();
    opl_progress *engine = engine_with_alarm(runtime, 30 * MS);
    opl_progress_state state;
    opl_progress_start(engine, &state);
    behind_ns = real_steps[_i];
    OK(opl_progress_wait(engine, &state, 60 * SECOND, &failure));
    ck_assert_uint_ge(real_ns() - start_ns, 29 * MS);
    opl_progress_end(engine, &state);
    close_having_warned_once(runtime);
}

TEST(the_programs_own_readings_allow_for_a_step)
{
    opl_runtime *runtime = open_on("timer=real");
    const opl_timer *timer = opl_runtime_timer(runtime);
    uint64_t start_ns = real_ns();
    uint64_t first = opl_timer_ns(timer);
    behind_ns = SECOND;
    usleep(10000);
    uint64_t length = opl_timer_ns(timer) - first;
    ck_assert_uint_le(length, real_ns() - start_ns + MS);
    ck_assert_uint_gt(length, 0);
    close_having_warned_once(runtime);
}
