/* Tells the open modules of checkpoints and restarts. */
#include "mca/select/select.h"

static mca_status prepare_checkpoint(mca_context *context, mca_error *error)
{
    for (const instance *open = context->newest; open; open = open->older) {
        const mca_component *component = open->module.component;
        if (!(component->flags & MCA_CHECKPOINTABLE))
            return mca_error_set(error, MCA_ERR_BUSY,
                                 "the open module %s/%s is not MCA_CHECKPOINTABLE: close it first, "
                                 "or select another",
                                 component->framework, component->name);
    }

    for (instance *open = context->newest; open; open = open->older) {
        mca_status status = mca_hook_notify(open, MCA_BEFORE_CHECKPOINT, error);
        if (!status)
            continue;
        while ((open = open->newer))
            mca_hook_notify(open, MCA_AFTER_CHECKPOINT, NULL);
        return status;
    }
    return MCA_OK;
}

mca_status mca_notify(mca_context *context, mca_event event, mca_error *error)
{
    mca_status first = MCA_OK;
    if (mca_enter(context, error))
        return MCA_ERR_STATE;
    if (event == MCA_BEFORE_CHECKPOINT) {
        first = prepare_checkpoint(context, error);
    } else {
        instance *open = context->newest;
        while (open && open->older)
            open = open->older;
        for (; open; open = open->newer) {
            mca_status status = mca_hook_notify(open, event, first ? NULL : error);
            first = first ? first : status;
        }
    }
    mca_leave(context);
    return first;
}
