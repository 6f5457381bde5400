/* A growing array of pointers. */
#ifndef OPL_VECTOR_H
#define OPL_VECTOR_H

#include "mca/util/array.h"

typedef struct vector {
    void **items;
    size_t count, capacity;
} vector;

/* Grows to hold `index`, with NULL in the gap. False when out of memory. */
static inline bool vector_set(vector *array, size_t index, void *item)
{
    if (!ARRAY_RESERVE(array->items, array->capacity, index + 1))
        return false;
    array->items[index] = item;
    array->count = index < array->count ? array->count : index + 1;
    return true;
}

static inline bool vector_push(vector *array, void *item)
{
    return vector_set(array, array->count, item);
}

static inline void *vector_get(const vector *array, size_t index)
{
    return index < array->count ? array->items[index] : NULL;
}

static inline bool vector_has(const vector *array, const void *item)
{
    for (size_t i = 0; i < array->count; i++)
        if (array->items[i] == item)
            return true;
    return false;
}

static inline void vector_free(vector *array)
{
    free(array->items);
    *array = (vector){0};
}

/* Frees the items too. */
static inline void vector_free_all(vector *array)
{
    for (size_t i = 0; i < array->count; i++)
        free(array->items[i]);
    vector_free(array);
}

#endif
