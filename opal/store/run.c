/* The lock on a folder, and the empty files that name the running job and carry requests to it.
   Each has the run's id in its name, so none can speak to another run. */
#include "opal/store/folder.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { RUN, TAKE, STOP, KINDS, LOCK_TRIES = 40, LOCK_PAUSE_US = 25000, ID_DIGITS = 16 };

enum { KERNEL_ENOTSUPP = 524 }; /* which some file systems, such as DVS, let out */

static const char *name_of(int kind, uint64_t run, char name[FILE_NAME_SIZE])
{
    static const char *const kinds[KINDS] = {"run", "request", "stop"};
    snprintf(name, FILE_NAME_SIZE, "opalite-%s-%016" PRIx64, kinds[kind], run);
    return name;
}

/* The id in a name of that kind, or 0. */
static uint64_t id_in(int kind, const char *name)
{
    char canonical[FILE_NAME_SIZE];
    uint64_t run =
        strlen(name) > ID_DIGITS ? strtoull(name + strlen(name) - ID_DIGITS, NULL, 16) : 0;
    return strcmp(name, name_of(kind, run, canonical)) == 0 ? run : 0;
}

static mca_status touch(const folder *job, int kind, uint64_t run, mca_error *error)
{
    char name[FILE_NAME_SIZE];
    int fd = openat(job->fd, name_of(kind, run, name), O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW,
                    0600);
    return fd < 0 || close(fd) ? mca_error_errno(error, "cannot write %s/%s", job->path, name)
                               : MCA_OK;
}

static mca_status remove_if_of_a_run(void *data, int fd, const char *name, mca_error *error)
{
    (void)data, (void)error;
    if (id_in(RUN, name) || id_in(TAKE, name) || id_in(STOP, name))
        unlinkat(fd, name, 0);
    return MCA_OK;
}

void opl_run_end(const folder *job)
{
    opl_folder_each(job->fd, job->path, remove_if_of_a_run, NULL, NULL);
}

/* The kernel drops a killed job's lock, but may take a moment over ending the job. */
static mca_status take_lock(folder *job, bool *locked, mca_error *error)
{
    if ((job->lock = openat(job->fd, LOCK_NAME, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600)) <
        0)
        return mca_error_errno(error, "cannot write %s/" LOCK_NAME, job->path);
    for (int tries = 0; !(*locked = flock(job->lock, LOCK_EX | LOCK_NB) == 0); tries++) {
        if (errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP || errno == KERNEL_ENOTSUPP)
            return MCA_OK;
        if (errno != EWOULDBLOCK && errno != EINTR)
            return mca_error_errno(error, "cannot lock %s", job->path);
        if (tries == LOCK_TRIES)
            return mca_error_set(
                error, MCA_ERR_BUSY,
                "another job is using %s: wait for it to end, or set another crs_base_dir",
                job->path);
        usleep(LOCK_PAUSE_US);
    }
    return MCA_OK;
}

mca_status opl_run_begin(folder *job, uint64_t run, bool *locked, mca_error *error)
{
    bool finished;
    mca_status status = take_lock(job, locked, error);
    if (status || (status = opl_folder_is_finished(job, &finished, error)) ||
        (finished && (status = opl_folder_finish(job, error))))
        return status;
    opl_run_end(job);
    return touch(job, RUN, run, error);
}

mca_status opl_run_check(const folder *job, uint64_t run, mca_error *error)
{
    char name[FILE_NAME_SIZE];
    struct stat file;
    if (fstatat(job->fd, name_of(RUN, run, name), &file, 0) == 0)
        return MCA_OK;
    return mca_error_errno(
        error, "its %s is not rank 0's (set crs_base_dir to a folder that all ranks share)",
        job->path);
}

bool opl_run_take_request(const folder *job, uint64_t run, bool stop)
{
    char name[FILE_NAME_SIZE];
    return unlinkat(job->fd, name_of(stop ? STOP : TAKE, run, name), 0) == 0;
}

static mca_status note_run(void *run, int fd, const char *name, mca_error *error)
{
    (void)fd, (void)error;
    if (id_in(RUN, name))
        *(uint64_t *)run = id_in(RUN, name);
    return MCA_OK;
}

/* A killed job leaves its file, but not its lock. */
mca_status opl_run_find(const folder *job, uint64_t *run, mca_error *error)
{
    *run = 0;
    int lock = openat(job->fd, LOCK_NAME, O_RDONLY | O_CLOEXEC);
    bool is_free = lock >= 0 && flock(lock, LOCK_SH | LOCK_NB) == 0;
    if (lock >= 0)
        close(lock);
    return is_free ? MCA_OK : opl_folder_each(job->fd, job->path, note_run, run, error);
}

mca_status opl_run_request(const folder *job, uint64_t run, bool stop, mca_error *error)
{
    return touch(job, stop ? STOP : TAKE, run, error);
}
