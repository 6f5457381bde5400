/* An operation and a callback that do nothing. */
#ifndef TEST_INERT_H
#define TEST_INERT_H

#include "test/support/runtime.h"

static inline mca_status watch_nothing(void *self, int fd, unsigned events, mca_error *error)
{
    (void)self;
    (void)fd;
    (void)events;
    (void)error;
    return MCA_OK;
}

static inline void ignore(opl_watch *watch, unsigned events, void *data)
{
    (void)watch;
    (void)events;
    (void)data;
}

#endif
