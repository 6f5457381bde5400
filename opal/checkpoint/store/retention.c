#include "opal/checkpoint/store/retention.h"

/* Superseded ones go first, and then the oldest. */
static void mark_excess(checkpoint_list *all, level_id at, size_t excess)
{
    for (int is_superseded = true; is_superseded >= false; is_superseded--)
        EACH_ENTRY(all, entry) {
            level_copy *copy = &entry->at[at];
            if (!excess || copy->state != COPY_COMMITTED || copy->is_superseded != is_superseded)
                continue;
            copy->to_remove = true;
            excess--;
        }
}

static size_t spare_what_is_needed(checkpoint_list *all, level_id at, uint64_t root)
{
    size_t count = 0;
    uint64_t needed_from = root ? root : UINT64_MAX;
    for (size_t i = all->count; i-- > 0;) {
        const list_entry *entry = &all->entries[i];
        level_copy *copy = &all->entries[i].at[at];
        bool is_base = entry->number >= needed_from && entry->files != CHECKPOINT_UNFINISHED;
        if (is_base || copy->is_being_read)
            copy->to_remove = false;
        if (copy->to_remove)
            count++;
        else if (copy->root && copy->root < needed_from)
            needed_from = copy->root;
    }
    return count;
}

size_t opl_retention_select(checkpoint_list *all, level_id at, retention rule)
{
    size_t committed = all->counts[at][COPY_COMMITTED];
    size_t excess = committed > rule.keep ? committed - rule.keep : 0;
    if (!excess && !all->counts[at][COPY_WASTE])
        return 0;

    EACH_ENTRY(all, entry)
        entry->at[at].to_remove = entry->at[at].state == COPY_WASTE;
    mark_excess(all, at, excess);
    return spare_what_is_needed(all, at, rule.root);
}
