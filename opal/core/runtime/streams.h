/* Keeps the state of the program's standard streams from harming our own files, or the program. */
#ifndef OPL_STREAMS_H
#define OPL_STREAMS_H

#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Fills those of descriptors 0 to 2 that are closed with a file that takes no writes and is closed
   on exec, so that no file of ours gets their number. Returns them, a bit for each. */
unsigned opl_streams_plug(void);
void opl_streams_unplug(unsigned plugged);

typedef struct sigpipe_hold {
    sigset_t mask; /* as it was */
    bool was_pending;
} sigpipe_hold;

/* In between, a write of this thread's to a pipe that nobody reads only fails. */
sigpipe_hold opl_sigpipe_hold(void);
void opl_sigpipe_release(const sigpipe_hold *hold);

bool opl_write_at(int fd, const void *bytes, size_t size, uint64_t offset); /* false and errno */

#endif
