#include "opal/mpi/transport/drain.h"
#include "opal/mpi/ledger/dropped.h"
#include "opal/mpi/ledger/posted.h"
#include "opal/mpi/transport/bytes.h"
#include "opal/mpi/transport/survey.h"

#define GIVE_UP_AFTER_SECONDS 10.0

static struct {
    arrival arriving; /* one at a time, which keeps their order */
    int next_peer;    /* to ask, on the first communicator, if it takes no MPI_ANY_SOURCE */
    bool is_idle;
    double idle_since;
} drain;

/* A call that another thread is in could otherwise get the message after one that we have taken.
   Left alone, that call returns. Narrows `from` to a message that we may take. */
static mca_status avoid_other_threads(const communicator *on, address *from, bool *may_take,
                                      mca_error *error)
{
    *may_take = list_is_empty(&opl_ledger.presences);
    if (*may_take)
        return MCA_OK;

    int found;
    MPI_Status first;
    mca_status status = CHECKED(Iprobe, from->peer, from->tag, from->comm, &found, &first);
    if (status || !found)
        return status;
    from->peer = first.MPI_SOURCE;
    from->tag = first.MPI_TAG;
    *may_take = !opl_ledger_is_sought(on, from->peer, from->tag);
    return MCA_OK;
}

static mca_status start_from(communicator *on, int source, mca_error *error)
{
    bool may_take;
    address from = {on->handle, source, MPI_ANY_TAG};
    mca_status status = avoid_other_threads(on, &from, &may_take, error);
    if (!status && may_take)
        status = opl_bytes_receive(from, sizeof(envelope), &drain.arriving, error);

    opl_packet *packet = &drain.arriving.packet;
    if (status || !packet->data)
        return status;
    *(envelope *)packet->data = (envelope){on->collectives.id, on->rank, drain.arriving.tag};
    search arrived = {SEEKS_SOME, (int)packet->peer, drain.arriving.tag};
    packet->peer = world_rank_of(on, arrived.source);
    on->drained++;
    return opl_dropped_note(on, arrived) ? MCA_OK : mca_error_no_memory(error);
}

static mca_status start_on(communicator *on, mca_error *error)
{
    if (on->state != COMM_OPEN || is_sealed(on))
        return MCA_OK;
    if (!on->no_any_source)
        return start_from(on, MPI_ANY_SOURCE, error);

    for (; drain.next_peer < on->peers; drain.next_peer++) {
        mca_status status = start_from(on, drain.next_peer, error);
        if (status || drain.arriving.packet.data)
            return status;
    }
    return MCA_OK;
}

/* A communicator stays first in the list while it has messages, so that they cost one probe each,
   however many communicators there are. */
static mca_status start_on_any(mca_error *error)
{
    for (size_t left = opl_communicators.count; left > 0; left--) {
        communicator *first = (communicator *)opl_communicators.all.next;
        mca_status status = start_on(first, error);
        if (status || drain.arriving.packet.data)
            return status;

        drain.next_peer = 0;
        list_remove(&first->link);
        list_append(&opl_communicators.all, &first->link);
    }
    opl_posted_peek_duplications();
    return MCA_OK;
}

/* With every rank at the checkpoint, a message that has not come by now is out of our reach. */
static mca_status check_for_stall(mca_error *error)
{
    bool was_idle = drain.is_idle;
    drain.is_idle = !drain.arriving.packet.data && opl_survey_is_inconclusive();
    if (!drain.is_idle)
        return MCA_OK;

    if (!was_idle)
        drain.idle_since = PMPI_Wtime();
    if (PMPI_Wtime() - drain.idle_since < GIVE_UP_AFTER_SECONDS)
        return MCA_OK;

    return mca_error_set(error, MCA_ERR_STATE,
                         "a message to rank %d cannot be drained, on a communicator that only some "
                         "members have freed or given mpi_assert_no_any_tag: all must do so on the "
                         "same side of a checkpoint",
                         opl_ledger.rank);
}

void opl_drain_begin(void)
{
    drain.is_idle = false;
}

mca_status opl_drain(opl_packet *message, mca_error *error)
{
    *message = (opl_packet){0};
    mca_status status = drain.arriving.packet.data ? MCA_OK : start_on_any(error);
    if (!status)
        status = check_for_stall(error);
    return status ? status : opl_bytes_take(&drain.arriving, message, error);
}
