/* Writes a rank's state at once, unless it is over a quota. */
#include <opalite/opalite.h>

struct state {
    uint64_t quota;
};

static const mca_param params[] = {
    MCA_PARAM(struct state, quota, MCA_SIZE, "64g", .help = "The most that a rank may store"),
    {0},
};

static mca_status save(void *self, const opl_crs_target *target, const opl_crs_region *regions,
                       size_t count, mca_error *error)
{
    uint64_t total = 0;
    for (size_t i = 0; i < count; i++)
        total += regions[i].size;
    if (total > ((struct state *)self)->quota)
        return mca_error_set(error, MCA_ERR_IO, "the state is larger than crs_yourname_quota");
    return opl_crs_write(target, regions, count, error);
}

static const opl_crs_ops ops = {.save = save};

MCA_COMPONENT(crs, yourname, .interface = OPL_CRS_INTERFACE, .version = {1, 0, 0},
              .summary = "Writes at once, within a quota", .priority = 5,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct state), .params = params,
              MCA_OPS(ops));
