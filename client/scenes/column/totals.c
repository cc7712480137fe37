/* A tile holds a heading, a number, and a note on the card or the player that the number is about. */
#include "scenes/column/totals.h"

#include <math.h>
#include <string.h>

#include "scenes/parts/words.h"

typedef struct {
    rs_phrase words;
    rs_colour colour;
} note;

static rs_fate fate_of(const rs_value *end, const char *key)
{
    if (!rs_is(rs_get(end, key), RS_KIND_BOOL)) { return RS_FATE_ABSENT; }
    return rs_get_flag(end, key) ? RS_FATE_SURVIVES : RS_FATE_FALLS;
}

/* The `amount` of the attack's `damage` to the back card, or 0. */
static int64_t arriving_at_back(const rs_cue_track *track)
{
    enum { LONGEST_ATTACK = 32 }; /* in cues */
    for (size_t back = 1; back <= LONGEST_ATTACK && back <= track->count; back++) {
        const rs_cue *cue = &track->cues[track->count - back];
        if (cue->type == RS_EVENT_DAMAGE && rs_has_text(cue->event, RS_KEY(target), "back")) {
            return rs_get_int(cue->event, RS_KEY(amount), 0);
        }
    }
    return 0;
}

rs_totals rs_totals_of(const rs_cue_track *track)
{
    const rs_value *end = track->last.end;
    const rs_unit *player = rs_board_unit(&track->last, "player");
    return (rs_totals){.known = rs_get(end, RS_KEY(base)) != NULL,
                       .historical = rs_has_text(end, RS_KEY(mode), "historical"),
                       .values = {rs_get_int(end, RS_KEY(base), 0), rs_get_int(end, RS_KEY(after_front), 0),
                                  arriving_at_back(track), rs_get_int(end, RS_KEY(after_back), 0),
                                  rs_get_int(end, RS_KEY(lp_damage), 0)},
                       .lp_left = player ? player->hp : 0,
                       .front = rs_get_flag(end, RS_KEY(ace_saved)) ? RS_FATE_SAVED : fate_of(end, "front_survives"),
                       .back = fate_of(end, "back_survives")};
}

const char *rs_fate_word(rs_fate fate)
{
    static const char *const words[] = {"empty", "survives", "saved", "falls"};
    return words[fate];
}

static note fate_note(const char *subject, rs_fate fate)
{
    static const rs_colour colours[] = {RS_QUIET, RS_GREEN, RS_ICE, RS_RGB(0xff8796)};
    return (note){rs_words("%s%s", subject, rs_fate_word(fate)), colours[fate]};
}

/* `brief` is for half a tile. */
static note note_of(const rs_totals *totals, rs_total total, bool brief)
{
    switch (total) {
    case RS_TOTAL_BASE: return (note){rs_words("the card's value"), RS_QUIET};
    case RS_TOTAL_AFTER_FRONT:
        return fate_note(brief ? "" : totals->front == RS_FATE_SAVED ? "front ace " : "front ", totals->front);
    case RS_TOTAL_AFTER_BACK: return fate_note(brief ? "" : "back ", totals->back);
    case RS_TOTAL_LP_DAMAGE:
        return (note){rs_words(brief ? "%s left" : "%s LP left", rs_brief(totals->lp_left).text), RS_BRIGHT};
    default: return (note){rs_words(totals->back == RS_FATE_ABSENT ? "no back card" : "after suit effects"), RS_QUIET};
    }
}

static void draw_note(rs_canvas *canvas, rs_rect box, note words)
{
    const rs_text_style style = {
        .weight = RS_SEMIBOLD, .align = RS_CENTRE, .colour = words.colour, .max_width = box.w - 6, .min_size = 12};
    rs_draw_text(canvas, RS_POINT(box.x + box.w / 2, box.y + box.h - 16), style, words.words.text);
}

static void draw_number(rs_canvas *canvas, rs_point at, float size, rs_colour colour, const rs_totals *totals,
                        rs_total total)
{
    const bool moot = !totals->known || (total == RS_TOTAL_HITS_BACK && totals->back == RS_FATE_ABSENT);
    const rs_text_style style = {size,          RS_EXTRABOLD, RS_CENTRE, moot ? RS_RULE : colour, .max_width = size * 2,
                                 .min_size = 14};
    rs_draw_text(canvas, at, style, moot ? "–" : rs_brief(totals->values[total]).text);
}

static bool same_note(const rs_totals *a, const rs_totals *b, rs_total total)
{
    return strcmp(note_of(a, total, true).words.text, note_of(b, total, true).words.text) == 0;
}

/* Current is always on the left. The mode in use is the brighter. */
static void draw_both(rs_canvas *canvas, rs_rect tile, const rs_totals *totals, const rs_totals *other, rs_total total)
{
    const bool one_note = same_note(totals, other, total);
    rs_fill_rect(canvas, RS_RECT(tile.x + tile.w / 2, tile.y + 30, 1, one_note ? 42 : 62), 0, RS_RULE);
    for (int right = 0; right < 2; right++) {
        const rs_totals *mode = totals->historical == right ? totals : other;
        const rs_colour colour = mode == totals ? RS_GOLD : RS_QUIET;
        const rs_rect half = {tile.x + (float)right * tile.w / 2, tile.y, tile.w / 2, tile.h};
        const float x = half.x + half.w / 2;
        draw_number(canvas, RS_POINT(x, tile.y + 43), mode == totals ? 32 : 26, colour, mode, total);
        rs_draw_text(canvas, RS_POINT(x, tile.y + 66), (rs_text_style){12, RS_SEMIBOLD, RS_CENTRE, colour},
                     right ? "Historical" : "Current");
        if (!one_note) { draw_note(canvas, half, note_of(mode, total, true)); }
    }
    if (one_note) { draw_note(canvas, tile, note_of(totals, total, false)); }
}

void rs_draw_totals(rs_canvas *canvas, rs_rect box, const rs_totals *totals, const rs_totals *other)
{
    enum { GUTTER = 8 };
    static const char *const headings[RS_TOTAL_COUNT] = {"BASE", "AFTER FRONT", "HITS THE BACK", "AFTER BACK",
                                                         "LP DAMAGE"};
    const float pitch = (box.w + GUTTER) / RS_TOTAL_COUNT;
    for (rs_total total = 0; total < RS_TOTAL_COUNT; total++) {
        const rs_rect tile = {roundf(box.x + (float)total * pitch), box.y, roundf(pitch - GUTTER), box.h};
        const bool answer = total == RS_TOTAL_LP_DAMAGE;
        const float x = tile.x + tile.w / 2;
        rs_fill_rect(canvas, tile, RS_RADIUS, answer ? RS_RAISED : RS_PANEL);
        rs_stroke_rect(canvas, tile, RS_RADIUS, answer ? 2 : 1, answer ? RS_GOLD : RS_RULE);
        rs_draw_text(canvas, RS_POINT(x, tile.y + 17), (rs_text_style){12, RS_BOLD, RS_CENTRE, RS_QUIET},
                     headings[total]);
        if (other && (other->values[total] != totals->values[total] || !same_note(totals, other, total))) {
            draw_both(canvas, tile, totals, other, total);
            continue;
        }
        draw_number(canvas, RS_POINT(x, tile.y + 50), 40, answer ? RS_GOLD : RS_BRIGHT, totals, total);
        if (totals->known) { draw_note(canvas, tile, note_of(totals, total, false)); }
    }
}
