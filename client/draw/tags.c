/* Reading tags. They are pushed and popped with the views, in view.c. */
#include "draw/tags.h"

#include "render/state.h"

#include <string.h>

const rs_tag *rs_canvas_tags(const rs_canvas *canvas, size_t *count)
{
    *count = canvas->list.tag_count;
    return canvas->list.tags;
}

const rs_tag *rs_tag_next(const rs_canvas *canvas, const char *kind, const rs_tag *after)
{
    const rs_draw_list *list = &canvas->list;
    for (size_t i = after ? (size_t)(after - list->tags) + 1 : 0; i < list->tag_count; i++) {
        if (strcmp(list->tags[i].kind, kind) == 0) { return &list->tags[i]; }
    }
    return NULL;
}

const rs_tag *rs_tag_find(const rs_canvas *canvas, const char *kind, const char *text)
{
    const rs_tag *tag = rs_tag_next(canvas, kind, NULL);
    while (tag && strcmp(tag->text, text) != 0) { tag = rs_tag_next(canvas, kind, tag); }
    return tag;
}

const rs_tag *rs_tag_within(const rs_canvas *canvas, const rs_tag *tag, const char *kind)
{
    while (tag->parent >= 0) {
        tag = &canvas->list.tags[tag->parent];
        if (strcmp(tag->kind, kind) == 0) { return tag; }
    }
    return NULL;
}

const rs_tag *rs_tag_beneath(const rs_canvas *canvas, const rs_tag *tag, const char *kind)
{
    const rs_point middle = rs_rect_centre(tag->bounds);
    while (tag > canvas->list.tags) {
        tag--;
        if (strcmp(tag->kind, kind) == 0 && rs_rect_contains(tag->bounds, middle)) { return tag; }
    }
    return NULL;
}
