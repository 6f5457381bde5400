/* Gets and sets parameters by name, while the program runs. */
#include "mca/select/select.h"
#include <stdio.h>
#include <string.h>

typedef struct parameter {
    const char *name; /* the current one */
    const mca_param *row;
    framework *owner; /* NULL for the library's own */
    candidate *found; /* NULL unless it is a component's */
} parameter;

static mca_status locate(mca_context *context, const char *name, parameter *wanted,
                         mca_error *error)
{
    mca_status status = mca_find_claimants(context, name, error);
    if (status)
        return status;

    const entry *known = mca_table_find(&context->params.known, mca_span(name));
    const entry *old = mca_table_find(&context->params.renamed, mca_span(name));
    if (!known && old) {
        known = old->value;
        mca_warn_once(&context->project, "%s is deprecated: write %s (from the running program)",
                      name, known->key);
    }

    *wanted = (parameter){0};
    if (!known)
        return MCA_OK;

    span rest = mca_span(known->key);
    span word;
    mca_next_item(&rest, "_", &word);
    *wanted = (parameter){known->key, known->value, mca_framework_named(&context->catalog, word)};
    if (wanted->owner && mca_next_item(&rest, "_", &word) && !mca_span_is(word, "base"))
        status = mca_candidate_find(&context->catalog, wanted->owner, word, &wanted->found, error);
    if (wanted->found) /* memory may have run out as it was being read */
        return mca_candidate_describe(&context->catalog, wanted->owner, &wanted->found,
                                      BY_LOADING_IF_NEED_BE, error);
    return status;
}

static mca_status get(mca_context *context, const char *name, char *text, size_t size,
                      mca_error *error)
{
    parameter wanted;
    mca_status status = locate(context, name, &wanted, error);
    if (status)
        return status;
    if (!wanted.row) {
        mca_refuse_unknown(context, name, "the running program", error);
        return MCA_ERR_NOT_FOUND;
    }

    char standard[MCA_PRIORITY_SIZE];
    char buffer[MCA_VALUE_SIZE];
    mca_param row = wanted.row == &mca_priority_row
                        ? mca_candidate_priority_row(wanted.found, standard)
                        : *wanted.row;
    resolved found;
    status = mca_param_resolve(&context->params, wanted.name, &row, NULL, &found, error);
    if (status)
        return status;

    const char *canonical = mca_value_print(&row, found.result, buffer);
    size_t needed = strlen(canonical) + 1;
    if (needed > size)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "the value of %s needs %zu bytes, and was given %zu", name, needed,
                             size);
    memcpy(text, canonical, needed);
    return MCA_OK;
}

mca_status mca_param_get(mca_context *context, const char *name, char *text, size_t size,
                         mca_error *error)
{
    if (!context || !name || !text)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "mca_param_get needs a context, a name, and a place for the value");
    if (size)
        text[0] = '\0';

    mca_error failure;
    if (mca_lock(context, error))
        return MCA_ERR_STATE;
    failure.status = get(context, name, text, size, &failure);
    mca_unlock(context);
    return mca_report(&failure, error);
}

static bool concerns(const parameter *changed, const candidate *found)
{
    return !changed->found || changed->found == found;
}

/* One that is being selected counts too: it has its values already. */
static mca_status refuse_if_in_use(const parameter *changed, mca_error *error)
{
    if (!changed->owner)
        return mca_error_set(
            error, MCA_ERR_STATE,
            "%s is read only as the context opens: give it among the options' defaults",
            changed->name);

    for (const candidate *found = changed->owner->candidates; found; found = found->next)
        EACH_INSTANCE(found, each)
            if (concerns(changed, found) && !each->in_inspection)
                return mca_error_set(error, MCA_ERR_STATE,
                                     "%s is not live, and %s/%s is open: set it before selecting, "
                                     "or close that first",
                                     changed->name, changed->owner->definition.name, found->name);
    return MCA_OK;
}

static mca_status check_syntax(mca_context *context, const parameter *changed, const char *text,
                               mca_error *error)
{
    value parsed;
    const choice *chosen;
    if (changed->row == &mca_components_row)
        return mca_framework_parse_choice(&context->catalog, changed->owner, text, &chosen, error);
    if (changed->row == &mca_framework_rows[ROW_REQUIRE])
        return mca_properties_check(text, true, error);
    return mca_value_parse(changed->row, text, &parsed, error);
}

static mca_status check(mca_context *context, const parameter *changed, const char *text,
                        mca_error *error)
{
    /* An empty text means "not set here", and uncovers whatever is beneath. */
    const setting *beneath = NULL;
    if (changed->row->type != MCA_STRING && !mca_trim(mca_span(text)).length) {
        beneath = mca_setting_beneath(&context->params, changed->name, changed->row);
        if (!beneath)
            return MCA_OK;
        text = beneath->text;
    }

    mca_status status = check_syntax(context, changed, text, error);
    if (status != MCA_ERR_PARAM)
        return status;

    char where[MCA_ORIGIN_SIZE];
    return mca_error_set(error, status, "%s: %s (from %s)", changed->name, error->message,
                         beneath ? mca_setting_where(beneath, where) : "the running program");
}

static mca_status update_instance(const parameter *changed, instance *open, mca_error *error)
{
    mca_context *context = open->module.context;
    if (changed->found) {
        resolved now;
        mca_status status = mca_param_resolve(&context->params, changed->name, changed->row,
                                              open->own, &now, error);
        bool has_its_own = now.source == MCA_FROM_SELECTION && !now.from;
        if (status || has_its_own)
            return status;
        mca_field_store(changed->row, now.result, open->module.self);
    }

    open->has_news = true;
    context->has_news = true;
    return MCA_OK;
}

static mca_status update_instances(const parameter *changed, mca_error *error)
{
    mca_status status = MCA_OK;
    for (const candidate *found = changed->owner->candidates; found; found = found->next)
        EACH_INSTANCE(found, each)
            if (!status && concerns(changed, found))
                status = update_instance(changed, each, error);
    return status;
}

static bool is_library_row(const mca_param *row)
{
    for (const mca_param *each = mca_framework_rows; each->name; each++)
        if (each == row)
            return true;
    return false;
}

/* Brings the new value to wherever the old one had been read into. */
static mca_status update(mca_context *context, const parameter *changed, mca_error *error)
{
    framework *owner = changed->owner;
    if (changed->row == &mca_components_row)
        return mca_framework_read_choice(&context->catalog, owner, error);

    resolved now;
    mca_status status =
        mca_param_resolve(&context->params, changed->name, changed->row, NULL, &now, error);
    if (status || now.source == MCA_FROM_OVERRIDE_FILE)
        return status;
    if (!owner) {
        mca_field_store(changed->row, now.result, &context->params.base);
        return MCA_OK;
    }
    if (is_library_row(changed->row)) {
        mca_field_store(changed->row, now.result, &owner->base);
        return MCA_OK;
    }

    if (!changed->found)
        mca_field_store(changed->row, now.result, owner->settings);
    return changed->row->flags & MCA_LIVE ? update_instances(changed, error) : MCA_OK;
}

static mca_status set(mca_context *context, const char *name, const char *text, mca_error *error)
{
    parameter changed;
    mca_status status = locate(context, name, &changed, error);
    if (status)
        return status;
    if (!changed.row)
        return mca_refuse_unknown(context, name, "the running program", error);

    status = check(context, &changed, text, error);
    if (!status && !(changed.row->flags & MCA_LIVE))
        status = refuse_if_in_use(&changed, error);
    if (!status)
        status = mca_setting_put(&context->params, changed.name, changed.row, text, error);
    if (!status)
        status = update(context, &changed, error);
    return status ? status : mca_tell_news(context, error);
}

mca_status mca_param_set(mca_context *context, const char *name, const char *text, mca_error *error)
{
    if (!context || !name || !text)
        return mca_error_set(error, MCA_ERR_ARGUMENT,
                             "mca_param_set needs a context, a name and a value");

    mca_error failure;
    if (mca_lock(context, error))
        return MCA_ERR_STATE;
    failure.status = set(context, name, text, &failure);
    mca_unlock(context);
    return mca_report(&failure, error);
}
