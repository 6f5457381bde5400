/* Where Check was not found as Opalite was built. */
#include "mca/tools/selftest/checks.h"

static void refuse(int unused)
{
    (void)unused;
    settle_check(FAILED, "Opalite was built without Check: install that, and build Opalite again");
}

named_check suite_check(const struct TTest *written)
{
    (void)written;
    return (named_check){"suite", refuse};
}

bool run_under_check(const named_check *check, uint64_t timeout_ns)
{
    (void)check;
    (void)timeout_ns;
    return false;
}
