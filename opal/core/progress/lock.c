/* A shared engine's lock. A running thread may take it ahead of the queue, which saves a switch of
   threads for each use. Once the first in the queue has lost a few times, the lock is handed to it,
   so nobody starves. */
#include "opal/core/progress/engine.h"

enum { LOSSES_ALLOWED = 2 };

typedef struct claimant {
    list link;
    pthread_cond_t called;
    unsigned losses;
    bool was_handed_lock;
} claimant;

void opl_lock_init(engine_lock *lock)
{
    pthread_mutex_init(&lock->mutex, NULL);
    list_init(&lock->queue);
}

void opl_lock_destroy(engine_lock *lock)
{
    pthread_mutex_destroy(&lock->mutex);
}

bool opl_lock_is_held(const opl_progress *engine)
{
    return atomic_load_explicit(&engine->sharing->lock.holder, memory_order_relaxed) ==
           (uintptr_t)pthread_self();
}

static void set_holder(engine_lock *lock, uintptr_t holder)
{
    atomic_store_explicit(&lock->holder, holder, memory_order_relaxed);
}

/* These two are called with the mutex held. */

static void queue_for_lock(opl_progress *engine)
{
    engine_lock *lock = &engine->sharing->lock;
    claimant own = {0};
    pthread_cond_init(&own.called, NULL);
    list_append(&lock->queue, &own.link);
    atomic_fetch_add(&lock->queued, 1);
    opl_engine_wake(engine);

    for (;;) {
        pthread_cond_wait(&own.called, &lock->mutex);
        bool is_first = lock->queue.next == &own.link;
        if (own.was_handed_lock || (is_first && !lock->is_taken))
            break;
        own.losses++;
    }

    list_remove(&own.link);
    atomic_fetch_sub(&lock->queued, 1);
    pthread_cond_destroy(&own.called);
}

static void pass_on(engine_lock *lock, unsigned losses_allowed)
{
    if (list_is_empty(&lock->queue)) {
        lock->is_taken = false;
        return;
    }
    claimant *first = (claimant *)lock->queue.next;
    first->was_handed_lock = first->losses >= losses_allowed;
    lock->is_taken = first->was_handed_lock;
    pthread_cond_signal(&first->called);
}

static bool take(opl_progress *engine, bool may_wait)
{
    engine_lock *lock = &engine->sharing->lock;
    if (opl_lock_is_held(engine) || opl_engine_is_inherited(engine)) {
        lock->depth++;
        return true;
    }

    pthread_mutex_lock(&lock->mutex);
    bool is_got = !lock->is_taken || may_wait;
    if (lock->is_taken && may_wait)
        queue_for_lock(engine);
    lock->is_taken = true;
    pthread_mutex_unlock(&lock->mutex);
    if (!is_got)
        return false;

    set_holder(lock, (uintptr_t)pthread_self());
    lock->depth = 1;
    return true;
}

void opl_lock_take(opl_progress *engine)
{
    take(engine, true);
}

bool opl_lock_try(opl_progress *engine)
{
    return take(engine, false);
}

void opl_lock_release(opl_progress *engine)
{
    engine_lock *lock = &engine->sharing->lock;
    lock->depth--;
    if (lock->depth || opl_engine_is_inherited(engine))
        return;

    set_holder(lock, 0);
    pthread_mutex_lock(&lock->mutex);
    pass_on(lock, LOSSES_ALLOWED);
    pthread_mutex_unlock(&lock->mutex);
}

void opl_lock_yield(opl_progress *engine)
{
    engine_lock *lock = &engine->sharing->lock;
    if (opl_engine_is_inherited(engine))
        return;

    set_holder(lock, 0);
    pthread_mutex_lock(&lock->mutex);
    pass_on(lock, 0);
    if (lock->is_taken)
        queue_for_lock(engine);
    lock->is_taken = true;
    pthread_mutex_unlock(&lock->mutex);

    set_holder(lock, (uintptr_t)pthread_self());
    lock->depth = 1;
}
