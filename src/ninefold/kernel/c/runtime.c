/* What a C library would otherwise provide, and the question of which build may run. */
#include <stddef.h>

#include "board.h"

/* The compiler calls these to copy and clear large structures. A sanitizer brings its own. */
#if !__STDC_HOSTED__ && !defined(__wasm__) && !defined(_WIN32)
void *memcpy(void *restrict to, const void *restrict from, size_t size) {
    size_t done = 0;
    for (; done + 32 <= size; done += 32)
        __builtin_memcpy_inline((char *)to + done, (const char *)from + done, 32);
    for (; done < size; done++) ((char *)to)[done] = ((const char *)from)[done];
    return to;
}

void *memset(void *to, int byte, size_t size) {
    size_t done = 0;
    for (; done + 32 <= size; done += 32) __builtin_memset_inline((char *)to + done, byte, 32);
    for (; done < size; done++) ((char *)to)[done] = (char)byte;
    return to;
}
#endif

#ifdef __x86_64__
#include <cpuid.h>

/* The AVX2 build is compiled for all of x86-64-v3, so every part of that level is checked. */
EXPORT int ninefold_has_avx2(void) {
    const unsigned basic = bit_FMA | bit_MOVBE | bit_POPCNT | bit_OSXSAVE | bit_AVX | bit_F16C;
    const unsigned extended = bit_BMI | bit_AVX2 | bit_BMI2;
    unsigned a, b, c, d;
    if (!__get_cpuid(1, &a, &b, &c, &d) || (c & basic) != basic) return 0;
    if (!__get_cpuid_count(7, 0, &a, &b, &c, &d) || (b & extended) != extended) return 0;
    if (!__get_cpuid(0x80000001, &a, &b, &c, &d) || !(c & bit_LZCNT)) return 0;
    __asm__("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    return (a & 6) == 6; /* the operating system saves the wide registers */
}
#else
EXPORT int ninefold_has_avx2(void) { return 0; }
#endif
