/* Who acts next (S8 to S10): the lowest priority, where a unit enters with 100 / SPD and waiting wears it down. */
#ifndef RS_RULES_STAGE_QUEUE_H
#define RS_RULES_STAGE_QUEUE_H

#include <assert.h>

#include "rules/stage/state.h"

/* Adds a unit at the back. */
static inline void rs_stage_queue_enter(rs_stage_queue *queue, int32_t unit, int64_t speed)
{
    assert(speed >= 1); /* S5 */
    const uint64_t hundred = UINT64_C(1000000000000000000);
    queue->tickets[queue->count++] = (rs_stage_ticket){hundred / (uint64_t)speed, unit};
}

/* The position of the ticket that leaves next; of equals, the first to have entered. The queue is not empty. */
static inline int32_t rs_stage_queue_next(const rs_stage_queue *queue)
{
    int32_t next = 0;
    for (int32_t i = 1; i < queue->count; i++) {
        if (queue->tickets[i].priority < queue->tickets[next].priority) { next = i; }
    }
    return next;
}

/* After a turn: drops the actor and the fallen, ages the rest, and has the actor enter again. */
static inline void rs_stage_queue_advance(rs_stage_queue *queue, const rs_stage_unit *units, int32_t actor)
{
    const int32_t count = queue->count;
    int32_t kept = 0;
    for (int32_t i = 0; i < count; i++) {
        const rs_stage_ticket ticket = queue->tickets[i];
        if (ticket.unit == actor || units[ticket.unit].down) { continue; }
        queue->tickets[kept++] = (rs_stage_ticket){ticket.priority * 3 / 5, ticket.unit};
    }
    queue->count = kept;
    rs_stage_queue_enter(queue, actor, units[actor].stats[RS_STAGE_SPD]);
}

#endif
