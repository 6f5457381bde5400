/* The opalite command of a build without the runtime, which serves other projects. */
#include "mca/tools/command/command.h"
#include "mca/util/directories.h"
#include <string.h>

static const command *const commands[] = {&info_command, &new_command, NULL};
static const struct mca_suite *const no_suites[] = {NULL};
static const char *const path_names[] = {INSTALL_DIRECTORIES(DIRECTORY_NAME) NULL};
static const char *const paths[] = {INSTALL_DIRECTORIES(DIRECTORY_PATH)};

static mca_status find_path(const char *name, char *path, size_t size, mca_error *error)
{
    for (size_t i = 0; i < COUNT(paths); i++)
        if (strcmp(name, path_names[i]) == 0 && (size_t)snprintf(path, size, "%s", paths[i]) < size)
            return MCA_OK;
    return mca_error_set(error, MCA_ERR_NOT_FOUND, "no installed directory is named %s", name);
}

int main(int argc, char **argv)
{
    tool opalite = {.name = "opalite",
                    .program = argv[0],
                    .title = "Opalite",
                    .options = *MCA_OPTIONS(.project = "opalite"),
                    .suites = no_suites,
                    .commands = commands,
                    .open_context = mca_context_open,
                    .find_path = find_path,
                    .path_names = path_names};
    return run_tool(&opalite, argc, argv);
}
