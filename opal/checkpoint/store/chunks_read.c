#include "mca/util/map.h"
#include "opal/checkpoint/store/chunks.h"
#include "opal/core/runtime/runtime.h"
#include <inttypes.h>
#include <opalite/codec.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

typedef struct chunk_reader {
    mca_module *codec;
    map bases; /* number -> descriptor */
    chunk_list list;
    uint64_t held; /* the offset of the entry whose chunk is in `piece`, or 0 */
    char packed[PIECE], piece[PIECE];
} chunk_reader;

uint32_t opl_chunk_check(const chunk *entry, uint64_t attempt, uint64_t offset)
{
    return (uint32_t)XXH3_64bits_withSeed(entry, offsetof(chunk, check), attempt ^ offset);
}

void opl_chunk_list_open(chunk_list *chunks, const stored_file *file, const stored_region *region)
{
    chunks->file = file;
    chunks->offset = region->offset;
    chunks->left = chunk_count(&file->scheme, region->size);
    chunks->next = 0;
    chunks->count = 0;
}

mca_status opl_chunk_list_next(chunk_list *chunks, chunk *next, mca_error *error)
{
    const stored_file *file = chunks->file;
    if (chunks->next == chunks->count) {
        chunks->next = 0;
        chunks->count = opl_least(chunks->left, CHUNKS_AT_ONCE);
        mca_status status = opl_read_at(file->fd, chunks->entries, chunks->count * sizeof *next,
                                        chunks->offset, error);
        if (status)
            return status;
    }

    *next = chunks->entries[chunks->next++];
    if (next->check != opl_chunk_check(next, file->header.attempt, chunks->offset))
        return mca_error_set(error, MCA_ERR_CORRUPT, "a list of chunks is damaged");
    chunks->offset += sizeof *next;
    chunks->left--;
    return MCA_OK;
}

static mca_status open_holder(const folder *job, stored_file *file, uint64_t number, int *fd,
                              mca_error *error)
{
    *fd = file->fd;
    if (number == file->header.number)
        return MCA_OK;
    int *base = map_get(&file->reader->bases, number);
    if (base) {
        *fd = *base;
        return MCA_OK;
    }

    *fd = opl_folder_open_file(job, number, file->header.rank);
    if (*fd < 0 && errno == ENOENT)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "it needs the same file of checkpoint %" PRIu64 ", which is missing",
                             number);
    if (*fd < 0)
        return mca_error_errno(error, "the same file of checkpoint %" PRIu64 " cannot be opened",
                               number);

    base = map_get_or_add(&file->reader->bases, number, sizeof *base);
    if (!base) {
        close(*fd);
        return mca_error_no_memory(error);
    }
    *base = *fd;
    return MCA_OK;
}

static mca_status expand(const folder *job, stored_file *file, size_t packed_size, char *piece,
                         size_t size, mca_error *error)
{
    chunk_reader *reader = file->reader;
    if (!reader->codec) {
        mca_status status =
            opl_select_named(job->context, "codec", file->scheme.codec, &reader->codec, error);
        if (status)
            return status;
    }

    const opl_codec_ops *ops = reader->codec->ops;
    if (!ops->decompress)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                             "this codec/%s cannot expand it: install the one that wrote it",
                             file->scheme.codec);
    return ops->decompress(reader->codec->self, reader->packed, packed_size, piece, size, error);
}

static mca_status read_chunk(const folder *job, stored_file *file, const chunk *entry, char *piece,
                             size_t size, mca_error *error)
{
    bool is_packed = entry->size < size;
    if (entry->size > size || entry->offset > INT64_MAX / 2 || (is_packed && !*file->scheme.codec))
        return mca_error_set(error, MCA_ERR_CORRUPT, "a list of chunks is damaged");

    int fd;
    mca_status status = open_holder(job, file, entry->number, &fd, error);
    if (!status)
        status = opl_read_at(fd, is_packed ? file->reader->packed : piece, entry->size,
                             entry->offset, error);
    if (!status && is_packed)
        status = expand(job, file, entry->size, piece, size, error);
    return status;
}

static mca_status check_chunk(const stored_region *region, const chunk *entry, const char *piece,
                              size_t size, mca_error *error)
{
    XXH128_hash_t hash = XXH3_128bits(piece, size);
    if (hash.low64 == entry->hash[0] && hash.high64 == entry->hash[1])
        return MCA_OK;
    return opl_format_blame(region, error);
}

/* The next of the reader's list. */
static mca_status read_next(const folder *job, stored_file *file, const stored_region *region,
                            char *piece, size_t size, mca_error *error)
{
    chunk entry;
    mca_status status = opl_chunk_list_next(&file->reader->list, &entry, error);
    if (status)
        return status;

    status = read_chunk(job, file, &entry, piece, size, error);
    if (!status)
        status = check_chunk(region, &entry, piece, size, error);
    if (status && entry.number != file->header.number)
        mca_error_set(error, status, "%s (in what it takes from checkpoint %" PRIu64 ")",
                      error->message, entry.number);
    return status;
}

static mca_status read_region(const folder *job, stored_file *file, const stored_region *region,
                              destination to, mca_error *error)
{
    chunk_reader *reader = file->reader;
    reader->held = 0;
    opl_chunk_list_open(&reader->list, file, region);
    for (uint64_t done = 0; done < region->size; done += file->scheme.chunk_size) {
        size_t size = opl_least(region->size - done, file->scheme.chunk_size);
        char *piece = is_read_in_place(&to) ? to.memory + done : reader->piece;
        mca_status status = read_next(job, file, region, piece, size, error);
        if (!status)
            status = opl_destination_put(&to, done, piece, size, error);
        if (status)
            return status;
    }
    return MCA_OK;
}

static mca_status make_reader(stored_file *file, mca_error *error)
{
    if (!file->reader)
        file->reader = calloc(1, sizeof(chunk_reader));
    return file->reader ? MCA_OK : mca_error_no_memory(error);
}

mca_status opl_chunks_read(const folder *job, stored_file *file, const stored_region *regions,
                           size_t count, destination to, mca_error *error)
{
    mca_status status = make_reader(file, error);
    for (size_t i = 0; !status && i < count; i++)
        status = read_region(job, file, &regions[i], to, error);
    return status;
}

static mca_status hold_chunk(const folder *job, stored_file *file, const stored_region *region,
                             uint64_t index, mca_error *error)
{
    chunk_reader *reader = file->reader;
    uint64_t place = region->offset + index * sizeof(chunk);
    if (reader->held == place)
        return MCA_OK;

    opl_chunk_list_open(&reader->list, file, region);
    reader->list.offset = place;
    reader->list.left = 1;
    uint64_t chunk_size = file->scheme.chunk_size;
    size_t size = opl_least(region->size - index * chunk_size, chunk_size);
    mca_status status = read_next(job, file, region, reader->piece, size, error);
    reader->held = status ? 0 : place;
    return status;
}

mca_status opl_chunks_read_range(const folder *job, stored_file *file, const stored_region *region,
                                 uint64_t offset, char *data, size_t size, mca_error *error)
{
    uint64_t chunk_size = file->scheme.chunk_size;
    mca_status status = make_reader(file, error);
    for (size_t done = 0; !status && done < size;) {
        uint64_t within = (offset + done) % chunk_size;
        size_t taken = opl_least(chunk_size - within, size - done);
        status = hold_chunk(job, file, region, (offset + done) / chunk_size, error);
        if (!status)
            memcpy(data + done, file->reader->piece + within, taken);
        done += taken;
    }
    return status;
}

void opl_chunks_release(stored_file *file)
{
    chunk_reader *reader = file->reader;
    if (!reader)
        return;

    size_t position = 0;
    const int *base;
    while ((base = map_next(&reader->bases, &position)))
        close(*base);
    map_free_all(&reader->bases);
    mca_module_close(reader->codec);
    free(reader);
    file->reader = NULL;
}
