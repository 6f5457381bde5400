/* InfluxDB line protocol. Users' text goes only into tag values. */
#include "components/report/common.h"
#include <inttypes.h>

struct influx {
    FILE *out;
};

/* The protocol cannot carry a line break, so control characters are spelt out. */
static void write_escaped(FILE *out, const char *text)
{
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (*at == ',' || *at == '=' || *at == ' ' || *at == '\\')
            fputc('\\', out);
        if (*at < ' ')
            fprintf(out, "\\\\x%02x", *at);
        else
            fputc(*at, out);
    }
}

/* It has no empty tag either. */
static void write_tag(FILE *out, const char *key, const char *value)
{
    if (*value)
        fprintf(out, ",%s=", key);
    write_escaped(out, value);
}

static FILE *start_line(void *self, const char *measurement, const opl_process *process,
                        bool machine_wide)
{
    FILE *out = ((struct influx *)self)->out;
    fputs(measurement, out);
    write_tag(out, "host", process->host);
    if (!machine_wide)
        fprintf(out, ",pid=%" PRId64, process->pid);
    if (!machine_wide && process->rank >= 0)
        fprintf(out, ",rank=%" PRId64, process->rank);
    return out;
}

static mca_status influx_sample(void *self, const opl_sample *sample, mca_error *error)
{
    (void)error;
    FILE *out = start_line(self, "opalite_series", sample->process, sample->track->host);
    write_tag(out, "series", sample->track->series->name);
    write_tag(out, "unit", sample->track->series->unit);
    fputs(" value=", out);
    opl_write_number(out, sample->value);
    fprintf(out, " %" PRIu64 "\n", sample->unix_ns);
    return MCA_OK;
}

static mca_status influx_totals(void *self, const opl_process *process, const opl_path *path,
                                const opl_totals *sum, mca_error *error)
{
    (void)error;
    FILE *out = start_line(self, "opalite_region", process, false);
    fputs(",region=", out);
    opl_path_write(out, path, write_escaped);
    fprintf(out,
            " count=%" PRIu64 "i,total_ns=%" PRIu64 "i,own_ns=%" PRIu64 "i,min_ns=%" PRIu64
            "i,max_ns=%" PRIu64 "i %" PRIu64 "\n",
            sum->count, sum->total_ns, sum->own_ns, sum->min_ns, sum->max_ns,
            process->start_unix_ns + process->wall_ns);
    return MCA_OK;
}

static mca_status influx_end(void *self, const opl_process *process, mca_error *error)
{
    (void)error;
    FILE *out = start_line(self, "opalite_process", process, false);
    write_tag(out, "timer", process->timer);
    fprintf(out, " wall_s=%.9f", (double)process->wall_ns / 1e9);
    if (process->is_command)
        fprintf(out, ",user_s=%.6f,system_s=%.6f,max_rss_bytes=%" PRIu64 "i,exit_status=%di",
                (double)process->user_ns / 1e9, (double)process->system_ns / 1e9,
                process->max_rss_bytes, process->exit_status);
    fprintf(out, " %" PRIu64 "\n", process->start_unix_ns + process->wall_ns);
    return MCA_OK;
}

static mca_status influx_finish(void *self, const opl_result *result, mca_error *error)
{
    (void)error;
    const opl_spread *wall = &result->wall_ns;
    if (result->process_count > 1)
        fprintf(((struct influx *)self)->out,
                "opalite_job "
                "processes=%zui,least_wall_s=%.9f,mean_wall_s=%.9f,most_wall_s=%.9f,slowest_rank="
                "%" PRId64 "i %" PRIu64 "\n",
                result->process_count, wall->least / 1e9, wall->mean / 1e9, wall->most / 1e9,
                wall->most_by->rank, wall->most_by->start_unix_ns + wall->most_by->wall_ns);
    return MCA_OK;
}

static const opl_report_ops ops = {
    .sample = influx_sample, .totals = influx_totals, .end = influx_end, .finish = influx_finish};

MCA_COMPONENT(report, influx, .interface = OPL_REPORT_INTERFACE, .version = OPL_RELEASE,
              .summary = "InfluxDB line protocol, .lp", .priority = 10, .flags = MCA_CHECKPOINTABLE,
              .instance_size = sizeof(struct influx), .open = opl_report_open_file, MCA_OPS(ops));
