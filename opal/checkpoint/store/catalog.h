/* Formats 1 and 2 say in a region, the catalog, which others are not plain memory of the rank's. */
#ifndef OPL_CATALOG_H
#define OPL_CATALOG_H

#include "opal/checkpoint/store/folder.h"

/* Its name is a byte longer than any of the program's. */
extern const char opl_catalog_name[STORED_NAME_LIMIT + 2];

/* If the selected rank has one, makes its regions as they would be in format 3. */
mca_status opl_catalog_load(const folder *job, stored_file *file, mca_error *error);

#endif
