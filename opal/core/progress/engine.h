/* What the files of the progress engine share. */
#ifndef OPL_ENGINE_H
#define OPL_ENGINE_H

#include "opal/core/progress/alarm.h"
#include "opal/core/progress/share.h"
#include "opal/core/progress/spin.h"

#include "opal/core/runtime/forks.h"
#include "opal/core/runtime/runtime.h"
#include <opalite/progress.h>
#include <stdatomic.h>

enum { SPIN_IF_SPARE_CORES, SPIN_ALWAYS };

typedef struct progress_settings {
    uint64_t spin, check_interval, poller_sleep;
    int spin_when;
    const char *bind;
} progress_settings;

typedef struct descriptor_slot {
    opl_watch *watches;
    unsigned active, readers, writers;
} descriptor_slot;

/* What other threads touch has cache lines of its own. */
struct opl_progress {       // NOLINT(clang-analyzer-optin.performance.Padding)
    opl_progress_head head; /* any change or turn clears its shortcut */
    const opl_timer *timer;
    opl_progress_ops ops;
    void *self;
    const opl_doorbell *doorbell; /* or NULL */
    share *sharing;               /* NULL unless shared */
    bool turning;
    unsigned forks;                         /* when it opened */
    uint64_t counters[OPL_LATE_ALARMS + 1]; /* but for idle turns, which are the head's */
    uint64_t next_check;
    spinner spinning;
    const progress_settings *settings;

    list pollers, *next_poller;
    size_t active_watches;
    descriptor_slot *slots; /* by descriptor */
    size_t slot_count;
    opl_watch *next_watch;
    uint64_t batch;       /* counts the component's reports */
    bool watches_changed; /* since that began */

    bool takes_reminders;
    uint64_t reminded_from; /* the doorbell will ring well before any deadline from this one on */
    unsigned clock_reads;   /* by idle turns, for want of such a reminder */
    alarm_set alarms;

    int wake[2];
    mca_module *module;
    opl_runtime *runtime;
    owned ownership;
    struct progress_thread *thread;
    _Atomic mca_status status;
    mca_error failure; /* written once, before `status` */

    _Alignas(64) _Atomic uint64_t signals;
    atomic_bool asleep;
    _Alignas(64) atomic_uint signallers; /* calls of `signal` that have not returned */
};

extern const mca_framework opl_progress_framework;

static inline bool opl_engine_is_inherited(const opl_progress *engine)
{
    return engine->forks != opl_forks;
}

/* How long to spin, as of now. */
static inline uint64_t opl_engine_spin_ns(const opl_progress *engine, uint64_t now)
{
    return opl_may_spin(&engine->spinning, now) ? MCA_LOAD(engine->settings->spin) : 0;
}

/* signal.c */
void opl_engine_wake(opl_progress *engine); /* if it is asleep */
void opl_engine_fail(opl_progress *engine, mca_status status, const mca_error *error);
mca_status opl_engine_refuse_child(mca_error *error);

/* Brackets a change, of which a sleeper must learn. */
static inline void opl_engine_enter(opl_progress *engine)
{
    if (engine->sharing)
        opl_lock_take(engine);
    else
        engine->head.shortcut = NULL;
    if (atomic_load_explicit(&engine->asleep, memory_order_relaxed))
        opl_engine_wake(engine);
}

static inline void opl_engine_leave(opl_progress *engine)
{
    if (engine->sharing)
        opl_lock_release(engine);
}

/* watch.c, alarm.c and poller.c. Each `run` returns how much happened. */
int opl_watches_run(opl_progress *engine, uint64_t timeout_ns);
void opl_watches_free(opl_progress *engine);
int opl_alarms_run(opl_progress *engine, uint64_t now);

int opl_pollers_run(opl_progress *engine);

/* thread.c */
mca_status opl_progress_thread_start_unbound(opl_progress *engine, const char *name,
                                             mca_error *error);

#endif
