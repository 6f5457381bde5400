/* Rank 0's account of the checkpoints in its folder, and of which may go. The folder is listed
   once, so a checkpoint costs the same however many are kept. */
#ifndef OPL_INVENTORY_H
#define OPL_INVENTORY_H

#include "opal/checkpoint/store/folder.h"

typedef enum standing {
    STANDING_LINE,       /* committed, and what this run descends from; the newest are kept */
    STANDING_SUPERSEDED, /* committed, and passed over; kept while the line leaves room */
    STANDING_WASTE,      /* unfinished, or proven damaged; goes with the next commit */
    STANDING_SPARED,     /* could not be read, or is somebody's copy; never removed */
    STANDINGS
} standing;

typedef struct inventory_entry {
    list link;
    listed about;
    standing standing;
    uint64_t root;       /* it needs the checkpoints from this one up to itself; 0 for none */
    bool is_passed_over; /* it is whole, but of no use to this search */
    bool is_doomed;      /* within opl_inventory_doom */
} inventory_entry;

typedef struct inventory {
    bool is_loaded;
    uint64_t highest;        /* of the numbers in use */
    list entries[STANDINGS]; /* each oldest first */
    size_t counts[STANDINGS];
    size_t dependents;   /* entries with a root */
    bool has_lost_track; /* of one of those, so that nothing may go */
} inventory;

/* Loads it anew, and warns of rank files that have no manifest. Zeroed, it is not loaded. */
mca_status opl_inventory_load(inventory *stock, const folder *job, mca_context *context,
                              mca_error *error);
void opl_inventory_free(inventory *stock);

/* What a restart may try, or NULL. `newest` gives the best that has not been moved for its damage:
   the line's, or if that is empty, a whole set with no manifest. */
inventory_entry *opl_inventory_newest(const inventory *stock);
inventory_entry *opl_inventory_numbered(const inventory *stock, uint64_t number);
void opl_inventory_move(inventory *stock, inventory_entry *entry, standing to);

/* Durably makes this checkpoint the end of the line. 0 stands for none, and leaves no line. */
mca_status opl_inventory_choose(inventory *stock, const folder *job, uint64_t number,
                                mca_error *error);

/* The numbers of those that are to go once one more is committed, whose root is `root`, for the
   caller to free. Each comes before any that it needs. Out of memory, there are none. */
size_t opl_inventory_doom(inventory *stock, int64_t keep, uint64_t root, uint64_t **numbers);
void opl_inventory_forget(inventory *stock, uint64_t number);
void opl_inventory_add(inventory *stock, uint64_t number, uint64_t root, standing as);

#endif
