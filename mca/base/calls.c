/* What a component calls. None of it depends on which copy of the library the host has, and the
   amalgamation has it in its header, as C and C++, so that a component need link nothing. */
#include "mca/base/base.h"
#include <errno.h>
#include <stdio.h>
#include <string.h>

void mca_format_line(char *line, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(line, size, format, arguments);
    if (length < 0)
        line[0] = '\0';
    else if ((size_t)length >= size)
        memcpy(line + size - 4, "...", 4);
    for (char *c = line; *c; c++)
        if ((unsigned char)*c < ' ')
            *c = ' ';
}

mca_status mca_error_set(mca_error *error, mca_status status, const char *format, ...)
{
    if (!error)
        return status;
    char line[sizeof error->message];
    va_list arguments;
    va_start(arguments, format);
    mca_format_line(line, sizeof line, format, arguments);
    va_end(arguments);
    memcpy(error->message, line, strlen(line) + 1);
    error->status = status;
    return status;
}

mca_status mca_error_errno(mca_error *error, const char *format, ...)
{
    int cause = errno;
    char line[sizeof error->message - 100];
    va_list arguments;
    va_start(arguments, format);
    mca_format_line(line, sizeof line, format, arguments);
    va_end(arguments);
    return mca_error_set(error, cause == ENOMEM ? MCA_ERR_NO_MEMORY : MCA_ERR_IO, "%s: %s", line,
                         strerror(cause));
}

void mca_log(const mca_module *module, int level, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    module->calls->log(module, level, format, arguments);
    va_end(arguments);
}

mca_status mca_need(mca_module *module, const char *name, mca_module **shared, mca_error *error)
{
    if (shared)
        *shared = NULL;
    if (!module || !name || !shared)
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "mca_need needs a module, a framework's name, and a place for the module");
    return module->calls->need(module, name, shared, error);
}
