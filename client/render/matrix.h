/* Affine maps of the plane. */
#ifndef RS_RENDER_MATRIX_H
#define RS_RENDER_MATRIX_H

#include "draw/geometry.h"

#include <math.h>

/* Takes (x, y) to (xx x + xy y + dx, yx x + yy y + dy). */
typedef struct {
    float xx, xy, dx, yx, yy, dy;
} rs_matrix;

/* Where `m` takes `p`. */
static inline rs_point rs_matrix_apply(rs_matrix m, rs_point p)
{
    return (rs_point){m.xx * p.x + m.xy * p.y + m.dx, m.yx * p.x + m.yy * p.y + m.dy};
}

/* The map that applies `inner`, then `outer`. */
static inline rs_matrix rs_matrix_join(rs_matrix outer, rs_matrix inner)
{
    rs_point d = rs_matrix_apply(outer, (rs_point){inner.dx, inner.dy});
    return (rs_matrix){outer.xx * inner.xx + outer.xy * inner.yx, outer.xx * inner.xy + outer.xy * inner.yy, d.x,
                       outer.yx * inner.xx + outer.yy * inner.yx, outer.yx * inner.xy + outer.yy * inner.yy, d.y};
}

/* Scales about `pivot`, turns about it, and moves it to `to`. */
static inline rs_matrix rs_matrix_place(rs_point pivot, rs_point to, float scale_x, float scale_y, float degrees)
{
    rs_point turn = rs_point_polar((rs_point){0, 0}, 1, degrees);
    rs_matrix m = {turn.x * scale_x, -turn.y * scale_y, 0, turn.y * scale_x, turn.x * scale_y, 0};
    rs_point moved = rs_matrix_apply(m, pivot);
    m.dx = to.x - moved.x;
    m.dy = to.y - moved.y;
    return m;
}

/* Scales about the origin, and moves it to `to`. */
static inline rs_matrix rs_matrix_zoom(rs_point to, float scale)
{
    return (rs_matrix){scale, 0, to.x, 0, scale, to.y};
}

/* False if `m` flattens the plane or is not finite. */
static inline bool rs_matrix_invert(rs_matrix m, rs_matrix *out)
{
    float det = m.xx * m.yy - m.xy * m.yx;
    if (!(fabsf(det) > 1e-6f) || !isfinite(det + m.dx + m.dy)) { return false; }
    *out = (rs_matrix){m.yy / det,  -m.xy / det, (m.xy * m.dy - m.yy * m.dx) / det,
                       -m.yx / det, m.xx / det,  (m.yx * m.dx - m.xx * m.dy) / det};
    return true;
}

/* How much `m` enlarges heights. */
static inline float rs_matrix_scale(rs_matrix m)
{
    return sqrtf(m.xy * m.xy + m.yy * m.yy);
}

/* Whether `m` only moves and enlarges, so that rows of pixels stay rows. */
static inline bool rs_matrix_upright(rs_matrix m)
{
    return m.xy == 0 && m.yx == 0 && m.xx == m.yy && m.xx > 0;
}

/* The smallest rectangle that holds both. */
static inline rs_rect rs_rect_union(rs_rect a, rs_rect b)
{
    float x = fminf(a.x, b.x), y = fminf(a.y, b.y);
    return (rs_rect){x, y, fmaxf(a.x + a.w, b.x + b.w) - x, fmaxf(a.y + a.h, b.y + b.h) - y};
}

/* The bounding box of where `m` takes `rect`. */
static inline rs_rect rs_matrix_bounds(rs_matrix m, rs_rect rect)
{
    return rs_rect_around(rs_matrix_apply(m, rs_rect_centre(rect)), fabsf(m.xx) * rect.w + fabsf(m.xy) * rect.h,
                          fabsf(m.yx) * rect.w + fabsf(m.yy) * rect.h);
}

#endif
