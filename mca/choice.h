/* The list that chooses components: "a,b", "^a,b" or nothing. */
#ifndef MCA_CHOICE_H
#define MCA_CHOICE_H

#include "mca/text.h"

typedef struct choice {
    const char *
        *names; /* sorted, without repeats, ending in NULL; one block, for the caller to free */
    size_t count;
    bool excludes;
} choice;

/* With `may_be_none`, "none" includes nothing. Fails with MCA_ERR_PARAM and `"TEXT" ...`. */
mca_status mca_choice_parse(const char *text, bool may_be_none, choice *result, mca_error *error);
bool mca_choice_admits(const choice *list, const char *name);

#endif
