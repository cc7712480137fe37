/* What a `field` event puts on the stage. Its `kind` says which shape it takes, or else its name and its side do. */
#include <inttypes.h>

#include "scenes/plain/plain.h"

typedef enum { WEATHER, TERRAIN, TRAP, SCREEN } shape;

enum { FADE_TICKS = 24, MOST_OF_A_SHAPE = 4 };

/* An effect that is on the field, or fading from it. */
typedef struct {
    rs_field_effect effect;
    shape shape;
    int rank; /* among those of its shape on its side */
    float opacity;
} shown;

typedef struct {
    shown all[RS_MAX_FIELD_EFFECTS];
    size_t count;
} shown_list;

static shape shape_of(const rs_field_effect *effect)
{
    const char *kind = rs_get_text(effect->event, RS_KEY(kind), effect->name);
    if (effect->side == RS_NOBODY) { return rs_mentions(kind, "terrain ground floor") ? TERRAIN : WEATHER; }
    const bool harms =
        rs_is(rs_get(effect->event, RS_KEY(helps)), RS_KIND_BOOL) && !rs_get_flag(effect->event, RS_KEY(helps));
    return harms || rs_mentions(kind, "trap hazard spike caltrop mine web snare rock thorn nail") ? TRAP : SCREEN;
}

static void add(shown_list *list, rs_field_effect effect, float opacity)
{
    shown next = {effect, shape_of(&effect), .opacity = opacity};
    for (size_t i = 0; i < list->count; i++) {
        next.rank += list->all[i].shape == next.shape && list->all[i].effect.side == effect.side;
    }
    if (list->count < RS_COUNT(list->all) && opacity > 0) { list->all[list->count++] = next; }
}

static shown_list gather(const rs_frame *frame)
{
    const rs_board *board = frame->moment.board;
    shown_list list = {0};
    for (const rs_field_effect *effect = board->fields; effect < board->fields + board->field_count; effect++) {
        float opacity = 1;
        RS_EACH_ACTIVE (cue, frame) {
            if (cue->event == effect->event && effect->stacks <= 1) {
                opacity = rs_cue_progress(frame, cue, 0, FADE_TICKS);
            }
        }
        add(&list, *effect, opacity);
    }
    RS_EACH_ACTIVE (cue, frame) {
        if (cue->type != RS_EVENT_FIELD || (cue->change != RS_CHANGE_EXPIRED && cue->change != RS_CHANGE_REMOVED)) {
            continue;
        }
        const int64_t side = rs_get_int(cue->event, RS_KEY(side), RS_NOBODY);
        const rs_field_effect gone = {cue->event, rs_get_text(cue->event, RS_KEY(name), "field"),
                                      side == 0 || side == 1 ? (int32_t)side : RS_NOBODY, -1, 1};
        add(&list, gone, 1 - rs_cue_progress(frame, cue, 0, FADE_TICKS));
    }
    return list;
}

static rs_colour colour_of(const shown *item)
{
    const char *name = item->effect.name;
    if (rs_mentions(name, "toxi poison venom psych")) { return RS_RGB(0xc77dff); }
    if (rs_mentions(name, "grass leaf vine thorn")) { return RS_GREEN; }
    if (rs_mentions(name, "mist fairy")) { return RS_RGB(0xffb3dc); }
    if (rs_element_colour(name)) { return rs_element_colour(name); }
    return item->shape == TRAP ? RS_RGB(0xc9cfe0) : item->shape == SCREEN ? RS_ICE : RS_VIOLET;
}

static void draw_terrain(const rs_plain *scene, const shown *item)
{
    enum { MOTES = 26 };
    const rs_frame *frame = scene->frame;
    const rs_colour colour = colour_of(item);
    const rs_point middle = {frame->width / 2, scene->sides[0].ground.y - 26};
    const float reach = frame->width * 0.49f;
    rs_fill_ellipse(frame->canvas, middle, reach, 92, rs_fade(colour, 0.3f));
    rs_stroke_ellipse(frame->canvas, middle, reach, 92, 3, rs_fade(colour, 0.8f));
    rs_stroke_ellipse(frame->canvas, middle, reach * 0.8f, 68, 1.5f, rs_fade(colour, 0.5f));
    for (uint32_t i = 0; i < MOTES; i++) {
        const float risen = fmodf(rs_noise(5, i) + rs_idle_ticks(frame) / 150, 1);
        const rs_point at =
            rs_point_move(middle, reach * 1.7f * (rs_noise(6, i) - 0.5f), 100 * (rs_noise(7, i) - 0.5f) - 60 * risen);
        rs_fill_regular(frame->canvas, at, 6, 4, 90, rs_fade(rs_mix(colour, RS_WHITE, 0.4f), rs_ease_pulse(risen)));
    }
}

static void draw_web(rs_canvas *canvas, rs_point centre)
{
    for (int ring = 1; ring <= 3; ring++) {
        rs_stroke_ellipse(canvas, centre, 56 * (float)ring, 12 * (float)ring, 2, rs_fade(RS_BRIGHT, 0.75f));
    }
    for (int spoke = 0; spoke < 6; spoke++) {
        const rs_point way = rs_point_polar(RS_POINT(0, 0), 1, 30 * (float)spoke + 12);
        rs_stroke_line(canvas, rs_point_move(centre, -190 * way.x, -41 * way.y),
                       rs_point_move(centre, 190 * way.x, 41 * way.y), 2, rs_fade(RS_BRIGHT, 0.75f));
    }
}

/* A shard with an outline, a lit face and a shaded one. */
static void draw_shard(rs_canvas *canvas, rs_point foot, rs_point tip, float half, rs_colour colour)
{
    const rs_point whole[] = {{foot.x - half, foot.y - half * 0.4f}, tip, {foot.x + half, foot.y - half * 0.4f}, foot};
    rs_stroke_polygon(canvas, whole, RS_COUNT(whole), 4, RS_INK);
    rs_fill_polygon(canvas, whole, RS_COUNT(whole), colour);
    rs_fill_polygon(canvas, whole + 1, RS_COUNT(whole) - 1, rs_mix(colour, RS_INK, 0.35f));
}

/* Some of a trap lies behind the figures and most before them, so that it shows however they stand. */
static void draw_trap(const rs_plain *scene, const shown *item, bool before)
{
    enum { IN_A_LAYER = 6, MOST_LAYERS = 3 };
    rs_canvas *canvas = scene->frame->canvas;
    const rs_rect ground = scene->sides[item->effect.side].ground;
    if (rs_mentions(item->effect.name, "web net snare")) {
        if (!before) { draw_web(canvas, RS_POINT(ground.x + ground.w / 2, ground.y - 14)); }
        return;
    }
    const bool stones = rs_mentions(item->effect.name, "rock stone");
    const uint32_t seed = rs_hash_of(item->effect.name);
    const rs_colour colour = colour_of(item);
    for (uint32_t i = 0; i < IN_A_LAYER * (uint32_t)rs_clamp((float)item->effect.stacks, 1, MOST_LAYERS); i++) {
        const float along = ((float)(i % IN_A_LAYER) + rs_noise(seed, i)) / IN_A_LAYER;
        const float back = before ? 4 * rs_noise(seed + 1, i) - 4 : 36 + 50 * rs_noise(seed + 1, i);
        const rs_point foot = {ground.x + 16 + (ground.w - 32) * along, ground.y - back};
        if (((i + (uint32_t)item->rank) % 3 != 1) != before) { continue; }
        rs_draw_blot(canvas, foot, 24, 7, rs_fade(RS_NIGHT, 0.6f));
        if (stones) {
            draw_shard(canvas, rs_point_move(foot, 0, -10), rs_point_move(foot, 16 * (along - 0.5f), -54), 13, colour);
            continue;
        }
        draw_shard(canvas, foot, rs_point_move(foot, -19, -13), 5, colour);
        draw_shard(canvas, foot, rs_point_move(foot, 19, -13), 5, colour);
        draw_shard(canvas, rs_point_move(foot, 0, 2), rs_point_move(foot, 0, -27), 7, colour);
    }
}

/* A pane that stands between a side and its foes, seen at a slant. */
static void draw_screen(const rs_plain *scene, const shown *item)
{
    rs_canvas *canvas = scene->frame->canvas;
    const rs_rect ground = scene->sides[item->effect.side].ground;
    const float way = -rs_outward(item->effect.side);
    const float x = (way > 0 ? ground.x + ground.w : ground.x) - way * (6 + 20 * (float)item->rank);
    const rs_colour colour = colour_of(item);
    const rs_point pane[] = {{x - way * 44, ground.y + 2},
                             {x - way * 44, ground.y - 236},
                             {x + way * 14, ground.y - 276},
                             {x + way * 14, ground.y - 70}};
    rs_shade_polygon(canvas, pane, RS_COUNT(pane),
                     (rs_gradient){pane[0], pane[2], rs_fade(colour, 0.5f), rs_fade(colour, 0.16f)});
    rs_stroke_polygon(canvas, pane, RS_COUNT(pane), 3, rs_fade(rs_mix(colour, RS_WHITE, 0.4f), 0.9f));
    for (int i = 0; i < 2; i++) {
        const float up = 0.6f + 0.1f * (float)i;
        rs_stroke_line(canvas, rs_point_lerp(pane[0], pane[1], up), rs_point_lerp(pane[3], pane[2], up + 0.15f),
                       5 - 3 * (float)i, rs_fade(RS_WHITE, 0.45f));
    }
}

static void draw_all(const rs_plain *scene, bool before)
{
    const rs_frame *frame = scene->frame;
    const shown_list list = gather(frame);
    for (shape pass = WEATHER; pass <= SCREEN; pass++) {
        for (const shown *item = list.all; item < list.all + list.count; item++) {
            if (item->shape != pass || item->rank >= MOST_OF_A_SHAPE) { continue; }
            rs_view view = pass == WEATHER ? (rs_view){0} : frame->camera;
            view.fade = 1 - item->opacity;
            rs_push(frame->canvas, view);
            if (pass == WEATHER) { (before ? rs_draw_precipitation : rs_draw_sky)(frame, item->effect.name); }
            if (pass == TERRAIN && !before) { draw_terrain(scene, item); }
            if (pass == TRAP) { draw_trap(scene, item, before); }
            if (pass == SCREEN && before) { draw_screen(scene, item); }
            rs_pop(frame->canvas);
        }
    }
}

void rs_plain_draw_field_behind(const rs_plain *scene)
{
    draw_all(scene, false);
}

void rs_plain_draw_field_before(const rs_plain *scene)
{
    draw_all(scene, true);
}

static rs_chip chip_of(const shown *item)
{
    const rs_field_effect *effect = &item->effect;
    rs_phrase words = rs_effect_title(effect->event);
    if (effect->stacks > 1) { words = rs_words("%.100s ×%" PRId64, words.text, effect->stacks); }
    if (effect->turns > 0) { words = rs_words("%.100s · %" PRId64, words.text, effect->turns); }
    const char *icon = item->shape == WEATHER ? rs_weather_icon(effect->name)
                       : item->shape == SCREEN
                           ? "shield"
                           : rs_icon_for_name(effect->name, item->shape == TRAP ? "debuff" : "star");
    return (rs_chip){
        words,         icon,       item->shape == WEATHER ? RS_BRIGHT : rs_mix(colour_of(item), RS_WHITE, 0.4f),
        .edged = true, .size = 13, .max_width = 150};
}

float rs_plain_draw_field_names(const rs_plain *scene, int32_t side, rs_rect box)
{
    enum { GAP = 6, PITCH = 29 };
    rs_canvas *canvas = scene->frame->canvas;
    const shown_list list = gather(scene->frame);
    float top = 0;
    for (size_t first = 0, next = 0; first < list.count && top + PITCH <= box.h; first = next) {
        float width = -GAP;
        for (; next < list.count; next++) {
            const rs_chip chip = chip_of(&list.all[next]);
            const float wider = width + GAP + rs_chip_size(canvas, &chip).x;
            if (list.all[next].effect.side != side) { continue; }
            if (width > 0 && wider > box.w) { break; }
            width = wider;
        }
        if (width <= 0) { break; }
        rs_point at = {box.x + (box.w - width) * (side == RS_NOBODY ? 0.5f : (float)side), box.y + top + PITCH / 2.0f};
        for (const shown *item = &list.all[first]; item < &list.all[next]; item++) {
            if (item->effect.side != side) { continue; }
            const rs_chip chip = chip_of(item);
            rs_push_alpha(canvas, item->opacity);
            at.x += rs_draw_chip(canvas, &chip, at, RS_LEFT).w + GAP;
            rs_pop(canvas);
        }
        top += PITCH;
    }
    return top;
}
