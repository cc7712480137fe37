#include "page/transcript.h"

#include "page/html.h"

enum { MOST_LINES = 5000 }; /* more would slow the browser, and nobody would hear them out */

void rs_write_transcript(rs_buffer *out, const rs_session *session)
{
    const rs_cue *cue = session->track.cues;
    rs_board board = {0};
    rs_buffer line = {0};
    size_t left = session->track.count;
    rs_buffer_put(out, "<h2>");
    rs_html_text(out, rs_session_title(session));
    rs_buffer_put(out, "</h2>\n");
    for (size_t lines = 0; left && lines < MOST_LINES; cue++, left--) {
        rs_buffer_truncate(&line, 0);
        rs_board_apply(&board, cue->event);
        if (!rs_narrate(&board, cue->event, &line)) { continue; }
        const bool heading = cue->type == RS_EVENT_TURN;
        heading ? rs_buffer_format(out, "<h3 data-turn=\"%lld\">", (long long)cue->turn) : rs_buffer_put(out, "<p>");
        rs_html_text(out, rs_buffer_text(&line));
        rs_buffer_put(out, heading ? "</h3>\n" : "</p>\n");
        lines++;
    }
    if (left) { rs_buffer_format(out, "<p>The player shows %zu more events.</p>\n", left); }
    rs_buffer_free(&line);
    rs_board_free(&board);
}
