/* The file that joins a command's own profiles to the one that watches it. */
#include "opal/profile/internal.h"
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/mman.h>
#include <unistd.h>

static bool map_header(opl_profile *profile)
{
    void *mapped =
        mmap(NULL, sizeof(spool_header), PROT_READ | PROT_WRITE, MAP_SHARED, profile->spool, 0);
    if (mapped != MAP_FAILED)
        profile->header = mapped;
    return mapped != MAP_FAILED;
}

static bool create_in(opl_profile *profile, const char *directory)
{
    opl_spool_close(profile);
    char *path;
    if (!directory || *directory != '/' || asprintf(&path, "%s/opalite-run-XXXXXX", directory) < 0)
        return false;
    if ((profile->spool = mkostemp(path, O_CLOEXEC)) < 0) {
        free(path);
        return false;
    }
    profile->spool_path = path;
    errno = ENOSPC; /* the cause of a short write */
    return write(profile->spool, profile->header, sizeof(spool_header)) == sizeof(spool_header) &&
           map_header(profile);
}

mca_status opl_spool_create(opl_profile *profile, mca_error *error)
{
    const opl_timer *timer = opl_runtime_timer(profile->runtime);
    spool_header *header = profile->header;
    header->nonce = opl_clock_ns(CLOCK_REALTIME);
    header->hz = opl_timer_hz(timer);
    snprintf(header->timer, sizeof header->timer, "%s", opl_timer_name(timer));
    profile->spool_offset = sizeof *header;
    if (create_in(profile, getenv("TMPDIR")) || create_in(profile, "/tmp"))
        return MCA_OK;
    return mca_error_errno(error,
                           "cannot make a temporary file: set TMPDIR to a directory with room");
}

/* The variable is NONCE:PATH. On another host, or after the command's end, it leads nowhere. */
bool opl_spool_attach(opl_profile *profile)
{
    const char *variable =
        getuid() == geteuid() && getgid() == getegid() ? getenv(OPL_SPOOL_VARIABLE) : NULL;
    char *path;
    uint64_t nonce = variable ? strtoull(variable, &path, 10) : 0;
    if (!nonce || *path != ':')
        return false;
    spool_header found;
    profile->spool = open(path + 1, O_RDWR | O_APPEND | O_CLOEXEC | O_NOFOLLOW);
    if (profile->spool >= 0 && pread(profile->spool, &found, sizeof found, 0) == sizeof found &&
        found.nonce == nonce && map_header(profile))
        return true;
    opl_spool_close(profile);
    return false;
}

void opl_spool_collect(opl_profile *profile)
{
    notebook *notes = &profile->incoming;
    for (size_t used = 1; used && profile->spool_path && !profile->failure.status;
         profile->spool_offset += used) {
        ssize_t got =
            pread(profile->spool, notes->bytes, sizeof notes->bytes, (off_t)profile->spool_offset);
        if (got < 0)
            mca_error_errno(&profile->failure, "cannot read the command's regions from %s",
                            profile->spool_path);
        notes->used = got < 0 ? 0 : (size_t)got;
        used = opl_notes_apply(profile, notes);
    }
}

void opl_spool_close(opl_profile *profile)
{
    if (profile->header != &profile->own_header)
        munmap(profile->header, sizeof(spool_header));
    if (profile->spool >= 0)
        close(profile->spool);
    if (profile->spool_path)
        unlink(profile->spool_path);
    free(profile->spool_path);
    profile->header = &profile->own_header;
    profile->spool_path = NULL;
    profile->spool = -1;
}
