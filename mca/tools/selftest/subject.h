/* A component to test or measure, and the options of a context that uses it. */
#ifndef OPL_SUBJECT_H
#define OPL_SUBJECT_H

#include <mca/mca.h>

typedef struct subject {
    char framework[72], name[72];
    const char *directory; /* the component path, or NULL for the user's */
    char *const *settings; /* the user's --mca and --tune, ending in NULL */
    bool isolated, is_layer;
} subject;

/* Those that match `wanted`, in which an empty name is any, for the caller to free. */
mca_status subjects_find(const subject *wanted, subject **found, size_t *count, mca_error *error);

enum { WORD_LIMIT = 1024 };

typedef struct command_line {
    char *words[WORD_LIMIT];
    int count;
    char layers[96]; /* the name of that parameter */
} command_line;

/* `forced` is NULL, or names and values in turn and then NULL. They and the choice of the subject
   replace the user's settings. The options point into `line`. */
mca_options subject_options(const subject *tested, const char *const *forced, command_line *line);
mca_status subject_open_context(const subject *tested, mca_context **context, mca_error *error);

#endif
