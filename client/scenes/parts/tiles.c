/* The row of tiles. The board gives those that are held; the active cues add those that are still leaving, and say how
 * much of the row each takes, so that it opens and closes smoothly. */
#include "scenes/parts/tiles.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "scenes/parts/chip.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"

enum { MAX_TILES = 48, PULSE_TICKS = 10, LEAVE_TICKS = 14 };
static const float PITCH = 1.3f; /* of tiles, in their own widths */

typedef struct {
    const rs_value *event;
    const char *name;
    bool shield;
    int64_t rank;         /* its first instance, which orders the row */
    int64_t turns, count; /* the longest of its instances (-1 is endless), and how many there are */
    int64_t stacks;
    float room, size; /* shares of a whole tile's */
    int64_t level;    /* of a stat stage */
} tile;

typedef struct {
    tile tiles[MAX_TILES];
    size_t count;
} tile_list;

static tile *find(tile_list *list, const char *name, bool shield)
{
    for (tile *each = list->tiles; each < list->tiles + list->count; each++) {
        if (each->shield == shield && strncmp(each->name, name, RS_TEXT_MAX) == 0) { return each; }
    }
    return NULL;
}

static const char *name_in(const rs_cue *cue)
{
    return rs_get_text(cue->event, RS_KEY(name), cue->type == RS_EVENT_SHIELD ? "shield" : "status");
}

static void add_held(tile_list *list, const rs_effect *effect)
{
    tile *held = find(list, effect->name, effect->shield);
    if (!held) {
        if (list->count == MAX_TILES) { return; }
        held = &list->tiles[list->count++];
        *held = (tile){effect->event, effect->name, effect->shield, effect->instance, .room = 1, .size = 1};
    }
    if (held->turns >= 0 && (effect->turns < 0 || effect->turns > held->turns)) { held->turns = effect->turns; }
    held->count++;
    held->level = effect->level;
    held->stacks = effect->shield || held->count > effect->stacks ? held->count : effect->stacks;
}

static void add_leaving(const rs_frame *frame, tile_list *list, const rs_cue *cue)
{
    const float left = 1 - rs_ease_in(rs_cue_progress(frame, cue, 0, fminf(LEAVE_TICKS, (float)cue->length)));
    if (left <= 0 || list->count == MAX_TILES) { return; }
    const int64_t rank = rs_get_int(cue->event, RS_KEY(instance), INT64_MAX);
    size_t at = list->count++;
    for (; at > 0 && list->tiles[at - 1].rank > rank; at--) { list->tiles[at] = list->tiles[at - 1]; }
    list->tiles[at] =
        (tile){cue->event, name_in(cue), cue->type == RS_EVENT_SHIELD, rank, -1, .room = left, .size = left};
}

static void animate(const rs_frame *frame, tile_list *list, const rs_cue *cue)
{
    tile *moved = find(list, name_in(cue), cue->type == RS_EVENT_SHIELD);
    const bool leaves =
        cue->change == RS_CHANGE_EXPIRED || cue->change == RS_CHANGE_REMOVED || cue->change == RS_CHANGE_BROKEN;
    if (!moved) {
        if (leaves) { add_leaving(frame, list, cue); }
    } else if (cue->change == RS_CHANGE_ADDED && moved->event == cue->event) {
        const float end = (float)cue->length;
        moved->room = rs_ease_out(rs_cue_progress(frame, cue, 0, RS_FLIGHT_TICKS));
        moved->size = rs_cue_progress(frame, cue, end - RS_FADE_TICKS, end);
    } else if (cue->change != RS_CHANGE_REJECTED && !frame->reduced_motion) {
        moved->size *= 1 + 0.2f * rs_ease_pulse(rs_cue_progress(frame, cue, 0, PULSE_TICKS));
        moved->size = fminf(moved->size, 1.2f);
    }
}

static void gather(const rs_frame *frame, int32_t unit, tile_list *list)
{
    const rs_board *board = frame->moment.board;
    list->count = 0;
    for (size_t i = 0; i < board->effect_count; i++) {
        if (board->effects[i].unit == (size_t)unit) { add_held(list, &board->effects[i]); }
    }
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->target == unit && (cue->type == RS_EVENT_STATUS || cue->type == RS_EVENT_SHIELD)) {
            animate(frame, list, cue);
        }
    }
}

/* How many tiles are drawn as themselves. If that is not all, "+N" takes the place after them. */
static size_t shown_count(const tile_list *list, rs_tile_row row)
{
    const size_t fit = (size_t)rs_clamp((row.box.w / row.box.h - 1) / PITCH + 1, 1, MAX_TILES);
    return list->count <= fit ? list->count : fit - 1;
}

static rs_point centre_of(const tile_list *list, rs_tile_row row, size_t index)
{
    const size_t shown = shown_count(list, row);
    const float pitch = row.box.h * PITCH;
    float before = 0;
    float all = shown < list->count;
    for (size_t i = 0; i < shown; i++) {
        before += i < index ? list->tiles[i].room : 0;
        all += list->tiles[i].room;
    }
    const rs_point middle = rs_rect_centre(row.box);
    if (row.align == RS_CENTRE) { return rs_point_move(middle, (before - (fmaxf(all, 1) - 1) / 2) * pitch, 0); }
    const float along = before * pitch + (row.box.h - row.box.w) / 2;
    return rs_point_move(middle, row.align == RS_LEFT ? along : -along, 0);
}

static void draw_badges(rs_canvas *canvas, const tile *shown, rs_rect box)
{
    const bool small = box.w < 32;
    const rs_text_style style = {.size = 12, .weight = RS_EXTRABOLD, .align = RS_CENTRE, .colour = RS_INK};
    const float height = small ? 16 : 19;
    const rs_rect reach = rs_rect_inset(box, -6.5f);
    if (shown->turns > 0) {
        const rs_phrase turns = shown->turns > 99 ? rs_words("99+") : rs_brief(shown->turns);
        const float width = fmaxf(height, rs_text_width(canvas, style, turns.text) + (small ? 5 : 7));
        const rs_rect disc = {reach.x + reach.w - width, reach.y + reach.h - height, width, height};
        rs_draw_pill(canvas, disc, RS_BRIGHT, 1.5f, RS_INK);
        rs_draw_text(canvas, rs_rect_centre(disc), style, turns.text);
    }
    if (shown->stacks > 1 || shown->level) {
        const rs_phrase stacks = shown->level         ? rs_words("%s%s", shown->level > 0 ? "+" : "−",
                                                                 rs_brief(shown->level > 0 ? shown->level : -shown->level).text)
                                 : shown->stacks > 99 ? rs_words("99+")
                                                      : rs_words("×%" PRId64, shown->stacks);
        const float width = rs_text_width(canvas, style, stacks.text) + (small ? 5 : 9);
        const rs_rect tag = {reach.x + reach.w - width, reach.y, width, height - 2};
        rs_fill_rect(canvas, tag, 5, RS_GOLD);
        rs_stroke_rect(canvas, tag, 5, 1.5f, RS_INK);
        rs_draw_text(canvas, rs_rect_centre(tag), style, stacks.text);
    }
}

static void draw_tile(const rs_frame *frame, const tile *shown, rs_rect box)
{
    if (shown->size < 0.05f) { return; }
    rs_canvas *canvas = frame->canvas;
    const bool helps = shown->level ? shown->level > 0 : rs_effect_helps(shown->event);
    const rs_colour colour = helps ? RS_GREEN : RS_RED;
    const rs_point centre = rs_rect_centre(box);
    const bool still = frame->reduced_motion;
    rs_push(canvas, (rs_view){.pivot = centre, .scale = still ? 1 : shown->size, .fade = still ? 1 - shown->size : 0});
    rs_fill_rect(canvas, box, box.w * 0.22f, rs_fade(RS_PANEL, 0.95f));
    rs_stroke_rect(canvas, box, box.w * 0.22f, box.w < 32 ? 1.5f : 2, colour);
    rs_draw_icon(canvas, rs_status_icon(canvas, shown->event), centre, box.w * 0.72f, RS_WHITE);
    const rs_point pip = {box.x + 2, box.y + (helps ? 4 : 2)};
    rs_fill_regular(canvas, pip, box.w * 0.15f + 3, 3, helps ? -90 : 90, RS_INK);
    rs_fill_regular(canvas, pip, box.w * 0.15f, 3, helps ? -90 : 90, colour);
    draw_badges(canvas, shown, box);
    rs_pop(canvas);
}

void rs_draw_tiles(const rs_frame *frame, int32_t unit, rs_tile_row row)
{
    if (!(row.box.h > 0)) { return; }
    tile_list list;
    gather(frame, unit, &list);
    const size_t shown = shown_count(&list, row);
    for (size_t i = 0; i <= shown && i < list.count; i++) {
        const rs_rect box = rs_rect_around(centre_of(&list, row, i), row.box.h, row.box.h);
        rs_hotspot_add(frame->hotspots, box, RS_SPOT_EFFECT, unit);
        if (i < shown) {
            draw_tile(frame, &list.tiles[i], box);
            continue;
        }
        rs_fill_rect(frame->canvas, box, box.w * 0.22f, rs_fade(RS_PANEL, 0.95f));
        rs_stroke_rect(frame->canvas, box, box.w * 0.22f, 1.5f, RS_QUIET);
        const rs_text_style style = {.size = box.w < 32 ? 12 : 14, .weight = RS_BOLD, .align = RS_CENTRE};
        rs_draw_textf(frame->canvas, rs_rect_centre(box), style, "+%zu", list.count - shown);
    }
}

rs_point rs_tile_slot(const rs_frame *frame, const rs_cue *cue, rs_tile_row row)
{
    tile_list list;
    gather(frame, cue->target, &list);
    const tile *slot = find(&list, name_in(cue), cue->type == RS_EVENT_SHIELD);
    return centre_of(&list, row, slot ? (size_t)(slot - list.tiles) : list.count);
}

rs_phrase rs_effect_title(const rs_value *event)
{
    return rs_words_of_id(
        rs_get_text(event, RS_KEY(title), rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(type), NULL))));
}

bool rs_unit_holds(const rs_board *board, int32_t unit, const char *word)
{
    for (size_t i = 0; i < board->effect_count; i++) {
        const rs_effect *effect = &board->effects[i];
        if (effect->unit == (size_t)unit &&
            (strcmp(effect->name, word) == 0 || rs_has_text(effect->event, RS_KEY(kind), word))) {
            return true;
        }
    }
    return false;
}
