/* The line under the middle. It tells of the latest cue worth telling, and stays until there is another. */
#include <inttypes.h>

#include "scenes/cards/table.h"

/* Zero is nothing to say. */
typedef struct {
    rs_phrase words;
    const char *icon;
    bool quiet;
} line;

/* Short enough to leave room for the rest of the sentence. */
static rs_phrase name_of(const rs_table *table, int64_t side)
{
    const rs_board *board = table->frame->moment.board;
    if (side < 0 || (size_t)side >= board->unit_count) { return rs_words("Nobody"); }
    rs_phrase name;
    rs_text_shorten(table->canvas, (rs_text_style){16, RS_EXTRABOLD, .max_width = table->caption.w * 0.36f},
                    rs_display_name(table->canvas, board, (int32_t)side).text, name.text, sizeof name.text);
    return name;
}

static line tell_choice(const rs_table *table, const rs_cue *cue)
{
    const rs_phrase name = name_of(table, rs_get_int(cue->event, RS_KEY(side), RS_NOBODY));
    const size_t count = rs_size(rs_get(cue->event, RS_KEY(cards)));
    if (rs_get_flag(cue->event, RS_KEY(hidden))) {
        return (line){rs_words("%s has chosen in secret", name.text), "lock"};
    }
    if (count == 0) { return (line){rs_words("%s passes", name.text)}; }
    return (line){rs_words("%s declares %zu card%s", name.text, count, rs_plural((int64_t)count)), "lock"};
}

static line tell_round(const rs_table *table, const rs_cue *cue)
{
    const rs_phrase round = rs_words("Round %" PRId64, rs_get_int(cue->event, RS_KEY(round), 0));
    if (!rs_get(cue->event, RS_KEY(lead))) { return (line){round}; }
    return (line){rs_words("%s · %s leads", round.text, name_of(table, rs_get_int(cue->event, RS_KEY(lead), 0)).text),
                  "crown"};
}

static line tell_card(const rs_cue *cue)
{
    if (rs_has_text(cue->event, RS_KEY(to), "table")) { return (line){rs_words("Cards down, costs locked"), "lock"}; }
    if (rs_has_text(cue->event, RS_KEY(to), "discard")) { return (line){rs_words("Unplayed cards are discarded")}; }
    return (line){0};
}

static line tell_clash(const rs_table *table, const rs_cue *cue)
{
    if (rs_cue_age(&table->frame->moment, cue) < RS_FACE_OFF_TICKS) {
        return (line){rs_words("Slot %" PRId64, rs_get_int(cue->event, RS_KEY(slot), 0)), .quiet = true};
    }
    const rs_value *faces = rs_get(cue->event, RS_KEY(faces));
    const char *alone = rs_get_text(rs_at(faces, rs_get_int(cue->event, RS_KEY(first), 0) != 0), RS_KEY(name), NULL);
    if (alone && rs_has_text(cue->event, RS_KEY(outcome), "unopposed")) {
        return (line){rs_words("Nothing opposes %s", alone)};
    }
    const rs_phrase outcome = rs_words_of_id(rs_get_text(cue->event, RS_KEY(outcome), "clash"));
    return (line){rs_words("%s", rs_get_text(cue->event, RS_KEY(why), outcome.text))};
}

static line tell(const rs_table *table, const rs_cue *cue)
{
    switch (cue->type) {
    case RS_EVENT_COMMIT: return (line){rs_words("The shuffle is sealed in advance"), "lock"};
    case RS_EVENT_REVEAL: return (line){rs_words("The seal is open: every draw can be checked"), "unlock"};
    case RS_EVENT_ROUND: return tell_round(table, cue);
    case RS_EVENT_CHOICE: return tell_choice(table, cue);
    case RS_EVENT_CARD: return tell_card(cue);
    case RS_EVENT_CLASH: return tell_clash(table, cue);
    case RS_EVENT_TURN:
        if (!rs_get_flag(cue->event, RS_KEY(skipped))) { return (line){0}; }
        return (line){rs_words("%s is stunned and must pass", name_of(table, cue->actor).text), "stun"};
    case RS_EVENT_GAUGE:
        if (!rs_has_text(cue->event, RS_KEY(cause), "refund")) { return (line){0}; }
        return (line){rs_words("Discards refund their cost"), "energy"};
    default: return (line){0};
    }
}

/* What the card in focus does, or why it cannot be played. */
static line tell_focus(const rs_frame *frame)
{
    const char *disabled = rs_get_text(frame->focus, RS_KEY(disabled), NULL);
    if (disabled) { return (line){rs_words("%s", disabled), "cross", true}; }
    const char *title = rs_get_text(frame->prompt, RS_KEY(title), "");
    const char *text = rs_get_text(frame->focus, RS_KEY(text), "");
    return (line){rs_words("%s", *text ? text : rs_get_text(frame->focus, RS_KEY(detail), title)), NULL, true};
}

static line line_now(const rs_table *table)
{
    if (table->frame->prompt) { return tell_focus(table->frame); }
    RS_EACH_RECENT (cue, table->frame) {
        const line told = tell(table, cue);
        if (told.words.text[0]) { return told; }
    }
    return (line){0};
}

void rs_table_draw_caption(const rs_table *table)
{
    const line now = line_now(table);
    if (!now.words.text[0]) { return; }
    const float icon_room = now.icon ? 30 : 0;
    const rs_point middle = rs_rect_centre(table->caption);
    const rs_text_style style = {now.quiet ? 17 : 22, now.quiet ? RS_SEMIBOLD : RS_EXTRABOLD,         RS_CENTRE,
                                 .outline = 1.5f,     .max_width = table->caption.w - 24 - icon_room, .min_size = 13};
    rs_draw_band(table->canvas, table->caption, rs_fade(rs_accent(table->canvas), 0.8f));
    const float width = rs_draw_text(table->canvas, rs_point_move(middle, icon_room / 2, 0), style, now.words.text);
    rs_draw_icon(table->canvas, now.icon, rs_point_move(middle, -width / 2 - 3, 0), 24, RS_WHITE);
}
