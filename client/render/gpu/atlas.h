/* Pictures on the GPU, packed into a few large textures so that most of a frame is one draw call. Each is uploaded when
 * it is first drawn, and stays while it is used. */
#ifndef RS_RENDER_GPU_ATLAS_H
#define RS_RENDER_GPU_ATLAS_H

#include "render/gpu/batch.h"

/* A picture is kept in squares of at most this side, so no picture is too large. A mask never lies across two. */
enum { RS_CHUNK = 2 * RS_SHEET_WIDTH };

typedef struct rs_atlas rs_atlas;
typedef struct rs_texels rs_texels;

/* A picture, and how to read it should it have to be uploaded. */
struct rs_texels {
    uint64_t id; /* a hash, the same only for the same picture */
    int width, height;
    void (*read)(const rs_texels *texels, int x, int y, int count, uint32_t *out);
    const void *source;
};

/* Where a chunk is. */
typedef struct {
    SDL_Texture *texture; /* NULL if it could not be had */
    rs_point origin;      /* where the whole picture's corner would be, in texels */
    rs_point texel;       /* the size of one, in texture coordinates */
} rs_slot;

/* An atlas whose textures have about `area` texels each, or as many as the GPU allows. */
rs_atlas *rs_atlas_new(rs_gpu_batch *batch, size_t area);
/* Accepts NULL. */
void rs_atlas_free(rs_atlas *atlas);
/* Marks the start of a frame. */
void rs_atlas_next_frame(rs_atlas *atlas);
/* The chunk in that column and row of a picture. Add to the batch what needs it before asking for another. */
rs_slot rs_atlas_find(rs_atlas *atlas, const rs_texels *texels, int column, int row);
/* A white texel at the slot's origin, in the batch's own texture if that is one of these. */
rs_slot rs_atlas_white(rs_atlas *atlas);

#endif
