/* How `opalite run` hands things to the processes of a command, through their environment. */
#ifndef OPL_HANDOVER_H
#define OPL_HANDOVER_H

#include "mca/util/text.h"
#include <fcntl.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { HANDOVER_SIZE = 128 };

/* How a shared file starts. On another host, or after the command's end, its address may lead to
   some other file, which the nonce shows. */
typedef struct handover_stamp {
    uint64_t version, nonce;
} handover_stamp;

/* Stamps this process's `fd`, and writes the setting that leads to it. */
static inline void handover_offer(const char *variable, int fd, uint64_t version,
                                  handover_stamp *stamp, char setting[HANDOVER_SIZE])
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    *stamp = (handover_stamp){version, (uint64_t)now.tv_sec << 30 | (uint64_t)now.tv_nsec};
    snprintf(setting, HANDOVER_SIZE, "%s=%" PRIu64 ":/proc/%d/fd/%d", variable, stamp->nonce,
             (int)getpid(), fd);
}

/* Returns a descriptor for the file at `address`, which may be NULL; or -1. */
static inline int handover_accept(const char *address, uint64_t version)
{
    char *path;
    handover_stamp wanted = {version, address ? strtoull(address, &path, 10) : 0};
    struct stat file;
    if (!wanted.nonce || *path != ':' || stat(path + 1, &file) || !S_ISREG(file.st_mode))
        return -1;

    int fd = open(path + 1, O_RDWR | O_CLOEXEC);
    handover_stamp found;
    if (fd < 0 || (pread(fd, &found, sizeof found, 0) == sizeof found &&
                   memcmp(&found, &wanted, sizeof found) == 0))
        return fd;
    close(fd);
    return -1;
}

/* The dynamic linker splits LD_PRELOAD at these. */
static inline bool handover_can_preload(const char *path)
{
    return !strpbrk(path, " :");
}

static inline bool handover_put_first(const char *name, const char *value)
{
    const char *rest = getenv(name);
    if (!rest || !*rest)
        return setenv(name, value, 1) == 0;
    if (strstr(rest, value))
        return true;

    char *both;
    if (asprintf(&both, "%s:%s", value, rest) < 0)
        return false;
    bool is_set = setenv(name, both, 1) == 0;
    free(both);
    return is_set;
}

/* In the child, which keeps `setting`. Unless told, AddressSanitizer will not run behind a preload.
 */
static inline bool handover_export(const char *setting)
{
    static const char preload[] = "LD_PRELOAD=";
    if (!starts_with(setting, preload))
        return putenv((char *)setting) == 0;
    return handover_put_first("LD_PRELOAD", setting + strlen(preload)) &&
           handover_put_first("ASAN_OPTIONS", "verify_asan_link_order=0");
}

#endif
