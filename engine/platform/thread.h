/* Threads, locks and conditions. A page has no threads, so whoever starts one must be able to do its work alone. */
#ifndef RS_PLATFORM_THREAD_H
#define RS_PLATFORM_THREAD_H

#include <stddef.h>

typedef struct rs_thread rs_thread;
typedef struct rs_lock rs_lock;
typedef struct rs_condition rs_condition;

/* How many threads can run at once; at least 1. */
size_t rs_processor_count(void);

/* Runs `work` on a new thread. NULL if the system gives none. */
rs_thread *rs_thread_start(void (*work)(void *user), void *user);

/* Waits for its end, and frees it. Accepts NULL. */
void rs_thread_join(rs_thread *thread);

/* Lets other threads go before this one on a busy machine, where the system has a way. */
void rs_thread_give_way(void);

/* A lock is not recursive. Freeing accepts NULL. */
rs_lock *rs_lock_new(void);
void rs_lock_free(rs_lock *lock);
void rs_lock_take(rs_lock *lock);
void rs_lock_release(rs_lock *lock);

/* Freeing accepts NULL. */
rs_condition *rs_condition_new(void);
void rs_condition_free(rs_condition *condition);

/* Releases the lock, sleeps until woken, and takes it again. It may wake for nothing, so ask again in a loop. */
void rs_condition_wait(rs_condition *condition, rs_lock *lock);

/* The same, but no longer than this. */
void rs_condition_wait_for(rs_condition *condition, rs_lock *lock, int milliseconds);

/* Wakes every thread that waits. */
void rs_condition_wake(rs_condition *condition);

#endif
