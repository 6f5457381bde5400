#ifndef OPL_TIMER_H
#define OPL_TIMER_H

#include "opal/core/runtime/runtime.h"

extern const mca_framework opl_timer_framework;

/* It is the context's shared one, so components can need it. */
mca_status opl_timer_select(mca_context *context, timer_state *timer, mca_error *error);

#endif
