#include "opal/checkpoint/store/catalog.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char opl_catalog_name[STORED_NAME_LIMIT + 2] = {[0 ... STORED_NAME_LIMIT] = '~'};

typedef struct catalog_entry {
    uint32_t kind, name_size; /* the name follows, padded with NULs; then an array's shape */
} catalog_entry;

const char *opl_kind_name(region_kind kind)
{
    static const char *const names[] = {
        [REGION_OWN] = "region",         [REGION_COMMON] = "common region",
        [REGION_ARRAY] = "array",        [REGION_APPENDED] = "protected file",
        [REGION_ROUTED] = "routed file", [REGION_INTERNAL] = "record of Opalite's"};
    return names[kind];
}

static size_t entry_size(catalog_entry entry)
{
    return sizeof entry + entry.name_size + (entry.kind == REGION_ARRAY ? sizeof(array_shape) : 0);
}

size_t opl_catalog_put(char *at, const char *name, region_kind kind, const array_shape *shape)
{
    catalog_entry entry = {kind, (uint32_t)(strlen(name) / 8 + 1) * 8};
    if (at) {
        memcpy(at, &entry, sizeof entry);
        strncpy(at + sizeof entry, name, entry.name_size);
    }
    if (at && kind == REGION_ARRAY)
        memcpy(at + sizeof entry + entry.name_size, shape, sizeof *shape);
    return entry_size(entry);
}

static bool fits_its_kind(const stored_region *region)
{
    if (region->kind == REGION_ARRAY)
        return opl_shape_is_sound(region->shape) &&
               opl_box_bytes(region->shape, &region->shape->block) == region->size;
    return region->kind != REGION_APPENDED || region->size == sizeof(file_mark);
}

static bool parse(stored_file *file, size_t size)
{
    for (size_t at = 0; at < size;) {
        catalog_entry entry;
        if (size - at < sizeof entry)
            return false;
        memcpy(&entry, file->catalog + at, sizeof entry);
        if (entry.kind >= REGION_INTERNAL || entry.name_size % 8 || entry_size(entry) > size - at)
            return false;

        const char *name = file->catalog + at + sizeof entry;
        if (strnlen(name, entry.name_size) == entry.name_size)
            return false;
        stored_region *region = opl_format_find(file, name);
        if (!region || region->kind == REGION_INTERNAL)
            return false;
        region->kind = (region_kind)entry.kind;
        if (entry.kind == REGION_ARRAY)
            region->shape = (const array_shape *)(const void *)(name + entry.name_size);
        if (!fits_its_kind(region))
            return false;
        at += entry_size(entry);
    }
    return true;
}

mca_status opl_catalog_load(const folder *job, stored_file *file, mca_error *error)
{
    const stored_region *catalog = opl_format_find(file, opl_catalog_name);
    if (!catalog || file->catalog)
        return MCA_OK;

    file->catalog = malloc(catalog->size + 1);
    if (!file->catalog)
        return mca_error_no_memory(error);
    mca_status status = opl_folder_read_region(job, file, catalog, file->catalog, error);
    if (status || parse(file, catalog->size))
        return status;
    return mca_error_set(error, MCA_ERR_CORRUPT,
                         "the catalog of rank %d in checkpoint %" PRIu64 " in %s makes no sense",
                         file->rank, file->header.number, job->path);
}
