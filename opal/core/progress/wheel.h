/* The alarm queue: a hierarchy of 64-way wheels over whole nanoseconds. Adding and removing take
   constant time, and members come out in exact order. */
#ifndef OPL_WHEEL_H
#define OPL_WHEEL_H

#include "mca/util/list.h"
#include <stdint.h>

enum { WHEEL_BITS = 6, WHEEL_LEVELS = 11 };

typedef struct timed {
    list link;
    uint64_t deadline;
} timed;

typedef struct wheel_slot {
    list members;
    uint64_t least; /* no member's deadline is below it */
} wheel_slot;

/* A deadline's level is the highest 6-bit digit in which it differs from `base`. */
typedef struct wheel {
    uint64_t earliest; /* no deadline is below it; UINT64_MAX if there is none */
    uint64_t base;
    uint64_t used[WHEEL_LEVELS]; /* a bit for each slot that may have members */
    wheel_slot slots[WHEEL_LEVELS][1 << WHEEL_BITS];
} wheel;

void opl_wheel_init(wheel *queue);
void opl_wheel_add(wheel *queue, timed *member);
void opl_wheel_remove(wheel *queue, timed *member); /* from whichever list it is in */
void opl_wheel_take_due(wheel *queue, uint64_t now, list *due);

#endif
