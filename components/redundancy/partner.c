#include <opalite/redundancy.h>
#include <string.h>

static opl_stripe stripe(void *self, int nodes)
{
    (void)self;
    return (opl_stripe){.data = 1, .parity = nodes > 1};
}

static mca_status compute(void *self, opl_stripe shape, const int *given, const void *const *blocks,
                          int wanted, void *block, size_t size, mca_error *error)
{
    (void)self;
    (void)shape;
    (void)given;
    (void)wanted;
    (void)error;
    memcpy(block, blocks[0], size);
    return MCA_OK;
}

static const opl_redundancy_ops ops = {.stripe = stripe, .compute = compute};

MCA_COMPONENT(redundancy, partner, .interface = OPL_REDUNDANCY_INTERFACE, .version = OPL_RELEASE,
              .summary = "Keeps a copy on another node", .priority = 30,
              .flags = MCA_CHECKPOINTABLE, MCA_OPS(ops));
