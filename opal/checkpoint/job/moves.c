/* Brings the parts of the stored blocks into the arrays: from the files, or from the ranks that
   have those. */
#include "opal/checkpoint/job/declarations.h"
#include <inttypes.h>

enum { PARCEL = 128 << 10, PARCELS_A_ROUND = 32 };

/* The move and its name follow, padded to a word, and then the bytes. */
typedef struct parcel_head {
    uint64_t offset, move_size;
} parcel_head;

typedef struct mover {
    opl_checkpoint *checkpoint;
    const vector *moves;
    size_t next;     /* of those that go to other ranks, */
    uint64_t offset; /* and how much of it has gone */
    char *buffer;
} mover;

enum { BUFFER_SIZE = sizeof(parcel_head) + sizeof(move) + STORED_NAME_LIMIT + 8 + PIECE };

typedef struct origin {
    stored_file *file;
    const stored_region *region;
    layout runs;
} origin;

static mca_status open_origin(opl_checkpoint *checkpoint, const move *each, origin *from,
                              mca_error *error)
{
    mca_status status = opl_found_file(checkpoint, (int)each->from.rank, &from->file, error);
    if (status)
        return status;

    from->region = opl_format_find_block(from->file, each->name, each->from.number);
    if (!from->region || !from->region->array) {
        mca_error_set(error, MCA_ERR_CORRUPT, "the file of rank %d has changed", from->file->rank);
        return MCA_ERR_CORRUPT;
    }
    const array_shape *shape = &from->region->array->shape;
    from->runs = opl_layout_of(shape, &each->part, &shape->block);
    return MCA_OK;
}

static destination destination_of(opl_checkpoint *checkpoint, const move *each, layout *runs)
{
    const region *array = opl_region_block(&checkpoint->regions, each->name, each->to.number);
    *runs = layout_in_memory(array, &each->part);
    return (destination){.memory = (char *)array->data + runs->first, .runs = runs};
}

static mca_status read_own(mover *self, const move *each, mca_error *error)
{
    const folder *place = found_place(self->checkpoint);
    origin from;
    mca_status status = open_origin(self->checkpoint, each, &from, error);
    if (status)
        return status;

    layout runs;
    destination to = destination_of(self->checkpoint, each, &runs);
    if (runs.size == from.region->size)
        return opl_folder_read_into(place, from.file, from.region, to, error);

    for (uint64_t done = 0; !status && done < runs.size; done += PIECE) {
        size_t size = opl_least(runs.size - done, PIECE);
        char *piece = is_read_in_place(&to) ? to.memory + done : self->buffer;
        status = opl_folder_read_runs(place, from.file, from.region, &from.runs, done, piece, size,
                                      error);
        if (!status)
            status = opl_destination_put(&to, done, piece, size, error);
    }
    return status;
}

static mca_status post_parcel(mover *self, const move *each, mca_error *error)
{
    origin from;
    mca_status status = open_origin(self->checkpoint, each, &from, error);
    if (status)
        return status;

    parcel_head head = {self->offset, (move_size(each) + 7) / 8 * 8};
    memcpy(self->buffer, &head, sizeof head);
    memcpy(self->buffer + sizeof head, each, move_size(each));
    size_t front = sizeof head + head.move_size;
    size_t size = opl_least(from.runs.size - self->offset, PARCEL);
    status = opl_folder_read_runs(found_place(self->checkpoint), from.file, from.region, &from.runs,
                                  self->offset, self->buffer + front, size, error);
    if (status)
        return status;

    opl_post(&self->checkpoint->team, (int)each->to.rank, self->buffer, front + size);
    self->offset += size;
    if (self->offset == from.runs.size) {
        self->next++;
        self->offset = 0;
    }
    return MCA_OK;
}

static mca_status take_parcel(void *data, int from, const void *bytes, size_t size,
                              mca_error *error)
{
    (void)from;
    (void)error;
    const parcel_head *head = bytes;
    layout runs;
    destination to = destination_of(data, (const move *)(head + 1), &runs);
    size_t front = sizeof *head + head->move_size;
    opl_layout_scatter(&runs, head->offset, to.memory + spread_offset(&runs, head->offset),
                       (const char *)bytes + front, size - front);
    return MCA_OK;
}

static mca_status post_a_round(mover *self, mca_error *error)
{
    mca_status status = MCA_OK;
    for (int posted = 0; !status && posted < PARCELS_A_ROUND && self->next < self->moves->count;) {
        const move *each = self->moves->items[self->next];
        if (each->to.rank == self->checkpoint->team.net.rank) {
            self->next++;
            continue;
        }
        status = post_parcel(self, each, error);
        posted++;
    }
    return status;
}

/* In rounds, which bound what is under way. */
static mca_status send_to_others(mover *self, mca_status status, mca_error *error)
{
    team *all = &self->checkpoint->team;
    for (int64_t has_more = true; has_more;) {
        if (!status)
            status = post_a_round(self, error);
        status = opl_deliver(all, status, take_parcel, self->checkpoint, error);
        has_more = self->next < self->moves->count;
        if (!status)
            status = opl_reduce(all, OPL_MAX, &has_more, 1, error);
        if (status)
            return status;
    }
    return MCA_OK;
}

static int by_origin(const void *a, const void *b)
{
    const move *first = *(void *const *)a;
    const move *second = *(void *const *)b;
    return (first->from.rank > second->from.rank) - (first->from.rank < second->from.rank);
}

mca_status opl_moves_make(opl_checkpoint *checkpoint, mca_status status, vector *moves,
                          mca_error *error)
{
    mover self = {.checkpoint = checkpoint, .moves = moves, .buffer = calloc(1, BUFFER_SIZE)};
    if (!status && !self.buffer)
        status = mca_error_no_memory(error);
    if (moves->count)
        qsort(moves->items, moves->count, sizeof(void *), by_origin);
    for (size_t i = 0; !status && i < moves->count; i++) {
        const move *each = moves->items[i];
        if (each->to.rank == checkpoint->team.net.rank)
            status = read_own(&self, each, error);
    }

    status = send_to_others(&self, status, error);
    free(self.buffer);
    return status;
}
