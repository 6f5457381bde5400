/* One checkpoint, as JSON. */
#include "mca/util/map.h"
#include "opal/checkpoint/store/parity.h"
#include "opal/tools/examine.h"
#include <inttypes.h>
#include <string.h>

static json_t *describe_index(const array_shape *shape, const uint64_t *index)
{
    json_t *values = must(json_array());
    for (size_t d = 0; d < shape->dimensions; d++)
        json_array_append_new(values, json_integer((json_int_t)index[d]));
    return values;
}

void describe_kind(json_t *about, region_kind kind, const array_block *array, const box *cells)
{
    json_object_set_new(about, "kind", json_string(opl_kind_name(kind)));
    if (kind != REGION_ARRAY || !array)
        return;
    const array_shape *shape = &array->shape;
    json_object_set_new(about, "type", json_string(opl_type_name(array->type)));
    json_object_set_new(about, "overlaps", json_boolean(array->flags & OPL_OVERLAPS));
    json_object_set_new(about, "element_size", json_integer((json_int_t)shape->element_size));
    json_object_set_new(about, "global", describe_index(shape, shape->global));
    json_object_set_new(about, "start", describe_index(shape, cells->start));
    json_object_set_new(about, "count", describe_index(shape, cells->count));
}

static json_t *describe_region(const stored_region *region)
{
    json_t *about = must(
        json_pack("{so sI}", "name", json_text(region->name), "bytes", (json_int_t)region->size));
    describe_kind(about, region->kind, region->array,
                  region->array ? &region->array->shape.block : NULL);
    return about;
}

/* With its catalog. */
static json_t *describe_rank(const stored_file *file)
{
    json_t *regions = must(json_array());
    const stored_region *messages = opl_format_find(file, MESSAGES_REGION);
    for (size_t i = 0; i < file->header.region_count; i++)
        if (file->regions[i].kind != REGION_INTERNAL)
            json_array_append_new(regions, describe_region(&file->regions[i]));
    return must(json_pack("{si so sI so}", "rank", file->rank, "identity",
                          json_sprintf("%016" PRIx64, file->header.identity), "message_bytes",
                          (json_int_t)(messages ? messages->size : 0), "regions", regions));
}

/* Only wrong bytes are damage. */
static void add_problem(json_t *about, mca_status status, const mca_error *error)
{
    json_array_append_new(json_object_get(about, "problems"), json_text(error->message));
    bool is_damaged = status == MCA_ERR_CORRUPT || strcmp(text_at(about, "state"), "damaged") == 0;
    json_object_set_new(about, "state", json_string(is_damaged ? "damaged" : "unreadable"));
}

static bool should_go_on(const json_t *about, mca_status status)
{
    return status != MCA_ERR_IO && json_array_size(json_object_get(about, "problems")) < 100;
}

static void add_to(json_t *about, const char *key, uint64_t amount)
{
    json_object_set_new(about, key, json_integer(number_at(about, key) + (json_int_t)amount));
}

static mca_status read_section(const folder *job, stored_file *file, size_t index, depth how_deep,
                               json_t *about)
{
    mca_error error;
    mca_status status = index ? opl_folder_select(job, file, index, &error) : MCA_OK;
    if (!status)
        add_to(about, "bytes", file->header.data_size);
    if (!status && how_deep == DEPTH_VERIFY) {
        status = opl_folder_verify(job, file, &error);
        if (status)
            mca_error_set(&error, status, "rank %d: %s", file->rank, error.message);
    }

    if (!status && how_deep != DEPTH_LIST)
        status = opl_catalog_load(job, file, &error);
    if (status)
        add_problem(about, status, &error);
    else if (how_deep == DEPTH_SHOW)
        json_array_append_new(json_object_get(about, "files"), describe_rank(file));
    return status;
}

/* Stops after a few problems: a damaged manifest could claim any number of ranks. */
static void read_files(const folder *job, const manifest *of, depth how_deep, json_t *about)
{
    add_to(about, "bytes", 0);
    add_to(about, "stored_bytes", 0);
    if (how_deep == DEPTH_SHOW)
        json_object_set_new(about, "files", must(json_array()));

    mca_status status = MCA_OK;
    for (int i = 0; i < file_count(of) && should_go_on(about, status); i++) {
        stored_file file;
        mca_error error;
        status =
            opl_folder_read(job, of->header.number, &of->header, file_rank(of, i), &file, &error);
        if (status)
            add_problem(about, status, &error);
        for (size_t index = 0; index < file.section_count && should_go_on(about, status); index++)
            status = read_section(job, &file, index, how_deep, about);
        add_to(about, "stored_bytes", file.size);
        opl_format_close(&file);
    }
}

static void add_origin(json_t *about, const file_header *header)
{
    char when[TIME_TEXT_SIZE];
    opl_time_text(header, when);
    json_object_update_new(
        about, must(json_pack("{ss sI sI}", "time", when, "ranks", (json_int_t)header->ranks,
                              "format", (json_int_t)header->version)));
}

static void describe_shared(const folder *job, uint64_t number, depth how_deep, json_t *about)
{
    json_array_append_new(json_object_get(about, "levels"), json_string("shared"));
    manifest of;
    mca_error error;
    mca_status status = opl_folder_read_manifest(job, number, CHECKPOINT_COMMITTED, &of, &error);
    if (status) {
        add_problem(about, status, &error);
        return;
    }

    add_origin(about, &of.header);
    if (of.scheme.base)
        json_object_set_new(about, "base", json_integer((json_int_t)of.scheme.base));
    if (*of.scheme.codec)
        json_object_set_new(about, "codec", json_text(of.scheme.codec));
    read_files(job, &of, how_deep, about);
}

typedef struct local_check {
    file_header sibling;
    depth how_deep;
    json_t *about, *files; /* which may be NULL */
    map ranks;             /* whose files are whole */
    uint64_t size;         /* of all the whole files */
} local_check;

static mca_status check_rank_file(local_check *check, const folder *node, int rank,
                                  mca_error *error)
{
    stored_file file;
    mca_status status =
        opl_folder_read(node, check->sibling.number, &check->sibling, rank, &file, error);
    if (!status && check->how_deep == DEPTH_VERIFY)
        status = opl_folder_verify(node, &file, error);
    if (!status && check->how_deep != DEPTH_LIST)
        status = opl_catalog_load(node, &file, error);
    if (!status && !map_get(&check->ranks, (uint64_t)rank)) {
        if (!map_put(&check->ranks, (uint64_t)rank, check))
            must(NULL);
        check->size += file.size;
        if (check->files)
            json_array_append_new(check->files, describe_rank(&file));
    }
    opl_format_close(&file);
    return status;
}

static mca_status check_local_file(void *data, const folder *node, const char *name,
                                   mca_error *error)
{
    local_check *check = data;
    int64_t rank = opl_number_in(name, "rank-");
    mca_status status = MCA_OK;
    if (!should_go_on(check->about, MCA_OK))
        return MCA_OK;

    if (rank >= 0 && rank < check->sibling.ranks) {
        status = check_rank_file(check, node, (int)rank, error);
    } else if (opl_is_parity_name(name)) {
        parity_header header;
        status = opl_parity_read(node, &check->sibling, name, check->how_deep == DEPTH_VERIFY,
                                 &header, error);
        check->size += status ? 0 : opl_parity_file_size(&header);
    }

    if (status)
        add_problem(check->about, status, error);
    return MCA_OK;
}

/* A node that is not seen may be lost, or only be another host. One that has been flushed may
   have left the nodes just before a kill, which kept the index from saying so. */
static void check_local_whole(const local_check *check, const local_record *record, size_t nodes,
                              bool is_only_level)
{
    json_t *about = check->about;
    if (!is_only_level || json_array_size(json_object_get(about, "problems")))
        return;
    if (nodes < record->nodes) {
        if (check->how_deep == DEPTH_VERIFY)
            json_object_set_new(about, "state", json_string("unverified"));
        return;
    }

    mca_error error = {0};
    if (check->ranks.count < record->ranks)
        mca_error_set(&error, MCA_ERR_CORRUPT, "the local files of %zu of its ranks are missing",
                      record->ranks - check->ranks.count);
    else if (check->size < record->stored_size)
        mca_error_set(&error, MCA_ERR_CORRUPT, "some of its local parity is missing");
    if (error.status)
        add_problem(about, error.status, &error);
}

static int by_rank(const void *a, const void *b)
{
    return number_at(*(json_t *const *)a, "rank") < number_at(*(json_t *const *)b, "rank") ? -1 : 1;
}

static json_t *sorted_by_rank(const json_t *files)
{
    size_t count = json_array_size(files);
    json_t **items = must(calloc(count + 1, sizeof(json_t *)));
    json_t *sorted = must(json_array());
    for (size_t i = 0; i < count; i++)
        items[i] = json_array_get(files, i);
    qsort(items, count, sizeof(json_t *), by_rank);
    for (size_t i = 0; i < count; i++)
        json_array_append(sorted, items[i]);
    free(items);
    return sorted;
}

static void describe_local(const job_overview *found, const local_record *record,
                           bool is_only_level, depth how_deep, json_t *about)
{
    local_check check = {.sibling = header_of_record(record), .how_deep = how_deep, .about = about};
    if (is_only_level && how_deep == DEPTH_SHOW)
        check.files = must(json_array());

    size_t nodes;
    mca_error error;
    mca_status status =
        overview_each_local_file(found, record, check_local_file, &check, &nodes, &error);
    if (status)
        add_problem(about, status, &error);
    check_local_whole(&check, record, nodes, is_only_level);

    json_array_insert_new(json_object_get(about, "levels"), 0, json_string("local"));
    json_object_set_new(about, "losses", json_integer(record->losses));
    json_object_set_new(
        about, "local",
        must(json_pack("{sI sI so sI}", "nodes", (json_int_t)record->nodes, "nodes_seen",
                       (json_int_t)nodes, "redundancy", json_text(record->redundancy),
                       "stored_bytes", (json_int_t)record->stored_size)));
    if (is_only_level) {
        check.sibling.version = FORMAT_3;
        add_origin(about, &check.sibling);
        add_to(about, "bytes", record->protected_size);
        add_to(about, "stored_bytes", record->stored_size);
    }

    if (check.files)
        json_object_set_new(about, "files", sorted_by_rank(check.files));
    json_decref(check.files);
    map_free(&check.ranks);
}

json_t *describe_checkpoint(const job_overview *found, const list_entry *each, depth how_deep)
{
    const char *state = how_deep == DEPTH_VERIFY ? "verified" : "committed";
    if (!is_committed(each))
        state = "incomplete";

    json_t *about =
        must(json_pack("{sI ss sb s[] s[]}", "number", (json_int_t)each->number, "state", state,
                       "superseded", is_superseded(each), "problems", "levels"));
    json_object_update_new(about,
                           must(json_pack("{sb sb sb}", "pinned", each->flags & CHECKPOINT_PINNED,
                                          "rejected", each->flags & CHECKPOINT_REJECTED, "finished",
                                          each->flags & CHECKPOINT_FINISHED)));
    if (each->computation != UNKNOWN_COMPUTATION)
        json_object_set_new(about, "computation", json_sprintf("%016" PRIx64, each->computation));
    if (how_deep == DEPTH_SHOW)
        describe_identity(found, each, about);
    if (each->at[LEVEL_SHARED].state == COPY_SPARED &&
        !opl_folder_check_set(found->job, each->number, NULL))
        json_object_set_new(about, "has_every_rank", json_true());
    if (is_shared(each))
        describe_shared(found->job, each->number, how_deep, about);
    if (is_local(each))
        describe_local(found, &each->record, !is_shared(each), how_deep, about);
    return about;
}
