#include "opal/checkpoint/level/shared.h"
#include <inttypes.h>
#include <opalite/codec.h>
#include <stdio.h>
#include <string.h>

/* Smaller chunks find smaller changes, and compress a little worse. */
enum { INCREMENTAL_CHUNK = 64 << 10 };

static bool is_first_rank(const level *self)
{
    return self->job->team->net.rank == 0;
}

static inventory *stock_of(const level *self)
{
    return &((shared_level *)self)->stock;
}

void opl_shared_await_removal(shared_level *self)
{
    if (!self->to_remove)
        return;
    const mca_error *outcome = opl_task_finish(&self->removal);
    if (outcome->status)
        mca_context_log(self->level.job->context, MCA_LOG_WARN, "%s", outcome->message);
    free(self->to_remove);
    self->to_remove = NULL;
}

static mca_status survey(level *self, mca_error *error)
{
    opl_shared_await_removal((shared_level *)self);
    mca_status status = MCA_OK;
    if (is_first_rank(self))
        status = opl_inventory_load(stock_of(self), self->place, self->job->context, error);
    return opl_agree(self->job->team, status, error);
}

static level_extent extent(const level *self)
{
    const inventory *stock = stock_of(self);
    return (level_extent){stock->highest, stock->counts[STANDING_SUPERSEDED]};
}

static inventory_entry *candidate_entry(const level *self, uint64_t wanted)
{
    return wanted ? opl_inventory_numbered(stock_of(self), wanted)
                  : opl_inventory_newest(stock_of(self));
}

static uint64_t candidate(const level *self, uint64_t wanted)
{
    const inventory_entry *entry = candidate_entry(self, wanted);
    return entry && !entry->is_passed_over ? entry->about.number : 0;
}

/* Where a rank is in the files of the nodes. */
typedef struct address {
    int32_t rank, section; /* as in the file's header, and within it */
} address;

static mca_status take_address(void *data, int from, const void *bytes, size_t size,
                               mca_error *error)
{
    (void)from;
    (void)error;
    memcpy(data, bytes, size);
    return MCA_OK;
}

/* Collective. As many ranks as there are files read one each, and tell those that are in it. */
static mca_status find_own_section(const level *self, const manifest *of, address *own,
                                   mca_error *error)
{
    team *all = self->job->team;
    stored_file file = {0};
    mca_status status = MCA_OK;
    if (all->net.rank < file_count(of))
        status = opl_folder_read(self->place, of->header.number, &of->header,
                                 file_rank(of, all->net.rank), &file, error);
    for (size_t i = 0; file.sections && i < file.section_count; i++)
        opl_post(all, file.sections[i].rank, &(address){file.header.rank, (int32_t)i},
                 sizeof(address));
    opl_format_close(&file);
    return opl_deliver(all, status, take_address, own, error);
}

static mca_status check_own_file(const level *self, const manifest *of, address own,
                                 uint64_t identity, stored_file *file, mca_error *error)
{
    if (own.section < 0)
        return mca_error_set(error, MCA_ERR_CORRUPT,
                             "it is in none of the files of checkpoint %" PRIu64 " in %s",
                             of->header.number, self->place->path);

    mca_status status =
        opl_folder_read(self->place, of->header.number, &of->header, own.rank, file, error);
    if (!status && own.section > 0)
        status = opl_folder_select(self->place, file, (size_t)own.section, error);
    if (!status)
        status = opl_level_check_identity(self->job, file, identity, error);
    return status ? status : opl_folder_verify(self->place, file, error);
}

static mca_status open_own_file(const level *self, const manifest *of, uint64_t identity,
                                stored_file *file, mca_error *error)
{
    team *all = self->job->team;
    address own = {all->net.rank, 0};
    if (of->scheme.node_files) {
        own.section = -1;
        mca_status status = find_own_section(self, of, &own, error);
        if (status)
            return status;
    }
    return opl_agree(all, check_own_file(self, of, own, identity, file, error), error);
}

/* Only damage is proof that a checkpoint is of no use. */
static void note_failure(level *self, inventory_entry *entry, mca_status status,
                         const mca_error *failure)
{
    if (status == MCA_ERR_CORRUPT)
        mca_context_log(self->job->context, MCA_LOG_WARN,
                        "skipping checkpoint %" PRIu64 ", which is damaged: %s",
                        entry->about.number, failure->message);
    if (status != MCA_ERR_STATE)
        opl_inventory_move(stock_of(self), entry,
                           status == MCA_ERR_CORRUPT ? STANDING_WASTE : STANDING_SPARED);
}

static mca_status open_checkpoint(level *self, uint64_t number, const criteria *wanted,
                                  stored_file *file, mca_error *error)
{
    team *all = self->job->team;
    inventory_entry *entry = is_first_rank(self) ? candidate_entry(self, number) : NULL;
    manifest of = {0};
    mca_status status =
        entry ? opl_folder_read_manifest(self->place, entry->about, &of, error) : MCA_OK;
    status = opl_agree_and_share(all, status, &of, sizeof of, error);
    resized *others = &((shared_level *)self)->others;
    opl_resized_close(others);
    if (!status && of.header.ranks != (uint32_t)all->net.ranks)
        status = opl_resized_open(others, self, &of, wanted, file, error);
    else if (!status)
        status = open_own_file(self, &of, wanted->identity, file, error);
    if (status && entry && !all->broken.status)
        note_failure(self, entry, status, error);
    return status;
}

static void pass_over(level *self, uint64_t number)
{
    inventory_entry *entry = is_first_rank(self) ? candidate_entry(self, number) : NULL;
    if (entry)
        entry->is_passed_over = true;
}

static mca_status choose(level *self, uint64_t number, mca_error *error)
{
    return is_first_rank(self) ? opl_inventory_choose(stock_of(self), self->place, number, error)
                               : MCA_OK;
}

packing opl_shared_packing(const shared_level *self, int node_files)
{
    int64_t period = self->level.job->settings->incremental;
    bool compresses = self->codec && ((const opl_codec_ops *)self->codec->ops)->compress;
    packing how = {0};
    if (!compresses && period <= 1 && !node_files)
        return how;

    how.scheme.node_files = (uint32_t)node_files;
    how.scheme.chunk_size = period > 1 ? INCREMENTAL_CHUNK : PIECE;
    if (self->increments.length > 0 && self->increments.length < period) {
        how.scheme.base = self->increments.last;
        how.scheme.root = self->increments.root;
    }

    if (compresses) {
        how.codec = self->codec;
        snprintf(how.scheme.codec, sizeof how.scheme.codec, "%s", self->codec->component->name);
    }
    return how;
}

static void list_replaced(level *self, uint64_t root, uint64_t first[EARLY_REMOVAL_LIMIT])
{
    uint64_t *to_remove;
    size_t count = opl_inventory_doom(stock_of(self), self->job->settings->keep, root, &to_remove);
    for (size_t i = 0; i < count && i < EARLY_REMOVAL_LIMIT; i++)
        first[i] = to_remove[i];
    free(to_remove);
}

static mca_status begin(level *self, opl_crs_target *target, mca_error *error)
{
    struct {
        uint64_t number, to_remove[EARLY_REMOVAL_LIMIT];
    } plan = {.number = target->about.number};
    target->may_commit = true;
    target->how = opl_shared_packing((shared_level *)self, 0);
    mca_status status = MCA_OK;
    if (is_first_rank(self)) {
        opl_shared_await_removal((shared_level *)self);
        list_replaced(self, target->how.scheme.root, plan.to_remove);
        status = opl_folder_begin(self->place, &plan.number, error);
    }

    status = opl_agree_and_share(self->job->team, status, &plan, sizeof plan, error);
    target->about.number = plan.number;
    memcpy(target->to_remove, plan.to_remove, sizeof target->to_remove);
    return status;
}

/* Rank 0 commits unless a writer has: on a network file system, each may have missed another's
 * file. */
static mca_status commit(level *self, const opl_crs_target *target, mca_error *error)
{
    if (!is_first_rank(self))
        return MCA_OK;
    bool committed;
    mca_status status =
        opl_folder_is_committed(self->place, target->about.number, &committed, error);
    if (!status && !committed)
        status = opl_folder_commit(self->place, &target->about, &target->how, error);
    return status;
}

/* One that cannot be removed is left to the next run, and holds up only those that it may need. */
static mca_status remove_replaced(void *data, mca_error *error)
{
    const shared_level *self = data;
    bool may_have_bases = self->level.job->settings->incremental > 1;
    mca_status status = MCA_OK;
    for (size_t i = 0; i < self->removal_count && !(status && may_have_bases); i++) {
        mca_status removed =
            opl_folder_remove(self->level.place, self->to_remove[i], status ? NULL : error);
        status = status ? status : removed;
    }
    return status;
}

static void accept_checkpoint(level *base, const opl_crs_target *target)
{
    shared_level *self = (shared_level *)base;
    uint64_t number = target->about.number;
    uint64_t root = target->how.scheme.root;
    self->increments =
        (chain){root ? root : number, number, root ? self->increments.length + 1 : 1};
    if (!is_first_rank(base))
        return;

    opl_shared_await_removal(self);
    self->removal_count = 0;
    bool is_newest = number >= self->stock.highest; /* an old one may be restored, then flushed */
    if (is_newest)
        self->removal_count =
            opl_inventory_doom(&self->stock, base->job->settings->keep, root, &self->to_remove);
    for (size_t i = self->removal_count; i-- > 0;)
        opl_inventory_forget(&self->stock, self->to_remove[i]);
    opl_inventory_add(&self->stock, number, root, STANDING_LINE);
    if (self->to_remove)
        opl_task_start(&self->removal, remove_replaced, self);
}

/* A failed attempt gives its space back. If it has a manifest after all, it may be all that is
   left; but it is not known to be durable, so nothing goes on its account. */
static void discard(level *self, const opl_crs_target *target)
{
    bool committed;
    uint64_t number = target->about.number;
    ((shared_level *)self)->increments = (chain){0};
    if (!is_first_rank(self) || opl_folder_is_committed(self->place, number, &committed, NULL))
        return;
    if (!committed && opl_folder_remove(self->place, number, NULL) == MCA_OK)
        return;

    if (committed)
        opl_inventory_add(stock_of(self), number, target->how.scheme.root, STANDING_LINE);
    else
        opl_inventory_add(stock_of(self), number, 0, STANDING_WASTE);
}

mca_status opl_shared_clear_place(shared_level *self, uint64_t number, bool is_in_doubt,
                                  bool *is_there, mca_error *error)
{
    opl_shared_await_removal(self);
    *is_there = !is_in_doubt && opl_inventory_numbered(&self->stock, number);
    if (*is_there)
        return MCA_OK;
    opl_inventory_forget(&self->stock, number);
    return opl_folder_remove(self->level.place, number, error);
}

static void forget_all(shared_level *self)
{
    opl_shared_await_removal(self);
    opl_inventory_free(&self->stock);
    self->increments = (chain){0};
}

static mca_status finish(level *self, mca_error *error)
{
    forget_all((shared_level *)self);
    return is_first_rank(self) ? opl_folder_finish(self->place, error) : MCA_OK;
}

static void close_level(level *base)
{
    shared_level *self = (shared_level *)base;
    forget_all(self);
    mca_module_close(self->codec);
}

static const level_ops ops = {
    .survey = survey,
    .extent = extent,
    .candidate = candidate,
    .open = open_checkpoint,
    .pass_over = pass_over,
    .choose = choose,
    .begin = begin,
    .commit = commit,
    .accept = accept_checkpoint,
    .discard = discard,
    .finish = finish,
    .close = close_level,
};

/* A job that names no codec needs none to be installed, and may have a framework of that name. */
mca_status opl_shared_init(shared_level *self, const job_context *at, mca_error *error)
{
    self->level = (level){.ops = &ops, .job = at, .place = at->folder};
    const char *const *names;
    bool are_excluded;
    mca_status status =
        mca_framework_choice(at->context, &opl_codec_framework, &names, &are_excluded, error);
    if (status)
        return status == MCA_ERR_ARGUMENT ? MCA_OK : status;

    status = mca_select(at->context, &opl_codec_framework, NULL, &self->codec, error);
    bool is_absent = status == MCA_ERR_NOT_FOUND || status == MCA_ERR_UNAVAILABLE;
    return is_absent && are_excluded ? MCA_OK : status;
}
