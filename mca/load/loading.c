/* Learns what a candidate is: from its file where that can tell, and otherwise by loading it. */
#include "mca/load/load.h"
#include <stdio.h>
#include <string.h>

enum { SYMBOL_SIZE = MCA_NAME_MAX + 20 };

static const char *symbol_of(const framework *owner, const candidate *found,
                             char symbol[SYMBOL_SIZE])
{
    char prefix[MCA_NAME_MAX];
    mca_full_name(prefix, owner->definition.name, found->name);
    stpcpy(stpcpy(stpcpy(symbol, "mca1_"), prefix), "_descriptor");
    return symbol;
}

static mca_status take_descriptor(component_catalog *catalog, framework *owner, candidate *found,
                                  const mca_component *original, candidate_stage stage,
                                  mca_error *error)
{
    char prefix[MCA_NAME_MAX];
    char name[MCA_NAME_MAX];
    mca_full_name(prefix, owner->definition.name, found->name);
    mca_status status =
        mca_descriptor_adopt(&catalog->project->memory, owner, found, original, stage, error);
    if (!status)
        status = mca_param_declare(catalog->params, mca_full_name(name, prefix, "priority"),
                                   &mca_priority_row, error);
    if (!status)
        status = mca_params_declare(catalog->params, prefix, found->descriptor.params, error);
    if (status)
        return status;
    found->stage = stage;
    found->priority = found->descriptor.priority;
    return MCA_OK;
}

void mca_candidate_unload(candidate *found)
{
    if (!found->library || !mca_gate_begin_loading())
        return;
    uint64_t mode = mca_float_mode();
    mca_loader_close(found->library);
    mca_float_mode_set(mode);
    mca_gate_end_loading();
    if (found->setter)
        mca_setter_release(found->setter);
    found->library = NULL;
    found->setter = NULL;
}

static mca_status note_outcome(component_catalog *catalog, const framework *owner, candidate *found,
                               mca_status status, const mca_error *error)
{
    found->status = status;
    if (!status)
        return MCA_OK;
    mca_candidate_unload(found);
    found->stage = CANDIDATE_UNREAD;
    if (status == MCA_ERR_NO_MEMORY || status == MCA_ERR_STATE)
        return status;
    mca_candidate_record(catalog, owner, found, MCA_BROKEN, "%s", error->message);
    return MCA_OK;
}

/* Takes away any handler that its constructors have set. */
static mca_status adopt_handlers(component_catalog *catalog, const framework *owner,
                                 candidate *found, const void *base, const dispositions *before,
                                 mca_error *error)
{
    found->setter = mca_setter_of(base);
    if (!found->setter)
        return mca_error_no_memory(error);
    mca_setter_use(found->setter);
    mca_setter_note_changes(found->setter, before);
    mca_candidate_end_use(catalog, owner, found);
    return MCA_OK;
}

/* Reading every disposition takes as long as loading, so it is done only where it could matter. */
static mca_status map_file(component_catalog *catalog, const framework *owner, candidate *found,
                           const char *symbol, const void **original, mca_error *error)
{
    bool may_set_signals;
    mca_status status = mca_file_check(found->path, &may_set_signals, error);
    if (status)
        return status;
    if (!mca_gate_begin_loading())
        return mca_error_set(error, MCA_ERR_STATE,
                             "cannot load %s, since this process was forked while another thread "
                             "was held up in the loader: fork at another time",
                             found->path);

    dispositions before;
    if (may_set_signals)
        mca_dispositions_read(&before);
    const void *base = NULL;
    uint64_t mode = mca_float_mode();
    status = mca_loader_open(found->path, symbol, &found->library, original,
                             may_set_signals ? &base : NULL, error);
    mca_restore_float_mode(catalog, owner, found, mode);
    mca_gate_end_loading();
    return status || !base ? status : adopt_handlers(catalog, owner, found, base, &before, error);
}

static mca_status load_candidate(component_catalog *catalog, framework *owner, candidate *found,
                                 mca_error *error)
{
    const char *objection = mca_candidate_announce(catalog, owner, found, "loading");
    if (objection)
        return mca_error_set(error, MCA_ERR_CORRUPT, "%s", objection);
    if (found->linked)
        return take_descriptor(catalog, owner, found, found->linked, CANDIDATE_LOADED, error);

    char symbol[SYMBOL_SIZE];
    const void *original = NULL;
    mca_status status =
        map_file(catalog, owner, found, symbol_of(owner, found, symbol), &original, error);
    if (status)
        return status;
    if (!original)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "it does not export %s: the names in MCA_COMPONENT must be the file's",
                             symbol);
    return take_descriptor(catalog, owner, found, original, CANDIDATE_LOADED, error);
}

mca_status mca_candidate_load(component_catalog *catalog, framework *owner, candidate *found,
                              mca_error *error)
{
    if (found->stage == CANDIDATE_LOADED || found->state == MCA_BROKEN)
        return MCA_OK;
    mca_status status = load_candidate(catalog, owner, found, error);
    if (!status && owner->base.verbose >= MCA_LOG_COMPONENT)
        mca_project_log(catalog->project, MCA_LOG_COMPONENT, "%s/%s: loaded %s",
                        owner->definition.name, found->name,
                        found->path ? found->path : "from the program");
    return note_outcome(catalog, owner, found, status, error);
}

static mca_status read_candidate(component_catalog *catalog, framework *owner, candidate *found,
                                 mca_error *error)
{
    if (!mca_is_word(mca_span(found->name)) || strcmp(found->name, "base") == 0)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "a component's name is " MCA_NAME_RULE ", other than base: rename it");
    if (found->linked)
        return load_candidate(catalog, owner, found, error);

    char symbol[SYMBOL_SIZE];
    const mca_component *copy;
    mca_status status = mca_file_describe(found->path, symbol_of(owner, found, symbol),
                                          &catalog->project->memory, &copy, error);
    if (status)
        return status;
    found->stage = CANDIDATE_UNREADABLE;
    return copy ? take_descriptor(catalog, owner, found, copy, CANDIDATE_DESCRIBED, error) : MCA_OK;
}

mca_status mca_candidate_describe(component_catalog *catalog, framework *owner, candidate **found,
                                  describing how, mca_error *error)
{
    for (;;) {
        candidate *each = *found;
        mca_status status = MCA_OK;
        if (each->stage == CANDIDATE_UNREAD && each->state != MCA_BROKEN)
            status = note_outcome(catalog, owner, each, read_candidate(catalog, owner, each, error),
                                  error);
        if (!status && each->stage == CANDIDATE_UNREADABLE && how == BY_LOADING_IF_NEED_BE)
            status = mca_candidate_load(catalog, owner, each, error);
        if (!status && each->state == MCA_BROKEN && each->status == MCA_ERR_VERSION)
            status = mca_candidate_pass_over(catalog, owner, found, error);
        if (status || *found == each)
            return status;
    }
}

mca_status mca_candidates_describe(component_catalog *catalog, framework *owner,
                                   const choice *admitted, describing how, mca_error *error)
{
    mca_status status = mca_candidates_list(catalog, owner, error);
    for (const entry *named = owner->by_name.first; !status && named; named = named->next) {
        candidate *found = named->value;
        if (found && mca_choice_admits(admitted, named->key))
            status = mca_candidate_describe(catalog, owner, &found, how, error);
    }
    return status;
}
