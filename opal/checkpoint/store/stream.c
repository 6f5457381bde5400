#include "opal/checkpoint/store/stream.h"
#include "opal/checkpoint/store/file.h"
#include "opal/core/runtime/runtime.h"
#include <fcntl.h>
#include <unistd.h>

static mca_status stream_file(const outgoing *region, char *buffer, piece_taker *take, void *data,
                              mca_error *error)
{
    int fd = open(region->path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return mca_error_errno(error, "cannot open %s", region->path);

    mca_status status = MCA_OK;
    for (size_t done = 0; !status && done < region->size; done += PIECE) {
        size_t size = opl_least(region->size - done, PIECE);
        if (opl_read_at(fd, buffer, size, done, error))
            status = mca_error_set(error, MCA_ERR_IO, "%s: %s", region->path, error->message);
        else
            status = take(data, buffer, size, error);
    }
    close(fd);
    return status;
}

mca_status opl_outgoing_stream(const outgoing *region, char *buffer, piece_taker *take, void *data,
                               mca_error *error)
{
    if (region->path)
        return stream_file(region, buffer, take, data, error);

    const char *bytes = region->data;
    const layout *runs = region->runs;
    mca_status status = MCA_OK;
    for (size_t done = 0; !status && done < region->size; done += PIECE) {
        size_t size = opl_least(region->size - done, PIECE);
        if (runs)
            opl_layout_gather(runs, done, bytes + spread_offset(runs, done), buffer, size);
        status = take(data, runs ? buffer : bytes + done, size, error);
    }
    return status;
}

mca_status opl_destination_put(const destination *to, uint64_t offset, const char *piece,
                               size_t size, mca_error *error)
{
    if (to->memory && !is_read_in_place(to))
        opl_layout_scatter(to->runs, offset, to->memory + spread_offset(to->runs, offset), piece,
                           size);
    return to->take ? to->take(to->data, piece, size, error) : MCA_OK;
}
