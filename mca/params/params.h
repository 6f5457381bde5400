/* Parameters: their syntax, the sources of their settings, and which setting wins. */
#ifndef MCA_PARAMS_H
#define MCA_PARAMS_H

#include "mca/base/base.h"

/* ---- number.c: numbers as people type them, read exactly. Each function that reads returns NULL,
   or what is wrong with the text, worded to follow it: "is not an integer" ---- */

enum { MCA_COMPLAINT_SIZE = 120 };

/* `scratch` has MCA_COMPLAINT_SIZE bytes, and may hold the result. */
const char *mca_read_integer(span text, bool *negative, uint64_t *magnitude, char *scratch);
const char *mca_read_duration(span text, uint64_t *ns);
const char *mca_read_double(span text, double *real);

void mca_print_duration(uint64_t ns, char *text, size_t size);
void mca_print_double(double real, char *text, size_t size);

/* ---- value.c: a parameter's text to its value, and back ---- */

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

/* ---- choice.c: the list that chooses components: "a,b", "^a,b" or nothing ---- */

typedef struct choice {
    /* Sorted, without repeats, ending in NULL; one block, for the caller to free. */
    const char **names;
    size_t count;
    bool excludes;
} choice;

/* With `may_be_none`, "none" includes nothing. Fails with MCA_ERR_PARAM and `"TEXT" ...`. */
mca_status mca_choice_parse(const char *text, bool may_be_none, choice *result, mca_error *error);
bool mca_choice_admits(const choice *list, const char *name);

/* ---- properties.c: what a component has, "a=1,b", and what is required of it, "a=1,^c" ---- */

/* Fails with MCA_ERR_PARAM and `"TEXT" ...`. Either may be NULL. */
mca_status mca_properties_check(const char *text, bool is_requirement, mca_error *error);
/* The first term of `required` that is not met, or {0}. Those whose names are in `waived` are
   skipped. All three have been checked, and may be NULL. */
span mca_properties_unmet(const char *properties, const char *required, const char *waived);

/* ---- variables.c: $NAME and ${NAME}, in a path from a file ---- */

bool mca_has_variables(span text);
/* Fails with MCA_ERR_PARAM and `"TEXT" ...`. The result is the project's. */
mca_status mca_variables_expand(host_project *project, const char *text, const char **expanded,
                                mca_error *error);

/* ---- paramfile.c: the syntax of a parameter file ---- */

enum { MCA_FILE_LIMIT = 1 << 20, MCA_LINE_LIMIT = 64 << 10 };

typedef struct assignment {
    span name, text;
    unsigned line;      /* 0 if it is not from a file */
    bool has_variables; /* outside single quotes, in a file */
} assignment;

typedef struct paramfile {
    const char *path;   /* for messages */
    const char *prefix; /* "DEMO_MCA_" */
    mca_status (*set)(void *data, const assignment *read, mca_error *error);
    void (*warn)(void *data, const char *message);
    void *data;
} paramfile;

/* Fails with MCA_ERR_PARAM and "PATH:LINE: ...", or as `set` does. */
mca_status mca_paramfile_parse(const paramfile *file, span text, mca_error *error);

/* ---- rows.c ---- */

typedef struct base_settings {
    const char *param_files, *component_path;
    bool component_path_only, component_show_load_errors, strict;
} base_settings;

extern const mca_param mca_library_rows[]; /* of base_settings */

/* Checks a table, and yields a copy with rows of this library's size. `reserved` lists names to
 * refuse. */
mca_status mca_params_adopt(arena *memory, const mca_param *rows, size_t row_size,
                            size_t fields_size, const char *reserved, const mca_param **copy,
                            mca_error *error);

/* ---- settings.c ---- */

/* Where settings come from: a source, and for files, which one. The lower rank is the stronger. */
typedef struct tier {
    mca_source source;
    unsigned rank;
    const char *path;
} tier;

typedef struct setting {
    struct setting *weaker; /* of the same name */
    const tier *from;
    const char *name, *text;
    const char *expanded; /* as a path, once that has been asked for */
    unsigned line;
    bool has_variables;
    bool reported; /* as unknown */
} setting;

static inline bool mca_setting_is_override(const setting *given)
{
    return given && given->from->source == MCA_FROM_OVERRIDE_FILE;
}

typedef struct param_store {
    host_project *project;
    table settings;      /* name -> its strongest setting */
    table known;         /* the full name of every parameter seen so far -> its row */
    table renamed;       /* each of their old names -> the entry in `known` */
    const tier *running; /* of mca_param_set, once that has been called */
    unsigned tiers;
    base_settings base;
} param_store;

/* A setting that mca_setting_put made is overwritten in place, and has this much room. */
enum { MCA_ORIGIN_SIZE = 600, MCA_RUNNING_TEXT_SIZE = 64 };
tier *mca_tier_new(param_store *store, mca_source source, const char *path);
mca_status mca_setting_add(param_store *store, const tier *from, const assignment *given,
                           mca_error *error);
/* The strongest setting that is weaker than the running program's, or NULL. */
const setting *mca_setting_beneath(param_store *store, const char *name, const mca_param *row);
/* Sets it for the running program. Setting a number again and again takes no more memory. */
mca_status mca_setting_put(param_store *store, const char *name, const mca_param *row,
                           const char *text, mca_error *error);
/* The setting that decides this parameter, under its name or an old one, or NULL. */
const setting *mca_setting_find(param_store *store, const char *name, const mca_param *row);
const char *mca_setting_where(const setting *found,
                              char buffer[MCA_ORIGIN_SIZE]); /* for a sentence */
const char *mca_setting_origin(const setting *found,
                               char buffer[MCA_ORIGIN_SIZE]); /* for a table */

/* ---- sources.c ---- */

mca_status mca_sources_read(param_store *store, const mca_options *options, mca_error *error);
void mca_arguments_remove(int *argc, char **argv);

/* ---- params.c ---- */

typedef struct resolved {
    value result;
    const setting *from; /* NULL: the default, or the selection's own */
    mca_source source;
} resolved;
/* `own` is a selection's list of "name=value", or NULL. On MCA_ERR_PARAM the value is the default.
 */
mca_status mca_param_resolve(param_store *store, const char *name, const mca_param *row,
                             const char *const *own, resolved *found, mca_error *error);
/* Writes the field in one step, for those who read it with MCA_LOAD. */
void mca_field_store(const mca_param *row, value stored, void *fields);
/* Fills every field, or with NULL only checks the values, and returns the first failure. */
mca_status mca_params_fill(param_store *store, const char *prefix, const mca_param *rows,
                           const char *const *own, void *fields, mca_error *error);
mca_status mca_param_declare(param_store *store, const char *name, const mca_param *row,
                             mca_error *error);
mca_status mca_params_declare(param_store *store, const char *prefix, const mca_param *rows,
                              mca_error *error);
const char *mca_full_name(char buffer[MCA_NAME_MAX], const char *prefix, const char *name);
void mca_store_close(param_store *store);

#endif
