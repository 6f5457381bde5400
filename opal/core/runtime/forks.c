#include "opal/core/runtime/forks.h"
#include <pthread.h>

unsigned opl_forks;

static void count_fork(void)
{
    opl_forks++;
}

static void start_counting(void)
{
    pthread_atfork(NULL, NULL, count_fork);
}

void opl_watch_for_forks(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, start_counting);
}
