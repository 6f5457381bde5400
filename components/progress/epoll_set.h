/* A set of descriptors in epoll. The functions are operations, for an instance that starts with
 * one. */
#ifndef EPOLL_SET_H
#define EPOLL_SET_H

#include <opalite/progress.h>

typedef struct epoll_set {
    int fd;
    struct epoll_member *members; /* by descriptor */
    size_t capacity;
} epoll_set;

mca_status opl_epoll_open(mca_module *module, mca_error *error);
void opl_epoll_close(mca_module *module);
mca_status opl_epoll_watch(void *self, int fd, unsigned events, mca_error *error);
mca_status opl_epoll_wait(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                          int *count, mca_error *error);
int opl_epoll_descriptor(void *self);

#endif
