/* What a check is written with, beyond <mca/tools.h>. A check runs in a child. */
#ifndef OPL_CHECKS_H
#define OPL_CHECKS_H

#include "mca/tools/selftest/runner.h"
#include <mca/tools.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Process-wide, because Check's tests take no argument. */
extern const subject *tested;
extern mca_error last_error;

/* Unlike ck_assert, it needs no Check, and costs nothing when it holds. */
#define HOLDS(condition, ...)                  \
    do {                                       \
        if (!(condition)) {                    \
            settle_check(FAILED, __VA_ARGS__); \
            _exit(EXIT_FAILURE);               \
        }                                      \
    } while (0)
#define SUCCEEDS(call) HOLDS((call) == MCA_OK, "%s", last_error.message)
#define FORCING(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ---- fixture.c ---- */

enum { REASON_SIZE = 1024, SCRATCH_SIZE = 4096 };

/* What the runner shares with the child. */
typedef struct check_state {
    verdict outcome; /* as far as the child has said; at first UNDECIDED */
    char reason[REASON_SIZE];
    bool has_ended, found_layer;
    char scratch[SCRATCH_SIZE];
} check_state;
extern check_state *this_check;

/* The first verdict stands. */
MCA_PRINTF(2) void settle_check(verdict outcome, const char *format, ...);

/* A path in the check's own directory, until the next call. */
const char *in_scratch(const char *name);
/* The check's context, and its framework's host, open on first need. */
mca_context *fixture_context(void);
/* The record of the component under test. Its `reason` and `component` last as long as the context.
 */
mca_component_info fixture_record(void);
mca_status fixture_select(const char *const *settings, mca_module **module);
void fixture_close(void);

/* ---- common.c ---- */

typedef struct named_check {
    const char *name;
    void (*run)(int unused);
} named_check;

extern const named_check common_checks[]; /* of every framework; `opens` is first, and {0} last */

/* ---- with_check.c or without_check.c ---- */

named_check suite_check(const struct TTest *written);
/* Runs it in a child, and settles `this_check`. False if the program has not linked Check. */
bool run_under_check(const named_check *check, uint64_t timeout_ns);

#endif
