/* The threads that wait on a shared engine while one of them drives it.

   A signal ends the driver's wait as well as everyone else's, so it is the driver's leaving that
   wakes them, and `signal` needs no lock. Only the first of each queue is woken, and wakes the
   next as it leaves. So a crowd takes one core at most, and one pass through it serves all the
   signals that came meanwhile. */
#include "opal/core/progress/engine.h"
#include "opal/core/runtime/system.h"

typedef struct waiter {
    list link;
    pthread_cond_t called;
    uint64_t seen;
} waiter;

void opl_waiters_init(waiters *all)
{
    pthread_mutex_init(&all->mutex, NULL);
    for (int i = 0; i < WAITER_QUEUES; i++)
        list_init(&all->queues[i]);
}

void opl_waiters_destroy(waiters *all)
{
    pthread_mutex_destroy(&all->mutex);
}

static bool has_news(const opl_progress *engine, uint64_t seen)
{
    return atomic_load(&engine->signals) != seen || atomic_load(&engine->status);
}

/* Nobody joins a queue with news in hand, so those who have some are at its front. */
static void wake_the_first(opl_progress *engine)
{
    waiters *all = &engine->sharing->waiting;
    for (int i = 0; i < WAITER_QUEUES; i++) {
        if (list_is_empty(&all->queues[i]))
            continue;
        waiter *first = (waiter *)all->queues[i].next;
        if (!all->has_driver || has_news(engine, first->seen))
            pthread_cond_signal(&first->called);
    }
}

/* With the mutex held. True if there is no driver, and the caller's wait is not over. */
static bool sleep_in_queue(opl_progress *engine, list *queue, uint64_t seen, uint64_t deadline)
{
    waiters *all = &engine->sharing->waiting;
    waiter own = {.seen = seen};
    opl_system_condition_init(&own.called);
    list_append(queue, &own.link);

    bool is_over;
    for (;;) {
        uint64_t now = deadline == OPL_FOREVER ? 0 : opl_checked_ns(engine->timer);
        is_over = has_news(engine, seen) || now >= deadline;
        if (is_over || !all->has_driver)
            break;
        if (deadline == OPL_FOREVER)
            pthread_cond_wait(&own.called, &all->mutex);
        else
            opl_system_condition_wait(&own.called, &all->mutex, deadline - now);
    }

    list_remove(&own.link);
    pthread_cond_destroy(&own.called);
    return !is_over;
}

bool opl_waiters_take_over(opl_progress *engine, waiter_queue which, uint64_t seen,
                           uint64_t deadline)
{
    waiters *all = &engine->sharing->waiting;
    pthread_mutex_lock(&all->mutex);
    bool drives = !all->has_driver || sleep_in_queue(engine, &all->queues[which], seen, deadline);
    if (drives)
        all->has_driver = true;
    wake_the_first(engine);
    pthread_mutex_unlock(&all->mutex);

    if (drives)
        opl_lock_take(engine);
    return drives;
}

void opl_waiters_hand_over(opl_progress *engine)
{
    waiters *all = &engine->sharing->waiting;
    opl_lock_release(engine);
    pthread_mutex_lock(&all->mutex);
    all->has_driver = false;
    wake_the_first(engine);
    pthread_mutex_unlock(&all->mutex);
}
