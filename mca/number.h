/* Numbers as people type them, read exactly. Each function returns NULL, or what is wrong with the
   text, worded to follow it: "is not an integer". */
#ifndef MCA_NUMBER_H
#define MCA_NUMBER_H

#include "mca/text.h"

enum { MCA_COMPLAINT_SIZE = 120 };

/* `scratch` has MCA_COMPLAINT_SIZE bytes, and may hold the result. */
const char *mca_read_integer(span text, bool *negative, uint64_t *magnitude, char *scratch);
const char *mca_read_duration(span text, uint64_t *ns);
const char *mca_read_double(span text, double *value);

void mca_print_duration(uint64_t ns, char *text, size_t size);
void mca_print_double(double value, char *text, size_t size);

#endif
