/* Passes on the operations that a layer leaves out. A host calls them with the layer's `self`, and
   only it knows their types, so each goes through a stub. That puts the inner `self` or module in
   any argument register that holds the layer's, and jumps. No code is made at run time. */
#include "mca/select/select.h"
#include <string.h>

#if defined(__ELF__) && defined(__LP64__) && (defined(__x86_64__) || defined(__aarch64__))

#include <link.h>

#define FORWARDS 1024
enum { STUB_SIZE = 16 };

typedef struct forward {
    const void *self, *inner_self, *module, *inner_module;
    uintptr_t target; /* 0 while it is free */
} forward;
_Static_assert(sizeof(forward) == 40, "the stubs know the layout");

/* Process-wide, as the stubs are: one for each. */
extern __attribute__((visibility("hidden"))) forward mca_forward_slots[FORWARDS];
extern __attribute__((visibility("hidden"))) const char mca_forward_stubs[FORWARDS][STUB_SIZE];

#define SLOTS MCA_QUOTE(mca_forward_slots)
#define LABEL(name) ".globl " name "\n.hidden " name "\n.balign 16\n" name ":\n"

// clang-format off
#if defined(__x86_64__)
#define STUB \
    "endbr64\n" \
    "lea " SLOTS "+.Lmca_slot(%rip), %r11\n" \
    "jmp .Lmca_swap\n"
#define SWAP_AND_JUMP \
    ".irp argument, rdi, rsi, rdx, rcx, r8, r9\n" \
    "cmp (%r11), %\\argument\n" \
    "cmove 8(%r11), %\\argument\n" \
    "cmp 16(%r11), %\\argument\n" \
    "cmove 24(%r11), %\\argument\n" \
    ".endr\n" \
    "jmp *32(%r11)\n"
#else
#define STUB \
    "hint #34\n" /* bti c */ \
    "adrp x16, " SLOTS "+.Lmca_slot\n" \
    "add x16, x16, :lo12:" SLOTS "+.Lmca_slot\n" \
    "b .Lmca_swap\n"
#define SWAP_AND_JUMP \
    "ldp x9, x10, [x16]\n" \
    "ldp x11, x12, [x16, #16]\n" \
    ".irp argument, x0, x1, x2, x3, x4, x5, x6, x7\n" \
    "cmp \\argument, x9\n" \
    "csel \\argument, x10, \\argument, eq\n" \
    "cmp \\argument, x11\n" \
    "csel \\argument, x12, \\argument, eq\n" \
    ".endr\n" \
    "ldr x17, [x16, #32]\n" \
    "br x17\n"
#endif

__asm__(".pushsection .bss\n"
        LABEL(SLOTS)
        ".zero 40 * " MCA_QUOTE(FORWARDS) "\n"
        ".popsection\n"
        ".pushsection .text\n"
        LABEL(MCA_QUOTE(mca_forward_stubs))
        ".set .Lmca_slot, 0\n"
        ".rept " MCA_QUOTE(FORWARDS) "\n"
        STUB
        ".balign 16\n"
        ".set .Lmca_slot, .Lmca_slot + 40\n"
        ".endr\n"
        ".Lmca_swap:\n"
        SWAP_AND_JUMP
        ".popsection\n");
// clang-format on

/* The start of the table by which an unwinder finds functions, as every linker writes it. */
typedef struct unwind_index {
    uint8_t version, frames_encoding, count_encoding, table_encoding;
    int32_t frames;
    uint32_t count;
    struct {
        int32_t function, description;
    } table[];
} unwind_index;

enum { ENCODED_UNSIGNED_32 = 0x03, ENCODED_SIGNED_32_FROM_INDEX = 0x3b };

static bool is_among_functions(const unwind_index *index, uintptr_t address)
{
    if (index->count_encoding != ENCODED_UNSIGNED_32 ||
        index->table_encoding != ENCODED_SIGNED_32_FROM_INDEX || !index->count)
        return true;
    intptr_t offset = (intptr_t)(address - (uintptr_t)index);
    return offset <= index->table[index->count - 1].function;
}

typedef struct code_search {
    uintptr_t address;
    bool is_code;
} code_search;

static bool segment_holds(const ElfW(Phdr) * segment, uintptr_t address)
{
    return address - segment->p_vaddr < segment->p_memsz;
}

/* Some linkers put constants after the code, in its segment, and the unwinder's index with them. */
static int search_library(struct dl_phdr_info *library, size_t size, void *data)
{
    (void)size;
    code_search *search = data;
    const ElfW(Phdr) *code = NULL;
    const ElfW(Phdr) *index = NULL;
    for (const ElfW(Phdr) *each = library->dlpi_phdr;
         each < library->dlpi_phdr + library->dlpi_phnum; each++) {
        if (each->p_type == PT_LOAD && each->p_flags & PF_X &&
            segment_holds(each, search->address - library->dlpi_addr))
            code = each;
        if (each->p_type == PT_GNU_EH_FRAME)
            index = each;
    }
    if (!code)
        return 0;

    search->is_code =
        !index || !segment_holds(code, index->p_vaddr) ||
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        is_among_functions((const void *)(library->dlpi_addr + index->p_vaddr), search->address);
    return 1;
}

static mca_status pass_word(const mca_module *shown, uintptr_t *word, mca_error *error)
{
    code_search search = {.address = *word};
    if (*word - (uintptr_t)mca_forward_stubs < sizeof mca_forward_stubs)
        search.is_code = true;
    else
        dl_iterate_phdr(search_library, &search);
    if (!search.is_code)
        return MCA_OK;

    for (size_t i = 0; i < FORWARDS; i++) {
        forward *slot = &mca_forward_slots[i];
        uintptr_t vacant = 0;
        if (!__atomic_compare_exchange_n(&slot->target, &vacant, *word, false, __ATOMIC_ACQUIRE,
                                         __ATOMIC_RELAXED))
            continue;
        slot->self = shown->self;
        slot->inner_self = shown->inner->self;
        slot->module = shown;
        slot->inner_module = shown->inner;
        *word = (uintptr_t)mca_forward_stubs[i];
        return MCA_OK;
    }
    return mca_error_set(error, MCA_ERR_UNAVAILABLE,
                         "open layers are passing on %d operations, which is the limit: close "
                         "some, or give the layer those that it leaves out",
                         FORWARDS);
}

static void release_word(uintptr_t word, const void *self)
{
    size_t index = (word - (uintptr_t)mca_forward_stubs) / STUB_SIZE;
    if (index < FORWARDS && mca_forward_slots[index].self == self)
        __atomic_store_n(&mca_forward_slots[index].target, 0, __ATOMIC_RELEASE);
}

#else

static mca_status pass_word(const mca_module *shown, uintptr_t *word, mca_error *error)
{
    (void)shown;
    (void)word;
    return mca_error_set(
        error, MCA_ERR_UNAVAILABLE,
        "on this kind of machine, a layer must fill in all that the inner one does");
}

static void release_word(uintptr_t word, const void *self)
{
    (void)word;
    (void)self;
}

#endif

static uintptr_t word_of(const void *ops, size_t size, size_t offset)
{
    uintptr_t word = 0;
    memcpy(&word, (const char *)ops + offset,
           size - offset < sizeof word ? size - offset : sizeof word);
    return word;
}

mca_status mca_forwards_make(const mca_module *shown, void *ops, size_t size, mca_error *error)
{
    for (size_t at = 0; at < size; at += sizeof(uintptr_t)) {
        uintptr_t word = word_of(shown->inner->ops, size, at);
        if (!word || word_of(ops, size, at))
            continue;
        mca_status status = pass_word(shown, &word, error);
        if (status)
            return status;
        memcpy((char *)ops + at, &word, size - at < sizeof word ? size - at : sizeof word);
    }
    return MCA_OK;
}

void mca_forwards_free(const void *ops, size_t size, const void *self)
{
    for (size_t at = 0; at < size; at += sizeof(uintptr_t))
        release_word(word_of(ops, size, at), self);
}
