/* Runtimes that use a component under test. */
#ifndef OPL_RUNTIMES_H
#define OPL_RUNTIMES_H

#include "mca/tools/selftest/subject.h"
#include <opalite/opalite.h>

/* `forced` is as for subject_options. The timer `manual` is linked in for those that ask for it. */
mca_status subject_open(const subject *tested, const char *const *forced, opl_runtime **runtime,
                        mca_error *error);

/* counted.c: a component with a counter. */
struct counted {
    uint64_t events;
};
extern const mca_framework exercise_framework;
extern const mca_component mca1_exercise_counted_descriptor;

/* manual_timer.c: a timer that moves only when it is told to, in nanoseconds. */
extern const mca_component mca1_timer_manual_descriptor;
void manual_timer_step(const opl_timer *timer, uint64_t ns);

#endif
