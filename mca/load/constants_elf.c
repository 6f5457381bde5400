/* Reads a library's constants as the loader would leave them. They are in the segments that cannot
   be written, and in RELRO, which becomes so before any constructor runs. */
#include "mca/load/elf.h"
#include <string.h>

/* What stands for a pointer into another library: it is not NULL, and leads nowhere. */
#define FOREIGN_ADDRESS UINTPTR_MAX
enum { SYMBOL_LIMIT = 1024 };

static bool covers(const ElfW(Phdr) * segment, uintptr_t address, size_t size)
{
    uintptr_t within = address - segment->p_vaddr;
    return address >= segment->p_vaddr && within <= segment->p_filesz &&
           size <= segment->p_filesz - within;
}

static const ElfW(Phdr) *
    segment_with(const image_file *file, ElfW(Word) type, uintptr_t address, size_t size)
{
    for (size_t i = 0; i < file->header.e_phnum; i++)
        if (file->segments[i].p_type == type && covers(&file->segments[i], address, size))
            return &file->segments[i];
    return NULL;
}

static bool is_constant(const image_file *file, uintptr_t address, size_t size)
{
    const ElfW(Phdr) *loaded = segment_with(file, PT_LOAD, address, size);
    return loaded && (!(loaded->p_flags & PF_W) || segment_with(file, PT_GNU_RELRO, address, size));
}

static bool read_mapped(image_file *file, uintptr_t address, void *copy, size_t size)
{
    const ElfW(Phdr) *loaded = segment_with(file, PT_LOAD, address, size);
    return loaded && mca_elf_read(file, loaded->p_offset + (address - loaded->p_vaddr), copy, size);
}

static bool read_nth(image_file *file, uintptr_t array, size_t index, void *copy, size_t size)
{
    return array && read_mapped(file, array + index * size, copy, size);
}

bool mca_image_read_text(image_file *file, uintptr_t address, char *text, size_t size)
{
    enum { STEP = 64 };
    const ElfW(Phdr) *loaded = segment_with(file, PT_LOAD, address, 1);
    size_t left = loaded ? loaded->p_filesz - (address - loaded->p_vaddr) : 0;
    size_t limit = left < size ? left : size;
    for (size_t done = 0, part; done < limit; done += part) {
        part = limit - done < STEP ? limit - done : STEP;
        if (!read_mapped(file, address + done, text + done, part))
            return false;
        if (memchr(text + done, '\0', part))
            return is_constant(file, address, strlen(text) + 1);
    }
    return false;
}

/* ---- The loader's tables ---- */

/* False at the end, with the tag DT_NULL if that is the proper one. */
static bool read_tag(image_file *file, size_t index, ElfW(Dyn) * tag)
{
    const ElfW(Phdr) *dynamic = file->segments;
    while (dynamic < file->segments + file->header.e_phnum && dynamic->p_type != PT_DYNAMIC)
        dynamic++;
    if (dynamic < file->segments + file->header.e_phnum &&
        read_nth(file, dynamic->p_vaddr, index, tag, sizeof *tag))
        return tag->d_tag != DT_NULL;
    tag->d_tag = DT_NUM;
    return false;
}

/* DT_RELR needs nothing: it leaves the file's own addresses in place. DT_REL is not understood. */
static bool find_tables(image_file *file)
{
    dynamic_tables *tables = &file->tables;
    ElfW(Dyn) tag;
    for (size_t i = 0; read_tag(file, i, &tag) && tag.d_tag != DT_REL; i++) {
        if (tag.d_tag == DT_SYMTAB)
            tables->symbols = tag.d_un.d_ptr;
        if (tag.d_tag == DT_STRTAB)
            tables->names = tag.d_un.d_ptr;
        if (tag.d_tag == DT_HASH)
            tables->hash = tag.d_un.d_ptr;
        if (tag.d_tag == DT_GNU_HASH)
            tables->gnu_hash = tag.d_un.d_ptr;
        if (tag.d_tag == DT_RELA)
            tables->relocations = tag.d_un.d_ptr;
        if (tag.d_tag == DT_RELASZ)
            tables->relocations_size = tag.d_un.d_val;
    }
    return tag.d_tag == DT_NULL;
}

static bool read_symbol(image_file *file, size_t index, ElfW(Sym) * symbol)
{
    return read_nth(file, file->tables.symbols, index, symbol, sizeof *symbol);
}

static bool read_name(image_file *file, size_t offset, char name[SYMBOL_LIMIT])
{
    return mca_image_read_text(file, file->tables.names + offset, name, SYMBOL_LIMIT);
}

static bool defines(image_file *file, const ElfW(Sym) * symbol, const char *wanted)
{
    char name[SYMBOL_LIMIT];
    return symbol->st_shndx != SHN_UNDEF && ELF64_ST_TYPE(symbol->st_info) == STT_OBJECT &&
           read_name(file, symbol->st_name, name) && strcmp(name, wanted) == 0;
}

typedef struct gnu_hash_header {
    uint32_t buckets, first_symbol, filter_words, filter_shift;
} gnu_hash_header;

static bool find_by_gnu_hash(image_file *file, const char *name, ElfW(Sym) * symbol)
{
    gnu_hash_header head;
    if (!read_nth(file, file->tables.gnu_hash, 0, &head, sizeof head) || !head.buckets)
        return false;
    uint32_t hash = 5381;
    for (const char *letter = name; *letter; letter++)
        hash = hash * 33 + (unsigned char)*letter;

    uintptr_t buckets =
        file->tables.gnu_hash + sizeof head + head.filter_words * sizeof(ElfW(Addr));
    uintptr_t chains = buckets + head.buckets * sizeof(uint32_t);
    uint32_t first;
    if (!read_nth(file, buckets, hash % head.buckets, &first, sizeof first) ||
        first < head.first_symbol)
        return false;

    uint32_t link = 0; /* a symbol's hash, but for the low bit, which ends the chain */
    for (size_t i = first; !(link & 1); i++) {
        if (!read_nth(file, chains, i - head.first_symbol, &link, sizeof link))
            return false;
        if ((link | 1) == (hash | 1) && read_symbol(file, i, symbol) && defines(file, symbol, name))
            return true;
    }
    return false;
}

/* The second word of the older hash table counts the symbols. */
static bool find_by_search(image_file *file, const char *name, ElfW(Sym) * symbol)
{
    uint32_t count;
    if (!read_nth(file, file->tables.hash, 1, &count, sizeof count))
        return false;
    for (size_t i = 1; i < count && read_symbol(file, i, symbol); i++)
        if (defines(file, symbol, name))
            return true;
    return false;
}

/* ---- Relocations ---- */

/* In data, one with no symbol is relative to the library, and any other is to its symbol. */
static bool note_relocation(image_file *file, const ElfW(Rela) * given)
{
    relocation noted = {given->r_offset, (uintptr_t)given->r_addend};
    size_t index = sizeof given->r_info == 8 ? ELF64_R_SYM((uint64_t)given->r_info)
                                             : ELF32_R_SYM(given->r_info);
    ElfW(Sym) symbol;
    if (index && !read_symbol(file, index, &symbol))
        return false;
    if (index)
        noted.word = symbol.st_shndx == SHN_UNDEF ? FOREIGN_ADDRESS : symbol.st_value + noted.word;

    if (!ARRAY_RESERVE(file->relocations, file->relocation_capacity, file->relocation_count + 1))
        return false;
    file->relocations[file->relocation_count] = noted;
    file->relocation_count++;
    return true;
}

static int by_address(const void *a, const void *b)
{
    uintptr_t left = ((const relocation *)a)->address;
    uintptr_t right = ((const relocation *)b)->address;
    return (left > right) - (left < right);
}

static bool read_relocations(image_file *file)
{
    for (size_t i = 0; i < file->tables.relocations_size / sizeof(ElfW(Rela)); i++) {
        ElfW(Rela) given;
        if (!read_nth(file, file->tables.relocations, i, &given, sizeof given))
            return false;
        if (given.r_info && is_constant(file, given.r_offset, sizeof(uintptr_t)) &&
            !note_relocation(file, &given))
            return false;
    }
    if (file->relocation_count)
        qsort(file->relocations, file->relocation_count, sizeof(relocation), by_address);
    return true;
}

bool mca_image_find(image_file *file, const char *name, uintptr_t *address)
{
    ElfW(Sym) symbol;
    if (!find_tables(file) ||
        !(file->tables.gnu_hash ? find_by_gnu_hash : find_by_search)(file, name, &symbol))
        return false;
    *address = symbol.st_value;
    return is_constant(file, *address, 1) && read_relocations(file);
}

bool mca_image_read(image_file *file, uintptr_t address, void *copy, size_t size)
{
    if (!is_constant(file, address, size) || !read_mapped(file, address, copy, size))
        return false;
    for (size_t at = 0; file->relocation_count && at + sizeof(uintptr_t) <= size;
         at += sizeof(uintptr_t)) {
        const relocation *found = bsearch(&(relocation){.address = address + at}, file->relocations,
                                          file->relocation_count, sizeof(relocation), by_address);
        if (found)
            memcpy((char *)copy + at, &found->word, sizeof found->word);
    }
    return true;
}

/* ---- Imports ---- */

static bool starts_with_any(const char *name, const char *prefixes)
{
    for (span rest = mca_span(prefixes), prefix; mca_next_item(&rest, ",", &prefix);)
        if (strncmp(name, prefix.at, prefix.length) == 0)
            return true;
    return false;
}

static bool needs_other_libraries(image_file *file)
{
    char name[SYMBOL_LIMIT];
    ElfW(Dyn) tag;
    for (size_t i = 0; read_tag(file, i, &tag); i++)
        if (tag.d_tag == DT_NEEDED &&
            !(read_name(file, tag.d_un.d_val, name) &&
              starts_with_any(name, "libc.,libm.,libpthread.,libgcc_s.,libstdc++.,ld-,libopalite")))
            return true;
    return false;
}

/* Under either kind of hash table, the second word is past the last symbol that is imported. */
bool mca_image_may_set_signals(image_file *file)
{
    uint32_t count;
    if (!find_tables(file) || needs_other_libraries(file) ||
        !read_nth(file, file->tables.hash ? file->tables.hash : file->tables.gnu_hash, 1, &count,
                  sizeof count))
        return true;

    for (size_t i = 1; i < count; i++) {
        ElfW(Sym) symbol;
        char name[SYMBOL_LIMIT];
        if (!read_symbol(file, i, &symbol) || !read_name(file, symbol.st_name, name) ||
            strstr(name, "sig") || starts_with_any(name, "syscall,dlsym,dlvsym"))
            return true;
    }
    return false;
}
