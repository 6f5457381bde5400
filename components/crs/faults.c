/* A layer with which to try how a program, and the script around it, meet a checkpoint that fails.
 */
#include <inttypes.h>
#include <opalite/crs.h>
#include <signal.h>

typedef enum fault { FAULT_ERROR, FAULT_KILL } fault;

struct faults {
    int64_t at;
    int kind;
    uint64_t saves;
    const mca_module *inner;
};

static const mca_param params[] = {
    MCA_PARAM(struct faults, at, MCA_INT, "0", .min = "0", .level = 6,
              .help = "Which of this run's saves goes wrong, counting from 1; 0 for none"),
    MCA_PARAM(struct faults, kind, MCA_ENUM, "error", .choices = "error,kill", .level = 6,
              .help = "error: the save fails; kill: the process dies of SIGKILL before it commits"),
    {0},
};

static const mca_counter counters[] = {
    MCA_COUNTER(struct faults, saves, .help = "Saves that were asked for"),
    {0},
};

static mca_status faults_open(mca_module *module, mca_error *error)
{
    (void)error;
    struct faults *faults = module->self;
    faults->inner = module->inner;
    return MCA_OK;
}

static mca_status faults_save(void *self, const opl_crs_target *target,
                              const opl_crs_region *regions, size_t count, mca_error *error)
{
    struct faults *faults = self;
    const opl_crs_ops *inner = faults->inner->ops;
    faults->saves++;
    if (faults->saves != (uint64_t)faults->at)
        return inner->save(faults->inner->self, target, regions, count, error);

    if (faults->kind == FAULT_KILL)
        raise(SIGKILL);
    return mca_error_set(error, MCA_ERR_IO, "save %" PRId64 " fails, as crs_faults_at asks",
                         faults->at);
}

static const opl_crs_ops ops = {.save = faults_save};

MCA_COMPONENT(crs, faults, .interface = OPL_CRS_INTERFACE, .version = OPL_RELEASE,
              .summary = "Makes a chosen save fail, or kills the process there",
              .flags = MCA_CHECKPOINTABLE | MCA_LAYER, .instance_size = sizeof(struct faults),
              .params = params, .open = faults_open, MCA_OPS(ops), .counters = counters);
