/* Choice by properties. */
#include "mca/params/params.h"
#include "test/support/support.h"

static const mca_framework pack = MCA_FRAMEWORK(pack, .interface = {1, 0, 0});

#define PACK(name, priority_, properties_)                                     \
    MCA_COMPONENT(pack, name, .interface = {1, 0, 0}, .priority = (priority_), \
                  .properties = (properties_))
PACK(a, 30, "format=zstd,experimental");
PACK(b, 20, " format = zlib , format=gzip, streaming,");
PACK(c, 10, NULL);
PACK(d, 40, "two words");

/* The override file's requirement, the user's, the program's; who all qualify, or "!" and the
 * error. */
static const char *const rows[][4] = {
    {NULL, "", NULL, "abc"},
    {NULL, "format", NULL, "ab"},
    {NULL, "^experimental", NULL, "bc"},
    {NULL, "", "FORMAT=GZip", "b"},
    {NULL, "", "^format=zlib", "ac"},
    {NULL, "", "format=zlib,format=gzip", "b"},
    {NULL, "^streaming", "format", "a"},
    {NULL, "format=zstd", "format=gzip", "b"},
    {"^experimental", "experimental", NULL, "bc"},
    {"format=zstd", "", "format=gzip", "!b is excluded: format=zstd is required (from "},
    {NULL, "", "format=zli", "!a is excluded: format=zli is required (from the program)"},
    {NULL, "format=", NULL, "!pack_base_require: \"format=\" is not a property"},
    {NULL, "", "a;b", "!\"a;b\" is not a property"},
};

TEST_EACH(each_requirement_is_as_documented, LENGTH(rows))
{
    const char *const *row = rows[_i];
    char users[100];
    snprintf(users, sizeof users, "pack_base_require=%s", row[1]);
    if (row[0])
        write_file("p-mca-params-override.conf", "pack_base_require = %s\n", row[0]);
    const mca_component *builtins[] = {&mca1_pack_a_descriptor, &mca1_pack_b_descriptor,
                                       &mca1_pack_c_descriptor, &mca1_pack_d_descriptor, NULL};
    mca_context *context;
    OK(mca_context_open(MCA_OPTIONS(.project = "p", .config_dir = ".", .builtins = builtins,
                                    .defaults = STRINGS(users), .log = log_line),
                        &context, &failure));

    bool fails = *row[3] == '!';
    mca_module *first;
    mca_selection selection = {.size = sizeof selection,
                               .components = fails ? "^d" : NULL,
                               .flags = fails ? 0 : MCA_SELECT_ALL,
                               .require = row[2]};
    mca_status status = mca_select_with(context, &pack, &selection, &first, &failure);
    char names[8] = "";
    for (const mca_module *each = first; each; each = each->next)
        names[strlen(names)] = *each->component->name;
    bool is_the_programs = strstr(row[3], "format=zli is") != NULL;
    mca_status refusal = is_the_programs ? MCA_ERR_NOT_FOUND : MCA_ERR_PARAM;
    ck_assert_int_eq(status, fails ? refusal : MCA_OK);
    ck_assert_str_eq(names, fails ? "" : row[3]);
    HAS(fails ? failure.message : logged, fails ? row[3] + 1 : "\"two words\" is not a property");
    mca_context_close(context);
}

enum { TERMS = 6 };
static const char *const terms[TERMS] = {"a=1", "a=12", "ab=1", "b=x", "b=y", "c=1"};

static void append_terms(char *text, uint64_t bits, const char *before)
{
    for (int i = 0; i < TERMS; i++)
        if (bits >> i & 1)
            sprintf(text + strlen(text), "%s%s%s,", random_below(2) ? " " : "", before, terms[i]);
}

TEST(a_requirement_is_met_as_sets_say)
{
    for (int round = 0; round < 5000; round++) {
        uint64_t has = random_below(1 << TERMS);
        uint64_t wanted = random_below(1 << TERMS);
        uint64_t unwanted = random_below(1 << TERMS);
        wanted &= random_below(1 << TERMS);
        unwanted &= random_below(1 << TERMS);
        char properties[200] = "";
        char required[200] = "";
        append_terms(properties, has, "");
        append_terms(required, wanted, "");
        append_terms(required, unwanted, "^");
        HOLDS(!mca_properties_check(properties, false, &failure));
        HOLDS(!mca_properties_check(required, true, &failure));
        bool is_met = !mca_properties_unmet(properties, required, NULL).at;
        HOLDS(is_met == ((has & wanted) == wanted && !(has & unwanted)));
    }
}
