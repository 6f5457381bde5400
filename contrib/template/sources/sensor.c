/* Samples the free space of a file system. */
#include <opalite/opalite.h>
#include <sys/statvfs.h>

struct state {
    const char *path;
};

static const mca_param params[] = {
    MCA_PARAM(struct state, path, MCA_PATH, ".", .help = "A file on the file system to watch"),
    {0},
};

static bool declare(void *self, size_t index, opl_series *series)
{
    (void)self;
    if (index == 0)
        *series = (opl_series){"free_space", "B", OPL_GAUGE, OPL_MACHINE_WIDE};
    return index == 0;
}

static mca_status sample(void *self, uint64_t now_ns, double *values, mca_error *error)
{
    (void)now_ns;
    const struct state *state = self;
    struct statvfs about;
    if (statvfs(state->path, &about))
        return mca_error_errno(error, "cannot look at %s", state->path);
    values[0] = (double)about.f_bavail * (double)about.f_frsize;
    return MCA_OK;
}

static const opl_sensor_ops ops = {.series = declare, .sample = sample};

MCA_COMPONENT(sensor, yourname, .interface = OPL_SENSOR_INTERFACE, .version = {1, 0, 0},
              .summary = "Free space of a file system", .priority = 5, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(struct state), .params = params, MCA_OPS(ops));
