#include "opal/checkpoint/level/resized.h"
#include "opal/checkpoint/store/catalog.h"
#include <inttypes.h>

/* An address is the file's index, from 1, above the section's. */
enum { SECTION_BITS = 32 };

static mca_status read_addresses(resized *self, int index, mca_error *error)
{
    const manifest *of = &self->of;
    stored_file file;
    mca_status status = opl_folder_read(self->place, of->header.number, &of->header,
                                        file_rank(of, index), &file, error);
    for (size_t i = 0; file.sections && i < file.section_count; i++)
        self->addresses[file.sections[i].rank] = (int64_t)(index + 1) << SECTION_BITS | (int64_t)i;
    opl_format_close(&file);
    return status;
}

static mca_status share_addresses(resized *self, team *all, mca_error *error)
{
    size_t count = self->of.header.ranks;
    self->addresses = calloc(count, sizeof *self->addresses);
    mca_status status = self->addresses ? MCA_OK : mca_error_no_memory(error);
    for (int64_t i = all->net.rank; !status && i < file_count(&self->of); i += all->net.ranks)
        status = read_addresses(self, (int)i, error);

    status = opl_agree(all, status, error);
    for (size_t done = 0; !status && done < count; done += OPL_REDUCE_LIMIT)
        status = opl_reduce(all, OPL_MAX, self->addresses + done,
                            opl_least(count - done, OPL_REDUCE_LIMIT), error);
    return status;
}

static mca_status open_rank(const resized *self, int rank, stored_file *file, mca_error *error)
{
    const file_header *about = &self->of.header;
    if (self->addresses && !self->addresses[rank])
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "rank %d is in none of the files of checkpoint %" PRIu64 " in %s",
                             rank, about->number, self->place->path);

    int index = self->addresses ? (int)(self->addresses[rank] >> SECTION_BITS) - 1 : rank;
    uint32_t section_index = self->addresses ? (uint32_t)self->addresses[rank] : 0;
    mca_status status = opl_folder_read(self->place, about->number, about,
                                        file_rank(&self->of, index), file, error);
    if (!status && section_index > 0)
        status = opl_folder_select(self->place, file, section_index, error);
    if (!status)
        status = opl_catalog_load(self->place, file, error);
    if (status)
        opl_format_close(file);
    return status;
}

mca_status opl_resized_file(resized *self, int rank, stored_file **file, mca_error *error)
{
    *file = &self->last;
    if (self->last.regions && self->last.rank == rank)
        return MCA_OK;
    opl_format_close(&self->last);
    return open_rank(self, rank, &self->last, error);
}

typedef enum pass { PASS_FIT, PASS_IDENTITY, PASS_BYTES } pass;

static mca_status check_file(const level *shared, const criteria *wanted, pass which,
                             stored_file *file, mca_error *error)
{
    if (which == PASS_FIT)
        return wanted->fits_other_ranks(wanted->data, file, error);
    if (which == PASS_IDENTITY)
        return opl_level_check_identity(shared->job, file, wanted, error);
    return opl_folder_verify(shared->place, file, error);
}

static mca_status check_share(resized *self, const level *shared, const criteria *wanted,
                              pass which, mca_error *error)
{
    team *all = shared->job->team;
    mca_status status = MCA_OK;
    for (int64_t rank = all->net.rank; !status && rank < self->of.header.ranks;
         rank += all->net.ranks) {
        stored_file *file;
        status = opl_resized_file(self, (int)rank, &file, error);
        if (!status)
            status = check_file(shared, wanted, which, file, error);
    }
    return opl_agree(all, status, error);
}

/* What cannot fit is refused before the bytes are read. */
mca_status opl_resized_open(resized *self, const level *shared, const manifest *of,
                            const criteria *wanted, stored_file *file, mca_error *error)
{
    team *all = shared->job->team;
    *self = (resized){.place = shared->place, .of = *of};
    mca_status status = of->scheme.node_files ? share_addresses(self, all, error) : MCA_OK;
    for (pass each = PASS_FIT; !status && each <= PASS_BYTES; each++)
        status = check_share(self, shared, wanted, each, error);
    if (status)
        return status;

    status = open_rank(self, all->net.rank % (int)of->header.ranks, file, error);
    if (!status)
        status = opl_level_check_identity(shared->job, file, wanted, error);
    return opl_agree(all, status, error);
}

void opl_resized_close(resized *self)
{
    opl_format_close(&self->last);
    free(self->addresses);
    self->addresses = NULL;
}
