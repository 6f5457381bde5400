/* The optional thread that turns an engine. */
#include "opal/core/progress/engine.h"
#include "opal/core/runtime/system.h"
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

struct progress_thread {
    pthread_t id;
    opl_progress *engine;
    atomic_bool stop;
    char name[16];
};

static void *run(void *argument)
{
    struct progress_thread *thread = argument;
    opl_system_name_thread(thread->name);
    opl_progress_state state;
    opl_progress_start(thread->engine, &state);
    while (!atomic_load(&thread->stop) &&
           !opl_progress_wait(thread->engine, &state, OPL_FOREVER, NULL))
        continue;
    opl_progress_end(thread->engine, &state);
    return NULL;
}

static mca_status launch(opl_progress *engine, const char *name, mca_error *error)
{
    if (engine->thread)
        return mca_error_set(error, MCA_ERR_STATE, "the engine already has a thread");
    struct progress_thread *thread = calloc(1, sizeof *thread);
    if (!thread)
        return mca_error_no_memory(error);

    thread->engine = engine;
    snprintf(thread->name, sizeof thread->name, "%s", name ? name : "opl-progress");
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int failure = pthread_create(&thread->id, NULL, run, thread);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure) {
        free(thread);
        errno = failure;
        return mca_error_errno(error, "cannot start a progress thread");
    }
    engine->thread = thread;
    return MCA_OK;
}

/* With `core` NULL, leaves it unbound. The lock keeps it from running a callback before it is
 * bound. */
static mca_status start(opl_progress *engine, const char *name, const int *core, mca_error *error)
{
    if (!engine->sharing)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "a progress thread needs an engine opened with OPL_PROGRESS_SHARED");
    if (opl_engine_is_inherited(engine))
        return opl_engine_refuse_child(error);

    opl_lock_take(engine);
    mca_error failure;
    mca_status launched = launch(engine, name, error);
    mca_status bound =
        launched || !core ? MCA_OK
                          : opl_topology_bind(engine->runtime, engine->thread->id, *core, &failure);
    opl_lock_release(engine);
    if (!bound)
        return launched;

    opl_progress_thread_stop(engine);
    return mca_error_set(error, bound, "progress_base_bind is %s, but %s", engine->settings->bind,
                         failure.message);
}

mca_status opl_progress_thread_start_unbound(opl_progress *engine, const char *name,
                                             mca_error *error)
{
    return start(engine, name, NULL, error);
}

mca_status opl_progress_thread_start(opl_progress *engine, const char *name, mca_error *error)
{
    const char *bind = engine->settings->bind;
    if (!*bind || strcmp(bind, "none") == 0)
        return start(engine, name, NULL, error);

    bool last = strcmp(bind, "last") == 0;
    if (!last && (strlen(bind) > 6 || bind[strspn(bind, "0123456789")]))
        return mca_error_set(error, MCA_ERR_PARAM,
                             "progress_base_bind: \"%.100s\" is not none, last or a core's number",
                             bind);
    int core = last ? -1 : (int)strtol(bind, NULL, 10);
    return start(engine, name, &core, error);
}

void opl_progress_thread_stop(opl_progress *engine)
{
    if (!engine || !engine->sharing)
        return;
    opl_lock_take(engine);
    struct progress_thread *thread = engine->thread;
    engine->thread = NULL;
    opl_lock_release(engine);
    if (thread && !opl_engine_is_inherited(engine)) {
        atomic_store(&thread->stop, true);
        opl_progress_signal(engine);
        pthread_join(thread->id, NULL);
    }
    free(thread);
}
