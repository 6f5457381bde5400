/* A small compression library. Its users see nothing of the MCA but the SQUEEZE_MCA_* variables. */
#ifndef SQUEEZE_H
#define SQUEEZE_H

#include <stdbool.h>
#include <stddef.h>

#define SQUEEZE_API __attribute__((visibility("default")))

typedef struct squeeze_result {
    char *data; /* for the caller to free, whatever happens */
    size_t size;
    char message[1024]; /* of a failure */
} squeeze_result;

/* `wishes` are properties, such as "format=zlib" or "fast", or NULL. At most 1 GiB at a time. */
SQUEEZE_API bool squeeze_pack(const char *wishes, const void *data, size_t size,
                              squeeze_result *result);
SQUEEZE_API bool squeeze_unpack(const void *data, size_t size, squeeze_result *result);

#endif
