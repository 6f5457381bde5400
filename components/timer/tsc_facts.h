/* Whether the time-stamp counter can be trusted, from plain facts. */
#ifndef TSC_FACTS_H
#define TSC_FACTS_H

#include <stdbool.h>
#include <string.h>

typedef struct tsc_facts {
    bool present, invariant, forbidden;
    char clocksources[256]; /* those that the kernel offers; empty if it does not say */
} tsc_facts;

static inline bool tsc_is_listed(const char *words)
{
    for (size_t length; *words; words += length ? length : 1) {
        length = strcspn(words, " \n");
        if (length == 3 && strncmp(words, "tsc", 3) == 0)
            return true;
    }
    return false;
}

/* NULL if it can. */
static inline const char *tsc_objection(const tsc_facts *facts)
{
    if (!facts->present)
        return "this CPU has no time-stamp counter";
    if (facts->forbidden)
        return "this process may not read the time-stamp counter (PR_SET_TSC)";
    if (!facts->invariant)
        return "the time-stamp counter is not invariant: its rate may follow the CPU's";
    if (facts->clocksources[0] && !tsc_is_listed(facts->clocksources))
        return "the kernel has given up on the time-stamp counter: it is not an available "
               "clocksource";
    return NULL;
}

#endif
