#include "components/sensor/counter_set.h"
#include <stdio.h>
#include <string.h>

static const mca_param params[] = {ROOT_PARAM(counter_set, files.root), {0}};

/* "  eth0: 8 fields received, then 8 sent", each half starting with bytes and packets. */
static void scan_interface(counter_set *set, char *line)
{
    enum { BYTES_IN, PACKETS_IN, BYTES_OUT = 8, PACKETS_OUT, FIELDS };
    char *colon = strrchr(line, ':');
    double fields[FIELDS];
    if (!colon || opl_procfs_numbers(colon + 1, fields, FIELDS) < FIELDS)
        return;

    *colon = '\0';
    const char *name = line + strspn(line, " ");
    opl_counter_found(set, name, "bytes_in", "B", fields[BYTES_IN]);
    opl_counter_found(set, name, "bytes_out", "B", fields[BYTES_OUT]);
    opl_counter_found(set, name, "packets_in", "", fields[PACKETS_IN]);
    opl_counter_found(set, name, "packets_out", "", fields[PACKETS_OUT]);
}

static void scan_interfaces(counter_set *set)
{
    char *rest = opl_procfs_read(&set->files, "/proc/net/dev");
    while (rest)
        scan_interface(set, strsep(&rest, "\n"));
}

/* A port counts its data in units of four bytes. */
static const struct port_counter {
    const char *name, *unit, *file;
    double scale;
} port_counters[] = {
    {"bytes_in", "B", "port_rcv_data", 4},
    {"bytes_out", "B", "port_xmit_data", 4},
    {"packets_in", "", "port_rcv_packets", 1},
    {"packets_out", "", "port_xmit_packets", 1},
    {0},
};

static void scan_port(counter_set *set, const char *path)
{
    char adapter[128];
    char port[16];
    if (sscanf(path, "/sys/class/infiniband/%127[^/]/ports/%15[^/]", adapter, port) != 2)
        return;

    char device[160];
    snprintf(device, sizeof device, "%s:%s", adapter, port);
    for (const struct port_counter *each = port_counters; each->name; each++) {
        double reading = opl_procfs_number(&set->files, path, each->file);
        opl_counter_found(set, device, each->name, each->unit, each->scale * reading);
    }
}

static void scan_infiniband(counter_set *set)
{
    glob_t ports;
    size_t count = opl_procfs_find(&set->files, "/sys/class/infiniband/*/ports/*/counters", &ports);
    for (size_t i = 0; i < count; i++)
        scan_port(set, opl_procfs_match(&set->files, &ports, i));
    globfree(&ports);
}

static void scan(counter_set *set)
{
    scan_interfaces(set);
    scan_infiniband(set);
}

static mca_status network_query(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    return opl_procfs_require(module->self, "/proc/net/dev", error);
}

static mca_status network_open(mca_module *module, mca_error *error)
{
    return opl_counters_open(module->self, scan, error);
}

static const opl_sensor_ops ops = {.series = opl_counters_series, .sample = opl_counters_sample};

MCA_COMPONENT(sensor, network, .interface = OPL_SENSOR_INTERFACE, .version = OPL_RELEASE,
              .summary = "Traffic of each interface and InfiniBand port", .priority = 20,
              .flags = MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY,
              .instance_size = sizeof(counter_set), .params = params, .query = network_query,
              .open = network_open, .close = opl_counters_close, MCA_OPS(ops));
