#include "interface.h"
#include <stdio.h>

static const char *missing_op(const void *ops)
{
    return ((const host_ops *)ops)->greet ? NULL : "greet";
}

static const mca_framework framework =
    MCA_FRAMEWORK(yourname, .summary = "Greets", .interface = HOST_INTERFACE,
                  .ops_size = sizeof(host_ops), .missing_op = missing_op);

int main(int argc, char **argv)
{
    mca_context *context;
    mca_module *best;
    mca_error error;
    const mca_options *options =
        MCA_OPTIONS(.project = "yourname", .component_dir = HOST_COMPONENTS,
                    .config_dir = HOST_CONFIG,
                    .frameworks = (const mca_framework *[]){&framework, NULL}, .argc = &argc,
                    .argv = argv);
    bool failed = mca_context_open(options, &context, &error) ||
                  mca_select(context, &framework, NULL, &best, &error);
    if (failed) {
        fprintf(stderr, "%s\n", error.message);
    } else {
        printf("%s: ", best->component->name);
        ((const host_ops *)best->ops)->greet(best->self, argc > 1 ? argv[1] : "world");
    }
    mca_context_close(context);
    return failed;
}
