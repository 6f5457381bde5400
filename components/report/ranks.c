#include "components/report/ranks.h"
#include "mca/util/vector.h"

/* A rank that leads by less than this is not what the others wait for. */
enum { LEAST_LEAD_NS = 10000000 };
static const double least_share_of_wall = 0.05;

static int by_rank(const void *a, const void *b)
{
    const opl_process *left = *(const opl_process *const *)a;
    const opl_process *right = *(const opl_process *const *)b;
    if (left->rank != right->rank)
        return left->rank < right->rank ? -1 : 1;
    return left->index < right->index ? -1 : 1;
}

/* A launcher is no rank, even where a batch script has given it a number. */
static bool are_ranks_inner(const opl_result *result)
{
    for (size_t i = 0; i < result->process_count; i++)
        if (result->processes[i]->mpi)
            return result->processes[i]->parent != NULL;
    return result->wall_ns.most_by->parent != NULL;
}

static bool list_ranks(const opl_result *result, vector *ranks)
{
    bool are_inner = are_ranks_inner(result);
    for (size_t i = 0; i < result->process_count; i++) {
        const opl_process *each = result->processes[i];
        bool is_rank = each->rank >= 0 && (each->mpi || (each->parent != NULL) == are_inner);
        if (is_rank && !vector_push(ranks, (void *)each))
            return false;
    }

    if (ranks->count)
        qsort(ranks->items, ranks->count, sizeof(opl_process *), by_rank);
    return true;
}

/* Of a rank that has MPI, only that counts. */
static void add_to_rank(rank_row *row, const opl_process *process)
{
    if (process->mpi && !row->has_mpi)
        *row = (rank_row){.has_mpi = true};
    if (row->has_mpi && !process->mpi)
        return;

    if (!row->process || process->wall_ns > row->process->wall_ns)
        row->process = process;
    row->is_cut_short = row->is_cut_short || process->is_cut_short;
    row->wall_ns += process->mpi ? process->mpi->wall_ns : process->wall_ns;
    row->mpi_ns += process->mpi ? process->mpi->mpi_ns : 0;
    row->computing_ns += process->mpi ? process->mpi->computing_ns : 0;
}

static call_row *call_named(job_view *job, size_t *capacity, const char *name)
{
    for (size_t i = 0; i < job->call_count; i++)
        if (strcmp(job->calls[i].name, name) == 0)
            return &job->calls[i];
    if (!ARRAY_RESERVE(job->calls, *capacity, job->call_count + 1))
        return NULL;
    job->calls[job->call_count].name = name;
    return &job->calls[job->call_count++];
}

static bool add_calls(job_view *job, size_t *capacity, const opl_mpi_use *use)
{
    for (size_t i = 0; i < use->call_count; i++) {
        const opl_tally *each = &use->calls[i];
        call_row *row = call_named(job, capacity, each->call);
        if (!row)
            return false;
        row->count.in_rank += each->count;
        row->bytes.in_rank += each->bytes;
        row->time_ns.in_rank += each->time_ns;
    }
    return true;
}

static void close_rank(over_ranks *spread, int64_t rank, bool is_first)
{
    if (is_first || spread->in_rank < spread->least)
        spread->least = spread->in_rank;
    if (is_first || spread->in_rank > spread->most) {
        spread->most = spread->in_rank;
        spread->most_in = rank;
    }
    spread->sum += spread->in_rank;
    spread->in_rank = 0;
}

static void close_calls(job_view *job, int64_t rank)
{
    for (size_t i = 0; i < job->call_count; i++) {
        call_row *row = &job->calls[i];
        if (!row->count.in_rank)
            continue;
        close_rank(&row->count, rank, !row->ranks);
        close_rank(&row->bytes, rank, !row->ranks);
        close_rank(&row->time_ns, rank, !row->ranks);
        row->ranks++;
    }
}

static void finish_spread(over_ranks *spread, size_t callers, size_t ranks)
{
    if (callers < ranks)
        spread->least = 0;
    spread->mean = (double)spread->sum / (double)ranks;
}

static int by_time(const void *a, const void *b)
{
    const call_row *left = a;
    const call_row *right = b;
    if (left->time_ns.sum != right->time_ns.sum)
        return left->time_ns.sum > right->time_ns.sum ? -1 : 1;
    return strcmp(left->name, right->name);
}

static void finish_calls(job_view *job)
{
    for (size_t i = 0; i < job->call_count; i++) {
        call_row *row = &job->calls[i];
        finish_spread(&row->count, row->ranks, job->mpi_rank_count);
        finish_spread(&row->bytes, row->ranks, job->mpi_rank_count);
        finish_spread(&row->time_ns, row->ranks, job->mpi_rank_count);
    }
    if (job->call_count)
        qsort(job->calls, job->call_count, sizeof(call_row), by_time);
}

static void add_size(job_view *job, const opl_tally *more)
{
    size_t i = 0;
    while (i < job->size_count && job->sizes[i].key < more->key)
        i++;
    if (i == job->size_count || job->sizes[i].key != more->key) {
        if (job->size_count == SIZE_CLASS_LIMIT)
            return;
        memmove(&job->sizes[i + 1], &job->sizes[i], (job->size_count - i) * sizeof(opl_tally));
        job->sizes[i] = (opl_tally){.key = more->key};
        job->size_count++;
    }
    job->sizes[i].count += more->count;
    job->sizes[i].bytes += more->bytes;
}

static int by_ends(const void *a, const void *b)
{
    const pair_row *left = a;
    const pair_row *right = b;
    if (left->from != right->from)
        return left->from < right->from ? -1 : 1;
    return (left->to > right->to) - (left->to < right->to);
}

static int by_bytes(const void *a, const void *b)
{
    const pair_row *left = a;
    const pair_row *right = b;
    if (left->bytes != right->bytes)
        return left->bytes > right->bytes ? -1 : 1;
    return by_ends(a, b);
}

static void join_pairs(job_view *job)
{
    qsort(job->pairs, job->pair_count, sizeof(pair_row), by_ends);
    size_t kept = 0;
    for (size_t i = 0; i < job->pair_count; i++) {
        const pair_row *each = &job->pairs[i];
        if (kept && by_ends(each, &job->pairs[kept - 1]) == 0) {
            job->pairs[kept - 1].count += each->count;
            job->pairs[kept - 1].bytes += each->bytes;
        } else {
            job->pairs[kept++] = *each;
        }
    }
    job->pair_count = kept;
    qsort(job->pairs, job->pair_count, sizeof(pair_row), by_bytes);
}

static bool add_messages(job_view *job, const vector *ranks)
{
    size_t capacity = 0;
    for (size_t i = 0; i < ranks->count; i++) {
        const opl_process *from = ranks->items[i];
        const opl_mpi_use *use = from->mpi;
        if (!use)
            continue;
        if (!ARRAY_RESERVE(job->pairs, capacity, job->pair_count + use->peer_count))
            return false;
        for (size_t j = 0; j < use->peer_count; j++) {
            const opl_tally *to = &use->peers[j];
            job->pairs[job->pair_count++] = (pair_row){from->rank, to->key, to->count, to->bytes};
        }
        for (size_t j = 0; j < use->size_count; j++)
            add_size(job, &use->sizes[j]);
    }

    if (job->pair_count)
        join_pairs(job);
    return true;
}

static bool add_ranks(job_view *job, const vector *ranks)
{
    size_t call_capacity = 0;
    for (size_t i = 0; i < ranks->count; i++) {
        const opl_process *each = ranks->items[i];
        rank_row *row = &job->ranks[job->rank_count];
        add_to_rank(row, each);
        if (each->mpi && !add_calls(job, &call_capacity, each->mpi))
            return false;
        bool is_last = i + 1 == ranks->count;
        if (!is_last && ((const opl_process *)ranks->items[i + 1])->rank == each->rank)
            continue;

        close_calls(job, each->rank);
        job->rank_count++;
        job->mpi_rank_count += row->has_mpi;
        job->wall_ns += row->has_mpi ? row->wall_ns : 0;
        job->mpi_ns += row->mpi_ns;
        job->computing_ns += row->computing_ns;
    }
    finish_calls(job);
    return true;
}

static bool are_of_one_size(const vector *ranks)
{
    const opl_process *first = NULL;
    for (size_t i = 0; i < ranks->count; i++) {
        const opl_process *each = ranks->items[i];
        if (each->mpi && first && each->job_size != first->job_size)
            return false;
        first = each->mpi ? each : first;
    }
    return true;
}

static void find_balance(job_view *job)
{
    uint64_t longest_ns = 0;
    job->most_useful = job->ranks;
    for (size_t i = 0; i < job->rank_count; i++) {
        const rank_row *row = &job->ranks[i];
        longest_ns = row->wall_ns > longest_ns ? row->wall_ns : longest_ns;
        if (useful_ns(row) > useful_ns(job->most_useful))
            job->most_useful = row;
    }

    double most = (double)useful_ns(job->most_useful);
    double mean = (double)(job->wall_ns - job->mpi_ns) / (double)job->rank_count;
    job->has_balance = true;
    job->load_balance = most > 0 ? mean / most : 1;
    job->communication_efficiency = longest_ns ? most / (double)longest_ns : 1;
    if (opl_stands_out(most, mean, job->rank_count) && most - mean > LEAST_LEAD_NS &&
        most - mean > least_share_of_wall * (double)longest_ns)
        job->busiest = job->most_useful;
}

mca_status opl_job_view(const opl_result *result, job_view *job, mca_error *error)
{
    vector ranks = {0};
    *job = (job_view){.ranks = calloc(result->process_count, sizeof(rank_row))};
    bool is_whole = job->ranks && list_ranks(result, &ranks) && add_ranks(job, &ranks) &&
                    add_messages(job, &ranks);
    if (is_whole && job->rank_count && job->mpi_rank_count == job->rank_count &&
        result->job_count == 1 && are_of_one_size(&ranks))
        find_balance(job);
    vector_free(&ranks);
    return is_whole ? MCA_OK : mca_error_no_memory(error);
}

void opl_job_view_free(job_view *job)
{
    free(job->ranks);
    free(job->calls);
    free(job->pairs);
}

static bool comes_before(const rank_row *a, const rank_row *b)
{
    return useful_ns(a) != useful_ns(b) ? useful_ns(a) > useful_ns(b) : a < b;
}

/* The next after `last`, going down or up. */
static const rank_row *next_by_useful(const job_view *job, const rank_row *last, bool goes_down)
{
    const rank_row *best = NULL;
    for (size_t i = 0; i < job->rank_count; i++) {
        const rank_row *row = &job->ranks[i];
        if (last && (row == last || comes_before(last, row) != goes_down))
            continue;
        if (!best || comes_before(row, best) == goes_down)
            best = row;
    }
    return best;
}

size_t opl_ranks_to_show(const job_view *job, const rank_row **shown, size_t limit)
{
    if (job->rank_count <= limit) {
        for (size_t i = 0; i < job->rank_count; i++)
            shown[i] = &job->ranks[i];
        return job->rank_count;
    }

    size_t half = limit / 4;
    for (size_t i = 0; i < half; i++) {
        shown[i] = next_by_useful(job, i ? shown[i - 1] : NULL, true);
        shown[2 * half - 1 - i] = next_by_useful(job, i ? shown[2 * half - i] : NULL, false);
    }
    return 2 * half;
}
