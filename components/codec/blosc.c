#include <blosc.h>
#include <opalite/codec.h>

struct blosc {
    int compressor, shuffle;
    int64_t level, element_size;
};

static const char *const compressors[] = {"lz4", "lz4hc", "blosclz", "zlib", "zstd"};

static const mca_param params[] = {
    MCA_PARAM(struct blosc, compressor, MCA_ENUM, "lz4", .choices = "lz4,lz4hc,blosclz,zlib,zstd",
              .level = 2, .help = "What compresses the shuffled bytes"),
    MCA_PARAM(struct blosc, level, MCA_INT, "5", .min = "1", .max = "9", .level = 2,
              .help = "Higher is smaller and slower"),
    MCA_PARAM(struct blosc, element_size, MCA_INT, "8", .min = "1", .max = "255", .level = 2,
              .help = "The bytes of most of the program's numbers"),
    MCA_PARAM(struct blosc, shuffle, MCA_ENUM, "byte", .choices = "none,byte,bit", .level = 4,
              .help = "Which like parts of the numbers are put together"),
    {0},
};

static mca_status open_blosc(mca_module *module, mca_error *error)
{
    const struct blosc *self = module->self;
    const char *name = compressors[self->compressor];
    if (blosc_compname_to_compcode(name) >= 0)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_PARAM,
                         "this Blosc has no %s: set codec_blosc_compressor to one of %s", name,
                         blosc_list_compressors());
}

static size_t compress(void *data, const void *chunk, size_t size, void *packed, size_t capacity)
{
    const struct blosc *self = data;
    /* Blosc writes its table of blocks without looking at the capacity. */
    enum { SMALLEST_BLOCK = 128 };
    if (capacity < BLOSC_MAX_OVERHEAD + sizeof(int32_t) * (size / SMALLEST_BLOCK + 3))
        return 0;
    int packed_size =
        blosc_compress_ctx((int)self->level, self->shuffle, (size_t)self->element_size, size, chunk,
                           packed, capacity, compressors[self->compressor], 0, 1);
    return packed_size > 0 ? (size_t)packed_size : 0;
}

static mca_status decompress(void *self, const void *packed, size_t packed_size, void *chunk,
                             size_t size, mca_error *error)
{
    (void)self;
    enum { NO_SUCH_COMPRESSOR = -5 };
    size_t claimed;
    if (blosc_cbuffer_validate(packed, packed_size, &claimed) || claimed != size)
        return mca_error_set(error, MCA_ERR_CORRUPT, "its Blosc header is wrong");

    int result = blosc_decompress_ctx(packed, chunk, size, 1);
    const char *library = blosc_cbuffer_complib(packed);
    if (result == NO_SUCH_COMPRESSOR && library)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE, "it needs a Blosc that was built with %s",
                             library);
    return result == (int)size ? MCA_OK
                               : mca_error_set(error, MCA_ERR_CORRUPT, "Blosc cannot expand it");
}

static const opl_codec_ops ops = {.compress = compress, .decompress = decompress};

MCA_COMPONENT(codec, blosc, .interface = OPL_CODEC_INTERFACE, .version = OPL_RELEASE,
              .summary = "Shuffles and compresses numbers, with Blosc", .priority = 10,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct blosc), .params = params,
              .open = open_blosc, MCA_OPS(ops));
