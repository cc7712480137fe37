/* What the log's common wording and each rule set's own share. An event may come from any file, so no field is trusted.
 */
#ifndef RS_CORE_NARRATOR_H
#define RS_CORE_NARRATOR_H

#include "ringside/event.h"

/* Where a line of the log is written. */
typedef struct {
    rs_buffer *out;
    bool minor; /* set it for bookkeeping that a short log would leave out */
    const void *board;
    const char *(*name_of)(const void *board, const char *id);
} rs_narrator;

/* How events of one type are told. A table of these ends with {0}. */
typedef struct {
    rs_event_type type;
    /* Writes the line, or returns false, having written nothing. The caller makes the text safe to print. */
    bool (*tell)(rs_narrator *narrator, const rs_value *event);
} rs_wording;

/* Tells the event by a table, which may be NULL. Returns false if the table has no words for it. */
bool rs_tell(rs_narrator *narrator, const rs_wording *wordings, const rs_value *event);

/* Adds formatted text to the line. */
void rs_say(rs_narrator *narrator, const char *format, ...) RS_PRINTF(2, 3);

/* The name of the unit with that id, which may be NULL; never NULL itself. */
static inline const char *rs_name_of(const rs_narrator *narrator, const char *id)
{
    return narrator->name_of(narrator->board, id);
}

/* The same for the id under `key` in the event. */
static inline const char *rs_name_in(const rs_narrator *narrator, const rs_value *event, const char *key)
{
    return rs_name_of(narrator, rs_get_text(event, key, NULL));
}

/* The whole number under `key` in the event, or 0. */
static inline int64_t rs_whole_in(const rs_value *event, const char *key)
{
    return rs_get_int(event, key, 0);
}

#endif
