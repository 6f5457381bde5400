/* What any thread may do to an engine without its lock: signal it, and learn how it is. */
#include "opal/core/progress/engine.h"
#include <errno.h>
#include <unistd.h>

const char *opl_progress_name(const opl_progress *engine)
{
    return engine->module->component->name;
}

void opl_engine_wake(opl_progress *engine)
{
    if (!atomic_load(&engine->asleep) || !atomic_exchange(&engine->asleep, false))
        return;
    int interrupted = errno;
    const uint64_t one = 1;
    /* It fails only when full, and then the sleeper wakes anyway. */
    while (write(engine->wake[1], &one, sizeof one) < 0 && errno == EINTR)
        continue;
    errno = interrupted;
}

void opl_progress_signal(opl_progress *engine)
{
    atomic_fetch_add_explicit(&engine->signallers, 1, memory_order_relaxed);
    atomic_fetch_add(&engine->signals, 1);
    opl_engine_wake(engine);
    atomic_fetch_sub_explicit(&engine->signallers, 1, memory_order_release);
}

void opl_engine_fail(opl_progress *engine, mca_status status, const mca_error *error)
{
    if (atomic_load(&engine->status))
        return;
    mca_error_set(&engine->failure, status, "progress/%s: %s", opl_progress_name(engine),
                  error->message);
    atomic_store(&engine->status, status);
}

mca_status opl_engine_refuse_child(mca_error *error)
{
    return mca_error_set(
        error, MCA_ERR_STATE,
        "a forked child cannot use its parent's engine: close it, and open another");
}

mca_status opl_progress_status(const opl_progress *engine, mca_error *error)
{
    if (opl_engine_is_inherited(engine))
        return opl_engine_refuse_child(error);
    mca_status status = atomic_load(&engine->status);
    return status ? mca_error_set(error, status, "%s", engine->failure.message) : MCA_OK;
}
