/* What a job's launcher tells a process through its environment. */
#ifndef OPL_LAUNCHER_H
#define OPL_LAUNCHER_H

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Only a number, so that the environment cannot steer a file's name elsewhere. */
static inline int64_t launcher_number(const char *name, int64_t otherwise)
{
    const char *text = getenv(name);
    return text && *text && !text[strspn(text, "0123456789")] ? strtoll(text, NULL, 10) : otherwise;
}

/* From the first of `names` that is set. */
static inline int64_t launcher_first(const char *const *names, int64_t otherwise)
{
    for (; *names; names++)
        if (launcher_number(*names, -1) >= 0)
            return launcher_number(*names, -1);
    return otherwise;
}

/* -1 if no launcher gave one. */
static inline int64_t launcher_rank(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_RANK", "PMI_RANK", "PMIX_RANK",
                                        "SLURM_PROCID", NULL};
    return launcher_first(names, -1);
}

/* The ranks that were launched together, or 0. A batch script has a rank, but is no step. */
static inline int64_t launcher_size(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS",
                                        NULL};
    return launcher_rank() < 0 ? 0 : launcher_first(names, 0);
}

/* Those of them on this host, or 0. */
static inline int64_t launcher_local_size(void)
{
    static const char *const names[] = {"OMPI_COMM_WORLD_LOCAL_SIZE", "MPI_LOCALNRANKS", NULL};
    return launcher_first(names, 0);
}

/* The scheduler's id, which a requeue keeps; or else the launcher's; or "". */
static inline const char *launcher_job(void)
{
    static const char *const names[] = {"SLURM_JOB_ID", "PBS_JOBID", "LSB_JOBID", "PMIX_NAMESPACE",
                                        NULL};
    for (const char *const *name = names; *name; name++) {
        const char *id = getenv(*name);
        if (id && *id)
            return id;
    }
    return "";
}

/* What the ranks of this launch share, and as few other launches as can be. */
static inline void launcher_describe_launch(char *text, size_t size)
{
    const char *space = getenv("PMIX_NAMESPACE");
    snprintf(text, size, "%lld %lld %s", (long long)launcher_size(),
             space ? 0 : (long long)launcher_number("SLURM_RESTART_COUNT", 0),
             space ? space : launcher_job());
}

#endif
