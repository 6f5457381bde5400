/* What a conformance suite is written with. A check runs in a child. */
#ifndef OPL_SUITE_H
#define OPL_SUITE_H

#include "opal/runtime/runtime.h"
#include "opal/selftest/subject.h"
#include <check.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Process-wide, because Check's tests take no argument. */
extern const subject *tested;
extern mca_error last_error;

#define SUCCEEDS(call) ck_assert_msg((call) == MCA_OK, "%s", last_error.message)
/* Unlike ck_assert, it costs nothing when it holds, so it suits loops and other threads. */
#define HOLDS(condition, ...)          \
    do {                               \
        if (!(condition))              \
            ck_abort_msg(__VA_ARGS__); \
    } while (0)
#define FORCING(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MS UINT64_C(1000000)

_Noreturn void skip_because(const char *reason);
opl_runtime *open_runtime(const char *const *forced);
uint64_t next_random(uint64_t *state);
const char *
in_scratch(const char *name); /* a path in the check's own directory, until the next call */

/* Each suite gives its nth check, or NULL past the last. */
#define SUITE(name, ...)                                     \
    const TTest *name(size_t index)                          \
    {                                                        \
        const TTest *checks[] = {__VA_ARGS__};               \
        return index < COUNT(checks) ? checks[index] : NULL; \
    }
const TTest *common_suite(size_t index), *timer_suite(size_t index), *wait_suite(size_t index),
    *stress_suite(size_t index), *watch_suite(size_t index), *alarm_suite(size_t index),
    *sensor_suite(size_t index), *report_suite(size_t index), *crcp_suite(size_t index),
    *crs_suite(size_t index);

#endif
