/* The files that the program appends to, which a restart cuts back. */
#ifndef OPL_APPENDED_H
#define OPL_APPENDED_H

#include "opal/checkpoint/job/internal.h"

/* appended.c */
mca_status opl_appended_flush(const region_set *regions, mca_error *error);
/* Flushes and syncs them all. The program may have closed their streams by now. */
mca_status opl_appended_complete(const region_set *regions, mca_error *error);
/* Syncs it, and notes where it ends. */
mca_status opl_appended_mark(protected_file *file, file_mark *mark, mca_error *error);
/* MCA_ERR_CORRUPT if it no longer starts with what was marked. */
mca_status opl_appended_check(const char *path, file_mark mark, mca_error *error);
mca_status opl_appended_truncate(const char *path, FILE *stream, file_mark mark, mca_error *error);

/* rollback.c */
/* Collective. Gives each rank the marks of the checkpoint that was found, and checks them. */
mca_status opl_rollback_gather(opl_checkpoint *checkpoint, mca_error *error);
mca_status opl_rollback_check(const opl_checkpoint *checkpoint, mca_error *error);
mca_status opl_rollback_truncate(const opl_checkpoint *checkpoint, mca_error *error);

/* starts.c. Collective. A file that no checkpoint has marked goes back
   to where the first run from this point found it. */
mca_status opl_starts_apply(opl_checkpoint *checkpoint, mca_error *error);

#endif
