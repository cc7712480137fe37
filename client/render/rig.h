/* A drawing whose groups are marked as a skeleton of parts. Places are in the drawing's units. */
#ifndef RS_RENDER_RIG_H
#define RS_RENDER_RIG_H

#include "draw/pose.h"
#include "render/svg.h"

/* One group of the drawing. */
typedef struct {
    rs_point pivot;
    rs_rect bounds;
    int parent;     /* an index, or -1 */
    rs_joint joint; /* RS_JOINT_COUNT for an extra */
    bool overlay;   /* shown only in a wince */
    bool rigid;     /* it is outside every marked group, and moves only with the whole figure */
} rs_part;

/* A figure: one block, released with free(). */
typedef struct {
    const rs_svg *svg; /* within the block */
    size_t bytes;      /* of the block */
    rs_point feet, hit, face;
    rs_point tip; /* the weapon's far end */
    float face_radius;
    rs_rect bounds;
    rs_colour tints[RS_SVG_TINTS], glow; /* the accents are dark, mid and light */
    bool ranged, monster;
    bool hanging_arm;           /* the front arm points down at rest */
    int joints[RS_JOINT_COUNT]; /* indices of parts, or -1 */
    int part_count;
    rs_part parts[RS_SVG_MAX_GROUPS]; /* in paint order */
} rs_rig;

/* The rig of a drawing, which it copies, or NULL if it has no `data-face`. Accepts NULL. */
rs_rig *rs_rig_new(const rs_svg *svg);
/* The accent colour `shade` of a figure tinted `tint`. */
rs_colour rs_rig_accent(rs_colour tint, int shade);
/* Rasterises the `area` of one part, or of the figure at rest if `part` is NULL, at `density` pixels a unit. */
rs_image *rs_rig_render(const rs_rig *rig, const rs_part *part, rs_colour tint, rs_rect area, float density);

#endif
