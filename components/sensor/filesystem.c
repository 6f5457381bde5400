#include "components/sensor/counter_set.h"
#include "mca/util/text.h"
#include <stdio.h>
#include <string.h>

enum { SECTOR_BYTES = 512 }; /* in diskstats, whatever the device's own are */
enum { MOUNT_SIZE = 400 };

static const mca_param params[] = {ROOT_PARAM(counter_set, files.root), {0}};

/* "major minor name reads merged sectors ms writes merged sectors ..." */
static void scan_device(counter_set *set, const char *line)
{
    enum { READS, SECTORS_READ = 2, WRITES = 4, SECTORS_WRITTEN = 6, FIELDS };
    char name[64];
    int end = 0;
    if (sscanf(line, "%*s %*s %63s%n", name, &end) != 1)
        return;
    double fields[FIELDS];
    if (opl_procfs_numbers(line + end, fields, FIELDS) < FIELDS)
        return;

    bool may_be_spare = starts_with(name, "loop") || starts_with(name, "ram");
    if (may_be_spare && fields[READS] + fields[WRITES] == 0)
        return;

    opl_counter_found(set, name, "reads", "", fields[READS]);
    opl_counter_found(set, name, "writes", "", fields[WRITES]);
    opl_counter_found(set, name, "read_bytes", "B", fields[SECTORS_READ] * SECTOR_BYTES);
    opl_counter_found(set, name, "write_bytes", "B", fields[SECTORS_WRITTEN] * SECTOR_BYTES);
}

static void scan_devices(counter_set *set)
{
    char *rest = opl_procfs_read(&set->files, "/proc/diskstats");
    while (rest)
        scan_device(set, strsep(&rest, "\n"));
}

static bool parse_nfs_mount(const char *line, char mount[MOUNT_SIZE])
{
    char type[8];
    if (sscanf(line, "device %*s mounted on %399s with fstype %7s", mount, type) != 2)
        return false;
    return strcmp(type, "nfs") == 0 || strcmp(type, "nfs4") == 0;
}

/* "bytes:" has what crossed the network in fifth and sixth place, and each operation's line starts
   with its count. */
static void scan_nfs_line(counter_set *set, const char *mount, const char *line)
{
    enum { OPERATIONS, SERVER_READ = 4, SERVER_WRITTEN, FIELDS };
    const char *colon = strchr(line, ':');
    double fields[FIELDS];
    size_t count = colon ? opl_procfs_numbers(colon + 1, fields, FIELDS) : 0;
    if (!count)
        return;

    if (starts_with(line, "READ:")) {
        opl_counter_found(set, mount, "reads", "", fields[OPERATIONS]);
    } else if (starts_with(line, "WRITE:")) {
        opl_counter_found(set, mount, "writes", "", fields[OPERATIONS]);
    } else if (starts_with(line, "bytes:") && count == FIELDS) {
        opl_counter_found(set, mount, "read_bytes", "B", fields[SERVER_READ]);
        opl_counter_found(set, mount, "write_bytes", "B", fields[SERVER_WRITTEN]);
    }
}

/* A mount's statistics are indented under it. */
static void scan_nfs(counter_set *set)
{
    char mount[MOUNT_SIZE];
    bool is_nfs = false;
    char *rest = opl_procfs_read(&set->files, "/proc/self/mountstats");
    while (rest) {
        const char *line = strsep(&rest, "\n");
        size_t indent = strspn(line, " \t");
        if (*line && !indent)
            is_nfs = parse_nfs_mount(line, mount);
        else if (is_nfs)
            scan_nfs_line(set, mount, line + indent);
    }
}

static void scan(counter_set *set)
{
    scan_devices(set);
    scan_nfs(set);
}

static mca_status filesystem_query(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    if (opl_procfs_require(module->self, "/proc/self/mountstats", NULL) == MCA_OK)
        return MCA_OK;
    return opl_procfs_require(module->self, "/proc/diskstats", error);
}

static mca_status filesystem_open(mca_module *module, mca_error *error)
{
    return opl_counters_open(module->self, scan, error);
}

static const opl_sensor_ops ops = {.series = opl_counters_series, .sample = opl_counters_sample};

MCA_COMPONENT(sensor, filesystem, .interface = OPL_SENSOR_INTERFACE, .version = OPL_RELEASE,
              .summary = "Traffic of each block device and NFS mount", .priority = 10,
              .flags = MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY,
              .instance_size = sizeof(counter_set), .params = params, .query = filesystem_query,
              .open = filesystem_open, .close = opl_counters_close, MCA_OPS(ops));
