/* Names that come from users: of output files, and in reports. */
#include "opal/record/internal.h"
#include <inttypes.h>
#include <unistd.h>

/* Only a number, so that the environment cannot steer a file's name elsewhere. */
static int64_t number_in_environment(const char *name, int64_t otherwise)
{
    const char *text = getenv(name);
    return text && *text && !text[strspn(text, "0123456789")] ? strtoll(text, NULL, 10) : otherwise;
}

int64_t opl_launcher_rank(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK",
                                        "SLURM_PROCID"};
    int64_t rank = -1;
    for (size_t i = 0; i < COUNT(names) && rank < 0; i++)
        rank = number_in_environment(names[i], -1);
    return rank;
}

enum { FIELD_SIZE = 256 };

static bool print_field(char letter, int64_t pid, char *field)
{
    switch (letter) {
    case '%':
        *field = '%';
        return true;
    case 'h':
        gethostname(field, FIELD_SIZE - 1);
        return true;
    case 'p':
        return snprintf(field, FIELD_SIZE, "%" PRId64, pid) > 0;
    case 'r':
        return snprintf(field, FIELD_SIZE, "%" PRId64,
                        opl_launcher_rank() < 0 ? 0 : opl_launcher_rank()) > 0;
    case 'j':
        return snprintf(field, FIELD_SIZE, "%" PRId64 ".%" PRId64,
                        number_in_environment("SLURM_JOB_ID", 0),
                        number_in_environment("SLURM_RESTART_COUNT", 0)) > 0;
    default:
        return false;
    }
}

mca_status opl_output_name(const char *pattern, int64_t pid, char **name, mca_error *error)
{
    char *end = *name = calloc(strlen(pattern) + 1, FIELD_SIZE / 2);
    if (!end)
        return mca_error_no_memory(error);
    for (const char *at = pattern; *at; at++) {
        if (*at != '%')
            *end++ = *at;
        else if (print_field(*++at, pid, end))
            end += strlen(end);
        else
            return mca_error_set(
                error, MCA_ERR_PARAM,
                "the output \"%.200s\" has an unknown %%: write %%h, %%p, %%r, %%j or %%%%",
                pattern);
    }
    return MCA_OK;
}

/* Of the well-formed character that starts here, or 0. */
static size_t character_length(const unsigned char *at)
{
    if (at[0] < 0x80)
        return 1;
    size_t length = at[0] < 0xc2 ? 0 : at[0] < 0xe0 ? 2 : at[0] < 0xf0 ? 3 : at[0] < 0xf5 ? 4 : 0;
    int least = at[0] == 0xe0   ? 0xa0
                : at[0] == 0xf0 ? 0x90
                                : 0x80,
        most = at[0] == 0xed   ? 0x9f
               : at[0] == 0xf4 ? 0x8f
                               : 0xbf;
    for (size_t i = 1; i < length; i++, least = 0x80, most = 0xbf)
        if (at[i] < least || at[i] > most)
            return 0;
    return length;
}

char *opl_copy_as_utf8(char *copy, const char *text)
{
    while (*text) {
        size_t length = character_length((const unsigned char *)text);
        memcpy(copy, text, length);
        copy += length ? length : (size_t)snprintf(copy, 5, "\\x%02x", (unsigned char)*text);
        text += length ? length : 1;
    }
    *copy = '\0';
    return copy + 1;
}
