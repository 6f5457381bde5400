/* Opens and closes a context. */
#include "mca/select/select.h"
#include <stdlib.h>
#include <string.h>

const char *mca_library_version(void)
{
    return OPL_VERSION;
}

static mca_status prepare(mca_context *context, const mca_options *options, mca_error *error)
{
    context->params = (param_store){.project = &context->project};
    context->catalog =
        (component_catalog){.project = &context->project, .params = &context->params};
    mca_status status = mca_project_open(&context->project, options, error);
    if (!status)
        status = mca_catalog_add_builtins(&context->catalog, options, error);

    framework *added;
    for (size_t i = 0; !status && options->frameworks && options->frameworks[i]; i++)
        status = mca_framework_get(&context->catalog, options->frameworks[i], &added, error);
    if (!status)
        status = mca_params_declare(&context->params, "mca_base", mca_library_rows, error);
    if (!status)
        status = mca_sources_read(&context->params, options, error);
    if (!status)
        status = mca_tolerate(&context->project,
                              mca_params_fill(&context->params, "mca_base", mca_library_rows, NULL,
                                              &context->params.base, error),
                              error);
    if (!status)
        status = mca_places_plan(&context->catalog, options->component_dir, error);
    if (!status && context->project.flags & MCA_ANY_FRAMEWORK)
        status = mca_frameworks_discover(&context->catalog, error);
    return status || context->project.flags & MCA_LENIENT ? status
                                                          : mca_unknown_check(context, NULL, error);
}

mca_status mca_context_open(const mca_options *options, mca_context **context, mca_error *error)
{
    mca_options widened;
    if (context)
        *context = NULL;
    if (!context || !options || options->size < sizeof(size_t) ||
        !mca_widen(&widened, sizeof widened, options, options->size))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "mca_context_open needs options from MCA_OPTIONS, and a place for the context");
    if (!widened.project || !*widened.project ||
        widened.project[strspn(widened.project,
                               "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-")])
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "a project needs a name of letters, digits, _ and -");

    mca_context *made = calloc(1, sizeof *made);
    if (!made)
        return mca_error_no_memory(error);
    made->calls = (mca_module_calls){.log = mca_serve_log, .need = mca_serve_need};
    mca_locks_open(made);
    list_init(&made->counted);

    mca_error failure;
    mca_gate_enter();
    failure.status = prepare(made, &widened, &failure);
    mca_gate_leave();
    if (failure.status) {
        mca_context_close(made);
        return mca_report(&failure, error);
    }

    if (widened.argc && widened.argv)
        mca_arguments_remove(widened.argc, widened.argv);
    *context = made;
    return MCA_OK;
}

void mca_context_close(mca_context *context)
{
    if (!context || mca_enter(context, NULL))
        return;
    while (context->newest)
        mca_instance_close(context->newest);
    mca_leave(context);

    mca_gate_enter();
    mca_catalog_close(&context->catalog);
    mca_gate_leave();
    mca_store_close(&context->params);
    mca_project_close(&context->project);
    mca_locks_close(context);
    free(context);
}
