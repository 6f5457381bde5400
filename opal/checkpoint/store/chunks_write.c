/* Its memory is the same for a file of any size: the lists of chunks, old and new, pass through it.
 */
#include "opal/checkpoint/store/catalog.h"
#include "opal/checkpoint/store/holders.h"
#include "opal/core/runtime/runtime.h"
#include <opalite/codec.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <xxhash.h>

struct chunk_writer {
    file_header header;
    const packing *how;
    bool has_tried_codec;
    const atomic_bool *cancelled;

    section *sections; /* the scheme follows the last */
    size_t section_count;

    stored_file base;
    bool base_has_rank;
    holders earlier;
    chunk_list old; /* of the same region there; none is left if there is no such */

    const outgoing *region; /* that is being written, and then the rest of the rank's */
    uint64_t region_left;
    size_t partial_size;

    uint64_t list_offset;
    size_t entry_count;
    chunk entries[CHUNKS_AT_ONCE];

    appender file;
    size_t gathered_size;
    char gathered[2 * PIECE], incoming[PIECE], partial[PIECE], trial[PIECE];
};

static mca_status write_gathered(chunk_writer *writer, mca_error *error)
{
    size_t size = writer->gathered_size;
    writer->gathered_size = 0;
    return opl_append(&writer->file, writer->gathered, size)
               ? MCA_OK
               : mca_error_errno(error, "writing failed");
}

static mca_status write_entries(chunk_writer *writer, mca_error *error)
{
    size_t size = writer->entry_count * sizeof(chunk);
    if (!opl_write_at(writer->file.fd, writer->entries, size, writer->list_offset))
        return mca_error_errno(error, "writing failed");
    writer->list_offset += size;
    writer->entry_count = 0;
    return MCA_OK;
}

/* Otherwise a faulty codec would be found out only at a restart, with the good checkpoints gone. */
static mca_status try_codec(chunk_writer *writer, const char *bytes, size_t size,
                            const char *packed, size_t packed_size, mca_error *error)
{
    const mca_module *codec = writer->how->codec;
    const opl_codec_ops *ops = codec->ops;
    writer->has_tried_codec = true;
    if (packed_size < size &&
        !ops->decompress(codec->self, packed, packed_size, writer->trial, size, error) &&
        memcmp(writer->trial, bytes, size) == 0)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_STATE,
                         "codec/%s does not give back what it was given: select another codec, and "
                         "run opalite selftest on this one",
                         codec->component->name);
}

static mca_status store(chunk_writer *writer, const char *bytes, size_t size, chunk *entry,
                        mca_error *error)
{
    const mca_module *codec = writer->how->codec;
    char *place = writer->gathered + writer->gathered_size;
    size_t stored_size = 0;
    if (codec)
        stored_size = ((const opl_codec_ops *)codec->ops)
                          ->compress(codec->self, bytes, size, place, size - 1);
    if (stored_size && (!writer->has_tried_codec || stored_size >= size)) {
        mca_status status = try_codec(writer, bytes, size, place, stored_size, error);
        if (status)
            return status;
    }

    if (!stored_size) {
        memcpy(place, bytes, size);
        stored_size = size;
    }

    entry->number = writer->header.number;
    entry->offset = writer->file.offset + writer->gathered_size;
    entry->size = (uint32_t)stored_size;
    writer->gathered_size += stored_size;
    return writer->gathered_size >= PIECE ? write_gathered(writer, error) : MCA_OK;
}

/* What cannot be read of the base is only written again. */
static bool find_in_base(chunk_writer *writer, chunk *entry)
{
    chunk old;
    mca_error ignored;
    if (!writer->old.left)
        return false;
    if (opl_chunk_list_next(&writer->old, &old, &ignored)) {
        writer->old.left = 0;
        return false;
    }
    if (memcmp(old.hash, entry->hash, sizeof old.hash) != 0 ||
        !opl_holders_have(&writer->earlier, &old))
        return false;
    *entry = old;
    return true;
}

static mca_status add_chunk(chunk_writer *writer, const char *bytes, size_t size, mca_error *error)
{
    XXH128_hash_t hash = XXH3_128bits(bytes, size);
    chunk entry = {.hash = {hash.low64, hash.high64}};
    if (!find_in_base(writer, &entry)) {
        mca_status status = store(writer, bytes, size, &entry, error);
        if (status)
            return status;
    }

    uint64_t place = writer->list_offset + writer->entry_count * sizeof entry;
    entry.check = opl_chunk_check(&entry, writer->header.attempt, place);
    writer->entries[writer->entry_count++] = entry;
    writer->region_left -= size;
    return writer->entry_count == CHUNKS_AT_ONCE ? write_entries(writer, error) : MCA_OK;
}

static void begin_next_region(chunk_writer *writer)
{
    while (!writer->region->size)
        writer->region++;
    const outgoing *region = writer->region++;
    writer->region_left = region->size;

    const stored_region *old =
        writer->base_has_rank
            ? opl_format_find_block(&writer->base, region->name, block_number(region->array))
            : NULL;
    writer->old.left = 0;
    if (old)
        opl_chunk_list_open(&writer->old, &writer->base, old);
}

/* Takes the bytes of the rank's regions in turn. A piece belongs to one region. */
static mca_status add_piece(void *data, const void *piece, size_t size, mca_error *error)
{
    chunk_writer *writer = data;
    if (writer->cancelled && atomic_load(writer->cancelled))
        return mca_error_set(error, MCA_ERR_STATE, "it was cancelled");
    if (size && !writer->region_left)
        begin_next_region(writer);

    const char *bytes = piece;
    mca_status status = MCA_OK;
    while (!status && size) {
        size_t whole = opl_least(writer->region_left, writer->how->scheme.chunk_size);
        size_t taken = opl_least(size, whole - writer->partial_size);
        if (taken == whole) {
            status = add_chunk(writer, bytes, whole, error);
        } else {
            memcpy(writer->partial + writer->partial_size, bytes, taken);
            writer->partial_size = (writer->partial_size + taken) % whole;
            if (!writer->partial_size)
                status = add_chunk(writer, writer->partial, whole, error);
        }
        bytes += taken;
        size -= taken;
    }
    return status;
}

static mca_status write_table(chunk_writer *writer, section *part, const outgoing *regions,
                              mca_error *error)
{
    char *table = malloc(part->table_size + 1);
    if (!table)
        return mca_error_no_memory(error);
    char *at = table;
    for (size_t i = 0; i < part->region_count; i++)
        at += opl_table_put(at, &regions[i], 0);
    part->table_checksum = XXH3_64bits(table, part->table_size);

    mca_status status = MCA_OK;
    if (!opl_append(&writer->file, table, part->table_size))
        status = mca_error_errno(error, "writing failed");
    free(table);
    return status;
}

static mca_status begin_rank(chunk_writer *writer, int rank, uint64_t identity,
                             const outgoing *regions, size_t count, mca_error *error)
{
    size_t index = writer->section_count++;
    section *part = &writer->sections[index];
    *part = (section){.rank = rank,
                      .region_count = (uint32_t)count,
                      .identity = identity,
                      .offset = writer->file.offset,
                      .table_size = opl_table_size(regions, count)};
    mca_status status = write_table(writer, part, regions, error);

    writer->list_offset = writer->file.offset;
    for (size_t i = 0; i < count; i++) {
        part->data_size += regions[i].size;
        writer->file.offset += chunk_count(&writer->how->scheme, regions[i].size) * sizeof(chunk);
    }
    writer->region = regions;

    mca_error ignored;
    writer->base_has_rank = writer->base.regions &&
                            !opl_format_select(&writer->base, index, &ignored) &&
                            writer->base.rank == rank;
    return status;
}

static mca_status end_rank(chunk_writer *writer, mca_error *error)
{
    mca_status status = write_entries(writer, error);
    return status ? status : write_gathered(writer, error);
}

mca_status opl_chunk_writer_add_regions(chunk_writer *writer, const outgoing *regions, size_t count,
                                        mca_error *error)
{
    mca_status status =
        begin_rank(writer, writer->header.rank, writer->header.identity, regions, count, error);
    for (size_t i = 0; !status && i < count; i++)
        status = opl_outgoing_stream(&regions[i], writer->incoming, add_piece, writer, error);
    return status ? status : end_rank(writer, error);
}

mca_status opl_chunk_writer_add_file(chunk_writer *writer, const folder *source, stored_file *file,
                                     const atomic_bool *cancelled, mca_error *error)
{
    mca_status status = opl_catalog_load(source, file, error);
    if (status)
        return status;
    size_t count = file->header.region_count;
    outgoing *regions = calloc(count + 1, sizeof *regions);
    if (!regions)
        return mca_error_no_memory(error);
    for (size_t i = 0; i < count; i++)
        regions[i] = (outgoing){.name = file->regions[i].name,
                                .size = file->regions[i].size,
                                .kind = file->regions[i].kind,
                                .array = file->regions[i].array};

    writer->cancelled = cancelled;
    status = begin_rank(writer, file->rank, file->header.identity, regions, count, error);
    if (!status)
        status = opl_folder_stream(source, file, (destination){.take = add_piece, .data = writer},
                                   error);
    free(regions);
    return status ? status : end_rank(writer, error);
}

static void open_base(chunk_writer *writer, const folder *job)
{
    const chunk_scheme *scheme = &writer->how->scheme;
    mca_error ignored;
    if (!scheme->base ||
        opl_folder_read(job, scheme->base, NULL, writer->header.rank, &writer->base, &ignored))
        return;
    const chunk_scheme *old = &writer->base.scheme;
    if (old->chunk_size != scheme->chunk_size || strcmp(old->codec, scheme->codec) != 0)
        opl_format_close(&writer->base);
}

static chunk_writer *new_writer(const folder *job, int fd, const file_header *about,
                                const packing *how, size_t ranks)
{
    size_t table_size = ranks * sizeof(section) + sizeof how->scheme;
    chunk_writer *made = calloc(1, sizeof *made);
    section *sections = calloc(1, table_size);
    if (!made || !sections) {
        free(made);
        free(sections);
        return NULL;
    }

    memcpy(&sections[ranks], &how->scheme, sizeof how->scheme);
    made->header = *about;
    made->header.region_count = (uint32_t)ranks;
    made->header.table_size = table_size;
    made->how = how;
    made->sections = sections;
    made->earlier = (holders){job, about->rank};
    made->file = (appender){.fd = fd, .offset = sizeof *about + table_size};
    return made;
}

static void free_writer(chunk_writer *writer)
{
    opl_format_close(&writer->base);
    map_free_all(&writer->earlier.looked);
    free(writer->sections);
    free(writer);
}

static bool write_front(chunk_writer *writer)
{
    file_header *header = &writer->header;
    header->data_size = writer->file.offset - header->table_size - sizeof *header;
    opl_header_seal(header, writer->how->computation, writer->sections);
    return opl_write_at(writer->file.fd, writer->sections, header->table_size, sizeof *header) &&
           opl_write_at(writer->file.fd, header, sizeof *header, 0);
}

/* Frees the writer. MCA_ERR_BUSY is that it has used a base that is now gone. */
static mca_status write_with(chunk_writer *writer, chunk_source from, mca_error *error)
{
    mca_status status = from.add_ranks(from.data, writer, error);
    if (!status && !opl_holders_remain(&writer->earlier))
        status = MCA_ERR_BUSY;
    if (!status && !write_front(writer))
        status = mca_error_errno(error, "writing failed");
    free_writer(writer);
    return status;
}

mca_status opl_chunks_write(const folder *job, int fd, const file_header *about, const packing *how,
                            chunk_source from, mca_error *error)
{
    chunk_writer *writer = new_writer(job, fd, about, how, from.ranks);
    if (!writer)
        return mca_error_no_memory(error);
    open_base(writer, job);
    mca_status status = write_with(writer, from, error);
    if (status != MCA_ERR_BUSY)
        return status;

    if (ftruncate(fd, 0))
        return mca_error_errno(error, "writing failed");
    writer = new_writer(job, fd, about, how, from.ranks);
    return writer ? write_with(writer, from, error) : mca_error_no_memory(error);
}
