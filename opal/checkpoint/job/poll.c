#include "opal/checkpoint/job/internal.h"

/* Here the ranks wait for each other, so first any that is stuck in a send is freed. */
static mca_status settle_quiesced(opl_checkpoint *checkpoint, mca_error *error)
{
    mca_status status = opl_quiesce(checkpoint, CALL_POLL, NULL, error);
    status = opl_resume_traffic(checkpoint, false, status == MCA_ERR_BUSY ? MCA_OK : status, error);
    return status ? status : opl_save_settle(checkpoint, error);
}

static mca_status act(opl_checkpoint *checkpoint, const agreement *agreed, mca_error *error)
{
    opl_storage_advance(&checkpoint->storage, agreed->flush);
    if (agreed->triggers)
        return opl_save(checkpoint, CALL_POLL, agreed->triggers & TRIGGER_STOP ? SAVE_STOPS : 0,
                        error);
    if (checkpoint->save == SAVE_SETTLED || (agreed->any_writing && !agreed->any_failed))
        return MCA_OK;
    if (agreed->any_failed || writes_locally(&checkpoint->storage))
        return settle_quiesced(checkpoint, error);
    opl_save_confirm(checkpoint);
    return MCA_OK;
}

static mca_status poll_in_earnest(opl_checkpoint *checkpoint, mca_error *error)
{
    if (checkpoint->settings->every_call)
        return opl_save(checkpoint, CALL_POLL, SAVE_JOINS, error);
    agreement agreed;
    bool is_serial = checkpoint->team.net.ranks == 1;
    mca_status status = is_serial ? opl_agreement_start(checkpoint, CALL_POLL, error) : MCA_OK;
    if (!status)
        status = opl_agreement_finish(checkpoint, &agreed, error);
    if (!status)
        status = act(checkpoint, &agreed, error);
    if (status || is_serial || is_stopped(checkpoint))
        return status;

    status = opl_agreement_start(checkpoint, CALL_POLL, error);
    if (!status)
        checkpoint->act_at = checkpoint->calls + agreed.stride;
    return status;
}

static __attribute__((noinline)) mca_status poll_slowly(opl_checkpoint *checkpoint, bool *stop,
                                                        mca_error *error)
{
    mca_error failure;
    mca_status status = opl_call_begin(checkpoint, error);
    if (status)
        return status;
    if (!is_stopped(checkpoint))
        status = poll_in_earnest(checkpoint, &failure);
    if (stop)
        *stop = is_stopped(checkpoint);
    return opl_call_end(checkpoint, status, &failure, error);
}

mca_status opl_checkpoint_poll(opl_checkpoint *checkpoint, bool *stop, mca_error *error)
{
    if (stop)
        *stop = false;
    checkpoint->calls++;
    return checkpoint->calls < checkpoint->act_at ? MCA_OK : poll_slowly(checkpoint, stop, error);
}
