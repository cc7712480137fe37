/* What a rig states, a picture must show: where it stands, where its face is, and its colour. */
#include "theme/sprite.h"

#include "render/matrix.h"
#include "render/pixel.h"
#include "theme/picture.h"

#include <math.h>
#include <stdlib.h>

enum { MEASURED_FRAMES = 16 }; /* of the idle, which may bob */

/* The solid pixels in part of a picture. */
typedef struct {
    float count;
    rs_point centre;
    rs_rect bounds;
} mass;

static mass mass_in(const rs_image *image, rs_rect area)
{
    const rs_box box = rs_box_meet(image->box, rs_box_covering(area));
    rs_box seen = {box.right, box.bottom, box.left, box.top};
    int64_t count = 0, across = 0, down = 0;
    for (int y = box.top; y < box.bottom; y++) {
        for (int x = box.left; x < box.right; x++) {
            if (image->pixels[rs_image_index(image, x, y)] >> 24 < 0x80) { continue; }
            count++;
            across += x;
            down += y;
            seen = (rs_box){x < seen.left ? x : seen.left, y < seen.top ? y : seen.top,
                            x >= seen.right ? x + 1 : seen.right, y + 1};
        }
    }
    if (count == 0) { return (mass){0, rs_rect_centre(area), area}; }
    return (mass){
        (float)count, {(float)across / (float)count + 0.5f, (float)down / (float)count + 0.5f}, rs_box_rect(seen)};
}

/* The part of `rect` between two shares of its height. */
static rs_rect band(rs_rect rect, float from, float to)
{
    return (rs_rect){rect.x, rect.y + rect.h * from, rect.w, rect.h * (to - from)};
}

/* A head is the top of an upright body, less anything thin above it: a plume, a horn, a raised sword. */
static void find_head(rs_sprite *sprite, const rs_image *image, mass body)
{
    const float slice = 0.02f, thin = 0.42f, depth = 0.26f;
    float top = 0;
    while (top < 0.3f) {
        const rs_rect rows = rs_box_rect(rs_box_covering(band(body.bounds, top, top + slice)));
        if (mass_in(image, rows).count / rows.h > thin * body.count / body.bounds.h) { break; }
        top += slice;
    }
    const mass head = mass_in(image, band(body.bounds, top, top + depth));
    const float breadth = head.count / (body.bounds.h * depth);
    sprite->face_radius = rs_clamp(breadth * 0.8f, body.bounds.h * 0.16f, body.bounds.h * 0.34f);
    sprite->face = RS_POINT(head.centre.x, body.bounds.y + body.bounds.h * top + sprite->face_radius * 0.8f);
}

static void find_face(rs_sprite *sprite, const rs_image *image, mass body, bool faces_left)
{
    const rs_rect box = body.bounds;
    const bool lump = body.count > 0.6f * box.w * box.h && box.h < 1.2f * box.w;
    if (box.w > 1.25f * box.h) { /* a beast's head is at its front */
        const float length = box.w * 0.3f;
        sprite->face =
            mass_in(image, (rs_rect){faces_left ? box.x : box.x + box.w - length, box.y, length, box.h}).centre;
        sprite->face_radius = fmaxf(box.h * 0.42f, length * 0.7f);
    } else if (lump) {
        sprite->face = rs_point_move(body.centre, box.w * (faces_left ? -0.1f : 0.1f), 0);
        sprite->face_radius = fmaxf(box.w, box.h) * 0.5f;
    } else {
        find_head(sprite, image, body);
    }
}

/* The commonest of the vivid hues, made bright. */
static rs_colour glow_of(const rs_image *image)
{
    enum { HUES = 12, SAMPLES = 20000 };
    float weights[HUES] = {0};
    const size_t count = (size_t)image->width * (size_t)image->height;
    for (size_t i = 0; i < count; i += 1 + count / SAMPLES) {
        const uint32_t pixel = image->pixels[i];
        const float red = (float)(pixel >> 16 & 0xff), green = (float)(pixel >> 8 & 0xff), blue = (float)(pixel & 0xff);
        const float x = 2 * red - green - blue, y = sqrtf(3) * (green - blue);
        weights[(lrintf(atan2f(y, x) / (2 * RS_PI) * HUES) + HUES) % HUES] += x * x + y * y;
    }
    int best = 0;
    for (int hue = 1; hue < HUES; hue++) { best = weights[hue] > weights[best] ? hue : best; }
    return weights[best] > 0 ? rs_mix(rs_hue(360.0f * (float)best / HUES), RS_WHITE, 0.4f) : RS_GOLD;
}

/* How far a point is inside a rounded rectangle. */
static float depth_in(rs_rect box, float radius, float x, float y)
{
    const float dx = fabsf(x - box.w / 2) - box.w / 2 + radius, dy = fabsf(y - box.h / 2) - box.h / 2 + radius;
    return radius - hypotf(fmaxf(dx, 0), fmaxf(dy, 0)) - fminf(fmaxf(dx, dy), 0);
}

/* The middle of a picture in a rounded frame: ink, gold, and ink again. */
static rs_image *framed(const rs_image *picture, int width, int height, bool crisp)
{
    const float scale = fmaxf((float)width / (float)picture->width, (float)height / (float)picture->height);
    const rs_rect box = RS_RECT(0, 0, width, height);
    const float line = (box.w + box.h) / 160;
    const int across = (int)ceilf(box.w / scale), down = (int)ceilf(box.h / scale);
    /* A tall picture is likely of someone standing, so more of its top is kept. */
    const int left = picture->box.left + (picture->width - across) / 2,
              top = picture->box.top + (picture->height - down) / 5;
    rs_image *middle =
        rs_picture_cut(picture, rs_box_meet(picture->box, (rs_box){left, top, left + across, top + down}), 0, 0, 0);
    rs_image *scaled = rs_picture_scaled(middle, scale, crisp), *token = rs_image_new((rs_box){0, 0, width, height});
    rs_image_overlay(token, scaled);
    free(middle);
    free(scaled);
    for (int i = 0; token && i < width * height; i++) {
        const int x = i % width, y = i / width;
        const float depth = depth_in(box, line * 9, (float)x + 0.5f, (float)y + 0.5f) + 0.5f;
        if (depth > line * 4.2f + 1) { continue; }
        const rs_colour metal = rs_mix(RS_TRAIL, RS_RGB(0xc98a2e), (float)y / box.h);
        const rs_colour rim = rs_mix(RS_INK, metal, fminf(depth - line, line * 3.4f - depth));
        const uint32_t pixel = rs_pixel_over(token->pixels[i], rs_pixel_of(rs_fade(rim, line * 4.2f + 1 - depth)));
        token->pixels[i] = rs_pixel_scale(pixel, rs_weight_of(depth));
    }
    return token;
}

static void make_token(rs_sprite *sprite, const rs_image *first)
{
    const float side = fminf(640, sqrtf(RS_MAX_SPRITE_PIXELS / 4.0f / (float)sprite->frame_count));
    const float shape = rs_clamp((float)first->width / (float)first->height, 0.72f, 1.2f);
    const int width = (int)(side * shape), height = (int)side;
    for (rs_sprite_frame *frame = sprite->frames; frame < sprite->frames + sprite->frame_count; frame++) {
        rs_image *token = frame->image ? framed(frame->image, width, height, sprite->crisp) : NULL;
        free(frame->image);
        frame->image = token;
    }
    sprite->token = true;
    sprite->crisp = false;
    sprite->pixel_count = (size_t)sprite->frame_count * (size_t)(width * height);
    sprite->extent = sprite->bounds = RS_RECT(0, 0, width, height);
    sprite->feet = RS_POINT(sprite->bounds.w / 2, height);
    sprite->hit = rs_rect_centre(sprite->bounds);
    sprite->face_radius = fminf(sprite->bounds.w, side) * 0.42f;
    sprite->face = RS_POINT(sprite->feet.x, sprite->face_radius * 1.19f);
}

static const rs_image *resting_image(const rs_sprite *sprite)
{
    const rs_image *image = sprite->frames[sprite->clips[RS_ANIMATION_IDLE].frames[0]].image;
    for (int i = 0; !image; i++) { image = sprite->frames[i].image; }
    return image;
}

void rs_sprite_find_body(rs_sprite *sprite, bool faces_left)
{
    const rs_image *image = resting_image(sprite);
    sprite->glow = glow_of(image);
    if (image->opaque) {
        make_token(sprite, image);
        return;
    }
    const mass body = mass_in(image, rs_box_rect(image->box));
    const float stance = mass_in(image, band(body.bounds, 0.88f, 1)).centre.x;
    const rs_clip idle = sprite->clips[RS_ANIMATION_IDLE];
    sprite->bounds = body.bounds;
    for (int i = 1; i < idle.count && i < MEASURED_FRAMES; i++) {
        const rs_image *other = sprite->frames[idle.frames[i]].image;
        if (other) { sprite->bounds = rs_rect_union(sprite->bounds, mass_in(other, rs_box_rect(other->box)).bounds); }
    }
    sprite->hit = body.centre;
    sprite->feet = RS_POINT((stance + body.centre.x) / 2, sprite->bounds.y + sprite->bounds.h);
    find_face(sprite, image, body, faces_left);
}
