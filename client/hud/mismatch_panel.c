/* The panel for a mismatch. Two versions of one event make a table with a column for each field; two different events
 * make a line each. */
#include <math.h>
#include <string.h>

#include "hud/mismatch.h"
#include "hud/wording.h"

enum { NAME_WIDTH = 104, HEADER_Y = 75, FIRST_ROW_Y = 108, ROW_PITCH = 36, CELL_HEIGHT = 28, MOST_COLUMNS = 48 };

/* A field, and the room that it has. */
typedef struct {
    const char *key;
    bool mismatched;
    float width; /* 0 if it is left out */
} column;

static void draw_sign(rs_canvas *canvas, const rs_mismatch *mismatch, rs_point centre)
{
    rs_fill_circle(canvas, centre, 15, mismatch->verdict ? RS_RED : RS_GOLD);
    if (mismatch->verdict) {
        rs_draw_cross_mark(canvas, centre, 15, RS_INK);
    } else {
        rs_stroke_line(canvas, rs_point_move(centre, -7, -3.5f), rs_point_move(centre, 7, -3.5f), 2.5f, RS_INK);
        rs_stroke_line(canvas, rs_point_move(centre, -7, 3.5f), rs_point_move(centre, 7, 3.5f), 2.5f, RS_INK);
        rs_stroke_line(canvas, rs_point_move(centre, -3.5f, 8.5f), rs_point_move(centre, 3.5f, -8.5f), 2.5f, RS_INK);
    }
}

static rs_phrase line_of(const rs_session *session, size_t index)
{
    return index < session->track.count ? rs_words("line %zu", session->track.cues[index].line) : rs_words("the end");
}

static rs_phrase headline(const rs_hud *hud, const rs_problem *fault)
{
    const long long turn = fault ? fault->turn : hud->diff->turn;
    if (fault) { return rs_words("%s at line %zu", fault->cut_short ? "Cut short" : "Wrong", fault->line); }
    return turn > 0 ? rs_words("They part in turn %lld", turn) : rs_words("They part before turn 1");
}

static rs_phrase explanation(const rs_mismatch *mismatch, size_t left_out)
{
    const rs_phrase more = left_out ? rs_words(" (%zu not shown)", left_out) : (rs_phrase){""};
    if (mismatch->objection) {
        return mismatch->fault->check ? rs_words("Found by the check “%s”", mismatch->fault->check)
                                      : rs_words("The rules do not allow this");
    }
    if (mismatch->verdict) { return rs_words("%s%s", mismatch->fault->message, more.text); }
    if (!mismatch->events[0] || !mismatch->events[1]) {
        return rs_words("One battle stops here and the other goes on");
    }
    if (!mismatch->alike) { return rs_words("Different things happen"); }
    rs_phrase fields = rs_words("They differ in");
    for (size_t i = 0; i < mismatch->field_count; i++) {
        fields = rs_words("%s%s %s", fields.text,
                          i == 0                          ? ""
                          : i + 1 < mismatch->field_count ? ","
                                                          : " and",
                          mismatch->fields[i]);
    }
    return rs_words("%s%s", fields.text, more.text);
}

static rs_phrase place(const rs_overlay *overlay, const rs_problem *fault)
{
    const rs_hud *hud = overlay->hud;
    if (!fault) {
        return rs_words("A: %s · B: %s", line_of(hud->sessions[0], hud->diff->event_a).text,
                        line_of(hud->sessions[1], hud->diff->event_b).text);
    }
    char file[96];
    rs_text_shorten(overlay->canvas, RS_LABEL(.max_width = 200), rs_session_file(hud->sessions[0]), file, sizeof file);
    return rs_words("%s, turn %lld", file, (long long)fault->turn);
}

/* Draws, up to `right`, how much of a replay is sound or how to go on with a diff, and returns the width. */
static float draw_aside(const rs_overlay *overlay, const rs_mismatch *mismatch, rs_point right)
{
    rs_canvas *canvas = overlay->canvas;
    if (!mismatch->verdict) {
        const char *words = overlay->hud->unattended ? "" : "Space goes on, with the turns aligned";
        return rs_draw_text(canvas, right, RS_LABEL(.align = RS_RIGHT, .colour = RS_GOLD), words);
    }
    const rs_problems faults = mismatch->verdict->faults;
    if (faults.count > 1) {
        return rs_draw_textf(canvas, right, RS_LABEL(.align = RS_RIGHT, .colour = RS_PINK),
                             "Fault %zu of %zu in this battle", (size_t)(mismatch->fault - faults.items) + 1,
                             faults.count + faults.left_out);
    }
    if (mismatch->cue < 2) { return 0; }
    const float width =
        rs_draw_textf(canvas, right, RS_LABEL(.align = RS_RIGHT, .colour = RS_GREEN), "%zu events before it %s",
                      mismatch->cue, mismatch->fault->check ? "add up" : "match");
    rs_draw_tick_mark(canvas, rs_point_move(right, -width - 11, 0), 11, RS_GREEN);
    return width + 16;
}

static void draw_heading(const rs_overlay *overlay, const rs_mismatch *mismatch, rs_rect box, size_t left_out)
{
    rs_canvas *canvas = overlay->canvas;
    const float left = box.x + 58;
    const float right = box.x + box.w - 16;
    const float room = right - left - RS_GUTTER - draw_aside(overlay, mismatch, RS_POINT(right, box.y + 48));
    draw_sign(canvas, mismatch, RS_POINT(box.x + 32, box.y + 34));
    rs_draw_text(canvas, RS_POINT(left, box.y + 25), RS_HEADING(.max_width = 400),
                 headline(overlay->hud, mismatch->fault).text);
    rs_draw_text(canvas, RS_POINT(right, box.y + 25), RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET),
                 place(overlay, mismatch->fault).text);
    rs_draw_text(canvas, RS_POINT(left, box.y + 48), RS_BODY(.colour = RS_QUIET, .max_width = room, .min_size = 12),
                 explanation(mismatch, left_out).text);
}

/* A value that is in mismatch, on a wash of its row's colour. A verdict adds a cross or a tick. */
static void draw_marked(rs_canvas *canvas, const rs_mismatch *mismatch, size_t row, rs_rect cell, const char *words)
{
    const rs_colour colour = mismatch->colours[row];
    const float sign = mismatch->verdict ? 18 : 0;
    const rs_point centre = rs_rect_centre(cell);
    rs_fill_rect(canvas, cell, 6, rs_fade(colour, 0.2f));
    if (mismatch->verdict) {
        (row ? rs_draw_tick_mark : rs_draw_cross_mark)(canvas, RS_POINT(cell.x + 15, centre.y), 11, colour);
    } else {
        rs_stroke_rect(canvas, cell, 6, 1, rs_fade(colour, 0.7f));
    }
    rs_draw_text(canvas, rs_point_move(centre, sign / 2, 0),
                 RS_TITLE(.align = RS_CENTRE, .colour = colour == RS_RED ? RS_PINK : colour,
                          .max_width = cell.w - sign - 16, .min_size = 12),
                 words);
}

static rs_rect cell_at(rs_rect box, size_t row, float x, float width)
{
    return RS_RECT(x, box.y + FIRST_ROW_Y + (float)row * ROW_PITCH - CELL_HEIGHT / 2.0f, width, CELL_HEIGHT);
}

static rs_phrase cell_words(const rs_mismatch *mismatch, size_t row, const column *field)
{
    const rs_value *value = rs_get(mismatch->events[row], field->key);
    const rs_value *other = rs_get(mismatch->events[!row], field->key);
    if (!value) { return field->mismatched ? rs_words(row || !mismatch->verdict ? "none" : "missing") : rs_words("–"); }
    /* Bare, the text "12" would pass for the number. */
    const bool quoted = value->kind == RS_KIND_TEXT && other && other->kind != RS_KIND_TEXT;
    return rs_words(quoted ? "\"%s\"" : "%s", rs_value_words(value).text);
}

static float wanted_width(rs_canvas *canvas, const rs_mismatch *mismatch, const column *field)
{
    const rs_text_style style = {.size = field->mismatched ? 18 : 14, .weight = RS_BOLD};
    float width = rs_text_width(canvas, RS_LABEL(.colour = RS_QUIET), field->key) + 16;
    for (size_t row = 0; row < 2; row++) {
        width = fmaxf(width, rs_text_width(canvas, style, cell_words(mismatch, row, field).text) +
                                 (field->mismatched ? 48 : 20));
    }
    return rs_clamp(width, field->mismatched ? 96 : 64,
                    !field->mismatched          ? 150
                    : mismatch->field_count > 2 ? 220
                                                : 330);
}

static size_t list_columns(const rs_mismatch *mismatch, column *columns)
{
    size_t count = 0;
    for (size_t row = 0; row < 2; row++) {
        for (size_t i = 0; i < rs_size(mismatch->events[row]) && count < MOST_COLUMNS; i++) {
            const char *key = rs_at(mismatch->events[row], i)->key;
            const bool mismatched = rs_mismatched(mismatch, key);
            const bool steps = strcmp(key, "steps") == 0 && !(mismatched && mismatch->field_count == 1);
            if (steps || strcmp(key, "type") == 0 || (row && rs_get(mismatch->events[0], key))) { continue; }
            columns[count++] = (column){key, mismatched};
        }
    }
    return count;
}

/* Gives room to the fields that differ and then to others, and spreads the rest. Returns how many of the first kind
 * found none. */
static size_t share_room(rs_canvas *canvas, const rs_mismatch *mismatch, column *columns, size_t count, float room)
{
    size_t shown = 0;
    size_t left_out = 0;
    for (int mismatched = 1; mismatched >= 0; mismatched--) {
        for (column *field = columns; field < columns + count; field++) {
            if (field->mismatched != mismatched) { continue; }
            const float width = wanted_width(canvas, mismatch, field);
            left_out += mismatched && width > room;
            if (width > room) { continue; }
            field->width = width;
            room -= width;
            shown++;
        }
    }
    for (size_t i = 0; i < count && shown; i++) { columns[i].width += columns[i].width > 0 ? room / (float)shown : 0; }
    return left_out;
}

static void draw_column(rs_canvas *canvas, const rs_mismatch *mismatch, const column *field, rs_rect box, float x)
{
    const float middle = x + field->width / 2;
    const float room = field->width - 10;
    rs_draw_text(canvas, RS_POINT(middle, box.y + HEADER_Y),
                 RS_LABEL(.align = RS_CENTRE, .colour = field->mismatched ? RS_BRIGHT : RS_QUIET, .max_width = room),
                 field->key);
    for (size_t row = 0; row < (mismatch->objection ? 1 : 2); row++) {
        const rs_rect cell = cell_at(box, row, middle - room / 2, room);
        const rs_phrase words = cell_words(mismatch, row, field);
        if (field->mismatched) {
            draw_marked(canvas, mismatch, row, cell, words.text);
        } else {
            rs_draw_text(canvas, rs_rect_centre(cell),
                         RS_BODY(.align = RS_CENTRE, .colour = RS_QUIET, .max_width = room), words.text);
        }
    }
}

/* Returns how many of the fields that differ had no room. */
static size_t draw_table(rs_canvas *canvas, const rs_mismatch *mismatch, rs_rect box)
{
    column columns[MOST_COLUMNS];
    const size_t count = list_columns(mismatch, columns);
    const size_t left_out = share_room(canvas, mismatch, columns, count, box.w - RS_PADDING - NAME_WIDTH - 12);
    rs_draw_text(canvas, RS_POINT(box.x + RS_PADDING, box.y + HEADER_Y),
                 RS_BODY(.colour = RS_QUIET, .max_width = NAME_WIDTH),
                 rs_get_text(mismatch->events[0], RS_KEY(type), ""));
    float x = box.x + RS_PADDING + NAME_WIDTH;
    for (const column *field = columns; field < columns + count; x += field++->width) {
        if (field->width > 0) { draw_column(canvas, mismatch, field, box, x); }
    }
    return left_out;
}

static const char *absence(const rs_mismatch *mismatch, size_t row)
{
    if (!mismatch->verdict) { return "The battle has no more events"; }
    return row ? "" : "The replay stops here";
}

static void draw_lines(rs_canvas *canvas, const rs_mismatch *mismatch, rs_rect box)
{
    enum { TYPE_WIDTH = 132 };
    const float x = box.x + RS_PADDING + NAME_WIDTH;
    const float fields_x = x + TYPE_WIDTH + RS_GUTTER;
    const rs_text_style fields =
        RS_BODY(.colour = RS_QUIET, .max_width = box.x + box.w - 16 - fields_x, .min_size = 12);
    rs_draw_text(canvas, RS_POINT(x + TYPE_WIDTH / 2.0f, box.y + HEADER_Y), RS_LABEL(.align = RS_CENTRE), "type");
    rs_draw_text(canvas, RS_POINT(fields_x, box.y + HEADER_Y), RS_LABEL(.colour = RS_QUIET), "fields");
    for (size_t row = 0; row < 2; row++) {
        const rs_value *event = mismatch->events[row];
        const rs_rect cell = cell_at(box, row, x, TYPE_WIDTH);
        const bool unknown = !event && row && mismatch->verdict && mismatch->fault->cut_short;
        draw_marked(canvas, mismatch, row, cell,
                    event     ? rs_get_text(event, RS_KEY(type), "untyped")
                    : unknown ? "more"
                              : "nothing");
        rs_draw_text(canvas, RS_POINT(fields_x, rs_rect_centre(cell).y), fields,
                     event ? rs_field_words(event).text : absence(mismatch, row));
    }
}

void rs_draw_mismatch(const rs_overlay *overlay, const rs_mismatch *mismatch, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_PANEL, 0);
    rs_draw_panel(canvas, box, mismatch->verdict ? RS_RED : RS_GOLD);
    for (size_t row = 0; row < 2; row++) {
        const float y = box.y + FIRST_ROW_Y + (float)row * ROW_PITCH;
        rs_draw_divider(canvas, box.x + 16, y - ROW_PITCH / 2.0f - 0.5f, box.w - 32);
        rs_draw_text(canvas, RS_POINT(box.x + RS_PADDING, y),
                     RS_STRONG(.colour = mismatch->verdict ? RS_BRIGHT : mismatch->colours[row]), mismatch->names[row]);
    }
    const bool tabled = mismatch->alike || mismatch->objection;
    if (!tabled) { draw_lines(canvas, mismatch, box); }
    if (mismatch->objection) {
        const rs_rect cell = cell_at(box, 1, box.x + RS_PADDING + NAME_WIDTH, box.w - 2 * RS_PADDING - NAME_WIDTH);
        rs_draw_text(canvas, RS_POINT(cell.x + 5, rs_rect_centre(cell).y), RS_BODY(.max_width = cell.w, .min_size = 12),
                     mismatch->fault->message);
    }
    draw_heading(overlay, mismatch, box, tabled ? draw_table(canvas, mismatch, box) : 0);
}
