/* Whether a run is of the computation that a description is of. It needs no disk. */
#ifndef OPL_COMPARISON_H
#define OPL_COMPARISON_H

#include "opal/checkpoint/store/description.h"

/* Names, for a message: "a, b and 3 more". */
typedef struct name_list {
    size_t count, listed;
    char text[300];
} name_list;

void opl_names_add(name_list *names, const char *name);
const char *opl_names_end(name_list *names); /* once */

typedef struct comparison {
    name_list refused, accepted; /* the fields that differ */
    const field *first_refused;  /* of either description */
    bool is_partial;             /* some could not be compared */
} comparison;

/* `accept` is crs_base_accept: names with commas between them, of which each may end in a star. */
bool opl_is_accepted(const char *accept, const char *name);
comparison opl_compare_identity(const vector *stored, const vector *ours, const char *accept);
/* Adds the fields that the computation goes on with, once every difference is accepted. */
mca_status opl_inherit_identity(const vector *stored, const vector *ours, vector *inherited,
                                mca_error *error);

#endif
