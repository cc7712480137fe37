#include "import/queue.h"

#include <stdlib.h>
#include <string.h>

void rs_queue_add(rs_event_queue *queue, size_t line, bool worked_out, rs_value event)
{
    queue->entries = rs_grow(queue->entries, &queue->capacity, queue->count + 1, sizeof *queue->entries);
    queue->entries[queue->count++] = (rs_entry){rs_copy(&queue->arena, &event), line, .worked_out = worked_out};
}

void rs_queue_put_before(rs_event_queue *queue, const rs_event_queue *first)
{
    queue->entries = rs_grow(queue->entries, &queue->capacity, queue->count + first->count, sizeof *queue->entries);
    memmove(queue->entries + first->count, queue->entries, queue->count * sizeof *queue->entries);
    queue->count += first->count;
    for (size_t i = 0; i < first->count; i++) {
        queue->entries[i] = first->entries[i];
        queue->entries[i].event = rs_copy(&queue->arena, first->entries[i].event);
    }
}

bool rs_queue_next(rs_event_queue *queue, rs_arena *arena, rs_entry *entry)
{
    if (queue->given == queue->count) {
        queue->given = queue->count = 0;
        rs_arena_clear(&queue->arena);
        return false;
    }
    *entry = queue->entries[queue->given++];
    entry->event = rs_copy(arena, entry->event);
    return true;
}

void rs_queue_free(rs_event_queue *queue)
{
    rs_arena_free(&queue->arena);
    free(queue->entries);
    *queue = (rs_event_queue){0};
}
