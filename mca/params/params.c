/* Gives each parameter its value. */
#include "mca/params/params.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *mca_full_name(char buffer[MCA_NAME_MAX], const char *prefix, const char *name)
{
    size_t first = strnlen(prefix, 2 * MCA_WORD_MAX + 1);
    size_t second = strnlen(name, MCA_WORD_MAX);
    memcpy(buffer, prefix, first);
    buffer[first] = '_';
    memcpy(buffer + first + 1, name, second);
    buffer[first + 1 + second] = '\0';
    return buffer;
}

static const char *own_text(const char *const *own, const char *name, mca_type type)
{
    const char *text = NULL;
    for (size_t length = strlen(name); own && *own; own++)
        if (strncmp(*own, name, length) == 0 && (*own)[length] == '=')
            text = *own + length + 1;
    return text && (*text || type == MCA_STRING) ? text : NULL;
}

static mca_status parse_setting(param_store *store, const mca_param *row, const setting *from,
                                value *result, mca_error *error)
{
    bool expands = row->type == MCA_PATH && from->has_variables;
    mca_status status = MCA_OK;
    if (expands && !from->expanded)
        status =
            mca_variables_expand(store->project, from->text, &((setting *)from)->expanded, error);
    if (!status)
        status = mca_value_parse(row, expands ? from->expanded : from->text, result, error);
    if (status != MCA_ERR_PARAM)
        return status;

    char where[MCA_ORIGIN_SIZE];
    return mca_error_set(error, status, "%s: %s (from %s)", from->name, error->message,
                         mca_setting_where(from, where));
}

static mca_status parse_own(param_store *store, const char *name, const mca_param *row,
                            const char *text, value *result, mca_error *error)
{
    const char *kept = mca_intern(store->project, text);
    if (!kept)
        return mca_error_no_memory(error);
    mca_status status = mca_value_parse(row, kept, result, error);
    return status ? mca_error_set(error, status, "%s: %s (from the program)", name, error->message)
                  : MCA_OK;
}

mca_status mca_param_resolve(param_store *store, const char *name, const mca_param *row,
                             const char *const *own, resolved *found, mca_error *error)
{
    const setting *from = mca_setting_find(store, name, row);
    const char *text = mca_setting_is_override(from) ? NULL : own_text(own, name, row->type);

    mca_status status = MCA_OK;
    *found = (resolved){.source = MCA_FROM_DEFAULT};
    if (text) {
        found->source = MCA_FROM_SELECTION;
        status = parse_own(store, name, row, text, &found->result, error);
    } else if (from) {
        found->from = from;
        found->source = from->from->source;
        status = parse_setting(store, row, from, &found->result, error);
    }
    if (status || found->source == MCA_FROM_DEFAULT)
        mca_value_default(row, &found->result, NULL);

    if (row->type != MCA_PATH)
        return status;
    found->result.text = mca_expand_home(store->project, found->result.text);
    return found->result.text ? status : mca_error_no_memory(error);
}

void mca_field_store(const mca_param *row, value stored, void *fields)
{
    void *field = (char *)fields + row->offset;
    switch (row->type) {
    case MCA_BOOL:
        __atomic_store_n((bool *)field, stored.truth, __ATOMIC_RELEASE);
        break;
    case MCA_ENUM:
    case MCA_FLAGS:
    case MCA_VERBOSE:
        __atomic_store_n((unsigned *)field, stored.bits, __ATOMIC_RELEASE);
        break;
    case MCA_STRING:
    case MCA_PATH:
        __atomic_store_n((const char **)field, stored.text, __ATOMIC_RELEASE);
        break;
    case MCA_INT:
    case MCA_SIZE:
    case MCA_DOUBLE:
    case MCA_DURATION:
        __atomic_store_n((uint64_t *)field, stored.count, __ATOMIC_RELEASE);
    }
}

mca_status mca_params_fill(param_store *store, const char *prefix, const mca_param *rows,
                           const char *const *own, void *fields, mca_error *error)
{
    mca_status first = MCA_OK;
    for (const mca_param *row = rows; row && row->name; row++) {
        char name[MCA_NAME_MAX];
        resolved found;
        mca_error later;
        mca_status status = mca_param_resolve(store, mca_full_name(name, prefix, row->name), row,
                                              own, &found, first ? &later : error);
        if (status == MCA_ERR_NO_MEMORY)
            return mca_error_no_memory(error);
        if (fields)
            memcpy((char *)fields + row->offset, &found.result, mca_type_size(row->type));
        first = first ? first : status;
    }
    return first;
}

mca_status mca_param_declare(param_store *store, const char *name, const mca_param *row,
                             mca_error *error)
{
    entry *known = mca_table_add(&store->known, &store->project->memory, mca_span(name));
    if (!known)
        return mca_error_no_memory(error);

    known->value = (void *)row;
    for (span rest = mca_span(row->old_names), old_name; mca_next_item(&rest, ",", &old_name);) {
        entry *old = mca_table_add(&store->renamed, &store->project->memory, old_name);
        if (!old)
            return mca_error_no_memory(error);
        old->value = known;
    }
    return MCA_OK;
}

mca_status mca_params_declare(param_store *store, const char *prefix, const mca_param *rows,
                              mca_error *error)
{
    mca_status status = MCA_OK;
    char name[MCA_NAME_MAX];
    for (const mca_param *row = rows; !status && row && row->name; row++)
        status = mca_param_declare(store, mca_full_name(name, prefix, row->name), row, error);
    return status;
}

void mca_store_close(param_store *store)
{
    mca_table_free(&store->settings);
    mca_table_free(&store->known);
    mca_table_free(&store->renamed);
}
