#include <opalite/codec.h>

static const opl_codec_ops ops;

MCA_COMPONENT(codec, none, .interface = OPL_CODEC_INTERFACE, .version = OPL_RELEASE,
              .summary = "Leaves the bytes as they are", .priority = 50,
              .flags = MCA_CHECKPOINTABLE, MCA_OPS(ops));
