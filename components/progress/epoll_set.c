#include "components/progress/epoll_set.h"
#include "mca/util/array.h"
#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <unistd.h>

enum { BATCH_SIZE = 256 };

struct epoll_member {
    uint32_t generation; /* tells this use of the number from earlier ones */
    int stand_in; /* for a file that epoll refuses: an eventfd that is always ready, plus one */
    bool present;
};

mca_status opl_epoll_open(mca_module *module, mca_error *error)
{
    epoll_set *set = module->self;
    set->fd = epoll_create1(EPOLL_CLOEXEC);
    return set->fd < 0 ? mca_error_errno(error, "epoll_create1 failed") : MCA_OK;
}

void opl_epoll_close(mca_module *module)
{
    epoll_set *set = module->self;
    for (size_t fd = 0; fd < set->capacity; fd++)
        if (set->members[fd].stand_in)
            close(set->members[fd].stand_in - 1);
    free(set->members);
    close(set->fd);
}

int opl_epoll_descriptor(void *self)
{
    return ((epoll_set *)self)->fd;
}

static bool control(const epoll_set *set, int operation, int fd, unsigned events)
{
    const struct epoll_member *member = &set->members[fd];
    struct epoll_event event = {.events = (events & OPL_READABLE ? EPOLLIN : 0U) |
                                          (events & OPL_WRITABLE ? EPOLLOUT : 0U),
                                .data.u64 = (uint64_t)member->generation << 32 | (uint32_t)fd};
    return epoll_ctl(set->fd, operation, member->stand_in ? member->stand_in - 1 : fd, &event) == 0;
}

static void forget(const epoll_set *set, int fd)
{
    struct epoll_member *member = &set->members[fd];
    if (member->present)
        control(set, EPOLL_CTL_DEL, fd, 0); /* fails if closing it did this already */
    if (member->stand_in)
        close(member->stand_in - 1);
    *member = (struct epoll_member){.generation = member->generation + 1};
}

mca_status opl_epoll_watch(void *self, int fd, unsigned events, mca_error *error)
{
    epoll_set *set = self;
    if (!ARRAY_RESERVE(set->members, set->capacity, (size_t)fd + 1))
        return mca_error_no_memory(error);

    struct epoll_member *member = &set->members[fd];
    if (events && member->present && !member->stand_in) {
        if (control(set, EPOLL_CTL_MOD, fd, events))
            return MCA_OK;
        if (errno != ENOENT && errno != EPERM)
            return mca_error_errno(error, "cannot watch descriptor %d", fd);
    }

    forget(set, fd);
    if (!events)
        return MCA_OK;

    member->present = control(set, EPOLL_CTL_ADD, fd, events) ||
                      (errno == EEXIST && control(set, EPOLL_CTL_MOD, fd, events));
    if (!member->present && errno == EPERM) {
        member->stand_in = eventfd(1, EFD_CLOEXEC) + 1;
        member->present = member->stand_in && control(set, EPOLL_CTL_ADD, fd, events);
    }
    if (member->present)
        return MCA_OK;
    return mca_error_errno(error, "cannot watch descriptor %d%s", fd,
                           errno == ENOSPC ? " (raise fs.epoll.max_user_watches)" : "");
}

mca_status opl_epoll_wait(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                          int *count, mca_error *error)
{
    const epoll_set *set = self;
    struct epoll_event events[BATCH_SIZE];
    int found = 1;
    if (timeout_ns && timeout_ns != OPL_FOREVER) { /* epoll_wait counts in milliseconds */
        struct timespec timeout = {(time_t)(timeout_ns / 1000000000),
                                   (long)(timeout_ns % 1000000000)};
        found = ppoll(&(struct pollfd){.fd = set->fd, .events = POLLIN}, 1, &timeout, NULL);
    }

    if (found > 0)
        found = epoll_wait(set->fd, events, capacity < BATCH_SIZE ? capacity : BATCH_SIZE,
                           timeout_ns == OPL_FOREVER ? -1 : 0);
    *count = 0;
    if (found < 0)
        return errno == EINTR ? MCA_OK : mca_error_errno(error, "epoll_wait failed");

    for (int i = 0; i < found; i++) {
        int fd = (int)(uint32_t)events[i].data.u64;
        uint32_t got = events[i].events;
        if (set->members[fd].generation != events[i].data.u64 >> 32)
            return mca_error_set(error, MCA_ERR_STATE,
                                 "descriptor %d was closed before its watch, and a duplicate keeps "
                                 "it in epoll: close the watch first",
                                 fd);
        ready[i] = (opl_ready){
            fd, (got & EPOLLIN ? OPL_READABLE : 0U) | (got & EPOLLOUT ? OPL_WRITABLE : 0U) |
                    (got & EPOLLHUP ? OPL_HANGUP : 0U) | (got & EPOLLERR ? OPL_FAILED : 0U)};
    }
    *count = found;
    return MCA_OK;
}
