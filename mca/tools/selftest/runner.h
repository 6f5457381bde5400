/* Runs the checks on one component, each in a child of its own. */
#ifndef OPL_RUNNER_H
#define OPL_RUNNER_H

#include "mca/tools/selftest/subject.h"

typedef enum verdict { PASSED, FAILED, SKIPPED, VERDICTS, UNDECIDED = VERDICTS } verdict;

typedef struct run_plan {
    uint64_t timeout_ns;
    const char *only; /* a check's name, or NULL */
    void (*report)(void *data, const char *check, verdict outcome, const char *message);
    void *data;
} run_plan;

bool selftest_has_check(const char *name);

/* If the first check, `opens`, does not pass, no other runs. */
void selftest_run(const subject *component, const run_plan *plan);

#endif
