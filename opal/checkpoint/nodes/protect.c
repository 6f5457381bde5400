/* Makes the parity of a checkpoint. */
#include "opal/checkpoint/nodes/node.h"
#include <string.h>

typedef struct size_report {
    int32_t lane, position;
    uint64_t size;
} size_report;

typedef struct own_lanes {
    const placement *place;
    parity_header *headers;
} own_lanes;

static void post_size(const node *home, uint64_t file_size)
{
    const placement *place = &home->place;
    size_report report = {place->seat, own_position(place), file_size};
    for (int i = 0; place->shape.parity && i < place->member_count; i++) {
        const set_member *member = &place->members[i];
        opl_post(home->all, (int)member->ranks[place->seat % member->count], &report,
                 sizeof report);
    }
}

static mca_status take_size(void *data, int from, const void *bytes, size_t size, mca_error *error)
{
    (void)from;
    (void)size;
    (void)error;
    const own_lanes *lanes = data;
    size_report report;
    memcpy(&report, bytes, sizeof report);
    lanes->headers[report.lane / lanes->place->own->count].sizes[report.position] = report.size;
    return MCA_OK;
}

static mca_status write_block(const node *home, block_writer *writer, const parity_header *header,
                              int block, mca_error *error)
{
    const lane *of = &header->lane;
    int stripe = opl_block_stripe(of, (int)header->position, block);
    int given[OPL_STRIPE_LIMIT];
    source sources[OPL_STRIPE_LIMIT];
    for (int i = 0; i < of->shape.data; i++) {
        given[i] = i;
        sources[i] =
            (source){of->ranks[opl_block_member(of, stripe, i)], opl_block_span(header, stripe, i)};
    }
    return opl_blocks_compute(writer, home->redundancy, of, given, sources, block,
                              opl_stripe_size(header, stripe), error);
}

static mca_status write_parity(const node *home, transfer *link, parity_header *header,
                               mca_error *error)
{
    const lane *of = &header->lane;
    char name[FILE_NAME_SIZE];
    block_writer *writer;
    mca_status status =
        opl_blocks_open(link, opl_parity_name(of, header->position, name), sizeof *header,
                        opl_parity_file_size(header), &writer, error);
    for (int i = 0; !status && i < of->shape.parity; i++)
        status = write_block(home, writer, header, of->shape.data + i, error);
    return opl_blocks_close(writer, header, status, error);
}

static mca_status write_lanes(const node *home, const file_header *about, parity_header *headers,
                              const bool *is_whole, uint64_t *parity_size, mca_error *error)
{
    const placement *place = &home->place;
    transfer link = opl_transfer_begin(home->all, &home->folder, about->number);
    mca_status status = MCA_OK;
    for (int i = 0; headers && !status && i < own_lane_count(place); i++) {
        parity_header *header = &headers[i];
        header->number = about->number;
        header->attempt = about->attempt;
        header->lane = opl_lane(place, own_lane(place, i));
        header->position = own_position(place);
        *parity_size += opl_parity_file_size(header);
        if (!is_whole || !is_whole[i])
            status = write_parity(home, &link, header, error);
    }
    return opl_transfer_end(&link, status, error);
}

mca_status opl_protect(const node *home, const file_header *about, uint64_t file_size,
                       const bool *is_whole, uint64_t *parity_size, mca_error *error)
{
    *parity_size = 0;
    own_lanes lanes = {&home->place,
                       calloc((size_t)own_lane_count(&home->place) + 1, sizeof(parity_header))};
    post_size(home, file_size);
    mca_status status = lanes.headers ? MCA_OK : mca_error_no_memory(error);
    status = opl_deliver(home->all, status, take_size, &lanes, error);
    if (!status)
        status = write_lanes(home, about, lanes.headers, is_whole, parity_size, error);
    free(lanes.headers);
    return status;
}
