/* The headers of every format. */
#include "opal/checkpoint/store/format.h"
#include "opal/core/runtime/system.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>
#include <xxhash.h>

enum { LEAST_ENTRY_SIZE = 24 };

const char *opl_time_text(const file_header *header, char text[TIME_TEXT_SIZE])
{
    struct tm parts;
    time_t seconds = (time_t)(header->unix_ns / 1000000000);
    strftime(text, TIME_TEXT_SIZE, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&seconds, &parts));
    return text;
}

void opl_header_seal(file_header *header, uint64_t computation, const void *table)
{
    header->magic = FORMAT_MAGIC;
    header->version = FORMAT_3;
    header->identity = computation;
    header->table_checksum = XXH3_64bits(table, header->table_size);
    header->checksum = XXH3_64bits(header, offsetof(file_header, checksum));
}

static mca_status blame_table(mca_error *error)
{
    return mca_error_set(error, MCA_ERR_CORRUPT, "its table of regions is damaged");
}

mca_status opl_format_blame(const stored_region *region, mca_error *error)
{
    const char *internal = *region->name ? "(catalog)" : "(messages in flight)";
    return mca_error_set(error, MCA_ERR_CORRUPT, "the region \"%.200s\" fails its checksum",
                         region->kind == REGION_INTERNAL ? internal : region->name);
}

static mca_status check_length(const stored_file *file, mca_error *error)
{
    const file_header *header = &file->header;
    uint64_t rest = file->size - sizeof *header;
    bool is_short = header->table_size > rest || header->data_size > rest - header->table_size;
    if (!is_short && header->data_size == rest - header->table_size)
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_CORRUPT,
                         "the file is too %s: it has %" PRIu64 " bytes, not %" PRIu64,
                         is_short ? "short" : "long", file->size,
                         sizeof *header + header->table_size + header->data_size);
}

static mca_status read_header(stored_file *file, mca_error *error)
{
    file_header *header = &file->header;
    if (!opl_system_file_size(file->fd, &file->size))
        return mca_error_errno(error, "reading failed");
    mca_status status = opl_read_at(file->fd, header, sizeof *header, 0, error);
    if (status)
        return status;

    if (header->magic != FORMAT_MAGIC)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it is not a checkpoint file");
    if (header->checksum != XXH3_64bits(header, offsetof(file_header, checksum)))
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "its header, of format %" PRIu32 ", fails its checksum",
                             header->version);
    if (header->version < FORMAT_1 || header->version > FORMAT_3)
        return mca_error_set(error, MCA_ERR_VERSION,
                             "it has format %" PRIu32
                             ", and this release reads up to format %d: use a newer Opalite",
                             header->version, FORMAT_3);
    return check_length(file, error);
}

/* After a failure it is still open, with no region. */
static mca_status read_table(stored_file *file, const section *part, mca_error *error)
{
    file->header.region_count = 0;
    if (part->offset > file->size || part->table_size > file->size - part->offset ||
        part->region_count > part->table_size / LEAST_ENTRY_SIZE)
        return blame_table(error);

    char *table = malloc(part->table_size + 1);
    stored_region *regions = calloc((size_t)part->region_count + 1, sizeof *regions);
    if (!table || !regions) {
        free(table);
        free(regions);
        return mca_error_no_memory(error);
    }

    free(file->table);
    free(file->regions);
    free(file->catalog_blocks);
    file->catalog_blocks = NULL;
    file->table = table;
    file->regions = regions;

    mca_status status = opl_read_at(file->fd, table, part->table_size, part->offset, error);
    if (status)
        return status;
    if (XXH3_64bits(table, part->table_size) != part->table_checksum ||
        !opl_table_parse(file, part))
        return blame_table(error);

    file->rank = part->rank;
    file->header.identity = part->identity;
    file->header.region_count = part->region_count;
    file->header.data_size = part->data_size;
    return MCA_OK;
}

static mca_status open_format_1(stored_file *file, mca_error *error)
{
    const file_header *header = &file->header;
    section whole = {.rank = header->rank,
                     .region_count = header->region_count,
                     .identity = header->identity,
                     .offset = sizeof *header,
                     .table_size = header->table_size,
                     .table_checksum = header->table_checksum,
                     .data_size = header->data_size};
    file->section_count = 1;
    return read_table(file, &whole, error);
}

static bool is_sound(const stored_file *file)
{
    const chunk_scheme *scheme = &file->scheme;
    bool must_have_chunks = file->header.version == FORMAT_2 || scheme->base || *scheme->codec;
    if ((must_have_chunks && !scheme->chunk_size) || scheme->chunk_size > PIECE ||
        scheme->node_files > file->header.ranks)
        return false;
    if (scheme->root > scheme->base || (scheme->base && scheme->base >= file->header.number) ||
        !memchr(scheme->codec, '\0', sizeof scheme->codec))
        return false;

    for (size_t i = 0; i < file->section_count; i++)
        if (file->sections[i].rank < 0 || (uint32_t)file->sections[i].rank >= file->header.ranks)
            return false;
    return true;
}

static mca_status open_sections(stored_file *file, mca_error *error)
{
    const file_header *header = &file->header;
    size_t sections_size = (size_t)header->region_count * sizeof(section);
    size_t fixed_size = sections_size + sizeof file->scheme;
    if (header->table_size < fixed_size)
        return blame_table(error);
    char *table = malloc(header->table_size);
    if (!table)
        return mca_error_no_memory(error);
    file->sections = (section *)(void *)table;

    mca_status status = opl_read_at(file->fd, table, header->table_size, sizeof *header, error);
    if (status)
        return status;
    if (XXH3_64bits(table, header->table_size) != header->table_checksum)
        return blame_table(error);
    memcpy(&file->scheme, table + sections_size, sizeof file->scheme);
    file->computation = header->identity;
    file->description = (byte_span){table + fixed_size, header->table_size - fixed_size};
    file->section_count = header->region_count;
    if (!is_sound(file))
        return blame_table(error);

    if (file->section_count)
        return read_table(file, file->sections, error);
    file->regions = calloc(1, sizeof(stored_region));
    return file->regions ? MCA_OK : mca_error_no_memory(error);
}

static void close_and_free(stored_file *file)
{
    close(file->fd);
    free(file->sections);
    free(file->table);
    free(file->regions);
    free(file->catalog_blocks);
    *file = (stored_file){0};
}

mca_status opl_format_open(int fd, stored_file *file, mca_error *error)
{
    *file = (stored_file){.fd = fd};
    mca_status status = read_header(file, error);
    if (!status)
        status = file->header.version == FORMAT_1 ? open_format_1(file, error)
                                                  : open_sections(file, error);
    if (status)
        close_and_free(file);
    return status;
}

mca_status opl_format_select(stored_file *file, size_t index, mca_error *error)
{
    if (index >= file->section_count)
        return mca_error_set(error, MCA_ERR_CORRUPT, "it holds too few ranks");
    return file->sections ? read_table(file, &file->sections[index], error) : MCA_OK;
}

void opl_format_release(stored_file *file)
{
    if (file->regions)
        close_and_free(file);
}
