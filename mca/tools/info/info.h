/* `info` gathers one JSON document, and every format is a view of it. */
#ifndef OPL_INFO_H
#define OPL_INFO_H

#include "mca/tools/command/command.h"

typedef struct info_filter {
    const char *framework, *component; /* of --param; NULL for all */
    const char *type;
    int level;
    bool selected_only, failed_only;
    bool shows_components, shows_params;
} info_filter;

/* guard.c. `inspect` runs in a child, perhaps several times, and returns the exit status. It passes
   guard_step to mca_inspect, and calls guard_end before it prints. */
int guard_run(uint64_t timeout_ns, int (*inspect)(void *data), void *data);
const char *guard_step(void *unused, const mca_component_info *component, const char *doing);
void guard_end(void);
void guard_log(void *project, int level, const char *line); /* for the context's options */

/* gather.c */
typedef struct findings {
    json_t *document;
    char *changed; /* the settings in force, as a parameter file: the document cannot hold every
                      byte */
    mca_error unwritable; /* of a setting that no such file can hold */
} findings;
mca_status info_gather(mca_context *context, const info_filter *filter, findings *found,
                       mca_error *error);

/* print.c */
void info_print_text(const json_t *document, const info_filter *filter);
void info_print_parsable(const json_t *document, const info_filter *filter);
void info_print_field(const char *value); /* quoted if it must be, and a newline */

#endif
