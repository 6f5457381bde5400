#include "mca/params/params.h"
#include "mca/util/array.h"

typedef struct expansion {
    char *text;
    size_t length, capacity;
} expansion;

static bool is_name_letter(char letter, size_t index)
{
    char lower = mca_lower(letter);
    return letter == '_' || (lower >= 'a' && lower <= 'z') ||
           (index > 0 && letter >= '0' && letter <= '9');
}

/* Any other "$", as in "a$" or "$1", is just a letter. */
static bool starts_with_variable(span text)
{
    return text.length > 1 && text.at[0] == '$' &&
           (text.at[1] == '{' || is_name_letter(text.at[1], 0));
}

bool mca_has_variables(span text)
{
    for (size_t i = 0; i < text.length; i++)
        if (starts_with_variable(mca_span_from(text, i)))
            return true;
    return false;
}

/* Takes a variable off the front of `rest`, and gives its value. */
static mca_status take_variable(span *rest, span *content, mca_error *error)
{
    bool braced = rest->at[1] == '{';
    span name = {rest->at + (braced ? 2 : 1), 0};
    while (is_name_letter(name.at[name.length], name.length))
        name.length++;
    if (braced && (!name.length || name.at[name.length] != '}'))
        return mca_error_set(error, MCA_ERR_PARAM, "has a \"${\" that is not ${NAME}: mend it");

    *rest = mca_span_from(*rest, 1 + name.length + (braced ? 2 : 0));
    if (mca_is_privileged())
        return mca_error_set(error, MCA_ERR_PARAM,
                             "uses $%.*s, and a set-uid program reads no environment: write it out",
                             SHOW(name));

    for (char **variable = mca_environment(); variable && *variable; variable++) {
        if (strncmp(*variable, name.at, name.length) != 0 || (*variable)[name.length] != '=')
            continue;
        *content = mca_span(*variable + name.length + 1);
        return MCA_OK;
    }
    return mca_error_set(error, MCA_ERR_PARAM, "uses $%.*s, which is not set: export it",
                         SHOW(name));
}

static mca_status expand(span rest, expansion *result, mca_error *error)
{
    while (rest.length) {
        span piece = {rest.at, 1};
        if (!starts_with_variable(rest))
            rest = mca_span_from(rest, 1);
        else if (take_variable(&rest, &piece, error))
            return MCA_ERR_PARAM;

        if (result->length + piece.length > MCA_LINE_LIMIT)
            return mca_error_set(error, MCA_ERR_PARAM,
                                 "expands past the limit of 64 KiB: shorten it");
        if (!ARRAY_RESERVE(result->text, result->capacity, result->length + piece.length + 1))
            return mca_error_no_memory(error);
        memcpy(result->text + result->length, piece.at, piece.length);
        result->length += piece.length;
    }
    return MCA_OK;
}

mca_status mca_variables_expand(host_project *project, const char *text, const char **expanded,
                                mca_error *error)
{
    expansion result = {0};
    mca_status status = expand(mca_span(text), &result, error);
    *expanded =
        status ? NULL : mca_arena_copy(&project->memory, (span){result.text, result.length});
    free(result.text);
    if (status == MCA_ERR_PARAM)
        return mca_error_set(error, status, "\"%.200s\" %s, or keep the $ with single quotes", text,
                             error->message);
    return *expanded ? MCA_OK : mca_error_no_memory(error);
}
