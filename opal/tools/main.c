#include "opal/tools/tool.h"
#include <errno.h>
#include <stdlib.h>
#include <string.h>

static const command *const commands[] = {&info_command,       &run_command, &merge_command,
                                          &checkpoint_command, &new_command, &selftest_command,
                                          &bench_command};

static int print_usage(void)
{
    printf("Usage: opalite COMMAND [OPTION...]\n\n");
    for (size_t i = 0; i < COUNT(commands); i++)
        printf("  %-12s%s\n", commands[i]->name, commands[i]->summary);
    printf("\nEach command takes --help, --mca NAME VALUE and --tune FILE.\n");
    return EXIT_SUCCESS;
}

static int dispatch(int argc, char **argv)
{
    if (argc < 2)
        return complain(EXIT_USAGE, "name a command: see opalite --help");
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 ||
        strcmp(argv[1], "help") == 0)
        return print_usage();
    if (strcmp(argv[1], "--version") == 0)
        return printf("Opalite %s\n", mca_library_version()) < 0;
    for (size_t i = 0; i < COUNT(commands); i++) {
        if (strcmp(argv[1], commands[i]->name) != 0)
            continue;
        arguments parsed = {0};
        int status = parse_arguments(commands[i], argc - 2, argv + 2, &parsed);
        status = status < 0 ? commands[i]->run(&parsed) : status;
        free_arguments(&parsed);
        return status;
    }
    return complain(EXIT_USAGE,
                    "\"%s\" is not a command, and the command comes first: see opalite --help",
                    argv[1]);
}

int main(int argc, char **argv)
{
    int status = dispatch(argc, argv);
    if (fflush(stdout) || ferror(stdout))
        return complain(status ? status : EXIT_FAILURE, "cannot write the output: %s",
                        strerror(errno));
    return status;
}
