#include "test/faults/power.h"
#include "test/faults/inject.h"
#include "test/support/support.h"
#include <dirent.h>
#include <fcntl.h>
#include <pthread.h>
#include <sys/stat.h>

enum { ENTRIES = 16 };

/* A file or a directory, as of its last sync. */
typedef struct inode {
    ino_t number;
    int fd; /* held, so that the number is not used again */
    bool is_directory;
    ssize_t size;
    char bytes[8192], names[ENTRIES][256];
    struct inode *entries[ENTRIES];
} inode;

static inode inodes[512];
static int cuts;
_Atomic uint64_t acknowledged;
uint64_t owed[8192];

/* NULL if another thread has just removed it. */
static inode *inode_at(int directory, const char *name)
{
    char own[32];
    snprintf(own, sizeof own, "/proc/self/fd/%d", directory);
    int fd = openat(directory, *name ? name : own, O_RDONLY);
    struct stat about;
    if (fd < 0 || fstat(fd, &about))
        return NULL;

    inode *found = inodes;
    while (found->number && found->number != about.st_ino)
        found++;
    HOLDS(found < &inodes[LENGTH(inodes) - 1]);
    if (found->number)
        close(fd);
    else
        *found = (inode){about.st_ino, fd, S_ISDIR(about.st_mode)};
    return found;
}

static void list_now(const inode *directory, inode *into)
{
    DIR *listing = fdopendir(openat(directory->fd, ".", O_RDONLY));
    memset(into->entries, 0, sizeof into->entries);
    int count = 0;
    for (const struct dirent *entry; listing && (entry = readdir(listing));) {
        /* A heartbeat would name this process, which no real cut leaves running. */
        bool is_left_out = entry->d_name[0] == '.' || strcmp(entry->d_name, "opalite-owner") == 0;
        inode *found = is_left_out ? NULL : inode_at(directory->fd, entry->d_name);
        if (!found)
            continue;
        HOLDS(count < ENTRIES - 1);
        strcpy(into->names[count], entry->d_name);
        into->entries[count++] = found;
    }
    if (listing)
        closedir(listing);
}

/* With `names_survive`, the directories are up to date and only the files' contents are lost. */
static void copy(const inode *from, const char *path, bool names_survive)
{
    if (!from->is_directory) {
        FILE *out = fopen(path, "w");
        HOLDS(out);
        HOLDS(fwrite(from->bytes, 1, (size_t)from->size, out) == (size_t)from->size);
        HOLDS(!fclose(out));
        return;
    }

    inode listed = *from;
    if (names_survive)
        list_now(from, &listed);
    mkdir(path, 0700);
    for (int i = 0; listed.entries[i]; i++) {
        char below[1024];
        snprintf(below, sizeof below, "%.700s/%s", path, listed.names[i]);
        copy(listed.entries[i], below, names_survive);
    }
}

/* Before any other call, the disk is as it is before the next of these. */
static bool changes_disk(const char *call)
{
    for (const char *const *each =
             STRINGS("fsync", "renameat", "unlinkat", "mkdir", "mkdirat", "pwrite");
         *each; each++)
        if (strcmp(call, *each) == 0)
            return true;
    return false;
}

static void cut_before(const char *call, int fd)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    for (int variant = 0; variant < 2 && changes_disk(call); variant++) {
        char path[32];
        snprintf(path, sizeof path, "cut-%d", cuts);
        owed[cuts++] = acknowledged;
        copy(&inodes[0], path, variant);
    }

    inode *synced = strcmp(call, "fsync") == 0 ? inode_at(fd, "") : NULL;
    if (synced && synced->is_directory)
        list_now(synced, synced);
    else if (synced)
        synced->size = pread(synced->fd, synced->bytes, sizeof synced->bytes, 0);
    pthread_mutex_unlock(&lock);
}

void power_begin_cutting(void)
{
    mkdir("disk", 0700);
    inode_at(AT_FDCWD, "disk");
    inject.observe = cut_before;
}

int power_end_cutting(void)
{
    inject.observe = NULL;
    return cuts;
}
