/* Finds components by the names of their files. */
#include "mca/load/load.h"
#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

/* `path` of {0} is the place of the linked-in components. */
static bool add_place(component_catalog *catalog, span path, bool named_by_user)
{
    while (path.length > 1 && path.at[path.length - 1] == '/')
        path.length--;
    const char *absolute = path.at ? mca_absolute_path(catalog->project, path) : NULL;
    if (path.at && !absolute)
        return false;

    place **end = &catalog->places;
    for (; *end; end = &(*end)->next)
        if (absolute && (*end)->path ? strcmp(absolute, (*end)->path) == 0
                                     : absolute == (*end)->path)
            return true;

    *end = mca_arena_alloc(&catalog->project->memory, sizeof **end);
    if (!*end)
        return false;
    **end = (place){.path = absolute, .named_by_user = named_by_user};
    return true;
}

static bool add_installed(component_catalog *catalog, const char *component_dir)
{
    if (catalog->project->flags & MCA_LINKED_FIRST && !add_place(catalog, (span){0}, false))
        return false;
    return !component_dir || !mca_loader_exists() ||
           add_place(catalog, mca_span(component_dir), false);
}

mca_status mca_places_plan(component_catalog *catalog, const char *component_dir, mca_error *error)
{
    bool added = true;
    for (span rest = mca_span(catalog->params->base.component_path), path;
         added && mca_next_item(&rest, ":", &path);) {
        if (mca_span_is(path, "SYSTEM_DEFAULT"))
            added = add_installed(catalog, component_dir);
        else if (path.length && mca_loader_exists())
            added = add_place(catalog, path, true);
        else if (path.length)
            mca_warn_once(catalog->project,
                          "mca_base_component_path is ignored: this build has no dlopen");
    }

    if (added && !catalog->params->base.component_path_only)
        added = add_installed(catalog, component_dir);
    return added && add_place(catalog, (span){0}, false) ? MCA_OK : mca_error_no_memory(error);
}

static bool is_same(const candidate *found, const char *path, const mca_component *linked)
{
    return path && found->path ? strcmp(path, found->path) == 0 : linked && linked == found->linked;
}

static void hide(component_catalog *catalog, const framework *owner, candidate *later,
                 const candidate *winner)
{
    mca_candidate_record(catalog, owner, later, MCA_HIDDEN, "%s is hidden by %s",
                         later->path ? later->path : "the linked-in one",
                         winner->path ? winner->path : "the linked-in one");
}

/* The first of a name wins, and later ones are recorded as hidden. */
static mca_status add_candidate(component_catalog *catalog, framework *owner, span name,
                                const char *directory, const mca_component *linked,
                                mca_error *error)
{
    entry *named = mca_table_add(&owner->by_name, &catalog->project->memory, name);
    candidate *made = mca_arena_alloc(&catalog->project->memory, sizeof *made);
    const char *path = directory && named
                           ? mca_arena_print(&catalog->project->memory, "%s/mca_%s_%s.so",
                                             directory, owner->definition.name, named->key)
                           : NULL;
    if (!named || !made || (directory && !path))
        return mca_error_no_memory(error);

    const candidate *winner = named->value;
    if (winner && is_same(winner, path, linked))
        return MCA_OK;

    *made =
        (candidate){.next = owner->candidates, .name = named->key, .path = path, .linked = linked};
    list_init(&made->instances);
    owner->candidates = made;
    if (winner)
        hide(catalog, owner, made, winner);
    else
        named->value = made;
    return MCA_OK;
}

/* CMake and Meson put "lib" before a file's name unless they are told not to. */
static mca_status add_misnamed(component_catalog *catalog, framework *owner, span name,
                               const char *directory, mca_error *error)
{
    arena *memory = &catalog->project->memory;
    const char *framework_name = owner->definition.name;
    candidate *made = mca_arena_alloc(memory, sizeof *made);
    const char *copy = mca_arena_copy(memory, name);
    const char *path =
        mca_arena_print(memory, "%s/libmca_%s_%.*s.so", directory, framework_name, SHOW(name));
    if (!made || !copy || !path)
        return mca_error_no_memory(error);

    *made = (candidate){.next = owner->candidates, .name = copy, .path = path, .is_misnamed = true};
    list_init(&made->instances);
    owner->candidates = made;
    mca_candidate_record(catalog, owner, made, MCA_BROKEN,
                         "its name has the prefix \"lib\": rename it mca_%s_%s.so (in CMake, use "
                         "opalite_add_component or "
                         "set PREFIX to \"\"; in Meson, name_prefix)",
                         framework_name, copy);
    return MCA_OK;
}

/* Beside a component of its name, a misnamed file is only a leftover. */
static void hide_leftovers(component_catalog *catalog, framework *owner)
{
    for (candidate *found = owner->candidates; found; found = found->next)
        if (found->is_misnamed && mca_table_find(&owner->by_name, mca_span(found->name)))
            mca_candidate_record(catalog, owner, found, MCA_HIDDEN,
                                 "%s is not used, for its prefix \"lib\"", found->path);
}

/* Splits mca_FRAMEWORK_NAME.so. */
static bool split_file_name(const char *file, span *framework_name, span *name)
{
    size_t length = strlen(file);
    const char *split = length > 7 && strncmp(file, "mca_", 4) == 0 ? strchr(file + 4, '_') : NULL;
    if (!split || strcmp(file + length - 3, ".so") != 0)
        return false;
    *framework_name = (span){file + 4, (size_t)(split - file - 4)};
    *name = (span){split + 1, (size_t)(file + length - 3 - split - 1)};
    return true;
}

static mca_status note_framework(component_catalog *catalog, span name, mca_error *error)
{
    if (!mca_is_word(name) || mca_span_is(name, "mca") || mca_framework_named(catalog, name))
        return MCA_OK;
    mca_framework learnt = {.size = sizeof learnt,
                            .name = mca_arena_copy(&catalog->project->memory, name)};
    framework *added;
    return learnt.name ? mca_framework_add(catalog, &learnt, false, &added, error)
                       : mca_error_no_memory(error);
}

static mca_status note_file(component_catalog *catalog, framework *owner, const char *directory,
                            const char *file, mca_error *error)
{
    span framework_name;
    span name;
    bool is_misnamed = strncmp(file, "lib", 3) == 0;
    if (!split_file_name(file + (is_misnamed ? 3 : 0), &framework_name, &name))
        return MCA_OK;
    if (!owner)
        return note_framework(catalog, framework_name, error);
    if (!mca_span_is(framework_name, owner->definition.name))
        return MCA_OK;
    if (is_misnamed)
        return add_misnamed(catalog, owner, name, directory, error);
    return add_candidate(catalog, owner, name, directory, NULL, error);
}

/* Unlike alphasort, the same in every locale. */
static int by_file_name(const struct dirent **a, const struct dirent **b)
{
    return strcmp((*a)->d_name, (*b)->d_name);
}

/* Adds the candidates of `owner`, or with NULL, the frameworks that the files name. */
static mca_status list_directory(component_catalog *catalog, framework *owner, const place *where,
                                 mca_error *error)
{
    struct dirent **files;
    int count = scandir(where->path, &files, NULL, by_file_name);
    if (count < 0 && errno != ENOENT && errno != ENOTDIR && errno != EACCES)
        return mca_error_errno(error, "cannot list the components in %s", where->path);
    if (count < 0) {
        if (where->named_by_user || errno != ENOENT)
            mca_warn_once(catalog->project, "cannot list the components in %s%s: %s", where->path,
                          where->named_by_user ? ", named by mca_base_component_path" : "",
                          strerror(errno));
        return MCA_OK;
    }

    mca_status status = MCA_OK;
    for (int i = 0; i < count; i++) {
        if (!status)
            status = note_file(catalog, owner, where->path, files[i]->d_name, error);
        free(files[i]);
    }
    free(files);
    return status;
}

/* `only` of {0} adds them all. */
static mca_status list_linked(component_catalog *catalog, framework *owner, span only,
                              mca_error *error)
{
    mca_status status = MCA_OK;
    for (const mca_component **linked = catalog->builtins; !status && *linked; linked++)
        if (strcmp((*linked)->framework, owner->definition.name) == 0 &&
            (!only.at || mca_span_is(only, (*linked)->name)))
            status = add_candidate(catalog, owner, mca_span((*linked)->name), NULL, *linked, error);
    return status;
}

mca_status mca_candidates_list(component_catalog *catalog, framework *owner, mca_error *error)
{
    if (owner->listed)
        return MCA_OK;
    mca_status status = MCA_OK;
    for (const place *where = catalog->places; !status && where; where = where->next)
        status = where->path ? list_directory(catalog, owner, where, error)
                             : list_linked(catalog, owner, (span){0}, error);
    hide_leftovers(catalog, owner);
    owner->listed = !status;
    return status;
}

mca_status mca_frameworks_discover(component_catalog *catalog, mca_error *error)
{
    mca_status status = MCA_OK;
    for (const place *where = catalog->places; !status && where; where = where->next)
        if (where->path)
            status = list_directory(catalog, NULL, where, error);
    return status;
}

static mca_status look_in(component_catalog *catalog, framework *owner, const char *directory,
                          span name, mca_error *error)
{
    char path[4096];
    struct stat file;
    snprintf(path, sizeof path, "%s/mca_%s_%.*s.so", directory, owner->definition.name, SHOW(name));
    if (lstat(path, &file) == 0)
        return add_candidate(catalog, owner, name, directory, NULL, error);
    return errno == ENOENT || errno == ENOTDIR || errno == EACCES
               ? MCA_OK
               : mca_error_errno(error, "cannot look for %s", path);
}

mca_status mca_candidate_find(component_catalog *catalog, framework *owner, span name,
                              candidate **found, mca_error *error)
{
    mca_status status = MCA_OK;
    for (const place *where = catalog->places;; where = where->next) {
        const entry *named = mca_table_find(&owner->by_name, name);
        *found = named ? named->value : NULL;
        if (*found || status || !where || owner->listed || !mca_is_word(name))
            return status;
        status = where->path ? look_in(catalog, owner, where->path, name, error)
                             : list_linked(catalog, owner, name, error);
    }
}

static bool is_hidden_namesake(const candidate *each, const char *name)
{
    return each->state == MCA_HIDDEN && !each->is_misnamed && strcmp(each->name, name) == 0;
}

mca_status mca_candidate_pass_over(component_catalog *catalog, framework *owner, candidate **found,
                                   mca_error *error)
{
    const char *name = (*found)->name;
    mca_status status = mca_candidates_list(catalog, owner, error);
    candidate *next = NULL; /* the list has the latest on the path first */
    for (candidate *each = owner->candidates; !status && each; each = each->next)
        if (is_hidden_namesake(each, name))
            next = each;
    if (!next)
        return status;

    (*found)->is_passed_over = true;
    *found = next;
    mca_table_find(&owner->by_name, mca_span(name))->value = next;
    mca_candidate_record(catalog, owner, next, MCA_FOUND, "it is the next of its name");
    for (candidate *each = owner->candidates; each; each = each->next)
        if (is_hidden_namesake(each, name))
            hide(catalog, owner, each, next);
    return MCA_OK;
}
