/* Events that an importer has made and not yet given, for the kinds of log that are read a battle at a time. */
#ifndef RS_IMPORT_QUEUE_H
#define RS_IMPORT_QUEUE_H

#include "ringside/replay.h"

/* Zero is empty. */
typedef struct {
    rs_arena arena;
    rs_entry *entries;
    size_t count, capacity, given;
} rs_event_queue;

/* Adds a copy of `event`. With `worked_out`, the log had only its change or only its level. */
void rs_queue_add(rs_event_queue *queue, size_t line, bool worked_out, rs_value event);

/* An event written out in place: RS_EVENT(RS_EVENT_DOWN, rs_text(RS_KEY(target), id)). */
#define RS_EVENT(kind, ...) RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(kind)), __VA_ARGS__)

/* Puts copies of the events of `first` in front of those of a queue that has given none. */
void rs_queue_put_before(rs_event_queue *queue, const rs_event_queue *first);

/* Gives the oldest event, copied into `arena`. Returns false if there is none. */
bool rs_queue_next(rs_event_queue *queue, rs_arena *arena, rs_entry *entry);

/* Releases the memory and leaves it empty. */
void rs_queue_free(rs_event_queue *queue);

#endif
