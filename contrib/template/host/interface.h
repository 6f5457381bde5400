/* What a component of the framework "yourname" implements. Add operations only at the end, and
   raise the minor version when you do: components built before then keep working. */
#ifndef HOST_INTERFACE_H
#define HOST_INTERFACE_H

#include <mca/mca.h>

#define HOST_INTERFACE \
    {                  \
        1, 0, 0        \
    }

typedef struct host_ops {
    void (*greet)(void *self, const char *whom);
} host_ops;

#endif
