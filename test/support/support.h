/* What the unit tests share. Each test runs in a child, in an empty directory of its own. */
#ifndef TEST_SUPPORT_H
#define TEST_SUPPORT_H

#include <check.h>
#include <mca/mca.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define LENGTH(array) ((int)(sizeof(array) / sizeof(array)[0]))
#define STRINGS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define MS UINT64_C(1000000)

extern mca_error failure;
extern char logged[65536];   /* by log_line, */
extern char announced[2048]; /* but for the last line that said how a run begins */

#define OK(call) ck_assert_msg((call) == MCA_OK, "%s: %s", #call, failure.message)
#define HAS(text, part) ck_assert_msg(strstr(text, part), "\"%.2000s\" lacks \"%s\"", text, part)
#define FAILS(call, status, part)       \
    do {                                \
        ck_assert_int_eq(call, status); \
        HAS(failure.message, part);     \
    } while (0)
/* Costs nothing when it holds. */
#define HOLDS(condition)                                          \
    do {                                                          \
        if (!(condition))                                         \
            ck_abort_msg("%s (%s)", #condition, failure.message); \
    } while (0)

/* Adds a test to the program, to be run with _i from 0 to `rounds` - 1. */
#define TEST_EACH(name, rounds)                                      \
    static void name(int _i);                                        \
    __attribute__((constructor)) static void add_##name(void)        \
    {                                                                \
        static const TTest test = {#name, name, __FILE__, __LINE__}; \
        add_test(&test, rounds);                                     \
    }                                                                \
    static void name(__attribute__((unused)) int _i)
#define TEST(name) TEST_EACH(name, 1)
void add_test(const TTest *test, int rounds);

void log_line(void *data, int level, const char *line);
uint64_t random_below(uint64_t limit); /* the same sequence in every run */
MCA_PRINTF(2)
void write_file(const char *path, const char *format, ...); /* makes its directories */
char *read_file(const char *path);                          /* valid until the next call */
void remove_tree(const char *path);

#endif
