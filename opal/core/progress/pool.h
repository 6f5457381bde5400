/* Memory for many items of one size. They lie side by side, in huge pages once there are enough,
   and an item's address alone tells its owner. */
#ifndef OPL_POOL_H
#define OPL_POOL_H

#include "opal/core/runtime/system.h"

typedef struct pool_link {
    struct pool_link *next;
} pool_link;

/* The head of a block, which starts at a multiple of HUGE_PAGE and is no longer than one. */
typedef struct pool_block {
    struct pool_block *next;
    void *owner;
} pool_block;

/* Starts as zeros, but for its owner. */
typedef struct pool {
    void *owner;
    pool_block *blocks;
    pool_link *given_back;
    char *fresh; /* the newest block's unused end */
    size_t fresh_size;
} pool;

void *opl_pool_take(pool *from, size_t size); /* NULL if there is no memory */
void opl_pool_give_back(pool *to, void *item);
void opl_pool_free(pool *all); /* with every item */

static inline void *opl_pool_owner_of(const void *item)
{
    const char *start = (const char *)item - (uintptr_t)item % HUGE_PAGE;
    return ((const pool_block *)start)->owner;
}

#endif
