/* The hash table and the growing array. */
#include "mca/util/array.h"
#include "mca/util/map.h"
#include "test/support/support.h"

TEST(a_map_holds_what_was_put_and_not_taken)
{
    enum { KEYS = 300 };
    static char values[KEYS];
    bool is_in[KEYS] = {false};
    map table = {0};
    for (int round = 0; round < 200000; round++) {
        uint64_t index = random_below(KEYS);
        uint64_t key = index << 6; /* as addresses are */
        void *expected = is_in[index] ? &values[index] : NULL;
        HOLDS(map_get(&table, key) == expected);
        is_in[index] = random_below(2);
        if (is_in[index])
            HOLDS(map_put(&table, key, &values[index]));
        else
            HOLDS(map_take(&table, key) == expected);
    }

    size_t position = 0;
    size_t count = 0;
    const char *value;
    while ((value = map_next(&table, &position))) {
        ck_assert(is_in[value - values]);
        is_in[value - values] = false;
        count++;
    }

    ck_assert_uint_eq(count, table.count);
    ck_assert_ptr_null(memchr(is_in, true, KEYS));
    map_free(&table);
}

static bool is_same(const void *value, const void *wanted)
{
    return value == wanted;
}

TEST(values_that_share_a_key_are_told_apart)
{
    static char values[1000];
    map table = {0};
    for (uint64_t i = 0; i < 1000; i++)
        HOLDS(map_add(&table, i % 7, &values[i]));
    for (uint64_t i = 0; i < 1000; i++) {
        HOLDS(map_find(&table, i % 7, is_same, &values[i]) == &values[i]);
        HOLDS(!map_find(&table, i % 7 + 1, is_same, &values[i]));
    }
    map_free(&table);
}

TEST(an_array_keeps_its_items_and_zeroes_new_room)
{
    size_t *items = NULL;
    size_t capacity = 0;
    for (size_t count = 1; count < 100000; count += 1 + random_below(count)) {
        ck_assert(ARRAY_RESERVE(items, capacity, count));
        ck_assert_uint_ge(capacity, count);
        for (size_t i = 0; i < capacity; i++)
            HOLDS(items[i] == 0 || items[i] == i + 1);
        items[count - 1] = count;
    }

    ck_assert(!ARRAY_RESERVE(items, capacity, SIZE_MAX / 2));
    ck_assert_uint_eq(items[0], 1);
    free(items);
}
