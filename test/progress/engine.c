/* What the conformance suite leaves out: the engine's own policies, and Linux's. */
#include "test/progress/inert.h"
#include <dirent.h>
#include <errno.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

static int asked, fails;
static uint64_t slept[64];
static opl_runtime *stepped;

static mca_status sleep_by_stepping(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                                    int *count, mca_error *error)
{
    (void)self;
    (void)ready;
    (void)capacity;
    *count = 0;
    slept[asked % LENGTH(slept)] = timeout_ns;
    asked++;
    STEP(stepped, timeout_ns);
    return fails ? mca_error_set(error, MCA_ERR_IO, "it broke") : MCA_OK;
}

static const opl_progress_ops ops = {.watch = watch_nothing, .wait = sleep_by_stepping};
MCA_COMPONENT(progress, spy, .interface = OPL_PROGRESS_INTERFACE, .priority = 99, MCA_OPS(ops));

static opl_progress *open_spy(const char *setting)
{
    opl_progress *engine;
    stepped = open_with(&mca1_progress_spy_descriptor, STRINGS("timer=manual", setting));
    OK(opl_progress_open(stepped, 0, &engine, &failure));
    return engine;
}

static int take_a_microsecond(void *data)
{
    (void)data;
    STEP(stepped, 1000);
    return 0;
}

TEST(the_kernel_is_asked_once_an_interval)
{
    opl_progress *engine = open_spy("progress_base_check_interval=10us");
    opl_watch *watch;
    opl_progress_poke(engine);
    ck_assert_int_eq(asked, 0);
    OK(opl_watch_open(engine, STDERR_FILENO, OPL_READABLE, ignore, NULL, &watch, &failure));
    for (int i = 0; i < 100; i++, STEP(stepped, 1000))
        opl_progress_poke(engine);
    ck_assert_int_eq(asked, 10);
    ck_assert_uint_eq(opl_progress_count(engine, OPL_IDLE_TURNS), 101);
    opl_close(stepped);
}

TEST_EACH(a_waiter_with_pollers_spins_then_backs_off, 2)
{
    setenv("OMPI_COMM_WORLD_LOCAL_SIZE", "100000", 1);
    opl_progress *engine =
        open_spy(_i ? "progress_base_spin_when=always" : "progress_base_spin_when=spare_cores");
    opl_poller *poller;
    opl_progress_state state;
    OK(opl_poller_open(engine, take_a_microsecond, NULL, &poller, &failure));
    opl_progress_start(engine, &state);
    FAILS(opl_progress_wait(engine, &state, 10 * MS, &failure), MCA_ERR_TIMEOUT, "no signal");
    uint64_t awake = opl_progress_count(engine, OPL_TURNS) - opl_progress_count(engine, OPL_SLEEPS);
    ck_assert_uint_eq(awake, _i ? 116 : 16);
    ck_assert_uint_eq(slept[1], 2 * slept[0]);
    ck_assert_uint_eq(slept[asked - 2], MS);
    opl_progress_end(engine, &state);
    opl_close(stepped);
}

static int end_the_spin_at_half_a_millisecond(void *turns)
{
    if (++*(int *)turns == 500)
        HOLDS(!mca_param_set(opl_context(stepped), "progress_base_spin", "0", &failure));
    return take_a_microsecond(NULL);
}

TEST(the_spin_changes_while_the_engine_is_open_and_within_a_wait)
{
    opl_progress *engine;
    opl_poller *poller;
    opl_progress_state state;
    int turns = 0;
    stepped =
        open_with(&mca1_progress_spy_descriptor, STRINGS("timer=manual", "progress_base_spin=0",
                                                         "progress_base_spin_when=always"));
    OK(opl_progress_open(stepped, 0, &engine, &failure));
    OK(opl_poller_open(engine, end_the_spin_at_half_a_millisecond, &turns, &poller, &failure));
    OK(mca_param_set(opl_context(stepped), "progress_base_spin", "1h", &failure));

    opl_progress_start(engine, &state);
    FAILS(opl_progress_wait(engine, &state, 10 * MS, &failure), MCA_ERR_TIMEOUT, "no signal");
    uint64_t awake = opl_progress_count(engine, OPL_TURNS) - opl_progress_count(engine, OPL_SLEEPS);
    ck_assert_uint_eq(awake, 500 + 16);
    opl_progress_end(engine, &state);
    opl_close(stepped);
}

TEST(a_failure_sticks)
{
    opl_progress *engine = open_spy("progress_base_spin=0");
    opl_progress_state state;
    opl_progress_start(engine, &state);
    OK(opl_progress_status(engine, &failure));
    fails = 1;
    FAILS(opl_progress_wait(engine, &state, MS, &failure), MCA_ERR_IO, "progress/spy: it broke");
    fails = 0;
    FAILS(opl_progress_wait(engine, &state, MS, &failure), MCA_ERR_IO, "it broke");
    FAILS(opl_progress_status(engine, &failure), MCA_ERR_IO, "it broke");
    opl_close(stepped);
}

static void refuse_call(unsigned number)
{
    struct sock_filter rules[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(struct seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, number, 0, 1),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | EPERM),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    ck_assert_int_eq(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), 0);
    ck_assert_int_eq(
        prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &(struct sock_fprog){LENGTH(rules), rules}), 0);
}

TEST(without_io_uring_epoll_is_chosen_quietly)
{
    refuse_call(SYS_io_uring_setup);
    opl_runtime *runtime = open_with(NULL, NULL);
    opl_progress *engine;
    OK(opl_progress_open(runtime, 0, &engine, &failure));
    ck_assert_str_eq(opl_progress_name(engine), "epoll");
    ck_assert_str_eq(logged, "");
    opl_close(runtime);
}

TEST(a_descriptor_closed_behind_epoll_is_reported)
{
    opl_runtime *runtime = OPEN("progress=epoll");
    opl_progress *engine;
    opl_watch *watch;
    int fds[2];
    ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, fds), 0);
    ck_assert_int_ge(dup(fds[0]), 0);
    OK(opl_progress_open(runtime, 0, &engine, &failure));
    OK(opl_watch_open(engine, fds[0], OPL_WRITABLE, ignore, NULL, &watch, &failure));
    close(fds[0]);
    opl_watch_close(watch);
    opl_progress_dispatch(engine);
    FAILS(opl_progress_status(engine, &failure), MCA_ERR_STATE, "close the watch first");
    opl_close(runtime);
}

static cpu_set_t thread_cpus;
static char thread_name[16];

static void look_around(opl_alarm *alarm, void *engine)
{
    (void)alarm;
    sched_getaffinity(0, sizeof thread_cpus, &thread_cpus);
    prctl(PR_GET_NAME, thread_name);
    opl_progress_signal(engine);
}

TEST_EACH(the_thread_is_named_and_bound_within_the_process, 4)
{
    cpu_set_t own;
    size_t last = CPU_SETSIZE - 1;
    sched_getaffinity(0, sizeof own, &own);
    while (!CPU_ISSET(last, &own))
        last--;
    if (_i) { /* the process gets only its last CPU, which is then its core 0 */
        CPU_ZERO(&own);
        CPU_SET(last, &own);
        DIR *threads = opendir("/proc/self/task"); /* a sanitizer has one of its own */
        for (const struct dirent *each; threads && (each = readdir(threads));)
            sched_setaffinity((pid_t)strtol(each->d_name, NULL, 10), sizeof own, &own);
        ck_assert(threads);
        ck_assert_int_eq(closedir(threads), 0);
    }

    opl_runtime *runtime = OPEN(STRINGS("progress_base_bind=last", "progress_base_bind=0",
                                        "progress_base_bind=9999", "progress_base_bind=x")[_i]);
    opl_progress *engine;
    opl_alarm *alarm;
    OK(opl_progress_open(runtime, 0, &engine, &failure));
    ck_assert_int_ne(opl_progress_thread_start(engine, "mine", NULL), MCA_OK);
    OK(opl_progress_open(runtime, OPL_PROGRESS_SHARED, &engine, &failure));
    if (_i >= 2) {
        FAILS(opl_progress_thread_start(engine, "mine", &failure), MCA_ERR_PARAM,
              "progress_base_bind");
    } else {
        OK(opl_alarm_open(engine, look_around, engine, &alarm, &failure));
        OK(opl_progress_thread_start(engine, "mine", &failure));
        FAILS(opl_progress_thread_start(engine, "two", &failure), MCA_ERR_STATE, "already");
        opl_alarm_start(alarm, 0, 0);
        while (!opl_progress_count(engine, OPL_EVENTS))
            usleep(1000);
        ck_assert_str_eq(thread_name, "mine");
        ck_assert(CPU_ISSET(last, &thread_cpus));
        ck_assert_int_le(CPU_COUNT(&thread_cpus), 8);
        ck_assert(!_i || CPU_EQUAL(&own, &thread_cpus));
    }
    opl_close(runtime);
}
