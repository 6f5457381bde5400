#include "opal/checkpoint/store/lock.h"
#include <fcntl.h>
#include <pthread.h>
#include <sys/file.h>
#include <unistd.h>

enum { KERNEL_ENOTSUPP = 524 }; /* which some file systems, such as DVS, let out */

/* The folders that this process has locked. Process-wide, as a fork is: the child would share each
   lock, and hold it for as long as it outlived its parent. */
static pthread_mutex_t locked_mutex = PTHREAD_MUTEX_INITIALIZER;
static list locked_folders = EMPTY_LIST(locked_folders);

static void before_fork(void)
{
    pthread_mutex_lock(&locked_mutex);
}

static void after_fork(void)
{
    pthread_mutex_unlock(&locked_mutex);
}

static void close_lock(folder *job)
{
    close(job->lock);
    job->lock = -1;
    list_remove(&job->link);
}

static void after_fork_in_child(void)
{
    EACH_MEMBER(&locked_folders, folder, job)
        close_lock(job);
    after_fork();
}

static void watch_for_forks(void)
{
    pthread_atfork(before_fork, after_fork, after_fork_in_child);
}

static mca_status open_lock(folder *job, mca_error *error)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, watch_for_forks);

    mca_status status = MCA_OK;
    pthread_mutex_lock(&locked_mutex);
    job->lock = opl_create(job->fd, LOCK_NAME, O_RDWR, 0600);
    if (job->lock < 0)
        status = mca_error_errno(error, "cannot write %s/" LOCK_NAME, job->path);
    else
        list_append(&locked_folders, &job->link);
    pthread_mutex_unlock(&locked_mutex);
    return status;
}

void opl_folder_unlock(folder *job)
{
    pthread_mutex_lock(&locked_mutex);
    if (job->lock >= 0)
        close_lock(job);
    pthread_mutex_unlock(&locked_mutex);
}

mca_status opl_folder_lock(folder *job, mca_error *error)
{
    mca_status status = open_lock(job, error);
    if (status)
        return status;

    for (int tries = 0; flock(job->lock, LOCK_EX | LOCK_NB); tries++) {
        if (errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP || errno == KERNEL_ENOTSUPP)
            return MCA_OK;
        if (errno != EWOULDBLOCK && errno != EINTR)
            return mca_error_errno(error, "cannot lock %s", job->path);
        if (tries == ENDING_TRIES)
            return mca_error_set(
                error, MCA_ERR_BUSY,
                "another job is using %s: wait for it to end, or set another crs_base_dir",
                job->path);
        usleep(ENDING_PAUSE_US);
    }
    return MCA_OK;
}
