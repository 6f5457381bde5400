#include <opalite/crs.h>

static mca_status direct_save(void *self, const opl_crs_target *target,
                              const opl_crs_region *regions, size_t count, mca_error *error)
{
    (void)self;
    return opl_crs_write(target, regions, count, error);
}

static const opl_crs_ops ops = {.save = direct_save};

MCA_COMPONENT(crs, direct, .interface = OPL_CRS_INTERFACE, .version = OPL_RELEASE,
              .summary = "Writes before returning", .priority = 50, .flags = MCA_CHECKPOINTABLE,
              MCA_OPS(ops));
