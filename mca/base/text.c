#include "mca/base/base.h"
#include <string.h>

span mca_span(const char *text)
{
    return (span){text, text ? strlen(text) : 0};
}

span mca_span_from(span text, size_t offset)
{
    return (span){text.at + offset, text.length - offset};
}

/* The no-break space counts: text pasted from a web page is full of them. */
size_t mca_blank_length(span text)
{
    if (text.length == 0)
        return 0;
    if (text.at[0] == ' ' || (text.at[0] >= '\t' && text.at[0] <= '\r'))
        return 1;
    return text.length >= 2 && text.at[0] == '\xc2' && text.at[1] == '\xa0' ? 2 : 0;
}

span mca_trim(span text)
{
    for (size_t blank; (blank = mca_blank_length(text));)
        text = mca_span_from(text, blank);
    for (;;) {
        if (text.length >= 1 && mca_blank_length(mca_span_from(text, text.length - 1)) == 1)
            text.length -= 1;
        else if (text.length >= 2 && mca_blank_length(mca_span_from(text, text.length - 2)) == 2)
            text.length -= 2;
        else
            return text;
    }
}

bool mca_span_starts(span text, const char *prefix)
{
    size_t length = strlen(prefix);
    return text.length >= length && (length == 0 || memcmp(text.at, prefix, length) == 0);
}

bool mca_span_is(span text, const char *word)
{
    return text.length == strlen(word) && mca_span_starts(text, word);
}

/* Not tolower: in a Turkish locale that leaves "I" alone. */
char mca_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool mca_spans_are_alike(span a, span b)
{
    size_t i = 0;
    while (i < a.length && i < b.length && mca_lower(a.at[i]) == mca_lower(b.at[i]))
        i++;
    return i == a.length && i == b.length;
}

bool mca_span_is_like(span text, const char *word)
{
    return mca_spans_are_alike(text, mca_span(word));
}

bool mca_next_item(span *rest, const char *separators, span *item)
{
    if (!rest->at)
        return false;
    size_t length = 0;
    while (length < rest->length && !strchr(separators, rest->at[length]))
        length++;
    *item = mca_trim((span){rest->at, length});
    *rest = length < rest->length ? mca_span_from(*rest, length + 1) : (span){0};
    return true;
}

bool mca_is_word(span text)
{
    for (size_t i = 0; i < text.length; i++) {
        char c = text.at[i];
        if (!(c >= 'a' && c <= 'z') && !(i > 0 && c >= '0' && c <= '9'))
            return false;
    }
    return text.length > 0 && text.length <= MCA_WORD_MAX;
}

bool mca_is_field_name(const char *name)
{
    size_t length = strspn(name, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_");
    return length > 0 && length <= MCA_WORD_MAX && !name[length];
}
