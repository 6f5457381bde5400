/* Opens and closes a context. */
#include "mca/internal.h"
#include "mca/platform.h"
#include <pwd.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* param_files is first: it is needed before the rest can be read. */
const mca_param mca_library_rows[] = {
    MCA_PARAM(
        base_settings, param_files, MCA_PATH, "", .level = 2,
        .help = "Files to read in place of the user's and the system's, strongest first, or none"),
    MCA_PARAM(
        base_settings, component_path, MCA_PATH, "", .level = 2,
        .help =
            "Directories to search for components before the installed one, separated by colons"),
    MCA_PARAM(base_settings, component_path_only, MCA_BOOL, "false", .level = 3,
              .help = "Leave the installed directory out of the search"),
    MCA_PARAM(base_settings, component_show_load_errors, MCA_BOOL, "true", .level = 3,
              .help = "Warn when a bad component file is skipped"),
    MCA_PARAM(base_settings, strict, MCA_BOOL, "false", .level = 2,
              .help = "Treat an unknown name as an error, whatever its source"),
    {0},
};

const char *mca_library_version(void)
{
    return PACKAGE_VERSION;
}

bool mca_widen(void *copy, size_t size, const void *original, size_t original_size)
{
    memset(copy, 0, size);
    memcpy(copy, original, original_size < size ? original_size : size);
    for (size_t i = size; i < original_size; i++)
        if (((const char *)original)[i])
            return false;
    return true;
}

void mca_keep_first(mca_error *first, mca_status status, const mca_error *failure)
{
    if (status && !first->status)
        mca_error_set(first, status, "%s", failure->message);
}

mca_status mca_report(const mca_error *failure, mca_error *error)
{
    return failure->status ? mca_error_set(error, failure->status, "%s", failure->message) : MCA_OK;
}

mca_status mca_tolerate(mca_context *context, mca_status status, const mca_error *error)
{
    if (status != MCA_ERR_PARAM || !(context->flags & MCA_LENIENT))
        return status;
    mca_keep_first(&context->deferred, status, error);
    return MCA_OK;
}

/* Batch systems and cron often start a job with no HOME. */
static bool find_home(mca_context *context)
{
    const char *home = mca_is_privileged() ? NULL : getenv("HOME");
    char buffer[4096];
    struct passwd user, *found = NULL;
    if ((!home || !*home) && getpwuid_r(getuid(), &user, buffer, sizeof buffer, &found) == 0 &&
        found)
        home = user.pw_dir;
    if (!home || !*home)
        return true;
    context->home = mca_arena_copy(&context->memory, mca_span(home));
    return context->home != NULL;
}

static bool learn_surroundings(mca_context *context, const char *project)
{
    char *prefix = mca_arena_print(&context->memory, "%s_MCA_", project),
         *name = mca_arena_copy(&context->memory, mca_span(project));
    if (!prefix || !name)
        return false;
    for (size_t i = 0; name[i]; i++) {
        name[i] = mca_lower(name[i]);
        prefix[i] = (char)(name[i] >= 'a' && name[i] <= 'z' ? name[i] - 'a' + 'A'
                           : name[i] == '-'                 ? '_'
                                                            : name[i]);
    }
    context->project = name;
    context->prefix = prefix;
    char directory[4096];
    if (getcwd(directory, sizeof directory) &&
        !(context->directory = mca_arena_copy(&context->memory, mca_span(directory))))
        return false;
    return find_home(context);
}

static mca_status copy_builtins(mca_context *context, const mca_component *const *builtins,
                                mca_error *error)
{
    size_t count = 0;
    for (; builtins && builtins[count]; count++)
        if (builtins[count]->magic != MCA_MAGIC || !builtins[count]->framework ||
            !builtins[count]->name)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "built-in component %zu was not made by MCA_COMPONENT", count);
    if (!(context->builtins =
              mca_arena_alloc(&context->memory, (count + 1) * sizeof(mca_component *))))
        return mca_error_no_memory(error);
    for (size_t i = 0; i < count; i++)
        context->builtins[i] = builtins[i];
    return MCA_OK;
}

static mca_status prepare(mca_context *context, const mca_options *options, mca_error *error)
{
    if (!learn_surroundings(context, options->project))
        return mca_error_no_memory(error);
    mca_status status = copy_builtins(context, options->builtins, error);
    framework *added;
    for (size_t i = 0; !status && options->frameworks && options->frameworks[i]; i++)
        status = mca_framework_get(context, options->frameworks[i], &added, error);
    if (!status)
        status = mca_params_declare(context, "mca_base", mca_library_rows, error);
    if (!status)
        status = mca_sources_read(context, options, error);
    if (!status)
        status = mca_tolerate(
            context,
            mca_params_fill(context, "mca_base", mca_library_rows, NULL, &context->base, error),
            error);
    if (!status)
        status = mca_places_plan(context, options->component_dir, error);
    if (!status && context->flags & MCA_ANY_FRAMEWORK)
        status = mca_frameworks_discover(context, error);
    return status || context->flags & MCA_LENIENT ? status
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
    pthread_mutexattr_t recursive;
    pthread_mutexattr_init(&recursive);
    pthread_mutexattr_settype(&recursive, PTHREAD_MUTEX_RECURSIVE);
    pthread_mutex_init(&made->lock, &recursive);
    pthread_mutexattr_destroy(&recursive);
    made->log = widened.log;
    made->log_data = widened.log_data;
    made->flags = widened.flags;

    mca_error failure;
    if ((failure.status = prepare(made, &widened, &failure))) {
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
    if (!context)
        return;
    while (context->newest)
        mca_module_close(&context->newest->module);
    for (framework *owner = context->frameworks; owner; owner = owner->next) {
        for (candidate *found = owner->candidates; found; found = found->next) {
            if (found->library)
                mca_loader_close(found->library);
            free(found->reason);
        }
        mca_table_free(&owner->by_name);
        free(owner->chosen.names);
    }
    mca_table_free(&context->settings);
    mca_table_free(&context->known);
    mca_table_free(&context->strings);
    mca_arena_free(&context->memory);
    pthread_mutex_destroy(&context->lock);
    free(context);
}
