/* An engine's alarms. */
#ifndef OPL_ALARM_H
#define OPL_ALARM_H

#include "opal/core/progress/pool.h"
#include "opal/core/progress/wheel.h"
#include <opalite/progress.h>

enum { ALARM_CHANGES = 8 };

typedef struct alarm_change {
    opl_alarm *alarm;
    uint64_t deadline, period;
} alarm_change;

/* Among very many alarms, a start or a stop is mostly a wait for memory: the alarm's, and then its
   neighbours'. So the last few changes are only noted, and that memory fetched meanwhile. They are
   made, in order, before anything reads the wheel. */
typedef struct alarm_set {
    unsigned changes_noted, changes_made;
    alarm_change changes[ALARM_CHANGES];
    pool memory;
    wheel queue;
} alarm_set;

void opl_alarms_make_changes(alarm_set *all);

/* No deadline is below it; OPL_FOREVER if there is none. */
static inline uint64_t opl_alarms_earliest(alarm_set *all)
{
    if (all->changes_made != all->changes_noted)
        opl_alarms_make_changes(all);
    return all->queue.earliest;
}

#endif
