/* Runs checks under Check, which is the program's to link if its suites use it. */
#include "mca/tools/selftest/checks.h"

#pragma weak srunner_create
#pragma weak srunner_free
#pragma weak srunner_ntests_run
#pragma weak srunner_results
#pragma weak srunner_run_tagged
#pragma weak srunner_set_fork_status
#pragma weak suite_add_tcase
#pragma weak suite_create
#pragma weak _tcase_add_test
#pragma weak tcase_add_checked_fixture
#pragma weak tcase_create
#pragma weak tcase_set_timeout
#pragma weak tr_msg
#pragma weak tr_rtype

named_check suite_check(const TTest *written)
{
    return (named_check){written->name, written->fn};
}

static void take_result(SRunner *runner)
{
    if (srunner_ntests_run(runner) != 1) {
        settle_check(FAILED, "Check did not run it: unset CK_INCLUDE_TAGS");
        return;
    }
    TestResult **results = srunner_results(runner);
    settle_check(tr_rtype(results[0]) == CK_PASS ? PASSED : FAILED, "%s", tr_msg(results[0]));
    free(results);
}

bool run_under_check(const named_check *check, uint64_t timeout_ns)
{
    if (!srunner_run_tagged)
        return false;

    const TTest test = {check->name, check->run, __FILE__, __LINE__};
    Suite *suite = suite_create(tested->name);
    TCase *single = tcase_create(check->name);
    tcase_add_checked_fixture(single, NULL, fixture_close);
    tcase_add_test(single, &test);
    tcase_set_timeout(single, (double)timeout_ns / 1e9);
    suite_add_tcase(suite, single);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    srunner_run_tagged(runner, tested->name, check->name, NULL, NULL, CK_SILENT);
    take_result(runner);
    srunner_free(runner);
    return true;
}
