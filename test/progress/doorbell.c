/* The shortcut of an idle turn, and the reminders that keep the clock out of it. */
#include "opal/core/progress/engine.h"
#include "test/progress/inert.h"

enum { MANY_TURNS = 1000 };
#define HOUR (3600000 * MS)

static uint32_t bell_word;
static int reminders;
static uint64_t reminder_ns;
static bool is_willing = true;

static mca_status calm_the_bell(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                                int *count, mca_error *error)
{
    (void)self;
    (void)timeout_ns;
    (void)ready;
    (void)capacity;
    (void)error;
    bell_word = 0;
    *count = 0;
    return MCA_OK;
}

static const opl_doorbell *give_bell(void *self)
{
    (void)self;
    static const opl_doorbell bell = {{&bell_word, &bell_word}, {1, 2}, {0, 0}};
    return &bell;
}

static bool note_reminder(void *self, uint64_t ns)
{
    (void)self;
    reminders++;
    reminder_ns = ns;
    return is_willing;
}

static const opl_progress_ops ops = {.watch = watch_nothing,
                                     .wait = calm_the_bell,
                                     .doorbell = give_bell,
                                     .ring_within = note_reminder};
MCA_COMPONENT(progress, bell, .interface = OPL_PROGRESS_INTERFACE, .priority = 99, MCA_OPS(ops));

static opl_runtime *runtime;
static opl_progress *engine;
static opl_alarm *pending;
static int rings;

static void count_ring(opl_alarm *alarm, void *data)
{
    (void)alarm;
    (void)data;
    rings++;
}

static void open_engine(unsigned flags)
{
    runtime = open_with(&mca1_progress_bell_descriptor, STRINGS("timer=manual"));
    OK(opl_progress_open(runtime, flags, &engine, &failure));
    OK(opl_alarm_open(engine, count_ring, NULL, &pending, &failure));
}

static void poke_often(void)
{
    for (int i = 0; i < MANY_TURNS; i++)
        opl_progress_poke(engine);
}

TEST(a_timer_that_may_not_be_the_kernels_is_read_at_every_turn)
{
    open_engine(0);
    opl_alarm_start(pending, HOUR, 0);
    poke_often();
    ck_assert_int_eq(reminders, 0);

    STEP(runtime, HOUR);
    ck_assert_int_eq(opl_progress_poke(engine), 1);
    opl_close(runtime);
}

/* The kernel is late each time, by a millisecond and a hundredth. */
TEST_EACH(reminders_come_before_the_alarm_and_it_rings_on_time, 2)
{
    open_engine(_i ? OPL_PROGRESS_SHARED : 0);
    engine->takes_reminders = true;
    opl_alarm_start(pending, HOUR, 0);

    uint64_t left = HOUR;
    int followed = 0;
    for (poke_often(); reminders > followed; poke_often()) {
        followed++;
        ck_assert_int_eq(reminders, followed);
        uint64_t passed = reminder_ns + reminder_ns / 100 + MS;
        ck_assert_uint_lt(passed, left);
        STEP(runtime, passed);
        left -= passed;
        bell_word = 2;
    }
    ck_assert_int_lt(reminders, 10);
    ck_assert_uint_lt(left, 6 * MS);

    STEP(runtime, left - 1);
    ck_assert_int_eq(opl_progress_poke(engine), 0);
    STEP(runtime, 1);
    ck_assert_int_eq(opl_progress_poke(engine), 1);
    ck_assert_uint_eq(opl_progress_count(engine, OPL_IDLE_TURNS),
                      (unsigned)(followed + 1) * MANY_TURNS + 1);
    opl_close(runtime);
}

TEST_EACH(an_alarm_that_no_reminder_covers_is_looked_at, 2)
{
    open_engine(0);
    engine->takes_reminders = true;
    is_willing = _i;
    opl_alarm_start(pending, HOUR, 0);
    poke_often();
    ck_assert_int_eq(engine->head.shortcut != NULL, is_willing);

    if (is_willing)
        opl_alarm_start(pending, MS, 0);
    STEP(runtime, is_willing ? MS : HOUR);
    opl_progress_poke(engine);
    ck_assert_int_eq(rings, 1);
    opl_close(runtime);
}

static int complete_one(void *data)
{
    (void)data;
    return 1;
}

TEST(a_new_poller_ends_the_shortcut)
{
    open_engine(0);
    poke_often();
    ck_assert_ptr_nonnull(engine->head.shortcut);

    opl_poller *poller;
    OK(opl_poller_open(engine, complete_one, NULL, &poller, &failure));
    ck_assert_int_eq(opl_progress_poke(engine), 1);
    ck_assert_uint_eq(opl_progress_count(engine, OPL_TURNS), MANY_TURNS + 1);
    opl_close(runtime);
}

TEST(alarms_in_many_blocks_of_memory_belong_to_their_engine)
{
    enum { ALARMS = 100000 };
    static opl_alarm *all[ALARMS];
    open_engine(0);
    for (int i = 0; i < ALARMS; i++) {
        HOLDS(!opl_alarm_open(engine, count_ring, NULL, &all[i], &failure));
        opl_alarm_start(all[i], MS, 0);
        if (i % 4 == 1)
            opl_alarm_stop(all[i - 1]);
        if (i % 4 == 3)
            opl_alarm_close(all[i]);
    }

    STEP(runtime, MS);
    ck_assert_int_eq(opl_progress_poke(engine), ALARMS / 2);
    opl_close(runtime);
}
