/* Picks the computation that a run resumes, of those that have used the folder. */
#include "opal/checkpoint/level/storage.h"
#include <inttypes.h>
#include <stdio.h>
#include <xxhash.h>

uint64_t opl_origin_digest(const crs_settings *settings)
{
    const char *path = settings->restart_from;
    return *path ? XXH3_64bits(path, strlen(path)) | 1 : 0;
}

static mca_status refuse(const storage *from, uint64_t number, comparison *found, mca_error *error)
{
    char detail[260] = "";
    const field *first = found->first_refused;
    if (first->kind == FIELD_ARGUMENTS || (first->kind == FIELD_FILE && *field_text(first)))
        snprintf(detail, sizeof detail, " (%.40s was \"%.200s\")", first->name, field_text(first));
    if (first->kind == FIELD_INITIAL)
        snprintf(detail, sizeof detail,
                 " (a region's contents before the restore; a program that calls "
                 "opl_checkpoint_identify has no such fields)");

    const char *names = opl_names_end(&found->refused);
    bool are_several = found->refused.count > 1;
    return mca_error_set(
        error, MCA_ERR_STATE,
        "checkpoint %" PRIu64
        " in %s is of another computation, since the field%s %s differ%s%s. " DIFFERENCE_REMEDY,
        number, from->job.folder->path, are_several ? "s" : "", names, are_several ? "" : "s",
        detail,
        found->refused.listed < found->refused.count ? "their names, or a prefix and *" : names);
}

/* Those of an older format have no fields, and each of their files is checked instead. */
static comparison compare(const storage *store, const computation *stored, const vector *ours)
{
    if (stored->description.count)
        return opl_compare_identity(&stored->description, ours, store->job.settings->accept);
    return (comparison){.is_partial = ((const field *)ours->items[0])->kind != FIELD_GIVEN};
}

static mca_status choose(storage *store, const storage *from, const computation *stored,
                         uint64_t number, const vector *ours, mca_error *error)
{
    comparison found = compare(store, stored, ours);
    if (found.refused.count)
        return refuse(from, number, &found, error);

    uint64_t id = stored->record.id;
    bool has_lost_fields =
        !stored->description.count && id != OLD_COMPUTATION && id != UNKNOWN_COMPUTATION;
    if (has_lost_fields && !opl_is_accepted(store->job.settings->accept, "*"))
        return mca_error_set(
            error, MCA_ERR_STATE,
            "the record of what checkpoint %" PRIu64
            " in %s is of has been removed or damaged: if the input "
            "is the same, set crs_base_accept to *; to start afresh, set crs_base_restart to never",
            number, from->job.folder->path);
    store->chosen = stored;
    store->accepted = found.accepted;
    return MCA_OK;
}

static mca_status choose_by_number(storage *store, const storage *from, const vector *ours,
                                   mca_error *error)
{
    const list_entry *entry = opl_list_find(&from->list, (uint64_t)store->restart);
    const computation *stored =
        entry ? opl_computation_find(&from->computations, entry->computation) : NULL;
    return stored ? choose(store, from, stored, entry->number, ours, error) : MCA_OK;
}

/* What the computations say of a run, the latest first. */
typedef struct candidates {
    const computation *same, *accepted, *different;
    const computation *ended; /* the same one has finished, or has lost all its checkpoints */
} candidates;

/* A checkpoint that cannot be read may be of any. */
static bool may_be_resumed(const storage *from, const computation *each)
{
    return each->has_checkpoints || opl_computation_find(&from->computations, UNKNOWN_COMPUTATION);
}

/* Once a later one has differed, a partial comparison is no proof that an earlier one is meant. */
static candidates find_candidates(const storage *store, const storage *from, const vector *ours)
{
    candidates found = {0};
    uint64_t origin = opl_origin_digest(store->job.settings);
    for (size_t i = 0; i < from->computations.count && !found.same && !found.ended; i++) {
        const computation *each = from->computations.items[i];
        bool is_over = (each->record.is_finished && from == store) || !may_be_resumed(from, each);
        if (from == store ? origin && each->record.origin != origin : is_over)
            continue;

        comparison with = compare(store, each, ours);
        bool differs = with.refused.count || (with.is_partial && found.different);
        if (is_over)
            found.ended = differs ? NULL : each;
        else if (differs)
            found.different = found.different ? found.different : each;
        else if (with.accepted.count)
            found.accepted = found.accepted ? found.accepted : each;
        else
            found.same = each;
    }
    return found;
}

static void tell_of_finished(const storage *store, const computation *finished)
{
    if (finished->has_checkpoints && store->restart == RESTART_AUTO &&
        !opl_origin_digest(store->job.settings))
        mca_context_log(
            store->job.context, MCA_LOG_INFO,
            "starting afresh, since this computation has finished: to go back to its last "
            "checkpoint in %s, set crs_base_restart to %" PRIu64,
            store->job.folder->path, finished->newest);
}

mca_status opl_storage_choose(storage *store, const storage *from, const vector *ours,
                              mca_error *error)
{
    store->chosen = NULL;
    if (store->restart > 0)
        return choose_by_number(store, from, ours, error);

    candidates found = find_candidates(store, from, ours);
    const computation *best = found.same ? found.same : found.accepted;
    if (!best && !found.ended)
        best = found.different;
    if (best)
        return choose(store, from, best, best->newest, ours, error);
    if (found.ended)
        tell_of_finished(store, found.ended);
    return MCA_OK;
}
