#include "mca/tools/selftest/runner.h"
#include "mca/tools/command/command.h"
#include "mca/tools/selftest/checks.h"
#include <errno.h>
#include <ftw.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

/* Time is counted in pauses, so that a stop with Ctrl-Z is not taken for a hang. */
static void await_check(pid_t child, uint64_t timeout_ns)
{
    enum { PAUSE_US = 1000 };
    int status = 0;
    for (uint64_t waited_ns = 0; waitpid(child, &status, WNOHANG) == 0;
         waited_ns += PAUSE_US * UINT64_C(1000)) {
        if (timeout_ns && waited_ns >= timeout_ns) {
            settle_check(FAILED, "it hung: no answer in %g s, the --timeout",
                         (double)timeout_ns / 1e9);
            kill(child, SIGKILL);
        }
        usleep(PAUSE_US);
    }

    if (WIFSIGNALED(status))
        settle_check(FAILED, "it crashed with signal %d (%s)", WTERMSIG(status),
                     strsignal(WTERMSIG(status)));
    if (WEXITSTATUS(status) || !this_check->has_ended)
        settle_check(FAILED, "it exited with status %d", WEXITSTATUS(status));
    settle_check(PASSED, "Passed");
}

/* The child calls `exit`, so that a leak checker has its say. */
static void run_in_child(const named_check *check, uint64_t timeout_ns)
{
    pid_t child = fork();
    if (child < 0) {
        settle_check(FAILED, "cannot start a process: %s", strerror(errno));
    } else if (child) {
        await_check(child, timeout_ns);
    } else {
        check->run(0);
        fixture_close();
        this_check->has_ended = true;
        exit(EXIT_SUCCESS);
    }
}

static void run_check(const named_check *check, uint64_t timeout_ns)
{
    const char *temporary = getenv("TMPDIR");
    *this_check = (check_state){.outcome = UNDECIDED};
    snprintf(this_check->scratch, SCRATCH_SIZE, "%s/opalite-selftest-XXXXXX",
             temporary && *temporary ? temporary : "/tmp");
    if (!mkdtemp(this_check->scratch)) {
        settle_check(FAILED, "cannot make %s: %s", this_check->scratch, strerror(errno));
        return;
    }

    fflush(NULL);
    if (!run_under_check(check, timeout_ns))
        run_in_child(check, timeout_ns);
    nftw(this_check->scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static void report_check(const char *name, const run_plan *plan)
{
    mca_error line;
    mca_error_set(&line, MCA_OK, "%s", this_check->reason);
    plan->report(plan->data, name, this_check->outcome, line.message);
}

static bool suite_has_check(const mca_suite *suite, const char *name)
{
    for (size_t i = 0; suite->checks && suite->checks[i]; i++)
        if (strcmp(suite_check(*suite->checks[i]).name, name) == 0)
            return true;
    return false;
}

bool selftest_has_check(const char *name)
{
    for (const mca_suite *const *suite = this_tool->suites; *suite; suite++)
        if (suite_has_check(*suite, name))
            return true;
    for (const named_check *check = common_checks; check->name; check++)
        if (strcmp(check->name, name) == 0)
            return true;
    return false;
}

static void run_if_planned(named_check check, uint64_t timeouts, const run_plan *plan)
{
    if (plan->only && strcmp(plan->only, check.name) != 0)
        return;
    run_check(&check, plan->timeout_ns * (timeouts ? timeouts : 1));
    report_check(check.name, plan);
}

static void run_suite(const mca_suite *suite, const run_plan *plan)
{
    for (size_t i = 0; suite->checks && suite->checks[i]; i++)
        run_if_planned(suite_check(*suite->checks[i]), suite->timeouts, plan);
}

static void run_the_rest(const run_plan *plan)
{
    for (const named_check *check = common_checks + 1; check->name; check++)
        run_if_planned(*check, 1, plan);
    for (const mca_suite *const *suite = this_tool->suites; *suite; suite++)
        if (strcmp((*suite)->framework, tested->framework) == 0)
            run_suite(*suite, plan);
}

void selftest_run(const subject *component, const run_plan *plan)
{
    static subject own;
    own = *component;
    tested = &own;
    signal(SIGCHLD, SIG_DFL);
    this_check =
        mmap(NULL, sizeof *this_check, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANON, -1, 0);
    if (this_check == MAP_FAILED)
        must(NULL);

    /* That it is a layer may not be known until a child has loaded it. */
    run_check(common_checks, plan->timeout_ns);
    if (this_check->found_layer && !own.is_layer) {
        own.is_layer = true;
        run_check(common_checks, plan->timeout_ns);
    }

    report_check(common_checks->name, plan);
    if (this_check->outcome == PASSED)
        run_the_rest(plan);
    munmap(this_check, sizeof *this_check);
}
