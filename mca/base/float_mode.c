/* The thread's rounding, traps and treatment of subnormals, without the flags that arithmetic
   raises. <fenv.h> has no portable call for all of them, and would make every host link libm. */
#include "mca/base/base.h"

#if defined(__x86_64__)

enum { SSE_FLAGS = 0x3f };

uint64_t mca_float_mode(void)
{
    uint16_t x87;
    __asm__ __volatile__("fnstcw %0" : "=m"(x87));
    return (uint64_t)x87 << 32 | (__builtin_ia32_stmxcsr() & ~(unsigned)SSE_FLAGS);
}

void mca_float_mode_set(uint64_t mode)
{
    uint16_t x87 = (uint16_t)(mode >> 32);
    __asm__ __volatile__("fldcw %0" : : "m"(x87));
    __builtin_ia32_ldmxcsr((unsigned)mode | (__builtin_ia32_stmxcsr() & SSE_FLAGS));
}

#elif defined(__aarch64__)

uint64_t mca_float_mode(void)
{
    uint64_t mode;
    __asm__ __volatile__("mrs %0, fpcr" : "=r"(mode));
    return mode;
}

void mca_float_mode_set(uint64_t mode)
{
    __asm__ __volatile__("msr fpcr, %0" : : "r"(mode));
}

#else

#include <fenv.h>

typedef union packed_mode {
    uint64_t word;
    femode_t mode;
} packed_mode;
_Static_assert(sizeof(packed_mode) == sizeof(uint64_t), "the floating-point mode is too large");

uint64_t mca_float_mode(void)
{
    packed_mode now = {0};
    fegetmode(&now.mode);
    return now.word;
}

void mca_float_mode_set(uint64_t mode)
{
    fesetmode(&(packed_mode){mode}.mode);
}

#endif
