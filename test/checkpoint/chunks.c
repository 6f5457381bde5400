/* Checkpoints that are compressed, or hold only what changed. */
#include "test/checkpoint/job.h"
#include "test/support/nodes.h"
#include <sys/stat.h>

static unsigned char cells[16 << 20];
static size_t cell_count;
static bool is_lossy;
static const char *purged_in_writing;

/* It shortens a chunk that is all one byte. */
static size_t compress(void *self, const void *chunk, size_t size, void *packed, size_t capacity)
{
    (void)self;
    if (purged_in_writing)
        remove_tree(purged_in_writing);
    purged_in_writing = NULL;

    const char *bytes = chunk;
    if (!capacity || (!is_lossy && memcmp(bytes, bytes + 1, size - 1) != 0))
        return 0;
    *(char *)packed = *bytes;
    return 1;
}

static mca_status decompress(void *self, const void *packed, size_t packed_size, void *chunk,
                             size_t size, mca_error *error)
{
    (void)self;
    (void)packed_size;
    (void)error;
    memset(chunk, *(const char *)packed, size);
    return MCA_OK;
}

static const opl_codec_ops flat_ops = {compress, decompress};
MCA_COMPONENT(codec, flat, .interface = OPL_CODEC_INTERFACE, .flags = MCA_CHECKPOINTABLE,
              MCA_OPS(flat_ops));

static void begin_with(const char *first, const char *second)
{
    begin_in(open_with(&mca1_codec_flat_descriptor, STRINGS("timer=manual", first, second)));
    OK(opl_checkpoint_protect(job, "cells", cells, cell_count, &failure));
}

static void scribble(size_t start, size_t count)
{
    for (size_t i = start; i < start + count; i++)
        cells[i] = (unsigned char)random_below(256);
}

static void take(void)
{
    step++;
    OK(opl_checkpoint_take(job, &failure));
}

/* It must give the bytes that `cells` has now, if it succeeds. */
static mca_status restore_cells(const char *setting)
{
    static unsigned char expected[sizeof cells];
    memcpy(expected, cells, cell_count);
    memset(cells, 0xee, cell_count);
    begin_with("codec=none", setting);
    mca_error kept;
    mca_status status = opl_checkpoint_restore(job, &restored, &kept);
    end();
    failure = kept;
    HOLDS(status || memcmp(expected, cells, cell_count) == 0);
    memcpy(cells, expected, cell_count);
    return status;
}

static size_t size_of(const char *path)
{
    struct stat about;
    HOLDS(stat(path, &about) == 0);
    return (size_t)about.st_size;
}

TEST(a_hundredth_changed_is_at_most_a_fiftieth_written)
{
    cell_count = sizeof cells;
    scribble(0, cell_count);
    begin_with("crs_base_incremental=5", NULL);
    take();
    scribble((5 << 20) - 1, cell_count / 100);
    take();
    end();
    ck_assert_uint_gt(size_of(FOLDER "checkpoint-000001/rank-0"), cell_count);
    ck_assert_uint_le(size_of(FOLDER "checkpoint-000002/rank-0"), cell_count / 50);
    OK(restore_cells(NULL));
}

TEST_EACH(any_history_of_changes_comes_back, 12)
{
    for (int i = 0; i < 37 * _i; i++)
        random_below(2);
    for (int run = 0; run < 3; run++) {
        begin_with(_i % 2 ? "codec=flat" : "crs=staged",
                   _i % 3 ? "crs_base_incremental=4" : "crs_base_incremental=2");
        for (uint64_t takes = 1 + random_below(7); takes > 0; takes--) {
            if (random_below(3) == 0)
                cell_count = (size_t[]){0, 1, 65536, 65537, 700001}[random_below(5)];
            size_t start = random_below(cell_count + 1);
            size_t count = random_below(cell_count - start + 1);
            if (random_below(2))
                scribble(start, count);
            else
                memset(cells + start, (int)random_below(3), count);
            OK(opl_checkpoint_protect(job, "cells", cells, cell_count, &failure));
            take();
        }
        end();
        OK(restore_cells(NULL));
        ck_assert_str_eq(logged, "");
    }
}

TEST_EACH(a_base_stays_while_it_is_needed, 2)
{
    cell_count = 200000;
    scribble(0, cell_count);
    static const size_t kept[] = {1, 2, 3, 4, 2, 3, 4, 2};
    for (int takes = 1; takes <= LENGTH(kept); takes++) {
        remove_tree("checkpoints");
        begin_with("crs_base_incremental=3", _i ? "crs=staged" : "crs=direct");
        for (int i = 0; i < takes; i++)
            take();
        end();
        ck_assert_uint_eq(count_paths(FOLDER "checkpoint-*"), kept[takes - 1]);
    }

    /* Another run, which knows of the bases only from the folder, leaves 8 its 7. */
    begin_with("crs=direct", NULL);
    take();
    end();
    ck_assert_uint_eq(count_paths(FOLDER "checkpoint-00000[789]"), 3);
    OK(restore_cells("crs_base_restart=8"));
}

TEST(a_missing_base_is_damage)
{
    cell_count = 200000;
    begin_with("crs_base_incremental=3", NULL);
    take();
    take();
    end();
    remove_tree(FOLDER "checkpoint-000001");
    FAILS(restore_cells(NULL), MCA_ERR_CORRUPT,
          "it needs the same file of checkpoint 1, which is missing");
}

TEST_EACH(a_base_that_is_purged_while_the_job_runs_is_written_again, 4)
{
    enum { REMOVED, STAGED, CUT_SHORT, REMOVED_IN_WRITING };
    const char *settings[] = {NULL, "crs=staged", NULL, "codec=flat"};
    cell_count = 1 << 20;
    scribble(0, cell_count);
    begin_with("crs_base_incremental=10", settings[_i]);
    take();
    take();
    if (_i == CUT_SHORT)
        HOLDS(truncate(FOLDER "checkpoint-000001/rank-0", 500000) == 0);
    else if (_i == REMOVED_IN_WRITING)
        purged_in_writing = FOLDER "checkpoint-000001";
    else
        remove_tree(FOLDER "checkpoint-000001");
    scribble(cell_count - 1, 1);
    take();
    take();
    end();

    ck_assert_uint_lt(size_of(FOLDER "checkpoint-000004/rank-0"), cell_count / 50);
    OK(restore_cells("crs_base_restart=3"));
    OK(restore_cells("crs_base_restart=4"));
    ck_assert_uint_eq(step, 4);
}

TEST(a_base_whose_lists_are_damaged_is_not_built_on)
{
    cell_count = 200000;
    scribble(0, cell_count);
    begin_with("crs_base_incremental=3", NULL);
    take();
    flip_byte(FOLDER "checkpoint-000001/rank-0", -(long)(cell_count + sizeof step + 16));
    take();
    end();
    OK(restore_cells(NULL));
    ck_assert_uint_eq(step, 2);
}

TEST(no_changed_byte_goes_unnoticed)
{
    cell_count = 65536 + 20;
    scribble(65536, 20);
    begin_with("codec=flat", "crs_base_incremental=3");
    take();
    end();
    for (const char *const *path =
             STRINGS(FOLDER "checkpoint-000001/rank-0", FOLDER "checkpoint-000001/manifest");
         *path; path++)
        for (long at = 0; at < (long)size_of(*path); at++) {
            flip_byte(*path, at);
            HOLDS(restore_cells(NULL) == MCA_ERR_CORRUPT);
            logged[0] = '\0';
            flip_byte(*path, at);
        }
    OK(restore_cells(NULL));
}

TEST(a_codec_that_is_not_installed_is_not_damage)
{
    cell_count = 1000;
    begin_with("codec=flat", NULL);
    take();
    end();
    FAILS(restore_with(NULL), MCA_ERR_UNAVAILABLE,
          "it was written with codec/flat, so install that");
    OK(restore_cells(NULL));
}

TEST(a_codec_that_loses_bytes_saves_nothing)
{
    cell_count = 1000;
    scribble(0, cell_count);
    is_lossy = true;
    begin_with("codec=flat", NULL);
    step = 1;
    FAILS(opl_checkpoint_take(job, &failure), MCA_ERR_STATE,
          "codec/flat does not give back what it was given");
    end();
    ck_assert_uint_eq(count_paths(FOLDER "checkpoint-*"), 0);
}

TEST(a_framework_of_the_programs_own_may_not_be_named_codec)
{
    static const mca_framework own = MCA_FRAMEWORK(codec, .interface = {1, 0, 0});
    const mca_framework *frameworks[] = {&own, NULL};
    FAILS(opl_open_with(MCA_OPTIONS(.frameworks = frameworks, .flags = MCA_ISOLATED), &runtime,
                        &failure),
          MCA_ERR_ARGUMENT, "named codec: rename one");
}

TEST(one_that_was_passed_over_stays_so_when_it_is_mended)
{
    take_up_to(2, NULL);
    flip_byte(FOLDER "checkpoint-000002/rank-0", -1);
    OK(restore_with(NULL));
    flip_byte(FOLDER "checkpoint-000002/rank-0", -1);
    OK(restore_with(NULL));
    ck_assert_uint_eq(step, 1);
    OK(restore_with("crs_base_restart=2"));
    ck_assert_uint_eq(step, 2);
}
