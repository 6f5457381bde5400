/* The spin adapts to what it meets. An offer of the CPU takes as long here as the test says. */
#include "test/progress/inert.h"
#include <sched.h>
#include <sys/syscall.h>

static opl_runtime *offering;
static uint64_t offer_ns;
static int offers;

int sched_yield(void)
{
    if (!offering)
        return (int)syscall(SYS_sched_yield);
    offers++;
    STEP(offering, offer_ns);
    return 0;
}

/* A look takes a microsecond, and a sleep all of its time. */
static mca_status wait_by_stepping(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                                   int *count, mca_error *error)
{
    (void)self;
    (void)ready;
    (void)capacity;
    (void)error;
    *count = 0;
    STEP(offering, timeout_ns ? timeout_ns : 1000);
    return MCA_OK;
}

static const opl_progress_ops ops = {.watch = watch_nothing, .wait = wait_by_stepping};
MCA_COMPONENT(progress, stepper, .interface = OPL_PROGRESS_INTERFACE, .priority = 99, MCA_OPS(ops));

static uint64_t turns_in_a_millisecond(opl_progress *engine)
{
    uint64_t before = opl_progress_count(engine, OPL_TURNS);
    FAILS(opl_progress_wait(engine, &(opl_progress_state){0}, MS, &failure), MCA_ERR_TIMEOUT,
          "no signal");
    return opl_progress_count(engine, OPL_TURNS) - before;
}

/* On one CPU, it never spins. */
TEST(a_waiter_rests_from_spinning_once_its_cpu_is_wanted)
{
    cpu_set_t own;
    opl_progress *engine;
    opl_watch *watch;
    ck_assert_int_eq(sched_getaffinity(0, sizeof own, &own), 0);
    bool can_spin = CPU_COUNT(&own) > 1;
    offering = open_with(&mca1_progress_stepper_descriptor,
                         STRINGS("timer=manual", "progress_base_check_interval=0"));
    OK(opl_progress_open(offering, 0, &engine, &failure));
    OK(opl_watch_open(engine, STDERR_FILENO, OPL_READABLE, ignore, NULL, &watch, &failure));
    ck_assert_uint_eq(turns_in_a_millisecond(engine), can_spin ? 101 : 1);

    offer_ns = 25000;
    offers = 0;
    ck_assert_uint_eq(turns_in_a_millisecond(engine), can_spin ? 9 : 1);
    ck_assert_uint_eq(turns_in_a_millisecond(engine), 1);
    ck_assert_uint_eq(turns_in_a_millisecond(engine), 1);
    ck_assert_int_eq(offers, can_spin);

    offer_ns = 0;
    ck_assert_uint_eq(turns_in_a_millisecond(engine), can_spin ? 101 : 1);
    opl_close(offering);
    offering = NULL; /* the leak checker yields too */
}
