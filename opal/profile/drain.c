/* Turns what the threads have gathered into notes. */
#include "opal/profile/lane.h"

static void *item_of(opl_profile *profile, const vector *array, size_t index)
{
    pthread_mutex_lock(&profile->structure);
    void *item = vector_get(array, index);
    pthread_mutex_unlock(&profile->structure);
    return item;
}

static void tell_paths(opl_profile *profile, lane *from)
{
    for (const node *path; (path = item_of(profile, &from->nodes, from->nodes_told));
         from->nodes_told++)
        opl_note_write(profile, (note){NOTE_PATH, from->id, path->id, 0, {path->parent->id}},
                       path->region->name);
}

/* Both ends are converted, so that rounding never lets a span stick out of its parent. */
static void tell_span(opl_profile *profile, lane *from, raw_span span)
{
    if (span.path->id > from->nodes_told)
        tell_paths(profile, from);
    uint64_t start = opl_timer_to_ns(&profile->timer, span.start),
             end = opl_timer_to_ns(&profile->timer, span.start + span.length);
    opl_note_write(profile, (note){NOTE_SPAN, from->id, span.path->id, 0, {start, end - start}},
                   NULL);
    from->spans_kept++;
}

static void tell_spans(opl_profile *profile, lane *from)
{
    for (chunk *spans; (spans = atomic_load_explicit(&from->oldest, memory_order_acquire));) {
        chunk *next = atomic_load_explicit(&spans->next, memory_order_acquire);
        for (size_t used = atomic_load_explicit(&spans->used, memory_order_acquire);
             from->spans_told < used;)
            tell_span(profile, from, spans->spans[from->spans_told++]);
        if (!next)
            return;
        STORE(from->oldest, next);
        from->spans_told = 0;
        free(spans);
    }
}

static void tell_totals(opl_profile *profile, const lane *from, const node *path, opl_totals ticks)
{
    const opl_timer *timer = &profile->timer;
    opl_note_write(
        profile,
        (note){NOTE_TOTALS,
               from->id,
               path->id,
               0,
               {ticks.count, opl_timer_to_ns(timer, ticks.total_ns),
                opl_timer_to_ns(timer, ticks.min_ns), opl_timer_to_ns(timer, ticks.max_ns)}},
        NULL);
}

/* A region that is still open counts as a call that ends now. */
static void tell_the_end(opl_profile *profile, lane *from)
{
    uint64_t calls = 0, now = opl_profile_ticks(profile);
    for (const node *open = atomic_load_explicit(&from->current, memory_order_acquire);
         open->parent; open = open->parent) {
        if (!open->region)
            continue;
        uint64_t start = opl_least(LOAD(open->start), now), length = now - start;
        tell_paths(profile, from);
        tell_totals(profile, from, open, (opl_totals){1, length, 0, length, length});
        if (profile->spans_allowed)
            tell_span(profile, from, (raw_span){open, start, length});
        calls++;
    }
    tell_paths(profile, from);
    const node *path;
    for (size_t i = 0; i < from->nodes_told && (path = item_of(profile, &from->nodes, i)); i++) {
        tell_totals(profile, from, path,
                    (opl_totals){LOAD(path->count), LOAD(path->total), 0, LOAD(path->least),
                                 LOAD(path->most)});
        calls += LOAD(path->count);
    }
    uint64_t left_out = profile->wants_spans ? calls - opl_least(calls, from->spans_kept) : 0;
    opl_note_write(profile,
                   (note){NOTE_LOSSES,
                          from->id,
                          0,
                          0,
                          {left_out, LOAD(from->mismatches), LOAD(from->calls_not_counted)}},
                   NULL);
}

void opl_lanes_drain(opl_profile *profile, bool last)
{
    lane *from;
    for (size_t i = 0; (from = item_of(profile, &profile->lanes, i)); i++) {
        tell_spans(profile, from);
        if (last)
            tell_the_end(profile, from);
    }
    opl_notes_send(profile);
}
