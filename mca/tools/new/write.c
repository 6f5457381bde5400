/* Fills in the templates. The placeholders are identifiers, so that the templates compile, and are
   checked, as they are. A line that has a placeholder with no text is left out. */
#include "mca/tools/command/command.h"
#include "mca/tools/new/scaffold.h"
#include "mca/tools/new/templates.h"
#include "mca/util/text.h"
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct filling {
    const char *placeholder, *text;
} filling;

static const filling *filling_at(const char *text, const filling *fillings)
{
    for (; fillings->placeholder; fillings++)
        if (starts_with(text, fillings->placeholder))
            return fillings;
    return NULL;
}

static bool is_left_out(const char *line, const char *end, const filling *fillings)
{
    for (; line < end; line++) {
        const filling *found = filling_at(line, fillings);
        if (found && !*found->text)
            return true;
    }
    return false;
}

static void write_line(FILE *out, const char *line, const char *end, const filling *fillings)
{
    while (line < end) {
        const filling *found = filling_at(line, fillings);
        if (found)
            fputs(found->text, out);
        else
            fputc(*line, out);
        line += found ? strlen(found->placeholder) : 1;
    }
}

static void write_filled(FILE *out, const char *text, const filling *fillings)
{
    while (*text) {
        const char *newline = strchr(text, '\n');
        const char *end = newline ? newline + 1 : text + strlen(text);
        if (!is_left_out(text, end, fillings))
            write_line(out, text, end, fillings);
        text = end;
    }
}

static int write_file(const scaffold *plan, const char *name, const char *text,
                      const filling *fillings)
{
    char path[400];
    snprintf(path, sizeof path, "%s/%s", plan->directory, name);
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, strstr(name, ".sh") ? 0777 : 0666);
    FILE *out = fd < 0 ? NULL : fdopen(fd, "w");
    if (out)
        write_filled(out, text, fillings);
    if (!out || fclose(out))
        return complain(EXIT_FAILURE, "cannot write %s: %s", path, strerror(errno));
    return 0;
}

/* The files that are directly in `folder`, which ends in a slash. */
static int write_folder(const scaffold *plan, const char *folder, const filling *fillings)
{
    size_t length = strlen(folder);
    for (const template_file *file = template_files; file->path; file++) {
        if (strncmp(file->path, folder, length) != 0 || strchr(file->path + length, '/'))
            continue;
        if (write_file(plan, file->path + length, (const char *)file->text, fillings))
            return EXIT_FAILURE;
    }
    return 0;
}

static const char *template_text(const char *path)
{
    for (const template_file *file = template_files; file->path; file++)
        if (strcmp(file->path, path) == 0)
            return (const char *)file->text;
    return NULL;
}

static int write_source(const scaffold *plan, const filling *fillings)
{
    char name[100];
    snprintf(name, sizeof name, "%s.c", plan->name);
    if (plan->example)
        return write_file(plan, name, plan->example, &(filling){0});
    if (plan->is_layer)
        return write_file(plan, name, template_text("layer.c"), fillings);
    char path[100];
    snprintf(path, sizeof path, "sources/%s.c", plan->framework->name);
    const char *text = this_tool->is_opalite ? template_text(path) : NULL;
    return write_file(plan, name, text ? text : template_text("skeleton.c"), fillings);
}

static int write_all(const scaffold *plan, const filling *fillings)
{
    const char *kind = plan->framework ? "component" : "host";
    char folders[3][40];
    snprintf(folders[0], sizeof folders[0], "%s/", kind);
    snprintf(folders[1], sizeof folders[1], "%s/", plan->build->name);
    snprintf(folders[2], sizeof folders[2], "%s/%s/", kind, plan->build->name);
    for (size_t i = 0; i < COUNT(folders); i++)
        if (write_folder(plan, folders[i], fillings))
            return EXIT_FAILURE;
    return plan->framework ? write_source(plan, fillings) : 0;
}

int scaffold_write(const scaffold *plan)
{
    if (mkdir(plan->directory, 0777))
        return complain(EXIT_FAILURE, "cannot make %s: %s", plan->directory,
                        errno == EEXIST ? "it exists already; remove it, or choose another name"
                                        : strerror(errno));

    char upper[72] = "";
    for (size_t i = 0; plan->name[i]; i++)
        upper[i] = (char)(plan->name[i] < 'a' ? plan->name[i] : plan->name[i] - 'a' + 'A');

    const mca_framework *framework = plan->framework;
    char header[100] = "";
    if (framework && this_tool->is_opalite)
        snprintf(header, sizeof header, "opalite/%s.h", framework->name);

    char interface[40] = "";
    if (framework)
        snprintf(interface, sizeof interface, "%d, %d, %d", framework->interface.major,
                 framework->interface.minor, framework->interface.patch);

    char parameter[100] = "";
    if (framework)
        snprintf(parameter, sizeof parameter, "%s%s", framework->name,
                 plan->is_layer ? "_base_layers" : "");

    const filling fillings[] = {
        {"yourname", plan->name},
        {"YOURNAME", upper},
        {"yourother", strcmp(plan->name, "language") == 0 ? "tongue" : "language"},
        {"yourframework", framework ? framework->name : ""},
        {"yourinterface", interface},
        {"yourheader", header},
        {"yourcflags", plan->cflags},
        {"yourlibs", plan->libs},
        {"yourparameter", parameter},
        {"yourpackage", this_tool->is_opalite ? "opalite" : "opalite-mca"},
        {"yourtool", this_tool->name},
        {"yoursteps", plan->build->steps},
        {"yourelsewhere", plan->build->elsewhere},
        {0},
    };
    return write_all(plan, fillings);
}
