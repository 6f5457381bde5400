#include "mca/select/select.h"

void mca_context_log(const mca_context *context, int level, const char *format, ...)
{
    char line[MCA_LOG_LINE_SIZE];
    FORMAT_LINE(line, format);
    mca_project_log(&context->project, level, "%s", line);
}

void mca_serve_log(const mca_module *module, int level, const char *format, va_list arguments)
{
    if (level > MCA_LOAD(instance_of(module)->owner->base.verbose))
        return;
    char line[MCA_LOG_LINE_SIZE];
    mca_format_line(line, sizeof line, format, arguments);
    mca_context_log(module->context, level, "%s/%s: %s", module->component->framework,
                    module->component->name, line);
}
