#include "opal/checkpoint/store/comparison.h"
#include <stdio.h>

enum { ENDING_SIZE = 32 };

void opl_names_add(name_list *names, const char *name)
{
    size_t used = strlen(names->text);
    size_t room = sizeof names->text - ENDING_SIZE - used;
    bool fits = names->listed == names->count && (!used || strlen(name) + 2 < room);
    if (fits)
        snprintf(names->text + used, room, "%s%s", used ? ", " : "", name);
    names->listed += fits;
    names->count++;
}

const char *opl_names_end(name_list *names)
{
    if (names->listed < names->count)
        snprintf(names->text + strlen(names->text), ENDING_SIZE, " and %zu more",
                 names->count - names->listed);
    return names->text;
}

/* A name may itself have a comma in it. */
bool opl_is_accepted(const char *accept, const char *name)
{
    size_t name_length = strlen(name);
    for (const char *item = accept + strspn(accept, ", "); *item; item += strspn(item, ", ")) {
        size_t length = strcspn(item, ",");
        size_t used = length;
        while (item[used - 1] == ' ')
            used--;
        if (item[used - 1] == '*' && strncmp(item, name, used - 1) == 0)
            return true;
        if (strncmp(item, name, name_length) == 0 &&
            strchr(",", item[name_length + strspn(item + name_length, " ")]))
            return true;
        item += length;
    }
    return false;
}

typedef enum outcome {
    SAME,
    DIFFERENT,
    NOT_COMPARABLE,
    IS_OUTPUT,
    OBSOLETE /* the computation no longer has such a field */
} outcome;

typedef struct two_sides {
    const vector *stored, *ours;
    bool was_given, is_given, do_arguments_differ;
} two_sides;

static bool is_given(const vector *description)
{
    return description->count && ((const field *)description->items[0])->kind == FIELD_GIVEN;
}

static two_sides sides_of(const vector *stored, const vector *ours)
{
    const field *before = opl_field_find(stored, FIELD_ARGUMENTS, "arguments");
    const field *now = opl_field_find(ours, FIELD_ARGUMENTS, "arguments");
    return (two_sides){stored, ours, is_given(stored), is_given(ours),
                       before && now && before->digest != now->digest};
}

/* `ours` is the same field of this run's, or NULL. */
static outcome compare_field(const two_sides *sides, const field *stored, const field *ours)
{
    if (stored->kind == FIELD_PROVENANCE || (stored->kind != FIELD_GIVEN && sides->is_given))
        return OBSOLETE;
    if (stored->flags & FIELD_IS_DROPPED)
        return SAME;
    if (stored->kind == FIELD_INITIAL && (!ours || ours->layout != stored->layout))
        return NOT_COMPARABLE;
    if (stored->kind == FIELD_FILE && !ours && sides->do_arguments_differ)
        return OBSOLETE;
    if (ours && ours->flags & FIELD_IS_DROPPED)
        return IS_OUTPUT;
    return ours && ours->digest == stored->digest ? SAME : DIFFERENT;
}

static void note_difference(comparison *found, const char *accept, const field *different)
{
    bool is_accepted = opl_is_accepted(accept, different->name);
    opl_names_add(is_accepted ? &found->accepted : &found->refused, different->name);
    if (!is_accepted && !found->first_refused)
        found->first_refused = different;
}

comparison opl_compare_identity(const vector *stored, const vector *ours, const char *accept)
{
    two_sides sides = sides_of(stored, ours);
    comparison found = {0};
    for (size_t i = 0; i < stored->count; i++) {
        const field *each = stored->items[i];
        outcome result = compare_field(&sides, each, opl_field_find(ours, each->kind, each->name));
        if (result == DIFFERENT)
            note_difference(&found, accept, each);
        if (result == NOT_COMPARABLE)
            found.is_partial = true;
    }

    for (size_t i = 0; i < ours->count; i++) {
        const field *each = ours->items[i];
        if (each->kind == FIELD_GIVEN && !opl_field_find(stored, FIELD_GIVEN, each->name))
            note_difference(&found, accept, each);
    }
    return found;
}

/* Unfilled memory, or a seed from the clock, would differ again every time. */
static bool inherit_field(const two_sides *sides, const field *stored, vector *inherited)
{
    const field *ours = opl_field_find(sides->ours, stored->kind, stored->name);
    outcome result = compare_field(sides, stored, ours);
    if (result == OBSOLETE || (stored->kind == FIELD_GIVEN && !ours))
        return true;

    bool is_replaced = result == DIFFERENT && ours && stored->kind != FIELD_INITIAL;
    field *kept = opl_field_add_copy(inherited, is_replaced ? ours : stored);
    if (kept && result == DIFFERENT)
        kept->flags |= FIELD_WAS_ACCEPTED;
    if (kept && (result == IS_OUTPUT || (result == DIFFERENT && !is_replaced)))
        kept->flags |= FIELD_IS_DROPPED;
    return kept != NULL;
}

/* Otherwise the fields are those of the first run. */
static bool is_taken_on(const two_sides *sides, const field *ours)
{
    if (ours->kind == FIELD_PROVENANCE)
        return true;
    if (opl_field_find(sides->stored, ours->kind, ours->name))
        return false;
    return !sides->stored->count || sides->was_given || sides->is_given ||
           (ours->kind == FIELD_FILE && sides->do_arguments_differ);
}

mca_status opl_inherit_identity(const vector *stored, const vector *ours, vector *inherited,
                                mca_error *error)
{
    two_sides sides = sides_of(stored, ours);
    for (size_t i = 0; i < stored->count; i++)
        if (!inherit_field(&sides, stored->items[i], inherited))
            return mca_error_no_memory(error);

    for (size_t i = 0; i < ours->count; i++) {
        if (!is_taken_on(&sides, ours->items[i]))
            continue;
        field *added = opl_field_add_copy(inherited, ours->items[i]);
        if (!added)
            return mca_error_no_memory(error);
        if (stored->count && added->kind == FIELD_GIVEN)
            added->flags |= FIELD_WAS_ACCEPTED;
    }
    opl_description_sort(inherited);
    return MCA_OK;
}
