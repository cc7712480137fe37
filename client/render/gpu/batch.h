/* Convex polygons, gathered into one call of SDL_RenderGeometry for as long as they share a texture. */
#ifndef RS_RENDER_GPU_BATCH_H
#define RS_RENDER_GPU_BATCH_H

#include "render/display.h"

#include <SDL.h>

/* Zero, with the first two set, is an empty batch. */
typedef struct {
    rs_display *display; /* whose counts it adds to */
    SDL_Renderer *renderer;
    SDL_Texture *texture;
    SDL_Vertex *vertices;
    int *indices;
    size_t vertex_count, vertex_capacity, index_count, index_capacity;
    bool failed; /* some call of SDL's has, in this frame */
} rs_gpu_batch;

/* A texture that blends premultiplied pixels. NULL, and the batch has failed, if SDL has none. */
SDL_Texture *rs_gpu_batch_new_texture(rs_gpu_batch *batch, SDL_TextureAccess access, int width, int height);
/* Adds a polygon of at least three corners, and returns them to be filled in. */
SDL_Vertex *rs_gpu_batch_add(rs_gpu_batch *batch, SDL_Texture *texture, int corners);
/* Draws what has been gathered. */
void rs_gpu_batch_flush(rs_gpu_batch *batch);
/* Releases its memory. */
void rs_gpu_batch_free(rs_gpu_batch *batch);

#endif
