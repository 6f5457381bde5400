#include "mca/load/load.h"
#include <dlfcn.h>
#include <mach-o/loader.h>

void mca_dependencies_each(void *handle, const void *address, void (*visit)(const char *name))
{
    (void)handle;
    Dl_info image;
    if (!address || !dladdr(address, &image))
        return;

    const struct mach_header_64 *header = image.dli_fbase;
    const char *at = (const char *)(header + 1);
    for (uint32_t i = 0; i < header->ncmds; i++) {
        const struct load_command *command = (const struct load_command *)at;
        if (command->cmd == LC_LOAD_DYLIB || command->cmd == LC_LOAD_WEAK_DYLIB)
            visit(at + ((const struct dylib_command *)at)->dylib.name.offset);
        at += command->cmdsize;
    }
}

const void *mca_library_address(void *handle, const void *address)
{
    (void)handle;
    return address;
}
