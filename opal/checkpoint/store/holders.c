#include "opal/checkpoint/store/holders.h"
#include <sys/stat.h>
#include <unistd.h>

typedef struct holder {
    uint64_t number, size;
    bool is_used;
} holder;

/* It is opened, since a network file system may answer `stat` from its cache. */
static uint64_t size_now(const holders *all, uint64_t number)
{
    int fd = opl_folder_open_file(all->job, number, all->rank);
    if (fd < 0)
        return 0;
    struct stat about;
    bool is_known = fstat(fd, &about) == 0;
    close(fd);
    return is_known ? (uint64_t)about.st_size : 0;
}

bool opl_holders_have(holders *all, const chunk *wanted)
{
    holder *one = map_get_or_add(&all->looked, wanted->number, sizeof *one);
    if (!one)
        return false;
    if (!one->number)
        *one = (holder){wanted->number, size_now(all, wanted->number)};
    if (wanted->offset + wanted->size > one->size)
        return false;
    one->is_used = true;
    return true;
}

bool opl_holders_remain(const holders *all)
{
    size_t position = 0;
    for (const holder *one; (one = map_next(&all->looked, &position));)
        if (one->is_used && size_now(all, one->number) < one->size)
            return false;
    return true;
}
