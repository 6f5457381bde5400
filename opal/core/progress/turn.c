/* Turns the engine, and decides when to spin and when to sleep. */
#include "opal/core/progress/engine.h"
#include <limits.h>
#include <sched.h>

extern inline int opl_progress_poke(opl_progress *engine);

enum { YIELDS = 16, FIRST_NAP_NS = 8000, LONG_SLEEP_NS = 1000000 };

/* A reminder may take a system call, which costs about as much as so many clock reads. It comes
   early by the margin and an eighth of the way, which covers the kernel's lateness and any drift.
 */
enum { READS_BEFORE_REMINDER = 64, REMINDER_MARGIN_NS = 2000000 };

static inline bool is_signalled(const opl_progress *engine, const opl_progress_state *state)
{
    return atomic_load(&engine->signals) != state->seen;
}

static uint64_t until(uint64_t deadline, uint64_t now)
{
    if (deadline == OPL_FOREVER)
        return OPL_FOREVER;
    return deadline > now ? deadline - now : 0;
}

static inline bool is_calm(const opl_doorbell *bell)
{
    return (__atomic_load_n(bell->words[0], __ATOMIC_ACQUIRE) & bell->masks[0]) == bell->calm[0] &&
           (__atomic_load_n(bell->words[1], __ATOMIC_ACQUIRE) & bell->masks[1]) == bell->calm[1];
}

/* Asks the component, but only as often as that is worth its cost. */
static inline int check_watches(opl_progress *engine, uint64_t *now)
{
    if (engine->doorbell)
        return is_calm(engine->doorbell) ? 0 : opl_watches_run(engine, 0);
    *now = opl_timer_ns(engine->timer);
    if (*now < engine->next_check)
        return 0;
    engine->next_check = opl_add_saturating(*now, engine->settings->check_interval);
    return opl_watches_run(engine, 0);
}

static inline bool has_reminder(const opl_progress *engine)
{
    return engine->reminded_from != OPL_FOREVER;
}

static inline bool may_be_due(opl_progress *engine)
{
    return opl_alarms_earliest(&engine->alarms) < engine->reminded_from ||
           (has_reminder(engine) && !is_calm(engine->doorbell));
}

/* One turn, with the lock held. `ask` makes it wait on the component for `sleep_ns`. `rung` is how
   much of the result was alarms. */
static inline __attribute__((always_inline)) int turn(opl_progress *engine, bool ask,
                                                      uint64_t sleep_ns, int *rung)
{
    uint64_t now = 0; /* read only if something depends on it */
    int64_t done = 0;
    engine->turning = true;
    if (!engine->sharing)
        engine->head.shortcut = NULL;
    if (ask)
        done = opl_watches_run(engine, sleep_ns);
    else if (engine->active_watches || has_reminder(engine))
        done = check_watches(engine, &now);
    if (!list_is_empty(&engine->pollers))
        done += opl_pollers_run(engine);
    *rung = 0;
    if (may_be_due(engine)) {
        if (!now || done)
            now = opl_timer_ns(engine->timer);
        if (now >= opl_alarms_earliest(&engine->alarms))
            *rung = opl_alarms_run(engine, now);
        done += *rung;
    }

    engine->turning = false;
    if (done)
        engine->counters[OPL_TURNS]++;
    else
        engine->head.idle_turns++;
    engine->counters[OPL_EVENTS] += (uint64_t)done;
    return done > INT_MAX ? INT_MAX : (int)done;
}

static void ask_for_reminder(opl_progress *engine)
{
    if (!engine->takes_reminders)
        return;
    engine->clock_reads++;
    if (engine->clock_reads < READS_BEFORE_REMINDER)
        return;

    engine->clock_reads = 0;
    uint64_t left = until(opl_alarms_earliest(&engine->alarms), opl_checked_ns(engine->timer));
    uint64_t early = REMINDER_MARGIN_NS + left / 8;
    if (left > 2 * early && engine->ops.ring_within(engine->self, left - early))
        engine->reminded_from = opl_alarms_earliest(&engine->alarms);
}

static void cheapen_idle_turns(opl_progress *engine)
{
    if (opl_alarms_earliest(&engine->alarms) < engine->reminded_from)
        ask_for_reminder(engine);
    else if (!engine->sharing && list_is_empty(&engine->pollers))
        engine->head.shortcut = engine->doorbell;
}

static int turn_once(opl_progress *engine, bool ask)
{
    /* If another thread holds a shared engine, it is turning it or about to let go. */
    if (opl_engine_is_inherited(engine) || (engine->sharing && !opl_lock_try(engine)))
        return 0;

    int done = 0;
    if (!engine->turning) {
        int rung;
        done = turn(engine, ask, 0, &rung);
        if (!done)
            cheapen_idle_turns(engine);
    }
    opl_engine_leave(engine);
    return done;
}

int opl_progress_turn(opl_progress *engine)
{
    return turn_once(engine, false);
}

int opl_progress_dispatch(opl_progress *engine)
{
    return turn_once(engine, true);
}

void opl_progress_start(opl_progress *engine, opl_progress_state *state)
{
    *state = (opl_progress_state){.seen = atomic_load(&engine->signals)};
}

void opl_progress_end(opl_progress *engine, opl_progress_state *state)
{
    (void)engine;
    *state = (opl_progress_state){0};
}

static bool take_signal(const opl_progress *engine, opl_progress_state *state)
{
    uint64_t before = state->seen;
    state->seen = atomic_load(&engine->signals);
    return state->seen != before;
}

bool opl_progress_test(opl_progress *engine, opl_progress_state *state)
{
    opl_progress_poke(engine);
    return take_signal(engine, state);
}

static bool others_want_lock(const opl_progress *engine)
{
    return engine->sharing && atomic_load(&engine->sharing->lock.queued);
}

/* Whoever signals, or queues for the lock, after this returns true will see `asleep`. */
static bool announce_sleep(opl_progress *engine, const opl_progress_state *state)
{
    atomic_store(&engine->asleep, true);
    if (!(state && is_signalled(engine, state)) && !others_want_lock(engine)) {
        engine->counters[OPL_SLEEPS]++;
        return true;
    }
    atomic_store(&engine->asleep, false);
    return false;
}

/* `idle` counts the turns since the spin ended. */
static uint64_t plan_sleep(opl_progress *engine, uint64_t now, uint64_t deadline, uint64_t idle)
{
    /* Waking early and spinning the rest hides the kernel's slack from an alarm. */
    uint64_t alarm = opl_alarms_earliest(&engine->alarms);
    if (alarm != OPL_FOREVER)
        alarm -= opl_least(alarm, opl_engine_spin_ns(engine, now));

    uint64_t sleep_ns = until(opl_least(alarm, deadline), now);
    if (!sleep_ns || list_is_empty(&engine->pollers))
        return sleep_ns;

    uint64_t nap = idle < YIELDS ? 0
                                 : opl_least((uint64_t)FIRST_NAP_NS << opl_least(idle - YIELDS, 32),
                                             engine->settings->poller_sleep);
    if (!nap)
        sched_yield();
    return opl_least(sleep_ns, nap);
}

static void drive(opl_progress *engine, const opl_progress_state *state, uint64_t now,
                  uint64_t deadline)
{
    uint64_t active_at = now;
    uint64_t idle = 0;
    engine->spinning.offered_at = now;
    for (;;) {
        bool spins = opl_ns_between(active_at, now) < opl_engine_spin_ns(engine, now);
        uint64_t sleep_ns = spins ? 0 : plan_sleep(engine, now, deadline, idle++);
        if (sleep_ns > LONG_SLEEP_NS && sleep_ns != OPL_FOREVER &&
            opl_checked_ns(engine->timer) > now + LONG_SLEEP_NS)
            sleep_ns = 0; /* the plan was made at the wrong time */
        int rung;
        int done = turn(engine, sleep_ns && announce_sleep(engine, state), sleep_ns, &rung);
        if (is_signalled(engine, state) ||
            atomic_load_explicit(&engine->status, memory_order_relaxed))
            return;
        now = opl_timer_ns(engine->timer);
        if (now >= deadline)
            return;
        if (done > rung) {
            active_at = now;
            idle = 0;
            engine->spinning.offered_at = now;
        } else if (spins) {
            now = opl_spin_offer(&engine->spinning, engine->timer, now);
        }
        if (others_want_lock(engine)) {
            opl_lock_yield(engine);
            now = opl_timer_ns(engine->timer);
        }
    }
}

mca_status opl_progress_wait(opl_progress *engine, opl_progress_state *state, uint64_t timeout_ns,
                             mca_error *error)
{
    mca_status status = opl_progress_status(engine, error);
    if (status)
        return status;
    if (engine->sharing ? opl_lock_is_held(engine) : engine->turning)
        return mca_error_set(
            error, MCA_ERR_STATE,
            "a callback cannot wait on its own engine: return, and let the caller wait");

    uint64_t now = opl_timer_ns(engine->timer);
    uint64_t deadline = opl_add_saturating(now, timeout_ns);
    waiter_queue queue = state->reserved ? LATER_WAITS : FIRST_WAITS;
    state->reserved = 1; /* until the next `start` */
    if (!engine->sharing) {
        drive(engine, state, now, deadline);
    } else if (opl_waiters_take_over(engine, queue, state->seen, deadline)) {
        drive(engine, state, opl_timer_ns(engine->timer), deadline);
        opl_waiters_hand_over(engine);
    }

    status = opl_progress_status(engine, error);
    if (status || take_signal(engine, state))
        return status;
    return mca_error_set(error, MCA_ERR_TIMEOUT, "there was no signal before the time-out");
}

mca_status opl_progress_descriptor(opl_progress *engine, int *fd, mca_error *error)
{
    *fd = -1;
    if (!engine->ops.descriptor)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                             "progress/%s has no single descriptor: select another component",
                             opl_progress_name(engine));
    opl_engine_enter(engine);
    *fd = engine->ops.descriptor(engine->self);
    opl_engine_leave(engine);
    return MCA_OK;
}

uint64_t opl_progress_prepare(opl_progress *engine, const opl_progress_state *state)
{
    if (engine->sharing)
        opl_lock_take(engine);
    uint64_t sleep_ns = until(opl_alarms_earliest(&engine->alarms), opl_checked_ns(engine->timer));
    if (!list_is_empty(&engine->pollers))
        sleep_ns = opl_least(sleep_ns, engine->settings->poller_sleep);
    if (sleep_ns && !announce_sleep(engine, state))
        sleep_ns = 0;
    opl_engine_leave(engine);
    return sleep_ns;
}
