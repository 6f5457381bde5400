/* One process restores from what each power cut leaves. */
#include "test/faults/power.h"
#include "test/support/runtime.h"

enum { FINISHING = 1000 };

static opl_runtime *open_job(const char *root, const char *store, uint64_t *step,
                             opl_checkpoint **job)
{
    char directory[64];
    snprintf(directory, sizeof directory, "crs_base_dir=%s/deep/er", root);
    opl_runtime *runtime = OPEN("timer=posix", "crs_base_keep=1", store, directory);
    *step = 0;
    HOLDS(!opl_checkpoint_open(runtime, "job", job, &failure));
    HOLDS(!opl_checkpoint_protect(*job, "step", step, sizeof *step, &failure));
    HOLDS(!opl_checkpoint_restore(*job, NULL, &failure));
    return runtime;
}

TEST_EACH(the_last_good_checkpoint_survives, 2)
{
    uint64_t step = 0;
    opl_checkpoint *job;
    power_begin_cutting();
    opl_runtime *runtime = open_job("disk", _i ? "crs=staged" : "crs=direct", &step, &job);
    while (++step <= 3) {
        OK(opl_checkpoint_take(job, &failure));
        acknowledged =
            step - (uint64_t)_i; /* a staged one is known to be durable at the next call */
    }

    opl_close(runtime);
    acknowledged = 3;
    runtime = open_job("disk", "crs=direct", &step, &job);
    acknowledged = FINISHING;
    OK(opl_checkpoint_finish(job, &failure));
    acknowledged = FINISHING + 1;
    opl_close(runtime);
    int cuts = power_end_cutting();
    ck_assert_int_gt(cuts, 100);
    for (int cut = 0; cut < cuts; cut++) {
        char root[32];
        snprintf(root, sizeof root, "cut-%d", cut);
        opl_close(open_job(root, "crs=direct", &step, &job));
        HOLDS(!*logged);
        HOLDS(owed[cut] < FINISHING ? step >= owed[cut]
                                    : step == 0 || (step == 3 && owed[cut] == FINISHING));
    }
}
