/* A job as a process: its forked children, its signals, and what it tells its user. */
#include "test/checkpoint/job.h"
#include <glob.h>
#include <signal.h>
#include <sys/syscall.h>
#include <sys/wait.h>

static size_t count_files(const char *pattern)
{
    glob_t found;
    size_t count = glob(pattern, 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

static int status_of(pid_t child)
{
    int status;
    ck_assert_int_eq(waitpid(child, &status, 0), child);
    return status;
}

TEST_EACH(a_forked_child_disturbs_nothing, 2)
{
    begin(_i ? "crs=staged" : "crs=direct");
    step = 1;
    OK(opl_checkpoint_take(job, &failure));
    pid_t child = fork();
    if (child == 0) {
        bool is_refused = opl_checkpoint_take(job, NULL) == MCA_ERR_STATE &&
                          opl_checkpoint_finish(job, NULL) == MCA_ERR_STATE;
        opl_close(runtime);
        /* At _exit, ThreadSanitizer would blame it for not joining the parent's writer. */
        syscall(SYS_exit_group, !is_refused);
    }
    ck_assert_int_eq(status_of(child), 0);
    ck_assert_uint_eq(count_files(FOLDER "opalite-run-*"), 1);

    opl_checkpoint *second;
    FAILS(opl_checkpoint_open(runtime, "job", &second, &failure), MCA_ERR_BUSY, "another job");
    end();
    OK(restore_with(NULL));
    ck_assert_uint_eq(step, 1);
}

TEST(a_child_that_outlives_a_kill_does_not_hold_the_lock)
{
    int lifeline[2];
    ck_assert_int_eq(pipe(lifeline), 0);
    pid_t killed = fork();
    if (killed == 0) {
        char byte;
        close(lifeline[1]);
        begin(NULL);
        step = 1;
        opl_checkpoint_take(job, NULL);
        if (fork() == 0)
            _exit((int)read(lifeline[0], &byte, 1));
        raise(SIGKILL);
    }

    ck_assert_int_eq(WTERMSIG(status_of(killed)), SIGKILL);
    OK(restore_with(NULL));
    ck_assert_uint_eq(step, 1);
    close(lifeline[1]);
}

/* ThreadSanitizer cannot follow a child that starts its heartbeat, once the parent had one. */
#ifndef __SANITIZE_THREAD__
TEST(a_daemon_goes_on_with_its_parents_job)
{
    int outcome[2];
    ck_assert_int_eq(pipe(outcome), 0);
    pid_t parent = fork();
    if (parent == 0) {
        begin(NULL);
        if (fork() != 0)
            _exit(0);
        step = 5;
        mca_status status = opl_checkpoint_take(job, NULL);
        opl_close(runtime);
        _exit(write(outcome[1], &status, sizeof status) < 0);
    }
    close(outcome[1]);
    ck_assert_int_eq(status_of(parent), 0);

    mca_status status;
    ck_assert_int_eq(read(outcome[0], &status, sizeof status), sizeof status);
    ck_assert_int_eq(status, MCA_OK);
    OK(restore_with(NULL));
    ck_assert_uint_eq(step, 5);
}
#endif

static void own_handler(int number)
{
    (void)number;
}

TEST(a_second_signal_does_not_kill_a_job_that_has_stopped)
{
    signal(SIGUSR2, own_handler);
    begin("crs_base_stop_signal=USR1,USR2");
    raise(SIGUSR1);
    OK(opl_checkpoint_poll(job, &stop, &failure));
    ck_assert(stop);
    end();
    raise(SIGUSR1);
    ck_assert(signal(SIGUSR2, SIG_DFL) == own_handler);

    /* That one is not taken for the next job's, which does not stop, and so restores the default.
     */
    begin("crs_base_stop_signal=USR1");
    OK(opl_checkpoint_poll(job, &stop, &failure));
    ck_assert(!stop);
    end();
    ck_assert(signal(SIGUSR1, SIG_DFL) == SIG_DFL);
}

static mca_status refuse(opl_checkpoint *checkpoint, void *calls, mca_error *error)
{
    (void)checkpoint;
    int call = ++*(int *)calls;
    return mca_error_set(error, MCA_ERR_BUSY, call % 2 ? "mesh %d is moving" : "step %d is odd",
                         call);
}

TEST(each_cause_of_refusal_gets_one_warning)
{
    int calls = 0;
    begin(NULL);
    opl_checkpoint_before_save(job, refuse, &calls);
    opl_checkpoint_request(job, true);
    for (int polls = 0; polls < 30; polls++)
        ck_assert_int_eq(opl_checkpoint_poll(job, &stop, &failure), MCA_ERR_BUSY);
    end();
    ck_assert_str_eq(logged,
                     "a checkpoint was refused, and the job cannot stop until one is taken: "
                     "mesh 1 is moving\n"
                     "a checkpoint was refused, and the job cannot stop until one is taken: "
                     "step 2 is odd\n");
}
