#include "draw/leaks.h"

/* LeakSanitizer's switches, which are NULL in an ordinary build. Only ELF has weak references that work. */
#ifdef __ELF__
static void disable(void) __attribute__((weakref("__lsan_disable")));
static void enable(void) __attribute__((weakref("__lsan_enable")));
#else
static void (*const disable)(void) = 0;
static void (*const enable)(void) = 0;
#endif

void rs_ignore_leaks(void)
{
    if (disable) { disable(); }
}

void rs_heed_leaks(void)
{
    if (enable) { enable(); }
}
