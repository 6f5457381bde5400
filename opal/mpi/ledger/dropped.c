#include "opal/mpi/ledger/dropped.h"
#include <stdio.h>
#include <xxhash.h>

dropped_table opl_dropped;

static uint64_t key_of(const communicator *on, search sought)
{
    int terms[] = {sought.source, sought.tag};
    return XXH3_64bits_withSeed(terms, sizeof terms, on->collectives.id);
}

bool opl_dropped_note(communicator *on, search envelope)
{
    const search finding[] = {envelope,
                              {SEEKS_SOME, envelope.source, MPI_ANY_TAG},
                              {SEEKS_SOME, MPI_ANY_SOURCE, envelope.tag},
                              {SEEKS_SOME, MPI_ANY_SOURCE, MPI_ANY_TAG}};
    if (map_get(&opl_dropped.searches, key_of(on, envelope)))
        return true;
    for (size_t i = 0; i < sizeof finding / sizeof *finding; i++)
        if (!map_put(&opl_dropped.searches, key_of(on, finding[i]), on))
            return false;
    return true;
}

void opl_dropped_enforce(void)
{
    opl_dropped.is_in_force = opl_dropped.searches.count > 0;
    EACH_MEMBER(&opl_communicators.all, communicator, each)
        each->is_replaying = opl_dropped.is_in_force;
}

void opl_dropped_forget(void)
{
    map_free(&opl_dropped.searches);
    opl_dropped.is_in_force = false;
}

bool opl_dropped_has(const communicator *on, search sought)
{
    return opl_dropped.is_in_force && map_get(&opl_dropped.searches, key_of(on, sought));
}

/* The runtime, with its log, may be closed by now, and not every MPI's handler shows the string. */
int opl_dropped_error(void)
{
    static const char cause[] =
        "this receive is of a message that went into the checkpoint when the job stopped, and that "
        "opl_checkpoint_close dropped: after a stop, receive it before closing, or not at all";
    fprintf(stderr, "opalite: error: rank %d: %s\n", opl_ledger.rank, cause);

    int own_class; /* in a predefined one, MPICH loses the string */
    int code;
    if (PMPI_Add_error_class(&own_class) || PMPI_Add_error_code(own_class, &code) ||
        PMPI_Add_error_string(code, cause))
        return MPI_ERR_OTHER;
    return code;
}
