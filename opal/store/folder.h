/* A job's folder, and the checkpoints in it. Any thread may use an open one. */
#ifndef OPL_FOLDER_H
#define OPL_FOLDER_H

#include "opal/store/format.h"

#define CHECKPOINT_PREFIX "checkpoint-"
#define FINISHED_MARK "opalite-finished"
#define LOCK_NAME "opalite-lock"

typedef struct folder {
    int fd, lock; /* -1 if not open */
    char *path;   /* for messages */
} folder;

typedef struct listed {
    uint64_t number;
    bool committed;
} listed;

/* folder.c */
mca_status opl_folder_open(const char *parent, const char *name, bool create, folder *opened,
                           mca_error *error);
void opl_folder_close(folder *job);
/* Calls `visit` with each name, until it fails. */
mca_status opl_folder_each(int fd, const char *path,
                           mca_status (*visit)(void *data, int fd, const char *name,
                                               mca_error *error),
                           void *data, mca_error *error);
/* Newest first, for the caller to free. */
mca_status opl_folder_list(const folder *job, listed **checkpoints, size_t *count,
                           mca_error *error);
int opl_folder_enter(const folder *job, uint64_t number); /* a checkpoint's own; -1 and errno */
mca_status opl_folder_is_committed(const folder *job, uint64_t number, bool *committed,
                                   mca_error *error);
/* Opens a manifest, or with `manifest` given, a rank's file, and checks that it belongs there. */
mca_status opl_folder_read(const folder *job, uint64_t number, const file_header *manifest,
                           int rank, stored_file *file, mca_error *error);
enum { FILE_NAME_SIZE = 48 };
const char *opl_rank_file_name(int rank, char name[FILE_NAME_SIZE]);
const char *opl_checkpoint_folder_name(uint64_t number, char name[FILE_NAME_SIZE]);

/* commit.c */
bool opl_folder_sync(int fd); /* a directory */
mca_status opl_folder_begin(const folder *job, uint64_t *number, mca_error *error);
mca_status opl_folder_write(const folder *job, const file_header *about,
                            const opl_crs_region *regions, size_t count, mca_error *error);
bool opl_folder_has_every_rank(const folder *job, const file_header *about);
mca_status opl_folder_commit(const folder *job, const file_header *about, mca_error *error);

/* prune.c */
typedef struct retention {
    int64_t keep;
    uint64_t damaged_from, damaged_to; /* these do not count as kept */
} retention;
mca_status opl_folder_remove(const folder *job, uint64_t number, mca_error *error);
mca_status opl_folder_prune(const folder *job, uint64_t newest, retention policy, mca_error *error);
mca_status opl_folder_finish(const folder *job, mca_error *error);
mca_status opl_folder_is_finished(const folder *job, bool *finished, mca_error *error);

/* run.c: the job that has the folder now, which is known by a random id. */
/* Locks the folder and clears what earlier runs left. MCA_ERR_BUSY if another job has it. */
mca_status opl_run_begin(folder *job, uint64_t run, bool *locked, mca_error *error);
mca_status opl_run_check(const folder *job, uint64_t run, mca_error *error);
void opl_run_end(const folder *job);
bool opl_run_take_request(const folder *job, uint64_t run, bool stop);
/* For other processes. `run` is 0 if no job is running. */
mca_status opl_run_find(const folder *job, uint64_t *run, mca_error *error);
mca_status opl_run_request(const folder *job, uint64_t run, bool stop, mca_error *error);

#endif
