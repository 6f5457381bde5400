/* Memory that is freed all at once, and a table of names that lives in it. */
#ifndef MCA_TABLE_H
#define MCA_TABLE_H

#include "mca/text.h"

typedef struct arena {
    struct block *blocks;
    char *free;
    size_t left;
} arena;

void *mca_arena_alloc(arena *memory, size_t size); /* zeroed; NULL when out of memory */
char *mca_arena_copy(arena *memory, span text);
MCA_PRINTF(2) char *mca_arena_print(arena *memory, const char *format, ...);
void mca_arena_free(arena *memory);

typedef struct entry {
    struct entry *next; /* in order of insertion */
    void *value;
    char key[];
} entry;

typedef struct table {
    uint32_t *hashes; /* apart from the entries, so that probing and growing stay in the cache */
    entry **slots, *first, *last;
    size_t capacity, count;
} table;

entry *mca_table_find(const table *names, span key);
entry *mca_table_add(table *names, arena *memory, span key); /* or finds; NULL when out of memory */
void mca_table_free(table *names);

#endif
