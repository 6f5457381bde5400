/* Fails the Nth allocation, and the Nth system call, for every N. Leaks of memory are the
   sanitizer's to find; leaks of descriptors are counted here. */
#include "test/faults/inject.h"
#include "test/support/runtime.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>

static mca_status open_runtime(const char *const *settings, opl_runtime **runtime)
{
    return opl_open_with(MCA_OPTIONS(.defaults = settings, .log = log_line, .flags = MCA_ISOLATED),
                         runtime, &failure);
}

static mca_status open_and_select(const char *setting)
{
    opl_runtime *runtime;
    mca_status status =
        open_runtime(STRINGS(setting, "mca_base_param_files=file.conf",
                             "mca_base_component_path=~/absent", "timer_posx_clock=1"),
                     &runtime);
    if (!status)
        status = mca_inspect(
            opl_context(runtime),
            &(mca_inspector){.size = sizeof(mca_inspector), .flags = MCA_INSPECT_NAMES}, &failure);
    HOLDS(status || strcmp(opl_timer_name(opl_runtime_timer(runtime)), "posix") == 0 || *logged);
    opl_close(runtime);
    return status;
}

static mca_status need_timer(mca_module *module, int *priority, mca_error *error)
{
    (void)priority;
    mca_module *timer;
    return mca_need(module, "timer", &timer, error);
}

typedef struct link_state {
    const char *label;
    uint64_t sent;
} link_state;

static const mca_param link_params[] = {
    MCA_PARAM(link_state, label, MCA_PATH, "a", .flags = MCA_LIVE), {0}};
static const mca_counter link_counters[] = {MCA_COUNTER(link_state, sent, .help = "Sent"), {0}};
static const mca_framework net = MCA_FRAMEWORK(net, .interface = {1, 0, 0});
MCA_COMPONENT(net, link, .interface = {1, 0, 0}, .instance_size = sizeof(link_state),
              .params = link_params, .query = need_timer, .counters = link_counters);

static void add_counter(void *sum, const mca_counter_info *counter)
{
    *(uint64_t *)sum += counter->value;
}

static mca_status tune_and_count(mca_context *context)
{
    mca_module *link;
    mca_status status = mca_select_shared(context, &net, NULL, &link, &failure);
    if (status)
        return status;
    link_state *state = link->self;
    state->sent = 5;
    uint64_t sum = 0;
    mca_each_counter(context, add_counter, &sum);
    HOLDS(sum == 5);

    status = mca_param_set(context, "net_link_label", "b", &failure);
    HOLDS(strcmp(state->label, status ? "a" : "b") == 0);
    char value[8];
    return status ? status
                  : mca_param_get(context, "net_link_label", value, sizeof value, &failure);
}

static mca_status need_and_tune(const char *setting)
{
    const mca_framework *frameworks[] = {&net, NULL};
    const mca_component *builtins[] = {&mca1_net_link_descriptor, NULL};
    opl_runtime *runtime;
    mca_status status = opl_open_with(MCA_OPTIONS(.frameworks = frameworks, .builtins = builtins,
                                                  .defaults = STRINGS(setting), .log = log_line,
                                                  .flags = MCA_ISOLATED),
                                      &runtime, &failure);
    if (!status)
        status = tune_and_count(opl_context(runtime));
    opl_close(runtime);
    return status;
}

static void on_ready(opl_watch *watch, unsigned events, void *engine)
{
    (void)watch;
    (void)events;
    opl_progress_signal(engine);
}

static void on_ring(opl_alarm *alarm, void *data)
{
    (void)alarm;
    (void)data;
}

static mca_status turn_engine(const char *setting)
{
    opl_runtime *runtime;
    opl_progress *engine;
    opl_watch *watch;
    opl_alarm *alarm;
    opl_progress_state state = {0};
    int fd = open("file.conf", O_RDONLY);
    bool failed =
        open_runtime(STRINGS("timer=posix", setting), &runtime) ||
        opl_progress_open(runtime, OPL_PROGRESS_SHARED | OPL_PROGRESS_NO_SPIN, &engine, &failure) ||
        opl_alarm_open(engine, on_ring, NULL, &alarm, &failure) ||
        opl_watch_open(engine, fd, OPL_READABLE, on_ready, engine, &watch, &failure) ||
        opl_progress_wait(engine, &state, 5000 * MS, &failure) ||
        opl_progress_thread_start(engine, NULL, &failure);
    opl_close(runtime);
    close(fd);
    HOLDS(!failed || failure.status != MCA_ERR_TIMEOUT);
    return failed ? failure.status : MCA_OK;
}

static mca_status make_profile(const char *setting)
{
    opl_runtime *runtime;
    opl_profile *profile;
    opl_region *region;
    write_file("out.json", "old");
    mca_status status =
        open_runtime(STRINGS("timer=posix", "progress=poll",
                             "report_base_output=out.json,out.html,out.txt,out.lp", setting),
                     &runtime);
    if (!status)
        status = opl_profile_open(runtime, &profile, &failure);
    if (!status)
        status = opl_profile_region(profile, "landmark", &region, &failure);
    if (!status) {
        opl_region_enter(region);
        opl_region_leave(region);
        status = opl_profile_close(profile, &failure);
    }

    opl_close(runtime);
    HOLDS(status || (strstr(read_file("out.json"), "otherData") &&
                     (strstr(read_file("out.txt"), "landmark") ||
                      strstr(read_file("out.txt"), "not counted"))));
    return status;
}

/* `acknowledged` is what a restart must at least get. */
static mca_status restore_and_take(const char *setting, uint64_t takes, uint64_t *acknowledged)
{
    static uint64_t cells[40000];
    opl_runtime *runtime;
    opl_checkpoint *job = NULL;
    memset(cells, 0, sizeof cells);
    bool failed = open_runtime(STRINGS("timer=posix", setting), &runtime) ||
                  opl_checkpoint_open(runtime, "job", &job, &failure) ||
                  opl_checkpoint_protect(job, "cells", cells, sizeof cells, &failure) ||
                  opl_checkpoint_restore(job, NULL, &failure);
    HOLDS(failed || (cells[0] == cells[LENGTH(cells) - 1] && cells[0] >= *acknowledged));
    while (!failed && takes--) {
        cells[0] = *acknowledged + 1;
        cells[LENGTH(cells) - 1] = cells[0];
        failed = opl_checkpoint_take(job, &failure);
    }

    failed = opl_checkpoint_close(job, failed ? NULL : &failure) || failed;
    opl_close(runtime);
    *acknowledged = failed ? *acknowledged : cells[0];
    return failed ? failure.status : MCA_OK;
}

static mca_status make_checkpoints(const char *setting)
{
    uint64_t acknowledged = 0;
    long countdown = atomic_exchange(&inject.countdown, 0);
    remove_tree("checkpoints");
    HOLDS(!restore_and_take(setting, 2, &acknowledged));
    inject.countdown = countdown;
    mca_status status = restore_and_take(setting, 2, &acknowledged);
    countdown = atomic_exchange(&inject.countdown, 0);
    logged[0] = '\0';
    HOLDS(!restore_and_take(setting, 0, &acknowledged));
    HOLDS(!*logged);
    inject.countdown = countdown;
    return status;
}

static mca_status route_state(opl_checkpoint *job, void *step, mca_error *error)
{
    char path[PATH_MAX];
    mca_status status = opl_checkpoint_route_file(job, "state", path, sizeof path, error);
    if (!status)
        write_file(path, "%d", *(int *)step);
    return status;
}

static mca_status restore_solver(opl_checkpoint *job, int cells[3][4], int *step)
{
    static const uint64_t shape[] = {3, 2};
    static const uint64_t start[] = {0, 0};
    static const uint64_t memory[] = {3, 4};
    static const uint64_t inset[] = {0, 1};
    bool found = false;
    char path[PATH_MAX];
    mca_status status = opl_checkpoint_protect_array(
        job, "cells",
        OPL_ARRAY(.data = cells, .element_size = sizeof(int), .dimensions = 2, .global = shape,
                  .start = start, .count = shape, .memory = memory, .memory_start = inset),
        &failure);
    if (!status)
        status = opl_checkpoint_protect_common(job, "step", step, sizeof *step, &failure);
    if (!status)
        status = opl_checkpoint_protect_file(job, "log", NULL, &failure);
    if (!status)
        status = opl_checkpoint_find(job, &found, &failure);
    if (found)
        status = opl_checkpoint_stored_file(job, 0, "state", path, sizeof path, &failure);

    long routed = found && !status ? strtol(read_file(path), NULL, 10) : 0;
    if (!status)
        status = opl_checkpoint_restore(job, NULL, &failure);
    HOLDS(status || routed == *step);
    HOLDS(status || cells[2][2] == *step);
    HOLDS(status || strlen(read_file("log")) == (size_t)*step);
    return status;
}

/* With an array, a common region, a log of a byte for each step, and a routed file. */
static mca_status advance_solver(const char *setting, int *acknowledged)
{
    int cells[3][4] = {{0}};
    int step = 0;
    opl_runtime *runtime;
    opl_checkpoint *job = NULL;
    mca_status status = open_runtime(STRINGS("timer=posix", setting), &runtime);
    if (!status)
        status = opl_checkpoint_open(runtime, "job", &job, &failure);
    if (!status)
        status = restore_solver(job, cells, &step);
    if (!status) {
        HOLDS(step >= *acknowledged);
        cells[2][2] = ++step;
        write_file("log", "%*s", step, "");
        opl_checkpoint_before_save(job, route_state, &step);
        status = opl_checkpoint_take(job, &failure);
    }

    mca_status closed = opl_checkpoint_close(job, status ? NULL : &failure);
    opl_close(runtime);
    if (!status && !closed)
        *acknowledged = step;
    return status ? status : closed;
}

static mca_status make_solver_checkpoints(const char *setting)
{
    int acknowledged = 0;
    remove_tree("checkpoints");
    remove_tree("local");
    write_file("log", "%s", "");
    mca_status status = advance_solver(setting, &acknowledged);
    if (!status)
        status = advance_solver(setting, &acknowledged);

    long countdown = atomic_exchange(&inject.countdown, 0);
    mca_error kept = failure;
    HOLDS(!advance_solver(setting, &acknowledged));
    failure = kept;
    inject.countdown = countdown;
    return status;
}

static const struct {
    mca_status (*run)(const char *setting);
    const char *setting;
} scenarios[] = {{open_and_select, "timer=^absent"},
                 {need_and_tune, "timer=posix"},
                 {turn_engine, "progress=poll"},
                 {turn_engine, "progress="},
                 {make_profile, "sensor=task"},
                 {make_profile, "sensor=network,filesystem"},
                 {make_checkpoints, "crs=direct"},
                 {make_checkpoints, "crs=staged"},
                 {make_checkpoints, "crs_base_incremental=3"},

                 {make_solver_checkpoints, "crs_base_local_dir=local"},
                 {make_solver_checkpoints, "crs=direct"},
                 {make_solver_checkpoints, "crs=staged"}};

TEST_EACH(every_failure_is_clean, 4 * LENGTH(scenarios))
{
    static const int causes[] = {ENOMEM, EIO, ENOSPC, 0};
    inject = (injection){
        .allocations = _i % 4 == 0, .cause = causes[_i % 4], .only = _i % 4 >= 2 ? "pwrite" : NULL};
    write_file("file.conf", "timer_posix_priority = 99\n");
    int descriptors = count_descriptors();
    int failures = 0;
    for (long n = 1; inject.countdown <= 0; n++) {
        failure = (mca_error){0};
        logged[0] = '\0';
        inject.countdown = n;
        mca_status status = scenarios[_i / 4].run(scenarios[_i / 4].setting);
        HOLDS(status ? *failure.message && inject.countdown <= 0 && inject.cause : true);
        HOLDS(count_descriptors() == descriptors);
        failures += status != MCA_OK;
    }

    inject.countdown = 0;
    ck_assert(failures > 0 || _i % 4 == 3 ||
              (_i % 4 == 2 && scenarios[_i / 4].run != make_checkpoints));
}

TEST_EACH(a_file_system_without_locks_needs_none, 4)
{
    uint64_t acknowledged = 0;
    inject = (injection){
        .countdown = 1, .cause = (int[]){ENOLCK, ENOSYS, EOPNOTSUPP, 524}[_i], .only = "flock"};
    OK(restore_and_take("crs=direct", 1, &acknowledged));
    ck_assert_str_eq(logged, "");
}
