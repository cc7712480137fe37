#include "slides/timing.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "playback/reel.h"

enum { BATTLE_STOPS = 4 };

/* In seconds. */
static const double playbill_time = 4, result_time = 3, picture_time = 5, chart_time = 8;
static const double note_arrival = 0.4, least_excerpt = 1.5;

/* Time to read it unhurried, in any script. */
static double reading_time(const char *text)
{
    const double bytes_per_second = 16;
    return text ? 1.2 + (double)strlen(text) / bytes_per_second : 0;
}

static void time_still(rs_open_slide *open)
{
    const rs_slide *slide = &open->slide;
    const double least = slide->kind == RS_SLIDE_SIM ? chart_time : slide->kind == RS_SLIDE_IMAGE ? picture_time : 3;
    const double reading = reading_time(slide->title) + reading_time(slide->text) + reading_time(slide->caption);
    open->seconds = slide->seconds > 0 ? slide->seconds : fmax(least, reading * 0.8);
    open->rest = fmin(RS_SLIDE_ENTRANCE, open->seconds - RS_SLIDE_FADE);
}

static rs_status check_turn(const rs_session *session, int64_t turn, rs_error *err)
{
    const int64_t turns = rs_cue_track_turns(&session->track);
    if (turn <= turns) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "turn %lld is past the end: %s has %lld turn%s", (long long)turn, session->path,
                   (long long)turns, rs_plural(turns));
}

static double turn_start(const rs_cue_track *track, int64_t turn)
{
    return turn > 0 ? fmin(rs_cue_track_turn_end(track, turn - 1) + 1, track->length) : 0;
}

/* Where a turn is held: on its last blow, with the number still up, or else on the last thing that it did. */
static double climax_of(const rs_cue_track *track, int64_t turn)
{
    const double end = rs_cue_track_turn_end(track, turn);
    double best = end;
    int best_rank = 1;
    for (size_t i = rs_cue_track_applied(track, turn_start(track, turn)); i < rs_cue_track_applied(track, end); i++) {
        const rs_cue *cue = &track->cues[i];
        const bool blow = cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_MISS;
        const bool deed = cue->type == RS_EVENT_HEAL || cue->type == RS_EVENT_STATUS || cue->type == RS_EVENT_SHIELD;
        const int rank = cue->length < RS_LABELLED_CUE ? 0 : blow ? 2 + (cue->actor != RS_NO_UNIT) : deed;
        if (rank < best_rank) { continue; }
        best_rank = rank;
        best = fmin(cue->start + cue->length / 2.0, end);
    }
    return best;
}

static void add_wait(rs_open_slide *open, const rs_take *hold)
{
    open->stops[open->stop_count++] = (rs_stop){hold->start + note_arrival, hold->start + hold->seconds, true};
}

/* Plays up to `tick`, and through a fault or a diff's parting if that comes first. Returns `tick`. */
static double play_to(rs_open_slide *open, double first, double tick)
{
    rs_edit *edit = &open->excerpt.edit;
    const rs_playhead *playhead = &open->excerpt.hud.playhead;
    if (playhead->stop > first && playhead->stop < tick) {
        rs_edit_play_out(edit, first, playhead->stop, playhead, INFINITY);
        add_wait(open, &edit->takes[edit->count - 1]);
        first = playhead->stop;
    }
    rs_edit_play(edit, first, tick, playhead->speed);
    return tick;
}

/* A note comes with its turn, or once the note before has been read, and stays until its turn is over and it has been
 * read too. One that holds stops the excerpt until then. */
static void lay_out_excerpt(rs_open_slide *open, double first, double last)
{
    const rs_slide *slide = &open->slide;
    const rs_cue_track *track = &rs_hud_lead(&open->excerpt.hud)->track;
    rs_edit *edit = &open->excerpt.edit;
    double read_by = 0;
    open->notes = rs_arena_alloc(&open->arena, slide->note_count, sizeof *open->notes);
    open->stops = rs_arena_alloc(&open->arena, slide->note_count + 1, sizeof *open->stops);
    for (; open->note_count < slide->note_count; open->note_count++) {
        const rs_note *note = &slide->notes[open->note_count];
        first = play_to(open, first, fmax(first, fmin(turn_start(track, note->turn), last)));
        const double waiting = read_by - rs_edit_seconds(edit);
        if (waiting > 0) { rs_edit_hold(edit, first, waiting); }
        const double from = rs_edit_seconds(edit);
        read_by = from + reading_time(note->text) * 0.6;
        if (note->hold) {
            first = play_to(open, first, fmax(first, fmin(climax_of(track, note->turn), last)));
            rs_edit_hold(edit, first, fmax(reading_time(note->text), 2));
            add_wait(open, &edit->takes[edit->count - 1]);
            read_by = 0;
        }
        open->notes[open->note_count] = (rs_timed_note){note->text, from, from + reading_time(note->text)};
    }
    const rs_playhead *playhead = &open->excerpt.hud.playhead;
    const bool ends_on_stop = playhead->stop == last;
    play_to(open, first, last);
    rs_edit_play_out(edit, last, last, &(rs_playhead){.stop = ends_on_stop ? last : 0}, track->length);
    const double unread = fmax(read_by, fmax(reading_time(slide->caption), least_excerpt)) - rs_edit_seconds(edit);
    if (unread > 0) { rs_edit_hold(edit, last, unread); }
    for (size_t i = 0; i < open->note_count; i++) {
        const double end = rs_cue_track_turn_end(track, slide->notes[i].turn);
        const double until = fmax(open->notes[i].until, end >= last ? INFINITY : rs_edit_time(edit, end));
        open->notes[i].until = i + 1 < open->note_count ? fmin(until, open->notes[i + 1].from) : until;
    }
}

static rs_status time_excerpt(rs_open_slide *open, const rs_value **at, rs_error *err)
{
    const rs_slide *slide = &open->slide;
    const rs_hud *hud = &open->excerpt.hud;
    const rs_session *session = rs_hud_lead(hud);
    const rs_cue_track *track = &session->track;
    *at = rs_slide_value(slide->source, "from");
    if (check_turn(session, slide->from, err) != RS_OK) { return RS_BAD_INPUT; }
    *at = rs_slide_value(slide->source, "to");
    if (check_turn(session, slide->to, err) != RS_OK) { return RS_BAD_INPUT; }
    for (size_t i = 0; i < slide->note_count; i++) {
        *at = rs_slide_value(slide->notes[i].source, "turn");
        if (check_turn(session, slide->notes[i].turn, err) != RS_OK) { return RS_BAD_INPUT; }
    }
    int64_t from = slide->from;
    double last = slide->to == RS_NOT_GIVEN ? track->length : rs_cue_track_turn_end(track, slide->to);
    /* Left to itself, it shows the run-up to a fault or to where two battles part, and what its notes are about. */
    const double stop = hud->playhead.stop;
    const int64_t stop_turn = rs_cue_track_turn_at(track, stop);
    if (stop > 0 && from == RS_NOT_GIVEN && stop <= last) {
        from = slide->note_count && slide->notes[0].turn < stop_turn ? slide->notes[0].turn : stop_turn - 1;
    }
    if (stop > 0 && slide->to == RS_NOT_GIVEN && stop >= turn_start(track, from)) {
        const int64_t noted = slide->note_count ? slide->notes[slide->note_count - 1].turn : -1;
        last = noted > stop_turn ? rs_cue_track_turn_end(track, noted) : stop;
    }
    lay_out_excerpt(open, fmin(turn_start(track, from), last), last);
    return RS_OK;
}

rs_status rs_time_slide(rs_open_slide *open, const rs_value **at, rs_error *err)
{
    const rs_slide *slide = &open->slide;
    if (!rs_slide_has_excerpt(open)) {
        time_still(open);
        return RS_OK;
    }
    if (slide->highlights > 0) {
        rs_cut_reel(open->excerpt.hud.sessions[0], slide->highlights, slide->speed, &open->excerpt.edit);
    } else if (time_excerpt(open, at, err) != RS_OK) {
        return RS_BAD_INPUT;
    }
    open->rest = rs_edit_seconds(&open->excerpt.edit);
    open->seconds = open->rest + RS_SLIDE_FADE;
    return RS_OK;
}

static int by_time(const void *left, const void *right)
{
    const rs_stop *a = left;
    const rs_stop *b = right;
    return (a->at > b->at) - (a->at < b->at);
}

static void add_jump(rs_open_slide *open, double tick)
{
    const double at = open->playbill + rs_edit_time(&open->excerpt.edit, tick);
    open->stops[open->stop_count++] = (rs_stop){at, at};
}

rs_status rs_time_battle(rs_open_slide *open, const rs_slideshow_options *options, rs_error *err)
{
    const rs_session *session = open->excerpt.hud.sessions[0];
    const rs_cue_track *track = &session->track;
    if (options->starts_late && check_turn(session, options->after_turn, err) != RS_OK) { return RS_BAD_INPUT; }
    /* The scene's own title card would only repeat ours. */
    const double first = options->starts_late ? rs_cue_track_turn_end(track, options->after_turn)
                         : track->count > 1   ? track->cues[1].start
                                              : 0;
    rs_edit_play(&open->excerpt.edit, first, track->length, 1);
    rs_edit_hold(&open->excerpt.edit, track->length, result_time);
    open->playbill = playbill_time;
    open->seconds = playbill_time + rs_edit_seconds(&open->excerpt.edit);
    open->rest = open->seconds - RS_SLIDE_FADE;

    rs_beat beats[BATTLE_STOPS];
    const size_t count = rs_best_beats(session, beats, RS_COUNT(beats));
    open->stops = rs_arena_alloc(&open->arena, count + 2, sizeof *open->stops);
    add_jump(open, first);
    for (size_t i = 0; i < count; i++) {
        if (beats[i].first > first) { add_jump(open, beats[i].first); }
    }
    if (track->length > first) { add_jump(open, track->length); }
    qsort(open->stops, open->stop_count, sizeof *open->stops, by_time);
    return RS_OK;
}
