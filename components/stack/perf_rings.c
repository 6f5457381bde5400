#include "components/stack/perf_rings.h"
#include "components/stack/registers.h"
#include "mca/util/launcher.h"
#include <errno.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

/* A ring is locked memory, of which an ordinary user may have little. */
enum { LARGEST_RING = 2 << 20, SMALLEST_RING = 256 << 10, ALL_RINGS = 64 << 20 };

static struct perf_event_attr describe_event(uint64_t period_ns, size_t stack_bytes)
{
    return (struct perf_event_attr){.size = sizeof(struct perf_event_attr),
                                    .type = PERF_TYPE_SOFTWARE,
                                    .config = PERF_COUNT_SW_CPU_CLOCK,
                                    .sample_period = period_ns,
                                    .sample_type = PERF_SAMPLE_TID | PERF_SAMPLE_TIME |
                                                   PERF_SAMPLE_REGS_USER | PERF_SAMPLE_STACK_USER,
                                    .sample_regs_user = PERF_REGISTER_MASK,
                                    .sample_stack_user = (uint32_t)stack_bytes / 8 * 8,
                                    .sample_id_all = 1,
                                    .use_clockid = 1,
                                    .clockid = CLOCK_MONOTONIC,
                                    .disabled = 1,
                                    .enable_on_exec = 1,
                                    .inherit = 1,
                                    .exclude_hv = 1,
                                    .mmap = 1,
                                    .mmap2 = 1,
                                    .comm = 1,
                                    .comm_exec = 1,
                                    .task = 1};
}

/* Time in the kernel goes to the function that asked for it, where that may be sampled. */
static int open_event(struct perf_event_attr *event, pid_t pid, int cpu)
{
    long fd = syscall(SYS_perf_event_open, event, pid, cpu, -1, PERF_FLAG_FD_CLOEXEC);
    if (fd >= 0 || errno != EACCES || event->exclude_kernel)
        return (int)fd;
    event->exclude_kernel = 1;
    return open_event(event, pid, cpu);
}

static mca_status refuse(mca_error *error)
{
    bool is_forbidden = errno == EACCES || errno == EPERM;
    return mca_error_set(
        error, MCA_ERR_UNAVAILABLE, "the kernel refuses perf_event_open: %s%s", strerror(errno),
        is_forbidden ? " (see kernel.perf_event_paranoid, or the container's rules)" : "");
}

mca_status opl_perf_check(mca_error *error)
{
    struct perf_event_attr event = describe_event(1000000, 8);
    int fd = open_event(&event, 0, -1);
    if (fd < 0)
        return refuse(error);
    close(fd);
    return MCA_OK;
}

/* The ranks of a node could not each have a ring on every CPU. */
static bool may_run_on(int cpu)
{
    cpu_set_t allowed;
    return launcher_size() < 2 || cpu >= CPU_SETSIZE ||
           sched_getaffinity(0, sizeof allowed, &allowed) || CPU_ISSET((size_t)cpu, &allowed);
}

static mca_status open_events(perf_rings *all, const opl_stack_host *host, mca_error *error)
{
    long cpus = sysconf(_SC_NPROCESSORS_CONF);
    all->rings = calloc((size_t)cpus, sizeof(perf_ring));
    if (!all->rings)
        return mca_error_no_memory(error);

    struct perf_event_attr event = describe_event(host->period_ns, host->stack_bytes);
    for (int cpu = 0; cpu < cpus; cpu++) {
        if (!may_run_on(cpu))
            continue;
        int fd = open_event(&event, (pid_t)host->pid, cpu);
        if (fd >= 0)
            all->rings[all->count++].fd = fd;
        else if (errno != ENODEV) /* it is offline */
            return refuse(error);
    }
    return MCA_OK;
}

static void unmap_rings(perf_rings *all)
{
    for (perf_ring *ring = all->rings; ring < all->rings + all->count; ring++) {
        if (ring->control)
            munmap(ring->control, all->page_size + all->data_size);
        ring->control = NULL;
    }
}

static bool map_rings(perf_rings *all)
{
    for (perf_ring *ring = all->rings; ring < all->rings + all->count; ring++) {
        void *mapped = mmap(NULL, all->page_size + all->data_size, PROT_READ | PROT_WRITE,
                            MAP_SHARED, ring->fd, 0);
        if (mapped == MAP_FAILED) {
            unmap_rings(all);
            return false;
        }
        ring->control = mapped;
    }
    return true;
}

static mca_status map_largest_rings(perf_rings *all, mca_error *error)
{
    all->page_size = (size_t)sysconf(_SC_PAGESIZE);
    for (all->data_size = LARGEST_RING; all->data_size >= SMALLEST_RING; all->data_size /= 2) {
        bool is_modest =
            all->data_size * all->count <= ALL_RINGS || all->data_size == SMALLEST_RING;
        if (is_modest && map_rings(all))
            return MCA_OK;
    }

    return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                         "it cannot lock %d KiB for each of %zu CPUs (see ulimit -l)",
                         SMALLEST_RING >> 10, all->count);
}

mca_status opl_perf_open(perf_rings *all, const opl_stack_host *host, mca_error *error)
{
    mca_status status = open_events(all, host, error);
    if (!status)
        status = map_largest_rings(all, error);
    if (status)
        opl_perf_close(all);
    return status;
}

void opl_perf_close(perf_rings *all)
{
    if (!all->rings)
        return;
    unmap_rings(all);
    for (size_t i = 0; i < all->count; i++)
        close(all->rings[i].fd);
    free(all->rings);
}

/* The time is read first, so that whatever happened before it is in some ring by now. */
void opl_perf_begin(perf_rings *all)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    all->until_ns = (uint64_t)now.tv_sec * 1000000000 + (uint64_t)now.tv_nsec;
    for (perf_ring *ring = all->rings; ring < all->rings + all->count; ring++)
        ring->head = __atomic_load_n(&ring->control->data_head, __ATOMIC_ACQUIRE);
}

/* Records are made of whole words, so none of those wraps. */
static const char *bytes_at(const perf_rings *all, const perf_ring *ring, uint64_t position)
{
    return (const char *)ring->control + all->page_size + (position & (all->data_size - 1));
}

static const struct perf_event_header *first_in(const perf_rings *all, const perf_ring *ring)
{
    return (const struct perf_event_header *)bytes_at(all, ring, ring->tail);
}

/* It is a sample's third word, and any other record's last. */
static uint64_t time_of_first(const perf_rings *all, const perf_ring *ring)
{
    const struct perf_event_header *first = first_in(all, ring);
    uint64_t place = first->type == PERF_RECORD_SAMPLE ? 16 : first->size - 8U;
    return *(const uint64_t *)bytes_at(all, ring, ring->tail + place);
}

static perf_ring *find_earliest(perf_rings *all)
{
    perf_ring *earliest = NULL;
    uint64_t earliest_ns = all->until_ns;
    for (perf_ring *ring = all->rings; ring < all->rings + all->count; ring++) {
        if (ring->control->data_tail != ring->tail)
            __atomic_store_n(&ring->control->data_tail, ring->tail, __ATOMIC_RELEASE);
        if (ring->tail == ring->head || time_of_first(all, ring) > earliest_ns)
            continue;
        earliest = ring;
        earliest_ns = time_of_first(all, ring);
    }
    return earliest;
}

const struct perf_event_header *opl_perf_next(perf_rings *all)
{
    perf_ring *ring = find_earliest(all);
    if (!ring)
        return NULL;
    const struct perf_event_header *next = first_in(all, ring);
    size_t before_wrap = all->data_size - (ring->tail & (all->data_size - 1));
    ring->tail += next->size;
    if (next->size <= before_wrap)
        return next;

    memcpy(all->record, next, before_wrap);
    memcpy((char *)all->record + before_wrap, bytes_at(all, ring, 0), next->size - before_wrap);
    return (const struct perf_event_header *)all->record;
}
