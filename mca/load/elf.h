/* An ELF file, as image_elf.c and constants_elf.c share it. */
#ifndef MCA_ELF_H
#define MCA_ELF_H

#include "mca/load/load.h"
#include <link.h>

enum { SEGMENT_LIMIT = 128, FILE_PAGE = 4096, CACHED_PAGES = 8 };

/* A word that the loader writes, and what it would be if the library were at address 0. */
typedef struct relocation {
    uintptr_t address, word;
} relocation;

/* The addresses of the loader's tables, or 0. */
typedef struct dynamic_tables {
    uintptr_t symbols, names, hash, gnu_hash, relocations;
    size_t relocations_size;
} dynamic_tables;

struct image_file {
    int fd;
    uint64_t size;
    size_t budget; /* of work that is left, in bytes */
    ElfW(Ehdr) header;
    dynamic_tables tables;
    relocation *relocations; /* of constant data, by address */
    size_t relocation_count, relocation_capacity;
    uint64_t cached[CACHED_PAGES]; /* the number of each page, from 1; or 0 */
    ElfW(Phdr) segments[SEGMENT_LIMIT];
    char pages[CACHED_PAGES][FILE_PAGE];
};

/* False, with errno set, if that is not all in the file, or the budget is spent. */
bool mca_elf_read(image_file *file, uint64_t offset, void *copy, size_t size);

#endif
