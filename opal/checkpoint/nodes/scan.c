#include "opal/checkpoint/nodes/scan.h"
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

/* A file that is damaged or unreadable is one that the node does not have. Other failures are
 * passed on. */
static mca_status excuse(file_scan *scan, const char *name, mca_status status,
                         const mca_error *failure)
{
    if (status != MCA_ERR_CORRUPT && status != MCA_ERR_IO)
        return status;
    if (status == MCA_ERR_IO && !scan->unreadable.status)
        mca_error_set(&scan->unreadable, status, "%s", failure->message);

    const folder *own = &scan->home->folder;
    char directory[FILE_NAME_SIZE];
    char path[2 * FILE_NAME_SIZE + 2];
    snprintf(path, sizeof path, "%s/%s",
             opl_checkpoint_folder_name(scan->job->about.number, directory), name);
    if (faccessat(own->fd, path, F_OK, 0) == 0)
        mca_context_log(own->context, MCA_LOG_WARN, "doing without a file that is %s: %s",
                        status == MCA_ERR_IO ? "unreadable" : "damaged", failure->message);
    return MCA_OK;
}

static mca_status check_own_file(file_scan *scan, mca_error *error)
{
    const node *home = scan->home;
    recovery *job = scan->job;
    int rank = home->all->net.rank;
    mca_status status =
        opl_folder_read(&home->folder, job->about.number, &job->about, rank, job->file, error);
    if (!status)
        status = job->check(job->data, job->file, error);
    if (!status)
        status = opl_folder_verify(&home->folder, job->file, error);
    scan->own = status ? FILE_LOST : FILE_HERE;
    if (status)
        opl_format_close(job->file);
    char name[FILE_NAME_SIZE];
    return excuse(scan, opl_rank_file_name(rank, name), status, error);
}

static const char *name_of_lane(const placement *place, int index, char name[FILE_NAME_SIZE])
{
    lane named = opl_lane(place, index);
    return opl_parity_name(&named, own_position(place), name);
}

static mca_status check_own_parity(file_scan *scan, mca_error *error)
{
    const node *home = scan->home;
    mca_status status = MCA_OK;
    for (int i = 0; !status && i < own_lane_count(&home->place); i++) {
        char name[FILE_NAME_SIZE];
        parity_header header;
        name_of_lane(&home->place, own_lane(&home->place, i), name);
        status = opl_parity_read(&home->folder, &scan->job->about, name, true, &header, error);
        scan->job->is_whole[i] = !status;
        status = excuse(scan, name, status, error);
    }
    return status;
}

mca_status opl_scan_begin(file_scan *scan, bool *is_complete, mca_error *error)
{
    team *all = scan->home->all;
    mca_status status = check_own_file(scan, error);
    if (!status)
        status = check_own_parity(scan, error);
    status = opl_agree(all, status, error);
    int64_t is_lacking = scan->own != FILE_HERE;
    if (!status)
        status = opl_reduce(all, OPL_MAX, &is_lacking, 1, error);
    *is_complete = !is_lacking;
    return status;
}

static mca_status offer_rank_file(file_scan *scan, int rank, const char *name, mca_error *error)
{
    const node *home = scan->home;
    const file_header *about = &scan->job->about;
    if (rank % home->place.own->count != home->place.seat || opl_seat_of(&home->place, rank) >= 0)
        return MCA_OK;

    stored_file file;
    mca_status status = opl_folder_read(&home->folder, about->number, about, rank, &file, error);
    if (!status)
        status = opl_folder_verify(&home->folder, &file, error);
    if (!status)
        opl_post(home->all, rank, &file.size, sizeof file.size);
    opl_format_close(&file);
    return excuse(scan, name, status, error);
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
static mca_status offer_parity(file_scan *scan, const char *name, mca_error *error)
{
    const node *home = scan->home;
    const placement *place = &home->place;
    int index = lane_named(place, name);
    uint64_t turn = index >= 0 ? (uint64_t)index : XXH3_64bits(name, strlen(name));
    if (turn % (uint64_t)place->own->count != (uint64_t)place->seat)
        return MCA_OK;
    if (index >= 0 && !scan->job->is_whole[index / place->own->count])
        return MCA_OK;

    parity_header header;
    mca_status status =
        opl_parity_read(&home->folder, &scan->job->about, name, index < 0, &header, error);
    if (!status)
        post_to_lane(home->all, &header.lane, &header, sizeof header);
    return excuse(scan, name, status, error);
}

static mca_status offer_file(void *data, int fd, const char *name, mca_error *error)
{
    (void)fd;
    file_scan *scan = data;
    int64_t rank = opl_number_in(name, "rank-");
    if (rank >= 0 && rank < scan->job->about.ranks && strlen(name) < FILE_NAME_SIZE)
        return offer_rank_file(scan, (int)rank, name, error);
    return opl_is_parity_name(name) ? offer_parity(scan, name, error) : MCA_OK;
}

static mca_status offer_files(file_scan *scan, mca_error *error)
{
    const folder *own = &scan->home->folder;
    int directory = opl_folder_enter(own, scan->job->about.number);
    if (directory < 0 && is_not_our_folder(errno))
        return MCA_OK;
    if (directory < 0)
        return mca_error_errno(error, "cannot open a checkpoint in %s", own->path);
    mca_status status = opl_folder_each(directory, own->path, offer_file, scan, error);
    close(directory);
    return status;
}

static mca_status take_offer(void *data, int from, const void *bytes, size_t size, mca_error *error)
{
    file_scan *scan = data;
    if (scan->own != FILE_LOST)
        return MCA_OK;
    if (size != sizeof(parity_header)) {
        scan->own = FILE_ELSEWHERE;
        scan->copy.rank = from;
        opl_rank_file_name(scan->home->all->net.rank, scan->copy.span.name);
        memcpy(&scan->copy.span.size, bytes, sizeof scan->copy.span.size);
        return MCA_OK;
    }

    parity_offer *offer = malloc(sizeof *offer);
    if (!offer || !vector_push(&scan->offers, offer)) {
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

mca_status opl_scan_search(file_scan *scan, mca_error *error)
{
    team *all = scan->home->all;
    mca_status status = opl_deliver(all, offer_files(scan, error), take_offer, scan, error);
    if (status)
        return status;

    int64_t rank = all->net.rank;
    for (size_t i = 0; scan->own == FILE_LOST && i < scan->offers.count; i++) {
        const parity_offer *offer = scan->offers.items[i];
        if (is_first_of_its_lane(&scan->offers, i))
            post_to_lane(all, &offer->header.lane, &rank, sizeof rank);
    }
    return opl_deliver(all, MCA_OK, opl_take_numbers, &scan->lost, error);
}

void opl_scan_free(file_scan *scan)
{
    vector_free_all(&scan->offers);
    free(scan->lost.at);
}
