/* Brings each rank's file to its node. Nothing is removed, so a kill meanwhile loses nothing. */
#include "opal/checkpoint/nodes/census.h"
#include <inttypes.h>
#include <string.h>

static int position_in(const lane *of, int rank)
{
    int position = 0;
    while (position < of->members - 1 && of->ranks[position] != rank)
        position++;
    return position;
}

static bool is_lost(const census *count, int rank)
{
    for (size_t i = 0; i < count->lost.count; i++)
        if (count->lost.at[i] == rank)
            return true;
    return false;
}

static int holder_of_parity(const census *count, const lane *of, int position)
{
    for (size_t i = 0; i < count->offers.count; i++) {
        const parity_offer *offer = count->offers.items[i];
        if (offer->header.position == position && memcmp(&offer->header.lane, of, sizeof *of) == 0)
            return offer->holder;
    }
    return NO_RANK;
}

/* The blocks from which one segment of this rank's file follows. */
typedef struct segment_plan {
    uint64_t size;
    int given[OPL_STRIPE_LIMIT];
    source sources[OPL_STRIPE_LIMIT];
} segment_plan;

/* By then every file that is not lost is with its rank. */
static bool plan_segment(const census *count, const parity_header *header, int segment,
                         segment_plan *plan)
{
    const lane *of = &header->lane;
    int stripe = opl_block_stripe(of, position_in(of, count->home->all->net.rank), segment);
    plan->size = opl_block_span(header, stripe, segment).size;
    int found = 0;
    for (int block = 0; block < of->shape.data + of->shape.parity && found < of->shape.data;
         block++) {
        int member = opl_block_member(of, stripe, block);
        bool is_data = block < of->shape.data;
        int rank = is_data ? of->ranks[member] : holder_of_parity(count, of, member);
        if (is_data ? block == segment || is_lost(count, rank) : rank == NO_RANK)
            continue;
        plan->given[found] = block;
        plan->sources[found++] = (source){rank, opl_block_span(header, stripe, block)};
    }
    return found == of->shape.data || !plan->size;
}

static bool can_rebuild_from(const census *count, const parity_header *header)
{
    segment_plan plan;
    for (int segment = 0; segment < header->lane.shape.data; segment++)
        if (!plan_segment(count, header, segment, &plan))
            return false;
    return true;
}

/* After a kill during a restart there may be the parity of two placements. */
static const parity_header *choose_lane(const census *count)
{
    for (size_t i = 0; count->own == FILE_LOST && i < count->offers.count; i++) {
        const parity_offer *offer = count->offers.items[i];
        if (can_rebuild_from(count, &offer->header))
            return &offer->header;
    }
    return NULL;
}

static mca_status move_here(const census *count, mca_error *error)
{
    const node *home = count->home;
    transfer link = opl_transfer_begin(home->all, &home->folder, count->job->about.number);
    mca_status status = MCA_OK;
    if (count->own == FILE_ELSEWHERE) {
        block_writer *writer;
        status =
            opl_blocks_open(&link, count->copy.span.name, 0, count->copy.span.size, &writer, error);
        if (!status)
            status = opl_blocks_copy(writer, &count->copy, error);
        status = opl_blocks_close(writer, NULL, status, error);
    }
    return opl_transfer_end(&link, status, error);
}

static mca_status write_segments(const census *count, transfer *link, const parity_header *header,
                                 const mca_module *redundancy, mca_error *error)
{
    const lane *of = &header->lane;
    int rank = count->home->all->net.rank;
    char name[FILE_NAME_SIZE];
    block_writer *writer;
    mca_status status = opl_blocks_open(link, opl_rank_file_name(rank, name), 0,
                                        header->sizes[position_in(of, rank)], &writer, error);
    for (int segment = 0; !status && segment < of->shape.data; segment++) {
        segment_plan plan;
        plan_segment(count, header, segment, &plan);
        status = opl_blocks_compute(writer, redundancy, of, plan.given, plan.sources, segment,
                                    plan.size, error);
    }
    return opl_blocks_close(writer, NULL, status, error);
}

static mca_status rebuild_file(const census *count, transfer *link, const parity_header *header,
                               mca_error *error)
{
    const node *home = count->home;
    const char *name = header->lane.redundancy;
    mca_module *other = NULL;
    mca_status status = MCA_OK;
    if (strcmp(name, home->place.redundancy) != 0)
        status = opl_select_named(home->folder.context, "redundancy", name, &other, error);

    const mca_module *redundancy = other ? other : home->redundancy;
    if (!status && !((const opl_redundancy_ops *)redundancy->ops)->compute)
        status = mca_error_set(
            error, MCA_ERR_UNAVAILABLE,
            "this redundancy/%s cannot rebuild a file: install the one that protected it", name);
    if (!status)
        status = write_segments(count, link, header, redundancy, error);
    mca_module_close(other);
    return status;
}

static mca_status rebuild(const census *count, const parity_header *header, mca_error *error)
{
    const node *home = count->home;
    transfer link = opl_transfer_begin(home->all, &home->folder, count->job->about.number);
    mca_status status = header ? rebuild_file(count, &link, header, error) : MCA_OK;
    return opl_transfer_end(&link, status, error);
}

static mca_status check_arrival(const census *count, mca_error *error)
{
    const node *home = count->home;
    recovery *job = count->job;
    if (count->own == FILE_HERE)
        return MCA_OK;
    mca_status status = opl_folder_read(&home->folder, job->about.number, &job->about,
                                        home->all->net.rank, job->file, error);
    if (!status)
        status = job->check(job->data, job->file, error);
    return status ? status : opl_folder_verify(&home->folder, job->file, error);
}

enum { MOVED, REBUILT, HOPELESS, TALLIES };

/* Only if every file could be read is it proof. */
static mca_status give_up(census *count, const int64_t *tallies, mca_error *error)
{
    *error = count->unreadable;
    mca_status status = opl_agree(count->home->all, error->status, error);
    if (status)
        return status;

    return mca_error_set(
        error, MCA_ERR_CORRUPT,
        "the local files of %" PRId64
        " of its %d ranks are lost, and too little is left of their sets to rebuild %s",
        tallies[REBUILT] + tallies[HOPELESS], count->home->all->net.ranks,
        tallies[REBUILT] ? "them all" : "them");
}

static mca_status make_whole(census *count, mca_error *error)
{
    const node *home = count->home;
    mca_status status = opl_census_search(count, error);
    if (status)
        return status;

    const parity_header *header = choose_lane(count);
    int64_t tallies[TALLIES] = {count->own == FILE_ELSEWHERE, header != NULL,
                                count->own == FILE_LOST && !header};
    status = opl_reduce(home->all, OPL_SUM, tallies, TALLIES, error);
    if (status)
        return status;
    if (tallies[HOPELESS])
        return give_up(count, tallies, error);

    count->job->moved = tallies[MOVED];
    count->job->rebuilt = tallies[REBUILT];
    if (count->own != FILE_HERE)
        status = opl_folder_join(&home->folder, count->job->about.number, error);
    status = opl_agree(home->all, status, error);
    if (!status && tallies[MOVED])
        status = move_here(count, error);
    if (!status && tallies[REBUILT])
        status = rebuild(count, header, error);
    return status ? status : opl_agree(home->all, check_arrival(count, error), error);
}

mca_status opl_recover(const node *home, recovery *job, mca_error *error)
{
    census count = {.home = home, .job = job};
    bool is_complete;
    mca_status status = opl_census_begin(&count, &is_complete, error);
    if (!status && !is_complete)
        status = make_whole(&count, error);
    opl_census_free(&count);
    return status;
}
