#include "components/report/common.h"
#include <inttypes.h>
#include <math.h>
#include <string.h>
#include <unistd.h>

enum { SPARK_WIDTH = 24, NAME_WIDTH_LIMIT = 48 };

struct summary {
    FILE *out;
};

/* Control characters are spelt out: a name must not move the cursor or start a line. */
static int write_text(FILE *out, const char *text)
{
    int width = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
        if (at[0] == 0xc2 && at[1] < 0xa0)
            width += fprintf(out, "\\x%02x", *++at);
        else if (*at < ' ' || *at == 0x7f)
            width += fprintf(out, "\\x%02x", *at);
        else
            width += (fputc(*at, out) & 0xc0) != 0x80;
    }
    return width;
}

static void pad(FILE *out, int used, int width)
{
    fprintf(out, "%*s", used < width ? width - used : 0, "");
}

static void write_spread(FILE *out, const opl_spread *spread, double scale, const char *unit)
{
    fprintf(out, " %11s %11s %11s  %s", opl_figure(spread->least * scale, unit).text,
            opl_figure(spread->mean * scale, unit).text,
            opl_figure(spread->most * scale, unit).text,
            spread->count > 1 ? opl_process_label(spread->most_by).text : "");
}

static void write_heading(FILE *out, const opl_result *result)
{
    const opl_process *first = result->processes[0];
    const opl_spread *wall = &result->wall_ns;
    fputs("Profile of ", out);
    write_text(out, first->command);
    if (result->process_count > 1) {
        fprintf(
            out,
            "\n  processes    %zu\n  wall time    least %s, mean %s, most %s\n  slowest      %s\n",
            result->process_count, opl_figure_ns(wall->least).text, opl_figure_ns(wall->mean).text,
            opl_figure_ns(wall->most).text, opl_process_label(wall->most_by).text);
    } else {
        fprintf(out, "%s%s\n  wall time    %s\n", first->rank < 0 ? "" : ", ",
                first->rank < 0 ? "" : opl_process_label(first).text,
                opl_figure_ns(wall->most).text);
    }
    if (result->process_count == 1 && first->is_command)
        fprintf(out,
                "  CPU time     %s (user %s, system %s)\n  peak memory  %s\n  exit status  %d\n",
                opl_figure_ns((double)(first->user_ns + first->system_ns)).text,
                opl_figure_ns((double)first->user_ns).text,
                opl_figure_ns((double)first->system_ns).text,
                opl_figure((double)first->max_rss_bytes, "B").text, first->exit_status);
    fputs("  timer        ", out);
    write_text(out, first->timer);
    fputc('\n', out);
}

static void write_regions(FILE *out, const opl_result *result, int width)
{
    bool merged = result->process_count > 1;
    fprintf(out, "\n%-*s %11s %11s %11s %11s %11s", width, "region", "count", "total", "own", "min",
            "max");
    if (merged)
        fprintf(out, " %11s %11s %11s  slowest", "rank least", "rank mean", "rank most");
    for (size_t i = 0; i < result->path_count; i++) {
        const opl_path *path = result->paths[i];
        const opl_totals *sum = &path->totals;
        int indent = fprintf(out, "\n%*s", (int)(2 * path->depth + 2), "") - 1;
        pad(out, indent + write_text(out, path->name), width);
        fprintf(out, " %11" PRIu64 " %11s %11s %11s %11s", sum->count,
                opl_figure_ns((double)sum->total_ns).text, opl_figure_ns((double)sum->own_ns).text,
                opl_figure_ns((double)sum->min_ns).text, opl_figure_ns((double)sum->max_ns).text);
        if (merged)
            write_spread(out, &path->total_ns, 1e-9, "s");
    }
    fputc('\n', out);
}

/* A sample covers the time since the one before, so an empty stretch takes the level that ends it.
 */
static void write_sparkline(FILE *out, const opl_track *track)
{
    fputs("  ", out);
    for (size_t cell = 0; cell < SPARK_WIDTH; cell++) {
        double peak = NAN;
        size_t end = (cell + 1) * track->bin_count / SPARK_WIDTH;
        for (size_t i = cell * track->bin_count / SPARK_WIDTH;
             i < track->bin_count && (i < end || isnan(peak)); i++)
            if (track->bins[i].count)
                peak = fmax(peak, track->bins[i].most);
        fprintf(out, "\xe2\x96%c",
                0x81 + (peak > 0 ? (int)lround(7 * peak / track->level.most) : 0));
    }
}

static void write_track(FILE *out, const opl_result *result, const opl_track *track, int width)
{
    bool counter = track->series->kind == OPL_COUNTER;
    int used = fprintf(out, "  ") + write_text(out, track->series->name);
    if (result->process_count > 1) {
        if (track->host)
            used += fprintf(out, " on ") + write_text(out, track->host);
        pad(out, used, width);
        fprintf(out, " %5s", counter ? "total" : "peak");
        write_spread(out, &track->overall, 1, track->series->unit);
    } else {
        pad(out, used, width);
        double mean =
            counter ? track->overall.most * 1e9 / fmax(result->wall_ns.most, 1) : track->level.mean;
        fprintf(out, " %11s %13s %13s",
                counter ? opl_figure(track->overall.most, track->series->unit).text : "",
                opl_figure_level(track, mean).text,
                opl_figure_level(track, fmax(mean, track->level.most)).text);
        if (isatty(fileno(out)) && track->level.count > 1)
            write_sparkline(out, track);
    }
    fputc('\n', out);
}

static void write_tracks(FILE *out, const opl_result *result, bool machine_wide, int width)
{
    const char *title = machine_wide ? "whole machine" : "series";
    size_t shown = 0, idle = 0;
    for (size_t i = 0; i < result->track_count; i++) {
        const opl_track *track = result->tracks[i];
        if ((track->host != NULL) != machine_wide || !track->overall.count)
            continue;
        idle += opl_track_is_idle(track);
        if (opl_track_is_idle(track))
            continue;
        if (!shown && result->process_count > 1)
            fprintf(out, "\n%-*s %5s %11s %11s %11s  most in\n", width, title, "", "least", "mean",
                    "most");
        else if (!shown)
            fprintf(out, "\n%-*s %11s %13s %13s\n", width, title, "total", "mean", "peak");
        write_track(out, result, track, width);
        shown++;
    }
    if (idle)
        fprintf(out, "  (%zu series of the whole machine stayed at zero)\n", idle);
}

static void write_caveat(FILE *out, const char *text)
{
    fprintf(out, "\nNote: %s\n", text);
}

static size_t longer(size_t a, size_t b)
{
    return a > b ? a : b < NAME_WIDTH_LIMIT ? b : NAME_WIDTH_LIMIT;
}

static mca_status summary_finish(void *self, const opl_result *result, mca_error *error)
{
    (void)error;
    FILE *out = ((struct summary *)self)->out;
    size_t width = 16;
    for (size_t i = 0; i < result->path_count; i++)
        width = longer(width, 2 * result->paths[i]->depth + 2 + strlen(result->paths[i]->name));
    for (size_t i = 0; i < result->track_count; i++) {
        const opl_track *track = result->tracks[i];
        if (!opl_track_is_idle(track))
            width = longer(
                width,
                2 + strlen(track->series->name) +
                    (track->host && result->process_count > 1 ? 4 + strlen(track->host) : 0));
    }
    write_heading(out, result);
    if (result->path_count)
        write_regions(out, result, (int)width);
    write_tracks(out, result, false, (int)width);
    write_tracks(out, result, true, (int)width);
    opl_result_caveats(result, false, write_caveat, out);
    return MCA_OK;
}

static mca_status summary_open(mca_module *module, mca_error *error)
{
    (void)error;
    ((struct summary *)module->self)->out = ((const opl_report_host *)module->host)->stream;
    return MCA_OK;
}

static const opl_report_ops ops = {.finish = summary_finish};

MCA_COMPONENT(report, summary, .interface = OPL_REPORT_INTERFACE, .version = OPL_RELEASE,
              .summary = "Text for the terminal, or .txt", .priority = 50,
              .flags = MCA_CHECKPOINTABLE, .instance_size = sizeof(struct summary),
              .open = summary_open, MCA_OPS(ops));
