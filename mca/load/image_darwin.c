#include "mca/load/load.h"
#include <mach-o/fat.h>
#include <mach-o/loader.h>
#include <unistd.h>

/* dyld compares each segment with the file's size itself, so only the kind of file is checked. */
mca_status mca_image_open(int fd, uint64_t size, image_file **opened, mca_error *error)
{
    *opened = NULL;
    uint32_t magic = 0;
    if (size >= sizeof magic && pread(fd, &magic, sizeof magic, 0) < 0)
        return mca_error_errno(error, "cannot read the file");
    if (magic != MH_MAGIC_64 && magic != FAT_CIGAM)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "the file is text or other data, not a Mach-O library");
    return MCA_OK;
}

void mca_image_close(image_file *opened)
{
    (void)opened;
}

/* Nothing is read from such a file, so every candidate is loaded. */

bool mca_image_find(image_file *opened, const char *symbol, uintptr_t *address)
{
    (void)opened;
    (void)symbol;
    *address = 0;
    return false;
}

bool mca_image_read(image_file *opened, uintptr_t address, void *copy, size_t size)
{
    (void)opened;
    (void)address;
    (void)copy;
    (void)size;
    return false;
}

bool mca_image_read_text(image_file *opened, uintptr_t address, char *text, size_t size)
{
    return mca_image_read(opened, address, text, size);
}

bool mca_image_may_set_signals(image_file *opened)
{
    (void)opened;
    return true;
}
