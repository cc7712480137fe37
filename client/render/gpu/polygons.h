/* Shapes, images and spots as textured polygons. */
#ifndef RS_RENDER_GPU_POLYGONS_H
#define RS_RENDER_GPU_POLYGONS_H

#include "render/gpu/atlas.h"

/* Adds a shape, an image or a spot to the batch, from pictures in the atlas. */
void rs_gpu_draw(rs_gpu_batch *batch, rs_atlas *atlas, const rs_command *command);
/* Adds a box of a texture that is as large as the frame, faded by a weight. */
void rs_gpu_draw_layer(rs_gpu_batch *batch, rs_slot layer, rs_box box, uint32_t opacity);

#endif
