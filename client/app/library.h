/* The bundled battles: whatever scenarios stand in the assets' battles/ folder. */
#ifndef RS_APP_LIBRARY_H
#define RS_APP_LIBRARY_H

#include "playback/session.h"

/* Zero is empty. */
typedef struct {
    rs_session **sessions; /* played out, in the order of the rule sets; each set's best demo, RULES.json, leads it */
    size_t count, capacity;
    rs_error warning; /* about a file that was left out, or empty */
} rs_library;

/* Fills an empty library. It fails only if there is no battle to show. Free it even then. */
rs_status rs_library_load(rs_library *library, rs_error *err);

/* Releases the sessions and leaves an empty library. */
void rs_library_free(rs_library *library);

#endif
