#include "opal/core/progress/engine.h"

enum { LATE_NS = 1000000 };

/* Unless its deadline is OPL_FOREVER, it is in the wheel or among this turn's due ones. */
struct opl_alarm {
    timed place;
    uint64_t period;
    void (*ring)(opl_alarm *alarm, void *data);
    void *data;
};

mca_status opl_alarm_open(opl_progress *engine, void (*ring)(opl_alarm *alarm, void *data),
                          void *data, opl_alarm **alarm, mca_error *error)
{
    *alarm = NULL;
    if (!ring)
        return mca_error_set(error, MCA_ERR_ARGUMENT, "an alarm needs a callback");

    opl_engine_enter(engine);
    opl_alarm *made = opl_pool_take(&engine->alarms.memory, sizeof *made);
    opl_engine_leave(engine);
    if (!made)
        return mca_error_no_memory(error);

    *made = (opl_alarm){.place.deadline = OPL_FOREVER, .ring = ring, .data = data};
    *alarm = made;
    return MCA_OK;
}

static void reschedule(alarm_set *all, opl_alarm *alarm, uint64_t deadline)
{
    if (alarm->place.deadline != OPL_FOREVER)
        opl_wheel_remove(&all->queue, &alarm->place);
    alarm->place.deadline = deadline;
    if (deadline != OPL_FOREVER)
        opl_wheel_add(&all->queue, &alarm->place);
}

static alarm_change *nth_change(alarm_set *all, unsigned number)
{
    return &all->changes[number % ALARM_CHANGES];
}

static void make_oldest_change(alarm_set *all)
{
    const alarm_change *oldest = nth_change(all, all->changes_made);
    all->changes_made++;
    oldest->alarm->period = oldest->period;
    reschedule(all, oldest->alarm, oldest->deadline);
}

void opl_alarms_make_changes(alarm_set *all)
{
    while (all->changes_made != all->changes_noted)
        make_oldest_change(all);
}

static void fetch_neighbours(const opl_alarm *alarm)
{
    __builtin_prefetch(alarm->place.link.next, 1);
    __builtin_prefetch(alarm->place.link.previous, 1);
}

static inline void note_change(alarm_set *all, alarm_change change)
{
    unsigned waiting = all->changes_noted - all->changes_made;
    alarm_change *newest = nth_change(all, all->changes_noted - 1);
    if (waiting && newest->alarm == change.alarm) {
        *newest = change;
        return;
    }

    __builtin_prefetch(&change.alarm->place, 1);
    __builtin_prefetch(&change.alarm->period, 1);
    if (waiting >= ALARM_CHANGES / 2)
        fetch_neighbours(nth_change(all, all->changes_noted - ALARM_CHANGES / 2)->alarm);
    if (waiting == ALARM_CHANGES)
        make_oldest_change(all);
    *nth_change(all, all->changes_noted) = change;
    all->changes_noted++;
}

void opl_alarm_start(opl_alarm *alarm, uint64_t delay_ns, uint64_t period_ns)
{
    opl_progress *engine = opl_pool_owner_of(alarm);
    opl_engine_enter(engine);
    uint64_t deadline = opl_add_saturating(opl_timer_ns(engine->timer), delay_ns);
    note_change(&engine->alarms, (alarm_change){alarm, deadline, period_ns});
    opl_engine_leave(engine);
}

void opl_alarm_stop(opl_alarm *alarm)
{
    opl_progress *engine = opl_pool_owner_of(alarm);
    opl_engine_enter(engine);
    note_change(&engine->alarms, (alarm_change){alarm, OPL_FOREVER, 0});
    opl_engine_leave(engine);
}

void opl_alarm_close(opl_alarm *alarm)
{
    if (!alarm)
        return;
    opl_progress *engine = opl_pool_owner_of(alarm);
    opl_engine_enter(engine);
    opl_alarms_make_changes(&engine->alarms);
    reschedule(&engine->alarms, alarm, OPL_FOREVER);
    opl_pool_give_back(&engine->alarms.memory, alarm);
    opl_engine_leave(engine);
}

/* Takes the due ones first, so that one which starts itself again waits for the next turn. */
int opl_alarms_run(opl_progress *engine, uint64_t now)
{
    alarm_set *all = &engine->alarms;
    list due;
    list_init(&due);
    opl_alarms_make_changes(all);
    opl_wheel_take_due(&all->queue, now, &due);

    int rung = 0;
    while (!list_is_empty(&due)) {
        opl_alarm *alarm = (opl_alarm *)due.next;
        uint64_t late = now - alarm->place.deadline;
        uint64_t period = alarm->period;
        engine->counters[OPL_LATE_ALARMS] += late > LATE_NS || (period && late >= period);
        reschedule(all, alarm,
                   period ? opl_add_saturating(now, period - late % period) : OPL_FOREVER);
        alarm->ring(alarm, alarm->data);
        opl_alarms_make_changes(all);
        rung++;
    }
    return rung;
}
