/* Checks an ELF file, and reads it through a small cache. A mapping would be slower, and would
   crash if the file were cut short meanwhile. */
#include "mca/load/elf.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The linker's name for the header of the image that holds this code. */
// NOLINTNEXTLINE(bugprone-reserved-identifier)
extern const ElfW(Ehdr) __ehdr_start __attribute__((visibility("hidden")));

/* Bytes that may be fetched or copied for one file: enough for a million relocations. */
enum { READING_BUDGET = 64 << 20 };

static mca_status truncated(uint64_t size, mca_error *error)
{
    return mca_error_set(error, MCA_ERR_CORRUPT,
                         "the file is truncated at %llu bytes: copy or build it again",
                         (unsigned long long)size);
}

static bool fits(uint64_t offset, uint64_t length, uint64_t size)
{
    return offset <= size && length <= size - offset;
}

static mca_status check_header(const ElfW(Ehdr) * header, uint64_t size, mca_error *error)
{
    const ElfW(Ehdr) *ours = &__ehdr_start;
    if (memcmp(header->e_ident, ELFMAG, size < SELFMAG ? size : SELFMAG) != 0)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "the file is text or other data, not an ELF shared library");
    if (size < sizeof *header)
        return truncated(size, error);
    if (header->e_ident[EI_CLASS] != ours->e_ident[EI_CLASS] ||
        header->e_ident[EI_DATA] != ours->e_ident[EI_DATA] || header->e_machine != ours->e_machine)
        return mca_error_set(
            error, MCA_ERR_VERSION,
            "the file is for another architecture (ELF machine %u, class %u; here %u, class %u)",
            header->e_machine, header->e_ident[EI_CLASS], ours->e_machine, ours->e_ident[EI_CLASS]);
    if (header->e_type != ET_DYN)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "the file is not a shared library: link it with -shared");
    if (header->e_phentsize != sizeof(ElfW(Phdr)) || header->e_phnum > SEGMENT_LIMIT)
        return mca_error_set(error, MCA_ERR_CORRUPT, "the file's ELF header is damaged");
    if (!fits(header->e_phoff, header->e_phnum * sizeof(ElfW(Phdr)), size) ||
        !fits(header->e_shoff, (uint64_t)header->e_shnum * header->e_shentsize, size))
        return truncated(size, error);
    return MCA_OK;
}

static const char *page_at(image_file *file, uint64_t offset)
{
    uint64_t number = offset / FILE_PAGE;
    size_t slot = number % CACHED_PAGES;
    if (file->cached[slot] == number + 1)
        return file->pages[slot];

    uint64_t start = number * FILE_PAGE;
    size_t length = file->size - start < FILE_PAGE ? (size_t)(file->size - start) : FILE_PAGE;
    file->cached[slot] = 0;
    file->budget -= file->budget < length ? file->budget : length;
    if (pread(file->fd, file->pages[slot], length, (off_t)start) != (ssize_t)length)
        return NULL;
    file->cached[slot] = number + 1;
    return file->pages[slot];
}

bool mca_elf_read(image_file *file, uint64_t offset, void *copy, size_t size)
{
    errno = EIO;
    if (!fits(offset, size, file->size) || size > file->budget)
        return false;
    file->budget -= size;

    for (size_t done = 0, part; done < size; done += part) {
        const char *page = page_at(file, offset + done);
        if (!page)
            return false;
        size_t within = (size_t)((offset + done) % FILE_PAGE);
        part = size - done < FILE_PAGE - within ? size - done : FILE_PAGE - within;
        memcpy((char *)copy + done, page + within, part);
    }
    return true;
}

static mca_status check_image(image_file *file, mca_error *error)
{
    ElfW(Ehdr) *header = &file->header;
    if (!mca_elf_read(file, 0, header,
                      file->size < sizeof *header ? (size_t)file->size : sizeof *header))
        return mca_error_errno(error, "cannot read the file");
    mca_status status = check_header(header, file->size, error);
    if (status)
        return status;

    if (!mca_elf_read(file, header->e_phoff, file->segments, header->e_phnum * sizeof(ElfW(Phdr))))
        return mca_error_errno(error, "cannot read the file");
    for (size_t i = 0; i < header->e_phnum; i++)
        if (!fits(file->segments[i].p_offset, file->segments[i].p_filesz, file->size))
            return truncated(file->size, error);
    return MCA_OK;
}

mca_status mca_image_open(int fd, uint64_t size, image_file **opened, mca_error *error)
{
    image_file *file = malloc(sizeof *file);
    *opened = file;
    if (!file)
        return mca_error_no_memory(error);
    memset(file, 0, offsetof(image_file, segments));
    file->fd = fd;
    file->size = size;
    file->budget = READING_BUDGET;
    return check_image(file, error);
}

void mca_image_close(image_file *opened)
{
    if (opened)
        free(opened->relocations);
    free(opened);
}
