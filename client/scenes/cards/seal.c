/* The sealed shuffle is an envelope. Both decks go into it and it is stamped; it waits in the heading with the first
 * digits of its commitments; and at the end it comes back, and they come out again. */
#include <math.h>

#include "scenes/cards/table.h"

#define ENVELOPE_SHADE RS_RGB(0xe4d2b0)

enum { WIDTH = 300, HEIGHT = 176, DIGITS = 8, STAMP_AT = 58, BREAK_AT = 30 };

/* How far each part has come, as 0 to 1. */
typedef struct {
    float cards_out, flap_open;
    float wax; /* how much of the seal is there */
    float away;
    const char *label;
    rs_phrase digits;
} envelope;

/* The first digits of a hash. */
static rs_phrase digits_of(const rs_value *hash, size_t count)
{
    rs_phrase digits = {0};
    const char *hex = rs_as_text(hash, "");
    for (size_t i = 0; i < count && hex[i] > ' ' && hex[i] <= '~'; i++) { digits.text[i] = hex[i]; }
    return digits;
}

/* Both sides' commitments, as the log gives them. */
static rs_phrase fingerprint(const rs_value *commit)
{
    const rs_value *hashes = rs_get(commit, RS_KEY(commitments));
    return rs_words("%s  %s", digits_of(rs_at(hashes, 0), DIGITS).text, digits_of(rs_at(hashes, 1), DIGITS).text);
}

static rs_point resting_place(const rs_table *table)
{
    return RS_POINT(rs_rect_centre(table->heading).x, table->heading.y + table->heading.h - 18);
}

static void draw_token(const rs_table *table, bool open)
{
    const rs_board *board = table->frame->moment.board;
    const rs_text_style quiet = {12, RS_SEMIBOLD, .colour = open ? RS_GREEN : RS_QUIET};
    const rs_text_style strong = {12, RS_BOLD, .tabular = true};
    const char *words = open ? "Seal opened " : "Sealed ";
    const rs_phrase digits = fingerprint(board->commit);
    const float before = rs_text_width(table->canvas, quiet, words) + 2;
    const float width = 28 + before + rs_text_width(table->canvas, strong, digits.text);
    const rs_point at = rs_point_move(resting_place(table), -width / 2, 0);
    rs_fill_rect(table->canvas, RS_RECT(table->heading.x + 14, at.y - 15, table->heading.w - 28, 1), 0, RS_RAISED);
    rs_draw_icon(table->canvas, open ? "unlock" : "seal", rs_point_move(at, 11, 0), 24, RS_WHITE);
    rs_draw_text(table->canvas, rs_point_move(at, 28, 0), quiet, words);
    rs_draw_text(table->canvas, rs_point_move(at, 28 + before, 0), strong, digits.text);
}

static void draw_flap(rs_canvas *canvas, rs_rect box, float open)
{
    const rs_point flap[] = {{box.x + 3, box.y + 1},
                             {box.x + box.w / 2, box.y + box.h * 0.5f * cosf(open * RS_PI)},
                             {box.x + box.w - 3, box.y + 1}};
    rs_fill_polygon(canvas, flap, RS_COUNT(flap), open > 0.5f ? ENVELOPE_SHADE : RS_WHITE);
    rs_stroke_polygon(canvas, flap, RS_COUNT(flap), 3, RS_INK);
}

static void draw_contents(const rs_table *table, rs_rect box, float out)
{
    enum { CARDS = 6 };
    for (int i = 0; out > 0 && i < CARDS; i++) {
        const float x = (float)i - (CARDS - 1) / 2.0f;
        const rs_point at = {box.x + box.w / 2 + x * 38, box.y + 70 - out * (84 - x * x * 2.5f)};
        rs_table_draw_card(table, (rs_skill_card){.side = i >= CARDS / 2},
                           (rs_lie){.at = at, .width = 76, .angle = x * 7 * out});
    }
}

static void draw_envelope(const rs_table *table, rs_rect box, const envelope *now)
{
    rs_canvas *canvas = table->canvas;
    const rs_point clasp = {box.x + box.w / 2, box.y + box.h * 0.42f};
    const rs_point pocket[] = {
        {box.x, box.y}, clasp, {box.x + box.w, box.y}, {box.x + box.w, box.y + box.h}, {box.x, box.y + box.h}};
    rs_fill_rect(canvas, box, 0, rs_mix(ENVELOPE_SHADE, RS_INK, 0.35f));
    if (now->flap_open > 0.5f) { draw_flap(canvas, box, now->flap_open); }
    draw_contents(table, box, now->cards_out);
    rs_shade_polygon(canvas, pocket, RS_COUNT(pocket), rs_gradient_down(box, RS_PAPER, ENVELOPE_SHADE));
    rs_stroke_polygon(canvas, pocket, RS_COUNT(pocket), 3, RS_INK);
    if (now->flap_open <= 0.5f) { draw_flap(canvas, box, now->flap_open); }

    const float swell = table->frame->reduced_motion ? 1 : rs_lerp(2.2f, 1, now->wax);
    rs_draw_icon(canvas, "seal", clasp, 84 * swell, rs_fade(RS_WHITE, now->wax));
    const rs_text_style style = {20,      RS_EXTRABOLD, RS_CENTRE, RS_INK, .tabular = true, .max_width = box.w - 24,
                                 .pop = 1};
    rs_draw_text(canvas, RS_POINT(clasp.x, box.y + box.h - 46),
                 (rs_text_style){12, RS_BOLD, RS_CENTRE, RS_RULE, .pop = 1}, now->label);
    rs_draw_text(canvas, RS_POINT(clasp.x, box.y + box.h - 23), style, now->digits.text);
}

static envelope closing(const rs_value *commit, float age)
{
    return (envelope){.cards_out = 1 - rs_ease_in_out(rs_ramp(age, 18, 38)),
                      .flap_open = 1 - rs_ramp(age, 38, 50),
                      .wax = rs_ease_in(rs_ramp(age, 48, STAMP_AT)),
                      .away = rs_ease_in(rs_ramp(age, RS_SEAL_TICKS - RS_SEAL_TRAVEL_TICKS, RS_SEAL_TICKS)),
                      .label = "EVERY DRAW OF THE DUEL",
                      .digits = fingerprint(commit)};
}

static envelope opening(const rs_board *board, float age)
{
    const bool broken = age > BREAK_AT;
    return (envelope){.cards_out = rs_ease_out(rs_ramp(age, BREAK_AT + 14, BREAK_AT + 38)),
                      .flap_open = rs_ramp(age, BREAK_AT + 2, BREAK_AT + 14),
                      .wax = 1 - rs_ramp(age, BREAK_AT, BREAK_AT + 6),
                      .away = 1 - rs_ease_out(rs_ramp(age, 0, RS_SEAL_TRAVEL_TICKS)),
                      .label = broken ? "OPENED WITH THE KEY" : "EVERY DRAW OF THE DUEL",
                      .digits = broken ? digits_of(rs_get(board->reveal, RS_KEY(key)), 2 * (size_t)DIGITS)
                                       : fingerprint(board->commit)};
}

static void draw_ceremony(const rs_table *table, const rs_cue *cue, float opacity)
{
    const rs_frame *frame = table->frame;
    const bool opens = cue->type == RS_EVENT_REVEAL;
    const float age = rs_cue_age(&frame->moment, cue);
    const envelope now = opens ? opening(frame->moment.board, age) : closing(cue->event, age);
    const rs_point centre = rs_point_move(rs_rect_centre(table->middle), 0, 46);
    const rs_point rest = resting_place(table);
    const rs_rect box = rs_rect_around(centre, WIDTH, HEIGHT);
    const float away = frame->reduced_motion ? 0 : now.away;
    rs_push(table->canvas, (rs_view){.pivot = centre,
                                     .offset = {0, (rest.y - centre.y) * away},
                                     .scale = rs_lerp(1, 0.1f, away),
                                     .fade = 1 - opacity,
                                     .flatten = true,
                                     .clip = rs_rect_inset(box, -120)});
    rs_draw_shadow(table->canvas, box, 4, 36, rs_fade(RS_GOLD, 0.45f));
    draw_envelope(table, box, &now);
    rs_pop(table->canvas);

    const float struck = opens ? BREAK_AT : STAMP_AT;
    if (frame->reduced_motion || age <= struck) { return; }
    const rs_fx fx = {rs_point_move(centre, 0, -14), 1, rs_ramp(age, struck, struck + 32), RS_GOLD, 170};
    rs_fx_ring(table->canvas, fx, 0);
    if (opens) { rs_fx_shards(table->canvas, (rs_fx){fx.at, fx.seed, fx.age, RS_SUIT_RED, fx.size}); }
}

void rs_table_draw_seal(const rs_table *table)
{
    const rs_moment *moment = &table->frame->moment;
    const rs_cue *commit = rs_moment_find(moment, RS_EVENT_COMMIT, RS_NO_UNIT);
    const rs_cue *reveal = moment->board->reveal ? rs_latest(table->frame, RS_EVENT_REVEAL) : NULL;
    if (moment->board->commit) {
        rs_push_alpha(table->canvas,
                      rs_cue_progress(table->frame, commit, RS_SEAL_TICKS - RS_FADE_TICKS, RS_SEAL_TICKS));
        draw_token(table, moment->board->reveal && rs_cue_progress(table->frame, reveal, 0, BREAK_AT) >= 1);
        rs_pop(table->canvas);
    } else if (table->round.opened) {
        rs_draw_text(table->canvas, resting_place(table), (rs_text_style){12, RS_SEMIBOLD, RS_CENTRE, RS_QUIET},
                     "The draws are not sealed");
    }
    if (reveal) {
        /* It lies open until the result takes its place. */
        const rs_cue *end = moment->board->end ? rs_latest(table->frame, RS_EVENT_END) : NULL;
        const float gone = end ? rs_cue_progress(table->frame, end, 0, RS_SEAL_TRAVEL_TICKS) : 0;
        if (gone < 1) {
            draw_ceremony(table, reveal, rs_cue_progress(table->frame, reveal, 0, RS_FADE_TICKS) * (1 - gone));
        }
    } else if (commit) {
        draw_ceremony(table, commit, rs_cue_opacity(table->frame, commit));
    }
}
