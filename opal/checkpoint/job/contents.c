/* Lists what a rank saves: for the crs, memory that is contiguous, and the rest in the target's
   extras. An array with ghost cells is both: the crs gets all from its first byte to its last. */
#include "opal/checkpoint/job/appended.h"

/* Adds one that has a copy of the name, and `*room` for `extra` bytes. NULL when out of memory. */
static outgoing *add_extra(vector *extras, const char *name, size_t extra, void **room)
{
    size_t name_size = strlen(name) + 1;
    outgoing *added = malloc(sizeof *added + extra + name_size);
    if (!added || !vector_push(extras, added)) {
        free(added);
        return NULL;
    }
    *room = added + 1;
    *added = (outgoing){.name = memcpy((char *)*room + extra, name, name_size)};
    return added;
}

static mca_status add_array(vector *extras, const region *array, opl_crs_region *given,
                            mca_error *error)
{
    layout runs = layout_in_memory(array, &array->array->shape.block);
    *given = (opl_crs_region){array->name, array->data, opl_layout_span(&runs)};
    if (runs.size)
        given->data = (const char *)array->data + runs.first;
    if (!runs.levels)
        return MCA_OK;

    void *room;
    outgoing *added = add_extra(extras, array->name, sizeof runs, &room);
    if (!added)
        return mca_error_no_memory(error);
    added->runs = memcpy(room, &runs, sizeof runs);
    return MCA_OK;
}

static mca_status add_mark(vector *extras, const region *file, mca_error *error)
{
    void *room;
    outgoing *added = add_extra(extras, file->name, sizeof(file_mark), &room);
    if (!added)
        return mca_error_no_memory(error);
    added->data = room;
    added->size = sizeof(file_mark);
    return opl_appended_mark(file->file, room, error);
}

static mca_status add_routed(vector *extras, const char *directory, const region *file,
                             mca_error *error)
{
    void *room;
    size_t path_size = strlen(directory) + strlen(file->name) + 2;
    outgoing *added = add_extra(extras, file->name, path_size, &room);
    if (!added)
        return mca_error_no_memory(error);
    snprintf(room, path_size, "%s/%s", directory, file->name);
    added->path = room;
    added->size = file->size;
    return MCA_OK;
}

/* Returns its size, and writes it unless `catalog` is NULL. */
static size_t put_catalog(const opl_checkpoint *checkpoint, char *catalog)
{
    const vector *sets[] = {&checkpoint->regions.all, &checkpoint->routed.all};
    size_t size = 0;
    for (size_t set = 0; set < COUNT(sets); set++)
        for (size_t i = 0; i < sets[set]->count; i++) {
            const region *each = sets[set]->items[i];
            if (each->kind != REGION_OWN)
                size += opl_catalog_put(catalog ? catalog + size : NULL, each->name, each->kind,
                                        each->array ? &each->array->shape : NULL);
        }
    return size;
}

static mca_status add_catalog(opl_checkpoint *checkpoint, mca_error *error)
{
    size_t size = put_catalog(checkpoint, NULL);
    if (!size)
        return MCA_OK;

    void *room;
    outgoing *added = add_extra(&checkpoint->target.extras, opl_catalog_name, size, &room);
    if (!added)
        return mca_error_no_memory(error);
    added->data = room;
    added->size = put_catalog(checkpoint, room);
    return MCA_OK;
}

mca_status opl_contents_list(opl_checkpoint *checkpoint, opl_crs_region *given, size_t *count,
                             mca_error *error)
{
    vector *extras = &checkpoint->target.extras;
    mca_status status = add_catalog(checkpoint, error);
    *count = 0;
    for (size_t i = 0; !status && i < checkpoint->regions.all.count; i++) {
        const region *each = checkpoint->regions.all.items[i];
        if (each->kind == REGION_APPENDED) {
            status = add_mark(extras, each, error);
            continue;
        }
        given[*count] = (opl_crs_region){each->name, each->data, each->size};
        if (each->kind == REGION_ARRAY)
            status = add_array(extras, each, &given[*count], error);
        ++*count;
    }

    for (size_t i = 0; !status && i < checkpoint->routed.all.count; i++)
        status = add_routed(extras, checkpoint->routing, checkpoint->routed.all.items[i], error);
    return status;
}
