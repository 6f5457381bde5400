/* Makes a local checkpoint whole for a restart, or says why it cannot be. */
#include "opal/checkpoint/level/local.h"
#include <inttypes.h>

typedef struct expectation {
    const job_context *job;
    uint64_t identity;
} expectation;

static mca_status check_identity(void *data, const stored_file *file, mca_error *error)
{
    const expectation *expected = data;
    return opl_level_check_identity(expected->job, file, expected->identity, error);
}

static mca_status recover(local_level *self, const local_record *record, uint64_t identity,
                          stored_file *file, mca_error *error)
{
    const job_context *at = self->level.job;
    free(self->is_parity_whole);
    self->is_parity_whole = calloc((size_t)own_lane_count(&self->home.place) + 1, sizeof(bool));
    mca_status status =
        opl_agree(at->team, self->is_parity_whole ? MCA_OK : mca_error_no_memory(error), error);
    recovery attempt = {header_of_record(record), check_identity, &(expectation){at, identity},
                        file, self->is_parity_whole};
    if (!status)
        status = opl_recover(&self->home, &attempt, error);
    if (!status && attempt.rebuilt && at->team->net.rank == 0)
        mca_context_log(at->context, MCA_LOG_WARN,
                        "checkpoint %" PRIu64 " had lost the files of %" PRId64
                        " of its %d ranks, which were rebuilt from other nodes",
                        record->number, attempt.rebuilt, at->team->net.ranks);
    if (!status && attempt.moved && at->team->net.rank == 0)
        mca_log(self->home.redundancy, MCA_LOG_INFO,
                "the files of %" PRId64 " ranks followed them to other nodes", attempt.moved);
    return status;
}

mca_status opl_local_open(level *base, uint64_t number, const criteria *wanted, stored_file *file,
                          mca_error *error)
{
    local_level *self = local_of(base);
    list_entry *entry = opl_list_find(base->job->list, number);
    int ranks = base->job->team->net.ranks;
    mca_status status;
    if (entry->record.ranks != (uint32_t)ranks)
        status = mca_error_set(
            error, MCA_ERR_CORRUPT,
            "it was taken by %" PRIu32
            " ranks and is on the nodes' own storage, and this job has %d (only a shared "
            "checkpoint serves another number, so stop a job before resizing it)",
            entry->record.ranks, ranks);
    else if (base->use != LEVEL_WRITABLE)
        status =
            mca_error_set(error, MCA_ERR_CORRUPT,
                          "it is on the nodes' own storage, and crs_base_local_dir is not set");
    else
        status = recover(self, &entry->record, wanted->identity, file, error);
    if (status != MCA_ERR_CORRUPT)
        return status;

    entry->at[LEVEL_LOCAL].is_passed_over = true;
    if (!self->lost.number) {
        self->lost = entry->record;
        self->cause = *error;
    }
    return mca_error_set(error, status, "checkpoint %" PRIu64 " cannot be made whole: %s", number,
                         error->message);
}

void opl_local_tell_of_loss(const level *base, const level *found_at, const file_header *found)
{
    const local_level *self = local_of(base);
    const local_record *lost = &self->lost;
    if (lost->number <= found->number) {
        if (found_at != base && self->index.may_be_short)
            mca_context_log(
                base->job->context, MCA_LOG_WARN,
                "going back to checkpoint %" PRIu64
                ", at the shared level, since too few of the last run's nodes are left: it is the "
                "newest on record, but one taken just before the kill may be lost",
                found->number);
        return;
    }

    double seconds =
        lost->unix_ns > found->unix_ns ? (double)(lost->unix_ns - found->unix_ns) / 1e9 : 0;
    bool is_long = seconds >= 120;
    mca_context_log(base->job->context, MCA_LOG_WARN,
                    "going back to checkpoint %" PRIu64
                    ", at the %s level; the work of the %.1f %s until checkpoint %" PRIu64
                    " is lost, since that cannot be made whole: %s",
                    found->number, found_at->ops->name, is_long ? seconds / 60 : seconds,
                    is_long ? "min" : "s", lost->number, self->cause.message);
}
