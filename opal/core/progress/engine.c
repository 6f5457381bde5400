/* Opens and closes an engine. */
#include "opal/core/progress/engine.h"
#include "opal/core/runtime/system.h"
#include <errno.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const mca_param params[] = {
    MCA_PARAM(progress_settings, spin, MCA_DURATION, "100us", .level = 4,
              .help = "How long a waiter spins after the last event, and before an alarm",
              .flags = MCA_LIVE),
    MCA_PARAM(progress_settings, spin_when, MCA_ENUM, "spare_cores",
              .choices = "spare_cores,always", .level = 5,
              .help = "spare_cores: not on one CPU, with more local ranks than CPUs, or while "
                      "another wants the CPU"),
    MCA_PARAM(progress_settings, check_interval, MCA_DURATION, "10us", .level = 4,
              .help =
                  "How often a spinning caller asks the kernel, where that takes a system call"),
    MCA_PARAM(progress_settings, poller_sleep, MCA_DURATION, "1ms", .level = 5,
              .help = "The longest sleep of a waiter that has pollers"),
    MCA_PARAM(
        progress_settings, bind, MCA_STRING, "none", .level = 4,
        .help =
            "The progress thread's core: none, last, or a number counted among the process's own"),
    {0},
};

static const char *missing_op(const void *table)
{
    const opl_progress_ops *ops = table;
    if (!ops->watch)
        return "watch";
    return ops->wait ? NULL : "wait";
}

const mca_framework opl_progress_framework = MCA_FRAMEWORK(
    progress, .summary = "Reports ready descriptors", .interface = OPL_PROGRESS_INTERFACE,
    .ops_size = sizeof(opl_progress_ops), .missing_op = missing_op,
    .settings_size = sizeof(progress_settings), .params = params, .flags = MCA_STANDALONE);

static mca_status close_owned(void *engine, mca_error *error)
{
    (void)error;
    opl_progress_close(engine);
    return MCA_OK;
}

static share *open_share(void)
{
    share *sharing = calloc(1, sizeof *sharing);
    if (!sharing)
        return NULL;
    opl_lock_init(&sharing->lock);
    opl_waiters_init(&sharing->waiting);
    return sharing;
}

/* In a forked child the lock and its waiters belong to threads that do not exist. */
static void close_share(opl_progress *engine)
{
    if (engine->sharing && !opl_engine_is_inherited(engine)) {
        opl_waiters_destroy(&engine->sharing->waiting);
        opl_lock_destroy(&engine->sharing->lock);
    }
    free(engine->sharing);
}

static spin_policy policy_of(const opl_progress *engine, unsigned flags)
{
    if (flags & OPL_PROGRESS_NO_SPIN)
        return SPIN_NEVER;
    if (engine->settings->spin_when == SPIN_ALWAYS)
        return SPIN_REGARDLESS;
    return opl_has_spare_cpus() ? SPIN_UNLESS_WANTED : SPIN_NEVER;
}

static mca_status acquire(opl_progress *engine, unsigned flags, mca_error *error)
{
    mca_context *context = engine->runtime->context;
    const void *settings;
    mca_status status = mca_framework_settings(context, &opl_progress_framework, &settings, error);
    if (!status)
        status = mca_select(context, &opl_progress_framework, NULL, &engine->module, error);
    if (status)
        return status;

    engine->settings = settings;
    engine->ops = *(const opl_progress_ops *)engine->module->ops;
    engine->self = engine->module->self;
    engine->doorbell = engine->ops.doorbell ? engine->ops.doorbell(engine->self) : NULL;
    /* Only the CPU's counter is known to keep pace with the kernel's clock. */
    engine->takes_reminders =
        engine->doorbell && engine->ops.ring_within && engine->timer->counter == OPL_NATIVE_COUNTER;

    engine->spinning.policy = policy_of(engine, flags);
    if (flags & OPL_PROGRESS_SHARED) {
        engine->sharing = open_share();
        if (!engine->sharing)
            return mca_error_no_memory(error);
    }
    if (opl_system_wake_open(engine->wake))
        return mca_error_errno(error, "cannot open the engine's wake-up descriptor");

    mca_error failure;
    status = engine->ops.watch(engine->self, engine->wake[0], OPL_READABLE, &failure);
    return status ? mca_error_set(error, status, "%s", failure.message) : MCA_OK;
}

mca_status opl_progress_open(opl_runtime *runtime, unsigned flags, opl_progress **engine,
                             mca_error *error)
{
    opl_watch_for_forks();
    *engine = NULL;
    if (!runtime || flags & ~(unsigned)(OPL_PROGRESS_SHARED | OPL_PROGRESS_NO_SPIN))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "opl_progress_open needs a runtime, and flags that this release knows");

    opl_progress *made = aligned_alloc(_Alignof(opl_progress), sizeof *made);
    if (!made)
        return mca_error_no_memory(error);

    memset(made, 0, sizeof *made);
    made->timer = &runtime->timer.reads;
    made->runtime = runtime;
    made->forks = opl_forks;
    made->reminded_from = OPL_FOREVER;
    made->wake[0] = -1;
    made->wake[1] = -1;
    list_init(&made->pollers);

    made->alarms.memory.owner = made;
    opl_wheel_init(&made->alarms.queue);
    mca_status status = acquire(made, flags, error);
    if (status) {
        opl_progress_close(made);
        return status;
    }

    opl_runtime_own(runtime, &made->ownership, close_owned, made);
    *engine = made;
    return MCA_OK;
}

void opl_progress_close(opl_progress *engine)
{
    if (!engine)
        return;
    opl_progress_thread_stop(engine);
    while (atomic_load_explicit(&engine->signallers, memory_order_acquire) &&
           !opl_engine_is_inherited(engine))
        sched_yield();

    opl_runtime_disown(engine->runtime, &engine->ownership);
    mca_module_close(engine->module);
    opl_watches_free(engine);
    opl_pool_free(&engine->alarms.memory);
    EACH_MEMBER(&engine->pollers, list, poller)
        free(poller);
    if (engine->wake[0] >= 0)
        close(engine->wake[0]);
    if (engine->wake[1] != engine->wake[0])
        close(engine->wake[1]);
    close_share(engine);
    free(engine);
}

uint64_t opl_progress_count(opl_progress *engine, opl_progress_counter counter)
{
    if ((size_t)counter >= COUNT(engine->counters))
        return 0;
    if (engine->sharing)
        opl_lock_take(engine);
    uint64_t count = engine->counters[counter];
    if (counter == OPL_TURNS || counter == OPL_IDLE_TURNS)
        count += engine->head.idle_turns;
    opl_engine_leave(engine);
    return count;
}
