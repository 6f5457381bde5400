#include "opal/checkpoint/nodes/census.h"
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

/* A file that is damaged or unreadable is one that the node does not have. Other failures are
 * passed on. */
static mca_status excuse(census *count, const char *name, mca_status status,
                         const mca_error *failure)
{
    if (status != MCA_ERR_CORRUPT && status != MCA_ERR_IO)
        return status;
    if (status == MCA_ERR_IO && !count->unreadable.status)
        mca_error_set(&count->unreadable, status, "%s", failure->message);

    const folder *own = &count->home->folder;
    char directory[FILE_NAME_SIZE];
    char path[2 * FILE_NAME_SIZE + 2];
    snprintf(path, sizeof path, "%s/%s",
             opl_checkpoint_folder_name(count->job->about.number, directory), name);
    if (faccessat(own->fd, path, F_OK, 0) == 0)
        mca_context_log(own->context, MCA_LOG_WARN, "doing without a file that is %s: %s",
                        status == MCA_ERR_IO ? "unreadable" : "damaged", failure->message);
    return MCA_OK;
}

static mca_status check_own_file(census *count, mca_error *error)
{
    const node *home = count->home;
    recovery *job = count->job;
    int rank = home->all->net.rank;
    mca_status status =
        opl_folder_read(&home->folder, job->about.number, &job->about, rank, job->file, error);
    if (!status)
        status = job->check(job->data, job->file, error);
    if (!status)
        status = opl_folder_verify(&home->folder, job->file, error);
    count->own = status ? FILE_LOST : FILE_HERE;
    if (status)
        opl_format_close(job->file);
    char name[FILE_NAME_SIZE];
    return excuse(count, opl_rank_file_name(rank, name), status, error);
}

static const char *name_of_lane(const placement *place, int index, char name[FILE_NAME_SIZE])
{
    lane named = opl_lane(place, index);
    return opl_parity_name(&named, own_position(place), name);
}

static mca_status check_own_parity(census *count, mca_error *error)
{
    const node *home = count->home;
    mca_status status = MCA_OK;
    for (int i = 0; !status && i < own_lane_count(&home->place); i++) {
        char name[FILE_NAME_SIZE];
        parity_header header;
        name_of_lane(&home->place, own_lane(&home->place, i), name);
        status = opl_parity_read(&home->folder, &count->job->about, name, true, &header, error);
        count->job->is_whole[i] = !status;
        status = excuse(count, name, status, error);
    }
    return status;
}

mca_status opl_census_begin(census *count, bool *is_complete, mca_error *error)
{
    team *all = count->home->all;
    mca_status status = check_own_file(count, error);
    if (!status)
        status = check_own_parity(count, error);
    status = opl_agree(all, status, error);
    int64_t is_lacking = count->own != FILE_HERE;
    if (!status)
        status = opl_reduce(all, OPL_MAX, &is_lacking, 1, error);
    *is_complete = !is_lacking;
    return status;
}

static mca_status offer_rank_file(census *count, int rank, const char *name, mca_error *error)
{
    const node *home = count->home;
    const file_header *about = &count->job->about;
    if (rank % home->place.own->count != home->place.seat || opl_seat_of(&home->place, rank) >= 0)
        return MCA_OK;

    stored_file file;
    mca_status status = opl_folder_read(&home->folder, about->number, about, rank, &file, error);
    if (!status)
        status = opl_folder_verify(&home->folder, &file, error);
    if (!status)
        opl_post(home->all, rank, &file.size, sizeof file.size);
    opl_format_close(&file);
    return excuse(count, name, status, error);
}

static int lane_named(const placement *place, const char *name)
{
    char candidate[FILE_NAME_SIZE];
    for (int i = 0; place->shape.parity && i < place->lanes; i++)
        if (strcmp(name, name_of_lane(place, i, candidate)) == 0)
            return i;
    return -1;
}

static void post_to_lane(team *all, const lane *to, const void *bytes, size_t size)
{
    for (int i = 0; i < to->members; i++)
        if (to->ranks[i] != NO_RANK)
            opl_post(all, to->ranks[i], bytes, size);
}

/* One of the present placement has been checked already, by the rank that would make it. */
static mca_status offer_parity(census *count, const char *name, mca_error *error)
{
    const node *home = count->home;
    const placement *place = &home->place;
    int index = lane_named(place, name);
    uint64_t turn = index >= 0 ? (uint64_t)index : XXH3_64bits(name, strlen(name));
    if (turn % (uint64_t)place->own->count != (uint64_t)place->seat)
        return MCA_OK;
    if (index >= 0 && !count->job->is_whole[index / place->own->count])
        return MCA_OK;

    parity_header header;
    mca_status status =
        opl_parity_read(&home->folder, &count->job->about, name, index < 0, &header, error);
    if (!status)
        post_to_lane(home->all, &header.lane, &header, sizeof header);
    return excuse(count, name, status, error);
}

static mca_status offer_file(void *data, int fd, const char *name, mca_error *error)
{
    (void)fd;
    census *count = data;
    int64_t rank = opl_number_in(name, "rank-");
    if (rank >= 0 && rank < count->job->about.ranks && strlen(name) < FILE_NAME_SIZE)
        return offer_rank_file(count, (int)rank, name, error);
    return opl_is_parity_name(name) ? offer_parity(count, name, error) : MCA_OK;
}

static mca_status offer_files(census *count, mca_error *error)
{
    const folder *own = &count->home->folder;
    int directory = opl_folder_enter(own, count->job->about.number);
    if (directory < 0 && is_not_our_folder(errno))
        return MCA_OK;
    if (directory < 0)
        return mca_error_errno(error, "cannot open a checkpoint in %s", own->path);
    mca_status status = opl_folder_each(directory, own->path, offer_file, count, error);
    close(directory);
    return status;
}

static mca_status take_offer(void *data, int from, const void *bytes, size_t size, mca_error *error)
{
    census *count = data;
    if (count->own != FILE_LOST)
        return MCA_OK;
    if (size != sizeof(parity_header)) {
        count->own = FILE_ELSEWHERE;
        count->copy.rank = from;
        opl_rank_file_name(count->home->all->net.rank, count->copy.span.name);
        memcpy(&count->copy.span.size, bytes, sizeof count->copy.span.size);
        return MCA_OK;
    }

    parity_offer *offer = malloc(sizeof *offer);
    if (!offer || !vector_push(&count->offers, offer)) {
        free(offer);
        return mca_error_no_memory(error);
    }
    offer->holder = from;
    memcpy(&offer->header, bytes, size);
    return MCA_OK;
}

static bool is_first_of_its_lane(const vector *offers, size_t index)
{
    const parity_offer *offer = offers->items[index];
    for (size_t i = 0; i < index; i++) {
        const parity_offer *earlier = offers->items[i];
        if (memcmp(&earlier->header.lane, &offer->header.lane, sizeof(lane)) == 0)
            return false;
    }
    return true;
}

mca_status opl_census_search(census *count, mca_error *error)
{
    team *all = count->home->all;
    mca_status status = opl_deliver(all, offer_files(count, error), take_offer, count, error);
    if (status)
        return status;

    int64_t rank = all->net.rank;
    for (size_t i = 0; count->own == FILE_LOST && i < count->offers.count; i++) {
        const parity_offer *offer = count->offers.items[i];
        if (is_first_of_its_lane(&count->offers, i))
            post_to_lane(all, &offer->header.lane, &rank, sizeof rank);
    }
    return opl_deliver(all, MCA_OK, opl_take_numbers, &count->lost, error);
}

void opl_census_free(census *count)
{
    vector_free_all(&count->offers);
    free(count->lost.at);
}
