/* Which stored bytes the program has read for itself. */
#include "opal/checkpoint/job/internal.h"
#include <xxhash.h>

static int by_start(const void *a, const void *b)
{
    uint64_t first = ((const byte_range *)a)->start;
    uint64_t second = ((const byte_range *)b)->start;
    return (first > second) - (first < second);
}

size_t opl_ranges_merge(byte_range *ranges, size_t count)
{
    if (!count)
        return 0;
    qsort(ranges, count, sizeof *ranges, by_start);
    byte_range *last = ranges;
    for (size_t i = 1; i < count; i++) {
        if (ranges[i].start > last->end) {
            last++;
            *last = ranges[i];
        } else if (ranges[i].end > last->end) {
            last->end = ranges[i].end;
        }
    }
    return (size_t)(last - ranges) + 1;
}

mca_status opl_reads_add(map *reads, int rank, stored_region *stored, byte_range read,
                         mca_error *error)
{
    rank = stored->kind == REGION_COMMON ? 0 : rank;
    size_t size = strlen(stored->name) + 1;
    uint64_t key = XXH3_64bits_withSeed(stored->name, size, (uint64_t)rank);
    region_reads *own = map_get_or_add(reads, key, sizeof *own + size);
    if (!own || !ARRAY_RESERVE(own->ranges, own->capacity, own->count + 1))
        return mca_error_no_memory(error);

    own->rank = rank;
    memcpy(own->name, stored->name, size);
    if (own->count && own->ranges[own->count - 1].end == read.start)
        own->ranges[own->count - 1].end = read.end;
    else
        own->ranges[own->count++] = read;
    stored->was_read = true;
    return MCA_OK;
}

void opl_reads_free(map *reads)
{
    size_t position = 0;
    const region_reads *each;
    while ((each = map_next(reads, &position)))
        free(each->ranges);
    map_free_all(reads);
}
