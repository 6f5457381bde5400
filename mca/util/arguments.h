/* The MCA's own words on a command line. They end at a "--". */
#ifndef OPL_ARGUMENTS_H
#define OPL_ARGUMENTS_H

#include "mca/util/text.h"

/* How many arguments, starting with this one, are the MCA's. */
static inline int mca_option_length(const char *argument)
{
    if (strcmp(argument, "--mca") == 0 || strcmp(argument, "-mca") == 0)
        return 3;
    if (strcmp(argument, "--tune") == 0 || strcmp(argument, "-tune") == 0)
        return 2;
    return starts_with(argument, "--tune=");
}

#endif
