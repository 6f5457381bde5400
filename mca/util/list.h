/* A circular list whose links live inside its members. */
#ifndef OPL_LIST_H
#define OPL_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct list {
    struct list *next, *previous;
} list;

#define EMPTY_LIST(head) \
    {                    \
        &(head), &(head) \
    }

/* The member whose `field` this link is. */
#define MEMBER_AT(link, type, field) ((type *)((char *)(link)-offsetof(type, field)))

/* For members whose first field is their link. The body may remove the one that it is given. */
#define EACH_MEMBER(head, type, name)                                                    \
    for (type *name = (type *)(head)->next, *name##_next = (type *)((list *)name)->next; \
         (list *)name != (head); name = name##_next, name##_next = (type *)((list *)name)->next)

static inline void list_init(list *head)
{
    *head = (list){head, head};
}

static inline bool list_is_empty(const list *head)
{
    return head->next == head;
}

static inline void list_append(list *head, list *member)
{
    *member = (list){head, head->previous};
    head->previous->next = member;
    head->previous = member;
}

static inline void list_remove(list *member)
{
    member->previous->next = member->next;
    member->next->previous = member->previous;
}

/* Moves every member of `from` to the end of `head`. */
static inline void list_take_all(list *head, list *from)
{
    if (list_is_empty(from))
        return;
    from->next->previous = head->previous;
    head->previous->next = from->next;
    from->previous->next = head;
    head->previous = from->previous;
    list_init(from);
}

#endif
