#include "opal/checkpoint/store/layout.h"
#include "opal/core/runtime/runtime.h"
#include <string.h>

layout opl_layout_of(const array_shape *shape, const box *part, const box *whole)
{
    layout runs = {.size = opl_box_bytes(shape, part), .run = shape->element_size};
    if (!runs.size)
        return runs;

    uint64_t stride = shape->element_size;
    for (size_t d = shape->dimensions; d-- > 0;) {
        runs.first += (part->start[d] - whole->start[d]) * stride;
        if (runs.run == stride) {
            runs.run *= part->count[d];
        } else if (part->count[d] > 1) {
            runs.count[runs.levels] = part->count[d];
            runs.stride[runs.levels] = stride;
            runs.levels++;
        }
        stride *= whole->count[d];
    }
    return runs;
}

uint64_t opl_layout_span(const layout *runs)
{
    return runs->size ? spread_offset(runs, runs->size - 1) + 1 : 0;
}

run_cursor opl_cursor_at(const layout *runs, uint64_t packed_offset)
{
    run_cursor cursor = {.runs = runs, .offset = packed_offset % runs->run};
    cursor.left = runs->run - cursor.offset;
    uint64_t number = packed_offset / runs->run;
    for (size_t i = 0; i < runs->levels; i++) {
        cursor.index[i] = number % runs->count[i];
        cursor.offset += cursor.index[i] * runs->stride[i];
        number /= runs->count[i];
    }
    return cursor;
}

void opl_cursor_next(run_cursor *cursor)
{
    const layout *runs = cursor->runs;
    cursor->offset -= runs->run - cursor->left;
    cursor->left = runs->run;
    for (size_t i = 0; i < runs->levels; i++) {
        cursor->offset += runs->stride[i];
        cursor->index[i]++;
        if (cursor->index[i] < runs->count[i])
            return;
        cursor->offset -= runs->count[i] * runs->stride[i];
        cursor->index[i] = 0;
    }
}

/* Runs of one length at one stride: those along the innermost level, or a part of one. */
typedef struct run_series {
    uint64_t offset, stride;
    size_t length, count;
} run_series;

/* Takes as many as `wanted` bytes allow. A short run costs less to copy than a cursor's step. */
static run_series take_series(run_cursor *cursor, size_t wanted)
{
    const layout *runs = cursor->runs;
    run_series series = {cursor->offset, runs->stride[0], opl_least(cursor->left, wanted), 1};
    if (runs->levels && series.length == runs->run)
        series.count = opl_least(wanted / runs->run, runs->count[0] - cursor->index[0]);
    cursor->index[0] += series.count - 1;
    cursor->offset += (series.count - 1) * series.stride;
    opl_cursor_next(cursor);
    return series;
}

void opl_layout_gather(const layout *runs, uint64_t packed_offset, const char *spread, char *packed,
                       size_t size)
{
    run_cursor cursor = opl_cursor_at(runs, packed_offset);
    uint64_t origin = cursor.offset;
    for (size_t done = 0; done < size;) {
        run_series series = take_series(&cursor, size - done);
        const char *first = spread + (series.offset - origin);
        for (size_t i = 0; i < series.count; i++)
            memcpy(packed + done + i * series.length, first + i * series.stride, series.length);
        done += series.count * series.length;
    }
}

void opl_layout_scatter(const layout *runs, uint64_t packed_offset, char *spread,
                        const char *packed, size_t size)
{
    run_cursor cursor = opl_cursor_at(runs, packed_offset);
    uint64_t origin = cursor.offset;
    for (size_t done = 0; done < size;) {
        run_series series = take_series(&cursor, size - done);
        char *first = spread + (series.offset - origin);
        for (size_t i = 0; i < series.count; i++)
            memcpy(first + i * series.stride, packed + done + i * series.length, series.length);
        done += series.count * series.length;
    }
}
