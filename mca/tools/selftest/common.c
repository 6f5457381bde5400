/* The checks for every component. */
#include "mca/tools/selftest/checks.h"
#include <dirent.h>
#include <fcntl.h>
#include <stdio.h>

static void note_if_broken(void *broken, const mca_component_info *info)
{
    if (info->state == MCA_BROKEN && strcmp(info->name, tested->name) == 0 &&
        strcmp(info->framework, tested->framework) == 0)
        *(bool *)broken = true;
}

START_TEST(opens)
{
    mca_module *module;
    mca_status status = fixture_select(NULL, &module);
    bool broken = false;
    mca_inspect(fixture_context(),
                &(mca_inspector){.size = sizeof(mca_inspector),
                                 .data = &broken,
                                 .flags = MCA_INSPECT_NAMES,
                                 .component = note_if_broken},
                NULL);
    /* MCA_ERR_STATE is of a need that could not be met, which is no fault of the machine's. */
    bool declined = status && status != MCA_ERR_STATE && strstr(last_error.message, " declined: ");
    if (!broken && (declined || status == MCA_ERR_UNAVAILABLE))
        mca_check_skip(last_error.message);
    SUCCEEDS(status);
}
END_TEST

START_TEST(descriptor)
{
    const mca_component *component = mca_check_open(NULL)->component;
    ck_assert_msg(*component->summary, "it has no summary");
    ck_assert_msg(component->version.major || component->version.minor || component->version.patch,
                  "it has no version");
    ck_assert_msg(!(component->flags & ~(unsigned)(MCA_CHECKPOINTABLE | MCA_FIXED_PRIORITY)),
                  "it has flags that mean nothing");
    for (const mca_counter *row = component->counters; row && row->name; row++)
        ck_assert_msg(*row->help, "the counter %s has no help", row->name);
    ck_assert_msg(mca_notify(fixture_context(), (mca_event)1000, &last_error) == MCA_OK,
                  "it must ignore an event that it does not know: %s", last_error.message);
}
END_TEST

/* Giving each default as a setting must be accepted too. */
START_TEST(parameter_defaults)
{
    mca_module *module = mca_check_open(NULL);
    const mca_param *rows = module->component->params;
    mca_module_close(module);
    for (const mca_param *row = rows; row && row->name; row++) {
        ck_assert_msg(row->help && *row->help, "the parameter %s has no help", row->name);
        char setting[2048];
        snprintf(setting, sizeof setting, "%s_%s_%s=%s", tested->framework, tested->name, row->name,
                 row->default_value ? row->default_value : "");
        mca_module_close(mca_check_open(row->type == MCA_PATH ? NULL : FORCING(setting)));
    }
}
END_TEST

START_TEST(opens_twice)
{
    for (int loads = 0; loads < 2; loads++) {
        mca_module_close(mca_check_open(NULL));
        mca_module_close(mca_check_open(NULL));
        fixture_close();
    }
}
END_TEST

START_TEST(two_at_once)
{
    mca_module *first = mca_check_open(NULL);
    mca_module *second = mca_check_open(NULL);
    mca_module_close(first);
    SUCCEEDS(mca_notify(fixture_context(), MCA_AFTER_CHECKPOINT, &last_error));
    mca_module_close(second);
}
END_TEST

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
START_TEST(leaks_nothing)
{
    mca_module_close(mca_check_open(NULL));
    int descriptors = count_descriptors();
    int threads = count_threads();
    mca_module_close(mca_check_open(NULL));
    for (int tries = 0; tries < 100 && count_threads() > threads; tries++)
        usleep(10000); /* a joined thread lingers */
    ck_assert_msg(count_descriptors() == descriptors, "it leaves a descriptor open after `close`");
    ck_assert_msg(count_threads() <= threads, "it leaves a thread running after `close`");
}
END_TEST

const mca_suite common_suite = {.size = sizeof(mca_suite),
                                .checks = MCA_CHECKS(&opens, &descriptor, &parameter_defaults,
                                                     &opens_twice, &two_at_once, &leaks_nothing)};
