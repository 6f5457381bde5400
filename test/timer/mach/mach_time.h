/* A stand-in for Apple's header: the monotonic clock, in the timebase that MACH_TIMEBASE gives as
   NUMER/DENOM. */
#ifndef TEST_MACH_TIME_H
#define TEST_MACH_TIME_H

#include <stdint.h>
#include <stdlib.h>
#include <time.h>

enum { KERN_SUCCESS = 0, KERN_FAILURE = 5 };

typedef struct mach_timebase_info {
    uint32_t numer, denom;
} mach_timebase_info_data_t;

static mach_timebase_info_data_t stand_in_timebase;

static inline int mach_timebase_info(mach_timebase_info_data_t *info)
{
    char *rest = getenv("MACH_TIMEBASE");
    if (!rest)
        return KERN_FAILURE;
    info->numer = (uint32_t)strtoul(rest, &rest, 10);
    info->denom = (uint32_t)strtoul(rest + 1, NULL, 10);
    stand_in_timebase = *info;
    return KERN_SUCCESS;
}

static inline uint64_t mach_absolute_time(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)(((unsigned __int128)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec) *
                      stand_in_timebase.denom / stand_in_timebase.numer);
}

#endif
