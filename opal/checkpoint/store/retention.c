#include "opal/checkpoint/store/retention.h"

/* Which are kept first, while there is room. */
typedef enum precedence { OWN, OF_FINISHED, SUPERSEDED, PRECEDENCES, NOT_OURS } precedence;

static precedence precedence_of(const list_entry *entry, level_id at, const retention *rule)
{
    bool is_own = entry->computation == rule->computation;
    bool is_ours = is_own || (rule->is_finishing && entry->flags & CHECKPOINT_FINISHED);
    if (!is_ours || entry->at[at].state != COPY_COMMITTED || entry->flags & CHECKPOINT_REJECTED)
        return NOT_OURS;
    if (entry->at[at].is_superseded)
        return SUPERSEDED;
    return is_own ? OWN : OF_FINISHED;
}

static bool is_kept(const list_entry *entry)
{
    return entry->flags & (CHECKPOINT_KEPT | CHECKPOINT_OLD_COPY);
}

/* The newest that a restart passed over may be the furthest that the computation has come, so it
   stays until the end, room or no room. */
static void mark_excess(checkpoint_list *all, level_id at, const retention *rule)
{
    size_t room = rule->keep;
    for (precedence turn = OWN; turn < PRECEDENCES; turn++) {
        if (turn == SUPERSEDED && !room && !rule->is_finishing)
            room = 1;
        for (size_t i = all->count; i-- > 0;) {
            list_entry *entry = &all->entries[i];
            if (precedence_of(entry, at, rule) != turn)
                continue;
            entry->at[at].to_remove = !room && !is_kept(entry);
            room -= room > 0;
        }
    }
}

/* A folder with nothing but flags in it holds those of a local copy. */
static bool is_our_waste(const list_entry *entry, level_id at, const retention *rule)
{
    if (entry->at[at].state != COPY_WASTE)
        return false;
    if (entry->files == CHECKPOINT_UNFINISHED && entry->at[LEVEL_LOCAL].state == COPY_ABSENT)
        return true;
    return !is_kept(entry) &&
           (may_be_of(entry, rule->computation) || entry->files == CHECKPOINT_UNFINISHED);
}

static size_t spare_what_is_needed(checkpoint_list *all, level_id at, uint64_t root)
{
    size_t count = 0;
    uint64_t needed_from = root ? root : UINT64_MAX;
    for (size_t i = all->count; i-- > 0;) {
        const list_entry *entry = &all->entries[i];
        level_copy *copy = &all->entries[i].at[at];
        bool is_base = entry->number >= needed_from && entry->files != CHECKPOINT_UNFINISHED;
        if (is_base || copy->awaits_flush)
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
    if (all->counts[at][COPY_COMMITTED] <= rule.keep && !all->counts[at][COPY_WASTE])
        return 0;
    EACH_ENTRY(all, entry)
        entry->at[at].to_remove = is_our_waste(entry, at, &rule);
    mark_excess(all, at, &rule);
    return spare_what_is_needed(all, at, rule.root);
}
