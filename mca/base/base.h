/* The basics: text, memory, tables, errors, and the project that a context belongs to. In this
   library, a function needs the context's `state` lock unless it says otherwise. */
#ifndef MCA_BASE_H
#define MCA_BASE_H

#include "mca/util/map.h"
#include <mca/mca.h>
#include <stdarg.h>

/* ---- text.c: pieces of text that need not end in NUL, and the rules for names ---- */

#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define MCA_NAME_RULE "a lower-case letter, then lower-case letters and digits"
#define MCA_FIELD_RULE "a name of 1 to 64 letters, digits and underscores"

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
bool mca_spans_are_alike(span a, span b); /* these two in any letter case */
bool mca_span_is_like(span text, const char *word);
bool mca_span_starts(span text, const char *prefix);

/* Takes the next item, trimmed, off the front of `rest`. False when none is left. */
bool mca_next_item(span *rest, const char *separators, span *item);

bool mca_is_word(span text);              /* follows MCA_NAME_RULE */
bool mca_is_field_name(const char *name); /* of a parameter or a counter: follows MCA_FIELD_RULE */
char mca_lower(char letter);

/* ---- calls.c ---- */

/* vsnprintf that yields one line, and marks a cut. */
void mca_format_line(char *line, size_t size, const char *format, va_list arguments);

/* ---- arena.c: memory that is freed all at once ---- */

typedef struct arena {
    struct block *blocks;
    char *free;
    size_t left;
} arena;

void *mca_arena_alloc(arena *memory, size_t size); /* zeroed; NULL when out of memory */
char *mca_arena_copy(arena *memory, span text);
MCA_PRINTF(2) char *mca_arena_print(arena *memory, const char *format, ...);
void mca_arena_free(arena *memory);

/* ---- table.c: names, in an arena and in the order of their coming ---- */

typedef struct entry {
    struct entry *next; /* in order of insertion */
    void *value;
    char key[];
} entry;

typedef struct table {
    map entries;
    entry *first, *last;
} table;

uint64_t mca_hash(span text);
entry *mca_table_find(const table *names, span key);
entry *mca_table_add(table *names, arena *memory, span key); /* or finds; NULL when out of memory */
void mca_table_free(table *names);

/* ---- error.c ---- */

/* Copies `failure` unless `first` already holds one. */
void mca_keep_first(mca_error *first, mca_status status, const mca_error *failure);
mca_status mca_report(const mca_error *failure, mca_error *error); /* returns its status */

/* ---- sized.c ---- */

/* Copies a struct that starts with its size. False if it sets a field that this release lacks. */
bool mca_widen(void *copy, size_t size, const void *original, size_t original_size);

/* ---- process_linux.c or process_darwin.c ---- */

bool mca_is_privileged(void); /* set-uid, set-gid, or raised by file capabilities */
char **mca_environment(void);
int64_t mca_socket_peer(int fd); /* the process that made its other end, or -1 */

/* ---- float_mode.c ---- */

uint64_t mca_float_mode(void);
void mca_float_mode_set(uint64_t mode);

/* ---- forks.c. These need no lock ---- */

/* Around all that takes a lock, ours or the C library's. They nest. */
void mca_gate_enter(void);
void mca_gate_leave(void);
/* It changes in a child that may have inherited a context in the middle of a call. */
unsigned mca_gate_tears(void);
/* Around the loader's calls. False in a child that was forked in the middle of one. */
bool mca_gate_begin_loading(void);
void mca_gate_end_loading(void);

/* ---- project.c ---- */

/* Whose context it is, where it runs, and where its memory and its messages go. */
typedef struct host_project {
    arena memory;
    const char *name, *prefix, *home, *directory;
    void (*log)(void *data, int level, const char *line);
    void *log_data;
    uint64_t flags;
    table strings;      /* expanded values, and warnings already given */
    mca_error deferred; /* under MCA_LENIENT, the first failure to open */
} host_project;

/* `project` is zeroed, and is to be closed even if this fails. */
mca_status mca_project_open(host_project *project, const mca_options *options, mca_error *error);
void mca_project_close(host_project *project);
/* Under MCA_LENIENT, remembers a wrong setting and returns MCA_OK. */
mca_status mca_tolerate(host_project *project, mca_status status, const mca_error *error);

/* These return NULL when out of memory. */
const char *mca_intern(host_project *project, const char *text);
const char *mca_expand_home(host_project *project, const char *text);
const char *mca_absolute_path(host_project *project, span path);

/* ---- job.c: the other ranks of a parallel job, with which there is no way to talk ---- */

int64_t mca_job_rank(const host_project *project); /* -1 if the process runs alone */
/* False if another rank of this job is known to have said it. */
bool mca_job_claim_line(const host_project *project, const char *line);

/* ---- log.c ---- */

enum { MCA_LOG_LINE_SIZE = 1400 };
/* Formats the variable arguments that follow `format` into the array `line`. */
#define FORMAT_LINE(line, format)                               \
    do {                                                        \
        va_list arguments;                                      \
        va_start(arguments, format);                            \
        mca_format_line(line, sizeof(line), format, arguments); \
        va_end(arguments);                                      \
    } while (0)

/* In a job, a warning ends with the rank and host. Needs no lock. */
MCA_PRINTF(3) void mca_project_log(const host_project *project, int level, const char *format, ...);
/* Once for the context, and once for the job. */
MCA_PRINTF(2) void mca_warn_once(host_project *project, const char *format, ...);

#endif
