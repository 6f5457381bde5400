#include "mca/tools/info/info.h"
#include <string.h>

/* Declares `name`, so it needs a block of its own or a name that is new. */
#define EACH(name, object, key)   \
    const json_t *name;           \
    for (size_t name##_index = 0; \
         ((name) = json_array_get(json_object_get(object, key), name##_index)); name##_index++)

static bool has(const json_t *object, const char *key, const char *text)
{
    return strcmp(text_at(object, key), text) == 0;
}

static void print_list(const json_t *object, const char *key, const char *label)
{
    EACH(item, object, key)
        printf("%s%s", item_index ? ", " : label, json_string_value(item));
}

static const char *colour_of(const json_t *component)
{
    if (has(component, "state", "selected"))
        return GREEN;
    return has(component, "state", "broken") || has(component, "state", "failed") ? RED : "";
}

static void print_component(const json_t *component, const char *framework)
{
    bool selected = has(component, "state", "selected");
    char priority[16] = "";
    if (*text_at(component, "version"))
        snprintf(priority, sizeof priority, "%lld", number_at(component, "priority"));
    printf("%-10s %s", framework, colour_of(component));
    print_text(text_at(component, "name"));
    int width = (int)strlen(text_at(component, "name"));
    printf("%*s %-9s%s %8s  %-7s  ", width < 10 ? 10 - width : 0, "", text_at(component, "state"),
           PLAIN, priority, text_at(component, "version"));
    if (has(component, "state", "broken") && *text_at(component, "path")) {
        print_text(text_at(component, "path"));
        fputs(": ", stdout);
    }

    print_text(text_at(component, selected ? "summary" : "reason"));
    if (selected && json_is_true(json_object_get(component, "layer")))
        printf("; %s", text_at(component, "reason"));
    print_list(component, "properties", "; has ");
    print_list(component, "needs", "; needs ");
    if (*text_at(component, "side_effect"))
        printf("; %s, which was undone", text_at(component, "side_effect"));
    putchar('\n');
}

static void print_param(const json_t *param, bool in_full)
{
    printf("%s = %s", text_at(param, "name"), *text_at(param, "error") ? RED : "");
    print_text(*text_at(param, "value") ? text_at(param, "value") : "\"\"");
    printf("%s  %s(%s", PLAIN, DIM, *text_at(param, "error") ? "refused; " : "");
    print_text(text_at(param, "source"));
    printf(")%s\n", PLAIN);
    if (!in_full)
        return;

    printf("    %s\n    %s%s, level %lld", text_at(param, "help"), DIM, text_at(param, "type"),
           number_at(param, "level"));
    if (json_is_true(json_object_get(param, "live")))
        printf(", live");
    if (!has(param, "source", "default"))
        printf("; default \"%s\"", text_at(param, "default"));
    if (*text_at(param, "min"))
        printf("; least %s", text_at(param, "min"));
    if (*text_at(param, "max"))
        printf("; most %s", text_at(param, "max"));
    print_list(param, "choices", "; choices: ");
    print_list(param, "synonyms", "; deprecated names: ");
    printf("%s\n", PLAIN);
}

static void print_counters(const json_t *component)
{
    EACH(counter, component, "counters") {
        const char *unit = text_at(counter, "unit");
        printf("%s  %s(a counter%s%s)%s\n    %s\n", text_at(counter, "name"), DIM,
               *unit ? ", in " : "", unit, PLAIN, text_at(counter, "help"));
    }
}

static void print_all_counters(const json_t *document)
{
    EACH(framework, document, "frameworks") {
        EACH(component, framework, "components")
            print_counters(component);
    }
}

void info_print_text(const json_t *document, const info_filter *filter)
{
    printf("%s %s\n", this_tool->title, text_at(document, "version"));
    size_t shown = 0;
    EACH(framework, document, "frameworks") {
        const char *name = text_at(framework, "name");
        for (size_t i = 0; i < json_array_size(json_object_get(framework, "components")); i++) {
            if (!shown++)
                printf("\n%s%-10s %-10s %-9s %8s  %-7s  %s%s\n", DIM, "framework", "component",
                       "state", "priority", "version", "note", PLAIN);
            print_component(json_array_get(json_object_get(framework, "components"), i),
                            i ? "" : name);
        }
    }

    if (!shown && filter->failed_only)
        printf("\nNo component is broken, failed or declined.\n");
    shown = 0;
    EACH(param, document, "params") {
        if (!filter->shows_params && has(param, "source", "default"))
            continue;
        if (!shown++)
            putchar('\n');
        print_param(param, filter->shows_params);
    }
    if (filter->shows_params && !filter->type)
        print_all_counters(document);
}

/* In double quotes, with \" \\ \n and \r, if it holds anything that would confuse a reader. */
void info_print_field(const char *value)
{
    bool quoted = strpbrk(value, ":\"'\n\r");
    fputs(quoted ? "\"" : "", stdout);
    for (; *value; value++) {
        if (*value == '\n')
            fputs("\\n", stdout);
        else if (*value == '\r')
            fputs("\\r", stdout);
        else if (quoted && strchr("\"\\", *value))
            printf("\\%c", *value);
        else
            putchar(*value);
    }
    puts(quoted ? "\"" : "");
}

static void print_line(const json_t *param, const char *field, const char *value)
{
    printf("mca:%s:%s:param:%s:%s:", text_at(param, "framework"), text_at(param, "component"),
           text_at(param, "name"), field);
    info_print_field(value);
}

static void print_parsable_param(const json_t *param)
{
    char text[48];
    snprintf(text, sizeof text, "%lld", number_at(param, "level"));
    print_line(param, "value", text_at(param, "value"));
    print_line(param, "source", text_at(param, "source"));
    print_line(param, "status",
               json_is_true(json_object_get(param, "overridden")) ? "read-only" : "writeable");
    print_line(param, "level", text);
    print_line(param, "help", text_at(param, "help"));
    EACH(choice, param, "choices") {
        snprintf(text, sizeof text, "enumerator:value:%zu",
                 has(param, "type", "flags") ? (size_t)1 << choice_index : choice_index);
        print_line(param, text, json_string_value(choice));
    }

    if (has(param, "type", "bool")) {
        print_line(param, "enumerator:value:0", "false");
        print_line(param, "enumerator:value:1", "true");
    }

    print_line(param, "deprecated", "no");
    print_line(param, "type", text_at(param, "type"));
    EACH(synonym, param, "synonyms")
        print_line(param, "synonym:name", json_string_value(synonym));
}

static void print_component_line(const json_t *framework, const json_t *component,
                                 const char *field, const char *value)
{
    printf("mca:%s:", text_at(framework, "name"));
    print_text(text_at(component, "name"));
    printf(":%s:", field);
    info_print_field(value);
}

static void print_parsable_components(const json_t *framework)
{
    static const char *const keys[][2] = {{"version:component", "version"},
                                          {"state", "state"},
                                          {"reason", "reason"},
                                          {"path", "path"}};
    EACH(component, framework, "components") {
        for (size_t key = 0; key < COUNT(keys); key++)
            print_component_line(framework, component, keys[key][0],
                                 text_at(component, keys[key][1]));
        EACH(property, component, "properties")
            print_component_line(framework, component, "property", json_string_value(property));
        EACH(needed, component, "needs")
            print_component_line(framework, component, "needs", json_string_value(needed));
        EACH(counter, component, "counters")
            print_component_line(framework, component, "counter", text_at(counter, "name"));
    }
}

void info_print_parsable(const json_t *document, const info_filter *filter)
{
    if (!filter->shows_params || filter->shows_components) {
        printf("opalite:version:full:%s\n", text_at(document, "version"));
        EACH(framework, document, "frameworks")
            print_parsable_components(framework);
    }
    EACH(param, document, "params")
        print_parsable_param(param);
}
