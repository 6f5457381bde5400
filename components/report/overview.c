#include "components/report/overview.h"
#include "mca/util/vector.h"
#include <inttypes.h>
#include <math.h>

enum { OMISSION_LIMIT = 16, ENOUGH_NS = 200000000, LONGEST_TICK_NS = 10000000 };
static const double least_coverage = 0.8;

mca_status opl_overview(const opl_result *result, overview *view, mca_error *error)
{
    view->result = result;
    view->has_ranks = opl_outer_count(result) > 1;
    mca_status status = opl_job_view(result, &view->job, error);
    if (!status)
        status = opl_usage_table(result, &view->processes, error);
    if (status) {
        opl_job_view_free(&view->job);
        return status;
    }

    opl_list_facts(result, &view->job, &view->facts);
    opl_list_findings(result, &view->job, &view->findings);
    return MCA_OK;
}

void opl_overview_free(overview *view)
{
    opl_job_view_free(&view->job);
    free(view->processes.rows);
}

static void say_count(caveat_listener *say, void *data, const char *what, uint64_t count)
{
    char line[200];
    snprintf(line, sizeof line, "%s: %" PRIu64, what, count);
    if (count)
        say(data, line);
}

static void say_omissions(const opl_result *result, caveat_listener *say, void *data)
{
    const char *said[OMISSION_LIMIT];
    size_t count = 0;
    for (size_t i = 0; i < result->process_count; i++) {
        const opl_process *each = result->processes[i];
        for (size_t j = 0; j < each->omission_count && count < OMISSION_LIMIT; j++) {
            size_t earlier = 0;
            while (earlier < count && strcmp(said[earlier], each->omissions[j]) != 0)
                earlier++;
            if (earlier < count)
                continue;
            said[count++] = each->omissions[j];
            say(data, each->omissions[j]);
        }
    }
}

/* The kernel divides CPU time between user and system by sampling too, at its tick. */
static double noise_in_user_ns(cpu_totals cpu)
{
    double user = (double)cpu.user_ns;
    double system = (double)cpu.system_ns;
    return 3 * sqrt(LONGEST_TICK_NS * user * system / (user + system));
}

static void say_coverage(const opl_result *result, caveat_listener *say, void *data)
{
    cpu_totals cpu = opl_cpu_totals(result);
    if (!cpu.is_whole || !cpu.sampled_ns || cpu.user_ns < ENOUGH_NS)
        return;
    if ((double)cpu.sampled_ns >= least_coverage * ((double)cpu.user_ns - noise_in_user_ns(cpu)))
        return;

    char line[400];
    snprintf(line, sizeof line,
             "the functions account for only %s of the %s of user time: the rest was in processes "
             "that were too brief or could not be sampled, or its samples were lost",
             opl_figure_ns((double)cpu.sampled_ns).text, opl_figure_ns((double)cpu.user_ns).text);
    say(data, line);
}

void opl_list_caveats(const overview *view, bool has_timeline, caveat_listener *say, void *data)
{
    const opl_result *result = view->result;
    uint64_t cut_short = 0;
    uint64_t mismatched = 0;
    uint64_t not_counted = 0;
    uint64_t left_out = 0;
    for (size_t i = 0; i < result->process_count; i++) {
        cut_short += result->processes[i]->is_cut_short;
        mismatched += result->processes[i]->mismatched_leaves;
        not_counted += result->processes[i]->calls_not_counted;
        left_out += has_timeline ? result->processes[i]->spans_left_out : 0;
    }

    say_count(say, data, "different jobs that are shown here as one",
              result->job_count > 1 ? result->job_count : 0);
    say_count(say, data, "ranks of the job that are not in this profile", result->missing_ranks);
    say_count(say, data, "processes cut short, so only what had been written counts", cut_short);
    say_omissions(result, say, data);
    say_coverage(result, say, data);
    if (view->job.mpi_rank_count && !view->job.has_balance)
        say(data,
            "there is no load balance: some ranks lack MPI's figures, or are of other launches");
    say_count(say, data, "mismatched leaves", mismatched);
    say_count(say, data, "region calls not counted, past 256 levels or 65536 paths in a thread",
              not_counted);
    say_count(say, data,
              "region calls left out of the timeline, but not of the totals (report_base_timeline)",
              left_out);
}
