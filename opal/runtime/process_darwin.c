/* Here the kernel is not asked about an owner, whose heartbeat is watched instead. */
#include "opal/runtime/system.h"
#include <unistd.h>

process_identity opl_system_own_identity(void)
{
    return (process_identity){.pid = getpid()};
}

liveness opl_system_liveness(process_identity other, process_identity own)
{
    (void)other;
    (void)own;
    return LIFE_UNKNOWN;
}
