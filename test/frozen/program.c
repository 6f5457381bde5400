/* Frozen at interface 1.0, with the headers beside it: every later release must run it. Do not
   edit. It restores the checkpoint of format 1 that is beside it, or writes one where there is
   none. */
#include <opalite/opalite.h>
#include <string.h>

static void ring(opl_alarm *alarm, void *engine)
{
    (void)alarm;
    opl_progress_signal(engine);
}

int main(int argc, char **argv)
{
    opl_runtime *runtime;
    opl_progress *engine;
    opl_alarm *alarm;
    opl_profile *profile;
    opl_region *region;
    opl_checkpoint *job;
    opl_progress_state state;
    mca_error error;
    char text[16] = "";
    bool restored = false;
    bool failed = opl_open_with(MCA_OPTIONS(.argc = &argc, .argv = argv), &runtime, &error) ||
                  opl_progress_open(runtime, 0, &engine, &error) ||
                  opl_alarm_open(engine, ring, engine, &alarm, &error) ||
                  opl_profile_open(runtime, &profile, &error) ||
                  opl_profile_region(profile, "frozen", &region, &error) ||
                  opl_checkpoint_open(runtime, "frozen", &job, &error);
    if (!failed) {
        OPL_REGION_SCOPE(region);
        opl_progress_start(engine, &state);
        opl_alarm_start(alarm, 1000000, 0);
        opl_checkpoint_identify(job, "input", 5);
        failed = opl_progress_wait(engine, &state, OPL_FOREVER, &error) ||
                 opl_checkpoint_protect(job, "text", text, sizeof text, &error) ||
                 opl_checkpoint_restore(job, &restored, &error);
        printf("%s waited %d, restored \"%s\"\n", opl_timer_name(opl_runtime_timer(runtime)),
               opl_timer_ns(opl_runtime_timer(runtime)) >= 1000000, text);
        strcpy(text, "from format 1");
        failed = failed || opl_checkpoint_take(job, &error);
    }
    if (failed)
        fprintf(stderr, "%s\n", error.message);
    opl_close(runtime);
    return failed;
}
