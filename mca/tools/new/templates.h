/* The files of contrib/template, which the build turns into C. */
#ifndef OPL_TEMPLATES_H
#define OPL_TEMPLATES_H

typedef struct template_file {
    const char *path;
    const unsigned char *text;
} template_file;

extern const template_file template_files[]; /* ends in {0} */

#endif
