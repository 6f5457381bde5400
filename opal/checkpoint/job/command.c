/* What this process was started with, as fields. */
#include "mca/util/arguments.h"
#include "opal/checkpoint/job/identity.h"
#include <limits.h>
#include <unistd.h>
#include <xxhash.h>

enum { TEXT_LIMIT = 4096 };

typedef struct command_line {
    char *words;
    vector own; /* those after the program's name that are not the MCA's */
} command_line;

static mca_status read_command_line(command_line *line, mca_error *error)
{
    size_t size;
    *line = (command_line){opl_system_command_line(&size)};
    if (!line->words)
        return mca_error_errno(error, "cannot read this process's arguments");

    int to_skip = 1;
    bool is_past_options = false;
    for (char *word = line->words; word < line->words + size; word += strlen(word) + 1) {
        is_past_options = is_past_options || strcmp(word, "--") == 0;
        if (!to_skip && !is_past_options)
            to_skip = mca_option_length(word);
        if (to_skip)
            to_skip--;
        else if (!vector_push(&line->own, word))
            return mca_error_no_memory(error);
    }
    return MCA_OK;
}

static void free_command_line(command_line *line)
{
    free(line->words);
    vector_free(&line->own);
}

/* `first` begins its text. */
static bool add_words(vector *description, field_kind kind, const char *name, const char *first,
                      const vector *words)
{
    char text[TEXT_LIMIT];
    uint64_t digest = 1;
    size_t used = (size_t)snprintf(text, sizeof text, "%s", first);
    for (size_t i = 0; i < words->count; i++) {
        const char *word = words->items[i];
        digest = XXH3_64bits_withSeed(word, strlen(word), digest);
        if (used < sizeof text)
            used +=
                (size_t)snprintf(text + used, sizeof text - used, "%s%s", used ? " " : "", word);
    }

    field *added = opl_field_add(description, kind, name, text);
    if (added)
        added->digest = digest;
    return added != NULL;
}

static bool add_possible_file(vector *description, const char *path)
{
    char name[sizeof FILE_FIELD_PREFIX + PATH_MAX];
    if (!*path || strlen(path) >= PATH_MAX)
        return true;
    snprintf(name, sizeof name, FILE_FIELD_PREFIX "%s", path);
    return opl_field_add(description, FIELD_FILE, name, "") != NULL;
}

mca_status opl_command_describe(vector *description, mca_error *error)
{
    command_line line;
    mca_status status = read_command_line(&line, error);
    bool has_memory = status || add_words(description, FIELD_ARGUMENTS, "arguments", "", &line.own);
    for (size_t i = 0; !status && has_memory && i < line.own.count; i++) {
        const char *word = line.own.items[i];
        const char *equals = strchr(word, '='); /* as in --input=deck */
        has_memory = add_possible_file(description, word) &&
                     (!equals || add_possible_file(description, equals + 1));
    }
    free_command_line(&line);
    return has_memory ? status : mca_error_no_memory(error);
}

static bool add_build_id(vector *description)
{
    enum { LIMIT = 64 };
    char text[2 * LIMIT + 1] = "";
    size_t size;
    const unsigned char *id = opl_system_build_id(&size);
    if (!id)
        return true;
    for (size_t i = 0; i < opl_least(size, LIMIT); i++)
        snprintf(text + 2 * i, 3, "%02x", id[i]);

    field *added = opl_field_add(description, FIELD_PROVENANCE, PROGRAM_FIELD, text);
    if (added)
        added->digest = XXH3_64bits(id, size);
    return added != NULL;
}

static bool add_fact(vector *description, const char *name, const char *text)
{
    return !text || opl_field_add(description, FIELD_PROVENANCE, name, text);
}

mca_status opl_provenance_describe(vector *description, const opl_transport *net, mca_error *error)
{
    char directory[PATH_MAX];
    char host[256] = "";
    gethostname(host, sizeof host - 1);
    command_line line;
    mca_status status = read_command_line(&line, error);
    if (!status &&
        !(add_words(description, FIELD_PROVENANCE, COMMAND_FIELD, line.words, &line.own) &&
          add_build_id(description) &&
          add_fact(description, "directory", getcwd(directory, sizeof directory)) &&
          add_fact(description, "host", host) && add_fact(description, "mpi", net->library)))
        status = mca_error_no_memory(error);
    free_command_line(&line);
    return status;
}
