#include "opal/core/runtime/runtime.h"
#include <stdlib.h>

mca_context *opl_context(opl_runtime *runtime)
{
    return runtime->context;
}

void opl_runtime_own(opl_runtime *runtime, owned *entry,
                     mca_status (*close)(void *object, mca_error *error), void *object)
{
    entry->close = close;
    entry->object = object;
    pthread_mutex_lock(&runtime->lock);
    list_append(&runtime->owned, &entry->link);
    pthread_mutex_unlock(&runtime->lock);
}

void opl_runtime_disown(opl_runtime *runtime, owned *entry)
{
    if (!entry->close)
        return;
    pthread_mutex_lock(&runtime->lock);
    list_remove(&entry->link);
    entry->close = NULL;
    pthread_mutex_unlock(&runtime->lock);
}

void opl_runtime_abandon_context(opl_runtime *runtime)
{
    runtime->keeps_context = true;
}

void opl_runtime_hold(opl_runtime *runtime)
{
    pthread_mutex_lock(&runtime->lock);
    runtime->holds++;
    pthread_mutex_unlock(&runtime->lock);
}

void opl_runtime_let_go(opl_runtime *runtime)
{
    pthread_mutex_lock(&runtime->lock);
    bool is_last = runtime->holds == 0;
    if (!is_last)
        runtime->holds--;
    pthread_mutex_unlock(&runtime->lock);
    if (!is_last)
        return;

    opl_topology_close(runtime);
    if (!runtime->keeps_context)
        mca_context_close(runtime->context);
    pthread_mutex_destroy(&runtime->lock);
    free(runtime);
}

void opl_close(opl_runtime *runtime)
{
    if (!runtime)
        return;
    while (!list_is_empty(&runtime->owned)) {
        const owned *newest = (owned *)runtime->owned.previous;
        mca_error error;
        if (newest->close(newest->object, &error))
            mca_context_log(runtime->context, MCA_LOG_ERROR, "%s", error.message);
    }
    opl_runtime_let_go(runtime);
}
