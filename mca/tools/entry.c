/* Makes a tool of another project's options and suites. */
#include "mca/tools/command/command.h"
#include <mca/tools.h>
#include <string.h>

static const command *const commands[] = {&info_command, &new_command, &selftest_command, NULL};
static const char *const path_names[] = {"pkglibdir", "sysconfdir", NULL};

static mca_status find_path(const char *name, char *path, size_t size, mca_error *error)
{
    const mca_options *options = &this_tool->options;
    const char *found =
        strcmp(name, "pkglibdir") == 0 ? options->component_dir : options->config_dir;
    if (!found || (size_t)snprintf(path, size, "%s", found) >= size)
        return mca_error_set(error, MCA_ERR_NOT_FOUND, "%s has no %s", options->project, name);
    return MCA_OK;
}

/* Of a struct that starts with its size. False if that is not one that this release knows. */
static bool widen(void *copy, size_t size, const void *original)
{
    size_t given = original ? *(const size_t *)original : 0;
    if (given < sizeof given || given > size)
        return false;
    memcpy(copy, original, given);
    return true;
}

static int adopt_suites(const mca_suite *const *given, size_t count, mca_suite *copies,
                        const mca_suite **suites)
{
    for (size_t i = 0; i < count; i++) {
        if (!widen(&copies[i], sizeof copies[i], given[i]) || !copies[i].framework)
            return complain(EXIT_FAILURE,
                            "suite %zu was not made by this release's MCA_SUITE, or an older one's",
                            i);
        if (!framework_named(copies[i].framework))
            return complain(
                EXIT_FAILURE,
                "there is a suite for %s, which is not among the options' frameworks: add it",
                copies[i].framework);
        suites[i] = &copies[i];
    }
    return 0;
}

int mca_tool_main(const mca_options *options, const mca_suite *const *suites, int argc, char **argv)
{
    static tool described;
    static char title[128];
    const char *program = argc > 0 ? argv[0] : "tool";
    const char *slash = strrchr(program, '/');
    described = (tool){.name = slash ? slash + 1 : program,
                       .program = program,
                       .title = title,
                       .commands = commands,
                       .open_context = mca_context_open,
                       .find_path = find_path,
                       .path_names = path_names};
    this_tool = &described;
    if (!widen(&described.options, sizeof described.options, options) || !described.options.project)
        return complain(EXIT_FAILURE,
                        "mca_tool_main needs options from MCA_OPTIONS, with the project's name");
    described.options.size = sizeof described.options;
    snprintf(title, sizeof title, "%.80s, on Opalite", described.options.project);

    size_t count = 0;
    while (suites && suites[count])
        count++;

    mca_suite *copies = must(calloc(count + 1, sizeof *copies));
    const mca_suite **adopted = must(calloc(count + 1, sizeof(mca_suite *)));
    described.suites = adopted;
    int exit_status = adopt_suites(suites, count, copies, adopted);
    if (!exit_status)
        exit_status = run_tool(&described, argc, argv);
    free(adopted);
    free(copies);
    return exit_status;
}
