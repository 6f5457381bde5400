#include "opal/core/progress/spin.h"
#include "opal/core/runtime/system.h"
#include <sched.h>
#include <unistd.h>

/* An offer that nobody takes is one system call. One that is taken suspends spinning for so many
   times as long as it took, which bounds what the next can cost. */
enum {
    OFFER_EVERY_NS = 8000,
    TAKEN_AFTER_NS = 4000,
    REST_FACTOR = 100,
    LONGEST_REST_NS = 250000000
};

static long local_ranks(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS",
                                        "SLURM_STEP_TASKS_PER_NODE"};
    for (size_t i = 0; i < COUNT(names); i++) {
        const char *text = getenv(names[i]);
        if (text)
            return strtol(text, NULL, 10);
    }
    return 1;
}

/* hwloc would load its plugins, and they the libraries of every accelerator. */
bool opl_has_spare_cpus(void)
{
    long ranks = local_ranks();
    return opl_system_own_cpus() > 1 && (ranks < 2 || ranks <= sysconf(_SC_NPROCESSORS_ONLN));
}

uint64_t opl_spin_offer(spinner *state, const opl_timer *timer, uint64_t now)
{
    if (state->policy != SPIN_UNLESS_WANTED || now < state->offered_at + OFFER_EVERY_NS)
        return now;
    sched_yield();
    state->offered_at = opl_timer_ns(timer);
    uint64_t took = opl_ns_between(now, state->offered_at);
    if (took > TAKEN_AFTER_NS)
        state->resumes_at = state->offered_at + opl_least(took * REST_FACTOR, LONGEST_REST_NS);
    return state->offered_at;
}
