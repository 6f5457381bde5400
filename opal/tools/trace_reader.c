#include "opal/tools/trace_reader.h"
#include <string.h>

enum { ONE_VALUE = JSON_DISABLE_EOF_CHECK | JSON_DECODE_ANY };

/* The next character that is not among `skipped`, left unread. */
static int peek(FILE *file, const char *skipped)
{
    int c;
    while ((c = getc(file)) != EOF && c && strchr(skipped, c))
        continue;
    return ungetc(c, file);
}

/* Steps over the members before "traceEvents", for a file that another tool has rewritten. */
static bool find_events(FILE *file)
{
    if (peek(file, "\xef\xbb\xbf \t\r\n") != '{')
        return false;
    for (getc(file); peek(file, ", \t\r\n") == '"';) {
        json_t *key = json_loadf(file, ONE_VALUE, NULL);
        bool found = key && strcmp(json_string_value(key), "traceEvents") == 0;
        json_decref(key);
        if (peek(file, ": \t\r\n") == '[' && found)
            return getc(file) == '[';
        json_decref(json_loadf(file, ONE_VALUE, NULL));
    }
    return false;
}

mca_status trace_open(const char *path, trace_reader *reader, mca_error *error)
{
    *reader = (trace_reader){fopen(path, "re"), path, 0};
    if (reader->file && find_events(reader->file))
        return MCA_OK;
    if (!reader->file || ferror(reader->file))
        return mca_error_errno(error, "cannot read %s", path);
    return mca_error_set(error, MCA_ERR_CORRUPT,
                         "%s is %s: merge takes the .json files that opalite run writes", path,
                         feof(reader->file) && !ftell(reader->file) ? "empty" : "not a trace");
}

mca_status trace_next(trace_reader *reader, json_t **event, mca_error *error)
{
    json_error_t fault;
    int next = peek(reader->file, ", \t\r\n");
    *event = next == ']' || next == EOF ? NULL
                                        : json_loadf(reader->file, JSON_DISABLE_EOF_CHECK, &fault);
    reader->events++;
    if (ferror(reader->file))
        return mca_error_errno(error, "cannot read %s", reader->path);
    if (*event || next == ']' || feof(reader->file))
        return MCA_OK;
    return mca_error_set(error, MCA_ERR_CORRUPT, "%s: event %zu is damaged: %s", reader->path,
                         reader->events, fault.text);
}

void trace_close(trace_reader *reader)
{
    if (reader->file)
        fclose(reader->file);
}
