/* The back ends, as the user names them, and what a frame costs one. */
#ifndef RS_RENDER_RENDERER_H
#define RS_RENDER_RENDERER_H

#include <stdint.h>

typedef enum { RS_RENDERER_AUTO, RS_RENDERER_GPU, RS_RENDERER_CPU, RS_RENDERER_COUNT } rs_renderer;

static inline const char *rs_renderer_name(rs_renderer renderer)
{
    static const char *const names[RS_RENDERER_COUNT] = {"auto", "gpu", "cpu"};
    return names[renderer];
}

/* All zero on the CPU. */
typedef struct {
    uint64_t draw_calls;
    uint64_t upload_bytes, vertex_bytes; /* sent to textures, and as geometry */
    double waited;                       /* seconds, for the screen's refresh */
} rs_render_cost;

#endif
