/* Tells a forked child from its parent without a system call. */
#ifndef OPL_FORKS_H
#define OPL_FORKS_H

/* How many forks lie between this process and the one that first called opl_watch_for_forks.
   Process-wide, as a fork is. Only the child changes it, while it has one thread. */
extern __attribute__((visibility("hidden"))) unsigned opl_forks;

void opl_watch_for_forks(void);

#endif
