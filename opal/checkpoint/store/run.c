#include "opal/checkpoint/store/run.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

/* The id in the name of the first three is the run's, so none can speak to another run. In the
   others it is the waiter's. */
enum { RUN, TAKE, STOP, WAIT_FOR_TAKE, WAIT_FOR_STOP, KINDS };

enum { LOCK_TRIES = 40, LOCK_PAUSE_US = 25000, ID_DIGITS = 16 };

enum { KERNEL_ENOTSUPP = 524 }; /* which some file systems, such as DVS, let out */

mca_status opl_random_id(uint64_t *id, mca_error *error)
{
    if (getentropy(id, sizeof *id))
        return mca_error_errno(error, "cannot get a random number");
    *id |= 1;
    return MCA_OK;
}

static const char *name_of(int kind, uint64_t run, char name[FILE_NAME_SIZE])
{
    static const char *const kinds[KINDS] = {"run", "request", "stop", "wait", "wait-stop"};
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

static mca_status remove_if_below(void *kinds, int fd, const char *name, mca_error *error)
{
    (void)error;
    for (int kind = 0; kind < *(const int *)kinds; kind++)
        if (id_in(kind, name))
            unlinkat(fd, name, 0);
    return MCA_OK;
}

/* A waiter may not have read its answer yet, and removes its own file. */
void opl_run_end(const folder *job)
{
    opl_folder_each(job->fd, job->path, remove_if_below, &(int){WAIT_FOR_TAKE}, NULL);
}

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
    job->lock = openat(job->fd, LOCK_NAME, O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (job->lock < 0)
        status = mca_error_errno(error, "cannot write %s/" LOCK_NAME, job->path);
    else
        list_append(&locked_folders, &job->link);
    pthread_mutex_unlock(&locked_mutex);
    return status;
}

void opl_run_unlock(folder *job)
{
    pthread_mutex_lock(&locked_mutex);
    if (job->lock >= 0)
        close_lock(job);
    pthread_mutex_unlock(&locked_mutex);
}

/* The kernel drops a killed job's lock, but may take a moment over ending the job. */
static mca_status take_lock(folder *job, bool *locked, mca_error *error)
{
    mca_status status = open_lock(job, error);
    if (status)
        return status;

    *locked = false;
    for (int tries = 0; flock(job->lock, LOCK_EX | LOCK_NB); tries++) {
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
    *locked = true;
    return MCA_OK;
}

mca_status opl_run_begin(folder *job, uint64_t run, bool *locked, mca_error *error)
{
    bool finished = false;
    mca_status status = take_lock(job, locked, error);
    if (!status)
        status = opl_folder_is_finished(job, &finished, error);
    if (!status && finished)
        status = opl_folder_finish(job, error);
    if (status)
        return status;
    opl_folder_each(job->fd, job->path, remove_if_below, &(int){KINDS}, NULL);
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

bool opl_run_take_over(folder *job, uint64_t run)
{
    bool locked = false;
    if (take_lock(job, &locked, NULL) == MCA_OK && locked &&
        opl_run_check(job, run, NULL) == MCA_OK)
        return true;
    opl_run_unlock(job);
    return false;
}

bool opl_run_take_request(const folder *job, uint64_t run, bool stop)
{
    char name[FILE_NAME_SIZE];
    return unlinkat(job->fd, name_of(stop ? STOP : TAKE, run, name), 0) == 0;
}

static mca_status note_run(void *run, int fd, const char *name, mca_error *error)
{
    (void)fd;
    (void)error;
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

static const char *name_of_waiter(waiter who, char name[FILE_NAME_SIZE])
{
    return name_of(who.stop ? WAIT_FOR_STOP : WAIT_FOR_TAKE, who.id, name);
}

mca_status opl_waiter_add(const folder *job, waiter who, mca_error *error)
{
    return touch(job, who.stop ? WAIT_FOR_STOP : WAIT_FOR_TAKE, who.id, error);
}

void opl_waiter_remove(const folder *job, waiter who)
{
    char name[FILE_NAME_SIZE];
    unlinkat(job->fd, name_of_waiter(who, name), 0);
}

typedef struct waiter_search {
    bool stop;
    void (*visit)(void *data, waiter who);
    void *data;
} waiter_search;

static mca_status visit_if_unanswered(void *data, int fd, const char *name, mca_error *error)
{
    (void)error;
    const waiter_search *search = data;
    waiter who = {id_in(search->stop ? WAIT_FOR_STOP : WAIT_FOR_TAKE, name), search->stop};
    struct stat file;
    if (who.id && fstatat(fd, name, &file, 0) == 0 && file.st_size == 0)
        search->visit(search->data, who);
    return MCA_OK;
}

void opl_waiter_each(const folder *job, bool stop, void (*visit)(void *data, waiter who),
                     void *data)
{
    opl_folder_each(job->fd, job->path, visit_if_unanswered, &(waiter_search){stop, visit, data},
                    NULL);
}

void opl_waiter_answer(const folder *job, waiter who, const reply *outcome)
{
    char name[FILE_NAME_SIZE];
    int fd =
        openat(job->fd, name_of_waiter(who, name), O_WRONLY | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK);
    if (fd < 0)
        return;
    const mca_error *failure = &outcome->failure;
    dprintf(fd, "%" PRIu64 " %d %s\n", outcome->number, (int)failure->status,
            failure->status ? failure->message : "");
    close(fd);
}

/* It is opened anew each time, which is when a network file system looks for changes. */
bool opl_waiter_read(const folder *job, waiter who, reply *outcome)
{
    char name[FILE_NAME_SIZE];
    char line[sizeof outcome->failure.message + 64];
    int fd = openat(job->fd, name_of_waiter(who, name), O_RDONLY | O_CLOEXEC | O_NOFOLLOW);
    if (fd < 0)
        return false;
    ssize_t length = read(fd, line, sizeof line);
    close(fd);
    if (length <= 0 || line[length - 1] != '\n')
        return false;

    line[length - 1] = '\0';
    char *rest;
    outcome->number = strtoull(line, &rest, 10);
    mca_status status = (mca_status)strtol(rest, &rest, 10);
    mca_error_set(&outcome->failure, status, "%s", *rest ? rest + 1 : rest);
    return true;
}
