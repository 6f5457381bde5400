/* A file of its own, so that libzstd is needed only where it is chosen. */
#include "backend.h"
#include <zstd.h>

typedef struct state {
    int64_t level;
} state;

static const mca_param params[] = {
    MCA_PARAM(state, level, MCA_INT, "3", .help = "How hard to try", .min = "1", .max = "19"),
    {0},
};

static mca_status query(mca_module *module, int *priority, mca_error *error)
{
    (void)module;
    (void)priority;
    if (ZSTD_versionNumber() >= 10400)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_UNAVAILABLE, "libzstd %s is older than 1.4",
                         ZSTD_versionString());
}

static size_t bound(void *self, size_t size)
{
    (void)self;
    return ZSTD_compressBound(size);
}

static size_t pack(void *self, const void *data, size_t size, void *packed, size_t room)
{
    size_t length = ZSTD_compress(packed, room, data, size, (int)((state *)self)->level);
    return ZSTD_isError(length) ? 0 : length;
}

static bool unpack(void *self, const void *packed, size_t packed_size, void *data, size_t size)
{
    (void)self;
    return ZSTD_decompress(data, size, packed, packed_size) == size;
}

static const pack_ops ops = {"zstd", bound, pack, unpack};

MCA_COMPONENT(pack, zstd, .interface = PACK_INTERFACE, .version = {1, 0, 0}, .summary = "Zstandard",
              .priority = 50, .flags = MCA_FIXED_PRIORITY, .instance_size = sizeof(state),
              .params = params, .query = query, MCA_OPS(ops), .properties = "format=zstd");
