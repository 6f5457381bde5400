#include "mca/params/params.h"
#include <stdlib.h>
#include <string.h>

static int by_text(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static const char *split(span rest, char *copies, choice *result)
{
    for (span item; mca_next_item(&rest, ",", &item);) {
        if (mca_span_starts(item, "^")) {
            if (result->count && !result->excludes)
                return "both includes and excludes: write a,b or ^a,b, not both";
            result->excludes = true;
            item = mca_trim(mca_span_from(item, 1));
            if (item.length == 0)
                return "has a ^ with no name after it";
        }
        if (item.length == 0)
            continue;
        memcpy(copies, item.at, item.length);
        result->names[result->count++] = copies;
        copies += item.length + 1;
    }
    return result->count ? NULL : "names no component: leave it empty to consider all";
}

mca_status mca_choice_parse(const char *text, bool may_be_none, choice *result, mca_error *error)
{
    span whole = mca_trim(mca_span(text));
    size_t slots = whole.length / 2 + 2;
    *result = (choice){.names = calloc(1, slots * sizeof(char *) + whole.length + 1),
                       .excludes = whole.length == 0};
    if (!result->names)
        return mca_error_no_memory(error);
    if (whole.length == 0 || (may_be_none && mca_span_is(whole, "none")))
        return MCA_OK;

    const char *complaint = split(whole, (char *)(result->names + slots), result);
    if (complaint) {
        free(result->names);
        *result = (choice){0};
        return mca_error_set(error, MCA_ERR_PARAM, "\"%.*s\" %s", SHOW(whole), complaint);
    }

    qsort(result->names, result->count, sizeof(char *), by_text);
    size_t kept = 1;
    for (size_t i = 1; i < result->count; i++)
        if (strcmp(result->names[i], result->names[kept - 1]) != 0)
            result->names[kept++] = result->names[i];

    result->names[kept] = NULL;
    result->count = kept;
    return MCA_OK;
}

bool mca_choice_admits(const choice *list, const char *name)
{
    bool listed = list->count && bsearch(&name, list->names, list->count, sizeof(char *), by_text);
    return listed != list->excludes;
}
