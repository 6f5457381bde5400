#include "mca/tools/info/info.h"
#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    PARAM,
    LEVEL,
    ALL,
    TYPE,
    SELECTED_ONLY,
    SHOW_FAILED,
    PATH,
    RELEASE,
    PARSABLE,
    JSON,
    CHANGED,
    PROJECT,
    COMPONENT_DIR,
    CONFIG_DIR,
    TIMEOUT
};

static const option options[] = {
    [PARAM] = {"--param", "--params", "FRAMEWORK COMPONENT",
               "show these parameters; either may be all"},
    [LEVEL] = {"--level", "-l", "1-9", "show parameters up to this level (default 9)"},
    [ALL] = {"--all", "-a", NULL, "show every component and parameter"},
    [TYPE] = {"--type", "-t", "TYPE", "show parameters of this type"},
    [SELECTED_ONLY] = {"--selected-only", "-s", NULL,
                       "show only the components that were selected"},
    [SHOW_FAILED] = {"--show-failed", NULL, NULL,
                     "show only those that are broken, failed or declined"},
    [PATH] = {"--path", NULL, "NAME", "show where the install keeps something, or all"},
    [RELEASE] = {"--version", "-V", NULL, "show the release"},
    [PARSABLE] = {"--parsable", "--parseable", NULL, "print lines in ompi_info's format"},
    [JSON] = {"--json", NULL, NULL, "print JSON"},
    [CHANGED] = {"--changed", NULL, NULL, "print the settings in force, as a parameter file"},
    [PROJECT] = {"--project", NULL, "NAME", "inspect another project"},
    [COMPONENT_DIR] = {"--component-dir", NULL, "DIR", "its components' directory"},
    [CONFIG_DIR] = {"--config-dir", NULL, "DIR", "its system parameter files' directory"},
    [TIMEOUT] = {"--timeout", NULL, "DURATION",
                 "how long a component may take to answer (default 10s; 0 is for ever)"},
    {0},
};

static bool has(const arguments *parsed, int option_index)
{
    return parsed->given[option_index].count > 0;
}

static int refuse_path(void)
{
    mca_error names = {.message = "all"};
    for (const char *const *name = this_tool->path_names; *name; name++)
        mca_error_set(&names, MCA_OK, "%s%s%s", names.message, name[1] ? ", " : " or ", *name);
    return complain(EXIT_USAGE, "--path takes %s", names.message);
}

static int print_paths(const arguments *parsed)
{
    const char *wanted = last_value(parsed, PATH);
    json_t *paths = must(json_object());
    for (const char *const *name = this_tool->path_names; *name; name++) {
        char path[PATH_MAX];
        if (strcmp(wanted, "all") != 0 && strcmp(wanted, *name) != 0)
            continue;
        if (this_tool->find_path(*name, path, sizeof path, NULL))
            continue;
        json_object_set_new(paths, *name, json_text(path));
        if (has(parsed, JSON))
            continue;
        printf(has(parsed, PARSABLE) ? "path:%s:" : "%s: ", *name);
        if (has(parsed, PARSABLE))
            info_print_field(path);
        else
            puts(path);
    }

    bool found = json_object_size(paths) || strcmp(wanted, "all") == 0;
    if (found && has(parsed, JSON))
        print_json(json_pack("{sO}", "paths", paths));
    json_decref(paths);
    return found ? EXIT_SUCCESS : refuse_path();
}

static int print_release(const arguments *parsed)
{
    if (has(parsed, JSON))
        printf("{\"version\": \"%s\"}\n", mca_library_version());
    else if (has(parsed, PARSABLE))
        printf("opalite:version:full:%s\n", mca_library_version());
    else
        printf("%s %s\n", this_tool->title, mca_library_version());
    return EXIT_SUCCESS;
}

static int read_filter(const arguments *parsed, info_filter *filter)
{
    const words *param = &parsed->given[PARAM];
    const char *level = has(parsed, LEVEL) ? last_value(parsed, LEVEL) : "9";
    *filter = (info_filter){.type = last_value(parsed, TYPE),
                            .level = level[0] - '0',
                            .selected_only = has(parsed, SELECTED_ONLY),
                            .failed_only = has(parsed, SHOW_FAILED),
                            .shows_components = has(parsed, ALL),
                            .shows_params = has(parsed, PARAM) || has(parsed, ALL) ||
                                            has(parsed, TYPE) || has(parsed, LEVEL)};
    if (param->count > 2)
        return complain(EXIT_USAGE, "give --param once; either of its words may be all");

    if (param->count && strcmp(param->at[0], "all") != 0)
        filter->framework = param->at[0];
    if (param->count && strcmp(param->at[1], "all") != 0)
        filter->component = param->at[1];
    if (filter->level < 1 || filter->level > 9 || level[1])
        return complain(EXIT_USAGE, "--level takes 1 to 9, not \"%s\"", level);

    static const char types[] = " bool int size double duration string path enum flags verbose ";
    char word[32];
    snprintf(word, sizeof word, " %s ", filter->type ? filter->type : "int");
    if (!strstr(types, word))
        return complain(EXIT_USAGE, "--type takes one of%snot \"%s\"", types, filter->type);
    if (has(parsed, JSON) + has(parsed, PARSABLE) + has(parsed, CHANGED) > 1)
        return complain(EXIT_USAGE, "choose one of --json, --parsable and --changed");

    return has(parsed, PROJECT) && !has(parsed, COMPONENT_DIR)
               ? complain(EXIT_USAGE, "--project needs --component-dir DIR")
               : 0;
}

static bool finds_something(const json_t *document, const info_filter *filter)
{
    const json_t *frameworks = json_object_get(document, "frameworks");
    if (filter->framework && !json_array_size(frameworks))
        return strcmp(filter->framework, "mca") == 0;
    size_t components = 0;
    for (size_t i = 0; i < json_array_size(frameworks); i++)
        components += json_array_size(json_object_get(json_array_get(frameworks, i), "components"));
    return components || !filter->component || strcmp(filter->component, "base") == 0 ||
           filter->selected_only || filter->failed_only;
}

/* The one that fails the command is in its last line already. */
static void warn_of_unknown(const json_t *document, const char *failure)
{
    const json_t *setting;
    for (size_t i = 0; (setting = json_array_get(json_object_get(document, "unknown"), i)); i++) {
        char name[256];
        const char *suggestion = text_at(setting, "suggestion");
        snprintf(name, sizeof name, "no parameter is named \"%.200s\"", text_at(setting, "name"));
        if (!strstr(failure, name))
            complain(0, "warning: %s (from the %s)%s%s%s", name, text_at(setting, "source"),
                     *suggestion ? ": did you mean " : "", suggestion, *suggestion ? "?" : "");
    }
}

typedef struct request {
    const arguments *parsed;
    info_filter filter;
    mca_context *context;
} request;

static void print_findings(const request *asked, const findings *found)
{
    if (has(asked->parsed, JSON))
        print_json(json_incref(found->document));
    else if (has(asked->parsed, PARSABLE))
        info_print_parsable(found->document, &asked->filter);
    else if (has(asked->parsed, CHANGED))
        printf("# The settings in force. To repeat them: --mca mca_base_param_files THIS-FILE\n%s",
               found->changed);
    else
        info_print_text(found->document, &asked->filter);
}

static int show(void *data)
{
    const request *asked = data;
    const arguments *parsed = asked->parsed;
    findings found;
    mca_error error = {0};
    mca_status status = info_gather(asked->context, &asked->filter, &found, &error);
    guard_end();

    if (finds_something(found.document, &asked->filter))
        print_findings(asked, &found);
    else
        status =
            mca_error_set(&error, MCA_ERR_NOT_FOUND,
                          "--param %s %s names no framework or component that is here: see %s info",
                          parsed->given[PARAM].at[0], parsed->given[PARAM].at[1], this_tool->name);

    bool is_empty = !json_array_size(json_object_get(found.document, "frameworks"));
    if (!status && has(parsed, PROJECT) && is_empty && !asked->filter.framework)
        status = mca_error_set(&error, MCA_ERR_NOT_FOUND,
                               "%s holds no mca_FRAMEWORK_NAME.so: check --component-dir",
                               last_value(parsed, COMPONENT_DIR));
    if (!status && has(parsed, CHANGED)) {
        error = found.unwritable;
        status = error.status;
    }

    warn_of_unknown(found.document, error.message);
    json_decref(found.document);
    free(found.changed);
    return report_failure(status, &error);
}

/* Of another project, only the names of its files are known. */
static mca_status open_context(arguments *parsed, mca_context **context, mca_error *error)
{
    mca_options opened = project_options(parsed, MCA_LENIENT);
    bool foreign = has(parsed, PROJECT) && strcmp(last_value(parsed, PROJECT), opened.project) != 0;
    if (foreign)
        opened = *MCA_OPTIONS(.project = last_value(parsed, PROJECT), .argc = opened.argc,
                              .argv = opened.argv, .flags = MCA_LENIENT | MCA_ANY_FRAMEWORK);
    if (has(parsed, COMPONENT_DIR))
        opened.component_dir = last_value(parsed, COMPONENT_DIR);
    if (has(parsed, CONFIG_DIR))
        opened.config_dir = last_value(parsed, CONFIG_DIR);
    if (!opened.log) {
        opened.log = guard_log;
        opened.log_data = (void *)opened.project;
    }
    return (foreign ? mca_context_open : this_tool->open_context)(&opened, context, error);
}

static int run(arguments *parsed)
{
    request asked = {.parsed = parsed};
    uint64_t timeout_ns;
    if (read_filter(parsed, &asked.filter) ||
        read_timeout(last_value(parsed, TIMEOUT), "10s", &timeout_ns))
        return EXIT_USAGE;
    if (has(parsed, RELEASE))
        return print_release(parsed);
    if (has(parsed, PATH))
        return print_paths(parsed);

    mca_error error;
    mca_status status = open_context(parsed, &asked.context, &error);
    if (status)
        return report_failure(status == MCA_ERR_ARGUMENT ? MCA_ERR_PARAM : status, &error);
    int exit_status = guard_run(timeout_ns, show, &asked);
    mca_context_close(asked.context);
    return exit_status;
}

const command info_command = {
    "info",  "",    "Show what is here, what was chosen and why, and where each value came from",
    options, false, run};
