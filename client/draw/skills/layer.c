/* Works out each piece of a layer, and draws it as its part. */
#include "draw/skills/layer.h"

#include <math.h>

#include "draw/art.h"
#include "draw/shapes.h"
#include "draw/skills/ribbon.h"

enum { ENTRANCE_TICKS = 6, LONGEST_EXIT = 12 };

/* What each of a piece's random numbers is for. */
typedef enum { FROM_X, FROM_Y, TO_X, TO_Y, BULK, HEIGHT, SPIN, PHASE, KINKS } trait;

/* One piece at one moment. */
typedef struct {
    const rs_fx_layer *layer;
    const rs_shot *shot;
    const rs_fx_hit *hit;
    rs_stuff stuff;
    uint32_t seed;
    float order; /* among the layer's pieces: 0 for the first, and 1 for the last */
    float age, life;
    rs_point from, to;
    float facing, scale;
    float upright; /* -1 if it is flipped */
} piece;

static bool is(const piece *p, unsigned manner)
{
    return p->layer->manner & manner;
}

static float pick(const piece *p, uint32_t which, float low, float high)
{
    return rs_lerp(low, high, rs_noise(p->seed, which));
}

static float varied(const piece *p, trait which)
{
    return is(p, RS_LAYER_VARIED) ? pick(p, which, 0.6f, 1.2f) : 1;
}

static rs_point anchor_of(const piece *p, rs_fx_anchor anchor, rs_point other_end)
{
    const rs_rect ground = p->shot->ground;
    const rs_point middle = rs_rect_centre(ground);
    switch (anchor) {
    case RS_ANCHOR_WEAPON: return p->shot->weapon;
    case RS_ANCHOR_USER: return p->shot->user.chest;
    case RS_ANCHOR_USER_FEET: return p->shot->user.feet;
    case RS_ANCHOR_CHEST: return p->hit->body.chest;
    case RS_ANCHOR_FEET: return p->hit->body.feet;
    case RS_ANCHOR_TOP: return p->hit->body.top;
    case RS_ANCHOR_SIDE: return middle;
    case RS_ANCHOR_NEAR: return RS_POINT(middle.x - p->facing * ground.w / 2, ground.y + ground.h);
    case RS_ANCHOR_FAR: return RS_POINT(middle.x + p->facing * ground.w / 2, ground.y + ground.h);
    default: return other_end;
    }
}

static rs_point place_of(const piece *p, const rs_fx_place *place, trait first, rs_point other_end)
{
    rs_point spread = {pick(p, first, -1, 1), pick(p, first + 1, -1, 1)};
    if (is(p, RS_LAYER_ROW)) { spread = RS_POINT(2 * p->order - 1, 2 * p->order - 1); }
    if (is(p, RS_LAYER_RADIAL)) {
        const float count = (float)p->layer->count;
        spread = rs_point_polar(RS_POINT(0, 0), varied(p, TO_X), 360 * p->order * (count - 1) / count + 30);
    }
    const rs_rect ground = place->anchor == RS_ANCHOR_SIDE ? p->shot->ground : (rs_rect){0};
    return rs_point_move(anchor_of(p, place->anchor, other_end),
                         p->facing * ((place->x + spread.x * place->scatter_x) * p->scale + spread.x * ground.w / 2),
                         p->upright * (place->y + spread.y * place->scatter_y) * p->scale + spread.y * ground.h / 2);
}

/* How much of its way the piece had gone `ago` ticks before now. */
static float progress(const piece *p, float ago)
{
    const float t = rs_ramp(p->age - ago, 0, p->layer->travel > 0 ? p->layer->travel : p->life);
    return is(p, RS_LAYER_SLOWS) ? rs_ease_out(t) : is(p, RS_LAYER_HASTENS) ? t * (0.35f + 0.65f * t) : t;
}

/* The angle of its orbit. Past 180 it is behind the figure. */
static float bearing(const piece *p, float t)
{
    const float count = (float)p->layer->count;
    const float apart = is(p, RS_LAYER_VARIED) ? pick(p, PHASE, 0, 1) : p->order * (count - 1) / fmaxf(count, 1);
    return fmodf(360 * (apart + p->layer->turns * t), 360);
}

static rs_point along(const piece *p, float t)
{
    const rs_point at = rs_point_arc(p->from, p->to, p->layer->arc * p->scale * varied(p, HEIGHT), t);
    if (p->layer->orbit == 0) { return at; }
    const rs_point round = rs_point_polar(RS_POINT(0, 0), p->layer->orbit * p->scale, bearing(p, t));
    return rs_point_move(at, round.x * p->facing, round.y * 0.28f);
}

/* From 1 down to 0 as the piece leaves. */
static float remaining(const piece *p)
{
    return rs_ramp(p->life - p->age, 0, fminf(p->life * 0.4f, LONGEST_EXIT));
}

static rs_point size_of(const piece *p)
{
    const rs_fx_layer *layer = p->layer;
    const float entered = rs_ease_back(p->age / ENTRANCE_TICKS), left = 1 - rs_ease_in(1 - remaining(p));
    float size = layer->size * p->scale * varied(p, BULK);
    if (layer->growth > 0) { size *= rs_lerp(1, layer->growth, progress(p, 0)); }
    if (layer->taper > 0) { size *= rs_lerp(1, layer->taper, p->order); }
    size *= (is(p, RS_LAYER_POPS) ? entered : 1) * (is(p, RS_LAYER_SHRINKS) ? left : 1);
    return RS_POINT(size, size * (is(p, RS_LAYER_SPROUTS) ? entered : 1) * (is(p, RS_LAYER_SINKS) ? left : 1));
}

static void draw_trail(rs_canvas *canvas, const piece *p, float width)
{
    enum { POINTS = 7 };
    rs_ribbon ribbon = {.stuff = p->stuff, .bare = true};
    for (int i = 0; i < POINTS; i++) {
        const float t = (float)i / (POINTS - 1);
        rs_ribbon_add(&ribbon, along(p, progress(p, p->layer->trail * (1 - t))), width * t);
    }
    rs_draw_ribbon(canvas, &ribbon);
}

static void draw_motif(rs_canvas *canvas, const piece *p)
{
    const rs_fx_layer *layer = p->layer;
    const float t = progress(p, 0);
    const rs_point size = size_of(p);
    const float spin = layer->spin * (is(p, RS_LAYER_VARIED) ? pick(p, SPIN, -1, 1) : 1);
    float angle = p->upright * (layer->angle + layer->fan * (2 * p->order - 1) + spin * t);
    if (is(p, RS_LAYER_AIMED)) {
        const rs_point before = along(p, t - 0.02f), now = along(p, t);
        angle += rs_point_angle(RS_POINT(0, 0), RS_POINT((now.x - before.x) * p->facing, now.y - before.y));
    }
    if (layer->trail > 0) { draw_trail(canvas, p, size.x * (layer->motif == RS_MOTIF_ARROW ? 0.04f : 0.8f)); }
    rs_draw_stamp(canvas,
                  &(rs_stamp){.motif = layer->motif,
                              .stuff = is(p, RS_LAYER_SOLID) && p->stuff == RS_STUFF_FIRE ? RS_STUFF_STONE : p->stuff,
                              .at = along(p, t),
                              .size = {size.x, size.y * p->upright},
                              .angle = angle,
                              .flatness = layer->flatness,
                              .mirrored = p->facing < 0,
                              .ticks = p->age + pick(p, PHASE, 0, 40)});
}

static void draw_ring(rs_canvas *canvas, const piece *p)
{
    const float radius = size_of(p).x, width = 11 * p->scale * rs_lerp(1, 0.5f, p->age / p->life) * remaining(p);
    const float heading = is(p, RS_LAYER_AIMED) ? rs_point_angle(p->from, p->to) + 90 : 0;
    rs_push(canvas, (rs_view){.offset = along(p, progress(p, 0)), .angle = heading});
    const float short_radius = radius * (1 - p->layer->flatness);
    rs_stroke_ellipse(canvas, RS_POINT(0, 0), radius, short_radius, width + fminf(width, 4.5f), RS_INK);
    rs_stroke_ellipse(canvas, RS_POINT(0, 0), radius, short_radius, width, rs_stuff_tone(p->stuff, RS_TONE_MID));
    rs_stroke_ellipse(canvas, RS_POINT(0, 0), radius, short_radius, width / 2, rs_stuff_tone(p->stuff, RS_TONE_LIGHT));
    rs_pop(canvas);
}

/* How wide a ribbon is a share `t` of the way from its root to its head, and how far it strays from the way there. */
static rs_point profile(const piece *p, int point, float t)
{
    switch (p->layer->part) {
    case RS_PART_BEAM: return RS_POINT(fminf(0.3f + 9 * t, 1) * (1 + 0.07f * sinf(t * 30 - p->age)), 0);
    case RS_PART_TENDRIL:
        return RS_POINT(1 - t * t * 0.6f - 0.4f * t, 2.6f * t * sinf(t * 8 - p->age / 6 + p->order * 9));
    case RS_PART_BOLT: {
        /* Lightning takes a new way every few ticks. A crack, which is flat, keeps to one. */
        const uint32_t strike = p->layer->flatness > 0 ? 0 : (uint32_t)(p->age / 7);
        const float kink =
            pick(p, KINKS + strike * RS_RIBBON_POINTS + (uint32_t)point, 0.8f, 2.2f) * (point % 2 ? 1.f : -1.f);
        return RS_POINT(fminf(1.15f - 0.5f * t, 9 * (1 - t)), kink * fminf(6 * rs_ease_pulse(t), 1));
    }
    default: return RS_POINT(rs_ease_pulse(t), 0);
    }
}

static void draw_forks(rs_canvas *canvas, const piece *p, const rs_ribbon *bolt, float heading)
{
    enum { JOINTS = 5 };
    for (size_t root = 2; root + 1 < bolt->count; root += root % 2 ? 1 : 3) {
        rs_ribbon fork = {.stuff = p->stuff};
        const float side = root % 2 ? 1 : -1, stride = fminf(bolt->widths[root] * 3.4f, 44 * p->scale);
        rs_point at = bolt->points[root];
        for (int joint = 0; joint < JOINTS; joint++) {
            rs_ribbon_add(&fork, at, bolt->widths[root] * 0.6f * (1 - (float)joint / (JOINTS - 1)));
            at = rs_point_polar(at, stride, heading + side * (joint % 2 ? 14 : 56) * (1 - p->layer->flatness * 0.6f));
        }
        rs_draw_ribbon(canvas, &fork);
    }
}

static void draw_ribbon(rs_canvas *canvas, const piece *p)
{
    const rs_fx_part part = p->layer->part;
    const int points = part == RS_PART_BOLT ? 9 : part == RS_PART_STREAK ? 9 : RS_RIBBON_POINTS;
    const float head = progress(p, 0) * (is(p, RS_LAYER_SINKS) ? remaining(p) : 1), width = size_of(p).x;
    const float tail = p->layer->trail > 0 ? progress(p, p->layer->trail) : 0;
    const float heading = rs_point_angle(p->from, p->to);
    rs_ribbon ribbon = {.stuff = p->stuff, .sombre = part == RS_PART_TENDRIL, .bare = p->layer->trail > 0};
    for (int i = 0; i < points; i++) {
        const float t = (float)i / (float)(points - 1);
        const rs_point shape = profile(p, i, t);
        const float astray = shape.y * p->layer->size * p->scale * head * (1 - p->layer->flatness);
        rs_ribbon_add(&ribbon, rs_point_polar(along(p, rs_lerp(tail, head, t)), astray, heading + 90), shape.x * width);
    }
    if (part == RS_PART_BOLT) { draw_forks(canvas, p, &ribbon, heading); }
    rs_draw_ribbon(canvas, &ribbon);
}

static rs_fx_pass pass_of(const piece *p, float t)
{
    const bool beyond = p->layer->orbit > 0 && !is(p, RS_LAYER_SWAYS) && bearing(p, t) > 180;
    return is(p, RS_LAYER_BEHIND) || beyond ? RS_BEHIND_FIGURES : RS_OVER_FIGURES;
}

/* Each half turn is a ribbon of its own, since every other one is behind the figure. */
static void draw_spiral(rs_canvas *canvas, const piece *p, rs_fx_pass pass)
{
    enum { STEPS = 14 };
    const float head = progress(p, 0), tail = head * (1 - remaining(p)), half_turn = 0.5f / p->layer->turns;
    for (int half = 0; (float)half * half_turn < head; half++) {
        const float from = fmaxf((float)half * half_turn, tail), to = fminf((float)(half + 1) * half_turn, head);
        if (to <= from || pass_of(p, (from + to) / 2) != pass) { continue; }
        rs_ribbon ribbon = {.stuff = p->stuff};
        for (int i = 0; i <= STEPS; i++) {
            const float t = rs_lerp(from, to, (float)i / STEPS);
            const float swell = sqrtf(rs_ease_pulse(rs_ramp(t, tail, head)));
            const float facing_us = 0.45f + 0.55f * fabsf(sinf(bearing(p, t) * (RS_PI / 180)));
            rs_ribbon_add(&ribbon, along(p, t), size_of(p).x * swell * facing_us);
        }
        rs_draw_ribbon(canvas, &ribbon);
    }
}

static void draw_piece(rs_canvas *canvas, piece *p, rs_fx_pass pass)
{
    const rs_fx_layer *layer = p->layer;
    if (layer->part != RS_PART_SPIRAL && pass_of(p, progress(p, 0)) != pass) { return; }
    if (layer->from.anchor == RS_ANCHOR_OTHER_END) {
        p->to = place_of(p, &layer->to, TO_X, p->from);
        p->from = place_of(p, &layer->from, FROM_X, p->to);
    } else {
        p->from = place_of(p, &layer->from, FROM_X, p->to);
        p->to = place_of(p, &layer->to, TO_X, p->from);
    }
    const float faded = is(p, RS_LAYER_FADES) ? remaining(p) * rs_ramp(p->age, 0, ENTRANCE_TICKS / 2.0f) : 1;
    rs_push_alpha(canvas, faded * (1 - layer->fade));
    switch (layer->part) {
    case RS_PART_MOTIF: draw_motif(canvas, p); break;
    case RS_PART_RING: draw_ring(canvas, p); break;
    case RS_PART_SPIRAL: draw_spiral(canvas, p, pass); break;
    case RS_PART_FLIP_BOOK:
        rs_draw_flip_book(canvas, p->shot->flip_book, p->from,
                          2 * size_of(p).x + (is(p, RS_LAYER_ONCE) ? p->shot->ground.w : 0), p->age / p->life,
                          p->facing < 0, 1);
        break;
    case RS_PART_GLOW:
        rs_draw_glow(canvas, along(p, progress(p, 0)), size_of(p).x, size_of(p).x * (1 - layer->flatness),
                     rs_fade(rs_stuff_tone(p->stuff, RS_TONE_MID), 0.6f * rs_ease_pulse(p->age / p->life)));
        break;
    default: draw_ribbon(canvas, p); break;
    }
    rs_pop(canvas);
}

/* `p` is what the layer's pieces have in common. */
static void draw_pieces(rs_canvas *canvas, piece p, float now, float end, rs_fx_pass pass)
{
    const rs_fx_layer *layer = p.layer;
    const bool loops = is(&p, RS_LAYER_LOOPS);
    if (!loops && (now <= layer->start || now >= end)) { return; }
    const bool spread = layer->from.anchor == RS_ANCHOR_SIDE || layer->to.anchor == RS_ANCHOR_SIDE;
    const float crowding = spread ? fminf(1 + p.shot->ground.w / 600 + p.shot->span / 50, 3) : 1;
    const int count = layer->count > 1 ? (int)((float)layer->count * crowding) : 1;
    const uint32_t seed = p.seed;
    p.life = layer->life > 0 ? layer->life : end - layer->start;
    for (int i = 0; i < count; i++) {
        p.order = count > 1 ? (float)i / (float)(count - 1) : 0.5f;
        p.age = now - layer->start - (count > 1 ? p.order * (end - layer->start - p.life) : 0);
        p.seed = seed + (uint32_t)i * 101;
        if (loops) {
            const float lives = now / p.life + (layer->orbit > 0 ? 0 : (float)i / (float)count) + 0.17f;
            p.age = (lives - floorf(lives)) * p.life;
            p.seed += (uint32_t)lives * 7919;
        }
        if (p.age > 0 && p.age < p.life) { draw_piece(canvas, &p, pass); }
    }
}

void rs_draw_layers(rs_canvas *canvas, const rs_fx_layer *layers, rs_stuff stuff, const rs_shot *shot, rs_fx_pass pass)
{
    for (const rs_fx_layer *layer = layers; layer->part && shot->count > 0; layer++) {
        if (layer->manner & RS_LAYER_ELEMENTAL && !shot->stuff) { continue; }
        const bool once = layer->manner & RS_LAYER_ONCE;
        for (const rs_fx_hit *hit = shot->hits; hit < shot->hits + (once ? 1 : shot->count); hit++) {
            if (!once && hit->missed && layer->start >= 0) { continue; }
            const piece common = {.layer = layer,
                                  .shot = shot,
                                  .hit = hit,
                                  .stuff = layer->stuff  ? layer->stuff
                                           : shot->stuff ? shot->stuff
                                                         : stuff,
                                  .seed = (once ? shot->seed : hit->seed) * 4099 + (uint32_t)(layer - layers),
                                  .facing = shot->mirrored ? -1 : 1,
                                  .scale = once ? shot->scale : hit->body.scale,
                                  .upright = layer->manner & RS_LAYER_FLIPS && hit->backhand ? -1 : 1};
            const float age = once ? shot->age : hit->age;
            const float end = layer->end + (once && layer->end > 0 ? shot->span : 0);
            draw_pieces(canvas, common, age < 0 ? age * fmaxf(shot->haste, 1) : age, end, pass);
        }
    }
}
