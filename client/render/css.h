/* The cascade of an SVG document: an element's attributes, then the rules of its <style>, then its `style`. */
#ifndef RS_RENDER_CSS_H
#define RS_RENDER_CSS_H

#include "render/xml.h"

/* The properties that are read. The first are inherited. */
typedef enum {
    RS_CSS_FILL,
    RS_CSS_STROKE,
    RS_CSS_FILL_OPACITY,
    RS_CSS_FILL_RULE,
    RS_CSS_STROKE_WIDTH,
    RS_CSS_STROKE_MITERLIMIT,
    RS_CSS_STROKE_OPACITY,
    RS_CSS_STROKE_LINECAP,
    RS_CSS_STROKE_LINEJOIN,
    RS_CSS_STROKE_DASHARRAY,
    RS_CSS_COLOR,
    RS_CSS_VISIBILITY,
    RS_CSS_PAINT_ORDER,
    RS_CSS_INHERITED, /* and these are not */
    RS_CSS_DISPLAY = RS_CSS_INHERITED,
    RS_CSS_OPACITY,
    RS_CSS_STOP_COLOR,
    RS_CSS_STOP_OPACITY,
    RS_CSS_FILTER,
    RS_CSS_MASK,
    RS_CSS_CLIP_PATH,
    RS_CSS_MARKER_START,
    RS_CSS_MARKER_END,
    RS_CSS_MIX_BLEND_MODE,
    RS_CSS_PROPERTIES
} rs_css_property;

extern const char *const rs_css_names[RS_CSS_PROPERTIES];

/* The value of each property, or NULL. */
typedef struct {
    const char *of[RS_CSS_PROPERTIES];
} rs_css_style;

enum { RS_CSS_MAX_RULES = 1024 };

/* Rules whose selector is one name, class or id. Start it as {.arena = ...}. */
typedef struct {
    rs_arena *arena;
    struct rs_css_rule *rules;
    size_t count;
    bool incomplete; /* some rule was beyond that */
} rs_css;

/* Adds the rules in the text of a <style>. */
void rs_css_add(rs_css *css, const char *text);
/* The style of an element whose parent has that one. */
rs_css_style rs_css_style_of(const rs_css *css, const rs_xml *element, const rs_css_style *parent);

#endif
