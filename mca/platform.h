/* What differs between systems: platform_elf.c or platform_darwin.c, and loader_ltdl.c or
 * loader_none.c. */
#ifndef MCA_PLATFORM_H
#define MCA_PLATFORM_H

#include <mca/error.h>

bool mca_is_privileged(void); /* set-uid, set-gid, or raised by file capabilities */
char **mca_environment(void);

/* Whether the loader can map this open file of `size` bytes without crashing. */
mca_status mca_image_check(int fd, uint64_t size, mca_error *error);

bool mca_loader_exists(void);
/* On success `library` is for mca_loader_close, and `address` is the symbol's. */
mca_status mca_loader_open(const char *path, const char *symbol, void **library,
                           const void **address, mca_error *error);
void mca_loader_close(void *library);

#endif
