#include "mca/util/array.h"
#include <errno.h>
#include <opalite/progress.h>
#include <poll.h>
#include <stdlib.h>
#include <time.h>

struct poll_set {
    struct pollfd *entries;
    size_t *places; /* by descriptor: its entry's index plus one, or 0 */
    size_t count, capacity, place_count, resume;
};

#ifdef __APPLE__ /* which has no ppoll */
static int poll_for(struct poll_set *set, uint64_t ns)
{
    return poll(set->entries, (nfds_t)set->count,
                ns > 1000000000000 ? 1000000 : (int)((ns + 999999) / 1000000));
}
#else
static int poll_for(struct poll_set *set, uint64_t ns)
{
    struct timespec timeout = {(time_t)(ns / 1000000000), (long)(ns % 1000000000)};
    return ppoll(set->entries, set->count, ns == OPL_FOREVER ? NULL : &timeout, NULL);
}
#endif

static mca_status poll_watch(void *self, int fd, unsigned events, mca_error *error)
{
    struct poll_set *set = self;
    if (!ARRAY_RESERVE(set->places, set->place_count, (size_t)fd + 1) ||
        (events && !ARRAY_RESERVE(set->entries, set->capacity, set->count + 1)))
        return mca_error_no_memory(error);

    size_t place = set->places[fd];
    if (events) {
        if (!place) {
            set->count++;
            set->places[fd] = set->count;
        }
        set->entries[set->places[fd] - 1] =
            (struct pollfd){.fd = fd,
                            .events = (short)((events & OPL_READABLE ? POLLIN : 0) |
                                              (events & OPL_WRITABLE ? POLLOUT : 0))};
    } else if (place) {
        set->count--;
        set->entries[place - 1] = set->entries[set->count];
        set->places[set->entries[place - 1].fd] = place;
        set->places[fd] = 0;
    }
    return MCA_OK;
}

static mca_status poll_wait(void *self, uint64_t timeout_ns, opl_ready *ready, int capacity,
                            int *count, mca_error *error)
{
    struct poll_set *set = self;
    int found = poll_for(set, timeout_ns);
    *count = 0;
    if (found < 0)
        return errno == EINTR || errno == EAGAIN ? MCA_OK : mca_error_errno(error, "poll failed");

    for (size_t i = 0; i < set->count && *count < found && *count < capacity; i++) {
        set->resume = set->resume + 1 < set->count ? set->resume + 1 : 0;
        int events = set->entries[set->resume].revents;
        if (events)
            ready[(*count)++] = (opl_ready){set->entries[set->resume].fd,
                                            (events & POLLIN ? OPL_READABLE : 0U) |
                                                (events & POLLOUT ? OPL_WRITABLE : 0U) |
                                                (events & POLLHUP ? OPL_HANGUP : 0U) |
                                                (events & (POLLERR | POLLNVAL) ? OPL_FAILED : 0U)};
    }
    return MCA_OK;
}

static void poll_close(mca_module *module)
{
    struct poll_set *set = module->self;
    free(set->entries);
    free(set->places);
}

static const opl_progress_ops ops = {.watch = poll_watch, .wait = poll_wait};

MCA_COMPONENT(progress, poll, .interface = OPL_PROGRESS_INTERFACE, .version = OPL_RELEASE,
              .summary = "poll, which every system has", .priority = 10,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct poll_set),
              .close = poll_close, MCA_OPS(ops));
