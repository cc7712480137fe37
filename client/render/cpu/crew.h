/* Threads that sleep until there are many like jobs to share. The caller works too, so none need start. */
#ifndef RS_RENDER_CPU_CREW_H
#define RS_RENDER_CPU_CREW_H

#include <stddef.h>

typedef struct rs_crew rs_crew;
typedef void rs_job_fn(void *user, size_t index);

/* A crew of at most `size`, the caller included. Each thread starts when it is first needed. */
rs_crew *rs_crew_new(size_t size);
/* Accepts NULL. */
void rs_crew_free(rs_crew *crew);
/* Calls `job` once for each index below `count`, and returns when all are done. A helper is worth waking for each
 * `per_helper` jobs. */
void rs_crew_run(rs_crew *crew, size_t count, size_t per_helper, rs_job_fn *job, void *user);

#endif
