/* The checks for every component. */
#include "mca/tools/selftest/checks.h"
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>

#define COMMON_CHECK(name) static void name(__attribute__((unused)) int unused)

COMMON_CHECK(opens)
{
    mca_module *module;
    mca_status status = fixture_select(NULL, &module);
    mca_component_info record = fixture_record();
    HOLDS(record.state != MCA_BROKEN, "%s is broken: %s", record.path ? record.path : "it",
          record.reason);
    this_check->found_layer = record.component && record.component->flags & MCA_LAYER;

    /* MCA_ERR_STATE is of a need that could not be met, which is no fault of the machine's. */
    bool declined = status && status != MCA_ERR_STATE && strstr(last_error.message, " declined: ");
    if (declined || status == MCA_ERR_UNAVAILABLE)
        mca_check_skip(last_error.message);
    SUCCEEDS(status);
    if (record.state != MCA_SELECTED)
        mca_check_skip("the override file chooses another");
}

COMMON_CHECK(descriptor)
{
    mca_check_open(NULL);
    const mca_component *component = fixture_record().component;
    HOLDS(*component->summary, "it has no summary");
    HOLDS(component->version.major || component->version.minor || component->version.patch,
          "it has no version");
    HOLDS(!(component->flags & ~(unsigned)(MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY | MCA_LAYER)),
          "it has flags that mean nothing");
    for (const mca_counter *row = component->counters; row && row->name; row++)
        HOLDS(*row->help, "the counter %s has no help", row->name);
    HOLDS(mca_notify(fixture_context(), (mca_event)1000, &last_error) == MCA_OK,
          "it must ignore an event that it does not know: %s", last_error.message);
}

/* Giving each default as a setting must be accepted too. */
COMMON_CHECK(parameter_defaults)
{
    mca_module_close(mca_check_open(NULL));
    const mca_param *rows = fixture_record().component->params;
    for (const mca_param *row = rows; row && row->name; row++) {
        HOLDS(row->help && *row->help, "the parameter %s has no help", row->name);
        char setting[2048];
        snprintf(setting, sizeof setting, "%s_%s_%s=%s", tested->framework, tested->name, row->name,
                 row->default_value ? row->default_value : "");
        mca_module_close(mca_check_open(row->type == MCA_PATH ? NULL : FORCING(setting)));
    }
}

COMMON_CHECK(opens_twice)
{
    for (int loads = 0; loads < 2; loads++) {
        mca_module_close(mca_check_open(NULL));
        mca_module_close(mca_check_open(NULL));
        fixture_close();
    }
}

COMMON_CHECK(two_at_once)
{
    mca_module *first = mca_check_open(NULL);
    mca_module *second = mca_check_open(NULL);
    mca_module_close(first);
    SUCCEEDS(mca_notify(fixture_context(), MCA_AFTER_CHECKPOINT, &last_error));
    mca_module_close(second);
}

static int count_descriptors(void)
{
    int count = 0;
    for (int fd = 0; fd < 1024; fd++)
        count += fcntl(fd, F_GETFD) >= 0;
    return count;
}

/* 0 where the system does not list them. */
static int count_threads(void)
{
    DIR *threads = opendir("/proc/self/task");
    int count = 0;
    while (threads && readdir(threads))
        count++;
    if (threads)
        closedir(threads);
    return count;
}

/* The first opening is not counted: a library that it uses may set itself up for good. */
COMMON_CHECK(leaks_nothing)
{
    mca_module_close(mca_check_open(NULL));
    int descriptors = count_descriptors();
    int threads = count_threads();
    mca_module_close(mca_check_open(NULL));
    for (int tries = 0; tries < 100 && count_threads() > threads; tries++)
        usleep(10000); /* a joined thread lingers */
    HOLDS(count_descriptors() == descriptors, "it leaves a descriptor open after `close`");
    HOLDS(count_threads() <= threads, "it leaves a thread running after `close`");
    const char *side_effect = fixture_record().side_effect;
    HOLDS(!side_effect, "%s, which the library had to undo%s", side_effect,
          strstr(side_effect, "floating") ? ": link it without -ffast-math or -Ofast" : "");
}

#define NAMED(check)  \
    {                 \
#check, check \
    }
const named_check common_checks[] = {NAMED(opens),
                                     NAMED(descriptor),
                                     NAMED(parameter_defaults),
                                     NAMED(opens_twice),
                                     NAMED(two_at_once),
                                     NAMED(leaks_nothing),
                                     {0}};
