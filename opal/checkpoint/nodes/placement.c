/* The nodes are numbered so that each failure group's are in a row, and dealt out to the sets like
   cards. There are at least as many sets as any group has nodes. The numbers follow from the ranks
   alone, so a spare node takes the place of the one that it replaces. */
#include "opal/checkpoint/nodes/placement.h"
#include <stdio.h>
#include <string.h>
#include <xxhash.h>

/* What the steps pass on. Only a node's leader has the first three. */
typedef struct survey {
    team *all;
    numbers ranks;
    int64_t index, sets;
    int64_t nodes, largest_group;
} survey;

static uint64_t hash_of(const char *name)
{
    return XXH3_64bits(name, strlen(name));
}

static mca_status find_node(survey *known, const char *node, uint64_t group, mca_error *error)
{
    int64_t own[] = {known->all->net.rank, (int64_t)group};
    numbers pairs = {0};
    mca_status status =
        opl_gather(known->all, MCA_OK, hash_of(node), &(numbers){own, COUNT(own)}, &pairs, error);
    for (size_t i = 0; !status && i < pairs.count; i += COUNT(own)) {
        if (pairs.at[i + 1] == (int64_t)group)
            status = opl_numbers_add(&known->ranks, &pairs.at[i], 1, error);
        else
            status = mca_error_set(error, MCA_ERR_PARAM,
                                   "rank %d is on the same node, %s, but has another "
                                   "crs_base_failure_group: give them the same",
                                   (int)pairs.at[i], node);
    }
    free(pairs.at);
    return status;
}

static mca_status take_index(void *index, int from, const void *bytes, size_t size,
                             mca_error *error)
{
    (void)from;
    (void)error;
    memcpy(index, bytes, size);
    return MCA_OK;
}

/* `leaders` are those of a group, on the lowest of them. */
static mca_status number_nodes(survey *known, const numbers *leaders, mca_error *error)
{
    team *all = known->all;
    int64_t first;
    int64_t count = (int64_t)leaders->count;
    mca_status status = opl_sum_below(all, count, &first, error);
    if (status)
        return status;

    int64_t extremes[] = {first + count, count};
    status = opl_reduce(all, OPL_MAX, extremes, COUNT(extremes), error);
    if (status)
        return status;
    known->nodes = extremes[0];
    known->largest_group = extremes[1];

    for (int64_t i = 0; i < count; i++)
        opl_post(all, (int)leaders->at[i], &(int64_t){first + i}, sizeof(int64_t));
    return opl_deliver(all, MCA_OK, take_index, &known->index, error);
}

static mca_status find_index(survey *known, const char *node, const char *failure_group,
                             mca_error *error)
{
    uint64_t group = *failure_group ? ~hash_of(failure_group) : hash_of(node);
    mca_status status = find_node(known, node, group, error);
    numbers leader = {known->ranks.at, known->ranks.count > 0};
    numbers leaders = {0};
    status = opl_gather(known->all, status, group, &leader, &leaders, error);
    if (!status)
        status = number_nodes(known, &leaders, error);
    free(leaders.at);
    return status;
}

static mca_status ask_for_stripe(const mca_module *redundancy, int nodes, opl_stripe *shape,
                                 mca_error *error)
{
    const opl_redundancy_ops *ops = redundancy->ops;
    nodes = nodes < OPL_STRIPE_LIMIT ? nodes : OPL_STRIPE_LIMIT;
    *shape = ops->stripe(redundancy->self, nodes);
    if (shape->data >= 1 && shape->parity >= 0 && shape->parity <= nodes - shape->data &&
        (ops->compute || !shape->parity))
        return MCA_OK;

    *shape = (opl_stripe){.data = 1};
    return mca_error_set(error, MCA_ERR_STATE,
                         "redundancy/%s gave a stripe that it cannot make on %d nodes: select "
                         "another, and run opalite selftest on this one",
                         redundancy->component->name, nodes);
}

/* Sets are no wider than was asked, unless one would then be too small for its losses. */
static int64_t count_sets(const survey *known, opl_stripe widest)
{
    int64_t width = widest.data + widest.parity;
    int64_t least = widest.parity + 1;
    int64_t sets = (known->nodes + width - 1) / width;
    if (known->nodes / sets < least)
        sets = known->nodes / least;
    return sets > known->largest_group ? sets : known->largest_group;
}

/* A roster has, for each node, its index, its number of ranks, and those. */
static mca_status describe_node(const survey *known, numbers *entry, mca_error *error)
{
    if (!known->ranks.count)
        return MCA_OK;
    int64_t head[] = {known->index, (int64_t)known->ranks.count};
    mca_status status = opl_numbers_add(entry, head, COUNT(head), error);
    return status ? status : opl_numbers_add(entry, known->ranks.at, known->ranks.count, error);
}

static mca_status share_roster(const survey *known, numbers *roster, mca_error *error)
{
    team *all = known->all;
    numbers entry = {0};
    numbers gathered = {0};
    numbers leaders_copy = {0};
    mca_status status = describe_node(known, &entry, error);
    status =
        opl_gather(all, status, (uint64_t)(known->index % known->sets), &entry, &gathered, error);
    if (!status) {
        for (size_t at = 0; at < gathered.count; at += 2 + (size_t)gathered.at[at + 1])
            opl_post(all, (int)gathered.at[at + 2], gathered.at, gathered.count * sizeof(int64_t));
        status = opl_deliver(all, MCA_OK, opl_take_numbers, &leaders_copy, error);
    }
    if (!status) {
        for (size_t i = 0; i < known->ranks.count; i++)
            opl_post(all, (int)known->ranks.at[i], leaders_copy.at,
                     leaders_copy.count * sizeof(int64_t));
        status = opl_deliver(all, MCA_OK, opl_take_numbers, roster, error);
    }

    free(entry.at);
    free(gathered.at);
    free(leaders_copy.at);
    return status;
}

static int seat_among(const set_member *node, int rank)
{
    for (int seat = 0; seat < node->count; seat++)
        if (node->ranks[seat] == rank)
            return seat;
    return -1;
}

static void read_roster(placement *place, int rank)
{
    const numbers *roster = &place->roster;
    for (size_t at = 0; at < roster->count; at += 2 + (size_t)roster->at[at + 1]) {
        set_member *member = &place->members[place->member_count++];
        *member = (set_member){(int)roster->at[at], (int)roster->at[at + 1], &roster->at[at + 2]};
        if (member->count > place->lanes)
            place->lanes = member->count;
        if (seat_among(member, rank) >= 0) {
            place->own = member;
            place->seat = seat_among(member, rank);
        }
    }
}

static mca_status form_sets(survey *known, const mca_module *redundancy, placement *made,
                            mca_error *error)
{
    team *all = known->all;
    opl_stripe widest;
    mca_status status = ask_for_stripe(redundancy, OPL_STRIPE_LIMIT, &widest, error);
    status = opl_agree(all, status, error);
    if (status)
        return status;

    known->sets = count_sets(known, widest);
    status = share_roster(known, &made->roster, error);
    if (status)
        return status;

    read_roster(made, all->net.rank);
    status =
        opl_agree(all, ask_for_stripe(redundancy, made->member_count, &made->shape, error), error);
    int64_t less_losses = -made->shape.parity;
    if (!status)
        status = opl_reduce(all, OPL_MAX, &less_losses, 1, error);
    made->losses = (int)-less_losses;
    made->wanted_losses = widest.parity;
    return status;
}

mca_status opl_place(team *all, const char *node, const char *failure_group,
                     const mca_module *redundancy, placement *made, mca_error *error)
{
    *made = (placement){.redundancy = redundancy->component->name};
    survey known = {.all = all};
    mca_status status = find_index(&known, node, failure_group, error);
    made->nodes = (int)known.nodes;
    if (!status)
        status = form_sets(&known, redundancy, made, error);
    free(known.ranks.at);
    return status;
}

void opl_placement_free(placement *place)
{
    free(place->roster.at);
    *place = (placement){0};
}

lane opl_lane(const placement *place, int index)
{
    lane made = {.shape = place->shape, .members = place->member_count};
    snprintf(made.redundancy, sizeof made.redundancy, "%s", place->redundancy);
    for (int i = 0; i < place->member_count; i++) {
        const set_member *member = &place->members[i];
        made.ranks[i] = index < member->count ? (int32_t)member->ranks[index] : NO_RANK;
    }
    return made;
}

int opl_seat_of(const placement *place, int rank)
{
    return seat_among(place->own, rank);
}
