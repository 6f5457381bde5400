#include "mca/tools/selftest/runner.h"
#include "mca/tools/command/command.h"
#include "mca/tools/selftest/checks.h"
#include <ftw.h>
#include <sys/mman.h>

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

static verdict judge(SRunner *runner, mca_error *message)
{
    if (*this_check->skip_reason) {
        mca_error_set(message, MCA_OK, "%s", this_check->skip_reason);
        return SKIPPED;
    }
    if (srunner_ntests_run(runner) != 1) {
        mca_error_set(message, MCA_OK, "Check did not run it: unset CK_INCLUDE_TAGS");
        return FAILED;
    }

    TestResult **results = srunner_results(runner);
    verdict outcome = tr_rtype(results[0]) == CK_PASS ? PASSED : FAILED;
    mca_error_set(message, MCA_OK, "%s", tr_msg(results[0]));
    free(results);
    return outcome;
}

static verdict run_check(const TTest *check, uint64_t timeout_ns, mca_error *message)
{
    const char *temporary = getenv("TMPDIR");
    this_check->skip_reason[0] = '\0';
    snprintf(this_check->scratch, SCRATCH_SIZE, "%s/opalite-selftest-XXXXXX",
             temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(this_check->scratch)) {
        mca_error_errno(message, "cannot make %s", this_check->scratch);
        return FAILED;
    }

    Suite *suite = suite_create(tested->name);
    TCase *single = tcase_create(check->name);
    tcase_add_checked_fixture(single, NULL, fixture_close);
    tcase_add_test(single, check);
    tcase_set_timeout(single, (double)timeout_ns / 1e9);
    suite_add_tcase(suite, single);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    fflush(NULL);
    srunner_run_tagged(runner, tested->name, check->name, NULL, NULL, CK_SILENT);

    verdict outcome = judge(runner, message);
    srunner_free(runner);
    nftw(this_check->scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return outcome;
}

static bool suite_has_check(const mca_suite *suite, const char *name)
{
    for (size_t i = 0; suite->checks && suite->checks[i]; i++)
        if (strcmp((*suite->checks[i])->name, name) == 0)
            return true;
    return false;
}

bool selftest_has_check(const char *name)
{
    for (const mca_suite *const *suite = this_tool->suites; *suite; suite++)
        if (suite_has_check(*suite, name))
            return true;
    return suite_has_check(&common_suite, name);
}

static verdict run_and_report(const mca_suite *suite, size_t index, const run_plan *plan)
{
    const TTest *check = *suite->checks[index];
    mca_error message;
    verdict outcome =
        run_check(check, plan->timeout_ns * (suite->timeouts ? suite->timeouts : 1), &message);
    plan->report(plan->data, check->name, outcome, message.message);
    return outcome;
}

static void run_suite(const mca_suite *suite, size_t first, const run_plan *plan)
{
    for (size_t i = first; suite->checks && suite->checks[i]; i++)
        if (!plan->only || strcmp(plan->only, (*suite->checks[i])->name) == 0)
            run_and_report(suite, i, plan);
}

void selftest_run(const subject *component, const run_plan *plan)
{
    tested = component;
    this_check =
        mmap(NULL, sizeof *this_check, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (this_check == MAP_FAILED)
        must(NULL);

    if (run_and_report(&common_suite, 0, plan) == PASSED) {
        run_suite(&common_suite, 1, plan);
        for (const mca_suite *const *suite = this_tool->suites; *suite; suite++)
            if (strcmp((*suite)->framework, component->framework) == 0)
                run_suite(*suite, 0, plan);
    }
    munmap(this_check, sizeof *this_check);
}
