/* Flattens a document. Styles are worked out, <use> is followed, and each shape is written with all the transforms
 * above it, so that any run of shapes can be drawn alone however an editor has nested them. */
#include "render/css.h"
#include "render/svg.h"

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
    rs_buffer text, marks, transform, left_out;
    rs_svg svg;
    const rs_xml *marked; /* the element of the last group, or NULL if that has none */
} flattener;

/* What an element has from those above it. */
typedef struct {
    rs_css_style style;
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

static float number_of(const char *text)
{
    return text ? rs_svg_number(&text) : 0;
}

static void leave_out(flattener *job, const char *feature)
{
    if (strstr(rs_buffer_text(&job->left_out), feature)) { return; }
    rs_buffer_format(&job->left_out, "%s%s", job->left_out.length ? ", " : "", feature);
}

static bool overgrown(const flattener *job)
{
    return job->visits > MAX_VISITS ||
           job->text.length + job->marks.length + job->transform.length > RS_SVG_MAX_BYTES ||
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

static void put_attribute(flattener *job, const char *name, const char *value)
{
    if (!value) { return; }
    rs_buffer_format(&job->text, " %s=\"", name);
    const size_t start = job->text.length;
    rs_buffer_put(&job->text, value);
    for (char *markup = job->text.data + start; (markup = strpbrk(markup, "\"<>"));) { *markup = ' '; }
    rs_buffer_put(&job->text, "\"");
}

static void put_number(flattener *job, const char *name, float value)
{
    rs_buffer_format(&job->text, " %s=\"%llde-6\"", name, llrint((double)value * 1e6));
}

/* A colour is spelled #rrggbb where it can be, so that a tint finds it. */
static void put_paint(flattener *job, const char *name, const char *value, const rs_css_style *style)
{
    if (says(value, "currentColor")) { value = style->of[RS_CSS_COLOR] ? style->of[RS_CSS_COLOR] : "#000"; }
    if (!value) { return; }
    const rs_colour colour = rs_svg_colour(&value);
    const target *found = follow(job, value);
    if (colour) {
        rs_buffer_format(&job->text, " %s=\"#%06x\"", name, (unsigned)(colour >> 8));
    } else if (is_gradient(found)) {
        rs_buffer_format(&job->text, " %s=\"url(#g%td)\"", name, found - job->targets);
    } else if (strstr(value, "url(") || says(value, "transparent")) {
        if (*value != 't') { leave_out(job, "patterns"); }
        put_attribute(job, name, "none");
    } else {
        if (*value == '#' || strstr(value, "rgba(") || strstr(value, "hsl")) { leave_out(job, "rgba and hsl colours"); }
        put_attribute(job, name, value);
    }
}

/* A gradient has what it lacks from the one that it refers to. */
static void put_gradient(flattener *job, const target *gradient)
{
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
    rs_buffer_format(&job->text, "<%s id=\"g%td\"", gradient->element->name, gradient - job->targets);
    for (size_t i = 0; i < RS_COUNT(names); i++) { put_attribute(job, names[i], values[i]); }
    rs_buffer_put(&job->text, ">");
    for (; stops && !overgrown(job); stops = stops->next) {
        job->visits++;
        if (!rs_xml_is(stops, "stop")) { continue; }
        const rs_css_style style = rs_css_style_of(&job->css, stops, &(rs_css_style){{0}});
        rs_buffer_put(&job->text, "<stop");
        put_attribute(job, "offset", rs_xml_get(stops, "offset"));
        put_paint(job, "stop-color", style.of[RS_CSS_STOP_COLOR], &style);
        put_attribute(job, "stop-opacity", style.of[RS_CSS_STOP_OPACITY]);
        rs_buffer_put(&job->text, "/>");
    }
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

static void put_geometry(flattener *job, const rs_xml *shape)
{
    for (const char **pair = shape->attributes; *pair; pair += 2) {
        const bool across = AMONG(*pair, "x", "x1", "x2", "cx", "rx", "r", "width");
        if (!across && !AMONG(*pair, "d", "points", "y", "y1", "y2", "cy", "ry", "height")) { continue; }
        if (strchr(pair[1], '%')) {
            put_number(job, *pair, number_of(pair[1]) / 100 * (across ? job->svg.view.w : job->svg.view.h));
        } else {
            put_attribute(job, pair[0], pair[1]);
        }
    }
}

static void put_shape(flattener *job, const rs_xml *shape, const heritage *from, rs_css_style style)
{
    /* The rasteriser makes every dash, however fine. */
    const float finest_dash = (job->svg.view.w + job->svg.view.h) / 20000;
    if (number_of(style.of[RS_CSS_STROKE_DASHARRAY]) < finest_dash) { style.of[RS_CSS_STROKE_DASHARRAY] = NULL; }
    rs_svg_group *group = group_for(job, from);
    rs_buffer_format(&job->text, "<%s", shape->name);
    put_attribute(job, "transform", job->transform.length ? job->transform.data : NULL);
    put_geometry(job, shape);
    put_paint(job, "fill", style.of[RS_CSS_FILL], &style);
    put_paint(job, "stroke", style.of[RS_CSS_STROKE], &style);
    for (size_t i = RS_CSS_STROKE + 1; i < RS_CSS_PAINTED; i++) { put_attribute(job, rs_css_names[i], style.of[i]); }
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

static void visit_use(flattener *job, const rs_xml *use, const heritage *from)
{
    const target *found = follow(job, rs_xml_get(use, "href"));
    rs_buffer_format(&job->transform, " translate(%llde-6 %llde-6)", llrint(number_of(rs_xml_get(use, "x")) * 1e6),
                     llrint(number_of(rs_xml_get(use, "y")) * 1e6));
    if (!found) {
        leave_out(job, "references to what is not in it");
    } else if (rs_xml_is(found->element, "symbol")) {
        visit_children(job, found->element, from);
    } else {
        visit(job, found->element, *from);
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
    if (from.style.of[RS_CSS_OPACITY]) { from.opacity *= rs_clamp(number_of(from.style.of[RS_CSS_OPACITY]), 0, 1); }
    note_losses(job, element, &from.style);

    const size_t outer = job->transform.length;
    const char *transform = rs_xml_get(element, "transform");
    if (transform) { rs_buffer_format(&job->transform, " %s", transform); }
    if (AMONG(element->name, "path", "rect", "circle", "ellipse", "line", "polyline", "polygon")) {
        paint_shape(job, element, &from);
    } else if (AMONG(element->name, "svg", "g", "a", "switch")) {
        visit_children(job, element, &from);
    } else if (rs_xml_is(element, "use")) {
        visit_use(job, element, &from);
    }
    rs_buffer_truncate(&job->transform, outer);
}

static float pixels_of(const char *length)
{
    static const struct {
        const char *unit;
        float pixels;
    } units[] = {{"", 1}, {"px", 1}, {"pt", 96 / 72.0f}, {"mm", 96 / 25.4f}, {"cm", 96 / 2.54f}, {"in", 96}};
    const float number = length ? rs_svg_number(&length) : 0, unstated = 512;
    for (size_t i = 0; i < RS_COUNT(units); i++) {
        if (says(length, units[i].unit) && number > 0) { return number * units[i].pixels; }
    }
    return unstated;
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
    visit(job, root, (heritage){.opacity = 1});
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
    if (svg && left_out) { rs_buffer_put(left_out, rs_buffer_text(&job.left_out)); }
    rs_buffer_free(&job.text);
    rs_buffer_free(&job.marks);
    rs_buffer_free(&job.transform);
    rs_buffer_free(&job.left_out);
    free(job.targets);
    rs_arena_free(&arena);
    return svg;
}
