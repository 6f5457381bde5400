/* The life of an instance. */
#include "mca/select/select.h"
#include <stdlib.h>
#include <string.h>

enum { ALIGNMENT = 64 };

mca_status mca_instance_new(mca_context *context, framework *owner, candidate *found,
                            const char *const *own, instance **made, mca_error *error)
{
    const mca_component *component = &found->descriptor;
    instance *fresh =
        calloc(1, sizeof *fresh + sizeof(instance *) + ALIGNMENT + component->instance_size);
    if (!fresh)
        return mca_error_no_memory(error);

    char *self = (char *)(fresh + 1) + sizeof(instance *);
    self += -(uintptr_t)self % ALIGNMENT;
    ((instance **)(void *)self)[-1] = fresh;
    fresh->owner = owner;
    fresh->found = found;
    fresh->own = own;
    fresh->in_inspection = context->catalog.inspector != NULL;
    fresh->module = (mca_module){.self = self,
                                 .ops = component->ops,
                                 .component = component,
                                 .context = context,
                                 .calls = &context->calls};

    char prefix[MCA_NAME_MAX];
    mca_full_name(prefix, owner->definition.name, found->name);
    mca_status status =
        mca_params_fill(&context->params, prefix, component->params, own, self, error);
    if (status) {
        free(fresh);
        return status;
    }

    list_append(&found->instances, &fresh->link);
    *made = fresh;
    return MCA_OK;
}

void mca_instance_free(instance *made)
{
    if (!made)
        return;
    for (size_t i = 0; i < made->needs.count; i++)
        ((instance *)made->needs.items[i])->dependents--;
    vector_free(&made->needs);
    list_remove(&made->link);
    free(made->own_copy);
    if (made->layered_ops)
        mca_forwards_free(made->layered_ops, made->owner->definition.ops_size, made->module.self);
    free(made->layered_ops);
    free(made);
}

/* In one block, for the caller to free. */
static const char **copy_texts(const char *const *texts)
{
    size_t count = 0;
    size_t bytes = 0;
    for (; texts[count]; count++)
        bytes += strlen(texts[count]) + 1;
    const char **copy = calloc(1, (count + 1) * sizeof *copy + bytes);
    if (!copy)
        return NULL;

    char *end = (char *)(copy + count + 1);
    for (size_t i = 0; i < count; i++) {
        copy[i] = end;
        end = stpcpy(end, texts[i]) + 1;
    }
    return copy;
}

mca_status mca_instance_open(instance *made, void *host, mca_error *error)
{
    mca_context *context = made->module.context;
    if (made->own) {
        made->own_copy = copy_texts(made->own);
        if (!made->own_copy)
            return mca_error_no_memory(error);
        made->own = made->own_copy;
    }

    made->module.host = host;
    mca_status status = mca_hook_open(made, error);
    if (status)
        return status;

    made->stage = STAGE_OPEN;
    mca_counters_begin(made);
    made->older = context->newest;
    if (made->older)
        made->older->newer = made;
    context->newest = made;
    return MCA_OK;
}

void mca_instance_close(instance *open)
{
    mca_module *module = face_of(open);
    mca_module *inner = module->inner;
    open->stage = STAGE_CLOSING;
    if (open->newer)
        open->newer->older = open->older;
    else
        module->context->newest = open->older;
    if (open->older)
        open->older->newer = open->newer;
    if (open->previous)
        face_of(open->previous)->next = module->next;
    if (module->next)
        instance_of(module->next)->previous = open->previous;
    if (open->owner->shared == module)
        open->owner->shared = NULL;

    mca_hook_close(open);
    mca_counters_end(open);
    mca_log(&open->module, MCA_LOG_COMPONENT, "closed");
    mca_instance_free(open);
    if (inner)
        mca_instance_close(instance_of(inner));
}

void mca_instance_close_all(mca_module *first)
{
    for (mca_module *next; first; first = next) {
        next = first->next;
        mca_instance_close(instance_of(first));
    }
}

const instance *mca_instance_in_use(const candidate *found)
{
    const instance *newest = NULL;
    EACH_INSTANCE(found, each)
        if (each->stage == STAGE_OPEN && !each->in_inspection)
            newest = each;
    return newest;
}

bool mca_framework_is_in_use(const framework *owner)
{
    for (const candidate *found = owner->candidates; found; found = found->next)
        if (mca_instance_in_use(found))
            return true;
    return false;
}

static instance *unneeded_on_trial(const mca_context *context)
{
    for (const framework *owner = context->catalog.frameworks; owner; owner = owner->next) {
        instance *shared = owner->shared ? instance_of(owner->shared) : NULL;
        if (shared && shared->sharing == SHARED_ON_TRIAL && !shared->dependents)
            return shared;
    }
    return NULL;
}

void mca_trials_end(mca_context *context)
{
    instance *unneeded;
    while ((unneeded = unneeded_on_trial(context)))
        mca_instance_close(unneeded);

    for (const framework *owner = context->catalog.frameworks; owner; owner = owner->next)
        if (owner->shared)
            instance_of(owner->shared)->sharing = SHARED_FOR_GOOD;
}

void mca_module_close(mca_module *module)
{
    if (!module)
        return;
    mca_context *context = module->context;
    if (mca_enter(context, NULL))
        return;
    if (instance_of(module)->sharing == NOT_SHARED)
        mca_instance_close(instance_of(module));
    mca_leave(context);
}

void mca_module_close_all(mca_module *first)
{
    for (mca_module *next; first; first = next) {
        next = first->next;
        mca_module_close(first);
    }
}
