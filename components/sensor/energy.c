#include "components/sensor/procfs.h"
#include "mca/util/text.h"
#include <hwloc.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define ZONES "/sys/class/powercap/intel-rapl:*" /* AMD's are under this name too */

enum { NAME_SIZE = 48 };
/* The hardware updates about once a millisecond, so less time than a few gives no sound rate. */
enum { SHORTEST_RATE_NS = 5000000 };
enum { ENERGY, POWER, SERIES_PER_DOMAIN };

typedef struct domain {
    char path[96], energy_name[112], power_name[112];
    double range, last, total; /* in microjoules */
    uint64_t last_ns;
} domain;

struct energy {
    procfs files;
    domain *domains;
    size_t count;
};

static const mca_param params[] = {ROOT_PARAM(struct energy, files.root), {0}};

static mca_status require_counter(const procfs *files, const glob_t *counters, mca_error *error)
{
    if (!counters->gl_pathc)
        return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                             "the kernel has no RAPL domain under /sys/class/powercap");

    mca_status status = opl_procfs_require(files, opl_procfs_match(files, counters, 0), error);
    if (status)
        mca_error_set(error, status, "%s (many kernels let only root read it)", error->message);
    return status;
}

static mca_status energy_query(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    const procfs *files = module->self;
    glob_t counters;
    opl_procfs_find(files, ZONES "/energy_uj", &counters);
    mca_status status = require_counter(files, &counters, error);
    globfree(&counters);
    return status;
}

/* The kernel's "package-1" is hwloc's package with that physical index, and is named by its logical
   one. */
static void renumber_package(opl_runtime *runtime, char name[NAME_SIZE])
{
    hwloc_topology_t topology;
    if (opl_runtime_topology(runtime, &topology, NULL))
        return;

    char *end;
    char suffix[24];
    unsigned long physical = strtoul(name + strlen("package-"), &end, 10);
    snprintf(suffix, sizeof suffix, "%s", end);

    hwloc_obj_t package = NULL;
    while ((package = hwloc_get_next_obj_by_type(topology, HWLOC_OBJ_PACKAGE, package)))
        if (package->os_index == physical)
            snprintf(name, NAME_SIZE, "package%u%s", package->logical_index, suffix);
}

static void zone_name(procfs *files, opl_runtime *runtime, const char *path, char name[NAME_SIZE])
{
    const char *text = opl_procfs_read(files, "%s/name", path);
    if (!text)
        text = strrchr(path, '/') + 1;
    snprintf(name, NAME_SIZE, "%.*s", (int)strcspn(text, "\n"), text);
    if (starts_with(name, "package-"))
        renumber_package(runtime, name);
}

/* intel-rapl:0:1 is a part of intel-rapl:0. */
static void add_domain(struct energy *energy, opl_runtime *runtime, const char *path)
{
    char parent_path[96];
    char parent[NAME_SIZE] = "";
    snprintf(parent_path, sizeof parent_path, "%.*s", (int)(strrchr(path, ':') - path), path);
    if (strchr(parent_path, ':'))
        zone_name(&energy->files, runtime, parent_path, parent);

    char own[NAME_SIZE];
    zone_name(&energy->files, runtime, path, own);

    domain *added = &energy->domains[energy->count++];
    const char *dot = *parent ? "." : "";
    snprintf(added->path, sizeof added->path, "%s", path);
    snprintf(added->energy_name, sizeof added->energy_name, "%s%s%s.energy", parent, dot, own);
    snprintf(added->power_name, sizeof added->power_name, "%s%s%s.power", parent, dot, own);
    added->range = opl_procfs_number(&energy->files, path, "max_energy_range_uj");
    added->last = NAN;
}

static mca_status energy_open(mca_module *module, mca_error *error)
{
    struct energy *energy = module->self;
    const opl_sensor_host *host = module->host;
    glob_t zones;
    size_t count = opl_procfs_find(&energy->files, ZONES, &zones);
    energy->domains = calloc(count + 1, sizeof(domain));
    for (size_t i = 0; energy->domains && i < count; i++)
        add_domain(energy, host->runtime, opl_procfs_match(&energy->files, &zones, i));
    globfree(&zones);
    return energy->domains ? MCA_OK : mca_error_no_memory(error);
}

static void energy_close(mca_module *module)
{
    struct energy *energy = module->self;
    free(energy->domains);
    free(energy->files.text);
}

static bool energy_series(void *self, size_t index, opl_series *series)
{
    const struct energy *energy = self;
    if (index / SERIES_PER_DOMAIN >= energy->count)
        return false;

    const domain *each = &energy->domains[index / SERIES_PER_DOMAIN];
    if (index % SERIES_PER_DOMAIN == POWER)
        *series = (opl_series){each->power_name, "W", OPL_GAUGE, OPL_MACHINE_WIDE};
    else
        *series = (opl_series){each->energy_name, "J", OPL_COUNTER, OPL_MACHINE_WIDE};
    return true;
}

/* The counter wraps at its range, which may not be known. */
static double used_since_last(const domain *of, double reading)
{
    if (reading >= of->last)
        return reading - of->last;
    double until_wrap = of->range >= of->last ? of->range - of->last : 0;
    return until_wrap + reading;
}

static void sample_domain(procfs *files, domain *of, uint64_t now_ns,
                          double values[SERIES_PER_DOMAIN])
{
    double reading = opl_procfs_number(files, of->path, "energy_uj");
    if (isnan(reading))
        return;

    if (!isnan(of->last)) {
        double used = used_since_last(of, reading);
        of->total += used;
        if (now_ns >= of->last_ns + SHORTEST_RATE_NS)
            values[POWER] = used * 1e3 / (double)(now_ns - of->last_ns);
    }

    values[ENERGY] = of->total * 1e-6;
    of->last = reading;
    of->last_ns = now_ns;
}

static mca_status energy_sample(void *self, uint64_t now_ns, double *values, mca_error *error)
{
    (void)error;
    struct energy *energy = self;
    for (size_t i = 0; i < energy->count; i++)
        sample_domain(&energy->files, &energy->domains[i], now_ns, values + i * SERIES_PER_DOMAIN);
    return MCA_OK;
}

static const opl_sensor_ops ops = {.series = energy_series, .sample = energy_sample};

MCA_COMPONENT(sensor, energy, .interface = OPL_SENSOR_INTERFACE, .version = OPL_RELEASE,
              .summary = "Joules and watts of each RAPL domain", .priority = 30,
              .flags = MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY,
              .instance_size = sizeof(struct energy), .params = params, .query = energy_query,
              .open = energy_open, .close = energy_close, MCA_OPS(ops));
