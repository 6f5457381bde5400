/* Pieces of text that need not end in NUL, and the rules for names. */
#ifndef MCA_TEXT_H
#define MCA_TEXT_H

#include <mca/error.h>
#include <stdarg.h>

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define MCA_NAME_RULE "a lower-case letter, then lower-case letters and digits"

enum {
    MCA_WORD_MAX = 64,
    MCA_NAME_MAX = 256
}; /* of a component's name, and of a parameter's full one */

typedef struct span {
    const char *at;
    size_t length;
} span;

/* The arguments of "%.*s", cut so that the rest of a message still fits. */
#define SHOW(text) (int)((text).length < 200 ? (text).length : 200), (text).at

span mca_span(const char *text);
span mca_span_from(span text, size_t offset);
size_t mca_blank_length(span text); /* of the one blank that starts it, or 0 */
span mca_trim(span text);
bool mca_span_is(span text, const char *word);
bool mca_span_is_like(span text, const char *word); /* in any letter case */
bool mca_span_starts(span text, const char *prefix);

/* Takes the next item, trimmed, off the front of `rest`. False when none is left. */
bool mca_next_item(span *rest, const char *separators, span *item);

bool mca_is_word(span text); /* follows MCA_NAME_RULE */
char mca_lower(char letter);

/* vsnprintf that yields one line, and marks a cut. */
void mca_format_line(char *line, size_t size, const char *format, va_list arguments);

#endif
