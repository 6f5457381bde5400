/* opalite checkpoint copy: one checkpoint, pinned, with a file for each rank, that needs no base
   and no node. */
#include "opal/checkpoint/store/chunks.h"
#include "opal/checkpoint/store/run.h"
#include "opal/tools/examine.h"
#include <inttypes.h>
#include <opalite/codec.h>

typedef struct copying {
    const folder *target;
    file_header about;
    packing how;

    const folder *source; /* of the rank that is being copied */
    stored_file *file;
} copying;

static mca_status add_rank(void *data, chunk_writer *writer, mca_error *error)
{
    copying *copy = data;
    return opl_chunk_writer_add_file(writer, copy->source, copy->file, NULL, error);
}

static mca_status write_rank(void *data, int fd, mca_error *error)
{
    copying *copy = data;
    return opl_chunks_write(copy->target, fd, &copy->about, &copy->how,
                            (chunk_source){1, add_rank, copy}, error);
}

static mca_status copy_rank(void *data, const folder *source, stored_file *file, mca_error *error)
{
    copying *copy = data;
    copy->about = file->header;
    copy->about.rank = file->rank;
    copy->source = source;
    copy->file = file;
    return opl_folder_place(copy->target, &copy->about, write_rank, copy, error);
}

static mca_status commit(copying *copy, const list_entry *each, mca_error *error)
{
    mca_status status = opl_folder_check_set(copy->target, each->number, error);
    if (!status)
        status = opl_folder_set_flags(copy->target, each->number, CHECKPOINT_PINNED, true, error);
    if (!status)
        return opl_folder_commit(copy->target, &copy->about, &copy->how, error);
    if (is_shared(each) || (status != MCA_ERR_CORRUPT && status != MCA_ERR_NOT_FOUND))
        return status;
    return blame_unseen_nodes(each, error);
}

static mca_status write_copy(copying *copy, const job_overview *there, const job_overview *found,
                             const list_entry *each, mca_error *error)
{
    uint64_t number = each->number;
    mca_status status = opl_folder_begin(copy->target, &number, error);
    if (status)
        return status;

    if (number != each->number || opl_list_find(&there->list, number))
        status = mca_error_set(error, MCA_ERR_STATE,
                               "%s has a checkpoint %" PRIu64 " already: name another folder",
                               copy->target->path, each->number);
    if (!status)
        status = overview_each_rank(found, each, copy_rank, copy, error);
    if (!status)
        status = commit(copy, each, error);
    if (status)
        opl_folder_remove(copy->target, number, NULL);
    return status;
}

/* A job in that folder then resumes it, whatever has run there before. */
static mca_status copy_with_record(const folder *target, packing how, const job_overview *found,
                                   const list_entry *each, mca_error *error)
{
    job_overview there = {0};
    vector description = {0};
    read_description(found, each, &description);
    how.computation = each->computation;
    mca_status status = opl_description_encode(&description, 0, &how.description, error);
    if (!status)
        status = opl_computations_migrate(target, error);
    if (!status)
        status = overview_find(target, &there, error);
    if (!status)
        status = write_copy(&(copying){.target = target, .how = how}, &there, found, each, error);

    computation_record record = {each->computation,
                                 opl_computations_next_turn(&there.computations)};
    if (!status)
        status = opl_computation_write(target, &record, &description, error);
    free(how.description.data);
    vector_free_all(&description);
    overview_free(&there);
    return status;
}

static mca_status copy_into(const char *path, packing how, const job_overview *found,
                            const list_entry *each, mca_error *error)
{
    folder target;
    uint64_t run = 0;
    mca_status status =
        opl_folder_open(found->job->context, path, NULL, "the copy's folder", &target, error);
    if (!status)
        status = opl_random_id(&run, error);
    if (!status)
        status = opl_run_begin(&target, run, STANDARD_HEARTBEAT_NS, error);
    if (!status)
        status = copy_with_record(&target, how, found, each, error);
    opl_run_end(&target, run);
    opl_folder_close(&target);
    return status;
}

static mca_status choose_packing(mca_context *context, packing *how, mca_error *error)
{
    mca_module *codec;
    *how = (packing){.scheme.chunk_size = PIECE};
    mca_status status = mca_select(context, opl_framework("codec"), NULL, &codec, error);
    if (status || !((const opl_codec_ops *)codec->ops)->compress)
        return status;
    how->codec = codec;
    snprintf(how->scheme.codec, sizeof how->scheme.codec, "%s", codec->component->name);
    return MCA_OK;
}

static mca_status copy_one(const job_overview *found, const list_entry *each, const char *path,
                           bool as_json, mca_error *error)
{
    packing how;
    mca_status status = choose_packing(found->job->context, &how, error);
    if (!status)
        status = copy_into(path, how, found, each, error);
    if (status)
        return status;

    if (as_json) {
        print_json(
            json_pack("{so sI}", "folder", json_text(path), "number", (json_int_t)each->number));
    } else {
        printf("Checkpoint %" PRIu64 " is copied to ", each->number);
        print_text(path);
        printf(", and pinned. A job begins from it if crs_base_restart_from names that folder.\n");
    }
    return MCA_OK;
}

mca_status copy_checkpoint(const folder *job, uint64_t only, const char *path, bool as_json,
                           mca_error *error)
{
    job_overview found;
    mca_status status = overview_find(job, &found, error);
    if (!status) {
        const list_entry *each = overview_pick(&found, only, error);
        status = each ? copy_one(&found, each, path, as_json, error) : MCA_ERR_STATE;
    }
    overview_free(&found);
    return status;
}
