/* Things that change hands: the items that each side carries, and what the foes leave behind. */
#include <math.h>

#include "scenes/parts/motion.h"
#include "scenes/party/party.h"

enum {
    GAP = 6,
    MOST_ITEMS = 256,
    LONGEST_ROUND = 16384, /* in cues: how far back the latest count of items is looked for */
    SPOILS_OFFSET = 177,   /* from the middle of the scene */
    SPOILS_WIDTH = 330,
    SPOILS_ROWS = 3
};

static const char *icon_of(const rs_value *item)
{
    static const struct {
        const char *effect, *icon;
    } icons[] = {{"mp", "mana"}, {"revive", "revive"}, {"cure", "break"}, {"rest", "regen"}, {"harm", "bomb"}};
    for (size_t i = 0; i < RS_COUNT(icons); i++) {
        if (rs_has_text(item, RS_KEY(effect), icons[i].effect)) { return icons[i].icon; }
    }
    return "potion";
}

/* Each round lists the items, and so does each action that spends one. */
static const rs_value *items_now(const rs_moment *moment)
{
    for (size_t back = 1; back <= LONGEST_ROUND && back <= moment->applied; back++) {
        const rs_cue *cue = &moment->track->cues[moment->applied - back];
        if (cue->type == RS_EVENT_ROUND) { break; }
        if (cue->type == RS_EVENT_ACTION && rs_get(cue->event, RS_KEY(items))) {
            return rs_get(cue->event, RS_KEY(items));
        }
    }
    return rs_get(moment->board->round, RS_KEY(items));
}

/* One side's row. */
typedef struct {
    const rs_value *items[MOST_ITEMS];
    size_t count;
    size_t used; /* this turn; `count` if none is */
    bool terse;  /* icons and counts alone */
} bag;

static void open_bag(const rs_frame *frame, int side, bag *held)
{
    const rs_board *board = frame->moment.board;
    const rs_value *items = items_now(&frame->moment);
    const rs_turn_cues turn = rs_field_turn(frame);
    const bool spends = turn.first != turn.end && rs_has_text(board->action, RS_KEY(kind), "item");
    *held = (bag){.used = MOST_ITEMS};
    for (size_t i = 0; i < rs_size(items) && i < MOST_ITEMS; i++) {
        const rs_value *item = rs_at(items, i);
        if (rs_get_int(item, RS_KEY(side), 0) != side) { continue; }
        if (spends && rs_has_text(board->action, RS_KEY(skill), rs_get_text(item, RS_KEY(id), ""))) {
            held->used = held->count;
        }
        held->items[held->count++] = item;
    }
    if (held->used > held->count) { held->used = held->count; }
}

static rs_chip chip_of(const bag *held, size_t index)
{
    const rs_value *item = held->items[index];
    const rs_phrase count = rs_brief(rs_get_int(item, RS_KEY(count), 0));
    const bool used = index == held->used;
    return (rs_chip){
        rs_words("%s%s×%s", held->terse ? "" : rs_get_text(item, RS_KEY(name), ""), held->terse ? "" : " ", count.text),
        icon_of(item),
        used ? RS_GOLD : RS_BRIGHT,
        .edged = used,
        .size = 13,
        .max_width = 1000};
}

/* How many items from `first` on fit in `width`. */
static size_t fitting(rs_canvas *canvas, const bag *held, size_t first, float width)
{
    size_t index = first;
    for (; index < held->count; index++) {
        const rs_chip chip = chip_of(held, index);
        width -= rs_chip_size(canvas, &chip).x + GAP;
        if (width < -GAP) { break; }
    }
    return index - first;
}

/* The item leaves its chip, and arcs to whoever gets it. */
static void draw_in_use(const rs_actors *actors, const rs_value *item, rs_point from)
{
    const rs_frame *frame = actors->frame;
    const rs_cue *action = rs_latest(frame, RS_EVENT_ACTION);
    if (!action || !rs_cue_active(&frame->moment, action)) { return; }
    const char *target = rs_as_text(rs_at(rs_get(action->event, RS_KEY(targets)), 0), NULL);
    const rs_actor *user = rs_actors_find(actors, action->actor);
    const rs_actor *taker = rs_actors_find(actors, rs_unit_index(frame->moment.board, target));
    if (!user) { return; }
    const rs_point hand = rs_point_move(user->body.head, rs_player_facing(user) * user->figure.height * 0.36f, -10);
    rs_point at = hand;
    if (!frame->reduced_motion) {
        at = rs_point_lerp(from, hand, rs_ease_out(rs_cue_progress(frame, action, 0, 18)));
        at = rs_point_arc(at, (taker ? taker : user)->body.hit, 70, rs_cue_progress(frame, action, 28, 46));
    }
    const float opacity = 1 - rs_cue_progress(frame, action, 44, 52);
    rs_draw_glow(frame->canvas, at, 56, 56, rs_fade(RS_GOLD, 0.6f * opacity));
    rs_draw_icon(frame->canvas, icon_of(item), at, 52, rs_fade(RS_WHITE, opacity));
}

static void draw_bag(const rs_actors *actors, int side, float width)
{
    enum { MORE_ROOM = 42 };
    const rs_frame *frame = actors->frame;
    bag held;
    open_bag(frame, side, &held);
    held.terse = fitting(frame->canvas, &held, 0, width) < held.count;
    if (fitting(frame->canvas, &held, 0, width) < held.count) { width -= MORE_ROOM; }
    const size_t first = held.used < held.count && held.used >= fitting(frame->canvas, &held, 0, width) ? held.used : 0;
    const size_t shown = fitting(frame->canvas, &held, first, width);

    const rs_align align = side == 0 ? RS_LEFT : RS_RIGHT;
    rs_point at = {side == 0 ? RS_FIELD_MARGIN : frame->width - RS_FIELD_MARGIN, RS_FIELD_SHELF + 13};
    rs_point source = at;
    for (size_t i = first; i < first + shown; i++) {
        const rs_chip chip = chip_of(&held, i);
        rs_push_alpha(frame->canvas, i == held.used || rs_get_int(held.items[i], RS_KEY(count), 0) > 0 ? 1 : 0.45f);
        const rs_rect box = rs_draw_chip(frame->canvas, &chip, at, align);
        rs_pop(frame->canvas);
        if (i == held.used) { source = RS_POINT(box.x + 14, at.y); }
        at.x += side == 0 ? box.w + GAP : -box.w - GAP;
    }
    if (shown < held.count) {
        rs_draw_chip(frame->canvas, &(rs_chip){rs_words("+%zu", held.count - shown), NULL, RS_QUIET, .size = 13}, at,
                     align);
    }
    if (held.used < held.count) { draw_in_use(actors, held.items[held.used], source); }
}

void rs_field_draw_items(const rs_actors *actors, float width)
{
    for (int side = 0; side < RS_SIDES; side++) { draw_bag(actors, side, width); }
}

/* A drop springs out of its foe, and lies there shining. */
static void draw_loot(const rs_frame *frame, const rs_cue *drop, const rs_actor *foe)
{
    const float landed = rs_cue_progress(frame, drop, 0, 26);
    const rs_point rest = rs_point_move(foe->figure.feet, rs_player_facing(foe) * foe->body.bounds.w * 0.2f, -24);
    const rs_point at = frame->reduced_motion ? rest : rs_point_arc(foe->body.hit, rest, 90, landed);
    const float opacity = rs_cue_progress(frame, drop, 0, RS_FADE_TICKS);
    rs_draw_glow(frame->canvas, at, 60, 60, rs_fade(RS_GOLD, 0.55f * opacity));
    rs_draw_icon(frame->canvas, "loot", at, 48, rs_fade(RS_WHITE, opacity));
}

static void draw_spoils(const rs_frame *frame, const rs_cue *first, size_t count)
{
    rs_canvas *canvas = frame->canvas;
    const size_t rows = count < SPOILS_ROWS ? count : SPOILS_ROWS;
    /* Beside the result, where it ends above the tallest figure. */
    const float x = roundf(frame->width / 2) + SPOILS_OFFSET;
    const rs_rect box = {x, RS_FIELD_RESULT, fminf(SPOILS_WIDTH, frame->width - RS_FIELD_MARGIN - x),
                         14 + 28 * (float)rows};
    rs_push_alpha(canvas, rs_cue_progress(frame, rs_latest(frame, RS_EVENT_END), 30, 44));
    rs_draw_panel(canvas, box, RS_GOLD);
    rs_draw_text(canvas, RS_POINT(box.x + 18, box.y + 21), (rs_text_style){12, RS_BOLD, .colour = RS_GOLD}, "SPOILS");
    for (size_t row = 0; row < rows; row++) {
        const rs_value *drop = first[row].event;
        const rs_point at = {box.x + 92, box.y + 21 + 28 * (float)row};
        const rs_phrase name =
            row + 1 == rows && count > rows
                ? rs_words("and %zu more", count - row)
                : rs_words_of_id(rs_get_text(drop, RS_KEY(name), rs_get_text(drop, RS_KEY(item), NULL)));
        rs_draw_icon(canvas, "loot", at, 24, RS_WHITE);
        rs_draw_text(canvas, rs_point_move(at, 20, 0),
                     (rs_text_style){16, RS_BOLD, .max_width = box.w - 126, .min_size = 12}, name.text);
    }
    rs_pop(canvas);
}

void rs_field_draw_drops(const rs_actors *actors)
{
    const rs_frame *frame = actors->frame;
    const rs_cue *cues = frame->moment.track->cues;
    size_t end = frame->moment.applied;
    if (end > 0 && cues[end - 1].type == RS_EVENT_END) { end--; }
    size_t first = end;
    while (first > 0 && end - first < RS_FIELD_MAX && cues[first - 1].type == RS_EVENT_DROP) { first--; }
    for (size_t i = first; i < end; i++) {
        const rs_actor *foe = rs_actors_find(actors, cues[i].target);
        if (foe) { draw_loot(frame, &cues[i], foe); }
    }
    if (first < end && rs_result_dimming(frame) > 0) { draw_spoils(frame, &cues[first], end - first); }
}
