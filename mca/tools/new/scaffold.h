/* A folder of files for a new component, or a new project. */
#ifndef OPL_SCAFFOLD_H
#define OPL_SCAFFOLD_H

#include <mca/mca.h>

typedef struct build_system {
    const char *name;      /* also the folder of its templates */
    const char *steps;     /* that build, test and install */
    const char *elsewhere; /* the option that installs a component in DIR */
} build_system;

typedef struct scaffold {
    const mca_framework *framework; /* of a component; NULL for a project */
    const char *name;
    const build_system *build;
    const char *cflags, *libs;
    bool is_layer;
    char *example; /* the component's source, or NULL for a template */
    char directory[160];
} scaffold;

/* These print what went wrong, and return the exit status. */

/* example.c: reads the component at `path`, renamed, into `plan->example`, for the caller to free.
 */
int scaffold_read_example(scaffold *plan, const char *path);
/* write.c */
int scaffold_write(const scaffold *plan);

#endif
