#include "platform/clock.h"

#include <time.h>

static double seconds_on(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

double rs_clock(void)
{
    return seconds_on(CLOCK_MONOTONIC);
}

double rs_processor_time(void)
{
    return seconds_on(CLOCK_PROCESS_CPUTIME_ID);
}

void rs_sleep(int milliseconds)
{
    nanosleep(&(struct timespec){.tv_sec = milliseconds / 1000, .tv_nsec = milliseconds % 1000 * 1000000L}, NULL);
}
