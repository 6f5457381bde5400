/* opalite checkpoint list, show and verify. */
#include "opal/checkpoint/store/run.h"
#include "opal/tools/examine.h"
#include <string.h>

static void print_heading(void)
{
    printf("%s%8s  %-10s  %-20s  %5s  %14s  %14s  %-12s  %6s  %6s%s\n", DIM, "number", "state",
           "time", "ranks", "bytes", "stored", "levels", "losses", "base", PLAIN);
}

/* No loss of nodes touches the shared level. */
static void print_row(const json_t *about)
{
    const json_t *levels = json_object_get(about, "levels");
    size_t count = json_array_size(levels);
    const char *last = count ? json_string_value(json_array_get(levels, count - 1)) : "-";
    char losses[24] = "-";
    char base[24] = "-";
    if (strcmp(last, "shared") == 0)
        strcpy(losses, "any");
    else if (count)
        snprintf(losses, sizeof losses, "%lld", number_at(about, "losses"));
    if (number_at(about, "base"))
        snprintf(base, sizeof base, "%lld", number_at(about, "base"));

    printf("%8lld  %-10s  %-20s  %5lld  %14lld  %14lld  %-12s  %6s  %6s\n",
           number_at(about, "number"), text_at(about, "state"), text_at(about, "time"),
           number_at(about, "ranks"), number_at(about, "bytes"), number_at(about, "stored_bytes"),
           count > 1 ? "local+shared" : last, losses, base);
}

static void print_local(const json_t *about)
{
    const json_t *local = json_object_get(about, "local");
    if (!local)
        return;

    long long nodes = number_at(local, "nodes");
    long long seen = number_at(local, "nodes_seen");
    printf("          local: %lld bytes on %lld node%s, of which %lld may be lost (",
           number_at(local, "stored_bytes"), nodes, nodes == 1 ? "" : "s",
           number_at(about, "losses"));
    print_text(text_at(local, "redundancy"));
    putchar(')');
    if (seen < nodes)
        printf("; this host sees %lld of them", seen);
    putchar('\n');
}

static void print_index(const char *before, const json_t *index)
{
    for (size_t d = 0; d < json_array_size(index); d++)
        printf("%s%lld", d ? ", " : before, json_integer_value(json_array_get(index, d)));
    putchar(']');
}

static void print_region(const json_t *region)
{
    printf("%14lld  ", number_at(region, "bytes"));
    print_text(text_at(region, "name"));
    if (json_object_get(region, "global")) {
        print_index("  ([", json_object_get(region, "count"));
        print_index(" from [", json_object_get(region, "start"));
        print_index(" of an array of [", json_object_get(region, "global"));
        if (strcmp(text_at(region, "type"), opl_type_name(OPL_BYTES)) != 0)
            printf(" of %s", text_at(region, "type"));
        putchar(')');
    } else if (strcmp(text_at(region, "kind"), opl_kind_name(REGION_OWN)) != 0) {
        printf("  (%s)", text_at(region, "kind"));
    }
    putchar('\n');
}

static void print_flags(const json_t *about)
{
    static const char *const flags[][2] = {
        {"has_every_rank", "has every rank's file, but no manifest"},
        {"superseded", "superseded: restored only by its number"},
        {"rejected", "rejected: restored only by its number, and no run removes it"},
        {"finished", "its computation has finished: restored only by its number"},
        {"pinned", "pinned: no run removes it"}};
    for (size_t i = 0; i < COUNT(flags); i++)
        if (json_is_true(json_object_get(about, flags[i][0])))
            printf("          %s\n", flags[i][1]);
}

static void print_field(const json_t *one)
{
    printf("  %s  ", text_at(one, "digest"));
    print_text(text_at(one, "name"));
    if (*text_at(one, "text"))
        printf(": ");
    print_text(text_at(one, "text"));
    printf("%s%s\n",
           json_is_true(json_object_get(one, "accepted")) ? "  (a change was accepted)" : "",
           json_is_true(json_object_get(one, "compared")) ? "" : "  (not compared)");
}

static void print_identity(const json_t *about)
{
    const json_t *fields = json_object_get(about, "fields");
    if (!json_array_size(fields))
        return;
    printf("\nidentity:\n");
    for (size_t i = 0; i < json_array_size(fields); i++)
        print_field(json_array_get(fields, i));

    printf("\nwritten by:\n");
    const char *name;
    json_t *value;
    json_object_foreach(json_object_get(about, "provenance"), name, value) {
        printf("  ");
        print_text(name);
        printf(": ");
        print_text(json_string_value(value));
        putchar('\n');
    }
}

static void print_checkpoint(const json_t *about)
{
    const json_t *item;
    const json_t *region;
    print_row(about);
    print_local(about);
    print_flags(about);
    for (size_t i = 0; (item = json_array_get(json_object_get(about, "problems"), i)); i++)
        printf("          %s%s%s\n", RED, json_string_value(item), PLAIN);
    print_identity(about);
    for (size_t i = 0; (item = json_array_get(json_object_get(about, "files"), i)); i++) {
        printf("\nrank %lld: identity %s, %lld bytes of messages in flight\n",
               number_at(item, "rank"), text_at(item, "identity"),
               number_at(item, "message_bytes"));
        for (size_t j = 0; (region = json_array_get(json_object_get(item, "regions"), j)); j++)
            print_region(region);
    }
}

typedef struct totals {
    size_t committed, faulty, damaged, unverified;
} totals;

static void count_checkpoint(totals *counts, const list_entry *each, const json_t *about)
{
    counts->committed += is_committed(each);
    counts->faulty += json_array_size(json_object_get(about, "problems")) > 0;
    counts->damaged += strcmp(text_at(about, "state"), "damaged") == 0;
    counts->unverified += strcmp(text_at(about, "state"), "unverified") == 0;
}

static mca_status conclude(const folder *job, const totals *counts, uint64_t only, mca_error *error)
{
    if (!counts->committed)
        return mca_error_set(error, MCA_ERR_STATE,
                             "%s has no %scheckpoint: see opalite checkpoint list", job->path,
                             only ? "such " : "");
    if (counts->unverified == counts->committed)
        return mca_error_set(error, MCA_ERR_STATE,
                             "nothing in %s could be verified whole, since this host does not see "
                             "every node: a restart checks the rest",
                             job->path);
    if (!counts->faulty)
        return MCA_OK;

    const char *fault = counts->damaged ? "damaged or unreadable" : "unreadable";
    if (counts->damaged == counts->faulty)
        fault = "damaged";
    return mca_error_set(error, counts->damaged ? MCA_ERR_CORRUPT : MCA_ERR_IO,
                         "%zu of the %zu checkpoints examined in %s %s %s", counts->faulty,
                         counts->committed, job->path, counts->faulty > 1 ? "are" : "is", fault);
}

static size_t count_computations(const job_overview *found)
{
    size_t count = 0;
    for (size_t i = 0; i < found->computations.count; i++) {
        const computation *each = found->computations.items[i];
        count += each->has_checkpoints && each->record.id != UNKNOWN_COMPUTATION;
    }
    return count;
}

static json_t *examine_each(const job_overview *found, depth how_deep, uint64_t only, bool prints,
                            totals *counts)
{
    json_t *items = must(json_array());
    uint64_t last_computation = UNKNOWN_COMPUTATION;
    bool are_several = count_computations(found) > 1;
    for (size_t i = found->list.count; i-- > 0 && !(how_deep == DEPTH_SHOW && counts->committed);) {
        const list_entry *each = &found->list.entries[i];
        if ((only && each->number != only) || (how_deep != DEPTH_LIST && !is_committed(each)))
            continue;
        json_t *about = describe_checkpoint(found, each, how_deep);
        if (prints && !json_array_size(items))
            print_heading();
        bool has_others = are_several && each->computation != UNKNOWN_COMPUTATION;
        if (prints && has_others && each->computation != last_computation)
            printf("%sof computation %s:%s\n", DIM, text_at(about, "computation"), PLAIN);
        last_computation = has_others ? each->computation : last_computation;
        if (prints)
            print_checkpoint(about);
        count_checkpoint(counts, each, about);
        json_array_append_new(items, about);
    }
    return items;
}

mca_status examine_checkpoints(const folder *job, depth how_deep, uint64_t only, bool as_json,
                               mca_error *error)
{
    job_overview found;
    totals counts = {0};
    uint64_t run = 0;
    mca_status status = overview_find(job, &found, error);
    if (!status && (as_json || how_deep == DEPTH_LIST))
        status = opl_run_find(job, &run, error);
    json_t *items = examine_each(&found, how_deep, only, !as_json, &counts);
    if (as_json)
        print_json(json_pack("{so sb sO}", "folder", json_text(job->path), "running", run != 0,
                             "checkpoints", items));
    else if (how_deep == DEPTH_LIST && !status)
        printf("%s%s", found.list.count ? "" : "No checkpoints.\n",
               run != 0 ? "A job is running.\n" : "");
    json_decref(items);
    overview_free(&found);
    return status || how_deep == DEPTH_LIST ? status : conclude(job, &counts, only, error);
}
