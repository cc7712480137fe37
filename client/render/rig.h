/* A figure's file, read as a skeleton of parts. Places are in the units of its 512x512 drawing. */
#ifndef RS_RENDER_RIG_H
#define RS_RENDER_RIG_H

#include "draw/pose.h"
#include "render/svg.h"

enum { RS_RIG_MAX_PARTS = 24, RS_RIG_TINTS = 3 };

/* A stretch of the file's text. */
typedef struct {
    size_t start, length;
} rs_slice;

/* One group of the drawing. */
typedef struct {
    rs_slice text;
    rs_point pivot;
    rs_rect bounds;
    int parent;     /* an index, or -1 */
    rs_joint joint; /* RS_JOINT_COUNT for an extra */
    bool overlay;   /* shown only in a wince */
} rs_part;

/* A figure. */
typedef struct {
    char name[RS_ASSET_NAME_MAX + 1];
    rs_point feet, hit, face;
    rs_point tip; /* the weapon's far end */
    float face_radius;
    rs_rect bounds;
    rs_colour tints[RS_RIG_TINTS], glow; /* the accents are dark, mid and light */
    bool ranged, monster;
    bool hanging_arm;           /* the front arm points down at rest */
    int joints[RS_JOINT_COUNT]; /* indices of parts, or -1 */
    int part_count;
    rs_part parts[RS_RIG_MAX_PARTS]; /* in paint order */
    rs_slice definitions;
    char text[];
} rs_rig;

/* The cached rig of that name, or NULL. */
const rs_rig *rs_rig_find(rs_canvas *canvas, const char *name);
/* The accent colour `shade` of a figure tinted `tint`. */
rs_colour rs_rig_accent(rs_colour tint, int shade);
/* Rasterises the `area` of one part, or of the figure at rest if `part` is NULL, at `density` pixels a unit. */
rs_image *rs_rig_render(const rs_rig *rig, const rs_part *part, rs_colour tint, rs_rect area, float density);

#endif
