/* Readings that do not step back, as opl_timer_ns gives them, in the forms that the library needs.
 */
#ifndef OPL_STEADY_H
#define OPL_STEADY_H

#include "opal/core/runtime/runtime.h"

void opl_steady_start(timer_state *timer, mca_context *context);

/* It may be less than an earlier one, by under a millisecond, but never than opl_timer_check's. */
static inline uint64_t opl_steady_ticks(const opl_timer *timer)
{
    uint64_t ticks = opl_timer_ticks(timer);
    return __builtin_expect(OPL_IS_TRUSTED(timer, ticks), 1) ? ticks : opl_timer_check(timer);
}

/* The same where that takes no call, for a path that then needs to save no register. */
static inline bool opl_steady_ticks_inline(const opl_timer *timer, uint64_t *ticks)
{
    if (__builtin_expect(timer->counter != OPL_NATIVE_COUNTER, 0))
        return false;
    OPL_NATIVE_READ(*ticks);
    return __builtin_expect(OPL_IS_TRUSTED(timer, *ticks), 1);
}

/* For one who is about to sleep. A step of just the time since the anchor gets past opl_timer_ns.
 */
static inline uint64_t opl_checked_ns(const opl_timer *timer)
{
    return opl_timer_to_ns(timer, opl_timer_check(timer) - timer->origin);
}

static inline uint64_t opl_ns_between(uint64_t earlier, uint64_t later)
{
    return later > earlier ? later - earlier : 0;
}

/* As opl_pair_with_clock. No later reading is less. */
clock_pair opl_steady_pair(const opl_timer *timer, clockid_t clock);

#endif
