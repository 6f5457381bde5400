#include <opalite/redundancy.h>

static opl_stripe stripe(void *self, int nodes)
{
    (void)self;
    (void)nodes;
    return (opl_stripe){.data = 1};
}

static const opl_redundancy_ops ops = {.stripe = stripe};

MCA_COMPONENT(redundancy, none, .interface = OPL_REDUNDANCY_INTERFACE, .version = OPL_RELEASE,
              .summary = "Survives a kill, but no lost node", .priority = 10,
              .flags = MCA_CHECKPOINTABLE, MCA_OPS(ops));
