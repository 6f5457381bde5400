#include "mca/tools/command/command.h"
#include "mca/tools/new/scaffold.h"
#include <mca/tools.h>
#include <string.h>

enum { BUILD, LAYER };

static const option options[] = {
    [BUILD] = {"--build", NULL, "SYSTEM", "autotools (the default), cmake or meson"},
    [LAYER] = {"--layer", NULL, NULL, "write a layer, which wraps the chosen component"},
    {0},
};

static const build_system build_systems[] = {
    {"autotools", "./autogen.sh && ./configure && make && make check && make install",
     "--with-component-dir=DIR"},
    {"cmake",
     "cmake -B build && cmake --build build && (cd build && ctest) && cmake --install build",
     "-DCOMPONENT_DIR=DIR"},
    {"meson", "meson setup build && meson test -C build && meson install -C build",
     "-Dcomponent_dir=DIR"},
};

#define LOWER "abcdefghijklmnopqrstuvwxyz"
#define DIGITS "0123456789"
/* What means the same in a shell, a Makefile, m4, CMake and Meson. */
#define PLAIN_WORD LOWER DIGITS "ABCDEFGHIJKLMNOPQRSTUVWXYZ._+-"

static bool is_made_of(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

static int choose_build_system(scaffold *plan, const char *name)
{
    for (size_t i = 0; i < COUNT(build_systems); i++)
        if (!name || strcmp(name, build_systems[i].name) == 0) {
            plan->build = &build_systems[i];
            return 0;
        }
    return complain(EXIT_USAGE, "--build takes autotools, cmake or meson, not \"%s\"", name);
}

static int check_name(const scaffold *plan)
{
    const char *name = plan->name;
    bool reserved = plan->framework ? strcmp(name, "base") == 0
                                    : strcmp(name, "mca") == 0 || strcmp(name, "opalite") == 0;
    if (!reserved && name[0] >= 'a' && is_made_of(name, LOWER DIGITS) && strlen(name) <= 64)
        return 0;
    return complain(EXIT_USAGE,
                    "\"%s\" cannot be a name: it must match [a-z][a-z0-9]*, have at most 64 "
                    "characters, and not be %s",
                    name, plan->framework ? "base" : "mca or opalite");
}

typedef struct name_search {
    const scaffold *plan;
    int exit_status;
} name_search;

static void refuse_if_same(void *data, const mca_component_info *installed)
{
    name_search *search = data;
    if (search->exit_status || strcmp(installed->name, search->plan->name) != 0 ||
        strcmp(installed->framework, search->plan->framework->name) != 0)
        return;
    search->exit_status = complain(
        EXIT_USAGE,
        "%s/%s is installed already (%s), and one would hide the other: choose another name",
        installed->framework, installed->name, installed->path ? installed->path : "linked in");
}

static int check_not_installed(const scaffold *plan, arguments *parsed)
{
    mca_options settings = project_options(parsed, MCA_LENIENT);
    mca_context *context;
    mca_error error;
    mca_status status = this_tool->open_context(&settings, &context, &error);
    if (status)
        return report_failure(status, &error);

    name_search search = {.plan = plan};
    /* It lists the names in spite of a wrong setting, which is not this command's business. */
    mca_inspect(context,
                &(mca_inspector){.size = sizeof(mca_inspector),
                                 .data = &search,
                                 .flags = MCA_INSPECT_NAMES,
                                 .component = refuse_if_same},
                NULL);
    mca_context_close(context);
    return search.exit_status;
}

static int check_flags(const char *field, const char *flags)
{
    if (is_made_of(flags, PLAIN_WORD " /=,:@"))
        return 0;
    return complain(EXIT_FAILURE,
                    "the suite's %s, %s, cannot go in a build file: they may have only "
                    "letters, digits, spaces and ._+-/=,:@",
                    field, flags);
}

/* Takes what the framework's suites say of how its components are built. */
static int consult_suites(scaffold *plan)
{
    const char *example = NULL;
    for (const mca_suite *const *each = this_tool->suites; *each; each++) {
        if (strcmp((*each)->framework, plan->framework->name) != 0)
            continue;
        if ((*each)->example)
            example = (*each)->example;
        if ((*each)->cflags)
            plan->cflags = (*each)->cflags;
        if ((*each)->libs)
            plan->libs = (*each)->libs;
    }
    if (check_flags("cflags", plan->cflags) || check_flags("libs", plan->libs))
        return EXIT_FAILURE;
    if (!is_made_of(this_tool->name, PLAIN_WORD))
        return complain(EXIT_FAILURE, "this tool's name cannot go in a build file: rename it, with "
                                      "only letters, digits and ._+-");
    return example && !plan->is_layer ? scaffold_read_example(plan, example) : 0;
}

static int make_plan(scaffold *plan, arguments *parsed)
{
    if (parsed->operands.count != 2)
        return complain(EXIT_USAGE, "write %s new FRAMEWORK NAME, or %s new framework NAME",
                        this_tool->name, this_tool->name);
    const char *kind = parsed->operands.at[0];
    plan->framework = framework_named(kind);
    plan->name = parsed->operands.at[1];
    if (!plan->framework && strcmp(kind, "framework") != 0)
        return refuse_framework(kind, "; for one of your own, write new framework NAME");
    if (!plan->framework && plan->is_layer)
        return complain(EXIT_USAGE, "a layer is a component: write %s new FRAMEWORK NAME --layer",
                        this_tool->name);
    snprintf(plan->directory, sizeof plan->directory, "%s-%s", kind, plan->name);

    int exit_status = choose_build_system(plan, last_value(parsed, BUILD));
    if (!exit_status)
        exit_status = check_name(plan);
    if (!exit_status && plan->framework)
        exit_status = check_not_installed(plan, parsed);
    if (!exit_status && plan->framework)
        exit_status = consult_suites(plan);
    return exit_status;
}

static int run(arguments *parsed)
{
    scaffold plan = {.build = build_systems,
                     .cflags = "",
                     .libs = "",
                     .is_layer = parsed->given[LAYER].count > 0};
    int exit_status = make_plan(&plan, parsed);
    if (!exit_status)
        exit_status = scaffold_write(&plan);
    if (!exit_status)
        printf("Wrote %s. Next:\n\n    cd %s\n    %s\n", plan.directory, plan.directory,
               plan.build->steps);
    free(plan.example);
    return exit_status;
}

const command new_command = {"new",
                             "FRAMEWORK NAME | framework NAME",
                             "Write a working component, or a program with frameworks of its own",
                             options,
                             false,
                             run};
