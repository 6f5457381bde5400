#include "mca/params/params.h"
#include <string.h>

typedef struct term {
    span whole, name, text; /* `text` is {0} if there is no "=" */
    bool is_negated;
} term;

static bool next_term(span *rest, term *next)
{
    span item = {0};
    while (!item.length)
        if (!mca_next_item(rest, ",", &item))
            return false;

    *next = (term){.whole = item, .is_negated = mca_span_starts(item, "^")};
    span after = mca_span_from(item, next->is_negated);
    mca_next_item(&after, "=", &next->name);
    if (after.at)
        next->text = mca_trim(after);
    return true;
}

static bool is_property_word(span word)
{
    for (size_t i = 0; i < word.length; i++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789_.+-/", mca_lower(word.at[i])))
            return false;
    return word.length > 0;
}

mca_status mca_properties_check(const char *text, bool is_requirement, mca_error *error)
{
    term each;
    for (span rest = mca_span(text); next_term(&rest, &each);)
        if (!is_property_word(each.name) || (each.text.at && !is_property_word(each.text)) ||
            (each.is_negated && !is_requirement))
            return mca_error_set(error, MCA_ERR_PARAM,
                                 "\"%.*s\" is not a property: write NAME or NAME=VALUE%s, with "
                                 "letters, digits and _.+-/, and join them with commas",
                                 SHOW(each.whole), is_requirement ? ", perhaps after ^" : "");
    return MCA_OK;
}

/* With a `text` of {0}, any will do. */
static bool lists_property(const char *terms, span name, span text)
{
    term each;
    for (span rest = mca_span(terms); next_term(&rest, &each);)
        if (mca_spans_are_alike(each.name, name) &&
            (!text.at || mca_spans_are_alike(each.text, text)))
            return true;
    return false;
}

span mca_properties_unmet(const char *properties, const char *required, const char *waived)
{
    term each;
    for (span rest = mca_span(required); next_term(&rest, &each);)
        if (lists_property(properties, each.name, each.text) == each.is_negated &&
            !lists_property(waived, each.name, (span){0}))
            return each.whole;
    return (span){0};
}
