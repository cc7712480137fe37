#include "ringside/event.h"

#include <string.h>

#define WORD(constant, word) #word,
static const char *const words[RS_EVENT_TYPES] = {"", RS_EVENT_TABLE(WORD)};

rs_event_type rs_event_type_named(const char *word)
{
    for (int type = 1; word && type < RS_EVENT_TYPES; type++) {
        if (word[0] == words[type][0] && strcmp(word, words[type]) == 0) { return (rs_event_type)type; }
    }
    return RS_EVENT_OTHER;
}

const char *rs_event_type_name(rs_event_type type)
{
    return words[type];
}

rs_event_type rs_event_type_of(const rs_value *event)
{
    return rs_event_type_named(rs_get_text(event, RS_KEY(type), NULL));
}

bool rs_event_is(const rs_value *event, rs_event_type type)
{
    return type == RS_EVENT_OTHER ? rs_event_type_of(event) == type : rs_has_text(event, RS_KEY(type), words[type]);
}
