/* A parameter's text to its value, and back. */
#ifndef MCA_VALUE_H
#define MCA_VALUE_H

#include "mca/text.h"
#include <mca/param.h>

/* Each member is a type's field, so a value's first bytes can be copied into the instance. */
typedef union value {
    bool truth;
    int64_t integer;
    uint64_t count;
    double real;
    const char *text;
    int index;
    unsigned bits;
} value;

size_t mca_type_size(mca_type type); /* 0 if it is no type */
const char *mca_type_name(mca_type type);
bool mca_type_is_text(mca_type type);

/* A string's value is `text` itself. Fails with MCA_ERR_PARAM and `"TEXT" is not ...`. */
mca_status mca_value_parse(const mca_param *row, const char *text, value *result, mca_error *error);
mca_status mca_value_default(const mca_param *row, value *result, mca_error *error);

/* The canonical text: a string itself, or else `buffer`. */
enum { MCA_VALUE_SIZE = 1024 };
const char *mca_value_print(const mca_param *row, value shown, char buffer[MCA_VALUE_SIZE]);

#endif
