#include "mca/load/load.h"
#include <dlfcn.h>
#include <link.h>

/* Another thread's dlopen may have made the link map, under a lock that ThreadSanitizer cannot see.
 */
#define READS_LINK_MAP __attribute__((no_sanitize("thread")))

READS_LINK_MAP static const char *string_table(const struct link_map *image)
{
    for (const ElfW(Dyn) *tag = image->l_ld; tag->d_tag != DT_NULL; tag++) {
        if (tag->d_tag != DT_STRTAB)
            continue;
        /* Some loaders have added the image's address to it, and some have not. */
        ElfW(Addr) address = tag->d_un.d_ptr;
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        return (const char *)(address < image->l_addr ? address + image->l_addr : address);
    }
    return NULL;
}

READS_LINK_MAP void mca_dependencies_each(void *handle, const void *address,
                                          void (*visit)(const char *name))
{
    (void)address;
    const struct link_map *image;
    if (dlinfo(handle, RTLD_DI_LINKMAP, &image))
        return;
    /* What a file brings in is listed after it. */
    const char *strings = image->l_next ? string_table(image) : NULL;
    for (const ElfW(Dyn) *tag = image->l_ld; strings && tag->d_tag != DT_NULL; tag++)
        if (tag->d_tag == DT_NEEDED)
            visit(strings + tag->d_un.d_val);
}

READS_LINK_MAP const void *mca_library_address(void *handle, const void *address)
{
    (void)address;
    const struct link_map *image;
    return dlinfo(handle, RTLD_DI_LINKMAP, &image) ? NULL : image->l_ld;
}
