/* The region of a rank's file that says which others are not plain memory of its own. */
#ifndef OPL_CATALOG_H
#define OPL_CATALOG_H

#include "opal/checkpoint/store/folder.h"

/* Its name is a byte longer than any of the program's. */
extern const char opl_catalog_name[STORED_NAME_LIMIT + 2];

/* The bytes of a REGION_APPENDED. */
typedef struct file_mark {
    uint64_t length, tail_checksum;
} file_mark;

const char *opl_kind_name(region_kind kind); /* "common region" */

/* Returns the entry's size, and writes it unless `at` is NULL. `shape` is read for an array. */
size_t opl_catalog_put(char *at, const char *name, region_kind kind, const array_shape *shape);
/* Gives the regions of the selected rank their kinds and shapes. */
mca_status opl_catalog_load(const folder *job, stored_file *file, mca_error *error);

#endif
