/* The files of a checkpoint, as docs/checkpoint-format.md describes them. */
#ifndef OPL_FORMAT_H
#define OPL_FORMAT_H

#include "opal/checkpoint/store/file.h"
#include "opal/checkpoint/store/stream.h"
#include <opalite/crs.h>

#define FORMAT_MAGIC UINT64_C(0x0a54504b434c504f) /* "OPLCKPT\n" */
enum { FORMAT_PLAIN = 1, FORMAT_CHUNKED = 2 };
enum { MANIFEST_RANK = -1, STORED_NAME_LIMIT = 1024, COMPONENT_NAME_SIZE = 72 };
/* What stands for the rank in the header of a node's file, and the reverse. */
#define NODE_RANK(index) (-2 - (index))
#define MESSAGES_REGION "" /* the name under which the messages in flight are stored */

typedef struct file_header {
    uint64_t magic;
    uint32_t version;
    int32_t rank;
    uint32_t ranks, region_count;
    uint64_t number, attempt, identity, unix_ns;
    uint64_t table_size, data_size, table_checksum;
    uint64_t checksum; /* of the bytes before it, in every version */
} file_header;

typedef struct table_entry {
    uint64_t size, checksum, name_size; /* the name follows, with its NUL */
} table_entry;

/* The same in every file of a checkpoint. All zero stands for format 1. */
typedef struct chunk_scheme {
    uint64_t base, root; /* the checkpoint that it was compared with, and the whole one that they
                            descend from */
    uint32_t node_files; /* 0 if each rank has a file */
    uint32_t chunk_size;
    char codec[COMPONENT_NAME_SIZE];
} chunk_scheme;

/* One rank's part of a file of format 2. */
typedef struct section {
    int32_t rank;
    uint32_t region_count;
    uint64_t identity, offset, table_size, table_checksum, data_size;
} section;

/* The values before REGION_INTERNAL are stored, in a catalog. */
typedef enum region_kind {
    REGION_OWN,      /* one rank's memory */
    REGION_COMMON,   /* the same on every rank */
    REGION_ARRAY,    /* a block of one */
    REGION_APPENDED, /* where a file of the program's ended */
    REGION_ROUTED,   /* a whole file of the program's */
    REGION_INTERNAL, /* the messages, or the catalog */
} region_kind;

typedef struct stored_region {
    const char *name;
    uint64_t offset; /* of its bytes, or of its list of chunks */
    uint64_t size, checksum;
    region_kind kind; /* these two are known once the catalog is loaded */
    const array_shape *shape;
    bool was_read;
} stored_region;

typedef struct stored_file {
    int fd;
    uint64_t size;
    file_header header; /* its identity, region_count and data_size are those of `rank` */
    chunk_scheme scheme;
    section *sections; /* of format 2 */
    size_t section_count;
    struct chunk_reader *reader; /* of format 2, once a region has been read */

    int rank;
    char *table, *catalog;
    stored_region *regions; /* by name; not NULL while it is open */
} stored_file;

static inline uint64_t chunk_count(const chunk_scheme *scheme, uint64_t size)
{
    return size / scheme->chunk_size + (size % scheme->chunk_size != 0);
}

/* plain.c: format 1. */
/* Takes rank, ranks, number, attempt, identity and time from `about`. It does not sync. */
mca_status opl_plain_write(int fd, const file_header *about, const outgoing *regions, size_t count,
                           mca_error *error);
uint64_t opl_plain_size(const outgoing *regions, size_t count); /* of that file */
/* Each of the regions in turn. A checksum is tested after the region's last piece. */
mca_status opl_plain_read(const stored_file *file, const stored_region *regions, size_t count,
                          destination to, mca_error *error);

/* format.c */
uint64_t opl_table_size(const outgoing *regions, size_t count);
size_t opl_table_put(char *at, const outgoing *region, uint64_t checksum); /* returns its size */
void opl_header_seal(file_header *header, uint32_t version, const void *table);
/* Takes `fd`, and checks the header, the table and the length. Damage is MCA_ERR_CORRUPT, and a
   newer format MCA_ERR_VERSION. On failure there is nothing to close. Its first section, if it has
   one, is selected. */
mca_status opl_format_open(int fd, stored_file *file, mca_error *error);
mca_status opl_format_select(stored_file *file, size_t index, mca_error *error);
void opl_format_release(
    stored_file *file); /* of one that has no `reader`; accepts one that is zeroed */
stored_region *opl_format_find(const stored_file *file, const char *name);
mca_status opl_format_blame(const stored_region *region, mca_error *error); /* for its checksum */

#endif
