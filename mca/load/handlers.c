/* A signal handler that lies in a component's file is in place only while that component runs a
   step of its selection, or is open. Any other change of a disposition is left alone, since another
   thread may have made it. */
#include "mca/load/load.h"
#include <pthread.h>

typedef struct own_handler {
    struct sigaction action, displaced;
} own_handler;

struct signal_setter {
    struct signal_setter *next;
    const void *base;
    unsigned loads, users;
    own_handler *handlers[NSIG]; /* withheld while it has no users */
};

/* Process-wide, since a file's constructors run once however many contexts load it. */
static struct {
    pthread_mutex_t lock;
    signal_setter *first;
} setters = {.lock = PTHREAD_MUTEX_INITIALIZER};

void mca_dispositions_read(dispositions *now)
{
    for (int number = 1; number < NSIG; number++)
        if (sigaction(number, NULL, &now->of[number]))
            now->of[number].sa_handler = SIG_DFL;
}

static bool has_handler_in(const signal_setter *file, const struct sigaction *action)
{
    return action->sa_handler != SIG_DFL && action->sa_handler != SIG_IGN &&
           mca_loader_base_of(__extension__(const void *) action->sa_handler) == file->base;
}

static void forget_handler(signal_setter *file, int number)
{
    free(file->handlers[number]);
    file->handlers[number] = NULL;
}

/* The loader is asked with no lock held, since it may be running a constructor that selects. */
void mca_setter_note_changes(signal_setter *file, const dispositions *before)
{
    dispositions now;
    mca_dispositions_read(&now);
    for (int number = 1; number < NSIG; number++) {
        const struct sigaction *action = &now.of[number];
        if (action->sa_handler == before->of[number].sa_handler || !has_handler_in(file, action))
            continue;

        pthread_mutex_lock(&setters.lock);
        own_handler **noted = &file->handlers[number];
        bool replaces_own = *noted && (*noted)->action.sa_handler == before->of[number].sa_handler;
        if (!*noted)
            *noted = malloc(sizeof **noted);
        if (*noted)
            **noted =
                (own_handler){*action, replaces_own ? (*noted)->displaced : before->of[number]};
        else
            sigaction(number, &before->of[number], NULL);
        pthread_mutex_unlock(&setters.lock);
    }
}

void mca_setter_use(signal_setter *file)
{
    pthread_mutex_lock(&setters.lock);
    for (int number = 1; number < NSIG && !file->users; number++)
        if (file->handlers[number])
            sigaction(number, &file->handlers[number]->action, &file->handlers[number]->displaced);
    file->users++;
    pthread_mutex_unlock(&setters.lock);
}

static bool withhold_handler(signal_setter *file, int number)
{
    const own_handler *noted = file->handlers[number];
    struct sigaction now;
    if (sigaction(number, NULL, &now) == 0 && now.sa_handler == noted->action.sa_handler)
        return sigaction(number, &noted->displaced, NULL) == 0;
    forget_handler(file, number);
    return false;
}

bool mca_setter_end_use(signal_setter *file)
{
    bool withheld = false;
    pthread_mutex_lock(&setters.lock);
    file->users--;
    for (int number = 1; number < NSIG && !file->users; number++)
        if (file->handlers[number])
            withheld |= withhold_handler(file, number);
    pthread_mutex_unlock(&setters.lock);
    return withheld;
}

signal_setter *mca_setter_of(const void *base)
{
    pthread_mutex_lock(&setters.lock);
    signal_setter **link = &setters.first;
    while (*link && (*link)->base != base)
        link = &(*link)->next;
    if (!*link)
        *link = calloc(1, sizeof **link);
    signal_setter *file = *link;
    if (file) {
        file->base = base;
        file->loads++;
    }
    pthread_mutex_unlock(&setters.lock);
    return file;
}

/* A file that stays in memory keeps its handlers, for its next user. */
void mca_setter_release(signal_setter *file)
{
    bool is_mapped = mca_loader_base_of(file->base) == file->base;
    bool has_handlers = false;
    pthread_mutex_lock(&setters.lock);
    file->loads--;
    for (int number = 1; number < NSIG; number++) {
        if (!is_mapped)
            forget_handler(file, number);
        has_handlers |= file->handlers[number] != NULL;
    }

    if (!file->loads && !has_handlers) {
        signal_setter **link = &setters.first;
        while (*link != file)
            link = &(*link)->next;
        *link = file->next;
        free(file);
    }
    pthread_mutex_unlock(&setters.lock);
}
