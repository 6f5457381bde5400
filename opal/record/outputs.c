/* Pairs each output with a report, and looks after its file. */
#include "opal/record/internal.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { WORD_SIZE = 80 };

typedef struct opener {
    recorder *record;
    const output_plan *plan;
    const report_settings *settings;
    const char *const *listed; /* by the parameter `report` */
    bool excluded;
} opener;

/* Looks in "txt=summary,json=trace". An extension that is not there is taken as a report's name. */
static void report_for(const char *formats, const char *extension, char name[WORD_SIZE])
{
    size_t length = strlen(extension);
    snprintf(name, WORD_SIZE, "%s", extension);
    for (const char *at = formats; *(at += strspn(at, ", ")); at += strcspn(at, ", "))
        if (strncasecmp(at, extension, length) == 0 && at[length] == '=')
            snprintf(name, WORD_SIZE, "%.*s", (int)strcspn(at + length + 1, ", "), at + length + 1);
}

static bool is_allowed(const opener *with, const char *name)
{
    const char *const *listed = with->listed;
    while (*listed && strcmp(*listed, name) != 0)
        listed++;
    return (*listed != NULL) != with->excluded;
}

static bool is_open(const recorder *record, const char *name)
{
    for (size_t i = 0; i < record->outputs.count; i++)
        if (strcmp(((output *)record->outputs.items[i])->module->component->name, name) == 0)
            return true;
    return false;
}

static output *add_output(recorder *record)
{
    output *added = calloc(1, sizeof *added);
    if (added && vector_push(&record->outputs, added))
        return added;
    free(added);
    return NULL;
}

static mca_status attach_report(const opener *with, output *to, int fd, const char *name,
                                mca_error *error)
{
    to->host =
        (opl_report_host){.size = sizeof to->host, .stream = fdopen(fd, "w"), .path = to->path};
    if (!to->host.stream) {
        close(fd);
        return mca_error_no_memory(error);
    }
    setvbuf(to->host.stream, to->buffer, _IOFBF, sizeof to->buffer);
    mca_selection selection = {.size = sizeof selection, .host = &to->host, .components = name};
    mca_status status = mca_select_with(with->record->context, opl_framework("report"), &selection,
                                        &to->module, error);
    if (!status)
        to->ops = to->module->ops;
    return status;
}

/* Leaves the old contents, which go only when every output has opened. */
static mca_status open_file(output *to, int *fd, mca_error *error)
{
    struct stat file;
    *fd = open(to->path, O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL, 0666);
    to->created = *fd >= 0;
    if (*fd < 0 && errno == EEXIST)
        *fd = open(to->path, O_WRONLY | O_CLOEXEC | O_CREAT | O_NOCTTY, 0666);
    if (*fd < 0)
        return mca_error_errno(error, "cannot write the output %s", to->path);
    if (fstat(*fd, &file) || !S_ISREG(file.st_mode) || flock(*fd, LOCK_EX | LOCK_NB) == 0 ||
        errno != EWOULDBLOCK)
        return MCA_OK;
    close(*fd);
    to->created = false;
    return mca_error_set(error, MCA_ERR_BUSY,
                         "the output %s is already being written: name it once, with %%r or %%p if "
                         "there are several processes",
                         to->path);
}

static mca_status open_named(const opener *with, const char *pattern, mca_error *error)
{
    output *to = add_output(with->record);
    mca_status status = to ? opl_output_name(pattern, with->plan->pid, &to->path, error)
                           : mca_error_no_memory(error);
    if (status)
        return status;
    const char *dot = strrchr(to->path, '.');
    char name[WORD_SIZE];
    report_for(with->settings->formats, dot ? dot + 1 : "", name);
    bool is_name = *name && !name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")];
    if (is_name && !is_allowed(with, name))
        return mca_error_set(error, MCA_ERR_PARAM,
                             "the output %s needs report/%s, which the parameter report leaves out",
                             to->path, name);
    int fd = -1;
    if (is_name && !(status = open_file(to, &fd, error)))
        status = attach_report(with, to, fd, name, error);
    if (is_name && status != MCA_ERR_NOT_FOUND)
        return status;
    return mca_error_set(
        error, MCA_ERR_PARAM,
        "no installed report writes a file such as %s: the extensions are %s (report_base_formats)",
        to->path, with->settings->formats);
}

static mca_status open_on_terminal(const opener *with, const char *name, mca_error *error)
{
    if (is_open(with->record, name))
        return MCA_OK;
    int fd = fcntl(with->plan->terminal, F_DUPFD_CLOEXEC, 3);
    if (fd < 0)
        return errno == EBADF ? MCA_OK : mca_error_errno(error, "cannot write report/%s", name);
    output *to = add_output(with->record);
    if (to)
        return attach_report(with, to, fd, name, error);
    close(fd);
    return mca_error_no_memory(error);
}

static mca_status open_listed(const opener *with, mca_error *error)
{
    char *items = strdup(with->settings->output), *rest = NULL;
    mca_status status = items ? MCA_OK : mca_error_no_memory(error);
    for (char *name = items ? strtok_r(items, ",:", &rest) : NULL; name && !status;
         name = strtok_r(NULL, ",:", &rest))
        status = open_named(with, name + strspn(name, " "), error);
    free(items);
    return status;
}

mca_status opl_outputs_open(recorder *record, const output_plan *plan, mca_error *error)
{
    opener with = {.record = record, .plan = plan};
    const void *settings;
    mca_status status =
        mca_framework_settings(record->context, opl_framework("report"), &settings, error);
    if (!status)
        status = mca_framework_choice(record->context, opl_framework("report"), &with.listed,
                                      &with.excluded, error);
    if (status)
        return status;
    with.settings = settings;
    if (!plan->names)
        status = open_listed(&with, error);
    for (const char *const *name = plan->names; !status && name && *name; name++)
        status = open_named(&with, *name, error);
    if (status || plan->terminal < 0)
        return status;
    for (const char *const *name = with.listed; !with.excluded && !status && *name; name++)
        status = open_on_terminal(&with, *name, error);
    char name[WORD_SIZE];
    report_for(with.settings->formats, "txt", name);
    return !status && is_allowed(&with, name) ? open_on_terminal(&with, name, error) : status;
}

static void check_call(recorder *record, output *to, bool failed)
{
    mca_error failure;
    if (failed)
        opl_output_check(record, to, mca_error_errno(&failure, "it could not be written"),
                         &failure);
}

void opl_output_check(recorder *record, output *to, mca_status status, const mca_error *failure)
{
    mca_error written;
    if (!status && !to->failed && ferror(to->host.stream)) {
        status = mca_error_errno(&written, "it could not be written");
        failure = &written;
    }
    if (status && !record->failure.status)
        mca_error_set(&record->failure, status, "the report %s is incomplete: %s",
                      to->path ? to->path : "on the terminal", failure->message);
    to->failed = to->failed || status;
}

void opl_outputs_start(recorder *record)
{
    for (size_t i = 0; !record->started && i < record->outputs.count; i++) {
        output *to = record->outputs.items[i];
        /* EINVAL is a pipe or a device, which has no old contents. */
        check_call(record, to,
                   to->path && !to->created && ftruncate(fileno(to->host.stream), 0) &&
                       errno != EINVAL);
    }
    record->started = true;
}

void opl_recorder_flush(recorder *record)
{
    for (size_t i = 0; record && i < record->outputs.count; i++) {
        output *to = record->outputs.items[i];
        check_call(record, to, fflush(to->host.stream));
    }
}

void opl_outputs_close(recorder *record)
{
    for (size_t i = 0; i < record->outputs.count; i++) {
        output *to = record->outputs.items[i];
        mca_module_close(to->module);
        check_call(record, to, to->host.stream && fclose(to->host.stream));
        if (to->created && !record->started)
            unlink(to->path);
        free(to->path);
    }
    vector_free_all(&record->outputs);
}
