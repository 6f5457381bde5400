/* Sums each counter over a component's instances. Those of an inspection are left out. */
#include "mca/select/select.h"

/* The component adds to it meanwhile with no atomics; an aligned word is read whole all the same.
 */
static __attribute__((no_sanitize("thread"), noinline)) uint64_t read_count(const instance *open,
                                                                            size_t index)
{
    const char *self = open->module.self;
    return *(const volatile uint64_t *)(self + open->module.component->counters[index].offset);
}

void mca_counters_begin(const instance *open)
{
    candidate *found = open->found;
    if (!found->counter_count || found->counted.next || open->in_inspection)
        return;
    list_append(&open->module.context->counted, &found->counted);
}

void mca_counters_end(const instance *closed)
{
    candidate *found = closed->found;
    for (size_t i = 0; i < found->counter_count && !closed->in_inspection; i++)
        found->closed_counts[i] += read_count(closed, i);
}

static uint64_t sum(const candidate *found, size_t index)
{
    uint64_t total = found->closed_counts[index];
    EACH_INSTANCE(found, each)
        if (each->stage != STAGE_CONSIDERED && !each->in_inspection)
            total += read_count(each, index);
    return total;
}

void mca_each_counter(mca_context *context,
                      void (*visit)(void *data, const mca_counter_info *counter), void *data)
{
    if (mca_lock(context, NULL))
        return;
    for (const list *link = context->counted.next; link != &context->counted; link = link->next) {
        const candidate *found = MEMBER_AT(link, candidate, counted);
        char prefix[MCA_NAME_MAX];
        char name[MCA_NAME_MAX];
        mca_full_name(prefix, found->descriptor.framework, found->name);
        for (size_t i = 0; i < found->counter_count; i++) {
            const mca_counter *row = &found->descriptor.counters[i];
            mca_counter_info info = {mca_full_name(name, prefix, row->name), row->unit, row->help,
                                     sum(found, i)};
            mca_unlock(context);
            visit(data, &info);
            if (mca_lock(context, NULL))
                return;
        }
    }
    mca_unlock(context);
}
