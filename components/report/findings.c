#include "components/report/findings.h"
#include "mca/util/text.h"
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <string.h>

/* A share is worth a sentence from here on, if the time that it is of is long enough to tell. */
static const double large_share = 0.25, hot_share = 0.2;
enum { ENOUGH_NS = 100000000 };

MCA_PRINTF(2) static void add(finding_list *list, const char *format, ...)
{
    if (list->count == FINDING_LIMIT)
        return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(list->texts[list->count++], FINDING_SIZE, format, arguments);
    va_end(arguments);
}

static double percent(double part, double whole)
{
    return whole > 0 ? fmin(100 * part / whole, 100) : 0;
}

/* Its threads together may have used more CPU time than it took. */
static void describe_hottest(const opl_process *process, bool of_computing, char *text, size_t size)
{
    const opl_mpi_use *use = process->mpi;
    uint64_t took_ns = of_computing ? use->computing_ns : use->wall_ns - use->mpi_ns;
    double whole = fmax((double)took_ns, (double)process->sampled_ns - (double)use->mpi_ns);
    *text = '\0';
    if (process->hottest_ns >= ENOUGH_NS / 2 && (double)process->hottest_ns >= hot_share * whole)
        snprintf(text, size, "; %.0f%% of that time is in %s",
                 percent((double)process->hottest_ns, whole),
                 opl_short_name(process->hottest->name).text);
}

static void find_imbalance(const job_view *job, finding_list *list)
{
    const rank_row *busiest = job->busiest;
    bool computes = (double)neither_ns(busiest) < large_share * (double)useful_ns(busiest);
    uint64_t its_ns = computes ? busiest->computing_ns : useful_ns(busiest);
    uint64_t all_ns = computes ? job->computing_ns : job->wall_ns - job->mpi_ns;
    double others_ns = (double)(all_ns - its_ns) / (double)(job->rank_count - 1);

    char detail[FINDING_SIZE / 2];
    describe_hottest(busiest->process, computes, detail, sizeof detail);
    if (!computes && !*detail)
        snprintf(detail, sizeof detail,
                 "; for %s of that it is blocked, in I/O or waiting for a core",
                 opl_figure_ns((double)neither_ns(busiest)).text);
    add(list, "rank %" PRId64 " %s for %s and the other%s for %s%s%s", busiest->process->rank,
        computes ? "computes" : "is outside MPI", opl_figure_ns((double)its_ns).text,
        job->rank_count > 2 ? "s" : "", opl_figure_ns(others_ns).text,
        job->rank_count > 2 ? " on average" : "", detail);
}

static bool is_start_or_end(const char *call)
{
    return starts_with(call, "MPI_Init") || strcmp(call, "MPI_Finalize") == 0;
}

static void find_mpi_time(const job_view *job, finding_list *list)
{
    if (!job->call_count)
        return;

    const call_row *top = job->calls;
    const call_row *end = job->calls + job->call_count;
    while (top < end && is_start_or_end(top->name))
        top++;
    double share = percent((double)job->mpi_ns, (double)job->wall_ns);
    if (top == end || share < 100 * large_share || job->mpi_ns < ENOUGH_NS / 2)
        return;

    char even[100] = "";
    if (job->has_balance && job->rank_count > 1 && job->communication_efficiency < 1 - large_share)
        snprintf(even, sizeof even, ", and even the busiest for %.0f%%",
                 percent((double)job->most_useful->mpi_ns, (double)job->most_useful->wall_ns));
    add(list, "the %s in MPI for %.0f%% of the time%s; %s takes most, %s in %" PRIu64 " call%s",
        job->mpi_rank_count > 1 ? "ranks are" : "rank is", share, even,
        opl_short_name(top->name).text, opl_figure_ns((double)top->time_ns.sum).text,
        top->count.sum, top->count.sum == 1 ? "" : "s");
}

static void find_waits_of_ranks(const job_view *job, finding_list *list)
{
    double neither = (double)(job->wall_ns - job->mpi_ns - job->computing_ns);
    if (neither >= ENOUGH_NS && neither >= large_share * (double)job->wall_ns)
        add(list,
            "for %.0f%% of the time the %s neither computing nor in MPI, but blocked, in I/O or "
            "waiting for a core",
            percent(neither, (double)job->wall_ns),
            job->mpi_rank_count > 1 ? "ranks are" : "rank is");
}

static void find_start_up(const opl_result *result, const job_view *job, finding_list *list)
{
    uint64_t longest_ns = 0;
    for (size_t i = 0; i < job->rank_count; i++) {
        const rank_row *row = &job->ranks[i];
        longest_ns = row->wall_ns > longest_ns ? row->wall_ns : longest_ns;
    }
    double outside = (double)result->length_ns - (double)longest_ns;
    if (!result->is_merged && outside >= ENOUGH_NS &&
        outside >= large_share * (double)result->length_ns)
        add(list, "%s of the %s pass before MPI_Init returns or after MPI_Finalize is called",
            opl_figure_ns(outside).text, opl_figure_ns((double)result->length_ns).text);
}

static void find_waits_of_commands(const cpu_totals *cpu, finding_list *list)
{
    double used = (double)(cpu->user_ns + cpu->system_ns);
    if (cpu->is_whole && cpu->wall_ns >= ENOUGH_NS && used < (double)cpu->wall_ns / 2)
        add(list,
            "it uses a CPU for only %.0f%% of the time, and is otherwise blocked, in I/O or "
            "waiting "
            "for a core",
            percent(used, (double)cpu->wall_ns));
}

static void find_hot_function(const opl_result *result, const cpu_totals *cpu, finding_list *list)
{
    const opl_function *hottest = NULL;
    uint64_t most_ns = 0;
    for (size_t i = 0; i < result->function_count; i++) {
        const opl_function *each = result->functions[i];
        if (each->own_ns - each->within_mpi_ns > most_ns) {
            hottest = each;
            most_ns = each->own_ns - each->within_mpi_ns;
        }
    }

    double whole = fmax((double)cpu->sampled_ns, (double)(cpu->user_ns + cpu->system_ns));
    if (!hottest || most_ns < ENOUGH_NS || (double)most_ns < hot_share * whole)
        return;
    if (*hottest->name == '[' && *hottest->object)
        add(list, "%.0f%% of the CPU time is in %s, in code that has no symbols",
            percent((double)most_ns, whole), opl_short_name(hottest->object).text);
    else
        add(list, "%.0f%% of the CPU time is in %s", percent((double)most_ns, whole),
            opl_short_name(hottest->name).text);
}

static void find_hot_process(const opl_result *result, const cpu_totals *cpu, finding_list *list)
{
    const opl_process *command = result->processes[0];
    if (opl_outer_count(result) > 1 || command->usage_count < 3)
        return;
    const opl_usage *top = command->usage;
    for (const opl_usage *row = top; row < command->usage + command->usage_count; row++)
        if (row->user_ns + row->system_ns > top->user_ns + top->system_ns)
            top = row;

    double used = (double)(top->user_ns + top->system_ns);
    double whole = (double)(cpu->user_ns + cpu->system_ns);
    if (cpu->is_whole && top->count && used >= ENOUGH_NS && used >= whole / 2)
        add(list, "%s uses %.0f%% of the CPU time", opl_short_name(top->command).text,
            percent(used, whole));
}

/* A rank that waits in MPI may do so by yielding, which is no news. */
static void find_system_time(const cpu_totals *cpu, const job_view *job, finding_list *list)
{
    double whole = (double)(cpu->user_ns + cpu->system_ns);
    double outside_mpi = (double)cpu->system_ns - (double)job->mpi_ns;
    if (cpu->is_whole && outside_mpi >= ENOUGH_NS && outside_mpi >= large_share * whole)
        add(list, "%.0f%% of the CPU time is the kernel's", percent((double)cpu->system_ns, whole));
}

void opl_list_findings(const opl_result *result, const job_view *job, finding_list *list)
{
    cpu_totals cpu = opl_cpu_totals(result);
    list->count = 0;
    if (job->busiest)
        find_imbalance(job, list);
    if (job->mpi_rank_count) {
        find_mpi_time(job, list);
        find_waits_of_ranks(job, list);
    } else {
        find_waits_of_commands(&cpu, list);
        find_hot_process(result, &cpu, list);
    }

    if (!job->busiest)
        find_hot_function(result, &cpu, list);
    find_system_time(&cpu, job, list);
    if (job->mpi_rank_count)
        find_start_up(result, job, list);

    if (job->has_balance && job->rank_count > 1 && !job->busiest)
        add(list, "%sthe ranks are in balance, to within noise",
            list->count ? "" : "nothing stands out: ");
    if (!list->count)
        add(list, "nothing stands out");
}
