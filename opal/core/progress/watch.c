/* The table of descriptors. */
#include "mca/util/array.h"
#include "opal/core/progress/engine.h"
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { ALL_EVENTS = OPL_READABLE | OPL_WRITABLE | OPL_HANGUP | OPL_FAILED, BATCH_SIZE = 256 };

struct opl_watch {
    opl_watch *next; /* on the same descriptor */
    void (*ready)(opl_watch *watch, unsigned events, void *data);
    void *data;
    uint64_t batch; /* in which it opened: what that batch says is about an earlier descriptor */
    int fd;
    unsigned events;
    opl_watch *previous;
    opl_progress *engine;
};

static unsigned wanted_of(const descriptor_slot *slot)
{
    return (slot->active ? OPL_HANGUP | OPL_FAILED : 0U) | (slot->readers ? OPL_READABLE : 0U) |
           (slot->writers ? OPL_WRITABLE : 0U);
}

static void set_events(opl_watch *watch, unsigned events)
{
    opl_progress *engine = watch->engine;
    descriptor_slot *slot = &engine->slots[watch->fd];
    engine->active_watches += (size_t) !!events - !!watch->events;
    slot->active += (unsigned)!!events - !!watch->events;
    slot->readers += (unsigned)!!(events & OPL_READABLE) - !!(watch->events & OPL_READABLE);
    slot->writers += (unsigned)!!(events & OPL_WRITABLE) - !!(watch->events & OPL_WRITABLE);
    watch->events = events;
    engine->watches_changed = true;
}

/* A watch that becomes active is always passed on, as its number may be a new descriptor's. */
static mca_status change(opl_watch *watch, unsigned events, mca_error *error)
{
    opl_progress *engine = watch->engine;
    if (events & ~(unsigned)ALL_EVENTS)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "%#x is not a set of OPL_READABLE and OPL_WRITABLE", events);
    if (opl_engine_is_inherited(engine))
        return opl_engine_refuse_child(error);

    unsigned old_events = watch->events;
    unsigned before = wanted_of(&engine->slots[watch->fd]);
    set_events(watch, events);
    unsigned after = wanted_of(&engine->slots[watch->fd]);
    engine->next_check = 0;
    if (before == after && (old_events || !events))
        return MCA_OK;

    mca_error failure;
    mca_status status = engine->ops.watch(engine->self, watch->fd, after, &failure);
    if (!status)
        return MCA_OK;
    set_events(watch, old_events);
    return mca_error_set(error, status, "%s", failure.message);
}

static void link_to_slot(opl_watch *watch)
{
    descriptor_slot *slot = &watch->engine->slots[watch->fd];
    watch->next = slot->watches;
    if (watch->next)
        watch->next->previous = watch;
    slot->watches = watch;
}

static void unlink_from_slot(const opl_watch *watch)
{
    if (watch->previous)
        watch->previous->next = watch->next;
    else
        watch->engine->slots[watch->fd].watches = watch->next;
    if (watch->next)
        watch->next->previous = watch->previous;
}

mca_status opl_watch_open(opl_progress *engine, int fd, unsigned events,
                          void (*ready)(opl_watch *watch, unsigned events, void *data), void *data,
                          opl_watch **watch, mca_error *error)
{
    *watch = NULL;
    if (!ready || fcntl(fd, F_GETFD) < 0)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "a watch needs a callback and an open descriptor (it was given %d)",
                             fd);

    opl_watch *made = malloc(sizeof *made);
    if (!made)
        return mca_error_no_memory(error);

    opl_engine_enter(engine);
    *made = (opl_watch){
        .engine = engine, .fd = fd, .ready = ready, .data = data, .batch = engine->batch};
    mca_status status = ARRAY_RESERVE(engine->slots, engine->slot_count, (size_t)fd + 1)
                            ? change(made, events, error)
                            : mca_error_no_memory(error);
    if (status) {
        free(made);
    } else {
        link_to_slot(made);
        *watch = made;
    }
    opl_engine_leave(engine);
    return status;
}

mca_status opl_watch_change(opl_watch *watch, unsigned events, mca_error *error)
{
    opl_engine_enter(watch->engine);
    mca_status status = change(watch, events, error);
    opl_engine_leave(watch->engine);
    return status;
}

void opl_watch_close(opl_watch *watch)
{
    if (!watch)
        return;
    opl_progress *engine = watch->engine;
    opl_engine_enter(engine);
    if (change(watch, 0, NULL)) /* its descriptor is already closed, or is the parent's */
        set_events(watch, 0);
    if (engine->next_watch == watch)
        engine->next_watch = watch->next;
    unlink_from_slot(watch);
    opl_engine_leave(engine);
    free(watch);
}

static int deliver(opl_progress *engine, opl_ready ready)
{
    int delivered = 0;
    if (ready.fd == engine->wake[0]) {
        uint64_t ignored[8];
        while (read(ready.fd, ignored, sizeof ignored) == sizeof ignored)
            continue;
        return 0;
    }
    if ((size_t)ready.fd >= engine->slot_count)
        return 0;

    for (opl_watch *watch = engine->slots[ready.fd].watches; watch; watch = engine->next_watch) {
        engine->next_watch = watch->next;
        unsigned events = ready.events & (watch->events | OPL_HANGUP | OPL_FAILED);
        if (!events || !watch->events || watch->batch == engine->batch)
            continue;
        watch->ready(watch, events, watch->data);
        delivered++;
    }
    return delivered;
}

/* What delivering to a descriptor's only watch comes to, unless a callback changes some watch. */
typedef struct planned_call {
    opl_watch *watch; /* NULL if it is not so simple */
    void (*ready)(opl_watch *watch, unsigned events, void *data);
    void *data;
    unsigned events;
} planned_call;

static planned_call plan_call(const opl_progress *engine, opl_ready ready)
{
    opl_watch *watch =
        (size_t)ready.fd < engine->slot_count ? engine->slots[ready.fd].watches : NULL;
    if (!watch || watch->next || !watch->events || ready.fd == engine->wake[0])
        return (planned_call){0};
    unsigned events = ready.events & (watch->events | OPL_HANGUP | OPL_FAILED);
    return (planned_call){events ? watch : NULL, watch->ready, watch->data, events};
}

/* Each callback's system calls empty the cache. So the watches are all read first, when the waits
   for their memory overlap. */
static int deliver_batch(opl_progress *engine, const opl_ready *ready, int count)
{
    planned_call calls[BATCH_SIZE];
    for (int i = 0; i < count; i++)
        calls[i] = plan_call(engine, ready[i]);
    engine->watches_changed = false;

    int delivered = 0;
    for (int i = 0; i < count; i++) {
        const planned_call *call = &calls[i];
        if (!call->watch || engine->watches_changed) {
            delivered += deliver(engine, ready[i]);
            continue;
        }
        call->ready(call->watch, call->events, call->data);
        delivered++;
    }
    return delivered;
}

int opl_watches_run(opl_progress *engine, uint64_t timeout_ns)
{
    engine->reminded_from = OPL_FOREVER;
    engine->clock_reads = 0;
    if (atomic_load_explicit(&engine->status, memory_order_relaxed))
        return 0;

    opl_ready ready[BATCH_SIZE];
    int count = 0;
    mca_error error;
    mca_status status =
        engine->ops.wait(engine->self, timeout_ns, ready, BATCH_SIZE, &count, &error);
    atomic_store_explicit(&engine->asleep, false, memory_order_relaxed);
    if (status) {
        opl_engine_fail(engine, status, &error);
        return 0;
    }

    engine->batch++;
    int delivered = deliver_batch(engine, ready, count);
    if (delivered)
        engine->next_check = 0; /* where there was one event there are often more */
    return delivered;
}

void opl_watches_free(opl_progress *engine)
{
    for (size_t fd = 0; fd < engine->slot_count; fd++)
        for (opl_watch *watch = engine->slots[fd].watches, *next; watch; watch = next) {
            next = watch->next;
            free(watch);
        }
    free(engine->slots);
}
