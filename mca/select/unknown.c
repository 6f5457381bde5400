/* Settings that no parameter claims. */
#include "mca/select/select.h"
#include <stdio.h>
#include <string.h>

static span first_word(const char *name)
{
    return (span){name, strcspn(name, "_")};
}

static bool is_declared(const mca_context *context, const char *name)
{
    return mca_table_find(&context->params.known, mca_span(name)) ||
           mca_table_find(&context->params.renamed, mca_span(name));
}

/* The component that the name's second word names. */
static mca_status describe_named(component_catalog *catalog, const char *name, mca_error *error)
{
    span word = first_word(name);
    framework *owner = mca_framework_named(catalog, word);
    if (!owner || !name[word.length])
        return MCA_OK;
    candidate *found;
    mca_status status =
        mca_candidate_find(catalog, owner, first_word(name + word.length + 1), &found, error);
    if (status || !found)
        return status;
    return mca_candidate_describe(catalog, owner, &found, BY_LOADING_IF_NEED_BE, error);
}

/* Those that the user has excluded stay unread, and a wrong choice is the selection's to report. */
static mca_status describe_admitted(component_catalog *catalog, framework *owner, describing how,
                                    mca_error *error)
{
    mca_status status = mca_framework_read_choice(catalog, owner, error);
    if (status)
        return status == MCA_ERR_PARAM ? MCA_OK : status;
    return mca_candidates_describe(catalog, owner, &owner->chosen, how, error);
}

static mca_status describe_all(component_catalog *catalog, describing how, mca_error *error)
{
    for (framework *owner = catalog->frameworks; owner; owner = owner->next) {
        if (owner->all_read && how == BY_READING)
            continue;
        mca_status status = describe_admitted(catalog, owner, how, error);
        if (status)
            return status;
        owner->all_read = true;
    }
    return MCA_OK;
}

/* An old name may be any component's. Those that cannot be read are loaded only as a last resort:
   before refusing a name that is not like any that is known. */
static mca_status seek_old_name(mca_context *context, const char *name, bool would_refuse,
                                mca_error *error)
{
    char buffer[MCA_NAME_MAX];
    mca_status status = describe_all(&context->catalog, BY_READING, error);
    if (status || !would_refuse || is_declared(context, name) || mca_suggest(context, name, buffer))
        return status;
    return describe_all(&context->catalog, BY_LOADING_IF_NEED_BE, error);
}

mca_status mca_find_claimants(mca_context *context, const char *name, mca_error *error)
{
    mca_status status =
        is_declared(context, name) ? MCA_OK : describe_named(&context->catalog, name, error);
    return status || is_declared(context, name) ? status
                                                : seek_old_name(context, name, true, error);
}

bool mca_is_unknown(mca_context *context, const char *name)
{
    if (is_declared(context, name))
        return false;
    span word = first_word(name);
    framework *owner = mca_framework_named(&context->catalog, word);
    if (!owner || !name[word.length])
        return true;

    const char *rest = name + word.length + 1;
    word = first_word(rest);
    if (!rest[word.length])
        return true;
    if (mca_span_is(word, "base"))
        return owner->declared != NULL;

    /* A component that is installed but not read may well have it. */
    candidate *found;
    return !mca_candidate_find(&context->catalog, owner, word, &found, NULL) &&
           (!found || mca_candidate_is_described(found));
}

/* Insertions, deletions, changes and swaps of neighbours, ignoring case. Both fit MCA_NAME_MAX. */
static size_t distance(span a, span b)
{
    size_t rows[3][MCA_NAME_MAX] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        size_t *row = rows[i % 3];
        const size_t *above = rows[(i + 2) % 3];
        const size_t *twice_above = rows[(i + 1) % 3];
        for (size_t j = 0; j <= b.length; j++) {
            row[j] = i + j;
            if (i == 0 || j == 0)
                continue;
            row[j] = above[j - 1] + (mca_lower(a.at[i - 1]) != mca_lower(b.at[j - 1]));
            if (above[j] + 1 < row[j])
                row[j] = above[j] + 1;
            if (row[j - 1] + 1 < row[j])
                row[j] = row[j - 1] + 1;
            if (i > 1 && j > 1 && a.at[i - 1] == b.at[j - 2] && a.at[i - 2] == b.at[j - 1] &&
                twice_above[j - 2] + 1 < row[j])
                row[j] = twice_above[j - 2] + 1;
        }
    }
    return rows[a.length % 3][b.length];
}

typedef struct nearest {
    span typed;
    size_t distance; /* to beat */
    const char *name;
} nearest;

static void compare(nearest *best, const char *name)
{
    span real = mca_span(name);
    if (real.length >= MCA_NAME_MAX || real.length >= best->typed.length + best->distance ||
        best->typed.length >= real.length + best->distance)
        return;
    size_t apart = distance(best->typed, real);
    if (apart < best->distance)
        *best = (nearest){best->typed, apart, name};
}

/* Mends the word that starts at `offset` from the frameworks' names, or from a framework's
   components. This serves for parameters of components that have not been read. */
static bool mend_word(mca_context *context, const framework *owner, const char *name, size_t offset,
                      char *buffer)
{
    nearest best = {first_word(name + offset), 3, NULL};
    for (const framework *known = context->catalog.frameworks; known && !owner; known = known->next)
        compare(&best, known->definition.name);
    for (const entry *named = owner ? owner->by_name.first : NULL; named; named = named->next)
        compare(&best, named->key);
    if (!best.name || best.distance >= best.typed.length)
        return false;

    snprintf(buffer, MCA_NAME_MAX, "%.*s%s%s", (int)offset, name, best.name,
             name + offset + best.typed.length);
    for (char *letter = buffer; *letter; letter++)
        *letter = mca_lower(*letter);
    return strcmp(buffer, name) != 0;
}

const char *mca_suggest(mca_context *context, const char *name, char buffer[MCA_NAME_MAX])
{
    nearest best = {mca_span(name), 0, NULL};
    if (best.typed.length >= MCA_NAME_MAX)
        return NULL;

    best.distance = best.typed.length / 3 + 2;
    for (const entry *known = context->params.known.first; known; known = known->next)
        compare(&best, known->key);
    if (best.name && best.distance <= 2)
        return best.name;

    span word = first_word(name);
    framework *owner = mca_framework_named(&context->catalog, word);
    if (owner && (!name[word.length] || mca_candidates_list(&context->catalog, owner, NULL)))
        return best.name;
    return mend_word(context, owner, name, owner ? word.length + 1 : 0, buffer) ? buffer
                                                                                : best.name;
}

mca_status mca_refuse_unknown(mca_context *context, const char *name, const char *where,
                              mca_error *error)
{
    char buffer[MCA_NAME_MAX];
    const char *suggestion = mca_suggest(context, name, buffer);
    return mca_error_set(error, MCA_ERR_PARAM, "no parameter is named \"%.200s\" (from %s)%s%s%s",
                         name, where, suggestion ? ": did you mean " : ": remove it",
                         suggestion ? suggestion : "", suggestion ? "?" : "");
}

mca_status mca_unknown_check(mca_context *context, framework *owner, mca_error *error)
{
    for (const entry *named = context->params.settings.first; named; named = named->next) {
        setting *found = named->value;
        if (!found || found->reported ||
            mca_framework_named(&context->catalog, first_word(found->name)) != owner ||
            !mca_is_unknown(context, found->name))
            continue;
        const setting *blamed = found;
        while (blamed && blamed->from->source != MCA_FROM_COMMAND_LINE)
            blamed = blamed->weaker;
        bool refuses = blamed || context->params.base.strict;
        mca_status status = seek_old_name(context, found->name, refuses, error);
        if (status)
            return status;
        if (is_declared(context, found->name))
            continue;

        char where[MCA_ORIGIN_SIZE];
        mca_refuse_unknown(context, found->name, mca_setting_where(blamed ? blamed : found, where),
                           error);
        if (refuses)
            return MCA_ERR_PARAM;
        found->reported = true;
        if (!(context->project.flags & MCA_LENIENT))
            mca_warn_once(&context->project, "%s", error->message);
    }
    return MCA_OK;
}
