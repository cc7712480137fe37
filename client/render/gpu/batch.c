#include "render/gpu/batch.h"

#include <stdlib.h>

SDL_Texture *rs_gpu_batch_new_texture(rs_gpu_batch *batch, SDL_TextureAccess access, int width, int height)
{
    const SDL_BlendMode premultiplied =
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
    SDL_Texture *texture = SDL_CreateTexture(batch->renderer, SDL_PIXELFORMAT_ARGB8888, (int)access, width, height);
    if (texture && SDL_SetTextureBlendMode(texture, premultiplied) == 0 &&
        SDL_SetTextureScaleMode(texture, SDL_ScaleModeLinear) == 0) {
        return texture;
    }
    if (texture) { SDL_DestroyTexture(texture); }
    batch->failed = true;
    return NULL;
}

SDL_Vertex *rs_gpu_batch_add(rs_gpu_batch *batch, SDL_Texture *texture, int corners)
{
    if (texture != batch->texture) { rs_gpu_batch_flush(batch); }
    batch->texture = texture;
    const size_t first = batch->vertex_count;
    batch->vertex_count += (size_t)corners;
    batch->vertices = rs_grow(batch->vertices, &batch->vertex_capacity, batch->vertex_count, sizeof *batch->vertices);
    batch->indices = rs_grow(batch->indices, &batch->index_capacity, batch->index_count + 3 * (size_t)corners,
                             sizeof *batch->indices);
    for (int i = 2; i < corners; i++) {
        batch->indices[batch->index_count++] = (int)first;
        batch->indices[batch->index_count++] = (int)first + i - 1;
        batch->indices[batch->index_count++] = (int)first + i;
    }
    return batch->vertices + first;
}

void rs_gpu_batch_flush(rs_gpu_batch *batch)
{
    if (batch->index_count == 0) { return; }
    batch->failed |= SDL_RenderGeometry(batch->renderer, batch->texture, batch->vertices, (int)batch->vertex_count,
                                        batch->indices, (int)batch->index_count) != 0;
    batch->display->cost.draw_calls++;
    batch->display->cost.vertex_bytes += batch->index_count * sizeof *batch->vertices; /* SDL unfolds the indices */
    batch->vertex_count = batch->index_count = 0;
}

void rs_gpu_batch_free(rs_gpu_batch *batch)
{
    free(batch->vertices);
    free(batch->indices);
}
