/* A layer, which `--mca yourframework_base_layers yourname` puts around the chosen component. Every
   operation passes through as yet. To wrap one, include the framework's header, and give a table
   with that operation alone:
       static int some_operation(void *self, int argument)
       {
           struct state *state = self;
           const some_ops *inner = state->inner->ops;
           state->calls++;
           return inner->some_operation(state->inner->self, argument);
       }
       static const some_ops ops = {.some_operation = some_operation};
       MCA_COMPONENT(..., MCA_OPS(ops)); */
#include <mca/mca.h>

struct state {
    const mca_module *inner;
    uint64_t calls;
};

static const mca_counter counters[] = {
    MCA_COUNTER(struct state, calls, .help = "Calls that it has wrapped"),
    {0},
};

static mca_status open_layer(mca_module *module, mca_error *error)
{
    (void)error;
    struct state *state = module->self;
    state->inner = module->inner;
    mca_log(module, MCA_LOG_INFO, "around %s", state->inner->component->name);
    return MCA_OK;
}

MCA_COMPONENT(yourframework, yourname, .interface = {yourinterface}, .version = {1, 0, 0},
              .summary = "A new layer", .flags = MCA_LAYER | MCA_CHECKPOINTABLE,
              .instance_size = sizeof(struct state), .open = open_layer, .counters = counters);
