/* What a check finds around it: a directory, a context and a host. */
#include "mca/tools/command/command.h"
#include "mca/tools/selftest/checks.h"
#include <stdarg.h>

const subject *tested;
mca_error last_error;
check_state *this_check;

static mca_context *context;
static void *host;

void settle_check(verdict outcome, const char *format, ...)
{
    if (this_check->outcome != UNDECIDED)
        return;
    va_list values;
    va_start(values, format);
    vsnprintf(this_check->reason, REASON_SIZE, format, values);
    va_end(values);
    this_check->outcome = outcome;
}

void mca_check_skip(const char *reason)
{
    settle_check(SKIPPED, "%s", reason && *reason ? reason : "it gave no reason");
    _exit(EXIT_FAILURE);
}

const char *in_scratch(const char *name)
{
    static char path[SCRATCH_SIZE + 64];
    snprintf(path, sizeof path, "%s/%s", this_check->scratch, name);
    return path;
}

/* The first that makes a host for the framework under test, or NULL. */
static const mca_suite *hosting_suite(void)
{
    for (const mca_suite *const *suite = this_tool->suites; *suite; suite++)
        if ((*suite)->open_host && strcmp((*suite)->framework, tested->framework) == 0)
            return *suite;
    return NULL;
}

mca_context *fixture_context(void)
{
    if (context)
        return context;
    SUCCEEDS(subject_open_context(tested, &context, &last_error));
    const mca_suite *suite = hosting_suite();
    host = suite ? suite->open_host(context) : NULL;
    return context;
}

/* A file that is broken counts before a later one of its name, which would be used in its place. */
static void note_if_tested(void *data, const mca_component_info *info)
{
    mca_component_info *record = data;
    if (info->state != MCA_HIDDEN && record->state != MCA_BROKEN &&
        strcmp(info->name, tested->name) == 0 && strcmp(info->framework, tested->framework) == 0)
        *record = *info;
}

mca_component_info fixture_record(void)
{
    mca_component_info record = {0};
    mca_inspector names = {.size = sizeof names,
                           .data = &record,
                           .flags = MCA_INSPECT_NAMES,
                           .component = note_if_tested};
    mca_inspect(fixture_context(), &names, NULL);
    return record;
}

mca_status fixture_select(const char *const *settings, mca_module **module)
{
    mca_context *opened = fixture_context();
    mca_selection selection = {.size = sizeof selection, .host = host, .settings = settings};
    return mca_select_with(opened, framework_named(tested->framework), &selection, module,
                           &last_error);
}

mca_module *mca_check_open(const char *const *settings)
{
    mca_module *module;
    SUCCEEDS(fixture_select(settings, &module));
    return module;
}

void fixture_close(void)
{
    if (!context)
        return;
    mca_context_close(context);
    context = NULL;
    const mca_suite *suite = hosting_suite();
    if (suite && suite->close_host)
        suite->close_host(host);
}
