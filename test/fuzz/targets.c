/* libFuzzer targets for our parsers. FUZZ_TARGET picks one. They run in the current directory. */
#include "test/fuzz/targets.h"
#include "mca/load/load.h"
#include "opal/checkpoint/store/catalog.h"
#include "opal/checkpoint/store/chunks.h"
#include "opal/checkpoint/store/description.h"
#include "opal/checkpoint/store/parity.h"
#include <fcntl.h>
#include <opalite/opalite.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
#include <xxhash.h>

static mca_error error;

static mca_status check_setting(void *data, const assignment *read, mca_error *failure)
{
    (void)data;
    REQUIRE(read->line > 0 && read->name.length > 0 &&
            !memchr(read->text.at, '\n', read->text.length));
    host_project project = {0};
    const char *expanded;
    const char *text = mca_arena_copy(&project.memory, read->text);
    mca_status status = mca_variables_expand(&project, text, &expanded, failure);
    REQUIRE(read->has_variables ? !status || status == MCA_ERR_PARAM
                                : mca_has_variables(read->text) || !strcmp(text, expanded));
    mca_arena_free(&project.memory);
    return MCA_OK;
}

static void check_warning(void *data, const char *message)
{
    (void)data;
    REQUIRE(*message && !strchr(message, '\n'));
}

static void fuzz_paramfile(char *bytes, size_t size)
{
    mca_status status =
        mca_paramfile_parse(&(paramfile){"f", "P_MCA_", check_setting, check_warning, NULL},
                            (span){bytes, size}, &error);
    REQUIRE(!status || status == MCA_ERR_PARAM);
}

static void fuzz_value(char *bytes, size_t size)
{
    (void)size;
    for (mca_param row = {.type = MCA_BOOL, .choices = "off,fast,safe"}; row.type <= MCA_VERBOSE;
         row.type++) {
        value read;
        value again;
        char text[MCA_VALUE_SIZE];
        if (mca_value_parse(&row, bytes, &read, &error))
            continue;
        REQUIRE(!mca_value_parse(&row, mca_value_print(&row, read, text), &again, &error) &&
                again.count == read.count);
    }
}

static void fuzz_choice(char *bytes, size_t size)
{
    if (!mca_properties_check(bytes, false, &error))
        REQUIRE(!mca_properties_unmet(bytes, bytes, NULL).at);
    choice list;
    if (mca_choice_parse(bytes, size % 2, &list, &error))
        return;
    for (const char **name = list.names; *name; name++)
        REQUIRE(mca_choice_admits(&list, *name) != list.excludes);
    free(list.names);
}

int file_of(const char *bytes, size_t size)
{
    int fd = memfd_create("input", 0);
    REQUIRE(write(fd, bytes, size) == (ssize_t)size);
    return fd;
}

static void fuzz_elf(char *bytes, size_t size)
{
    int fd = file_of(bytes, size);
    image_file *opened = NULL;
    arena memory = {0};
    const mca_component *copy = NULL;
    if (size && !mca_image_open(fd, size, &opened, &error)) {
        REQUIRE(size >= 64 && memcmp(bytes, "\177ELF", 4) == 0);
        REQUIRE(!mca_descriptor_extract(opened, "mca1_part_a_descriptor", &memory, &copy, &error));
    }

    framework owner = {.definition.name = "part"};
    candidate found = {.name = "a"};
    if (copy && !mca_descriptor_adopt(&memory, &owner, &found, copy, CANDIDATE_DESCRIBED, &error))
        REQUIRE(!found.descriptor.open && !strcmp(found.descriptor.name, "a"));
    mca_arena_free(&memory);
    mca_image_close(opened);
    close(fd);
}

/* Of the first section's table, and of its first chunk's entry. */
static void mend_section(char *bytes, size_t size, const file_header *header)
{
    section first;
    chunk entry;
    if (header->version < FORMAT_2 || size < sizeof *header + sizeof first)
        return;
    memcpy(&first, bytes + sizeof *header, sizeof first);
    if (first.offset > size || first.table_size > size - first.offset)
        return;
    first.table_checksum = XXH3_64bits(bytes + first.offset, first.table_size);
    memcpy(bytes + sizeof *header, &first, sizeof first);

    uint64_t place = first.offset + first.table_size;
    if (size - place < sizeof entry)
        return;
    memcpy(&entry, bytes + place, sizeof entry);
    entry.check = opl_chunk_check(&entry, header->attempt, place);
    memcpy(bytes + place, &entry, sizeof entry);
}

static void check_section(const folder *job, stored_file *file)
{
    for (size_t i = 0; i < file->header.region_count; i++) {
        const stored_region *each = &file->regions[i];
        REQUIRE(opl_format_find(file, each->name) && each->offset <= file->size);
        REQUIRE(file->scheme.chunk_size || each->offset + each->size <= file->size);
    }
    REQUIRE(opl_folder_stream(job, file, (destination){0}, &error) != MCA_ERR_IO);
}

/* The checksums are mended first, or nothing would get past them. */
static void fuzz_checkpoint(char *bytes, size_t size)
{
    static folder job;
    static mca_context *context;
    REQUIRE(context || !opl_context_open(MCA_OPTIONS(.flags = MCA_ISOLATED), &context, &error));
    REQUIRE(job.path || !opl_folder_open(context, ".", NULL, NULL, &job, &error));
    file_header header;
    if (size >= sizeof header) {
        memcpy(&header, bytes, sizeof header);
        mend_section(bytes, size, &header);
        if (header.table_size <= size - sizeof header)
            header.table_checksum = XXH3_64bits(bytes + sizeof header, header.table_size);
        header.checksum = XXH3_64bits(&header, offsetof(file_header, checksum));
        memcpy(bytes, &header, sizeof header);
    }

    stored_file file;
    if (opl_format_open(file_of(bytes, size), &file, &error))
        return;

    for (size_t i = 0; !opl_format_select(&file, i, &error); i++)
        check_section(&job, &file);

    vector fields = {0};
    if (!opl_description_decode(file.description, &fields, &error))
        for (size_t i = 0; i < fields.count; i++) {
            const field *each = fields.items[i];
            REQUIRE(field_text(each) + strlen(field_text(each)) < (const char *)each + each->size);
        }
    vector_free_all(&fields);
    opl_format_close(&file);
}

/* The input is the catalog of a file with two regions. */
static void fuzz_catalog(char *bytes, size_t size)
{
    static const char cells[24];
    outgoing regions[] = {{"a", cells, sizeof cells}, {"b", cells, 16}, {"catalog", bytes, size}};
    int fd = file_of("", 0);
    stored_file file;
    REQUIRE(!opl_plain_write(fd, &(file_header){.ranks = 1}, &(packing){0}, regions, COUNT(regions),
                             &error));
    REQUIRE(!opl_format_open(fd, &file, &error));
    file.regions[2].name = opl_catalog_name; /* which format 3 has no room for */
    mca_status status = opl_catalog_load(&(folder){.path = "."}, &file, &error);
    REQUIRE(!status || status == MCA_ERR_CORRUPT);

    const array_block *array = opl_format_find(&file, "a")->array;
    if (!status && array) {
        const array_shape *shape = &array->shape;
        box whole = opl_whole_box(shape);
        layout runs = opl_layout_of(shape, &shape->block, &whole);
        REQUIRE(runs.size == sizeof cells);
        REQUIRE(runs.first + opl_layout_span(&runs) <= opl_box_bytes(shape, &whole));
        tiling found = opl_check_tiling(shape, &(placed_block){&shape->block}, 1);
        REQUIRE((found.fault == TILING_WHOLE) == (opl_box_bytes(shape, &whole) == sizeof cells));
    }
    opl_format_close(&file);
}

static void fuzz_parity(char *bytes, size_t size)
{
    parity_header header;
    if (size >= sizeof header) {
        memcpy(&header, bytes, sizeof header);
        opl_parity_seal(&header);
        memcpy(bytes, &header, sizeof header);
    }

    int fd = file_of(bytes, size);
    mca_status status = opl_parity_check(fd, false, &header, &error);
    REQUIRE(!status || status == MCA_ERR_CORRUPT);
    const lane *of = &header.lane;
    for (int block = 0; !status && block < of->shape.data + of->shape.parity; block++) {
        int stripe = opl_block_stripe(of, (int)header.position, block);
        span_of_file own = opl_block_span(&header, stripe, block);
        REQUIRE(own.size <= opl_stripe_size(&header, stripe));
        REQUIRE(own.offset + own.size <=
                (block < of->shape.data ? header.sizes[header.position] : size));
    }
    close(fd);
}

extern const mca_component mca1_sensor_task_descriptor, mca1_sensor_network_descriptor,
    mca1_sensor_filesystem_descriptor, mca1_sensor_energy_descriptor;

/* Every file that a sensor reads is a link to one, which holds the input. */
static void fuzz_procfs(char *bytes, size_t size)
{
    static opl_runtime *runtime;
    const char *const settings[] = {"sensor_task_root=root", "sensor_network_root=root",
                                    "sensor_filesystem_root=root", "sensor_energy_root=root", NULL};
    const mca_component *const linked[] = {
        &mca1_sensor_task_descriptor, &mca1_sensor_network_descriptor,
        &mca1_sensor_filesystem_descriptor, &mca1_sensor_energy_descriptor, NULL};
    REQUIRE(runtime || !opl_open_with(MCA_OPTIONS(.builtins = linked, .defaults = settings,
                                                  .flags = MCA_ISOLATED | MCA_LINKED_FIRST),
                                      &runtime, &error));
    int fd = open("input", O_WRONLY | O_CREAT, 0600);
    REQUIRE(write(fd, bytes, size) == (ssize_t)size && !ftruncate(fd, (off_t)size) && !close(fd));
    mca_module *sensors;
    REQUIRE(!mca_select_all(opl_context(runtime), opl_framework("sensor"),
                            &(opl_sensor_host){sizeof(opl_sensor_host), runtime, 1}, &sensors,
                            &error) &&
            sensors);
    static double values[1 << 16];
    for (const mca_module *each = sensors; each; each = each->next)
        for (uint64_t now = 1; now < 3; now++)
            REQUIRE(!((const opl_sensor_ops *)each->ops)
                         ->sample(each->self, now << 30, values, &error));
    mca_module_close_all(sensors);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const struct {
        const char *name;
        void (*run)(char *bytes, size_t size);
    } targets[] = {{"paramfile", fuzz_paramfile},   {"value", fuzz_value},
                   {"choice", fuzz_choice},         {"elf", fuzz_elf},
                   {"checkpoint", fuzz_checkpoint}, {"parity", fuzz_parity},
                   {"procfs", fuzz_procfs},         {"catalog", fuzz_catalog},
                   {"spool", fuzz_spool},           {"trace", fuzz_trace}};
    const char *wanted = getenv("FUZZ_TARGET");
    size_t i = 0;
    for (; !wanted || strcmp(targets[i].name, wanted) != 0; i++)
        REQUIRE(i + 1 < COUNT(targets));

    char *copy = calloc(size + 1, 1);
    targets[i].run(memcpy(copy, data, size), size);
    free(copy);
    return 0;
}
