/* What a program may ask of a context about its settings. */
#include "mca/select/select.h"
#include <string.h>

static const framework *configured(mca_context *context, const mca_framework *declared,
                                   mca_error *failure)
{
    framework *owner = NULL;
    if (mca_lock(context, failure))
        return NULL;
    failure->status = mca_framework_get(&context->catalog, declared, &owner, failure);
    if (!failure->status)
        failure->status = mca_framework_configure(&context->catalog, owner, failure);
    mca_unlock(context);
    return failure->status ? NULL : owner;
}

mca_status mca_framework_settings(mca_context *context, const mca_framework *declared,
                                  const void **settings, mca_error *error)
{
    mca_error failure;
    const framework *owner = configured(context, declared, &failure);
    *settings = owner ? owner->settings : NULL;
    return mca_report(&failure, error);
}

mca_status mca_framework_choice(mca_context *context, const mca_framework *declared,
                                const char *const **names, bool *excluded, mca_error *error)
{
    mca_error failure;
    const framework *owner = configured(context, declared, &failure);
    *names = owner ? owner->chosen.names : NULL;
    *excluded = owner && owner->chosen.excludes;
    return mca_report(&failure, error);
}

/* The lock is let go meanwhile, so that `visit` may make any call. False if it was not regained. */
static bool visit_setting(mca_context *context, const setting *found,
                          void (*visit)(void *data, const mca_setting_info *setting), void *data)
{
    char origin[MCA_ORIGIN_SIZE];
    char text[MCA_RUNNING_TEXT_SIZE];
    mca_setting_info info = {.name = found->name,
                             .value = found->text,
                             .origin = mca_setting_origin(found, origin),
                             .source = found->from->source};
    size_t size = strlen(found->text) + 1;
    if (found->from == context->params.running && size <= sizeof text)
        info.value = memcpy(text, found->text, size);

    mca_unlock(context);
    visit(data, &info);
    return !mca_lock(context, NULL);
}

void mca_each_setting(mca_context *context,
                      void (*visit)(void *data, const mca_setting_info *setting), void *data)
{
    if (mca_lock(context, NULL))
        return;
    for (const entry *named = context->params.settings.first; named; named = named->next)
        if (named->value && !visit_setting(context, named->value, visit, data))
            return;
    mca_unlock(context);
}
