#include "opal/core/progress/pool.h"

enum { FIRST_BLOCK_SIZE = 64 << 10 };

static bool add_block(pool *to)
{
    size_t size = to->blocks ? HUGE_PAGE : FIRST_BLOCK_SIZE;
    void *memory;
    if (posix_memalign(&memory, HUGE_PAGE, size))
        return false;
    if (size == HUGE_PAGE)
        opl_system_prefer_huge_page(memory);

    pool_block *block = memory;
    *block = (pool_block){.next = to->blocks, .owner = to->owner};
    to->blocks = block;
    to->fresh = (char *)(block + 1);
    to->fresh_size = size - sizeof *block;
    return true;
}

void *opl_pool_take(pool *from, size_t size)
{
    pool_link *used = from->given_back;
    if (used) {
        from->given_back = used->next;
        return used;
    }

    if (from->fresh_size < size && !add_block(from))
        return NULL;
    void *item = from->fresh;
    from->fresh += size;
    from->fresh_size -= size;
    return item;
}

void opl_pool_give_back(pool *to, void *item)
{
    pool_link *link = item;
    link->next = to->given_back;
    to->given_back = link;
}

void opl_pool_free(pool *all)
{
    while (all->blocks) {
        pool_block *block = all->blocks;
        all->blocks = block->next;
        free(block);
    }
}
