#include "components/progress/epoll_set.h"

static const opl_progress_ops ops = {
    .watch = opl_epoll_watch, .wait = opl_epoll_wait, .descriptor = opl_epoll_descriptor};

MCA_COMPONENT(progress, epoll, .interface = OPL_PROGRESS_INTERFACE, .version = OPL_RELEASE,
              .summary = "Linux's epoll", .priority = 50, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(epoll_set), .open = opl_epoll_open, .close = opl_epoll_close,
              MCA_OPS(ops));
