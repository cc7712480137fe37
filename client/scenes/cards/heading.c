/* The round, and a pill that slides along its five phases. */
#include <inttypes.h>

#include "scenes/cards/table.h"

static rs_rect phase_box(rs_rect heading, size_t phase)
{
    /* Where each word's share of the row begins. */
    static const float edges[RS_PHASES + 1] = {0, 0.18f, 0.4f, 0.63f, 0.85f, 1};
    const float width = heading.w - 16;
    return RS_RECT(heading.x + 8 + width * edges[phase], heading.y + 40, width * (edges[phase + 1] - edges[phase]), 24);
}

static void draw_phases(const rs_table *table)
{
    const rs_phase now = table->frame->moment.board->end ? RS_PHASES : rs_round_phase(&table->round);
    rs_rect pill = {0};
    if (now != RS_PHASES) {
        const float moved = rs_ease_out(rs_cue_progress(table->frame, table->round.phases[now], 0, RS_FADE_TICKS));
        const size_t from = now == RS_PHASE_DRAW || table->frame->reduced_motion ? now : now - 1;
        pill = rs_rect_lerp(phase_box(table->heading, from), phase_box(table->heading, now), moved);
        rs_fill_rect(table->canvas, pill, RS_PILL, rs_accent(table->canvas));
    }
    for (size_t phase = 0; phase < RS_PHASES; phase++) {
        const rs_point middle = rs_rect_centre(phase_box(table->heading, phase));
        const bool lit = rs_rect_contains(pill, middle);
        const rs_text_style style = {12, lit ? RS_EXTRABOLD : RS_SEMIBOLD, RS_CENTRE, lit ? RS_INK : RS_QUIET};
        rs_draw_text(table->canvas, middle, style, rs_words_of_id(rs_phase_names[phase]).text);
    }
}

static rs_phrase title_of(const rs_cue *opened)
{
    if (!opened) { return rs_words("Before the duel"); }
    const int64_t round = rs_get_int(opened->event, RS_KEY(round), 0);
    const int64_t rounds = rs_get_int(opened->event, RS_KEY(rounds), 0);
    return rounds > 0 ? rs_words("Round %" PRId64 " of %" PRId64, round, rounds) : rs_words("Round %" PRId64, round);
}

void rs_table_draw_heading(const rs_table *table)
{
    const rs_rect box = table->heading;
    const float fresh = 1 - rs_ease_out(rs_cue_progress(table->frame, table->round.opened, 0, 30));
    const rs_text_style style = {.size = 18,
                                 .weight = RS_BOLD,
                                 .align = RS_CENTRE,
                                 .colour = rs_mix(RS_BRIGHT, rs_accent(table->canvas), fresh),
                                 .max_width = box.w - 24,
                                 .pop = fresh > 0 && !table->frame->reduced_motion ? 1 + 0.3f * fresh : 0};
    rs_draw_panel(table->canvas, box, 0);
    rs_draw_text(table->canvas, RS_POINT(box.x + box.w / 2, box.y + 21), style, title_of(table->round.opened).text);
    draw_phases(table);
}
