/* SDL's geometry has no shaders and no anti-aliasing, and a clip of its own would end the batch. So each command's box
 * is cut here into convex parts, across each of which the texture and the colour vary evenly. Edges come from the
 * masks that the CPU paints with, and a filter is a sum of tinted copies. */
#include "render/gpu/polygons.h"

#include "render/hash.h"
#include "render/pixel.h"

enum { MAX_CORNERS = 12, SPOT_SIDE = 128, GAIN_STEPS = 8 /* to an octave */ };

typedef struct {
    int count;
    rs_point corners[MAX_CORNERS];
} polygon;

static polygon polygon_of(rs_box b)
{
    return (polygon){
        4,
        {RS_POINT(b.left, b.top), RS_POINT(b.right, b.top), RS_POINT(b.right, b.bottom), RS_POINT(b.left, b.bottom)}};
}

/* Keeps the part where per_x x + per_y y + base is not negative. */
static void cut(polygon *p, float per_x, float per_y, float base)
{
    polygon kept = {0};
    for (int i = 0; i < p->count && kept.count + 2 <= MAX_CORNERS; i++) {
        const rs_point a = p->corners[i], b = p->corners[(i + 1) % p->count];
        const float from = per_x * a.x + per_y * a.y + base, to = per_x * b.x + per_y * b.y + base;
        if (from >= 0) { kept.corners[kept.count++] = a; }
        if (from * to < 0) { kept.corners[kept.count++] = rs_point_lerp(a, b, from / (from - to)); }
    }
    *p = kept;
}

/* The part of a box that `m` takes to between `low` and `high`. */
static polygon part_of(rs_box box, rs_matrix m, rs_point low, rs_point high)
{
    polygon p = polygon_of(box);
    cut(&p, m.xx, m.xy, m.dx - low.x);
    cut(&p, -m.xx, -m.xy, high.x - m.dx);
    cut(&p, m.yx, m.yy, m.dy - low.y);
    cut(&p, -m.yx, -m.yy, high.y - m.dy);
    return p;
}

static SDL_Color colour_at(const rs_paint *paint, rs_point at)
{
    const uint32_t weight = rs_weight_of(paint->base + (at.x - 0.5f) * paint->per_x + (at.y - 0.5f) * paint->per_y);
    const uint32_t pixel = rs_quad_mix(rs_quad_of(paint->from), rs_quad_of(paint->to), rs_quad_of(weight))[0];
    return (SDL_Color){(uint8_t)(pixel >> 16), (uint8_t)(pixel >> 8), (uint8_t)pixel, (uint8_t)(pixel >> 24)};
}

/* `back` leads from the frame to the picture in the slot. */
static void add(rs_gpu_batch *batch, const polygon *p, rs_slot slot, rs_matrix back, rs_paint paint)
{
    if (p->count < 3 || !slot.texture) { return; }
    SDL_Vertex *vertices = rs_gpu_batch_add(batch, slot.texture, p->count);
    for (int i = 0; i < p->count; i++) {
        const rs_point at = p->corners[i], texel = rs_matrix_apply(back, at);
        vertices[i] = (SDL_Vertex){{at.x, at.y},
                                   colour_at(&paint, at),
                                   {rs_clamp((slot.origin.x + texel.x) * slot.texel.x, 0, 1),
                                    rs_clamp((slot.origin.y + texel.y) * slot.texel.y, 0, 1)}};
    }
}

/* A gradient is even only before its start, between its ends, and after its end. */
static void add_shaded(rs_gpu_batch *batch, rs_box box, rs_slot slot, rs_matrix back, rs_paint paint)
{
    const polygon whole = polygon_of(box);
    if (paint.per_x == 0 && paint.per_y == 0) {
        add(batch, &whole, slot, back, paint);
        return;
    }
    const float base = paint.base - (paint.per_x + paint.per_y) / 2;
    for (int part = 0; part < 3; part++) {
        polygon p = whole;
        if (part > 0) { cut(&p, paint.per_x, paint.per_y, base - (float)(part - 1)); }
        if (part < 2) { cut(&p, -paint.per_x, -paint.per_y, (float)part - base); }
        add(batch, &p, slot, back, paint);
    }
}

static void read_sheet(const rs_texels *texels, int x, int y, int count, uint32_t *out)
{
    const uint8_t *levels = (const uint8_t *)texels->source + (ptrdiff_t)y * texels->width + x;
    for (int i = 0; i < count; i++) { out[i] = levels[i] * 0x01010101u; }
}

static void draw_shape(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *shape)
{
    const rs_coverage *coverage = shape->coverage;
    const rs_texels sheet = {coverage->id, coverage->sheet_width, coverage->sheet_height, read_sheet, coverage->sheet};
    rs_slot slot = {0};
    int row = -1;
    for (const rs_piece *piece = coverage->pieces; piece < coverage->pieces + coverage->count; piece++) {
        const rs_box box = rs_piece_box(piece, shape->box);
        rs_paint paint = shape->paint;
        if (piece->level) {
            paint.from = rs_pixel_scale(paint.from, piece->level + (piece->level >> 7u));
            paint.to = rs_pixel_scale(paint.to, piece->level + (piece->level >> 7u));
            add_shaded(batch, box, rs_atlas_white(atlas), (rs_matrix){0}, paint);
            continue;
        }
        if (row != piece->sheet_y / RS_CHUNK) {
            row = piece->sheet_y / RS_CHUNK;
            slot = rs_atlas_find(atlas, &sheet, 0, row);
        }
        const rs_point shift = RS_POINT(piece->sheet_x - box.left, piece->sheet_y - box.top);
        add_shaded(batch, box, slot, rs_matrix_zoom(shift, 1), paint);
    }
}

static void read_plain(const rs_texels *texels, int x, int y, int count, uint32_t *out)
{
    memcpy(out, (const uint32_t *)texels->source + (ptrdiff_t)y * texels->width + x, (size_t)count * sizeof *out);
}

static void read_grey(const rs_texels *texels, int x, int y, int count, uint32_t *out)
{
    read_plain(texels, x, y, count, out);
    for (int i = 0; i < count; i++) { out[i] = RS_GREYED(out[i]); }
}

static void read_white(const rs_texels *texels, int x, int y, int count, uint32_t *out)
{
    read_plain(texels, x, y, count, out);
    for (int i = 0; i < count; i++) { out[i] = (out[i] >> 24) * 0x01010101u; }
}

static void draw_texels(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *command, const rs_texels *texels,
                        uint32_t colour)
{
    const rs_matrix back = command->placement.back;
    const rs_box read = rs_box_meet(rs_box_covering(rs_matrix_bounds(back, rs_box_rect(command->box))),
                                    (rs_box){0, 0, texels->width, texels->height});
    for (int row = read.top / RS_CHUNK; row * RS_CHUNK < read.bottom; row++) {
        for (int column = read.left / RS_CHUNK; column * RS_CHUNK < read.right; column++) {
            const polygon p = part_of(command->box, back, RS_POINT(column * RS_CHUNK, row * RS_CHUNK),
                                      RS_POINT(SDL_min((column + 1) * RS_CHUNK, texels->width),
                                               SDL_min((row + 1) * RS_CHUNK, texels->height)));
            if (p.count < 3) { continue; }
            add(batch, &p, rs_atlas_find(atlas, texels, column, row), back, (rs_paint){colour, colour});
        }
    }
}

/* The first copy hides what is beneath, and the others only add their light to it. */
static void draw_image(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *command)
{
    const rs_image *image = command->image;
    const rs_placement *how = &command->placement;
    const uint32_t grey = how->grey * (RS_FULL - how->flash) / RS_FULL;
    const uint32_t weights[] = {RS_FULL - how->flash - grey, grey, how->flash};
    void (*const readers[])(const rs_texels *, int, int, int, uint32_t *) = {read_plain, read_grey, read_white};
    uint32_t opacity = how->tint & 0xff000000;
    for (size_t i = 0; i < RS_COUNT(weights); i++) {
        if (weights[i] == 0) { continue; }
        const rs_texels texels = {rs_hash_word(rs_hash_word(1, image->id), i), image->width, image->height, readers[i],
                                  image->pixels};
        draw_texels(batch, atlas, command, &texels, opacity | rs_pixel_as_light(rs_pixel_scale(how->tint, weights[i])));
        opacity = 0;
    }
}

/* A quarter of a spot with no core. */
static void read_spot(const rs_texels *texels, int x, int y, int count, uint32_t *out)
{
    const float gain = *(const float *)texels->source, v = ((float)y + 0.5f) / SPOT_SIDE;
    for (int i = 0; i < count; i++) {
        const float u = ((float)(x + i) + 0.5f) / SPOT_SIDE, left = rs_clamp((1 - u * u - v * v) * gain, 0, 1);
        out[i] = (uint32_t)(left * left * left * 255 + 0.5f) * 0x01010101u;
    }
}

/* The quarter is mirrored into the four corners, and its edges are stretched across the core. */
static void draw_spot(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *command)
{
    const rs_spot *spot = &command->spot;
    const long step = lrintf(log2f(spot->gain) * GAIN_STEPS);
    const float gain = exp2f((float)step / GAIN_STEPS);
    const rs_texels quarter = {rs_hash_word(rs_hash_word(2, 0), (uint64_t)step), SPOT_SIDE, SPOT_SIDE, read_spot,
                               &gain};
    const rs_slot slot = rs_atlas_find(atlas, &quarter, 0, 0);
    const rs_point c = spot->core, stops[] = {{-c.x - 1, -c.y - 1}, {-c.x, -c.y}, c, {c.x + 1, c.y + 1}};
    for (int row = 0; row<3; row += c.y> 0 ? 1 : 2) {
        for (int column = 0; column<3; column += c.x> 0 ? 1 : 2) {
            const polygon p = part_of(command->box, spot->back, (rs_point){stops[column].x, stops[row].y},
                                      (rs_point){stops[column + 1].x, stops[row + 1].y});
            const float x = (float)(column - 1) * SPOT_SIDE, y = (float)(row - 1) * SPOT_SIDE;
            const rs_matrix fold = {x, 0, -fabsf(x) * c.x, 0, y, -fabsf(y) * c.y};
            add(batch, &p, slot, rs_matrix_join(fold, spot->back), (rs_paint){spot->colour, spot->colour});
        }
    }
}

void rs_gpu_draw(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *command)
{
    if (command->kind == RS_COMMAND_SHAPE) { draw_shape(batch, atlas, command); }
    if (command->kind == RS_COMMAND_IMAGE) { draw_image(batch, atlas, command); }
    if (command->kind == RS_COMMAND_SPOT) { draw_spot(batch, atlas, command); }
}

void rs_gpu_draw_layer(rs_gpu_batch *batch, rs_slot layer, rs_box box, uint32_t opacity)
{
    const uint32_t colour = rs_pixel_scale(UINT32_MAX, opacity);
    add_shaded(batch, box, layer, rs_matrix_zoom(RS_POINT(0, 0), 1), (rs_paint){colour, colour});
}
