/* A file of its own, which is loaded only for those who ask for speed. */
#include "backend.h"
#include <lz4.h>

static size_t bound(void *self, size_t size)
{
    (void)self;
    return (size_t)LZ4_compressBound((int)size);
}

static size_t pack(void *self, const void *data, size_t size, void *packed, size_t room)
{
    (void)self;
    return (size_t)LZ4_compress_default(data, packed, (int)size, (int)room);
}

static bool unpack(void *self, const void *packed, size_t packed_size, void *data, size_t size)
{
    (void)self;
    return packed_size <= LZ4_MAX_INPUT_SIZE &&
           LZ4_decompress_safe(packed, data, (int)packed_size, (int)size) == (int)size;
}

static const pack_ops ops = {"lz4", bound, pack, unpack};

MCA_COMPONENT(pack, lz4, .interface = PACK_INTERFACE, .version = {1, 0, 0}, .summary = "LZ4",
              .priority = 10, MCA_OPS(ops), .properties = "format=lz4,fast");
