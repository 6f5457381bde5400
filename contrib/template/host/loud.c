#include "interface.h"
#include <stdio.h>

struct state {
    int64_t marks;
};

static const mca_param params[] = {
    MCA_PARAM(struct state, marks, MCA_INT, "3", .help = "Exclamation marks", .min = "1",
              .max = "8"),
    {0},
};

static void greet(void *self, const char *whom)
{
    printf("HELLO, %s%.*s\n", whom, (int)((struct state *)self)->marks, "!!!!!!!!");
}

static const host_ops ops = {.greet = greet};

MCA_COMPONENT(yourname, loud, .interface = HOST_INTERFACE, .version = {1, 0, 0},
              .summary = "Greets loudly", .priority = 10, .instance_size = sizeof(struct state),
              .params = params, MCA_OPS(ops));
