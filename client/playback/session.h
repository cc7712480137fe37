/* One battle being shown: where its events come from, their track, and what is known about them.
 * A scenario, a replay and a live pipe all end up as the same track, which is why they look the same. */
#ifndef RS_PLAYBACK_SESSION_H
#define RS_PLAYBACK_SESSION_H

#include "playback/cue_track.h"
#include "ringside/forecast.h"
#include "ringside/verify.h"
#include "theme/theme.h"

typedef struct {
    rs_pace_fn pace;
    bool has_seed; /* else the scenario's own */
    uint64_t seed;
    size_t battle; /* which of a replay's battles, from 1; 0 is the first too */
    size_t line;   /* or else the battle that holds this line of the file */
    bool played;   /* a person makes the choices of `side` */
    int32_t side;
    bool no_forecast;              /* for a thumbnail, or the calculator */
    rs_theme_source theme;         /* as the user gave it, which wins over the battle's own */
    rs_theme *shared_theme;        /* or else another session's, for another battle of the same scenario */
    rs_verify_options check;       /* how a replay is read and checked. A rerun falls back on what the battle allows */
    bool follow;                   /* the file is still being written */
    size_t most_bytes;             /* that its events may take; 0 for RS_MAX_HELD_BYTES */
    const struct rs_session *twin; /* whose events it borrows where they are the same; they are freed together */
} rs_session_options;

/* Read it freely; change it only through the functions below. */
typedef struct rs_session {
    rs_session_options options;
    char *path; /* as given */
    rs_cue_track track;
    rs_cursor cursor;
    const rs_value **events; /* the track's, with nothing concealed: for saving and verifying, never for drawing */
    size_t event_capacity;
    rs_scenario *scenario;    /* NULL for a replay that our rules cannot play */
    rs_battle *battle;        /* NULL for a replay */
    rs_verifier *verifier;    /* NULL for anything but a replay */
    rs_forecast *forecast;    /* NULL where there is none */
    struct rs_stream *stream; /* while a pipe is open */
    struct rs_recorder *recorder;
    rs_theme *theme;   /* NULL until the first event */
    int32_t viewer;    /* the side whose secrets alone are shown, or RS_NOBODY for all */
    int32_t now;       /* the playhead, as last told */
    rs_status trouble; /* why the events stopped early or could not be recorded, with the words in `note` */
    rs_error note;     /* for the user, or empty: a cut, a fault, further battles in the file */
    rs_arena arena;
    size_t number;     /* of a replay's battle in its file, from 1 */
    bool more_battles; /* its file holds others, which were not read */
    /* A pipe cannot be read again, so its other battles are kept, each as a session that goes when this one does. */
    struct rs_session *earlier, *later;
} rs_session;

/* Opens a scenario or a replay; "-" is standard input. A file is read, and a scenario played, as far as can be at
 * once; a pipe waits for rs_session_poll. The caller owns *out, which is NULL on failure. */
rs_status rs_session_open(const char *path, const rs_session_options *options, rs_session **out, rs_error *err);

/* A replay's session for a caller that reads the events itself: it gives each to rs_session_hear, and then calls
 * rs_session_finish with the place of the next. */
rs_session *rs_session_expect(const char *path, const rs_session_options *options);
void rs_session_hear(rs_session *session, const rs_entry *entry);
void rs_session_finish(rs_session *session, size_t line, bool cut);

/* Makes `other`, another battle of the same pipe, the one that is polled and shown in place of `session`. */
void rs_session_turn_to(rs_session *session, rs_session *other);

/* The first battle that is kept of the session's pipe: perhaps itself. */
const rs_session *rs_session_earliest(const rs_session *session);

/* As rs_session_open for a scenario, which the session takes over even on failure. */
rs_status rs_session_play(rs_scenario *scenario, const char *path, const rs_session_options *options, rs_session **out,
                          rs_error *err);

/* A new session that is `session` up to the end of `turn`, and from there has a person playing `side` (or RS_NOBODY) on
 * the stream of `seed`. Bad input, with the reason, unless `session` is over and true. */
rs_status rs_session_branch(const rs_session *session, int64_t turn, int side, uint64_t seed, rs_session **out,
                            rs_error *err);

/* Writes a battle that we play to `path`, which is borrowed: all so far at once, and the rest as it happens. */
void rs_session_record(rs_session *session, const char *path);

/* Ends a battle that awaits a choice as unfinished, so that its record is whole. */
void rs_session_abandon(rs_session *session);

/* Abandons the session and releases it. Accepts NULL. */
void rs_session_free(rs_session *session);

/* Takes in what a pipe has brought, without blocking. Returns whether anything changed. */
bool rs_session_poll(rs_session *session);

/* Waits for the pipe's end and for the forecast, so that an export is the same every time. */
void rs_session_complete(rs_session *session);

/* Reads the theme afresh from its files. On failure the old one stays. */
rs_status rs_session_reload_theme(rs_session *session, rs_error *err);

/* Starts on the win chances of a whole battle that was opened with `no_forecast`. A second call does nothing. */
void rs_session_begin_forecast(rs_session *session);

/* About how much memory its events and their cues take. */
size_t rs_session_bytes(const rs_session *session);

/* Whether more events may come, from a pipe or after a choice. */
bool rs_session_growing(const rs_session *session);

/* Whether the battle awaits the person's choice; rs_battle_prompt on `battle` then gives the menu. */
bool rs_session_waiting(const rs_session *session);

/* Makes the awaited choice, and plays on to the next. */
rs_status rs_session_choose(rs_session *session, const rs_value *choice, rs_error *err);

/* The moment at `tick`; see rs_cursor_seek. */
rs_moment rs_session_moment(rs_session *session, double tick);

/* A replay's verdict so far, or NULL for a battle that we play ourselves. */
const rs_verdict *rs_session_verdict(const rs_session *session);

/* The tick at which a wrong replay's first fault is on screen, or 0. */
int32_t rs_session_fault_tick(const rs_session *session);

/* The tick at which a fault or a warning is on screen. */
int32_t rs_session_problem_tick(const rs_session *session, const rs_problem *problem);

/* The first of the problems that is on screen at `tick` or later; their count if there is none. */
size_t rs_session_problem_from(const rs_session *session, rs_problems problems, double tick);

/* The fault, or else the warning, that is on screen at just that tick; or NULL. */
const rs_problem *rs_session_problem_at(const rs_session *session, bool fault, double tick);

/* How the battles that are opened with these options are checked. */
rs_verify_options rs_session_check(const rs_session_options *options);

/* The `start` event as the viewer may see it, or NULL while there is none. */
const rs_value *rs_session_start(const rs_session *session);

/* The seed to tell the user, even where `start` is concealed from a player; negative if there is none. */
int64_t rs_session_seed(const rs_session *session);

/* The scenario's title, or else the file's name. */
const char *rs_session_title(const rs_session *session);

/* Writes the replay. A battle that awaits a choice is saved as unfinished, and goes on. */
rs_status rs_session_save(const rs_session *session, const char *path, rs_error *err);

#endif
