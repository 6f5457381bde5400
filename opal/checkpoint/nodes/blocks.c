#include "opal/checkpoint/nodes/node.h"
#include <string.h>
#include <unistd.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

struct block_writer {
    XXH3_state_t hash; /* of a parity file */
    bool is_parity;
    transfer *link;
    int directory;
    draft file;
    appender out;

    /* What is being computed. */
    const mca_module *redundancy;
    opl_stripe shape;
    const int *given;
    int wanted;
    _Alignas(64) char block[];
};

static mca_status name_file(const block_writer *writer, const char *name, mca_status status,
                            mca_error *error)
{
    char directory[FILE_NAME_SIZE];
    if (!status || writer->link->all->broken.status)
        return status;
    return mca_error_set(error, status, "cannot write %s/%s/%s: %s", writer->link->node->path,
                         opl_checkpoint_folder_name(writer->link->number, directory), name,
                         error->message);
}

static void free_writer(block_writer *writer)
{
    if (writer->directory >= 0)
        close(writer->directory);
    free(writer);
}

mca_status opl_blocks_open(transfer *link, const char *name, uint64_t start, uint64_t size,
                           block_writer **writer, mca_error *error)
{
    enum { ALIGNMENT = _Alignof(block_writer) };
    size_t block_size = (opl_least(size, PIECE) + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    block_writer *made = aligned_alloc(ALIGNMENT, sizeof *made + block_size);
    *writer = NULL;
    if (!made)
        return mca_error_no_memory(error);

    *made = (block_writer){.is_parity = start > 0,
                           .link = link,
                           .directory = opl_folder_enter(link->node, link->number)};
    XXH3_64bits_reset(&made->hash);

    mca_status status =
        made->directory < 0
            ? mca_error_errno(error, "opening its folder failed")
            : opl_draft_open_over(&made->file, made->directory, name, link->node->fd, size, error);
    if (status) {
        name_file(made, name, status, error);
        free_writer(made);
        return status;
    }

    made->out = (appender){.fd = made->file.fd, .offset = start};
    *writer = made;
    return MCA_OK;
}

static mca_status append(void *data, const void *const *blocks, size_t size, mca_error *error)
{
    block_writer *writer = data;
    if (writer->is_parity)
        XXH3_64bits_update(&writer->hash, blocks[0], size);
    return opl_append(&writer->out, blocks[0], size) ? MCA_OK
                                                     : mca_error_errno(error, "writing failed");
}

mca_status opl_blocks_copy(block_writer *writer, const source *from, mca_error *error)
{
    /* One rank may have to send all that its node holds. */
    return opl_transfer_pull(writer->link, from, 1, OPL_STRIPE_LIMIT, from->span.size, append,
                             writer, error);
}

static mca_status compute_and_append(void *data, const void *const *blocks, size_t size,
                                     mca_error *error)
{
    block_writer *writer = data;
    const opl_redundancy_ops *ops = writer->redundancy->ops;
    mca_status status = ops->compute(writer->redundancy->self, writer->shape, writer->given, blocks,
                                     writer->wanted, writer->block, size, error);
    return status ? status : append(writer, &(const void *){writer->block}, size, error);
}

mca_status opl_blocks_compute(block_writer *writer, const mca_module *redundancy, const lane *of,
                              const int *given, const source *sources, int wanted, uint64_t size,
                              mca_error *error)
{
    writer->redundancy = redundancy;
    writer->shape = of->shape;
    writer->given = given;
    writer->wanted = wanted;
    return opl_transfer_pull(writer->link, sources, of->shape.data, (int)of->members, size,
                             compute_and_append, writer, error);
}

mca_status opl_blocks_close(block_writer *writer, parity_header *header, mca_status status,
                            mca_error *error)
{
    if (!writer)
        return status;
    if (!status && header) {
        header->data_checksum = XXH3_64bits_digest(&writer->hash);
        opl_parity_seal(header);
        if (!opl_write_at(writer->file.fd, header, sizeof *header, 0))
            status = mca_error_errno(error, "writing failed");
    }

    status = opl_draft_close(&writer->file, status, error);
    status = name_file(writer, writer->file.name, status, error);
    free_writer(writer);
    return status;
}
