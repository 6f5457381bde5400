/* A folder's lock. It is enough on a node; in the shared folder, it is what release 0.2 heeds. A
   forked child does not hold it. */
#ifndef OPL_LOCK_H
#define OPL_LOCK_H

#include "opal/checkpoint/store/folder.h"

/* How long a killed job may take to end. */
enum { ENDING_TRIES = 40, ENDING_PAUSE_US = 25000 };

/* MCA_ERR_BUSY if another job has it. A file system without locks is no failure. */
mca_status opl_folder_lock(folder *job, mca_error *error);
void opl_folder_unlock(folder *job); /* also after a failure to take it */

#endif
