#include "opal/mpi/transport/carry.h"
#include "opal/mpi/transport/drain.h"
#include "opal/mpi/transport/entry.h"
#include "opal/mpi/transport/resend.h"
#include <string.h>

typedef struct kept_message {
    list link;
    stored_entry about;
    communicator *on; /* NULL after a restart, when `block` starts with its name */
    char *block;
    size_t offset; /* of the message in it */
} kept_message;

/* The restored messages of one name, in order. */
typedef struct queue {
    list link;
    list messages;
} queue;

static struct {
    list drained; /* in this round */
    list queues;
    map queues_by_name;
} carried = {.drained = EMPTY_LIST(carried.drained), .queues = EMPTY_LIST(carried.queues)};

static const char *name_of(const kept_message *message)
{
    return message->on ? message->on->name : message->block;
}

static const char *name_of_queue(const queue *waiting)
{
    return name_of((const kept_message *)waiting->messages.next);
}

/* Takes the block. */
static mca_status append_kept(list *messages, kept_message message, mca_error *error)
{
    kept_message *added = message.block ? malloc(sizeof *added) : NULL;
    if (!added) {
        free(message.block);
        return mca_error_no_memory(error);
    }
    *added = message;
    list_append(messages, &added->link);
    return MCA_OK;
}

static void discard_all(list *messages)
{
    EACH_MEMBER(messages, kept_message, message) {
        free(message->block);
        free(message);
    }
    list_init(messages);
}

static void remove_queue(queue *waiting, uint64_t key)
{
    map_take(&carried.queues_by_name, key);
    discard_all(&waiting->messages);
    list_remove(&waiting->link);
    free(waiting);
}

mca_status opl_carry_keep(opl_packet message, mca_error *error)
{
    envelope about = *(envelope *)message.data;
    communicator *on = map_get(&opl_communicators.by_id, about.communicator_id);
    if (!on || on->state == COMM_FREED || on->state == COMM_CLOSING) {
        free(message.data);
        return mca_error_set(error, MCA_ERR_STATE,
                             "a message to rank %d is in flight on a communicator that its sender "
                             "has freed: all members must free it on the same side of a checkpoint",
                             (int)message.peer);
    }

    kept_message kept = {.about = {.group_hash = on->group_hash,
                                   .size = message.size - sizeof about,
                                   .receiver = about.receiver,
                                   .tag = about.tag},
                         .on = on,
                         .block = message.data,
                         .offset = sizeof about};
    return append_kept(&carried.drained, kept, error);
}

const char *opl_carry_obstacle(bool restoring)
{
    EACH_MEMBER(&carried.drained, kept_message, message) {
        if (restoring)
            return "a message that it sent is in flight at restore: receive it first, or send it "
                   "afterwards";
        if (message->on->state == COMM_POSTPONED)
            return "a message that it sent is in flight on a communicator that it has freed: "
                   "receive it first, or free that later";
        if (!message->on->name)
            return "a message that it sent is in flight on an unnamed communicator: name it with "
                   "opl_mpi_checkpoint_name";
    }
    return NULL;
}

static size_t packed_size(const list *messages)
{
    size_t size = 0;
    EACH_MEMBER(messages, kept_message, message)
        size += sizeof message->about + strlen(name_of(message)) + 1 + message->about.size;
    return size;
}

static char *pack_all(const list *messages, char *at)
{
    EACH_MEMBER(messages, kept_message, message) {
        message->about.name_size = strlen(name_of(message)) + 1;
        at = append_bytes(at, &message->about, sizeof message->about);
        at = append_bytes(at, name_of(message), message->about.name_size);
        at = append_bytes(at, message->block + message->offset, message->about.size);
    }
    return at;
}

size_t opl_carry_size(void)
{
    size_t size = packed_size(&carried.drained);
    EACH_MEMBER(&carried.queues, queue, waiting)
        size += packed_size(&waiting->messages);
    return size;
}

void opl_carry_pack(char *at)
{
    EACH_MEMBER(&carried.queues, queue, waiting)
        at = pack_all(&waiting->messages, at);
    pack_all(&carried.drained, at);
}

static queue *queue_for(uint64_t key)
{
    queue *waiting = map_get_or_add(&carried.queues_by_name, key, sizeof *waiting);
    if (waiting && !waiting->link.next) {
        list_init(&waiting->messages);
        list_append(&carried.queues, &waiting->link);
    }
    return waiting;
}

/* `name` is followed by the message. */
static mca_status enqueue(stored_entry about, const char *name, mca_error *error)
{
    uint64_t key = opl_name_key(name);
    queue *waiting = queue_for(key);
    if (!waiting)
        return mca_error_no_memory(error);

    kept_message restored = {.about = about, .offset = about.name_size};
    restored.block = malloc(about.name_size + about.size);
    if (restored.block)
        memcpy(restored.block, name, about.name_size + about.size);
    mca_status status = append_kept(&waiting->messages, restored, error);
    if (list_is_empty(&waiting->messages))
        remove_queue(waiting, key);
    return status;
}

static mca_status check_fit(const queue *waiting, const communicator *on, mca_error *error)
{
    EACH_MEMBER(&waiting->messages, kept_message, message) {
        const stored_entry *about = &message->about;
        if (about->group_hash != on->group_hash || about->receiver < 0 ||
            about->receiver >= on->peers)
            return mca_error_set(error, MCA_ERR_STATE,
                                 "the communicator \"%.200s\" has other members than in the "
                                 "checkpoint, which holds messages for it",
                                 name_of(message));
    }
    if (on->sent_on)
        return mca_error_set(error, MCA_ERR_STATE,
                             "the communicator \"%.200s\" was sent on before it was named, which "
                             "overtook the checkpoint's messages: name it first",
                             name_of_queue(waiting));
    return MCA_OK;
}

mca_status opl_carry_unpack(const void *bytes, size_t size, mca_error *error)
{
    const char *at = bytes;
    const char *end = at + size;
    while (at < end) {
        stored_entry about;
        if (!read_entry(at, (size_t)(end - at), &about))
            return mca_error_set(error, MCA_ERR_CORRUPT, "the checkpoint's messages are not MPI's");
        mca_status status = enqueue(about, at + sizeof about, error);
        if (status)
            return status;
        at += entry_size(&about);
    }

    EACH_MEMBER(&opl_communicators.all, communicator, each)
        each->sent_on = false;
    EACH_MEMBER(&carried.queues, queue, waiting) {
        const communicator *on = opl_communicator_named(name_of_queue(waiting));
        mca_status status = on ? check_fit(waiting, on, error) : MCA_OK;
        if (status)
            return status;
    }
    return MCA_OK;
}

/* They count as new. `restored_on` is for those that have no communicator of their own. */
static mca_status resend_all(list *messages, communicator *restored_on, mca_error *error)
{
    EACH_MEMBER(messages, kept_message, message) {
        communicator *on = restored_on ? restored_on : message->on;
        address to = {on->handle, message->about.receiver, message->about.tag};
        count_send(on, to.peer);
        mca_status status =
            opl_resend(message->block, message->offset, message->about.size, to, error);
        list_remove(&message->link);
        free(message);
        if (status)
            return status;
    }
    return MCA_OK;
}

static mca_status resend_queue(queue *waiting, communicator *on, mca_error *error)
{
    mca_status status = resend_all(&waiting->messages, on, error);
    remove_queue(waiting, opl_name_key(on->name));
    return status;
}

mca_status opl_carry_resend(mca_error *error)
{
    mca_status status = opl_resend_reap(error);
    if (!status)
        status = resend_all(&carried.drained, NULL, error);
    EACH_MEMBER(&carried.queues, queue, waiting) {
        communicator *on = opl_communicator_named(name_of_queue(waiting));
        if (!status && on)
            status = resend_queue(waiting, on, error);
    }
    opl_resend_push();
    return status;
}

mca_status opl_carry_name(communicator *on, const char *name, mca_error *error)
{
    queue *waiting = map_get(&carried.queues_by_name, opl_name_key(name));
    mca_status status = waiting ? check_fit(waiting, on, error) : MCA_OK;
    if (status)
        return status;
    if (!opl_communicator_set_name(on, name))
        return mca_error_no_memory(error);
    if (!waiting)
        return MCA_OK;

    status = resend_queue(waiting, on, error);
    opl_resend_push();
    return status;
}

const char *opl_carry_undelivered(void)
{
    return list_is_empty(&carried.queues) ? NULL
                                          : name_of_queue((const queue *)carried.queues.next);
}

void opl_carry_discard(void)
{
    discard_all(&carried.drained);
    EACH_MEMBER(&carried.queues, queue, waiting)
        remove_queue(waiting, opl_name_key(name_of_queue(waiting)));
    map_free(&carried.queues_by_name);
}
