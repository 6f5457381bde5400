/* A layer that unpacks whatever has been packed, and compares. All else passes through. */
#include "backend.h"
#include <stdlib.h>
#include <string.h>

typedef struct state {
    const mca_module *module;
} state;

static mca_status open_layer(mca_module *module, mca_error *error)
{
    (void)error;
    ((state *)module->self)->module = module;
    return MCA_OK;
}

static size_t pack(void *self, const void *data, size_t size, void *packed, size_t room)
{
    const mca_module *module = ((state *)self)->module;
    const mca_module *inner = module->inner;
    const pack_ops *ops = inner->ops;
    size_t length = ops->pack(inner->self, data, size, packed, room);
    char *again = length ? malloc(size + 1) : NULL;
    bool is_same = again && ops->unpack(inner->self, packed, length, again, size) &&
                   memcmp(again, data, size) == 0;
    free(again);
    mca_log(module, MCA_LOG_ERROR, "%s made %zu bytes of %zu, which %s", inner->component->name,
            length, size, is_same ? "come back" : "do not come back");
    return is_same ? length : 0;
}

static const pack_ops ops = {.pack = pack};

MCA_COMPONENT(pack, verify, .interface = PACK_INTERFACE, .version = {1, 0, 0},
              .summary = "Checks what is packed", .flags = MCA_LAYER,
              .instance_size = sizeof(state), .open = open_layer, MCA_OPS(ops));
