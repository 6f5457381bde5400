/* A fork waits until no other thread is within the library, so that the child inherits no lock that
   is held. Each waits for the other only so long, since either may hold a lock that the other
   needs. */
#include "mca/base/base.h"
#include <pthread.h>
#include <stdatomic.h>
#include <unistd.h>

enum { GATE_PAUSE_US = 200, GATE_PAUSES = 4000 };

/* Process-wide, as a fork is. */
static struct {
    atomic_uint inside, loading; /* threads */
    atomic_uint forks_waiting;
    atomic_bool was_forced; /* by a thread that would wait no longer for them */
    unsigned tears;         /* forks that led to this process, and came in the middle of a call */
    bool is_loader_torn;
} gate;

static _Thread_local struct {
    unsigned depth;
    bool forks_alone;
} this_thread;

static void before_fork(void)
{
    unsigned own = this_thread.depth > 0;
    gate.forks_waiting++;
    for (int pauses = 0;; pauses++) {
        this_thread.forks_alone = gate.inside == own;
        if (this_thread.forks_alone || pauses == GATE_PAUSES)
            return;
        usleep(GATE_PAUSE_US);
    }
}

static void after_fork_in_parent(void)
{
    if (atomic_fetch_sub(&gate.forks_waiting, 1) == 1)
        gate.was_forced = false;
}

static void after_fork_in_child(void)
{
    bool was_alone = this_thread.forks_alone && !gate.was_forced;
    gate.tears += this_thread.depth || !was_alone;
    gate.is_loader_torn |= gate.loading && !was_alone;
    gate.was_forced = false;
    gate.forks_waiting = 0;
    gate.inside = this_thread.depth > 0;
}

static void watch_for_forks(void)
{
    pthread_atfork(before_fork, after_fork_in_parent, after_fork_in_child);
}

void mca_gate_enter(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    this_thread.depth++;
    if (this_thread.depth > 1)
        return;

    pthread_once(&once, watch_for_forks);
    gate.inside++;
    for (int pauses = 0; gate.forks_waiting; pauses++) {
        if (pauses == 2 * GATE_PAUSES) {
            gate.was_forced = true;
            return;
        }
        gate.inside--;
        usleep(GATE_PAUSE_US);
        gate.inside++;
    }
}

void mca_gate_leave(void)
{
    this_thread.depth--;
    if (!this_thread.depth)
        gate.inside--;
}

unsigned mca_gate_tears(void)
{
    return gate.tears;
}

bool mca_gate_begin_loading(void)
{
    if (!gate.is_loader_torn)
        gate.loading++;
    return !gate.is_loader_torn;
}

void mca_gate_end_loading(void)
{
    gate.loading--;
}
