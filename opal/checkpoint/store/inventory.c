#include "opal/checkpoint/store/inventory.h"
#include <inttypes.h>
#include <stdlib.h>

enum { WARNING_LIMIT = 10 };

static void insert(inventory *stock, inventory_entry *entry, standing to)
{
    list *head = &stock->entries[to];
    list *before = head;
    while (before->previous != head &&
           ((inventory_entry *)before->previous)->about.number > entry->about.number)
        before = before->previous;

    list_append(before, &entry->link);
    entry->standing = to;
    stock->counts[to]++;
}

static void detach(inventory *stock, inventory_entry *entry)
{
    list_remove(&entry->link);
    stock->counts[entry->standing]--;
}

void opl_inventory_move(inventory *stock, inventory_entry *entry, standing to)
{
    detach(stock, entry);
    insert(stock, entry, to);
}

static bool add_entry(inventory *stock, listed about, uint64_t root, standing as)
{
    if (about.number > stock->highest)
        stock->highest = about.number;
    inventory_entry *added = malloc(sizeof *added);
    if (!added)
        return false;
    *added = (inventory_entry){.about = about, .root = root};
    stock->dependents += root != 0;
    insert(stock, added, as);
    return true;
}

/* Out of memory, it only stays until the next run; but what it needs is then not known. */
void opl_inventory_add(inventory *stock, uint64_t number, uint64_t root, standing as)
{
    checkpoint_state state = as == STANDING_WASTE ? CHECKPOINT_UNFINISHED : CHECKPOINT_COMMITTED;
    if (!add_entry(stock, (listed){.number = number, .state = state}, root, as) && root)
        stock->has_lost_track = true;
}

void opl_inventory_forget(inventory *stock, uint64_t number)
{
    for (int each = 0; each < STANDINGS; each++)
        EACH_MEMBER(&stock->entries[each], inventory_entry, entry) {
            if (entry->about.number > number)
                break;
            if (entry->about.number < number)
                continue;
            stock->dependents -= entry->root != 0;
            detach(stock, entry);
            free(entry);
            return;
        }
}

/* One that cannot be read may need any older one. */
static uint64_t root_of(const folder *job, listed about)
{
    if (!about.may_have_base || about.state == CHECKPOINT_UNFINISHED)
        return 0;
    manifest found;
    mca_error ignored;
    mca_status status = opl_folder_read_manifest(job, about, &found, &ignored);
    if (status == MCA_ERR_CORRUPT || status == MCA_ERR_NOT_FOUND)
        return 0;
    return status ? 1 : found.scheme.root;
}

static standing judge_unmarked(const folder *job, listed about, mca_context *context, int *warnings)
{
    mca_error cause;
    mca_status status = opl_folder_check_set(job, about.number, &cause);
    if (status == MCA_ERR_NOT_FOUND)
        return STANDING_WASTE;

    const char *verdict = "they cannot be checked, and are kept";
    if (!status)
        verdict = "they are a whole set, which is kept until you remove it";
    if (status == MCA_ERR_CORRUPT)
        verdict = "they are not a whole set, and go once a newer checkpoint exists";
    ++*warnings;
    if (*warnings <= WARNING_LIMIT)
        mca_context_log(context, MCA_LOG_WARN,
                        "checkpoint %" PRIu64 " in %s has rank files but no manifest, as after a "
                        "partial copy: %s%s%s",
                        about.number, job->path, verdict, status ? "; " : "",
                        status ? cause.message : "");
    return status == MCA_ERR_CORRUPT ? STANDING_WASTE : STANDING_SPARED;
}

static standing judge(const folder *job, listed about, mca_context *context, int *warnings)
{
    if (about.state == CHECKPOINT_UNMARKED)
        return judge_unmarked(job, about, context, warnings);
    if (about.state == CHECKPOINT_UNFINISHED)
        return STANDING_WASTE;
    return about.is_superseded ? STANDING_SUPERSEDED : STANDING_LINE;
}

mca_status opl_inventory_load(inventory *stock, const folder *job, mca_context *context,
                              mca_error *error)
{
    opl_inventory_free(stock);
    for (int each = 0; each < STANDINGS; each++)
        list_init(&stock->entries[each]);
    stock->is_loaded = true;

    listed *all;
    size_t count;
    int warnings = 0;
    mca_status status = opl_folder_list(job, &all, &count, error);
    for (size_t i = count; !status && i-- > 0;)
        if (!add_entry(stock, all[i], root_of(job, all[i]), judge(job, all[i], context, &warnings)))
            status = mca_error_no_memory(error);
    free(all);

    if (warnings > WARNING_LIMIT)
        mca_context_log(context, MCA_LOG_WARN,
                        "%d more in %s have no manifest: see opalite checkpoint list",
                        warnings - WARNING_LIMIT, job->path);
    if (status)
        opl_inventory_free(stock);
    return status;
}

void opl_inventory_free(inventory *stock)
{
    for (int each = 0; stock->is_loaded && each < STANDINGS; each++)
        EACH_MEMBER(&stock->entries[each], inventory_entry, entry)
            free(entry);
    *stock = (inventory){0};
}

inventory_entry *opl_inventory_newest(const inventory *stock)
{
    inventory_entry *newest = NULL;
    EACH_MEMBER(&stock->entries[STANDING_LINE], inventory_entry, entry)
        if (!entry->is_passed_over)
            newest = entry;
    if (newest)
        return newest;

    EACH_MEMBER(&stock->entries[STANDING_SPARED], inventory_entry, entry)
        if (!entry->about.is_superseded && !entry->is_passed_over)
            newest = entry;
    return newest;
}

inventory_entry *opl_inventory_numbered(const inventory *stock, uint64_t number)
{
    for (int each = 0; each < STANDINGS; each++)
        EACH_MEMBER(&stock->entries[each], inventory_entry, entry)
            if (entry->about.number == number && each != STANDING_WASTE)
                return entry;
    return NULL;
}

/* One that was found damaged is marked too, since its files may yet be put right. */
static mca_status supersede_above(inventory *stock, const folder *job, standing among,
                                  uint64_t number, mca_error *error)
{
    EACH_MEMBER(&stock->entries[among], inventory_entry, entry) {
        if (entry->about.number <= number || entry->about.state != CHECKPOINT_COMMITTED)
            continue;
        mca_status status = opl_folder_set_superseded(job, entry->about.number, true, error);
        if (status)
            return status;
        entry->about.is_superseded = true;
        if (among == STANDING_LINE)
            opl_inventory_move(stock, entry, STANDING_SUPERSEDED);
    }
    return MCA_OK;
}

/* The oldest is marked first. If that is cut short, the newest is still the end of its line. */
mca_status opl_inventory_choose(inventory *stock, const folder *job, uint64_t number,
                                mca_error *error)
{
    inventory_entry *chosen = opl_inventory_numbered(stock, number);
    if (chosen && chosen->about.is_superseded) {
        mca_status status = opl_folder_set_superseded(job, number, false, error);
        if (status)
            return status;
        chosen->about.is_superseded = false;
        if (chosen->standing == STANDING_SUPERSEDED)
            opl_inventory_move(stock, chosen, STANDING_LINE);
    }

    mca_status status = supersede_above(stock, job, STANDING_LINE, number, error);
    return status ? status : supersede_above(stock, job, STANDING_WASTE, number, error);
}

/* In the order in which they go. */
static const standing removable[] = {STANDING_WASTE, STANDING_SUPERSEDED, STANDING_LINE};
enum { REMOVABLE = sizeof removable / sizeof *removable };

static size_t count_doomed(const inventory *stock, int64_t keep)
{
    size_t committed = stock->counts[STANDING_LINE] + stock->counts[STANDING_SUPERSEDED] + 1;
    size_t excess = committed > (uint64_t)keep ? committed - (size_t)keep : 0;
    return stock->counts[STANDING_WASTE] + excess;
}

static void mark_doomed(inventory *stock, size_t count, inventory_entry **marked)
{
    size_t found = 0;
    for (size_t i = 0; i < REMOVABLE; i++)
        EACH_MEMBER(&stock->entries[removable[i]], inventory_entry, entry) {
            if (found == count)
                return;
            entry->is_doomed = true;
            marked[found++] = entry;
        }
}

static int newest_first(const void *a, const void *b)
{
    const inventory_entry *const *first = a;
    const inventory_entry *const *second = b;
    return (*first)->about.number > (*second)->about.number ? -1 : 1;
}

/* After the doomed come all others that need a base. Returns how many there then are. */
static size_t add_dependents(const inventory *stock, inventory_entry **entries, size_t count)
{
    for (int each = 0; stock->dependents && each < STANDINGS; each++)
        EACH_MEMBER(&stock->entries[each], inventory_entry, entry)
            if (entry->root && !entry->is_doomed)
                entries[count++] = entry;
    return count;
}

size_t opl_inventory_doom(inventory *stock, int64_t keep, uint64_t root, uint64_t **numbers)
{
    size_t count = stock->has_lost_track ? 0 : count_doomed(stock, keep);
    inventory_entry **entries =
        count ? calloc(count + stock->dependents, sizeof(inventory_entry *)) : NULL;
    *numbers = entries ? calloc(count, sizeof **numbers) : NULL;
    if (!*numbers) {
        free(entries);
        return 0;
    }

    mark_doomed(stock, count, entries);
    count = add_dependents(stock, entries, count);
    qsort(entries, count, sizeof(inventory_entry *), newest_first);

    size_t found = 0;
    uint64_t needed_from = root ? root : UINT64_MAX;
    for (size_t i = 0; i < count; i++) {
        inventory_entry *entry = entries[i];
        bool is_needed =
            entry->about.number >= needed_from && entry->about.state != CHECKPOINT_UNFINISHED;
        if (entry->is_doomed && !is_needed)
            (*numbers)[found++] = entry->about.number;
        else if (entry->root && entry->root < needed_from)
            needed_from = entry->root;
        entry->is_doomed = false;
    }
    free(entries);
    return found;
}
