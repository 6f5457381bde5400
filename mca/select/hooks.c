/* Runs the components' hooks, one at a time in a context. */
#include "mca/select/select.h"
#include <string.h>

void mca_locks_open(mca_context *context)
{
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&context->hooks, &recursive);
    pthread_mutex_init(&context->state, &recursive);
    pthread_mutexattr_destroy(&recursive);
    context->tears = mca_gate_tears();
}

void mca_locks_close(mca_context *context)
{
    pthread_mutex_destroy(&context->state);
    pthread_mutex_destroy(&context->hooks);
}

/* A hook that is running. One may call the library, which runs others. */
typedef struct hook_call {
    const instance *running;
    const char *step; /* for an inspector's guard, or NULL */
    const struct hook_call *outer;
} hook_call;

static void announce(const mca_context *context)
{
    const hook_call *call = context->hook;
    if (call && call->step)
        mca_candidate_announce(&context->catalog, call->running->owner, call->running->found,
                               call->step);
}

/* `hook` is the offset of its field, and `number` is the priority or the event. */
static mca_status dispatch_hook(instance *subject, size_t hook, int *number, mca_error *error)
{
    mca_module *module = &subject->module;
    if (!module->component->catching)
        return mca_call_hook(module, hook, number, error);

    mca_status status = MCA_OK;
    subject->has_thrown = !module->component->catching(module, hook, number, &status, error);
    if (!subject->has_thrown)
        return status;
    return mca_error_set(error, MCA_ERR_STATE, "it threw an exception: %s", error->message);
}

static mca_status run_hook(instance *subject, size_t hook, const char *step, int *number,
                           mca_error *error)
{
    mca_context *context = subject->module.context;
    hook_call call = {subject, step, context->hook};
    uint64_t mode = mca_float_mode();
    strcpy(error->message, "it gave no reason");
    context->hook = &call;
    announce(context);

    pthread_mutex_unlock(&context->state);
    mca_status status = dispatch_hook(subject, hook, number, error);
    pthread_mutex_lock(&context->state);

    context->hook = call.outer;
    mca_restore_float_mode(&context->catalog, subject->owner, subject->found, mode);
    return status;
}

#define HOOK(name) offsetof(mca_component, name)

static void end_use(const instance *subject)
{
    mca_candidate_end_use(&subject->module.context->catalog, subject->owner, subject->found);
}

mca_status mca_hook_query(instance *made, int *priority, mca_error *error)
{
    if (!made->module.component->query)
        return MCA_OK;
    dispositions before;
    mca_candidate_begin_use(made->found, &before);
    mca_status status = run_hook(made, HOOK(query), "querying", priority, error);
    mca_candidate_note_handlers(made->found, &before);
    end_use(made);
    return status;
}

mca_status mca_hook_open(instance *made, mca_error *error)
{
    bool has_hook = made->module.component->open != NULL;
    dispositions before;
    mca_candidate_begin_use(made->found, has_hook ? &before : NULL);
    if (!has_hook)
        return MCA_OK;

    mca_status status = run_hook(made, HOOK(open), "opening", NULL, error);
    mca_candidate_note_handlers(made->found, &before);
    if (status)
        end_use(made);
    return status;
}

void mca_hook_close(instance *open)
{
    const mca_component *component = open->module.component;
    mca_error failure;
    if (component->close && run_hook(open, HOOK(close), "closing", NULL, &failure))
        mca_project_log(&open->module.context->project, MCA_LOG_WARN, "%s/%s: as it closed, %s",
                        component->framework, component->name, failure.message);
    end_use(open);
}

mca_status mca_hook_notify(instance *open, mca_event event, mca_error *error)
{
    const mca_component *component = open->module.component;
    mca_error failure;
    int number = (int)event;
    mca_status status =
        component->notify ? run_hook(open, HOOK(notify), NULL, &number, &failure) : MCA_OK;
    if (!status)
        return MCA_OK;
    return mca_error_set(error, status, "%s/%s: %s", component->framework, component->name,
                         failure.message);
}

/* A hook may close modules, or bring more news, so the search starts afresh after each. */
static instance *next_with_news(mca_context *context)
{
    if (!context->has_news)
        return NULL;
    for (instance *open = context->newest; open; open = open->older)
        if (open->has_news)
            return open;
    context->has_news = false;
    return NULL;
}

/* Keeps the first failure in `first`, or with NULL, logs each. */
static void deliver_news(mca_context *context, mca_error *first)
{
    instance *open;
    while (context->depth == 1 && (open = next_with_news(context))) {
        mca_error failure;
        open->has_news = false;
        mca_status status = mca_hook_notify(open, MCA_PARAM_CHANGED, &failure);
        if (first)
            mca_keep_first(first, status, &failure);
        else if (status)
            mca_project_log(&context->project, MCA_LOG_WARN, "after a parameter changed, %s",
                            failure.message);
    }
}

/* `state` is still held here, so no news can come between the last look and the unlocking. */
static void release_hooks(mca_context *context, mca_error *first)
{
    deliver_news(context, first);
    context->depth--;
    pthread_mutex_unlock(&context->hooks);
}

static mca_status pass_gate(const mca_context *context, mca_error *error)
{
    if (context->tears != mca_gate_tears())
        return mca_error_set(error, MCA_ERR_STATE,
                             "this process was forked in the middle of a call, so it cannot use "
                             "the context that it inherited: open one of its own");
    mca_gate_enter();
    return MCA_OK;
}

mca_status mca_lock(mca_context *context, mca_error *error)
{
    if (pass_gate(context, error))
        return MCA_ERR_STATE;
    pthread_mutex_lock(&context->state);
    return MCA_OK;
}

void mca_unlock(mca_context *context)
{
    pthread_mutex_unlock(&context->state);
    mca_gate_leave();
}

mca_status mca_enter(mca_context *context, mca_error *error)
{
    if (pass_gate(context, error))
        return MCA_ERR_STATE;
    pthread_mutex_lock(&context->hooks);
    pthread_mutex_lock(&context->state);
    context->depth++;
    return MCA_OK;
}

void mca_leave(mca_context *context)
{
    announce(context); /* the hook that made this call goes on */
    release_hooks(context, NULL);
    mca_unlock(context);
}

mca_status mca_tell_news(mca_context *context, mca_error *error)
{
    if (!context->has_news || pthread_mutex_trylock(&context->hooks))
        return MCA_OK;
    mca_error first = {0};
    context->depth++;
    release_hooks(context, &first);
    return mca_report(&first, error);
}
