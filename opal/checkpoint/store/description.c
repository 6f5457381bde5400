#include "opal/checkpoint/store/description.h"
#include <stdio.h>

static field *add_zeroed(vector *description, size_t size)
{
    field *added = calloc(1, size);
    if (added && vector_push(description, added))
        return added;
    free(added);
    return NULL;
}

field *opl_field_add(vector *description, field_kind kind, const char *name, const char *text)
{
    size_t name_size = strlen(name) + 1;
    size_t text_size = strlen(text) + 1;
    size_t size = (sizeof(field) + name_size + text_size + 7) / 8 * 8;
    field *added = add_zeroed(description, size);
    if (!added)
        return NULL;
    added->size = (uint32_t)size;
    added->kind = (uint16_t)kind;
    memcpy(added->name, name, name_size);
    memcpy(added->name + name_size, text, text_size);
    return added;
}

field *opl_field_add_copy(vector *description, const field *original)
{
    field *added = add_zeroed(description, original->size);
    return added ? memcpy(added, original, original->size) : NULL;
}

static int compare_with(const field *each, int kind, const char *name)
{
    return each->kind == kind ? strcmp(each->name, name) : each->kind - kind;
}

int opl_field_order(const field *first, const field *second)
{
    return compare_with(first, second->kind, second->name);
}

static int by_kind_and_name(const void *a, const void *b)
{
    return opl_field_order(*(void *const *)a, *(void *const *)b);
}

void opl_description_sort(vector *description)
{
    if (description->count)
        qsort(description->items, description->count, sizeof(void *), by_kind_and_name);
}

field *opl_field_find(const vector *sorted, field_kind kind, const char *name)
{
    for (size_t low = 0, high = sorted->count; low < high;) {
        size_t middle = (low + high) / 2;
        int order = compare_with(sorted->items[middle], (int)kind, name);
        if (order == 0)
            return sorted->items[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

mca_status opl_description_encode(const vector *description, size_t front, byte_span *bytes,
                                  mca_error *error)
{
    size_t size = front;
    for (size_t i = 0; i < description->count; i++)
        size += ((const field *)description->items[i])->size;
    char *at = malloc(size + 1);
    *bytes = (byte_span){at, at ? size : 0};
    if (!at)
        return mca_error_no_memory(error);

    at += front;
    for (size_t i = 0; i < description->count; i++) {
        const field *each = description->items[i];
        memcpy(at, each, each->size);
        at += each->size;
    }
    return MCA_OK;
}

/* 0 if it is not sound. */
static size_t size_of_field(const char *at, size_t left)
{
    field head;
    if (left < sizeof head)
        return 0;
    memcpy(&head, at, sizeof head);
    if (head.size > left || head.size <= sizeof head || head.size % 8 || head.kind >= FIELD_KINDS)
        return 0;
    const char *end = at + head.size;
    const char *name_end = memchr(at + sizeof head, '\0', head.size - sizeof head);
    return name_end && memchr(name_end + 1, '\0', (size_t)(end - name_end - 1)) ? head.size : 0;
}

mca_status opl_description_decode(byte_span bytes, vector *description, mca_error *error)
{
    for (size_t done = 0; done < bytes.size;) {
        const char *at = (const char *)bytes.data + done;
        size_t size = size_of_field(at, bytes.size - done);
        if (!size)
            return mca_error_set(error, MCA_ERR_CORRUPT, "its description makes no sense");
        field *added = add_zeroed(description, size);
        if (!added)
            return mca_error_no_memory(error);
        memcpy(added, at, size);
        done += size;
    }
    opl_description_sort(description);
    return MCA_OK;
}

writer_digests opl_writer_of(const vector *description)
{
    const field *program = opl_field_find(description, FIELD_PROVENANCE, PROGRAM_FIELD);
    const field *command = opl_field_find(description, FIELD_PROVENANCE, COMMAND_FIELD);
    return (writer_digests){program ? program->digest : 0, command ? command->digest : 0};
}
