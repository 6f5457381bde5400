#include "interface.h"
#include <stdio.h>

static void greet(void *self, const char *whom)
{
    (void)self;
    printf("Hello, %s.\n", whom);
}

static const host_ops ops = {.greet = greet};

MCA_COMPONENT(yourname, plain, .interface = HOST_INTERFACE, .version = {1, 0, 0},
              .summary = "Greets plainly", .priority = 20, MCA_OPS(ops));
