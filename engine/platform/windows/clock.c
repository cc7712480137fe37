#include "platform/clock.h"

#include "platform/windows/win32.h"

double rs_clock(void)
{
    LARGE_INTEGER now;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&now);
    QueryPerformanceFrequency(&rate);
    return (double)now.QuadPart / (double)rate.QuadPart;
}

static double seconds_in(FILETIME time)
{
    return (double)((ULONGLONG)time.dwHighDateTime << 32 | time.dwLowDateTime) / 1e7;
}

double rs_processor_time(void)
{
    FILETIME began, ended, system, own;
    return GetProcessTimes(GetCurrentProcess(), &began, &ended, &system, &own) ? seconds_in(system) + seconds_in(own)
                                                                               : 0;
}

void rs_sleep(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}
