#include "test/support/support.h"
#include "mca/util/text.h"
#include <ftw.h>
#include <pthread.h>
#include <stdarg.h>
#include <sys/stat.h>

mca_error failure;
char logged[65536];
char announced[2048];
static Suite *suite;

static void enter_new_directory(void)
{
    char name[] = "XXXXXX";
    HOLDS(mkdtemp(name));
    HOLDS(chdir(name) == 0);
}

/* Each is a case of its own, so that CK_RUN_CASE can name it. */
void add_test(const TTest *test, int rounds)
{
    suite = suite ? suite : suite_create("units");
    TCase *one = tcase_create(test->name);
    tcase_set_timeout(one, 300);
    tcase_add_checked_fixture(one, enter_new_directory, NULL);
    tcase_add_loop_test(one, test, 0, rounds);
    suite_add_tcase(suite, one);
}

void log_line(void *data, int level, const char *line)
{
    (void)data;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    pthread_mutex_lock(&lock);
    if (level == MCA_LOG_INFO &&
        (starts_with(line, "resuming from") || starts_with(line, "starting afresh")))
        snprintf(announced, sizeof announced, "%s", line);
    else
        snprintf(logged + strlen(logged), sizeof logged - strlen(logged), "%s\n", line);
    pthread_mutex_unlock(&lock);
}

uint64_t random_below(uint64_t limit)
{
    static uint64_t state = 88172645463325252U;
    state ^= state << 13;
    state ^= state >> 7;
    state ^= state << 17;
    return state % limit;
}

void write_file(const char *path, const char *format, ...)
{
    char parent[4096];
    for (const char *slash = path; (slash = strchr(slash + 1, '/'));) {
        snprintf(parent, sizeof parent, "%.*s", (int)(slash - path), path);
        mkdir(parent, 0700);
    }

    FILE *file = fopen(path, "w");
    HOLDS(file);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(file, format, arguments);
    va_end(arguments);
    HOLDS(fclose(file) == 0);
}

char *read_file(const char *path)
{
    static char text[8 << 20];
    FILE *file = fopen(path, "r");
    HOLDS(file);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    return text;
}

static int remove_entry(const char *path, const struct stat *about, int kind, struct FTW *place)
{
    (void)about;
    (void)kind;
    (void)place;
    return remove(path);
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int main(void)
{
    char scratch[4096];
    snprintf(scratch, sizeof scratch, "%s/opalite-test-XXXXXX",
             getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp");
    if (!mkdtemp(scratch) || chdir(scratch))
        return 99;

    SRunner *runner = srunner_create(suite);
    srunner_run_all(runner, CK_ENV);
    bool passed = srunner_ntests_failed(runner) == 0 && srunner_ntests_run(runner) > 0;
    srunner_free(runner);
    remove_tree(scratch);
    return !passed;
}
