#include "mca/internal.h"
#include <stdio.h>

enum { LINE_SIZE = 1400 };

#define FORMAT_LINE(line, format)                               \
    do {                                                        \
        va_list arguments;                                      \
        va_start(arguments, format);                            \
        mca_format_line(line, sizeof(line), format, arguments); \
        va_end(arguments);                                      \
    } while (0)

void mca_context_log(const mca_context *context, int level, const char *format, ...)
{
    char line[LINE_SIZE];
    FORMAT_LINE(line, format);
    if (context->log)
        context->log(context->log_data, level, line);
    else
        fprintf(stderr, "%s: %s%s\n", context->project, level == MCA_LOG_WARN ? "warning: " : "",
                line);
}

void mca_log(const mca_module *module, int level, const char *format, ...)
{
    if (level > ((const instance *)module)->owner->verbose)
        return;
    char line[LINE_SIZE];
    FORMAT_LINE(line, format);
    mca_context_log(module->context, level, "%s/%s: %s", module->component->framework,
                    module->component->name, line);
}

void mca_warn_once(mca_context *context, const char *format, ...)
{
    char line[LINE_SIZE];
    FORMAT_LINE(line, format);
    entry *given = mca_table_add(&context->strings, &context->memory, mca_span(line));
    if (given && given->value)
        return;
    if (given)
        given->value = given;
    mca_context_log(context, MCA_LOG_WARN, "%s", line);
}
