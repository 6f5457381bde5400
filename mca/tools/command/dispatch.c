/* Runs the subcommand that the command line names. */
#include "mca/tools/command/command.h"
#include <string.h>

static int print_usage(void)
{
    printf("Usage: %s COMMAND [OPTION...]\n\n", this_tool->name);
    for (const command *const *each = this_tool->commands; *each; each++)
        printf("  %-12s%s\n", (*each)->name, (*each)->summary);
    printf("\nEach command takes --help, --mca NAME VALUE and --tune FILE.\n");
    return EXIT_SUCCESS;
}

static int print_version(void)
{
    printf("%s %s\n", this_tool->title, mca_library_version());
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2)
        return complain(EXIT_USAGE, "name a command: see %s --help", this_tool->name);
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0)
        return print_usage();
    if (strcmp(argv[1], "--version") == 0)
        return print_version();

    for (const command *const *each = this_tool->commands; *each; each++) {
        if (strcmp(argv[1], (*each)->name) != 0)
            continue;
        arguments parsed = {0};
        int status = parse_arguments(*each, argc - 2, argv + 2, &parsed);
        if (status < 0)
            status = (*each)->run(&parsed);
        free_arguments(&parsed);
        return status;
    }

    return complain(EXIT_USAGE,
                    "\"%s\" is not a command, and the command comes first: see %s --help", argv[1],
                    this_tool->name);
}

int run_tool(const tool *described, int argc, char **argv)
{
    this_tool = described;
    return flush_output(dispatch(argc, argv));
}
