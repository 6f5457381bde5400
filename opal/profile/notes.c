/* Carries notes to the recorder: this process's own, and a command's by way of the spool. */
#include "opal/profile/internal.h"
#include <errno.h>
#include <unistd.h>

void opl_note_write(opl_profile *profile, note written, const char *name)
{
    notebook *notes = &profile->outgoing;
    written.name_size = name ? (uint32_t)strlen(name) + 1 : 0;
    if (notes->used + sizeof written + written.name_size > sizeof notes->bytes)
        opl_notes_send(profile);
    memcpy(notes->bytes + notes->used, &written, sizeof written);
    if (name)
        memcpy(notes->bytes + notes->used + sizeof written, name, written.name_size);
    notes->used += sizeof written + written.name_size;
}

/* One append is atomic, so the processes of a command need no lock. */
void opl_notes_send(opl_profile *profile)
{
    notebook *notes = &profile->outgoing;
    if (profile->spool >= 0 && notes->used && !profile->failure.status) {
        errno = ENOSPC; /* the cause of a short write */
        if (write(profile->spool, notes->bytes, notes->used) != (ssize_t)notes->used)
            mca_error_errno(
                &profile->failure,
                "cannot hand the regions to opalite run (set TMPDIR to a place with room)");
    }
    opl_notes_apply(profile, notes);
    notes->used = 0;
}

static vector *paths_of(opl_profile *profile, uint32_t lane)
{
    vector *paths = vector_get(&profile->paths_by_lane, lane);
    if (paths)
        return paths;
    if ((paths = calloc(1, sizeof *paths)) && vector_set(&profile->paths_by_lane, lane, paths))
        return paths;
    free(paths);
    return NULL;
}

static bool apply(opl_profile *profile, const note *read, const char *name)
{
    vector *paths = paths_of(profile, read->lane);
    if (!paths)
        return false;
    const uint64_t *values = read->values;
    const opl_path *path = vector_get(paths, read->node);
    if (read->kind == NOTE_PATH)
        return vector_set(
            paths, read->node,
            (void *)opl_recorder_path(profile->record, vector_get(paths, values[0]), name));
    if (read->kind == NOTE_SPAN)
        opl_recorder_span(profile->record, path, read->lane, values[0], values[1]);
    if (read->kind == NOTE_TOTALS)
        opl_recorder_totals(profile->record, path,
                            &(opl_totals){values[0], values[1], 0, values[2], values[3]});
    if (read->kind == NOTE_LOSSES) {
        profile->process->spans_left_out += values[0];
        profile->process->mismatched_leaves += values[1];
        profile->process->calls_not_counted += values[2];
    }
    return true;
}

size_t opl_notes_apply(opl_profile *profile, const notebook *notes)
{
    size_t at = 0;
    for (note read; profile->process && at + sizeof read <= notes->used;
         at += sizeof read + read.name_size) {
        memcpy(&read, notes->bytes + at, sizeof read);
        const char *name = notes->bytes + at + sizeof read;
        bool sound = read.lane < atomic_load(&profile->header->lanes) && read.node <= PATH_LIMIT &&
                     read.name_size <= REGION_NAME_LIMIT + 1;
        if (sound && at + sizeof read + read.name_size > notes->used)
            break;
        if (!sound || (read.kind == NOTE_PATH && (!read.name_size || name[read.name_size - 1]))) {
            mca_error_set(&profile->failure, MCA_ERR_CORRUPT,
                          "the command's regions are incomplete: their spool in TMPDIR is damaged");
            break;
        }
        if (!apply(profile, &read, name))
            opl_recorder_out_of_memory(profile->record);
    }
    return at;
}

void opl_notes_free(opl_profile *profile)
{
    for (size_t i = 0; i < profile->paths_by_lane.count; i++)
        if (profile->paths_by_lane.items[i])
            free(((vector *)profile->paths_by_lane.items[i])->items);
    vector_free_all(&profile->paths_by_lane);
}
