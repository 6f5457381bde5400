/* Needs the directories 10, 100-asked and 1000, which the script fills with components. */
#include "bench.h"
#include <dlfcn.h>
#include <malloc.h>

static const mca_framework filler = MCA_FRAMEWORK(filler, .interface = {1, 0, 0});

static mca_context *open_context(const char *directory, const char *const *settings)
{
    mca_context *context;
    MUST(!mca_context_open(MCA_OPTIONS(.project = "bench", .component_dir = directory,
                                       .frameworks = (const mca_framework *[]){&filler, NULL},
                                       .defaults = settings, .flags = MCA_ISOLATED),
                           &context, &failure));
    return context;
}

static double select_ms(const char *directory, const char *setting)
{
    double start = NOW;
    mca_module *best;
    mca_context *context = open_context(directory, (const char *[]){setting, NULL});
    MUST(!mca_select(context, &filler, NULL, &best, &failure));
    double took = NOW - start;
    mca_context_close(context);
    return took / 1e6;
}

static double consider_all(void *directory)
{
    return select_ms(directory, NULL);
}

static double name_one(void *directory)
{
    return 1e3 * select_ms(directory, "filler=c7");
}

static double bare_dlopen(void *directory)
{
    static void *handles[1000];
    long count = strtol(directory, NULL, 10);
    char here[2048];
    char path[4096];
    MUST(realpath(directory, here));
    double start = NOW;
    for (long i = 0; i < count; i++) {
        snprintf(path, sizeof path, "%s/mca_filler_c%ld.so", here, i);
        handles[i] = dlopen(path, RTLD_NOW | RTLD_LOCAL);
        MUST(handles[i]);
    }

    double took = NOW - start;
    while (count--)
        dlclose(handles[count]);
    return took / 1e6;
}

static char *settings[100001];
static double last_bytes;

static double allocated(void)
{
    return (double)(mallinfo2().uordblks + mallinfo2().hblkhd);
}

/* The heap is given back first, so that both sizes pay for their pages. */
static double settings_ms(void *from)
{
    malloc_trim(0);
    double before = allocated();
    double start = NOW;
    mca_context *context = open_context("10", from);
    double took = NOW - start;
    last_bytes = allocated() - before;
    mca_context_close(context);
    return took / 1e6;
}

static double settings_mib(void *from)
{
    settings_ms(from);
    return last_bytes / 1048576;
}

void bench_selection(void)
{
    COMPARE("choosing among 1000 components with fixed priorities", "ms", 0.3, 9,
            {"", consider_all, "1000"}, {"bare `dlopen`", bare_dlopen, "1000"});
    COMPARE("among 100 that must each be loaded and asked", "ms", 1.4, 21,
            {"", consider_all, "100-asked"}, {"bare `dlopen`", bare_dlopen, "100-asked"});
    COMPARE("one named among 1000", "µs", 1.1, 63, {"", name_one, "1000"},
            {"among 10", name_one, "10"});
    for (int i = 0; i < 100000; i++)
        MUST(asprintf(&settings[i], "filler_c1_p%06d=%06d", i, i) > 0);
    COMPARE("100,000 settings", "ms", 12, 21, {"", settings_ms, settings},
            {"10,000", settings_ms, settings + 90000});
    COMPARE("100,000 settings", "MiB", 12, 1, {"", settings_mib, settings},
            {"10,000", settings_mib, settings + 90000});
}
