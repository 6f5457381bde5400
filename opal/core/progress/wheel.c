#include "opal/core/progress/wheel.h"
#include <stddef.h>

void opl_wheel_init(wheel *queue)
{
    queue->earliest = UINT64_MAX;
    queue->base = 0;
    for (int level = 0; level < WHEEL_LEVELS; level++)
        queue->used[level] = 0;
}

void opl_wheel_add(wheel *queue, timed *member)
{
    uint64_t key = member->deadline > queue->base ? member->deadline : queue->base;
    int level = (63 - __builtin_clzll((key ^ queue->base) | 1)) / WHEEL_BITS;
    uint64_t index = key >> level * WHEEL_BITS & ((1U << WHEEL_BITS) - 1);
    wheel_slot *slot = &queue->slots[level][index];
    if (!(queue->used[level] >> index & 1))
        list_init(&slot->members);
    if (list_is_empty(&slot->members) || key < slot->least)
        slot->least = key;
    queue->used[level] |= UINT64_C(1) << index;
    list_append(&slot->members, &member->link);
    if (key < queue->earliest)
        queue->earliest = key;
}

/* Also brings `earliest` up to date, and forgets the slots that have emptied. */
static wheel_slot *first_slot(wheel *queue)
{
    for (int level = 0; level < WHEEL_LEVELS; level++)
        for (uint64_t *used = &queue->used[level]; *used; *used &= *used - 1) {
            wheel_slot *slot = &queue->slots[level][__builtin_ctzll(*used)];
            queue->earliest = slot->least;
            if (!list_is_empty(&slot->members))
                return slot;
        }
    queue->earliest = UINT64_MAX;
    return NULL;
}

void opl_wheel_remove(wheel *queue, timed *member)
{
    list_remove(&member->link);
    if (member->link.next == member->link.previous) /* it was the last in its list */
        first_slot(queue);
}

void opl_wheel_take_due(wheel *queue, uint64_t now, list *due)
{
    for (wheel_slot *slot; (slot = first_slot(queue)) && slot->least <= now;) {
        queue->base = slot->least;
        list moving;
        list_init(&moving);
        list_take_all(&moving, &slot->members);
        for (list *link = moving.next, *next; link != &moving; link = next) {
            next = link->next;
            if (((timed *)link)->deadline <= queue->base)
                list_append(due, link);
            else
                opl_wheel_add(queue, (timed *)link);
        }
    }
}
