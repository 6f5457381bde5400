/* What a back end implements: the framework `pack`. */
#ifndef SQUEEZE_BACKEND_H
#define SQUEEZE_BACKEND_H

#include "mca.h"

#define PACK_INTERFACE \
    {                  \
        1, 0, 0        \
    }

typedef struct pack_ops {
    const char *format; /* as in its property "format"; at most 7 letters */
    size_t (*bound)(void *self, size_t size);
    /* `packed` has the bound's room. Returns the packed size, or 0 for a failure. */
    size_t (*pack)(void *self, const void *data, size_t size, void *packed, size_t room);
    /* False unless it gives exactly `size` bytes. */
    bool (*unpack)(void *self, const void *packed, size_t packed_size, void *data, size_t size);
} pack_ops;

#endif
