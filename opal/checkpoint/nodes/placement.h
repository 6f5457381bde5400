/* Which nodes protect each other. A rank learns of its own set, and of no other. */
#ifndef OPL_PLACEMENT_H
#define OPL_PLACEMENT_H

#include "opal/checkpoint/store/parity.h"
#include "opal/checkpoint/team/team.h"

typedef struct set_member {
    int index; /* among the job's nodes */
    int count;
    const int64_t *ranks; /* rising; the first is the node's leader */
} set_member;

typedef struct placement {
    int nodes;  /* of the job */
    int losses; /* that every set survives */
    int wanted_losses;

    set_member members[LANE_LIMIT]; /* in the order of their leaders */
    int member_count, lanes;
    opl_stripe shape;
    const char *redundancy;

    const set_member *own; /* this rank's node */
    int seat; /* its place there. It makes the parity of the lanes `seat`, `seat + own->count`, ...
               */
    numbers roster; /* which the members point into */
} placement;

/* Collective. A set has no two nodes of one failure group. Free it even if this fails. */
mca_status opl_place(team *all, const char *node, const char *failure_group,
                     const mca_module *redundancy, placement *made, mca_error *error);
void opl_placement_free(placement *place);

lane opl_lane(const placement *place, int index);
int opl_seat_of(const placement *place, int rank); /* -1 if it is not on this node */

static inline int own_position(const placement *place)
{
    return (int)(place->own - place->members);
}

/* How many lanes this rank makes the parity of, and the index of each. */
static inline int own_lane_count(const placement *place)
{
    return place->shape.parity ? (place->lanes - place->seat - 1) / place->own->count + 1 : 0;
}

static inline int own_lane(const placement *place, int nth)
{
    return place->seat + nth * place->own->count;
}

#endif
