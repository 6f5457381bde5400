/* Memory with a descriptor and no name, on Linux. */
#ifndef OPL_SHARED_MEMORY_H
#define OPL_SHARED_MEMORY_H

#include <errno.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

/* NULL, with errno set, on failure. Past its limit on files, the process would be killed. */
static inline void *shared_memory_make(size_t size, int *fd)
{
    struct rlimit files;
    if (getrlimit(RLIMIT_FSIZE, &files) == 0 && files.rlim_cur < size) {
        errno = EFBIG;
        return NULL;
    }
    *fd = memfd_create("opalite", MFD_CLOEXEC);
    if (*fd < 0)
        return NULL;

    void *mapped = MAP_FAILED;
    if (ftruncate(*fd, (off_t)size) == 0)
        mapped = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_SHARED, *fd, 0);
    if (mapped != MAP_FAILED)
        return mapped;
    close(*fd);
    return NULL;
}

#endif
