/* A user's picture as frames in memory. A still is a sprite of one frame. Places are in the pixels of a frame. */
#ifndef RS_THEME_SPRITE_H
#define RS_THEME_SPRITE_H

#include "draw/animation.h"
#include "draw/colour.h"
#include "render/image.h"
#include "ringside/memory.h"

enum { RS_MAX_FRAMES = 4096, RS_MAX_SPRITE_PIXELS = 64000000 };

typedef struct {
    rs_image *image; /* where it stands in its cell; NULL if it is blank */
    const char *name;
    float ticks;
    int width, height; /* of its cell */
} rs_sprite_frame;

/* The numbers of some frames, in the order they play. */
typedef struct {
    const char *name;
    const int *frames;
    int count;
} rs_clip;

/* Zero is empty. */
typedef struct {
    rs_arena arena;
    rs_sprite_frame *frames;
    rs_clip *tags;
    int frame_count, tag_count;
    int columns; /* of a grid, or 0 */
    size_t pixel_count;
    rs_clip all;
    rs_clip clips[RS_ANIMATIONS]; /* empty where it has none, which the idle never is */
    bool crisp;                   /* pixel art */
    bool token;                   /* it had no transparency, and has been framed */
    rs_rect extent;               /* of all that any frame shows */
    rs_rect bounds;               /* of the body at rest; this and the rest are for a figure */
    rs_point feet, hit, face;
    float face_radius;
    rs_colour glow;
} rs_sprite;

/* Makes room for the frames. */
void rs_sprite_begin(rs_sprite *sprite, int frame_count);
/* Adds the next frame, and takes over its image. False if the frames now pass RS_MAX_SPRITE_PIXELS. */
bool rs_sprite_add(rs_sprite *sprite, rs_sprite_frame frame);
/* Takes over a picture as the only frame, or as the cells of a grid, which must fit it. */
void rs_sprite_from_grid(rs_sprite *sprite, rs_image *picture, int columns, int rows);
/* Shrinks a sprite of one frame, if it shows more than `side` pixels either way. Returns the scale. */
float rs_sprite_limit_still(rs_sprite *sprite, int side);
/* Once every frame is in: sets `all`, `extent` and `crisp`. False if every frame is blank. */
bool rs_sprite_finish(rs_sprite *sprite);
/* Releases it all. */
void rs_sprite_free(rs_sprite *sprite);

/* The frames from `first` to `last`, either way. */
rs_clip rs_sprite_run(rs_sprite *sprite, int first, int last);
/* The tag of that name, or else the frames with that word in their names. Empty if there are none. */
rs_clip rs_sprite_tagged(rs_sprite *sprite, const char *name);
/* Fills the clips that are still empty from the usual names of tags. */
void rs_sprite_find_clips(rs_sprite *sprite);
/* Once it has its clips: frames it if it is opaque, and finds its body, feet, face and colour from its pixels. */
void rs_sprite_find_body(rs_sprite *sprite, bool faces_left);

/* How long a clip lasts, and the frame that shows that many ticks into it; past its end, the last. */
float rs_clip_ticks(const rs_sprite *sprite, rs_clip clip);
int rs_clip_frame(const rs_sprite *sprite, rs_clip clip, float ticks);

#endif
