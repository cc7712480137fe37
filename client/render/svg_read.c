/* Flattens a document. Styles are worked out, <use> is followed, and each shape is written with its whole
 * transform, so that any run of shapes can be drawn alone however an editor has nested them. */
#include "render/css.h"
#include "render/svg_values.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_VISITS = 4 * RS_XML_MAX_ELEMENTS, MAX_HREFS = 8, MAX_SCRATCH_BYTES = 128 << 20 };

/* An element with an id. */
typedef struct {
    const char *id;
    const rs_xml *element;
} target;

typedef struct {
    rs_css css;
    target *targets;
    size_t target_count, target_capacity, visits;
    rs_buffer text, marks, left_out;
    rs_svg svg;
    const rs_xml *marked; /* the element of the last group, or NULL if that has none */
} flattener;

/* What an element has from those above it. */
typedef struct {
    rs_css_style style;
    rs_matrix matrix;
    float opacity;
    const rs_xml *marked;
    bool hidden;
    int depth;
} heritage;

static const struct {
    const char *element, *feature;
} lost_elements[] = {
    {"text", "text"}, {"flowRoot", "text"}, {"foreignObject", "text"}, {"image", "pictures inside it"}};

static const struct {
    rs_css_property property;
    const char *feature;
} lost_properties[] = {{RS_CSS_FILTER, "filters"},       {RS_CSS_MASK, "masks"},
                       {RS_CSS_CLIP_PATH, "clip paths"}, {RS_CSS_MARKER_START, "markers"},
                       {RS_CSS_MARKER_END, "markers"},   {RS_CSS_MIX_BLEND_MODE, "blend modes"}};

static bool says(const char *value, const char *word)
{
    return value && strcmp(value, word) == 0;
}

static bool among(const char *name, const char *const *names)
{
    while (*names && !says(name, *names)) { names++; }
    return *names != NULL;
}

#define AMONG(name, ...) among(name, (const char *const[]){__VA_ARGS__, NULL})

static float share_of(const char *text)
{
    return text ? rs_clamp(rs_svg_length(text, 1), 0, 1) : 1;
}

static void leave_out(flattener *job, const char *feature)
{
    if (strstr(rs_buffer_text(&job->left_out), feature)) { return; }
    rs_buffer_format(&job->left_out, "%s%s", job->left_out.length ? ", " : "", feature);
}

static bool overgrown(const flattener *job)
{
    return job->visits > MAX_VISITS || job->text.length + job->marks.length > RS_SVG_MAX_BYTES ||
           job->css.arena->bytes > MAX_SCRATCH_BYTES;
}

static void survey(flattener *job, const rs_xml *element)
{
    const char *id = rs_xml_get(element, "id");
    if (id) {
        job->targets = rs_grow(job->targets, &job->target_capacity, job->target_count + 1, sizeof *job->targets);
        job->targets[job->target_count++] = (target){id, element};
    }
    if (element->text) { rs_css_add(&job->css, element->text); }
    for (const rs_xml *child = element->child; child; child = child->next) { survey(job, child); }
}

static int by_id(const void *a, const void *b)
{
    return strcmp(((const target *)a)->id, ((const target *)b)->id);
}

/* What "#id" or "url(#id)" points at within the document, or NULL. */
static const target *follow(const flattener *job, const char *reference)
{
    if (!reference || !job->target_count) { return NULL; }
    if (strncmp(reference, "url(", strlen("url(")) == 0) { reference += strspn(reference, "url( '\""); }
    if (*reference++ != '#') { return NULL; }
    const target wanted = {rs_arena_text(job->css.arena, reference, strcspn(reference, ")'\" "))};
    return bsearch(&wanted, job->targets, job->target_count, sizeof wanted, by_id);
}

static bool is_gradient(const target *found)
{
    return found && AMONG(found->element->name, "linearGradient", "radialGradient");
}

/* A keyword, such as "round" or "red". Anything else is left out. */
static void put_word(flattener *job, const char *name, const char *word)
{
    const size_t length = word ? strspn(word, "abcdefghijklmnopqrstuvwxyzOSU") : 0;
    if (length && !word[length]) { rs_buffer_format(&job->text, " %s=\"%s\"", name, word); }
}

static void put_numbers(flattener *job, const char *name, const char *before, const float *numbers, size_t count,
                        const char *after)
{
    rs_buffer_format(&job->text, " %s=\"%s", name, before);
    for (size_t i = 0; i < count; i++) {
        if (i > 0) { rs_buffer_put(&job->text, " "); }
        rs_svg_put_number(&job->text, numbers[i]);
    }
    rs_buffer_format(&job->text, "%s\"", after);
}

static void put_number(flattener *job, const char *name, float number)
{
    put_numbers(job, name, "", &number, 1, "");
}

static void put_matrix(flattener *job, const char *name, rs_matrix m)
{
    const float numbers[] = {m.xx, m.yx, m.xy, m.yy, m.dx, m.dy};
    if (!rs_matrix_upright(m) || m.xx != 1 || m.dx != 0 || m.dy != 0) {
        put_numbers(job, name, "matrix(", numbers, RS_COUNT(numbers), ")");
    }
}

/* Writes a paint, and the opacity that goes with it. A colour is spelled #rrggbb, so that a tint finds it. */
static void put_paint(flattener *job, const rs_css_style *style, rs_css_property paint, rs_css_property opacity)
{
    const char *name = rs_css_names[paint], *value = style->of[paint];
    if (says(value, "currentColor")) { value = style->of[RS_CSS_COLOR] ? style->of[RS_CSS_COLOR] : "#000"; }
    float share = 1;
    const rs_colour colour = value ? rs_svg_paint(value, &share) : 0;
    const target *found = colour ? NULL : follow(job, value);
    if (colour) {
        rs_buffer_format(&job->text, " %s=\"#%06x\"", name, (unsigned)(colour >> 8));
    } else if (is_gradient(found)) {
        rs_buffer_format(&job->text, " %s=\"url(#g%d)\"", name, (int)(found - job->targets));
    } else if (value && (strpbrk(value, "(#") || says(value, "transparent"))) {
        if (*value != 't') { leave_out(job, *value == 'u' ? "patterns" : "colours other than hex, rgb and names"); }
        share = 0;
    } else {
        put_word(job, name, value);
    }
    share *= share_of(style->of[opacity]);
    if (share < 1) { put_number(job, rs_css_names[opacity], share); }
}

/* What 100% of an attribute is. */
static float whole_of(const flattener *job, const char *name)
{
    return strchr(name, 'y') || says(name, "height") ? job->svg.view.h : job->svg.view.w;
}

static void put_stop(flattener *job, const rs_xml *stop)
{
    const rs_css_style style = rs_css_style_of(&job->css, stop, &(rs_css_style){{0}});
    rs_buffer_put(&job->text, "<stop");
    put_number(job, "offset", rs_clamp(rs_svg_length(rs_xml_get(stop, "offset"), 1), 0, 1));
    put_paint(job, &style, RS_CSS_STOP_COLOR, RS_CSS_STOP_OPACITY);
    rs_buffer_put(&job->text, "/>");
}

static void put_stops(flattener *job, const rs_xml *child)
{
    const rs_xml *last = NULL;
    size_t count = 0;
    for (; child && !overgrown(job); child = child->next) {
        job->visits++;
        if (!rs_xml_is(child, "stop")) { continue; }
        put_stop(job, child);
        last = child;
        count++;
    }
    /* Inkscape's swatches have one stop, past which the rasteriser reads. */
    if (count == 1) { put_stop(job, last); }
}

/* A gradient has what it lacks from the one that it refers to. */
static void put_gradient(flattener *job, const target *gradient)
{
    enum { UNITS = 9, TRANSFORM, SPREAD };
    static const char *const names[] = {
        "x1", "y1", "x2", "y2", "cx", "cy", "r", "fx", "fy", "gradientUnits", "gradientTransform", "spreadMethod"};
    const char *values[RS_COUNT(names)] = {0};
    const rs_xml *stops = NULL;
    const target *link = gradient;
    for (int hops = 0; hops < MAX_HREFS && is_gradient(link); hops++) {
        for (size_t i = 0; i < RS_COUNT(names); i++) {
            if (!values[i]) { values[i] = rs_xml_get(link->element, names[i]); }
        }
        if (!stops) { stops = link->element->child; }
        link = follow(job, rs_xml_get(link->element, "href"));
    }
    rs_buffer_format(&job->text, "<%s id=\"g%d\"", gradient->element->name, (int)(gradient - job->targets));
    /* The rasteriser takes a share of a shape's bounds only as a percentage. */
    const bool shares = !says(values[UNITS], "userSpaceOnUse");
    for (size_t i = 0; i < UNITS; i++) {
        const float length =
            shares ? 100 * rs_svg_length(values[i], 1) : rs_svg_length(values[i], whole_of(job, names[i]));
        if (values[i]) { put_numbers(job, names[i], "", &length, 1, shares ? "%" : ""); }
    }
    put_word(job, names[UNITS], shares ? NULL : values[UNITS]);
    put_matrix(job, names[TRANSFORM], rs_svg_transform(values[TRANSFORM]));
    put_word(job, names[SPREAD], values[SPREAD]);
    rs_buffer_put(&job->text, ">");
    put_stops(job, stops);
    rs_buffer_format(&job->text, "</%s>", gradient->element->name);
}

static size_t keep_marks(flattener *job, const rs_xml *element)
{
    const size_t start = job->marks.length;
    for (const char **pair = element ? element->attributes : NULL; pair && *pair; pair += 2) {
        if (!says(*pair, "id") && strncmp(*pair, "data-", strlen("data-")) != 0) { continue; }
        rs_buffer_add(&job->marks, pair[0], strlen(pair[0]) + 1);
        rs_buffer_add(&job->marks, pair[1], strlen(pair[1]) + 1);
    }
    rs_buffer_add(&job->marks, "", 1);
    return start;
}

static rs_svg_group *group_for(flattener *job, const heritage *from)
{
    rs_svg *svg = &job->svg;
    const bool fresh = svg->group_count == 0 || job->marked != from->marked;
    if (fresh && svg->group_count == RS_SVG_MAX_GROUPS) {
        leave_out(job, "the movement of parts after the 64th");
    } else if (fresh) {
        job->marked = from->marked;
        svg->groups[svg->group_count++] = (rs_svg_group){
            .shapes.start = job->text.length, .marks = keep_marks(job, from->marked), .hidden = from->hidden};
    }
    return &svg->groups[svg->group_count - 1];
}

/* Opens the shape's tag. Returns a bound on the length of its outline. */
static float put_geometry(flattener *job, const rs_xml *shape)
{
    float bound = 0;
    if (AMONG(shape->name, "path", "polyline", "polygon")) {
        const char *data = rs_xml_get(shape, "d"), *points = rs_xml_get(shape, "points");
        if (points) { data = rs_arena_format(job->css.arena, "M%s%s", points, rs_xml_is(shape, "polygon") ? "Z" : ""); }
        rs_buffer_put(&job->text, "<path d=\"");
        bound = rs_svg_put_path(&job->text, data ? data : "");
        rs_buffer_put(&job->text, "\"");
        return bound;
    }
    rs_buffer_format(&job->text, "<%s", shape->name);
    for (const char **pair = shape->attributes; *pair; pair += 2) {
        if (!AMONG(*pair, "x", "y", "x1", "y1", "x2", "y2", "cx", "cy", "r", "rx", "ry", "width", "height")) {
            continue;
        }
        const float length = rs_svg_length(pair[1], whole_of(job, *pair));
        put_number(job, *pair, length);
        bound += 2 * RS_PI * fabsf(length);
    }
    return bound;
}

/* The rasteriser makes every dash, however many there are. */
static void put_dashes(flattener *job, const char *text, float outline)
{
    const float most_dashes = 1e5f;
    float lengths[8], period = 0;
    size_t count = 0;
    for (; text && *text && count < RS_COUNT(lengths); text += strspn(text, "px")) {
        const char *start = text;
        lengths[count] = fabsf(rs_svg_number(&text));
        if (text == start) { break; }
        period += lengths[count++];
    }
    if (period > 1e-3f && period * most_dashes > outline) {
        put_numbers(job, rs_css_names[RS_CSS_STROKE_DASHARRAY], "", lengths, count, "");
    } else if (period > 0) {
        leave_out(job, "very fine dashes");
    }
}

static void put_shape(flattener *job, const rs_xml *shape, const heritage *from, rs_css_style style)
{
    rs_svg_group *group = group_for(job, from);
    const float outline = put_geometry(job, shape);
    put_matrix(job, "transform", from->matrix);
    put_paint(job, &style, RS_CSS_FILL, RS_CSS_FILL_OPACITY);
    put_word(job, rs_css_names[RS_CSS_FILL_RULE], style.of[RS_CSS_FILL_RULE]);
    if (style.of[RS_CSS_STROKE] && !says(style.of[RS_CSS_STROKE], "none")) {
        put_paint(job, &style, RS_CSS_STROKE, RS_CSS_STROKE_OPACITY);
        for (size_t i = RS_CSS_STROKE_WIDTH; i <= RS_CSS_STROKE_MITERLIMIT; i++) {
            if (style.of[i]) { put_number(job, rs_css_names[i], fabsf(rs_svg_length(style.of[i], job->svg.view.w))); }
        }
        put_word(job, rs_css_names[RS_CSS_STROKE_LINECAP], style.of[RS_CSS_STROKE_LINECAP]);
        put_word(job, rs_css_names[RS_CSS_STROKE_LINEJOIN], style.of[RS_CSS_STROKE_LINEJOIN]);
        put_dashes(job, style.of[RS_CSS_STROKE_DASHARRAY], outline);
    }
    if (from->opacity < 1) { put_number(job, "opacity", from->opacity); }
    rs_buffer_put(&job->text, "/>");
    group->shapes.length = job->text.length - group->shapes.start;
}

static void paint_shape(flattener *job, const rs_xml *shape, const heritage *from)
{
    rs_css_style style = from->style;
    const char *order = style.of[RS_CSS_PAINT_ORDER], *stroke = order ? strstr(order, "stroke") : NULL;
    if (AMONG(style.of[RS_CSS_VISIBILITY], "hidden", "collapse")) { return; }
    if (stroke && (!strstr(order, "fill") || strstr(stroke, "fill"))) {
        rs_css_style outline = style;
        outline.of[RS_CSS_FILL] = style.of[RS_CSS_STROKE] = "none";
        put_shape(job, shape, from, outline);
    }
    put_shape(job, shape, from, style);
}

static void note_losses(flattener *job, const rs_xml *element, const rs_css_style *style)
{
    for (size_t i = 0; i < RS_COUNT(lost_elements); i++) {
        if (rs_xml_is(element, lost_elements[i].element)) { leave_out(job, lost_elements[i].feature); }
    }
    for (size_t i = 0; i < RS_COUNT(lost_properties); i++) {
        const char *value = style->of[lost_properties[i].property];
        if (value && !AMONG(value, "none", "normal")) { leave_out(job, lost_properties[i].feature); }
    }
}

static void visit(flattener *job, const rs_xml *element, heritage from);

static void visit_children(flattener *job, const rs_xml *element, const heritage *from)
{
    if (from->depth > 1 && rs_xml_get(element, "viewBox")) { leave_out(job, "the scale of an inner viewBox"); }
    for (const rs_xml *child = element->child; child; child = child->next) { visit(job, child, *from); }
}

static void visit_use(flattener *job, const rs_xml *use, heritage from)
{
    const target *found = follow(job, rs_xml_get(use, "href"));
    const rs_point to = {rs_svg_length(rs_xml_get(use, "x"), job->svg.view.w),
                         rs_svg_length(rs_xml_get(use, "y"), job->svg.view.h)};
    from.matrix = rs_matrix_join(from.matrix, rs_matrix_zoom(to, 1));
    if (!found) {
        leave_out(job, "references to what is not in it");
    } else if (rs_xml_is(found->element, "symbol")) {
        visit_children(job, found->element, &from);
    } else {
        visit(job, found->element, from);
    }
}

static void visit(flattener *job, const rs_xml *element, heritage from)
{
    job->visits += from.depth++ < RS_XML_MAX_DEPTH ? 1 : MAX_VISITS; /* a <use> of itself never ends */
    if (overgrown(job)) { return; }
    from.style = rs_css_style_of(&job->css, element, &from.style);
    const bool marked =
        rs_xml_get(element, "data-pivot") || rs_xml_get(element, "data-parent") || rs_xml_get(element, "data-parallax");
    if (says(from.style.of[RS_CSS_DISPLAY], "none")) {
        if (!marked) { return; }
        from.hidden = true;
    }
    if (marked) { from.marked = element; }
    from.opacity *= share_of(from.style.of[RS_CSS_OPACITY]);
    from.matrix = rs_matrix_join(from.matrix, rs_svg_transform(rs_xml_get(element, "transform")));
    note_losses(job, element, &from.style);
    if (AMONG(element->name, "path", "rect", "circle", "ellipse", "line", "polyline", "polygon")) {
        paint_shape(job, element, &from);
    } else if (AMONG(element->name, "svg", "g", "a", "switch")) {
        visit_children(job, element, &from);
    } else if (rs_xml_is(element, "use")) {
        visit_use(job, element, from);
    }
}

static float pixels_of(const char *length)
{
    const float unstated = 512, pixels = rs_svg_length(length, unstated);
    return pixels > 0 ? pixels : unstated;
}

static rs_rect view_of(const rs_xml *root)
{
    const char *box = rs_xml_get(root, "viewBox");
    float numbers[4] = {0};
    for (size_t i = 0; box && i < RS_COUNT(numbers); i++) { numbers[i] = rs_svg_number(&box); }
    if (numbers[2] > 0 && numbers[3] > 0) { return (rs_rect){numbers[0], numbers[1], numbers[2], numbers[3]}; }
    return (rs_rect){0, 0, pixels_of(rs_xml_get(root, "width")), pixels_of(rs_xml_get(root, "height"))};
}

static void flatten(flattener *job, const rs_xml *root)
{
    job->svg.view = view_of(root);
    job->svg.marks = keep_marks(job, root);
    survey(job, root);
    if (job->target_count) { qsort(job->targets, job->target_count, sizeof *job->targets, by_id); }
    if (job->css.incomplete) { leave_out(job, "complex style rules"); }
    for (size_t i = 0; i < job->target_count && !overgrown(job); i++) {
        if (is_gradient(&job->targets[i])) { put_gradient(job, &job->targets[i]); }
    }
    job->svg.gradients.length = job->text.length;
    visit(job, root, (heritage){.matrix = rs_svg_transform(NULL), .opacity = 1});
}

/* The marks come first in the block's text, and the shapes after them. */
static rs_svg *pack(const flattener *job)
{
    const size_t bytes = sizeof(rs_svg) + job->marks.length + job->text.length;
    rs_svg *svg = rs_alloc(1, bytes);
    *svg = job->svg;
    svg->bytes = bytes;
    char *text = (char *)(svg + 1);
    svg->text = text;
    memcpy(text, job->marks.data, job->marks.length);
    memcpy(text + job->marks.length, rs_buffer_text(&job->text), job->text.length);
    svg->gradients.start += job->marks.length;
    for (int i = 0; i < svg->group_count; i++) { svg->groups[i].shapes.start += job->marks.length; }
    return svg;
}

rs_svg *rs_svg_read(const char *bytes, size_t length, const char *name, rs_buffer *left_out, rs_error *err)
{
    rs_arena arena = {0};
    flattener job = {.css.arena = &arena};
    rs_svg *svg = NULL;
    const rs_xml *root = rs_xml_read(&arena, bytes, length, name, err);
    if (root && !rs_xml_is(root, "svg")) {
        rs_fail(err, RS_BAD_INPUT, "%s: it is XML, but not SVG", name);
    } else if (root) {
        flatten(&job, root);
        if (overgrown(&job)) {
            rs_fail(err, RS_BAD_INPUT,
                    "%s: too large: with every <use> followed, the limits are %d elements and %d MiB", name, MAX_VISITS,
                    RS_SVG_MAX_BYTES >> 20);
        } else {
            svg = pack(&job);
        }
    }
    if (svg && left_out && job.left_out.length) { rs_buffer_put(left_out, rs_buffer_text(&job.left_out)); }
    rs_buffer_free(&job.text);
    rs_buffer_free(&job.marks);
    rs_buffer_free(&job.left_out);
    free(job.targets);
    rs_arena_free(&arena);
    return svg;
}
