/* `opalite checkpoint request` */
#ifndef OPL_REQUEST_H
#define OPL_REQUEST_H

#include "opal/checkpoint/store/requests.h"

typedef struct request {
    bool stop, wait, as_json;
    uint64_t timeout_ns; /* of the wait; 0 is for ever */
} request;

/* With `wait`, it fails unless the checkpoint is committed. */
mca_status request_checkpoint(const folder *job, request wanted, mca_error *error);

#endif
