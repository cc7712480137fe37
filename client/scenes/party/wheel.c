/* The wheel, written out as chains in which each element beats the next. Any table of who beats whom makes such chains.
 * One too long for the panel starts from the link in use, so that link always shows. */
#include <math.h>
#include <string.h>

#include "scenes/party/party.h"

enum { ROWS = 2, MOST_SLOTS = 10, MOST_ELEMENTS = 256, EMBLEM = 22, NARROWEST_PITCH = 32, WIDEST_PITCH = 42 };

/* The link that a hit used. */
typedef struct {
    const rs_cue *hit; /* NULL if none did */
    const char *winner, *loser;
} link;

typedef struct {
    const char *element;
    bool beaten; /* by the one before it */
} slot;

typedef struct {
    const rs_value *wheel;
    size_t size, width; /* the wheel's entries, and the slots in a row */
    bool written[MOST_ELEMENTS];
    slot rows[ROWS][MOST_SLOTS];
    size_t lengths[ROWS], row;
    size_t left_out;
} chart;

const char *rs_field_element(const rs_unit *unit)
{
    const char *element = rs_get_text(unit->spawn, RS_KEY(element), "");
    return element[0] && strcmp(element, "none") != 0 ? element : NULL;
}

void rs_field_draw_element(rs_canvas *canvas, const char *element, rs_point centre, float size)
{
    const char *icon = rs_icon_for_element(element);
    if (icon) {
        rs_draw_icon(canvas, icon, centre, size, RS_WHITE);
        return;
    }
    /* Two letters, or one character of another script. */
    const rs_phrase name = rs_words_of_id(element);
    int length = name.text[0] && name.text[1] ? 2 : 1;
    if (name.text[1] & 0x80) { length = 1; }
    while ((name.text[length] & 0xc0) == 0x80) { length++; }
    rs_fill_circle(canvas, centre, size * 0.54f,
                   rs_mix(rs_hue(360 * rs_noise(rs_hash_of(element), 0)), RS_WHITE, 0.35f));
    rs_draw_textf(canvas, centre, (rs_text_style){roundf(size * 0.58f), RS_EXTRABOLD, RS_CENTRE, RS_INK}, "%.*s",
                  length, name.text);
}

static link link_in_use(const rs_frame *frame)
{
    const rs_turn_cues turn = rs_field_turn(frame);
    link used = {0};
    for (const rs_cue *cue = turn.first; cue != turn.end; cue++) {
        if (cue->type != RS_EVENT_DAMAGE || cue->target == RS_NO_UNIT) { continue; }
        const char *blow = rs_get_text(cue->event, RS_KEY(kind), "");
        const char *body = rs_get_text(frame->moment.board->units[cue->target].spawn, RS_KEY(element), "");
        if (rs_get_flag(cue->event, RS_KEY(weak))) { used = (link){cue, blow, body}; }
        if (rs_get_flag(cue->event, RS_KEY(resisted))) { used = (link){cue, body, blow}; }
    }
    return used;
}

/* The entry for an element, or the wheel's size. */
static size_t entry_of(const chart *plan, const char *element)
{
    size_t entry = 0;
    while (entry < plan->size && !rs_has_text(rs_at(plan->wheel, entry), RS_KEY(element), element)) { entry++; }
    return entry;
}

/* What an entry beats; NULL if nothing, or if that is on the chart already. */
static const char *unwritten_prey(const chart *plan, size_t entry)
{
    return entry < plan->size && !plan->written[entry] ? rs_get_text(rs_at(plan->wheel, entry), RS_KEY(beats), NULL)
                                                       : NULL;
}

/* Follows the wheel from an entry. A chain that is cut at the end of a row goes on in the next. */
static void write_chain(chart *plan, size_t entry)
{
    bool open = false;
    for (const char *prey = unwritten_prey(plan, entry); prey; prey = unwritten_prey(plan, entry)) {
        if (plan->lengths[plan->row] + (open ? 1 : 3) > plan->width) {
            if (plan->row + 1 == ROWS) { return; }
            plan->row++;
            open = false;
        }
        slot *row = plan->rows[plan->row];
        size_t *length = &plan->lengths[plan->row];
        if (!open) { row[(*length)++] = (slot){rs_get_text(rs_at(plan->wheel, entry), RS_KEY(element), ""), false}; }
        row[(*length)++] = (slot){prey, true};
        plan->written[entry] = open = true;
        entry = entry_of(plan, prey);
    }
}

static chart chart_of(const rs_value *wheel, float room, const char *first)
{
    chart plan = {.wheel = wheel,
                  .size = rs_size(wheel) < MOST_ELEMENTS ? rs_size(wheel) : MOST_ELEMENTS,
                  .width = (size_t)rs_clamp(room / NARROWEST_PITCH, 3, MOST_SLOTS)};
    if (first) { write_chain(&plan, entry_of(&plan, first)); }
    for (size_t entry = 0; entry < plan.size; entry++) { write_chain(&plan, entry); }
    for (size_t entry = 0; entry < plan.size; entry++) { plan.left_out += unwritten_prey(&plan, entry) != NULL; }
    return plan;
}

static rs_colour colour_of(const link *used)
{
    return rs_get_flag(used->hit->event, RS_KEY(weak)) ? RS_GOLD : RS_ICE;
}

static bool is_link(const link *used, const slot *row, size_t length, size_t second)
{
    return used->hit && second < length && row[second].beaten && strcmp(row[second - 1].element, used->winner) == 0 &&
           strcmp(row[second].element, used->loser) == 0;
}

static void draw_row(const rs_frame *frame, const slot *row, size_t length, const link *used, rs_rect line)
{
    rs_canvas *canvas = frame->canvas;
    const float pitch = fminf(line.w / (float)length, WIDEST_PITCH);
    const float lit = used->hit ? rs_cue_progress(frame, used->hit, 0, RS_FADE_TICKS) : 0;
    rs_point at = rs_point_move(rs_rect_centre(line), -pitch * ((float)length - 1) / 2, 0);
    for (size_t i = 0; i < length; i++) {
        const bool wins = is_link(used, row, length, i + 1);
        const bool loses = is_link(used, row, length, i);
        if (wins) {
            const rs_rect pill = rs_rect_around(rs_point_move(at, pitch / 2, 0), pitch + EMBLEM + 10, EMBLEM + 5);
            rs_draw_pill(canvas, pill, rs_fade(colour_of(used), 0.2f * lit), 1.5f, rs_fade(colour_of(used), lit));
        }
        rs_push_alpha(canvas, used->hit && !wins && !loses ? 0.5f : 1);
        rs_field_draw_element(canvas, row[i].element, at, EMBLEM);
        const float x = at.x - pitch / 2;
        const rs_point chevron[] = {{x - 2, at.y - 4}, {x + 2, at.y}, {x - 2, at.y + 4}};
        if (row[i].beaten && (loses || !wins)) {
            rs_stroke_polyline(canvas, chevron, RS_COUNT(chevron), 1.8f, loses ? colour_of(used) : RS_QUIET);
        }
        rs_pop(canvas);
        at.x += pitch;
    }
}

static rs_phrase heading_of(const chart *plan, const link *used)
{
    if (used->hit) {
        return rs_words("%s %s %s  ×%s", rs_words_of_id(used->winner).text,
                        rs_get_flag(used->hit->event, RS_KEY(weak)) ? "beats" : "resists", used->loser,
                        rs_decimal(rs_get_number(used->hit->event, RS_KEY(factor), 1)).text);
    }
    if (plan->left_out > 0) { return rs_words("Each beats the next (%zu more)", plan->left_out); }
    return rs_words(plan->lengths[0] > 0 ? "Each beats the next" : "No element beats another");
}

void rs_field_draw_wheel(const rs_frame *frame, rs_rect box)
{
    const rs_value *wheel = rs_get(frame->moment.board->round, RS_KEY(wheel));
    const link used = link_in_use(frame);
    if (!wheel && !used.hit) { return; } /* a log need not give its wheel */
    const float room = box.w - 16;
    chart plan = chart_of(wheel, room, NULL);
    if (plan.left_out > 0 && used.hit) { plan = chart_of(wheel, room, used.winner); }

    const size_t rows = plan.lengths[0] > 0 ? plan.row + 1 : 0;
    box.h -= 26 * (float)(ROWS - rows);
    rs_draw_panel(frame->canvas, box, 0);
    const rs_text_style style = {12, used.hit ? RS_BOLD : RS_SEMIBOLD, RS_CENTRE,
                                 used.hit ? colour_of(&used) : RS_QUIET, .max_width = room};
    rs_draw_text(frame->canvas, RS_POINT(box.x + box.w / 2, box.y + 14), style, heading_of(&plan, &used).text);
    for (size_t row = 0; row < rows; row++) {
        draw_row(frame, plan.rows[row], plan.lengths[row], &used,
                 RS_RECT(box.x + 8, box.y + 26 + 27 * (float)row, room, 26));
    }
}
