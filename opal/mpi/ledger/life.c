#include "opal/mpi/ledger/life.h"
#include "opal/mpi/ledger/collectives.h"
#include "opal/mpi/ledger/dropped.h"
#include "opal/mpi/ledger/resources.h"

static finalize_hooks transport_hooks;

void opl_ledger_on_finalize(finalize_hooks hooks)
{
    transport_hooks = hooks;
}

void opl_ledger_start(int result)
{
    if (result != MPI_SUCCESS || opl_ledger.active)
        return;

    int level;
    PMPI_Query_thread(&level);
    if (level == MPI_THREAD_MULTIPLE)
        opl_ledger.threaded = true;
    PMPI_Comm_rank(MPI_COMM_WORLD, &opl_ledger.rank);
    PMPI_Comm_size(MPI_COMM_WORLD, &opl_ledger.ranks);
    opl_mpi_find_real_calls();
    opl_requests_start();
    opl_ledger.active = opl_communicators_start();
    opl_ledger.is_sole_listener = opl_ledger.active && !opl_ledger.threaded && !opl_mpi_preload;
}

void opl_ledger_expect_threads(void)
{
    opl_ledger.threaded = true;
    opl_ledger.is_sole_listener = false;
}

/* Callbacks may free others meanwhile, so the list is not walked but turned. */
static void free_postponed(void)
{
    for (size_t left = opl_communicators.count; left > 0; left--) {
        communicator *first = (communicator *)opl_communicators.all.next;
        list_remove(&first->link);
        list_append(&opl_communicators.all, &first->link);
        if (first->state == COMM_POSTPONED)
            opl_communicator_free_postponed(first);
    }
}

void opl_ledger_finalizing(void)
{
    if (transport_hooks.before) {
        ledger_unlock();
        transport_hooks.before();
        ledger_lock();
    }
    opl_requests_let_go();
    free_postponed();
}

/* The ledger outlasts MPI_Finalize, in which the program's attribute callbacks may communicate. */
void opl_ledger_stop(void)
{
    opl_ledger.active = false;
    opl_ledger.is_sole_listener = false;
    if (transport_hooks.after)
        transport_hooks.after();
    opl_dropped_forget();
    opl_requests_stop();
    opl_resources_stop();
    opl_collectives_stop();
    opl_communicators_stop();
}
