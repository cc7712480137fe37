#include "render/cpu/crew.h"

#include "platform/thread.h"
#include "ringside/memory.h"

#include <stdbool.h>
#include <stdlib.h>

enum { BATCH = 32 /* jobs taken at a time: neighbours share memory */, MAX_HELPERS = 15 };

struct rs_crew {
    rs_thread *helpers[MAX_HELPERS];
    size_t helper_count, helper_limit;
    rs_lock *lock; /* over all below */
    rs_condition *work, *done;
    rs_job_fn *job;
    void *user;
    size_t count, taken, finished;
    bool closing;
};

rs_crew *rs_crew_new(size_t size)
{
    rs_crew *crew = rs_alloc(1, sizeof *crew);
    crew->helper_limit = size > MAX_HELPERS ? MAX_HELPERS : size - 1;
    crew->lock = rs_lock_new();
    crew->work = rs_condition_new();
    crew->done = rs_condition_new();
    return crew;
}

void rs_crew_free(rs_crew *crew)
{
    if (!crew) { return; }
    rs_lock_take(crew->lock);
    crew->closing = true;
    rs_condition_wake(crew->work);
    rs_lock_release(crew->lock);
    for (size_t i = 0; i < crew->helper_count; i++) { rs_thread_join(crew->helpers[i]); }
    rs_condition_free(crew->done);
    rs_condition_free(crew->work);
    rs_lock_free(crew->lock);
    free(crew);
}

/* Called, and returns, with the lock held. */
static void do_jobs(rs_crew *crew)
{
    while (crew->taken < crew->count) {
        const size_t first = crew->taken, end = first + BATCH < crew->count ? first + BATCH : crew->count;
        crew->taken = end;
        rs_lock_release(crew->lock);
        for (size_t i = first; i < end; i++) { crew->job(crew->user, i); }
        rs_lock_take(crew->lock);
        crew->finished += end - first;
        if (crew->finished == crew->count) { rs_condition_wake(crew->done); }
    }
}

static void help(void *user)
{
    rs_crew *crew = user;
    rs_lock_take(crew->lock);
    for (do_jobs(crew); !crew->closing; do_jobs(crew)) { rs_condition_wait(crew->work, crew->lock); }
    rs_lock_release(crew->lock);
}

static void hire(rs_crew *crew, size_t wanted)
{
    while (crew->helper_count < wanted && crew->helper_count < crew->helper_limit) {
        crew->helpers[crew->helper_count] = rs_thread_start(help, crew);
        if (crew->helpers[crew->helper_count]) {
            crew->helper_count++;
        } else {
            crew->helper_limit = crew->helper_count;
        }
    }
}

void rs_crew_run(rs_crew *crew, size_t count, size_t per_helper, rs_job_fn *job, void *user)
{
    const size_t helpers = count / per_helper;
    hire(crew, helpers);
    rs_lock_take(crew->lock);
    crew->job = job;
    crew->user = user;
    crew->count = count;
    crew->taken = crew->finished = 0;
    if (helpers > 0) { rs_condition_wake(crew->work); }
    do_jobs(crew);
    while (crew->finished < crew->count) { rs_condition_wait(crew->done, crew->lock); }
    rs_lock_release(crew->lock);
}
