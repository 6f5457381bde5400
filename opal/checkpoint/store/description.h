/* What says which computation a checkpoint is of, and what wrote it: a set of named fields. */
#ifndef OPL_DESCRIPTION_H
#define OPL_DESCRIPTION_H

#include "mca/util/vector.h"
#include "opal/checkpoint/store/format.h"

/* These values and flags are stored. */
typedef enum field_kind {
    FIELD_GIVEN, /* by the program, which then has none of the next three */
    FIELD_ARGUMENTS,
    FIELD_FILE,    /* that the arguments name */
    FIELD_INITIAL, /* a region, as `restore` found it in the first run */
    FIELD_PROVENANCE,
    FIELD_KINDS
} field_kind;

enum {
    FIELD_IS_DROPPED = 1,   /* it is not compared: an output, or an initial one that was accepted */
    FIELD_WAS_ACCEPTED = 2, /* it once differed, and crs_base_accept let it pass */
    FIELD_HAS_CHANGED = 4,  /* a file that was dropped since it changed while the job ran */
    FIELD_VARIES = 8,       /* between the ranks */
};

#define UNNAMED_FIELD "identity"
#define FILE_FIELD_PREFIX "file:"
#define COMMAND_FIELD "command"
#define PROGRAM_FIELD "build_id"

/* As it is stored. */
typedef struct field {
    uint32_t size; /* of all of it, a multiple of 8 */
    uint16_t kind, flags;
    uint64_t digest;
    uint64_t layout; /* an initial one is compared only with one of the same layout */
    char name[];     /* and then a text for people, each with its NUL */
} field;

static inline const char *field_text(const field *of)
{
    return of->name + strlen(of->name) + 1;
}

/* Here a description is a vector of fields, each from malloc. NULL is out of memory. */
field *opl_field_add(vector *description, field_kind kind, const char *name, const char *text);
field *opl_field_add_copy(vector *description, const field *original);
void opl_description_sort(vector *description);
field *opl_field_find(const vector *sorted, field_kind kind, const char *name); /* or NULL */
int opl_field_order(const field *first, const field *second);

/* The bytes are the caller's to free. They begin with `front` that are left for it to fill. */
mca_status opl_description_encode(const vector *description, size_t front, byte_span *bytes,
                                  mca_error *error);
/* Adds the fields, and sorts them all. */
mca_status opl_description_decode(byte_span bytes, vector *description, mca_error *error);

/* Of the provenance. They are 0 where it is not known. */
typedef struct writer_digests {
    uint64_t program, arguments;
} writer_digests;

writer_digests opl_writer_of(const vector *description);

#endif
