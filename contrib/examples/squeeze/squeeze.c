#include "squeeze.h"
#include "backend.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 1 << 30 };

typedef struct header {
    char format[8];
    uint64_t size;
} header;

static const char *missing_op(const void *table)
{
    const pack_ops *ops = table;
    return ops->format && ops->bound && ops->pack && ops->unpack ? NULL
                                                                 : "format, bound, pack or unpack";
}

static const mca_framework pack =
    MCA_FRAMEWORK(pack, .interface = PACK_INTERFACE, .ops_size = sizeof(pack_ops),
                  .missing_op = missing_op, .flags = MCA_STANDALONE);
static const mca_framework *const frameworks[] = {&pack, NULL};

typedef struct session {
    mca_context *context;
    mca_module *backend;
    mca_error error;
} session;

static mca_status begin(session *with, const char *require)
{
    mca_selection selection = {.size = sizeof selection, .require = require};
    mca_status status = mca_context_open(MCA_OPTIONS(.project = "squeeze", .component_dir = PLUGINS,
                                                     .frameworks = frameworks, MCA_BUILTINS),
                                         &with->context, &with->error);
    return status ? status
                  : mca_select_with(with->context, &pack, &selection, &with->backend, &with->error);
}

static bool end(session *with, mca_status status, squeeze_result *result)
{
    snprintf(result->message, sizeof result->message, "%s", status ? with->error.message : "");
    mca_context_close(with->context);
    return !status;
}

static mca_status pack_with(session *with, const void *data, size_t size, squeeze_result *result)
{
    const pack_ops *ops = with->backend->ops;
    size_t room = ops->bound(with->backend->self, size);
    header head = {.size = size};
    snprintf(head.format, sizeof head.format, "%s", ops->format);
    result->data = malloc(sizeof head + room);
    if (!result->data)
        return mca_error_no_memory(&with->error);

    memcpy(result->data, &head, sizeof head);
    size_t packed = ops->pack(with->backend->self, data, size, result->data + sizeof head, room);
    result->size = sizeof head + packed;
    return packed ? MCA_OK
                  : mca_error_set(&with->error, MCA_ERR_IO, "%s could not pack it",
                                  with->backend->component->name);
}

bool squeeze_pack(const char *wishes, const void *data, size_t size, squeeze_result *result)
{
    session with = {0};
    result->data = NULL;
    mca_status status = size <= SIZE_LIMIT ? begin(&with, wishes)
                                           : mca_error_set(&with.error, MCA_ERR_ARGUMENT,
                                                           "it is over 1 GiB: split it");
    return end(&with, status ? status : pack_with(&with, data, size, result), result);
}

static mca_status unpack_with(session *with, const char *packed, size_t size,
                              squeeze_result *result)
{
    header head = {.size = UINT64_MAX};
    if (size >= sizeof head)
        memcpy(&head, packed, sizeof head);
    if (head.size > SIZE_LIMIT)
        return mca_error_set(&with->error, MCA_ERR_CORRUPT, "it was not packed by squeeze");

    char require[32];
    snprintf(require, sizeof require, "format=%.7s", head.format);
    mca_status status = begin(with, require);
    if (status)
        return status;

    const pack_ops *ops = with->backend->ops;
    result->size = head.size;
    result->data = malloc(head.size + 1);
    if (!result->data)
        return mca_error_no_memory(&with->error);
    if (!ops->unpack(with->backend->self, packed + sizeof head, size - sizeof head, result->data,
                     head.size))
        return mca_error_set(&with->error, MCA_ERR_CORRUPT, "it is damaged");
    return MCA_OK;
}

bool squeeze_unpack(const void *data, size_t size, squeeze_result *result)
{
    session with = {0};
    result->data = NULL;
    return end(&with, unpack_with(&with, data, size, result), result);
}
