/* The settings that were read, and which of them wins. */
#include "mca/params/params.h"
#include <stdio.h>
#include <string.h>

enum { SOURCE_SHIFT = 24 }; /* a rank is a source, and then the order of its files */

tier *mca_tier_new(param_store *store, mca_source source, const char *path)
{
    tier *made = mca_arena_alloc(&store->project->memory, sizeof *made);
    if (made)
        *made = (tier){source, (unsigned)source << SOURCE_SHIFT | store->tiers++, path};
    return made;
}

/* Takes the place of the tier's earlier setting of that name. */
static void insert(entry *named, setting *added)
{
    setting *stronger = NULL;
    setting *weaker = named->value;
    for (; weaker && weaker->from->rank < added->from->rank; weaker = weaker->weaker)
        stronger = weaker;
    added->weaker = weaker && weaker->from == added->from ? weaker->weaker : weaker;
    if (stronger)
        stronger->weaker = added;
    else
        named->value = added;
}

static setting *setting_in(const entry *named, const tier *from)
{
    setting *found = named->value;
    while (found && found->from != from)
        found = found->weaker;
    return found;
}

/* Its text follows it, in `room` zeroed bytes. */
static setting *new_setting(param_store *store, entry *named, const tier *from, size_t room)
{
    setting *added = mca_arena_alloc(&store->project->memory, sizeof *added + room);
    if (!added)
        return NULL;
    *added = (setting){.from = from, .name = named->key, .text = (char *)(added + 1)};
    insert(named, added);
    return added;
}

mca_status mca_setting_add(param_store *store, const tier *from, const assignment *given,
                           mca_error *error)
{
    span name = given->name;
    span text = given->text;
    entry *named = mca_table_add(&store->settings, &store->project->memory, name);
    if (!named)
        return mca_error_no_memory(error);

    const setting *earlier = from->source == MCA_FROM_COMMAND_LINE ? setting_in(named, from) : NULL;
    if (earlier && !mca_span_is(text, earlier->text))
        return mca_error_set(
            error, MCA_ERR_PARAM,
            "%.*s is on the command line twice, as \"%.200s\" and \"%.*s\": keep one", SHOW(name),
            earlier->text, SHOW(text));

    setting *added = new_setting(store, named, from, text.length + 1);
    if (!added)
        return mca_error_no_memory(error);
    memcpy(added + 1, text.at, text.length);
    added->line = given->line;
    added->has_variables = given->has_variables;
    return MCA_OK;
}

mca_status mca_setting_put(param_store *store, const char *name, const mca_param *row,
                           const char *text, mca_error *error)
{
    /* Instances point into a text for as long as they like, so a text is never overwritten. */
    bool in_place = !mca_type_is_text(row->type) && strlen(text) < MCA_RUNNING_TEXT_SIZE;
    const char *kept = in_place ? text : mca_intern(store->project, text);
    if (!store->running)
        store->running = mca_tier_new(store, MCA_FROM_SELECTION, NULL);
    entry *named = mca_table_add(&store->settings, &store->project->memory, mca_span(name));
    if (!kept || !store->running || !named)
        return mca_error_no_memory(error);

    setting *put = setting_in(named, store->running);
    if (!put)
        put = new_setting(store, named, store->running, MCA_RUNNING_TEXT_SIZE);
    if (!put)
        return mca_error_no_memory(error);
    put->text = in_place ? memcpy(put + 1, text, strlen(text) + 1) : kept;
    return MCA_OK;
}

const char *mca_setting_where(const setting *found, char buffer[MCA_ORIGIN_SIZE])
{
    if (!found)
        return "its default";
    if (found->from->path)
        snprintf(buffer, MCA_ORIGIN_SIZE, "%.580s:%u", found->from->path, found->line);
    else
        snprintf(buffer, MCA_ORIGIN_SIZE, "the %s", mca_setting_origin(found, NULL));
    return buffer;
}

const char *mca_setting_origin(const setting *found, char buffer[MCA_ORIGIN_SIZE])
{
    if (!found)
        return "default";
    if (found->from->source == MCA_FROM_COMMAND_LINE)
        return "command line";
    if (found->from->source == MCA_FROM_ENVIRONMENT)
        return "environment";
    if (found->from->source == MCA_FROM_SELECTION)
        return "running program";
    if (!found->from->path || !buffer)
        return "program";
    snprintf(buffer, MCA_ORIGIN_SIZE, "file (%.570s:%u)", found->from->path, found->line);
    return buffer;
}

/* The strongest setting of one name that is at least as weak as `rank`, and that counts as set. */
static const setting *strongest_of(const param_store *store, span name, mca_type type,
                                   unsigned rank)
{
    const entry *named = mca_table_find(&store->settings, name);
    const setting *found = named ? named->value : NULL;
    while (found && (found->from->rank < rank ||
                     (type != MCA_STRING && !mca_trim(mca_span(found->text)).length)))
        found = found->weaker;
    return found;
}

static const setting *strongest(param_store *store, const char *name, const mca_param *row,
                                unsigned rank)
{
    const setting *best = strongest_of(store, mca_span(name), row->type, rank);
    span rest = mca_span(row->old_names);
    span old_name;
    while (mca_next_item(&rest, ",", &old_name)) {
        const setting *old = strongest_of(store, old_name, row->type, rank);
        if (!old)
            continue;
        char where[MCA_ORIGIN_SIZE];
        if (rank == 0)
            mca_warn_once(store->project, "%s is deprecated: write %s (from %s)", old->name, name,
                          mca_setting_where(old, where));
        if (!best || old->from->rank < best->from->rank)
            best = old;
    }
    return best;
}

const setting *mca_setting_find(param_store *store, const char *name, const mca_param *row)
{
    const setting *best = strongest(store, name, row, 0);
    if (!mca_setting_is_override(best))
        return best;

    const setting *loser = strongest(store, name, row, best->from->rank + 1);
    char ours[MCA_ORIGIN_SIZE];
    char theirs[MCA_ORIGIN_SIZE];
    if (!loser || loser->from->source == MCA_FROM_PROGRAM || strcmp(loser->text, best->text) == 0)
        return best;

    /* A running program may try many values, and needs telling only once. */
    bool is_running = loser->from == store->running;
    mca_warn_once(store->project,
                  "%s = \"%.200s\" (from %s) is overruled by \"%.200s\" in the override file %s",
                  loser->name, is_running ? "..." : loser->text, mca_setting_where(loser, theirs),
                  best->text, mca_setting_where(best, ours));
    return best;
}

const setting *mca_setting_beneath(param_store *store, const char *name, const mca_param *row)
{
    return strongest(store, name, row, (unsigned)MCA_FROM_COMMAND_LINE << SOURCE_SHIFT);
}
