/* What `opalite checkpoint` finds in a job's folder, and in those of its nodes that this host sees.
 */
#ifndef OPL_EXAMINE_H
#define OPL_EXAMINE_H

#include "opal/checkpoint/store/records.h"
#include "tools/command/command.h"
#include "util/map.h"
#include "util/vector.h"

typedef enum depth { DEPTH_LIST, DEPTH_SHOW, DEPTH_VERIFY } depth;

/* A checkpoint's number, at either level or both. */
typedef struct holding {
    uint64_t number;
    listed shared;      /* its number is 0 if it is not there */
    local_record local; /* the same */
} holding;

typedef struct holdings {
    const folder *job;
    bool is_running;
    holding *all; /* newest first */
    size_t count, capacity;
    vector nodes; /* the paths of the job's folders on them */
} holdings;

static inline bool is_shared(const holding *each)
{
    return each->shared.number && each->shared.state == CHECKPOINT_COMMITTED;
}

static inline bool is_committed(const holding *each)
{
    return is_shared(each) || each->local.number;
}

static inline bool is_superseded(const holding *each)
{
    return is_shared(each) || !each->local.number ? each->shared.is_superseded
                                                  : each->local.state == LOCAL_SUPERSEDED;
}

/* holdings.c. Free them even if this fails. */
mca_status holdings_find(const folder *job, holdings *found, mca_error *error);
void holdings_free(holdings *found);
/* Calls `visit` for each file of a local checkpoint, until it fails. Gives how many nodes have any.
 */
typedef mca_status local_file_visitor(void *data, const folder *node, const char *name,
                                      mca_error *error);
mca_status holdings_each_local_file(const holdings *found, const local_record *record,
                                    local_file_visitor *visit, void *data, size_t *nodes,
                                    mca_error *error);

/* ranks.c */
/* That number, or for 0 the one that a restart would try first. NULL is MCA_ERR_STATE. */
const holding *holdings_pick(const holdings *found, uint64_t only, mca_error *error);
/* Of a local one, it gets the ranks that this host sees, and may get one twice. */
typedef mca_status rank_visitor(void *data, const folder *source, stored_file *file,
                                mca_error *error);
mca_status holdings_each_rank(const holdings *found, const holding *each, rank_visitor *visit,
                              void *data, mca_error *error);
mca_status blame_unseen_nodes(const holding *each, mca_error *error);

/* describe.c */
void describe_kind(json_t *about, region_kind kind, const array_shape *shape, const box *cells);
json_t *describe_checkpoint(const holdings *found, const holding *each, depth how_deep);

/* listing.c. `only` is a number, or 0. */
mca_status examine_checkpoints(const folder *job, depth how_deep, uint64_t only, bool as_json,
                               mca_error *error);

/* copy.c */
mca_status copy_checkpoint(const folder *job, uint64_t only, const char *path, bool as_json,
                           mca_error *error);

/* extract.c */
typedef struct extract_order {
    const char *name, *output;
    uint64_t number; /* or 0 */
    int64_t rank;    /* or -1 */
    bool as_json;
} extract_order;

mca_status extract_from_checkpoint(const folder *place, const extract_order *order,
                                   mca_error *error);

#endif
