/* An engine on the component under test, for the progress suites. */
#ifndef OPL_RIG_H
#define OPL_RIG_H

#include "opal/selftest/suite.h"
#include <stdatomic.h>

typedef struct rig {
    opl_runtime *runtime;
    opl_progress *engine;
    opl_progress_state state;
} rig;

/* Counts a callback's runs, and signals the engine if it has one. */
typedef struct probe {
    opl_progress *engine;
    atomic_int calls;
    unsigned events;
    opl_watch *watch;
    struct probe *victim; /* whose watch the callback closes */
} probe;

rig rig_open(unsigned flags);
rig rig_open_manual(
    void); /* on the timer that is stepped by hand, asking the kernel at every turn */
void rig_step(const rig *on, uint64_t ns);
mca_status rig_wait(rig *on, uint64_t timeout_ns);
void rig_settle(const rig *on); /* turns it often enough for anything ready to be seen */
void rig_watch(const rig *on, int fd, unsigned events, probe *counter);
opl_alarm *rig_alarm(const rig *on, probe *counter);
void open_pair(int fds[2]); /* of connected sockets */
void send_byte(int fd);
pthread_t start_thread(void *(*run)(void *), void *data);

#define PATIENCE (5000 * MS)

#endif
