/* Whether a waiter spins. That pays only while nobody else wants its CPU, which it finds out by
   offering it now and then. */
#ifndef OPL_SPIN_H
#define OPL_SPIN_H

#include "opal/core/timer/steady.h"

typedef enum spin_policy { SPIN_NEVER, SPIN_UNLESS_WANTED, SPIN_REGARDLESS } spin_policy;

typedef struct spinner {
    spin_policy policy;
    uint64_t offered_at; /* or when the spin began */
    uint64_t resumes_at;
} spinner;

/* The process has several CPUs, and the launcher has put no more ranks here than the machine has.
 */
bool opl_has_spare_cpus(void);

static inline bool opl_may_spin(const spinner *state, uint64_t now)
{
    return state->policy != SPIN_NEVER && now >= state->resumes_at;
}

/* Between the idle turns of a spin. Returns the time. */
uint64_t opl_spin_offer(spinner *state, const opl_timer *timer, uint64_t now);

#endif
