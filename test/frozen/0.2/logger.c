/* Usage: logger LAST kill|close|finish. It logs each step up to LAST, and saves every second one.
   Release 0.2 left each folder of states/ with it. */
#include <opalite/opalite.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

static mca_error error;

static void check(mca_status status)
{
    if (!status)
        return;
    fprintf(stderr, "%s\n", error.message);
    exit(1);
}

int main(int argc, char **argv)
{
    opl_runtime *runtime;
    opl_checkpoint *job;
    long step = 0;
    FILE *log = fopen("log", "a");
    check(opl_open(&argc, argv, &runtime, &error));
    check(opl_checkpoint_open(runtime, "frozen", &job, &error));
    opl_checkpoint_identify(job, "logger", 6);
    check(opl_checkpoint_protect(job, "step", &step, sizeof step, &error));
    check(opl_checkpoint_protect_file(job, "log", log, &error));
    check(opl_checkpoint_restore(job, NULL, &error));
    printf("from step %ld\n", step);

    while (step < strtol(argv[1], NULL, 10)) {
        step++;
        fprintf(log, "%ld ", step);
        if (step % 2 == 0)
            check(opl_checkpoint_take(job, &error));
    }

    fflush(NULL);
    if (strcmp(argv[2], "kill") == 0)
        raise(SIGKILL);
    if (strcmp(argv[2], "finish") == 0)
        check(opl_checkpoint_finish(job, &error));
    opl_close(runtime);
    return fclose(log) != 0;
}
