/* What the files of the library share. Unless it says otherwise, a function needs the context's
 * lock. */
#ifndef MCA_INTERNAL_H
#define MCA_INTERNAL_H

#include "mca/choice.h"
#include "mca/table.h"
#include "mca/value.h"
#include <mca/mca.h>
#include <pthread.h>

/* Where settings come from: a source, and for files, which one. The lower rank is the stronger. */
typedef struct layer {
    mca_source source;
    unsigned rank;
    const char *path;
} layer;

typedef struct setting {
    struct setting *weaker; /* of the same name */
    const layer *from;
    const char *name, *text;
    unsigned line;
    bool reported; /* as unknown */
} setting;

/* A component's file, or a linked-in one, and the one record of what became of it. */
typedef struct candidate {
    struct candidate *next;
    const char *name, *path;
    const mca_component *linked;
    void *library;
    mca_component descriptor; /* widened to this library's size, as are its `params` */
    bool loaded;
    mca_state state;
    mca_status status;
    int priority;
    char *reason;
} candidate;

typedef struct framework {
    struct framework *next;
    const mca_framework *declared; /* NULL if it is known only from the names of files */
    mca_framework definition;      /* widened */
    bool configured, listed;
    const char *components; /* the parameter FRAMEWORK */
    const setting *components_from;
    choice chosen;
    int verbose;
    void *settings;
    candidate *candidates;
    table by_name;
} framework;

typedef struct instance {
    mca_module module;
    const framework *owner;
    struct instance *newer, *older; /* among the context's open modules */
    struct instance *previous;      /* the one whose `module.next` this is */
} instance;

/* One place to look for components: a directory or, with no path, the linked-in ones. */
typedef struct place {
    struct place *next;
    const char *path;
    bool named_by_user;
} place;

typedef struct base_settings {
    const char *param_files, *component_path;
    bool component_path_only, component_show_load_errors, strict;
} base_settings;

struct mca_context {
    pthread_mutex_t lock; /* recursive, so that a hook may select */
    arena memory;
    const char *project, *prefix, *home, *directory;
    void (*log)(void *data, int level, const char *line);
    void *log_data;
    uint64_t flags;
    table settings; /* name -> its strongest setting */
    table known; /* the full name of every parameter seen so far -> its row, or NULL if it is old */
    table strings; /* expanded values, and warnings already given */
    unsigned layers;
    base_settings base;
    const mca_component **builtins;
    place *places;
    framework *frameworks;
    instance *newest;
    mca_error deferred; /* under MCA_LENIENT, the first failure to open */
};

/* context.c */
extern const mca_param mca_library_rows[];
/* Copies a struct that starts with its size. False if it sets a field that this release lacks. */
bool mca_widen(void *copy, size_t size, const void *original, size_t original_size);
/* Under MCA_LENIENT, remembers a wrong setting and returns MCA_OK. */
mca_status mca_tolerate(mca_context *context, mca_status status, const mca_error *error);
/* Copies `failure` unless `first` already holds one. */
void mca_keep_first(mca_error *first, mca_status status, const mca_error *failure);
mca_status mca_report(const mca_error *failure, mca_error *error); /* returns its status */

/* log.c */
MCA_PRINTF(2) void mca_warn_once(mca_context *context, const char *format, ...);

/* settings.c */
enum { MCA_ORIGIN_SIZE = 600 };
layer *mca_layer_new(mca_context *context, mca_source source, const char *path);
mca_status mca_setting_add(mca_context *context, const layer *from, span name, span text,
                           unsigned line, mca_error *error);
/* The setting that decides this parameter, under its name or an old one, or NULL. */
const setting *mca_setting_find(mca_context *context, const char *name, const mca_param *row);
const char *mca_setting_where(const setting *found,
                              char buffer[MCA_ORIGIN_SIZE]); /* for a sentence */
const char *mca_setting_origin(const setting *found,
                               char buffer[MCA_ORIGIN_SIZE]); /* for a table */

/* sources.c */
mca_status mca_sources_read(mca_context *context, const mca_options *options, mca_error *error);
void mca_arguments_remove(int *argc, char **argv);
const char *mca_absolute_path(mca_context *context, span path); /* NULL when out of memory */

/* params.c */
typedef struct resolved {
    value result;
    const setting *from; /* NULL: the default, or the selection's own */
    bool is_set;
} resolved;
/* `own` is a selection's list of "name=value", or NULL. On MCA_ERR_PARAM the value is the default.
 */
mca_status mca_param_resolve(mca_context *context, const char *name, const mca_param *row,
                             const char *const *own, resolved *found, mca_error *error);
/* Fills every field, and returns the first failure. */
mca_status mca_params_fill(mca_context *context, const char *prefix, const mca_param *rows,
                           const char *const *own, void *fields, mca_error *error);
mca_status mca_param_declare(mca_context *context, const char *name, const mca_param *row,
                             mca_error *error);
mca_status mca_params_declare(mca_context *context, const char *prefix, const mca_param *rows,
                              mca_error *error);
const char *mca_expand_home(mca_context *context, const char *text); /* NULL when out of memory */
const char *mca_full_name(char buffer[MCA_NAME_MAX], const char *prefix, const char *name);

/* descriptor.c */
/* Checks a table, and yields a copy with rows of this library's size. `reserved` is a name to
 * refuse. */
mca_status mca_params_adopt(arena *memory, const mca_param *rows, size_t row_size,
                            size_t fields_size, const char *reserved, const mca_param **copy,
                            mca_error *error);
mca_status mca_descriptor_adopt(arena *memory, framework *owner, candidate *found,
                                const mca_component *original, mca_error *error);

/* framework.c */
extern const mca_param mca_components_row, mca_verbose_row, mca_priority_row;
framework *mca_framework_named(const mca_context *context, span name);
mca_status mca_framework_add(mca_context *context, const mca_framework *definition, bool declared,
                             framework **added, mca_error *error);
mca_status mca_framework_get(mca_context *context, const mca_framework *declared, framework **found,
                             mca_error *error);
mca_status mca_framework_configure(mca_context *context, framework *owner, mca_error *error);

/* search.c */
mca_status mca_places_plan(mca_context *context, const char *component_dir, mca_error *error);
mca_status mca_candidates_list(mca_context *context, framework *owner, mca_error *error);
/* Looks for one name without listing a directory. `found` is NULL if it is not installed. */
mca_status mca_candidate_find(mca_context *context, framework *owner, span name, candidate **found,
                              mca_error *error);
mca_status mca_frameworks_discover(mca_context *context, mca_error *error);

/* candidate.c */
const char *mca_state_name(mca_state state);
MCA_PRINTF(5)
void mca_candidate_record(mca_context *context, const framework *owner, candidate *found,
                          mca_state state, const char *format, ...);
/* Fails only for lack of memory; a bad file becomes MCA_BROKEN. */
mca_status mca_candidate_load(mca_context *context, framework *owner, candidate *found,
                              mca_error *error);

/* module.c */
/* Allocates an instance, fills its parameters and settles the candidate's priority. */
mca_status mca_instance_new(mca_context *context, const framework *owner, candidate *found,
                            const char *const *own, instance **made, bool *priority_is_set,
                            mca_error *error);
mca_status mca_instance_open(instance *made, void *host, mca_error *error);

/* select.c */
/* Runs the framework's selection for the record alone, and leaves nothing open. */
mca_status mca_survey(mca_context *context, framework *owner, mca_error *error);

/* unknown.c */
/* Warns of, or fails on, unknown names: those of `owner`, or with NULL, those of no framework. */
mca_status mca_unknown_check(mca_context *context, framework *owner, mca_error *error);
bool mca_is_unknown(mca_context *context, const char *name);
const char *mca_suggest(mca_context *context, const char *name,
                        char buffer[MCA_NAME_MAX]); /* or NULL */

#endif
