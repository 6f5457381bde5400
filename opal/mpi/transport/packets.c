/* Small packets for one peer and tag travel together: an MPI with thousands of sends waiting for
   room may look at them all each time that it makes progress. A message's last byte gives its form.

   A receipt goes back when the last packet of a message has been handed over. A synchronous send
   would not do: it ends when its receive has started, not when that has ended. */
#include "opal/mpi/transport/packets.h"
#include "mca/util/array.h"
#include "mca/util/map.h"
#include "opal/mpi/transport/bytes.h"
#include <string.h>

typedef enum form {
    FORM_SINGLE, /* the packet */
    FORM_BUNDLE, /* packets, each after its size */
} form;

typedef uint32_t bundled_size;

enum { LARGEST_BUNDLED = 2048, FULL_BUNDLE = 64 << 10, TAG_RECEIPT = 0 };

typedef struct bundle {
    address to;
    char *bytes;
    size_t size, capacity;
} bundle;

/* One message at a time for each tag, which keeps their order. */
typedef struct inbox {
    arrival arriving;
    opl_packet bundle; /* that is being handed over */
    size_t handed_over;
} inbox;

static struct {
    MPI_Comm comm, receipts;
    map bundles, inboxes;
    list sending;
    size_t unreceipted;
} packets = {.sending = EMPTY_LIST(packets.sending)};

/* Takes the bytes. */
static mca_status send_message(void *bytes, size_t size, form kind, address to, mca_error *error)
{
    char *whole = realloc(bytes, size + 1);
    if (!whole) {
        free(bytes);
        return mca_error_no_memory(error);
    }
    whole[size] = (char)kind;
    packets.unreceipted++;
    return opl_bytes_send(whole, 0, size + 1, to, &packets.sending, error);
}

static mca_status send_bundle(bundle *gathered, mca_error *error)
{
    bundle full = *gathered;
    *gathered = (bundle){.to = full.to};
    return full.bytes ? send_message(full.bytes, full.size, FORM_BUNDLE, full.to, error) : MCA_OK;
}

mca_status opl_packets_flush(mca_error *error)
{
    mca_status status = MCA_OK;
    size_t position = 0;
    bundle *each;
    while ((each = map_next(&packets.bundles, &position))) {
        if (status)
            free(each->bytes);
        else
            status = send_bundle(each, error);
    }
    map_free_all(&packets.bundles);
    return status;
}

static bool add_to_bundle(bundle *gathered, opl_packet packet)
{
    bundled_size size = (bundled_size)packet.size;
    size_t needed = gathered->size + sizeof size + size;
    if (!ARRAY_RESERVE(gathered->bytes, gathered->capacity, needed))
        return false;

    memcpy(gathered->bytes + gathered->size, &size, sizeof size);
    memcpy(gathered->bytes + gathered->size + sizeof size, packet.data, size);
    gathered->size = needed;
    return true;
}

mca_status opl_packets_send(void *self, int tag, opl_packet packet, mca_error *error)
{
    (void)self;
    uint64_t key = (uint64_t)packet.peer << 32 | (uint32_t)tag;
    bundle *gathered = map_get_or_add(&packets.bundles, key, sizeof *gathered);
    if (!gathered) {
        free(packet.data);
        return mca_error_no_memory(error);
    }
    gathered->to = (address){packets.comm, (int)packet.peer, tag};

    if (packet.size > LARGEST_BUNDLED) {
        mca_status status = send_bundle(gathered, error);
        if (!status)
            return send_message(packet.data, packet.size, FORM_SINGLE, gathered->to, error);
        free(packet.data);
        return status;
    }

    bool added = add_to_bundle(gathered, packet);
    free(packet.data);
    if (!added)
        return mca_error_no_memory(error);
    return gathered->size < FULL_BUNDLE ? MCA_OK : send_bundle(gathered, error);
}

static mca_status send_receipt(int64_t peer, mca_error *error)
{
    address to = {packets.receipts, (int)peer, TAG_RECEIPT};
    return opl_bytes_send(NULL, 0, 0, to, &packets.sending, error);
}

static mca_status take_from_bundle(inbox *box, opl_packet *packet, mca_error *error)
{
    bundled_size size;
    const char *at = (const char *)box->bundle.data + box->handed_over;
    memcpy(&size, at, sizeof size);
    void *copy = malloc((size_t)size + 1);
    if (!copy)
        return mca_error_no_memory(error);
    memcpy(copy, at + sizeof size, size);
    *packet = (opl_packet){box->bundle.peer, copy, size};

    box->handed_over += sizeof size + size;
    if (box->handed_over < box->bundle.size)
        return MCA_OK;
    free(box->bundle.data);
    box->bundle = (opl_packet){0};
    return send_receipt(packet->peer, error);
}

static mca_status take_from_network(inbox *box, int tag, opl_packet *packet, mca_error *error)
{
    opl_packet message;
    mca_status status = MCA_OK;
    if (!box->arriving.packet.data)
        status = opl_bytes_receive((address){packets.comm, MPI_ANY_SOURCE, tag}, 0, &box->arriving,
                                   error);
    if (!status)
        status = opl_bytes_take(&box->arriving, &message, error);
    if (status || !message.data)
        return status;

    message.size--;
    if (((const char *)message.data)[message.size] == FORM_SINGLE) {
        *packet = message;
        return send_receipt(message.peer, error);
    }
    box->bundle = message;
    box->handed_over = 0;
    return take_from_bundle(box, packet, error);
}

mca_status opl_packets_receive(void *self, int tag, opl_packet *packet, mca_error *error)
{
    (void)self;
    *packet = (opl_packet){0};
    mca_status status = opl_packets_flush(error);
    if (status)
        return status;

    inbox *box = map_get_or_add(&packets.inboxes, (uint64_t)tag, sizeof *box);
    if (!box)
        return mca_error_no_memory(error);
    return box->bundle.data ? take_from_bundle(box, packet, error)
                            : take_from_network(box, tag, packet, error);
}

static mca_status collect_receipts(mca_error *error)
{
    while (packets.unreceipted) {
        int found;
        MPI_Message message;
        mca_status status = CHECKED(Improbe, MPI_ANY_SOURCE, TAG_RECEIPT, packets.receipts, &found,
                                    &message, MPI_STATUS_IGNORE);
        if (status || !found)
            return status;

        char nothing; /* it is empty, so it has arrived already */
        status = CHECKED(Mrecv, &nothing, 0, MPI_PACKED, &message, MPI_STATUS_IGNORE);
        if (status)
            return status;
        packets.unreceipted--;
    }
    return MCA_OK;
}

mca_status opl_packets_delivered(void *self, bool *all, mca_error *error)
{
    (void)self;
    mca_status status = opl_packets_flush(error);
    if (!status)
        status = collect_receipts(error);
    if (!status)
        status = opl_bytes_reap(&packets.sending, REAP_FRONT, error);
    *all = packets.unreceipted == 0 && list_is_empty(&packets.sending);
    return status;
}

void opl_packets_open(MPI_Comm for_packets, MPI_Comm for_receipts)
{
    packets.comm = for_packets;
    packets.receipts = for_receipts;
    packets.unreceipted = 0;
}

/* Every round has ended, so only receipts can be left. */
void opl_packets_close(bool mpi_is_running)
{
    if (mpi_is_running) {
        opl_bytes_reap(&packets.sending, REAP_ALL, NULL);
        opl_bytes_abandon(&packets.sending);
    }
    opl_bytes_free(&packets.sending);
    map_free_all(&packets.inboxes);
}
