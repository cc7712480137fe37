#include "platform/thread.h"

#include <pthread.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "ringside/memory.h"

struct rs_thread {
    pthread_t handle;
    void (*work)(void *user);
    void *user;
};

struct rs_lock {
    pthread_mutex_t handle;
};

struct rs_condition {
    pthread_cond_t handle;
};

size_t rs_processor_count(void)
{
    const long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 1 ? (size_t)count : 1;
}

static void *begin(void *user)
{
    const rs_thread *thread = user;
    thread->work(thread->user);
    return NULL;
}

rs_thread *rs_thread_start(void (*work)(void *user), void *user)
{
    rs_thread *thread = rs_alloc(1, sizeof *thread);
    *thread = (rs_thread){.work = work, .user = user};
    if (pthread_create(&thread->handle, NULL, begin, thread) == 0) { return thread; }
    free(thread);
    return NULL;
}

void rs_thread_join(rs_thread *thread)
{
    if (thread) { pthread_join(thread->handle, NULL); }
    free(thread);
}

/* Only on Linux does a thread have a priority of its own. */
void rs_thread_give_way(void)
{
#ifdef __linux__
    enum { NICENESS = 5 };
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + NICENESS);
#endif
}

rs_lock *rs_lock_new(void)
{
    rs_lock *lock = rs_alloc(1, sizeof *lock);
    if (pthread_mutex_init(&lock->handle, NULL) != 0) { abort(); } /* out of memory, as in rs_alloc */
    return lock;
}

void rs_lock_free(rs_lock *lock)
{
    if (lock) { pthread_mutex_destroy(&lock->handle); }
    free(lock);
}

void rs_lock_take(rs_lock *lock)
{
    pthread_mutex_lock(&lock->handle);
}

void rs_lock_release(rs_lock *lock)
{
    pthread_mutex_unlock(&lock->handle);
}

rs_condition *rs_condition_new(void)
{
    rs_condition *condition = rs_alloc(1, sizeof *condition);
    if (pthread_cond_init(&condition->handle, NULL) != 0) { abort(); }
    return condition;
}

void rs_condition_free(rs_condition *condition)
{
    if (condition) { pthread_cond_destroy(&condition->handle); }
    free(condition);
}

void rs_condition_wait(rs_condition *condition, rs_lock *lock)
{
    pthread_cond_wait(&condition->handle, &lock->handle);
}

void rs_condition_wait_for(rs_condition *condition, rs_lock *lock, int milliseconds)
{
    enum { MILLISECOND_NS = 1000000, SECOND_NS = 1000000000 };
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    const int64_t nanoseconds = until.tv_nsec + (int64_t)milliseconds * MILLISECOND_NS;
    until.tv_sec += (time_t)(nanoseconds / SECOND_NS);
    until.tv_nsec = (long)(nanoseconds % SECOND_NS);
    pthread_cond_timedwait(&condition->handle, &lock->handle, &until);
}

void rs_condition_wake(rs_condition *condition)
{
    pthread_cond_broadcast(&condition->handle);
}
