#include "opal/selftest/runner.h"
#include "opal/selftest/suite.h"
#include <fcntl.h>
#include <ftw.h>
#include <limits.h>
#include <sys/mman.h>

enum { REASON_SIZE = 1024, EXIT_SKIPPED = 77 };

const subject *tested;
mca_error last_error;
static char *skip_reason; /* shared with the child */
static char scratch[PATH_MAX];

static const struct {
    const char *framework; /* NULL: every one */
    const TTest *(*check)(size_t index);
    uint64_t extra_timeouts; /* for checks that a busy machine slows a hundredfold */
} suites[] = {{NULL, common_suite},      {"timer", timer_suite},
              {"progress", wait_suite},  {"progress", stress_suite, 9},
              {"progress", watch_suite}, {"progress", alarm_suite},
              {"sensor", sensor_suite},  {"report", report_suite},
              {"crcp", crcp_suite},      {"crs", crs_suite}};

void skip_because(const char *reason)
{
    snprintf(skip_reason, REASON_SIZE, "%s", reason);
    _exit(EXIT_SKIPPED);
}

opl_runtime *open_runtime(const char *const *forced)
{
    opl_runtime *runtime;
    SUCCEEDS(subject_open(tested, forced, &runtime, &last_error));
    return runtime;
}

uint64_t next_random(uint64_t *state)
{
    *state = *state * 6364136223846793005U + 1442695040888963407U;
    return *state >> 24;
}

const char *in_scratch(const char *name)
{
    static char path[PATH_MAX + 64];
    snprintf(path, sizeof path, "%s/%s", scratch, name);
    return path;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about, (void)kind, (void)place;
    return remove(path);
}

static verdict run_check(const TTest *check, uint64_t timeout_ns, mca_error *message)
{
    const char *temporary = getenv("TMPDIR");
    snprintf(scratch, sizeof scratch, "%s/opalite-selftest-XXXXXX",
             temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(scratch))
        return mca_error_errno(message, "cannot make %s", scratch), FAILED;
    Suite *suite = suite_create(tested->name);
    TCase *single = tcase_create(check->name);
    tcase_add_test(single, check);
    tcase_set_timeout(single, (double)timeout_ns / 1e9);
    suite_add_tcase(suite, single);
    SRunner *runner = srunner_create(suite);
    srunner_set_fork_status(runner, CK_FORK);
    skip_reason[0] = '\0';
    fflush(NULL);
    srunner_run_tagged(runner, tested->name, check->name, NULL, NULL, CK_SILENT);
    TestResult **results = srunner_results(runner);
    bool ran = srunner_ntests_run(runner) == 1;
    verdict outcome = *skip_reason                             ? SKIPPED
                      : ran && tr_rtype(results[0]) == CK_PASS ? PASSED
                                                               : FAILED;
    mca_error_set(message, MCA_OK, "%s",
                  *skip_reason ? skip_reason
                  : ran        ? tr_msg(results[0])
                               : "Check did not run it: unset CK_INCLUDE_TAGS");
    free(results);
    srunner_free(runner);
    nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    return outcome;
}

bool selftest_has_check(const char *name)
{
    const TTest *check;
    for (size_t i = 0; i < COUNT(suites); i++)
        for (size_t j = 0; (check = suites[i].check(j)); j++)
            if (strcmp(check->name, name) == 0)
                return true;
    return false;
}

void selftest_run(const subject *component, const run_plan *plan,
                  void (*report)(void *data, const char *check, verdict outcome,
                                 const char *message),
                  void *data)
{
    tested = component;
    skip_reason = mmap(NULL, REASON_SIZE, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    bool goes_on = skip_reason != MAP_FAILED;
    if (!goes_on)
        report(data, "opens", FAILED, "out of memory");
    const TTest *check;
    for (size_t i = 0; i < COUNT(suites); i++)
        for (size_t j = 0;
             goes_on &&
             (!suites[i].framework || strcmp(suites[i].framework, component->framework) == 0) &&
             (check = suites[i].check(j));
             j++) {
            if (i + j > 0 && plan->only && strcmp(plan->only, check->name) != 0)
                continue;
            mca_error message;
            verdict outcome =
                run_check(check, plan->timeout_ns * (1 + suites[i].extra_timeouts), &message);
            report(data, check->name, outcome, message.message);
            goes_on = i + j > 0 || outcome == PASSED;
        }
    if (skip_reason != MAP_FAILED)
        munmap(skip_reason, REASON_SIZE);
}
