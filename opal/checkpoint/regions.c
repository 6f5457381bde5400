/* The memory that the program protects, and what identifies its computation. */
#include "opal/checkpoint/internal.h"
#include <search.h>
#include <xxhash.h>

static int by_name(const void *a, const void *b)
{
    return strcmp(((const region *)a)->name, ((const region *)b)->name);
}

region *opl_region_named(const opl_checkpoint *checkpoint, const char *name)
{
    region **found =
        name ? tfind(&(region){.name = name}, &checkpoint->region_tree, by_name) : NULL;
    return found ? *found : NULL;
}

static region *add(opl_checkpoint *checkpoint, const char *name)
{
    size_t size = strlen(name) + 1;
    region *made = malloc(sizeof *made + size);
    if (!made)
        return NULL;
    *made = (region){.name = memcpy(made + 1, name, size), .index = checkpoint->regions.count};
    if (tsearch(made, &checkpoint->region_tree, by_name) && vector_push(&checkpoint->regions, made))
        return made;
    tdelete(made, &checkpoint->region_tree, by_name);
    free(made);
    return NULL;
}

mca_status opl_checkpoint_protect(opl_checkpoint *checkpoint, const char *name, void *data,
                                  size_t size, mca_error *error)
{
    if (!name || !*name || strnlen(name, STORED_NAME_LIMIT + 1) > STORED_NAME_LIMIT ||
        (size && !data))
        return mca_error_set(
            error, MCA_ERR_ARGUMENT,
            "a region needs a name of 1 to %d bytes, and memory unless its size is 0",
            STORED_NAME_LIMIT);
    region *found = opl_region_named(checkpoint, name);
    if (!found && !(found = add(checkpoint, name)))
        return mca_error_no_memory(error);
    found->data = data;
    found->size = size;
    return MCA_OK;
}

static void drop(opl_checkpoint *checkpoint, region *dropped)
{
    vector *all = &checkpoint->regions;
    region *last = all->items[dropped->index] = all->items[--all->count];
    last->index = dropped->index;
    tdelete(dropped, &checkpoint->region_tree, by_name);
    free(dropped);
}

mca_status opl_checkpoint_unprotect(opl_checkpoint *checkpoint, const char *name, mca_error *error)
{
    region *found = opl_region_named(checkpoint, name);
    if (!found)
        return mca_error_set(error, MCA_ERR_NOT_FOUND, "no protected region is named \"%.200s\"",
                             name ? name : "");
    drop(checkpoint, found);
    return MCA_OK;
}

void opl_protected_free(opl_checkpoint *checkpoint)
{
    for (size_t i = 0; i < checkpoint->regions.count; i++)
        tdelete(checkpoint->regions.items[i], &checkpoint->region_tree, by_name);
    vector_free_all(&checkpoint->regions);
}

void opl_checkpoint_before_save(opl_checkpoint *checkpoint,
                                mca_status (*pack)(opl_checkpoint *checkpoint, void *data,
                                                   mca_error *error),
                                void *data)
{
    checkpoint->pack = pack;
    checkpoint->pack_data = data;
}

void opl_checkpoint_identify(opl_checkpoint *checkpoint, const void *bytes, size_t size)
{
    checkpoint->identity = XXH3_64bits_withSeed(bytes, size, checkpoint->identity);
}
