#include "draw/leaks.h"

/* LeakSanitizer's switches, which are NULL in an ordinary build. */
static void disable(void) __attribute__((weakref("__lsan_disable")));
static void enable(void) __attribute__((weakref("__lsan_enable")));

void rs_ignore_leaks(void)
{
    if (disable) { disable(); }
}

void rs_heed_leaks(void)
{
    if (enable) { enable(); }
}
