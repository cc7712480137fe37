#include "platform/thread.h"

#include <process.h>
#include <stdlib.h>

#include "platform/windows/win32.h"
#include "ringside/memory.h"

struct rs_thread {
    HANDLE handle;
    void (*work)(void *user);
    void *user;
};

/* Zero is how each begins, and neither needs tearing down. */
struct rs_lock {
    SRWLOCK handle;
};

struct rs_condition {
    CONDITION_VARIABLE handle;
};

size_t rs_processor_count(void)
{
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors > 1 ? system.dwNumberOfProcessors : 1;
}

static unsigned WINAPI begin(void *user)
{
    const rs_thread *thread = user;
    thread->work(thread->user);
    return 0;
}

rs_thread *rs_thread_start(void (*work)(void *user), void *user)
{
    rs_thread *thread = rs_alloc(1, sizeof *thread);
    *thread = (rs_thread){.work = work, .user = user};
    const uintptr_t handle = _beginthreadex(NULL, 0, begin, thread, 0, NULL);
    thread->handle = (HANDLE)handle;
    if (handle) { return thread; }
    free(thread);
    return NULL;
}

void rs_thread_join(rs_thread *thread)
{
    if (!thread) { return; }
    WaitForSingleObject(thread->handle, INFINITE);
    CloseHandle(thread->handle);
    free(thread);
}

void rs_thread_give_way(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

rs_lock *rs_lock_new(void)
{
    return rs_alloc(1, sizeof(rs_lock));
}

void rs_lock_free(rs_lock *lock)
{
    free(lock);
}

void rs_lock_take(rs_lock *lock)
{
    AcquireSRWLockExclusive(&lock->handle);
}

void rs_lock_release(rs_lock *lock)
{
    ReleaseSRWLockExclusive(&lock->handle);
}

rs_condition *rs_condition_new(void)
{
    return rs_alloc(1, sizeof(rs_condition));
}

void rs_condition_free(rs_condition *condition)
{
    free(condition);
}

void rs_condition_wait(rs_condition *condition, rs_lock *lock)
{
    SleepConditionVariableSRW(&condition->handle, &lock->handle, INFINITE, 0);
}

void rs_condition_wait_for(rs_condition *condition, rs_lock *lock, int milliseconds)
{
    SleepConditionVariableSRW(&condition->handle, &lock->handle, (DWORD)milliseconds, 0);
}

void rs_condition_wake(rs_condition *condition)
{
    WakeAllConditionVariable(&condition->handle);
}
