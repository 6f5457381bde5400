/* What lets many threads use one engine: its lock, and the threads that wait on it. */
#ifndef OPL_SHARE_H
#define OPL_SHARE_H

#include "mca/util/list.h"
#include <opalite/progress.h>
#include <pthread.h>
#include <stdatomic.h>

/* Recursive. The driver holds it even while it sleeps, so components need no lock; whoever wants it
   wakes the driver. */
typedef struct engine_lock {
    pthread_mutex_t mutex;
    bool is_taken;
    list queue;
    unsigned depth;
    _Atomic uintptr_t holder;
    atomic_uint queued;
} engine_lock;

/* Those in their first wait since `start` do not queue behind those that were woken in vain. */
typedef enum waiter_queue { FIRST_WAITS, LATER_WAITS, WAITER_QUEUES } waiter_queue;

typedef struct waiters {
    pthread_mutex_t mutex;
    bool has_driver;
    list queues[WAITER_QUEUES];
} waiters;

typedef struct share {
    engine_lock lock;
    waiters waiting;
} share;

/* lock.c */
void opl_lock_init(engine_lock *lock);
void opl_lock_destroy(engine_lock *lock);
void opl_lock_take(opl_progress *engine);
bool opl_lock_try(opl_progress *engine);
void opl_lock_release(opl_progress *engine);
void opl_lock_yield(opl_progress *engine);         /* to all who have queued, and takes it again */
bool opl_lock_is_held(const opl_progress *engine); /* by this thread */

/* waiters.c */
void opl_waiters_init(waiters *all);
void opl_waiters_destroy(waiters *all);
/* Sleeps while another thread drives. True if the caller is to drive, and now holds the lock. */
bool opl_waiters_take_over(opl_progress *engine, waiter_queue which, uint64_t seen,
                           uint64_t deadline);
void opl_waiters_hand_over(opl_progress *engine);

#endif
