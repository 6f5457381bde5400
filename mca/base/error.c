#include "mca/base/base.h"

const char *mca_status_name(mca_status status)
{
#define STATUS_NAME(name) #name,
    static const char *const names[] = {MCA_STATUSES(STATUS_NAME)};
    return (size_t)status < COUNT(names) ? names[status] : "an unknown status";
}

void mca_keep_first(mca_error *first, mca_status status, const mca_error *failure)
{
    if (status && !first->status)
        mca_error_set(first, status, "%s", failure->message);
}

mca_status mca_report(const mca_error *failure, mca_error *error)
{
    return failure->status ? mca_error_set(error, failure->status, "%s", failure->message) : MCA_OK;
}
