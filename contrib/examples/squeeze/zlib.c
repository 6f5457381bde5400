/* Built in, since zlib is everywhere. */
#include "backend.h"
#include <zlib.h>

typedef struct state {
    int64_t level;
} state;

static const mca_param params[] = {
    MCA_PARAM(state, level, MCA_INT, "6", .help = "How hard to try", .min = "1", .max = "9"),
    {0},
};

static size_t bound(void *self, size_t size)
{
    (void)self;
    return compressBound(size);
}

static size_t pack(void *self, const void *data, size_t size, void *packed, size_t room)
{
    uLongf length = room;
    return compress2(packed, &length, data, size, (int)((state *)self)->level) == Z_OK ? length : 0;
}

static bool unpack(void *self, const void *packed, size_t packed_size, void *data, size_t size)
{
    (void)self;
    uLongf length = size;
    return uncompress(data, &length, packed, packed_size) == Z_OK && length == size;
}

static const pack_ops ops = {"zlib", bound, pack, unpack};

MCA_COMPONENT(pack, zlib, .interface = PACK_INTERFACE, .version = {1, 0, 0}, .summary = "Deflate",
              .priority = 30, .instance_size = sizeof(state), .params = params, MCA_OPS(ops),
              .properties = "format=zlib");
