#include "theme/sprite.h"

#include "render/matrix.h"
#include "theme/picture.h"

#include <stdlib.h>

/* Pixel art is tiny, or has a palette and hard edges. */
enum { TINY = 48 /* pixels */, PALETTE = 256, OPACITIES = 8, GRID_TICKS = 6 };

void rs_sprite_begin(rs_sprite *sprite, int frame_count)
{
    sprite->frames = rs_arena_alloc(&sprite->arena, (size_t)frame_count, sizeof *sprite->frames);
}

bool rs_sprite_add(rs_sprite *sprite, rs_sprite_frame frame)
{
    if (frame.image) { sprite->pixel_count += (size_t)frame.image->width * (size_t)frame.image->height; }
    if (frame.image && !frame.image->opaque) { frame.image = rs_image_trim(frame.image, 0); }
    sprite->frames[sprite->frame_count++] = frame;
    return sprite->pixel_count <= RS_MAX_SPRITE_PIXELS;
}

void rs_sprite_from_grid(rs_sprite *sprite, rs_image *picture, int columns, int rows)
{
    const int width = picture->width / columns, height = picture->height / rows;
    sprite->columns = columns;
    rs_sprite_begin(sprite, columns * rows);
    for (int i = 0; i < columns * rows; i++) {
        const int left = picture->box.left + i % columns * width, top = picture->box.top + i / columns * height;
        rs_image *cell = rs_picture_cut(picture, (rs_box){left, top, left + width, top + height}, 0, 0, 0);
        rs_sprite_add(sprite, (rs_sprite_frame){cell, "", GRID_TICKS, width, height});
    }
    while (sprite->frame_count > 1 && !sprite->frames[sprite->frame_count - 1].image) { sprite->frame_count--; }
    free(picture);
}

float rs_sprite_limit_still(rs_sprite *sprite, int side)
{
    rs_image *image = sprite->frame_count == 1 ? sprite->frames[0].image : NULL;
    if (!image || (image->width <= side && image->height <= side)) { return 1; }
    const float scale = (float)side / (float)(image->width > image->height ? image->width : image->height);
    const bool opaque = image->opaque;
    image = rs_image_shrink(image, scale, RS_POINT(0, 0));
    if (image && opaque) { rs_picture_make_opaque(image); } /* its last row may cover only part of a pixel */
    sprite->frames[0].image = image;
    return scale;
}

/* Adds to a small set, and returns whether it was within its limit. */
static bool admit(uint32_t *set, size_t *count, size_t limit, uint32_t value)
{
    for (size_t i = *count; i > 0; i--) {
        if (set[i - 1] == value) { return true; }
    }
    if (*count == limit) { return false; }
    set[(*count)++] = value;
    return true;
}

static bool is_pixel_art(const rs_image *image)
{
    uint32_t colours[PALETTE], opacities[OPACITIES];
    size_t colour_count = 0, opacity_count = 0;
    if (image->width <= TINY && image->height <= TINY) { return true; }
    for (size_t i = 0; i < (size_t)image->width * (size_t)image->height; i++) {
        const uint32_t pixel = image->pixels[i];
        if (i > 0 && pixel == image->pixels[i - 1]) { continue; }
        if (!admit(colours, &colour_count, PALETTE, pixel) ||
            !admit(opacities, &opacity_count, OPACITIES, pixel >> 24)) {
            return false;
        }
    }
    return true;
}

bool rs_sprite_finish(rs_sprite *sprite)
{
    const rs_image *largest = NULL;
    for (int i = 0; i < sprite->frame_count; i++) {
        const rs_image *image = sprite->frames[i].image;
        if (!image) { continue; }
        sprite->extent = largest ? rs_rect_union(sprite->extent, rs_box_rect(image->box)) : rs_box_rect(image->box);
        if (rs_image_bytes(image) > rs_image_bytes(largest)) { largest = image; }
    }
    if (!largest) { return false; }
    sprite->all = rs_sprite_run(sprite, 0, sprite->frame_count - 1);
    sprite->crisp = is_pixel_art(largest);
    return true;
}

void rs_sprite_free(rs_sprite *sprite)
{
    for (int i = 0; i < sprite->frame_count; i++) { free(sprite->frames[i].image); }
    rs_arena_free(&sprite->arena);
    *sprite = (rs_sprite){0};
}
