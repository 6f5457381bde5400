#include "opal/selftest/runtimes.h"
#include "mca/util/text.h"
#include <stdio.h>
#include <string.h>

static bool asks_for_manual(const char *const *forced)
{
    for (; forced && *forced; forced += 2)
        if (strcmp(forced[0], "timer") == 0 && strcmp(forced[1], "manual") == 0)
            return true;
    return false;
}

/* That a check has resumed its own job is no news. */
static void log_news(void *data, int level, const char *line)
{
    (void)data;
    if (!starts_with(line, "resuming from"))
        fprintf(stderr, "opalite: %s%s\n", level == MCA_LOG_WARN ? "warning: " : "", line);
}

mca_status subject_open(const subject *tested, const char *const *forced, opl_runtime **runtime,
                        mca_error *error)
{
    const mca_component *builtins[] = {
        &mca1_exercise_counted_descriptor,
        asks_for_manual(forced) ? &mca1_timer_manual_descriptor : NULL, NULL};
    command_line line;
    mca_options options = subject_options(tested, forced, &line);
    options.builtins = builtins;
    options.log = log_news;
    return opl_open_with(&options, runtime, error);
}
