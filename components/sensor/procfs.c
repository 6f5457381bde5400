#include "components/sensor/procfs.h"
#include "mca/util/array.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAGE = 4096, FILE_LIMIT = 64 << 20 };

static int open_path(const procfs *files, const char *format, va_list arguments)
{
    char path[2 * PATH_MAX];
    char *end = stpncpy(path, files->root, PATH_MAX);
    vsnprintf(end, PATH_MAX, format, arguments);
    return open(path, O_RDONLY | O_CLOEXEC);
}

int opl_procfs_open(const procfs *files, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int fd = open_path(files, format, arguments);
    va_end(arguments);
    return fd;
}

char *opl_procfs_reread(procfs *files, int fd, bool whole)
{
    for (size_t used = 0;;) {
        if (used >= FILE_LIMIT) {
            errno = EFBIG;
            return NULL;
        }
        if (!ARRAY_RESERVE(files->text, files->capacity, used + PAGE))
            return NULL;
        ssize_t got = pread(fd, files->text + used, files->capacity - used - 1, (off_t)used);
        if (got < 0)
            return NULL;
        used += (size_t)got;
        files->text[used] = '\0';
        files->length = used;
        if (got == 0 || (!whole && used + 1 < files->capacity))
            return files->text;
    }
}

char *opl_procfs_read(procfs *files, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int fd = open_path(files, format, arguments);
    va_end(arguments);
    if (fd < 0)
        return NULL;

    char *text = opl_procfs_reread(files, fd, true);
    int cause = errno;
    close(fd);
    errno = cause;
    return text;
}

size_t opl_procfs_numbers(const char *text, double *numbers, size_t count)
{
    size_t found = 0;
    for (; text && found < count; found++) {
        while (*text == ' ' || *text == '\t')
            text++;
        bool negative = *text == '-';
        text += negative;
        if (*text < '0' || *text > '9')
            break;
        uint64_t number = 0;
        for (; *text >= '0' && *text <= '9'; text++)
            number = number * 10 + (uint64_t)(*text - '0');
        numbers[found] = negative ? -(double)number : (double)number;
    }

    for (size_t i = found; i < count; i++)
        numbers[i] = NAN;
    return found;
}

double opl_procfs_number(procfs *files, const char *directory, const char *name)
{
    double number;
    errno = EINVAL;
    opl_procfs_numbers(opl_procfs_read(files, "%s/%s", directory, name), &number, 1);
    return number;
}

DIR *opl_procfs_list(const procfs *files, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    int fd = open_path(files, format, arguments);
    va_end(arguments);
    if (fd < 0)
        return NULL;

    DIR *directory = fdopendir(fd);
    if (!directory)
        close(fd);
    return directory;
}

size_t opl_procfs_find(const procfs *files, const char *pattern, glob_t *found)
{
    char full[3 * PATH_MAX];
    char *end = full;
    for (const char *at = files->root; *at && at < files->root + PATH_MAX; at++) {
        if (strchr("*?[\\", *at))
            *end++ = '\\';
        *end++ = *at;
    }
    snprintf(end, PATH_MAX, "%s", pattern);

    *found = (glob_t){0};
    return glob(full, 0, NULL, found) == 0 ? found->gl_pathc : 0;
}

const char *opl_procfs_match(const procfs *files, const glob_t *found, size_t index)
{
    return found->gl_pathv[index] + strlen(files->root);
}

mca_status opl_procfs_require(const procfs *files, const char *path, mca_error *error)
{
    int fd = opl_procfs_open(files, "%s", path);
    if (fd < 0)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE, "cannot read %s%s: %s", files->root, path,
                             strerror(errno));
    close(fd);
    return MCA_OK;
}
