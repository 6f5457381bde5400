#include "opal/checkpoint/store/catalog.h"
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

const char opl_catalog_name[STORED_NAME_LIMIT + 2] = {[0 ... STORED_NAME_LIMIT] = '~'};

typedef struct catalog_entry {
    uint32_t kind, name_size; /* the name follows, padded with NULs; then an array's shape */
} catalog_entry;

static size_t entry_size(catalog_entry entry)
{
    return sizeof entry + entry.name_size + (entry.kind == REGION_ARRAY ? sizeof(array_shape) : 0);
}

/* `file->catalog_blocks` has room for as many as can fit. */
static bool parse(stored_file *file, const char *catalog, size_t size)
{
    array_block *next_block = file->catalog_blocks;
    for (size_t at = 0; at < size;) {
        catalog_entry entry;
        if (size - at < sizeof entry)
            return false;
        memcpy(&entry, catalog + at, sizeof entry);
        if (entry.kind >= REGION_INTERNAL || entry.name_size % 8 || entry_size(entry) > size - at)
            return false;

        const char *name = catalog + at + sizeof entry;
        if (strnlen(name, entry.name_size) == entry.name_size)
            return false;
        stored_region *region = opl_format_find(file, name);
        if (!region || region->kind != REGION_OWN)
            return false;
        region->kind = (region_kind)entry.kind;
        if (entry.kind == REGION_ARRAY) {
            memcpy(&next_block->shape, name + entry.name_size, sizeof(array_shape));
            region->array = next_block++;
        }
        if (!opl_region_is_sound(region->kind, region->size, region->array))
            return false;
        at += entry_size(entry);
    }
    return true;
}

static void drop_region(stored_file *file, stored_region *dropped)
{
    file->header.region_count--;
    size_t later = (size_t)(file->regions + file->header.region_count - dropped);
    memmove(dropped, dropped + 1, later * sizeof *dropped);
}

mca_status opl_catalog_load(const folder *job, stored_file *file, mca_error *error)
{
    stored_region *region = opl_format_find(file, opl_catalog_name);
    if (!region || file->catalog_blocks)
        return MCA_OK;

    char *catalog = malloc(region->size + 1);
    file->catalog_blocks = calloc(region->size / sizeof(array_shape) + 1, sizeof(array_block));
    mca_status status = MCA_ERR_NO_MEMORY;
    if (catalog && file->catalog_blocks)
        status = opl_folder_read_region(job, file, region, catalog, error);
    else
        mca_error_no_memory(error);
    if (!status && !parse(file, catalog, region->size))
        status =
            mca_error_set(error, MCA_ERR_CORRUPT,
                          "the catalog of rank %d in checkpoint %" PRIu64 " in %s makes no sense",
                          file->rank, file->header.number, job->path);
    free(catalog);
    if (!status)
        drop_region(file, region);
    return status;
}
