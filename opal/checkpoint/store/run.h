/* The job that has a folder now, which is known by a random id: its lock, and the small files that
   name it and carry requests to it. */
#ifndef OPL_RUN_H
#define OPL_RUN_H

#include "opal/checkpoint/store/folder.h"

mca_status opl_random_id(uint64_t *id, mca_error *error); /* never 0 */

/* Locks the folder and clears what earlier runs left. MCA_ERR_BUSY if another job has it. A forked
   child does not hold the lock. */
mca_status opl_run_begin(folder *job, uint64_t run, bool *locked, mca_error *error);
/* In a forked child: takes the lock, if the parent has ended and no other run has begun since. */
bool opl_run_take_over(folder *job, uint64_t run);
mca_status opl_run_check(const folder *job, uint64_t run, mca_error *error);
void opl_run_end(const folder *job);
void opl_run_unlock(folder *job); /* also after a failure to begin */
bool opl_run_take_request(const folder *job, uint64_t run, bool stop);

/* For other processes. `run` is 0 if no job is running. */
mca_status opl_run_find(const folder *job, uint64_t *run, mca_error *error);
mca_status opl_run_request(const folder *job, uint64_t run, bool stop, mca_error *error);

/* A process that wants to hear how its request went adds itself first. The job looks for waiters
   when it takes a request, and answers each once. */
typedef struct waiter {
    uint64_t id; /* not 0 */
    bool stop;
} waiter;

typedef struct reply {
    uint64_t number; /* of the checkpoint, if there was no failure */
    mca_error failure;
} reply;

mca_status opl_waiter_add(const folder *job, waiter who, mca_error *error);
bool opl_waiter_read(const folder *job, waiter who,
                     reply *outcome); /* false if there is none yet */
void opl_waiter_remove(const folder *job, waiter who);
void opl_waiter_each(const folder *job, bool stop, void (*visit)(void *data, waiter who),
                     void *data);
void opl_waiter_answer(const folder *job, waiter who, const reply *outcome);

#endif
