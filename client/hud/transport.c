#include "hud/transport.h"

#include <SDL_keycode.h>

#include "hud/badge.h"
#include "hud/timeline.h"
#include "hud/toolbar.h"

enum { ROW_Y = 706, ROW_END = 1280 - RS_MARGIN, ROW_GAP = 14 };

static bool is_at_end(const rs_hud *hud)
{
    return hud->playhead.tick >= rs_hud_lead(hud)->track.length;
}

rs_transport_state rs_transport_state_of(const rs_hud *hud)
{
    const rs_session *session = rs_hud_lead(hud);
    const bool growing = rs_session_growing(session);
    if (rs_hud_stopped(hud)) { return (rs_transport_state){"stopped", hud->diff ? RS_GOLD : RS_RED, !growing}; }
    if (is_at_end(hud) && rs_session_waiting(session)) { return (rs_transport_state){"your choice", RS_GOLD}; }
    if (is_at_end(hud) && !growing) {
        return session->track.last.end ? (rs_transport_state){"ended", RS_QUIET, true}
                                       : (rs_transport_state){"stopped", RS_RED};
    }
    if (hud->playhead.paused) { return (rs_transport_state){"paused", RS_QUIET, !growing}; }
    if (is_at_end(hud)) { return (rs_transport_state){"waiting for the pipe", RS_GOLD}; }
    if (growing && session->stream) { return (rs_transport_state){"live", RS_GREEN}; }
    return (rs_transport_state){"playing", RS_QUIET, !growing};
}

/* An arrow that comes round on itself. */
static void draw_again(rs_canvas *canvas, rs_point centre)
{
    rs_stroke_arc(canvas, centre, 9, -100, 290, 3, rs_accent(canvas));
    rs_fill_regular(canvas, rs_point_move(centre, -3, -9), 6.5f, 3, 172, rs_accent(canvas));
}

static void draw_play_button(const rs_overlay *overlay)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_hud *hud = overlay->hud;
    const rs_point centre = {RS_MARGIN + 22, 666};
    const bool over = is_at_end(hud) && !rs_session_growing(rs_hud_lead(hud));
    const bool lit = rs_button(overlay, rs_rect_around(centre, 48, 48), over ? 'r' : SDLK_SPACE);
    if (!over && !hud->playhead.paused) {
        rs_fill_circle(canvas, centre, 23, lit ? RS_TRAIL : rs_accent(canvas));
        rs_fill_rect(canvas, RS_RECT(centre.x - 8, centre.y - 9, 6, 18), 2, RS_INK);
        rs_fill_rect(canvas, RS_RECT(centre.x + 2, centre.y - 9, 6, 18), 2, RS_INK);
        return;
    }
    rs_fill_circle(canvas, centre, 22, lit ? RS_RULE : RS_RAISED);
    rs_stroke_circle(canvas, centre, 22, 2, rs_accent(canvas));
    if (over) {
        draw_again(canvas, centre);
    } else {
        rs_fill_regular(canvas, centre, 12, 3, 0, rs_accent(canvas));
    }
}

static void draw_turn(const rs_overlay *overlay)
{
    const rs_hud *hud = overlay->hud;
    const rs_cue_track *track = &rs_hud_lead(hud)->track;
    const int64_t turn = rs_cue_track_turn_at(track, hud->playhead.tick);
    const int64_t turns = rs_cue_track_turns(track);
    const rs_transport_state state = rs_transport_state_of(hud);
    const rs_phrase title = turn ? rs_words("Turn %s", rs_brief(turn).text) : rs_words("Set-up");
    const rs_phrase count = turn ? rs_words("of %s · ", rs_brief(turns).text)
                                 : rs_words("%s turn%s · ", rs_brief(turns).text, rs_plural(turns));
    rs_draw_text(overlay->canvas, RS_POINT(80, 657), RS_HEADING(.max_width = 108, .min_size = 14), title.text);
    rs_draw_textf(overlay->canvas, RS_POINT(80, 681), RS_LABEL(.colour = state.colour, .max_width = 160), "%s%s",
                  state.counted ? count.text : "", state.words);
}

/* A click doubles the speed, and from the fastest goes back to normal. */
static void draw_speed(const rs_overlay *overlay)
{
    rs_canvas *canvas = overlay->canvas;
    const double speed = overlay->hud->playhead.speed;
    const rs_rect box = RS_RECT(192, 644, 46, 26);
    const bool lit = rs_button(overlay, box, speed < RS_FASTEST ? '+' : '1');
    const rs_colour colour = speed == 1 ? RS_BRIGHT : RS_GOLD;
    rs_fill_rect(canvas, box, 7, lit ? RS_RULE : RS_RAISED);
    rs_stroke_rect(canvas, box, 7, 1, lit ? RS_GOLD : RS_RULE);
    rs_draw_textf(canvas, rs_rect_centre(box),
                  RS_STRONG(.align = RS_CENTRE, .colour = colour, .max_width = 40, .min_size = 10), "%s×",
                  rs_decimal(speed).text);
}

/* Each part of the row is drawn from `x`, and returns where the next may start. */

static float draw_seed(const rs_overlay *overlay, float x)
{
    const rs_session *session = overlay->hud->sessions[0];
    const int64_t seed = rs_session_seed(session);
    if (seed < 0 || overlay->hud->sessions[1]) { return x; }
    const rs_text_style style = RS_LABEL(.colour = session->options.played ? RS_GOLD : RS_QUIET);
    return x + rs_draw_textf(overlay->canvas, RS_POINT(x, ROW_Y), style, "Seed %lld", (long long)seed) + ROW_GAP;
}

static float draw_legend(const rs_overlay *overlay, float x, unsigned kinds)
{
    const rs_hud *hud = overlay->hud;
    const rs_text_style style = RS_LABEL(.colour = RS_QUIET);
    if (!hud->sessions[0]->track.count) { return x; }
    const char *graph = !hud->sessions[0]->forecast                      ? "Whose turn"
                        : hud->sessions[1] && hud->sessions[1]->forecast ? "Win chance: A filled, B white"
                                                                         : "Win chance";
    if (!rs_scene_is_bare(&hud->sessions[0]->track)) {
        x += rs_draw_text(overlay->canvas, RS_POINT(x, ROW_Y), style, graph) + ROW_GAP;
    }
    for (int kind = 0; kind < RS_MARK_KINDS; kind++) {
        if (!(kinds >> kind & 1)) { continue; }
        rs_draw_marker(overlay->canvas, kind, RS_POINT(x + 7, ROW_Y));
        x += 18 + rs_draw_text(overlay->canvas, RS_POINT(x + 18, ROW_Y), style, rs_marker_name(kind)) + 11;
    }
    return x;
}

/* A key or two, and what they do. */
typedef struct {
    const char *caps[2];
    int32_t keys[2];
    const char *words;
    int rank; /* the lowest are left out first, when the row is short of room */
} hint;

static float hint_width(rs_canvas *canvas, const hint *item)
{
    /* "pause" and "play" take the same room, so that the row stands still. */
    const char *words = item->keys[0] == SDLK_SPACE ? "pause" : item->words;
    const float caps =
        rs_key_width(canvas, item->caps[0]) + (item->caps[1] ? rs_key_width(canvas, item->caps[1]) + 2 : 0);
    return caps + 5 + rs_text_width(canvas, RS_LABEL(.colour = RS_QUIET), words);
}

static float hints_width(rs_canvas *canvas, const hint *hints, size_t count, int least_rank)
{
    float width = -ROW_GAP;
    for (size_t i = 0; i < count; i++) {
        width += hints[i].rank >= least_rank ? hint_width(canvas, &hints[i]) + ROW_GAP : 0;
    }
    return width;
}

static bool can_take_over(const rs_hud *hud)
{
    const rs_session *session = hud->sessions[0];
    return !hud->sessions[1] && session->scenario && !rs_session_growing(session);
}

static void draw_hints(const rs_overlay *overlay, float left, float right)
{
    enum { NEVER = -1 };
    const bool taken = overlay->hud->keys_taken;
    const rs_verdict *verdict = overlay->hud->diff ? NULL : rs_session_verdict(overlay->hud->sessions[0]);
    const bool faults = overlay->hud->standing.wrong || (verdict && verdict->faults.count);
    const bool warnings = verdict && verdict->warnings.count;
    const hint hints[] = {{{"K", "J"}, {'k', 'j'}, faults ? "fault" : "warning", faults || warnings ? 6 : NEVER},
                          {{"Space"}, {SDLK_SPACE}, overlay->hud->playhead.paused ? "play" : "pause", 3},
                          {{"←", "→"}, {SDLK_LEFT, SDLK_RIGHT}, "turn", taken ? NEVER : 4},
                          {{",", "."}, {',', '.'}, "event", 1},
                          {{"−", "+"}, {'-', '+'}, "speed", 2},
                          {{"R"}, {'r'}, "replay", taken ? NEVER : 0},
                          {{"I"}, {'i'}, "inspector", taken ? NEVER : 5},
                          {{"L"}, {'l'}, "log", taken ? NEVER : 5},
                          {{"T"}, {'t'}, "take over", taken || !can_take_over(overlay->hud) ? NEVER : 6},
                          {{"?"}, {'?'}, "help", 7}};
    rs_canvas *canvas = overlay->canvas;
    int least_rank = 0;
    while (least_rank < 7 && left + hints_width(canvas, hints, RS_COUNT(hints), least_rank) > right) { least_rank++; }
    float x = right - hints_width(canvas, hints, RS_COUNT(hints), least_rank);
    for (const hint *item = hints; item < hints + RS_COUNT(hints); item++) {
        if (item->rank < least_rank) { continue; }
        float at = x;
        for (size_t i = 0; i < RS_COUNT(item->caps) && item->caps[i]; i++) {
            at += rs_draw_key(overlay, RS_POINT(at, ROW_Y), item->caps[i], item->keys[i]) + 2;
        }
        const rs_rect words = RS_RECT(at - 2, ROW_Y - 12, x + hint_width(canvas, item) - at + 4, 26);
        const bool lit = rs_button(overlay, words, item->keys[item->caps[1] != NULL]);
        rs_draw_text(canvas, RS_POINT(at + 3, ROW_Y), RS_LABEL(.colour = lit ? RS_GOLD : RS_QUIET), item->words);
        x += hint_width(canvas, item) + ROW_GAP;
    }
}

static float draw_caveat(const rs_overlay *overlay, float x, rs_badge badge)
{
    const char *words = *badge.note.text ? badge.note.text : badge.caveat ? badge.why : NULL;
    const rs_text_style style = RS_LABEL(.colour = badge.colour, .max_width = overlay->hud->standing.count ? 190 : 340);
    return words ? x + rs_draw_text(overlay->canvas, RS_POINT(x, ROW_Y), style, words) + ROW_GAP : x;
}

/* A green badge must not speak for the battles beside it, so these say how many of those are wrong. */
static float draw_standing(const rs_overlay *overlay, float x)
{
    const rs_standing *at = &overlay->hud->standing;
    rs_canvas *canvas = overlay->canvas;
    if (at->count == 0) { return x; }
    x += rs_draw_key(overlay, RS_POINT(x, ROW_Y), "‹", '<') + 6;
    x += rs_draw_textf(canvas, RS_POINT(x, ROW_Y), RS_LABEL(.colour = RS_BRIGHT), "Battle %zu of %zu%s", at->number,
                       at->count > at->number ? at->count : at->number, at->growing ? "…" : "") +
         6;
    x += rs_draw_key(overlay, RS_POINT(x, ROW_Y), "›", '>') + 8;
    if (at->wrong || at->unchecked) {
        x += rs_draw_textf(canvas, RS_POINT(x, ROW_Y), RS_LABEL(.colour = at->wrong ? RS_RED : RS_GOLD),
                           at->wrong ? "%zu wrong" : "%zu not checked", at->wrong ? at->wrong : at->unchecked);
    }
    return x + ROW_GAP;
}

static float draw_warning_count(const rs_overlay *overlay, float x)
{
    const rs_verdict *verdict = rs_session_verdict(overlay->hud->sessions[0]);
    const size_t count = verdict && !overlay->hud->diff ? verdict->warnings.count + verdict->warnings.left_out : 0;
    if (count == 0) { return x; }
    rs_draw_warning_mark(overlay->canvas, RS_POINT(x + 7, ROW_Y), 15);
    return x + 19 +
           rs_draw_textf(overlay->canvas, RS_POINT(x + 19, ROW_Y), RS_LABEL(.colour = RS_GOLD), "%zu warning%s", count,
                         rs_plural((int64_t)count)) +
           ROW_GAP;
}

static void draw_row(const rs_overlay *overlay, unsigned kinds)
{
    const rs_hud *hud = overlay->hud;
    const rs_session *session = hud->sessions[0];
    const rs_badge badge = hud->sessions[1] || !session->track.count ? (rs_badge){0} : rs_badge_of(session);
    const rs_rect box = rs_draw_badge(overlay->canvas, badge, RS_POINT(RS_MARGIN, ROW_Y));
    float x = draw_caveat(overlay, box.x + (badge.words ? box.w + 10 : 0), badge);
    x = draw_standing(overlay, draw_warning_count(overlay, x));
    x = draw_seed(overlay, x);
    x = draw_legend(overlay, x > RS_TIMELINE.x || hud->sessions[1] ? x : RS_TIMELINE.x, kinds) + ROW_GAP;
    if (!hud->unattended) {
        draw_hints(overlay, x, rs_draw_toolbar(overlay, RS_POINT(ROW_END + 8, ROW_Y)) - ROW_GAP);
    } else if (x < ROW_END) {
        rs_draw_text(overlay->canvas, RS_POINT(ROW_END, ROW_Y), RS_STRONG(.align = RS_RIGHT, .max_width = ROW_END - x),
                     rs_session_title(session));
    }
    if (badge.words && rs_hovered(overlay, box)) { rs_draw_badge_reason(overlay->canvas, badge, box); }
}

void rs_draw_transport(const rs_overlay *overlay)
{
    const rs_rect bar = RS_RECT(0, RS_SCENE_HEIGHT, RS_LAYOUT_WIDTH, RS_LAYOUT_HEIGHT - RS_SCENE_HEIGHT);
    rs_hotspot_add(overlay->hotspots, bar, RS_SPOT_PANEL, 0);
    rs_fill_rect(overlay->canvas, bar, 0, RS_NIGHT);
    rs_draw_divider(overlay->canvas, bar.x, bar.y, bar.w);
    draw_play_button(overlay);
    draw_turn(overlay);
    draw_speed(overlay);
    draw_row(overlay, rs_draw_timeline(overlay));
}
