/* What a check is written with, beyond <mca/tools.h>. A check runs in a child. */
#ifndef OPL_CHECKS_H
#define OPL_CHECKS_H

#include "mca/tools/selftest/subject.h"
#include <mca/tools.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Process-wide, because Check's tests take no argument. */
extern const subject *tested;
extern mca_error last_error;

#define SUCCEEDS(call) ck_assert_msg((call) == MCA_OK, "%s", last_error.message)
#define FORCING(...) ((const char *const[]){__VA_ARGS__, NULL})

/* ---- fixture.c ---- */

enum { SKIP_REASON_SIZE = 1024, SCRATCH_SIZE = 4096 };

/* What the runner shares with the child. */
typedef struct check_state {
    char skip_reason[SKIP_REASON_SIZE]; /* "" unless it was skipped */
    char scratch[SCRATCH_SIZE];
} check_state;
extern check_state *this_check;

/* A path in the check's own directory, until the next call. */
const char *in_scratch(const char *name);
/* The check's context, and its framework's host, open on first need. */
mca_context *fixture_context(void);
mca_status fixture_select(const char *const *settings, mca_module **module);
void fixture_close(void);

/* ---- common.c ---- */

extern const mca_suite common_suite; /* of every framework; its first check is `opens` */

#endif
