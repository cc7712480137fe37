/* The work here is bounded by the timeline's width rather than the battle's length: turns, markers and the graph's
 * points are all thinned to what can be told apart. */
#include "hud/timeline.h"

#include <math.h>

#include "hud/badge.h"
#include "hud/graph.h"
#include "playback/highlights.h"
#include "scenes/parts/appearance.h"

enum { TRACK_WIDTH = 1008, MARKER_WIDTH = 15, CROWD = 48 /* of marks, past which markers keep further apart */ };
enum { WIDEST_NAME = 110, TAB_PADDING = 6, TAB_HEIGHT = 15 /* which leaves a marker room between the two */ };

#define TRACK RS_RGB(0x1f1b40)

double rs_timeline_tick(const rs_hud *hud, float x)
{
    return (double)rs_ramp(x, RS_TIMELINE.x, RS_TIMELINE.x + RS_TIMELINE.w) * rs_hud_lead(hud)->track.length;
}

float rs_timeline_x(const rs_hud *hud, double tick)
{
    const int32_t length = rs_hud_lead(hud)->track.length;
    return RS_TIMELINE.x + RS_TIMELINE.w * (length > 0 ? rs_clamp((float)(tick / length), 0, 1) : 0);
}

const char *rs_marker_name(int kind)
{
    static const char *const names[RS_MARK_KINDS] = {
        [RS_MARK_CRIT] = "crit", [RS_MARK_BREAK] = "break",   [RS_MARK_DOWN] = "down",
        [RS_MARK_WAVE] = "wave", [RS_MARK_BRANCH] = "branch", [RS_MARK_SWING] = "swing"};
    return names[kind];
}

static void draw_fork(rs_canvas *canvas, rs_point centre)
{
    const rs_point prongs[] = {rs_point_move(centre, -3, -3.5f), centre, rs_point_move(centre, 3, -3.5f)};
    rs_stroke_polyline(canvas, prongs, RS_COUNT(prongs), 1.8f, RS_INK);
    rs_stroke_line(canvas, centre, rs_point_move(centre, 0, 4), 1.8f, RS_INK);
}

static void draw_disc(rs_canvas *canvas, rs_point centre, rs_colour colour)
{
    rs_fill_circle(canvas, centre, 8, RS_INK);
    rs_fill_circle(canvas, centre, 6.8f, colour);
}

void rs_draw_marker(rs_canvas *canvas, int kind, rs_point centre)
{
    switch (kind) {
    case RS_MARK_CRIT:
        rs_fill_star(canvas, centre, 9.5f, 4.8f, 5, RS_INK);
        rs_fill_star(canvas, centre, 7.2f, 3.3f, 5, RS_GOLD);
        break;
    case RS_MARK_BREAK: rs_draw_icon(canvas, "shield-broken", centre, 17, RS_WHITE); break;
    case RS_MARK_WAVE: rs_draw_icon(canvas, "wave", centre, 17, RS_WHITE); break;
    case RS_MARK_DOWN:
        draw_disc(canvas, centre, RS_BRIGHT);
        rs_draw_cross_mark(canvas, centre, 7.5f, RS_INK);
        break;
    case RS_MARK_BRANCH:
        draw_disc(canvas, centre, RS_GREEN);
        draw_fork(canvas, centre);
        break;
    default:
        rs_fill_regular(canvas, centre, 8.5f, 4, 0, RS_INK);
        rs_fill_regular(canvas, centre, 6.5f, 4, 0, RS_VIOLET);
        rs_fill_regular(canvas, centre, 2.5f, 4, 0, RS_INK);
        break;
    }
}

/* The markers that have been given a place. */
typedef struct {
    rs_canvas *canvas;
    bool taken[TRACK_WIDTH]; /* no further marker may be centred here */
    bool crowded;
    float names_end; /* up to here, markers keep to the line between the sides' names */
    unsigned kinds;
} marker_row;

/* Puts a marker on the graph at `x` or, where there is room to spare, just beside one that is there already. */
static void place_marker(marker_row *row, const rs_graph *graph, int kind, float x)
{
    const rs_rect box = rs_rect_inset(RS_TIMELINE, 9);
    const int spacing = row->crowded ? 2 * MARKER_WIDTH : MARKER_WIDTH;
    for (int attempt = 0; attempt <= (row->crowded ? 0 : 2 * MARKER_WIDTH); attempt++) {
        const int nudge = attempt % 2 ? -(attempt + 1) / 2 : attempt / 2;
        const int at = (int)(rs_clamp(x + (float)nudge, box.x, box.x + box.w) - RS_TIMELINE.x);
        if (row->taken[at]) { continue; }
        for (int i = at >= spacing ? at - spacing + 1 : 0; i < at + spacing && i < TRACK_WIDTH; i++) {
            row->taken[i] = true;
        }
        const float placed = RS_TIMELINE.x + (float)at;
        const float y = placed < row->names_end ? rs_rect_centre(box).y : rs_graph_y(graph, placed);
        rs_draw_marker(row->canvas, kind, RS_POINT(placed, rs_clamp(y, box.y, box.y + box.h)));
        row->kinds |= 1u << kind;
        return;
    }
}

static void place_markers(marker_row *row, const rs_hud *hud, const rs_session *session, const rs_graph *graph,
                          int kind)
{
    const rs_cue_track *track = &session->track;
    if (kind == RS_MARK_SWING) {
        int64_t turns[RS_MAX_SWINGS];
        const size_t count = rs_session_swings(session, turns);
        for (size_t i = 0; i < count; i++) {
            place_marker(row, graph, kind, rs_timeline_x(hud, rs_cue_track_turn_end(track, turns[i])));
        }
    }
    for (const rs_mark *mark = track->marks; mark && mark < track->marks + track->mark_count; mark++) {
        if ((int)mark->kind == kind) {
            place_marker(row, graph, kind, rs_timeline_x(hud, track->cues[mark->cue].start));
        }
    }
}

/* The rarer kinds choose their places first. */
static unsigned draw_markers(const rs_overlay *overlay, const rs_graph *graph, float names_end)
{
    static const int order[] = {RS_MARK_BRANCH, RS_MARK_WAVE, RS_MARK_DOWN, RS_MARK_SWING, RS_MARK_BREAK, RS_MARK_CRIT};
    const rs_session *session = overlay->hud->sessions[overlay->hud->chosen];
    marker_row row = {.canvas = overlay->canvas,
                      .crowded = session->track.mark_count > CROWD,
                      .names_end = names_end + MARKER_WIDTH / 2.0f};
    for (size_t i = 0; i < RS_COUNT(order); i++) { place_markers(&row, overlay->hud, session, graph, order[i]); }
    return row.kinds;
}

/* A notch for each turn, or each tenth or hundredth, and a line for every fifth notch. */
static void draw_scale(const rs_overlay *overlay)
{
    const rs_rect box = RS_TIMELINE;
    const rs_cue_track *track = &rs_hud_lead(overlay->hud)->track;
    int64_t every = 1;
    while (rs_cue_track_turns(track) / every > 100) { every *= 10; }
    for (int64_t turn = every; turn < rs_cue_track_turns(track); turn += every) {
        const float height = turn / every % 5 ? 4 : box.h;
        const float x = rs_timeline_x(overlay->hud, rs_cue_track_turn_end(track, turn));
        rs_fill_rect(overlay->canvas, RS_RECT(x, box.y + box.h - height, 1, height), 0, RS_RGB(0x36316a));
    }
    const float even = box.y + box.h / 2;
    rs_stroke_dashes(overlay->canvas, RS_POINT(box.x, even), RS_POINT(box.x + box.w, even), 1, 3, RS_RULE);
}

/* In place of a graph: a block for each turn, above the line for side 0's and below it for side 1's. One that
 * they share has both. */
static void draw_turns(const rs_overlay *overlay)
{
    enum { NARROWEST = 6, HEIGHT = 7 };
    const rs_hud *hud = overlay->hud;
    const rs_cue_track *track = &hud->sessions[0]->track;
    const rs_rect box = RS_TIMELINE;
    const float end = rs_timeline_x(hud, track->length);
    for (float x = rs_timeline_x(hud, rs_cue_track_turn_end(track, 0)), next; x + NARROWEST <= end; x = next) {
        const int64_t turn = rs_cue_track_turn_at(track, rs_timeline_tick(hud, x + NARROWEST / 2.0f));
        const size_t opener = rs_cue_track_applied(track, rs_cue_track_turn_end(track, turn - 1));
        const int32_t actor = opener < track->count ? track->cues[opener].actor : RS_NO_UNIT;
        next = fmaxf(rs_timeline_x(hud, rs_cue_track_turn_end(track, turn)), x + NARROWEST);
        const rs_unit *owner = actor >= 0 && (size_t)actor < track->last.unit_count ? &track->last.units[actor] : NULL;
        for (int32_t side = 0; side < RS_SIDES; side++) {
            if (owner && owner->side != side) { continue; }
            const rs_rect block = RS_RECT(x + 1, box.y + box.h / 2 + (side ? 1 : -HEIGHT - 1), next - x - 2, HEIGHT);
            rs_fill_rect(overlay->canvas, block, 2,
                         rs_fade(rs_colour_of_side(overlay->canvas, side), owner ? 0.85f : 0.45f));
        }
    }
}

/* The tab in the track's corner that holds a side's name. It has no width until somebody has come on. */
static rs_rect name_tab(const rs_overlay *overlay, int side)
{
    const rs_board *board = &overlay->hud->sessions[0]->track.last;
    const rs_text_style style = RS_LABEL(.max_width = WIDEST_NAME);
    const float width = board->unit_count
                            ? rs_text_width(overlay->canvas, style, rs_scene_side_name(board, side)) + 2 * TAB_PADDING
                            : 0;
    return RS_RECT(RS_TIMELINE.x, RS_TIMELINE.y + (side ? RS_TIMELINE.h - TAB_HEIGHT : 0), width, TAB_HEIGHT);
}

static void draw_side_names(const rs_overlay *overlay)
{
    const rs_board *board = &overlay->hud->sessions[0]->track.last;
    for (int side = 0; side < RS_SIDES && board->unit_count; side++) {
        const rs_rect tab = name_tab(overlay, side);
        rs_fill_rect(overlay->canvas, tab, 5, rs_fade(TRACK, 0.85f));
        rs_draw_text(overlay->canvas, RS_POINT(tab.x + TAB_PADDING, rs_rect_centre(tab).y),
                     RS_LABEL(.colour = rs_colour_of_side(overlay->canvas, side), .max_width = WIDEST_NAME),
                     rs_scene_side_name(board, side));
    }
}

static rs_rect track_from(float x)
{
    const rs_rect box = RS_TIMELINE;
    return RS_RECT(x, box.y, box.x + box.w - x, box.h);
}

static void draw_unchecked(rs_canvas *canvas, float x)
{
    const rs_rect rest = track_from(x);
    const char *words = "not checked beyond here";
    const rs_text_style style = RS_LABEL(.align = RS_CENTRE, .colour = RS_QUIET, .outline = 3);
    rs_fill_rect(canvas, rest, 0, rs_fade(TRACK, 0.7f));
    rs_hatch_rect(canvas, rest, 9, rs_fade(RS_RED, 0.16f));
    if (rs_text_width(canvas, style, words) + 16 < rest.w) { rs_draw_text(canvas, rs_rect_centre(rest), style, words); }
}

static void draw_needle(rs_canvas *canvas, float x, rs_colour colour)
{
    rs_fill_rect(canvas, RS_RECT(x - 1, RS_TIMELINE.y - 4, 2, RS_TIMELINE.h + 6), 1, colour);
}

static void draw_bubble(rs_canvas *canvas, float x, const char *words, rs_colour fill)
{
    const rs_text_style style = {.size = 12, .weight = RS_BOLD, .align = RS_CENTRE, .colour = RS_INK};
    const float width = rs_text_width(canvas, style, words) + 18;
    const rs_point centre = {rs_clamp(x, 8 + width / 2, RS_LAYOUT_WIDTH - 8 - width / 2), RS_SCENE_HEIGHT - 1};
    rs_fill_rect(canvas, rs_rect_around(centre, width + 3, 21), RS_PILL, RS_INK);
    rs_fill_rect(canvas, rs_rect_around(centre, width, 18), RS_PILL, fill);
    rs_draw_text(canvas, centre, style, words);
}

/* Only what is certain rounds to 0 or to 100. */
static int percent(double chance)
{
    return chance <= 0 || chance >= 1 ? (int)lround(chance * 100) : (int)fmin(fmax(round(chance * 100), 1), 99);
}

/* The odds at a tick in words; empty if they are not known. */
static rs_phrase odds_at(const rs_overlay *overlay, double tick)
{
    const rs_hud *hud = overlay->hud;
    rs_chance chance;
    rs_chance other;
    if (rs_scene_is_bare(&hud->sessions[0]->track) || !rs_chance_at(hud->sessions[0], tick, &chance)) {
        return (rs_phrase){""};
    }
    const bool both = hud->sessions[1] && rs_chance_at(hud->sessions[1], tick, &other);
    const int side = !hud->sessions[1] && chance.wins[1] > chance.wins[0];
    char name[96];
    rs_text_shorten(overlay->canvas, RS_LABEL(.max_width = 140),
                    rs_scene_side_name(&hud->sessions[0]->track.last, side), name, sizeof name);
    if (both) { return rs_words("%s to win: A %d%%, B %d%%", name, percent(chance.wins[0]), percent(other.wins[0])); }
    if (hud->sessions[1]) { return rs_words("%s to win: A %d%%", name, percent(chance.wins[0])); }
    const double draw = 1 - chance.wins[0] - chance.wins[1];
    if (draw > chance.wins[side]) { return rs_words("%d%% a draw", percent(draw)); }
    return rs_words("%s %d%% to win", name, percent(chance.wins[side]));
}

static rs_phrase stop_in_words(const rs_hud *hud)
{
    if (hud->diff) { return rs_words("They part here"); }
    const rs_problem *fault = rs_session_problem_at(hud->sessions[0], true, hud->playhead.tick);
    return fault->cut_short ? rs_words("Cut short here") : rs_words("Line %zu is wrong", fault->line);
}

/* Marks as many of the faults, or of the warnings, as can be told apart. Returns the one under the mouse, or NULL. */
static const rs_problem *draw_problems(const rs_overlay *overlay, rs_problems problems, bool faults)
{
    const rs_hud *hud = overlay->hud;
    const rs_session *session = hud->sessions[0];
    const rs_problem *pointed = NULL;
    for (size_t i = 0; i < problems.count;) {
        const int32_t tick = rs_session_problem_tick(session, &problems.items[i]);
        const float x = rs_timeline_x(hud, tick);
        const rs_point sign = {rs_clamp(x, RS_TIMELINE.x + 8, RS_TIMELINE.x + RS_TIMELINE.w - 8),
                               RS_TIMELINE.y + (faults ? 6 : RS_TIMELINE.h - 8)};
        const rs_rect box = rs_rect_around(sign, MARKER_WIDTH + 2, MARKER_WIDTH + 2);
        if (faults) {
            draw_needle(overlay->canvas, x, RS_RED);
            draw_disc(overlay->canvas, sign, RS_RED);
            rs_draw_cross_mark(overlay->canvas, sign, 7.5f, RS_INK);
        } else {
            rs_fill_rect(overlay->canvas, RS_RECT(x - 0.5f, RS_TIMELINE.y, 1, RS_TIMELINE.h), 0,
                         rs_fade(RS_GOLD, 0.6f));
            rs_draw_warning_mark(overlay->canvas, sign, MARKER_WIDTH + 1);
        }
        rs_hotspot_add(overlay->hotspots, box, RS_SPOT_MOMENT, tick);
        if (rs_hovered(overlay, box)) { pointed = &problems.items[i]; }
        i = rs_session_problem_from(session, problems, fmax(tick + 1, rs_timeline_tick(hud, x + MARKER_WIDTH)));
    }
    return pointed;
}

/* Returns whether it has put up a bubble, for the problem under the mouse or a warning at the playhead. */
static bool draw_verdict(const rs_overlay *overlay, const rs_verdict *verdict)
{
    const rs_hud *hud = overlay->hud;
    const rs_session *session = hud->sessions[0];
    const rs_problem *warning = draw_problems(overlay, verdict->warnings, false);
    const rs_problem *fault = draw_problems(overlay, verdict->faults, true);
    if (!warning && hud->playhead.paused && !rs_hud_stopped(hud) && !rs_hovered(overlay, RS_TIMELINE)) {
        warning = rs_session_problem_at(session, false, hud->playhead.tick);
    }
    const rs_problem *told = fault ? fault : warning;
    if (!told) { return false; }
    draw_bubble(overlay->canvas, rs_timeline_x(hud, rs_session_problem_tick(session, told)),
                rs_words("Line %zu: %s", told->line, told->message).text, fault ? RS_RED : RS_GOLD);
    return true;
}

/* Where the comparison was given up, or 0. */
static int32_t end_of_check(const rs_session *session)
{
    const rs_verdict *verdict = rs_session_verdict(session);
    const rs_cue_track *track = &session->track;
    if (!verdict || !verdict->parted_line) { return 0; }
    size_t cue = verdict->faults.items[verdict->faults.count - 1].event;
    while (cue + 1 < track->count && track->cues[cue + 1].line < verdict->parted_line) { cue++; }
    return rs_cue_track_cue_end(track, cue);
}

/* One bubble at a time: for the mouse, or else the stop, or else the playhead. */
static void draw_playhead(const rs_overlay *overlay, rs_colour stop_colour)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_hud *hud = overlay->hud;
    const rs_cue_track *track = &rs_hud_lead(hud)->track;
    const float x = rs_timeline_x(hud, hud->playhead.tick);
    draw_needle(canvas, x, rs_hud_stopped(hud) ? stop_colour : RS_BRIGHT);
    const rs_verdict *verdict = hud->diff ? NULL : rs_session_verdict(hud->sessions[0]);
    if (verdict && draw_verdict(overlay, verdict)) { return; }
    if (rs_hovered(overlay, RS_TIMELINE)) {
        const double tick = rs_timeline_tick(hud, hud->pointer.x);
        const rs_phrase odds = odds_at(overlay, tick);
        const long long turn = rs_cue_track_turn_at(track, tick);
        draw_needle(canvas, hud->pointer.x, rs_fade(rs_accent(canvas), 0.8f));
        draw_bubble(canvas, hud->pointer.x, rs_words("Turn %lld%s%s", turn, *odds.text ? " · " : "", odds.text).text,
                    RS_GOLD);
    } else if (rs_hud_stopped(hud)) {
        draw_bubble(canvas, x, stop_in_words(hud).text, stop_colour);
    } else if (hud->playhead.tick < track->length || !track->last.end) {
        const rs_phrase odds = odds_at(overlay, hud->playhead.tick);
        if (*odds.text) { draw_bubble(canvas, x, odds.text, RS_BRIGHT); }
    }
}

unsigned rs_draw_timeline(const rs_overlay *overlay)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_hud *hud = overlay->hud;
    const int32_t stop = rs_hud_stop(hud);
    const rs_colour stop_colour = hud->diff ? RS_GOLD : RS_RED;
    rs_graph graphs[RS_MAX_SESSIONS];
    rs_hotspot_add(overlay->hotspots, rs_rect_inset(RS_TIMELINE, -4), RS_SPOT_TIMELINE, 0);
    rs_fill_rect(canvas, RS_TIMELINE, 5, TRACK);
    draw_scale(overlay);
    if (!hud->sessions[0]->forecast) { draw_turns(overlay); }
    rs_graph_plot(&graphs[0], hud->sessions[0], RS_TIMELINE, rs_hud_lead(hud)->track.length);
    rs_draw_graph(canvas, &graphs[0]);
    if (hud->sessions[1]) {
        rs_graph_plot(&graphs[1], hud->sessions[1], RS_TIMELINE, rs_hud_lead(hud)->track.length);
        rs_stroke_polyline(canvas, graphs[1].points, graphs[1].count, 1.5f, RS_BRIGHT);
    }
    const rs_rect ahead = track_from(rs_timeline_x(hud, hud->playhead.tick));
    rs_fill_rect(canvas, ahead, 4, rs_fade(TRACK, 0.4f));
    const float names_end = RS_TIMELINE.x + fmaxf(name_tab(overlay, 0).w, name_tab(overlay, 1).w);
    const unsigned kinds = draw_markers(overlay, &graphs[hud->chosen], names_end);
    rs_fill_rect(canvas, ahead, 4, rs_fade(TRACK, 0.35f));
    const int32_t unchecked = hud->diff ? 0 : end_of_check(hud->sessions[0]);
    if (unchecked) { draw_unchecked(canvas, rs_timeline_x(hud, unchecked)); }
    draw_side_names(overlay);
    if (stop && hud->diff) { draw_needle(canvas, rs_timeline_x(hud, stop), stop_colour); }
    if (rs_hud_lead(hud)->track.count) { draw_playhead(overlay, stop_colour); }
    return kinds;
}
