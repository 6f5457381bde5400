/* Prints how long each phase of a checkpoint took. */
#include "opal/checkpoint/job/internal.h"
#include <inttypes.h>

const char *opl_phase_name(int phase)
{
    static const char *const names[PHASES] = {
        [PHASE_PREPARE] = "prepare",  [OPL_CRCP_EXCHANGE] = "exchange", [OPL_CRCP_DRAIN] = "drain",
        [OPL_CRCP_RETURN] = "return", [PHASE_STORE] = "store",          [PHASE_COMMIT] = "commit"};
    return names[phase];
}

/* By phase, over the ranks. */
typedef struct phase_times {
    int64_t most_ns[PHASES], negated_least_ns[PHASES], sum_ns[PHASES], slowest_rank[PHASES];
} phase_times;

static mca_status reduce_times(opl_checkpoint *checkpoint, phase_times *times, mca_error *error)
{
    team *all = &checkpoint->team;
    for (int i = 0; i < PHASES; i++) {
        int64_t own_ns = (int64_t)checkpoint->phase_ns[i];
        times->most_ns[i] = own_ns;
        times->negated_least_ns[i] = -own_ns;
        times->sum_ns[i] = own_ns;
    }

    mca_status status = opl_reduce(all, OPL_MAX, times->most_ns, PHASES, error);
    for (int i = 0; i < PHASES; i++)
        times->slowest_rank[i] = times->sum_ns[i] == times->most_ns[i] ? all->net.rank : 0;
    if (!status)
        status = opl_reduce(all, OPL_MAX, times->slowest_rank, PHASES, error);
    if (!status)
        status = opl_reduce(all, OPL_MAX, times->negated_least_ns, PHASES, error);
    return status ? status : opl_reduce(all, OPL_SUM, times->sum_ns, PHASES, error);
}

mca_status opl_timing_report(opl_checkpoint *checkpoint, mca_error *error)
{
    static const int order[PHASES] = {PHASE_PREPARE,   OPL_CRCP_EXCHANGE, OPL_CRCP_DRAIN,
                                      OPL_CRCP_RETURN, PHASE_STORE,       PHASE_COMMIT};
    if (!checkpoint->timed)
        return MCA_OK;
    phase_times times;
    mca_status status = reduce_times(checkpoint, &times, error);
    if (status || checkpoint->team.net.rank != 0)
        return status;

    mca_context *context = checkpoint->runtime->context;
    mca_context_log(context, MCA_LOG_INFO, "checkpoint %" PRIu64 ", %d ranks, timer %s",
                    checkpoint->target.about.number, checkpoint->team.net.ranks,
                    opl_timer_name(checkpoint->team.timer));
    for (int row = 0; row < PHASES; row++) {
        int i = order[row];
        mca_context_log(
            context, MCA_LOG_INFO,
            "  %-8s least %10.3f ms, mean %10.3f ms, most %10.3f ms, slowest rank %" PRId64,
            opl_phase_name(i), (double)-times.negated_least_ns[i] / 1e6,
            (double)times.sum_ns[i] / checkpoint->team.net.ranks / 1e6,
            (double)times.most_ns[i] / 1e6, times.slowest_rank[i]);
    }
    return MCA_OK;
}
