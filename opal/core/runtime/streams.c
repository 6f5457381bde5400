#include "opal/core/runtime/streams.h"
#include <errno.h>
#include <fcntl.h>
#include <pthread.h>
#include <unistd.h>

unsigned opl_streams_plug(void)
{
    unsigned plugged = 0;
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) >= 0)
            continue;
        int plug = open("/dev/null", O_RDONLY | O_CLOEXEC);
        if (plug > STDERR_FILENO) /* another thread has taken the number */
            close(plug);
        else if (plug >= 0)
            plugged |= 1U << plug;
    }
    return plugged;
}

void opl_streams_unplug(unsigned plugged)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        if (plugged & 1U << fd)
            close(fd);
}

static sigset_t only_sigpipe(void)
{
    sigset_t only;
    sigemptyset(&only);
    sigaddset(&only, SIGPIPE);
    return only;
}

static bool is_pending(void)
{
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGPIPE);
}

sigpipe_hold opl_sigpipe_hold(void)
{
    sigpipe_hold hold;
    sigset_t only = only_sigpipe();
    pthread_sigmask(SIG_BLOCK, &only, &hold.mask);
    hold.was_pending = is_pending();
    return hold;
}

void opl_sigpipe_release(const sigpipe_hold *hold)
{
    sigset_t only = only_sigpipe();
    int number;
    if (!hold->was_pending && is_pending())
        sigwait(&only, &number);
    pthread_sigmask(SIG_SETMASK, &hold->mask, NULL);
}

bool opl_write_at(int fd, const void *bytes, size_t size, uint64_t offset)
{
    for (size_t done = 0; done < size;) {
        errno = ENOSPC; /* the cause of writing nothing */
        ssize_t put = pwrite(fd, (const char *)bytes + done, size - done, (off_t)(offset + done));
        if (put <= 0 && errno != EINTR)
            return false;
        done += put < 0 ? 0 : (size_t)put;
    }
    return true;
}
