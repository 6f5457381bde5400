/* The subcommands that `opalite` has beyond those of any project's tool. */
#ifndef OPL_COMMANDS_H
#define OPL_COMMANDS_H

#include "mca/tools/command/command.h"
#include "opal/core/runtime/runtime.h"
#include <opalite/opalite.h>

extern const command run_command, merge_command, diff_command, checkpoint_command, bench_command;

#endif
