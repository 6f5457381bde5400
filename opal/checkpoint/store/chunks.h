/* A file in which a region is a list of chunks. A chunk may be compressed, and may be in the
   same file of an earlier checkpoint. */
#ifndef OPL_CHUNKS_H
#define OPL_CHUNKS_H

#include "opal/checkpoint/store/folder.h"
#include <stdatomic.h>

typedef struct chunk {
    uint64_t hash[2];        /* of the bytes as they were */
    uint64_t number, offset; /* of the checkpoint that holds it, and in its file */
    uint32_t size;           /* as it is stored; less than it was means compressed */
    uint32_t check;          /* of this entry, and of its place */
} chunk;

enum { CHUNKS_AT_ONCE = 256 };

/* A region's list, as it is being read. */
typedef struct chunk_list {
    const stored_file *file;
    uint64_t offset, left; /* of the entries that have not been given */
    size_t next, count;
    chunk entries[CHUNKS_AT_ONCE];
} chunk_list;

/* chunks_read.c */
uint32_t opl_chunk_check(const chunk *entry, uint64_t attempt, uint64_t offset);
void opl_chunk_list_open(chunk_list *chunks, const stored_file *file, const stored_region *region);
mca_status opl_chunk_list_next(chunk_list *chunks, chunk *next,
                               mca_error *error); /* while any is `left` */
/* As opl_plain_read, but each chunk is checked before it is passed on. */
mca_status opl_chunks_read(const folder *job, stored_file *file, const stored_region *regions,
                           size_t count, destination to, mca_error *error);
mca_status opl_chunks_read_range(const folder *job, stored_file *file, const stored_region *region,
                                 uint64_t offset, char *data, size_t size, mca_error *error);
void opl_chunks_release(stored_file *file); /* its `reader` */

/* chunks_write.c. A file's ranks are added in the order that they had in its base. */
typedef struct chunk_writer chunk_writer;
typedef struct chunk_source {
    size_t ranks;
    mca_status (*add_ranks)(void *data, chunk_writer *writer, mca_error *error);
    void *data;
} chunk_source;
/* It calls `add_ranks` a second time, to write them whole, if a base has gone meanwhile. It does
   not sync. */
mca_status opl_chunks_write(const folder *job, int fd, const file_header *about, const packing *how,
                            chunk_source from, mca_error *error);
mca_status opl_chunk_writer_add_regions(chunk_writer *writer, const outgoing *regions, size_t count,
                                        mca_error *error);
/* Copies the rank that is selected in a file of `source`'s. It fails once `cancelled` is true. */
mca_status opl_chunk_writer_add_file(chunk_writer *writer, const folder *source, stored_file *file,
                                     const atomic_bool *cancelled, mca_error *error);

#endif
