/* The project that the tool serves. */
#include "mca/tools/command/command.h"
#include <string.h>

const mca_framework *framework_named(const char *name)
{
    for (const mca_framework *const *each = this_tool->options.frameworks; each && *each; each++)
        if (strcmp((*each)->name, name) == 0)
            return *each;
    return NULL;
}

int refuse_framework(const char *name, const char *advice)
{
    const mca_framework *const *first = this_tool->options.frameworks;
    mca_error names = {0};
    for (const mca_framework *const *each = first; each && *each; each++) {
        const char *separator = each[1] ? ", " : " or ";
        mca_error_set(&names, MCA_OK, "%s%s%s", names.message, each == first ? "" : separator,
                      (*each)->name);
    }
    return complain(EXIT_USAGE, "\"%s\" is not %s%s", name,
                    *names.message ? names.message : "a framework", advice);
}

mca_options project_options(arguments *parsed, uint64_t flags)
{
    /* Opening a context empties its command line, so it gets a copy. */
    size_t size = ((size_t)parsed->settings.count + 1) * sizeof(char *);
    parsed->lent_settings = must(realloc(parsed->lent_settings, size));
    parsed->lent_count = parsed->settings.count;
    memcpy(parsed->lent_settings, parsed->settings.at, size);

    mca_options options = this_tool->options;
    options.argc = &parsed->lent_count;
    options.argv = parsed->lent_settings;
    options.flags |= flags;
    return options;
}
