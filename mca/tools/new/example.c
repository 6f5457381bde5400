/* Another project's example of a component, under a new name. */
#include "mca/tools/command/command.h"
#include "mca/tools/new/scaffold.h"
#include <errno.h>
#include <regex.h>
#include <string.h>

static char *read_text(const char *path)
{
    FILE *in = fopen(path, "re");
    if (!in)
        return NULL;

    char *text = NULL;
    size_t capacity = 0;
    errno = ENODATA;
    ssize_t length = getdelim(&text, &capacity, '\0', in);
    int cause = errno;
    fclose(in);
    if (length > 0)
        return text;

    free(text);
    errno = cause;
    return NULL;
}

/* Finds NAME in MCA_COMPONENT(FRAMEWORK, NAME. */
static bool find_name(const char *text, const char *framework, regmatch_t *name)
{
    char pattern[200];
    snprintf(pattern, sizeof pattern,
             "^MCA_COMPONENT[[:space:]]*\\([[:space:]]*%s[[:space:]]*,[[:space:]]*([a-z0-9]+)",
             framework);
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NEWLINE))
        return false;

    regmatch_t matches[2] = {0};
    bool found = regexec(&compiled, text, COUNT(matches), matches, 0) == 0;
    regfree(&compiled);
    *name = matches[1];
    return found;
}

int scaffold_read_example(scaffold *plan, const char *path)
{
    const char *framework = plan->framework->name;
    char *text = read_text(path);
    if (!text)
        return complain(EXIT_FAILURE, "cannot read %s, the example for %s: %s; install %s first",
                        path, framework, strerror(errno), this_tool->options.project);

    regmatch_t name;
    if (find_name(text, framework, &name)) {
        size_t size = strlen(text) + strlen(plan->name) + 1;
        plan->example = must(malloc(size));
        snprintf(plan->example, size, "%.*s%s%s", (int)name.rm_so, text, plan->name,
                 text + name.rm_eo);
    }

    free(text);
    if (!plan->example)
        return complain(EXIT_FAILURE,
                        "%s cannot be an example: no line starts with MCA_COMPONENT(%s, NAME", path,
                        framework);
    return 0;
}
