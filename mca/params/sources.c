/* Reads settings from the program, the command line, the environment and files. */
#include "mca/params/params.h"
#include "mca/util/arguments.h"
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct destination {
    param_store *store;
    const tier *from;
} destination;

static mca_status set_from_file(void *data, const assignment *read, mca_error *error)
{
    const destination *to = data;
    if (to->from->source != MCA_FROM_FILE || !mca_span_is(read->name, "mca_base_param_files"))
        return mca_setting_add(to->store, to->from, read, error);
    mca_warn_once(
        to->store->project,
        "%s:%u: skipping mca_base_param_files, which chose this file: set it in the environment",
        to->from->path, read->line);
    return MCA_OK;
}

static void warn_from_file(void *data, const char *message)
{
    mca_warn_once(((destination *)data)->store->project, "%s", message);
}

/* Reads one byte past the limit, so that an endless file is refused too. Returns -1 on failure. */
static ssize_t read_bounded(int fd, char *buffer)
{
    size_t length = 0;
    while (length <= MCA_FILE_LIMIT) {
        ssize_t got = read(fd, buffer + length, MCA_FILE_LIMIT + 1 - length);
        if (got == 0)
            break;
        if (got < 0 && errno != EINTR)
            return -1;
        length += got < 0 ? 0 : (size_t)got;
    }
    return (ssize_t)length;
}

/* `named_by` is NULL for a default file, which may be absent. */
static mca_status read_file(param_store *store, mca_source source, const char *path,
                            const char *named_by, mca_error *error)
{
    if (!path)
        return mca_error_no_memory(error);
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0 && !named_by && (errno == ENOENT || errno == ENOTDIR))
        return MCA_OK;
    /* A daemon often keeps the HOME of the user who started it, and cannot even look there. */
    if (fd < 0 && !named_by && errno == EACCES && source == MCA_FROM_FILE && access(path, F_OK))
        return MCA_OK;

    char *text = fd < 0 ? NULL : malloc(MCA_FILE_LIMIT + 1);
    ssize_t length = text ? read_bounded(fd, text) : -1;
    mca_status status;
    if (length < 0) {
        status =
            mca_error_set(error, errno == ENOMEM ? MCA_ERR_NO_MEMORY : MCA_ERR_PARAM,
                          "cannot read the parameter file %s%s%s: %s", path,
                          named_by ? ", named by " : "", named_by ? named_by : "", strerror(errno));
    } else {
        destination to = {store, mca_tier_new(store, source, path)};
        paramfile file = {path, store->project->prefix, set_from_file, warn_from_file, &to};
        status = to.from ? mca_paramfile_parse(&file, (span){text, (size_t)length}, error)
                         : mca_error_no_memory(error);
    }

    free(text);
    if (fd >= 0)
        close(fd);
    return mca_tolerate(store->project, status, error);
}

static mca_status read_files(param_store *store, mca_source source, const char *list,
                             const char *separators, const char *named_by, mca_error *error)
{
    mca_status status = MCA_OK;
    for (span rest = mca_span(list), path; !status && mca_next_item(&rest, separators, &path);)
        if (path.length)
            status =
                read_file(store, source, mca_absolute_path(store->project, path), named_by, error);
    return status;
}

/* `name=value` strings, of which only those that start with `prefix` are ours. */
static mca_status read_pairs(param_store *store, mca_source source, const char *const *pairs,
                             const char *prefix, mca_error *error)
{
    const tier *from = mca_tier_new(store, source, NULL);
    mca_status status = from ? MCA_OK : mca_error_no_memory(error);
    size_t skipped = strlen(prefix);
    for (; !status && pairs && *pairs; pairs++) {
        if (strncmp(*pairs, prefix, skipped) != 0)
            continue;
        const char *name = *pairs + skipped;
        const char *equals = strchr(name, '=');
        if (!equals)
            return mca_error_set(error, MCA_ERR_ARGUMENT,
                                 "\"%.200s\" has no \"=\": write name=value", *pairs);
        assignment given = {mca_trim((span){name, (size_t)(equals - name)}), mca_span(equals + 1)};
        status = mca_setting_add(store, from, &given, error);
    }
    return status;
}

static mca_status read_option(param_store *store, const tier *from, char **words, int available,
                              mca_error *error)
{
    int length = mca_option_length(words[0]);
    for (int i = 1; i < length; i++)
        if (i >= available || strcmp(words[i], "--") == 0 || mca_option_length(words[i]))
            return mca_error_set(error, MCA_ERR_PARAM, "%s needs %s", words[0],
                                 length == 3 ? "a name and a value: --mca NAME VALUE"
                                             : "a file: --tune FILE[,FILE]");

    bool names_files = length < 3 || strcmp(words[1], "mca_base_param_files") == 0 ||
                       strcmp(words[1], "mca_base_component_path") == 0;
    if (names_files && mca_is_privileged())
        return mca_error_set(
            error, MCA_ERR_PARAM,
            "a set-uid program takes no parameter file or component path from its command line");
    if (length == 3)
        return mca_setting_add(store, from, &(assignment){mca_span(words[1]), mca_span(words[2])},
                               error);
    return read_files(store, MCA_FROM_TUNE_FILE, length == 2 ? words[1] : words[0] + 7, ",",
                      "--tune", error);
}

static mca_status read_arguments(param_store *store, int argc, char **argv, mca_error *error)
{
    const tier *from = mca_tier_new(store, MCA_FROM_COMMAND_LINE, NULL);
    mca_status status = from ? MCA_OK : mca_error_no_memory(error);
    for (int i = 1; !status && i < argc && strcmp(argv[i], "--") != 0;) {
        int length = mca_option_length(argv[i]);
        if (length)
            status = read_option(store, from, argv + i, argc - i, error);
        i += length ? length : 1;
    }
    return status;
}

void mca_arguments_remove(int *argc, char **argv)
{
    int kept = 1;
    bool ended = false;
    for (int i = 1; i < *argc;) {
        ended = ended || strcmp(argv[i], "--") == 0;
        int length = ended ? 0 : mca_option_length(argv[i]);
        if (length)
            i += length;
        else
            argv[kept++] = argv[i++];
    }

    if (kept < *argc) {
        argv[kept] = NULL;
        *argc = kept;
    }
}

static mca_status read_system_file(param_store *store, mca_source source, const char *directory,
                                   mca_error *error)
{
    if (!directory || store->project->flags & MCA_ISOLATED)
        return MCA_OK;
    const char *absolute = mca_absolute_path(store->project, mca_span(directory));
    if (!absolute)
        return mca_error_no_memory(error);

    return read_file(store, source,
                     mca_arena_print(&store->project->memory, "%s/%s-mca-params%s.conf", absolute,
                                     store->project->name,
                                     source == MCA_FROM_OVERRIDE_FILE ? "-override" : ""),
                     NULL, error);
}

static mca_status read_ordinary_files(param_store *store, const char *config_dir, mca_error *error)
{
    resolved list;
    mca_status status =
        mca_param_resolve(store, "mca_base_param_files", &mca_library_rows[0], NULL, &list, error);
    if (status)
        return mca_tolerate(store->project, status, error);
    if (list.from && mca_span_is(mca_trim(mca_span(list.result.text)), "none"))
        return MCA_OK;
    if (list.from)
        return read_files(store, MCA_FROM_FILE, list.result.text, ",:", "mca_base_param_files",
                          error);

    if (store->project->home && !(store->project->flags & MCA_ISOLATED) && !mca_is_privileged())
        status = read_file(store, MCA_FROM_FILE,
                           mca_arena_print(&store->project->memory, "%s/.%s/mca-params.conf",
                                           store->project->home, store->project->name),
                           NULL, error);
    return status ? status : read_system_file(store, MCA_FROM_FILE, config_dir, error);
}

mca_status mca_sources_read(param_store *store, const mca_options *options, mca_error *error)
{
    mca_status status = read_pairs(store, MCA_FROM_PROGRAM, options->defaults, "", error);
    if (!status && options->argc && options->argv)
        status = read_arguments(store, *options->argc, options->argv, error);
    if (!status && !(store->project->flags & MCA_ISOLATED) && !mca_is_privileged())
        status = read_pairs(store, MCA_FROM_ENVIRONMENT, (const char *const *)mca_environment(),
                            store->project->prefix, error);
    if (!status)
        status = read_system_file(store, MCA_FROM_OVERRIDE_FILE, options->config_dir, error);
    return status ? status : read_ordinary_files(store, options->config_dir, error);
}
