#include "opal/core/progress/engine.h"
#include <limits.h>
#include <stdlib.h>

struct opl_poller {
    list link;
    int (*poll)(void *data);
    void *data;
    opl_progress *engine;
};

mca_status opl_poller_open(opl_progress *engine, int (*poll)(void *data), void *data,
                           opl_poller **poller, mca_error *error)
{
    *poller = NULL;
    if (!poll)
        return mca_error_set(error, MCA_ERR_ARGUMENT, "a poller needs a callback");

    opl_poller *made = malloc(sizeof *made);
    if (!made)
        return mca_error_no_memory(error);

    *made = (opl_poller){.poll = poll, .data = data, .engine = engine};
    opl_engine_enter(engine);
    /* At the front, which a turn under way has passed: pollers that open pollers cannot prolong it.
     */
    list_append(engine->pollers.next, &made->link);
    opl_engine_leave(engine);
    *poller = made;
    return MCA_OK;
}

void opl_poller_close(opl_poller *poller)
{
    if (!poller)
        return;
    opl_progress *engine = poller->engine;
    opl_engine_enter(engine);
    if (engine->next_poller == &poller->link)
        engine->next_poller = poller->link.next;
    list_remove(&poller->link);
    opl_engine_leave(engine);
    free(poller);
}

int opl_pollers_run(opl_progress *engine)
{
    int64_t done = 0;
    for (list *link = engine->pollers.next; link != &engine->pollers; link = engine->next_poller) {
        const opl_poller *poller = (opl_poller *)link;
        engine->next_poller = link->next;
        int completed = poller->poll(poller->data);
        done += completed > 0 ? completed : 0;
    }
    return done > INT_MAX ? INT_MAX : (int)done;
}
