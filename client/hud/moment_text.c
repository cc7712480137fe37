#include "hud/moment_text.h"

#include <inttypes.h>
#include <string.h>

#include "hud/wording.h"
#include "ringside/file.h"
#include "ringside/shell.h"

enum { LINES_OF_LOG = 6, LONGEST_EVENT = 4000 };

static void put_event(rs_buffer *out, const char *label, const rs_value *event)
{
    if (!event) { return; }
    rs_buffer json = {0};
    rs_write_json(&json, event);
    rs_buffer_format(out, "%s: ", label);
    rs_buffer_printable(out, json.length <= LONGEST_EVENT ? json.data : rs_value_words(event).text);
    rs_buffer_put(out, "\n");
    rs_buffer_free(&json);
}

/* Returns the problem that is on screen, or NULL. */
static const rs_problem *put_problem(rs_buffer *out, const rs_session *session, double tick)
{
    const rs_problem *fault = rs_session_problem_at(session, true, tick);
    const rs_problem *problem = fault ? fault : rs_session_problem_at(session, false, tick);
    if (!problem) { return NULL; }
    rs_buffer_format(out, "%s at line %zu: %s", fault ? "Wrong" : "Warning", problem->line, problem->message);
    rs_buffer_format(out, problem->check ? " [%s]\n" : "\n", problem->check);
    return problem;
}

static void put_battle(rs_buffer *out, const rs_session *session, double tick)
{
    const rs_cue_track *track = &session->track;
    const size_t applied = rs_cue_track_applied(track, tick);
    const size_t first = applied > LINES_OF_LOG ? applied - LINES_OF_LOG : 0;
    rs_telling told[LINES_OF_LOG];
    rs_tell_cues(track, first, applied - first, told);
    rs_buffer_printable(out, rs_file_name(session->path));
    if (session->number > 1) { rs_buffer_format(out, ", battle %zu", session->number); }
    rs_buffer_format(out, ", turn %" PRId64, rs_cue_track_turn_at(track, tick));
    if (rs_session_seed(session) >= 0) { rs_buffer_format(out, ", seed %" PRId64, rs_session_seed(session)); }
    rs_buffer_put(out, "\n");
    for (size_t i = first; i < applied; i++) {
        rs_buffer_format(out, "%c %4zu  %s\n", i + 1 == applied ? '>' : ' ', track->cues[i].line,
                         told[i - first].words.text);
    }
    const rs_problem *problem = put_problem(out, session, tick);
    put_event(out, problem ? "Recorded" : "Event",
              problem && problem->cut_short ? NULL
              : applied                     ? track->cues[applied - 1].event
                                            : NULL);
    put_event(out, "Expected", problem ? problem->expected_event : NULL);
}

/* Whether opening its path again gives this very battle. */
static bool can_reopen(const rs_session *session)
{
    return strcmp(session->path, "-") != 0 &&
           !(session->battle && (session->options.played || session->track.last.branch));
}

static void put_command(rs_buffer *out, const rs_hud *hud)
{
    const rs_session *session = hud->sessions[0];
    const rs_session *other = hud->sessions[1];
    if (!can_reopen(session) || (other && !can_reopen(other))) {
        rs_buffer_put(out, "No file holds this battle yet: Ctrl-S saves it.\n");
        return;
    }
    rs_buffer_put(out, other ? "ringside diff " : "ringside watch ");
    rs_put_shell_word(out, session->path);
    if (other) {
        rs_buffer_put(out, " ");
        rs_put_shell_word(out, other->path);
    }
    rs_put_check_options(out, &session->options.check);
    const rs_session *played = session->battle || !other ? session : other;
    if (played->battle && played->options.has_seed) { rs_buffer_format(out, " --seed %" PRIu64, played->options.seed); }
    const size_t applied = rs_cue_track_applied(&session->track, hud->playhead.tick);
    const size_t number = other && other->number > session->number ? other->number : session->number;
    if (number > 1) { rs_buffer_format(out, " --battle %zu", number); }
    if (!other) {
        rs_buffer_format(out, " --line %zu", session->track.cues[applied ? applied - 1 : 0].line);
    } else if (!rs_hud_stopped(hud)) {
        rs_buffer_format(out, " --turn %" PRId64, rs_cue_track_turn_at(&rs_hud_lead(hud)->track, hud->playhead.tick));
    }
    rs_buffer_put(out, "\n");
}

void rs_put_moment(rs_buffer *out, const rs_hud *hud)
{
    put_battle(out, hud->sessions[0], hud->playhead.tick);
    if (hud->sessions[1]) { put_battle(out, hud->sessions[1], hud->playhead.tick); }
    put_command(out, hud);
}
