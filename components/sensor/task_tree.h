/* The processes under one root, found at a cost that does not depend on how many others there are.
 */
#ifndef TASK_TREE_H
#define TASK_TREE_H

#include "components/sensor/procfs.h"
#include <time.h>

/* Counters come first. All but the context switches include the children that a process has reaped.
 */
enum {
    CPU_TIME,
    MAJOR_FAULTS,
    READ_BYTES,
    WRITE_BYTES,
    STORAGE_READ_BYTES,
    STORAGE_WRITE_BYTES,
    CONTEXT_SWITCHES,
    TASK_COUNTERS
};

/* From /proc/PID/stat, in its units. */
typedef struct task_stat {
    int parent;
    bool is_thread, is_zombie;
    double own_ticks, reaped_ticks, major_faults, threads, started, virtual_bytes, resident_pages;
} task_stat;

typedef struct member {
    int pid;
    bool gone;
    clockid_t clock; /* of its CPU time; 0 until it is known */
    task_stat stat;
    double counters[TASK_COUNTERS];
    uint64_t switches_due_ns;
} member;

typedef struct task_tree {
    member *members; /* by pid */
    size_t count, capacity;
    int marks[2]; /* the newest pid of the machine, at the last two looks */
} task_tree;

bool opl_task_parse_stat(const char *text, task_stat *stat); /* false if it is NULL or malformed */
member *opl_task_find(const task_tree *tree, int pid);
bool opl_task_add(task_tree *tree, int pid, const task_stat *stat); /* false when out of memory */
/* Adds the children that have appeared. `newest` is the machine's newest pid, or 0 to look at all.
 */
bool opl_task_discover(task_tree *tree, procfs *files, int newest);

#endif
