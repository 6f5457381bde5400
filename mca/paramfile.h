/* The syntax of a parameter file. */
#ifndef MCA_PARAMFILE_H
#define MCA_PARAMFILE_H

#include "mca/text.h"

enum { MCA_FILE_LIMIT = 1 << 20, MCA_LINE_LIMIT = 64 << 10 };

typedef struct paramfile {
    const char *path;   /* for messages */
    const char *prefix; /* "DEMO_MCA_" */
    mca_status (*set)(void *data, span name, span text, unsigned line, mca_error *error);
    void (*warn)(void *data, const char *message);
    void *data;
} paramfile;

/* Fails with MCA_ERR_PARAM and "PATH:LINE: ...", or as `set` does. */
mca_status mca_paramfile_parse(const paramfile *file, span text, mca_error *error);

#endif
