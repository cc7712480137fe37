#include "menus/gallery_view.h"

#include <math.h>
#include <string.h>

#include <SDL_keycode.h>

#include "draw/prefetch.h"
#include "menus/thumbnail.h"
#include "platform/path.h"
#include "scenes/parts/appearance.h"

enum {
    MOST_IN_SIGHT = 3,
    FEWEST_IN_SIGHT = 2,
    FEWEST_SHELVES = 5,
    GAP = 10,
    HEADING_HEIGHT = 46,
    WORDS_HEIGHT = 62,
    RECENT_HEIGHT = 39
};

static const rs_rect wall = {RS_MARGIN, 92, RS_LAYOUT_WIDTH - 2 * RS_MARGIN, 582};
/* A picture any taller for its width would cut off the sides of its scene. */
static const float tallest = RS_LAYOUT_HEIGHT / RS_SCENE_NARROWEST;

/* One frame of the gallery. */
typedef struct {
    const rs_overlay *overlay;
    const rs_gallery_view *shelves;
    int paints; /* still allowed; negative once a picture has had to wait */
} display;

static bool same_rules(const rs_session *a, const rs_session *b)
{
    return strcmp(rs_scenario_rules(a->scenario), rs_scenario_rules(b->scenario)) == 0;
}

rs_shelf rs_shelf_of(const rs_gallery_view *shelves, size_t index)
{
    rs_session *const *sessions = shelves->sessions;
    size_t first = index;
    size_t end = index + 1;
    while (first > 0 && same_rules(sessions[first - 1], sessions[index])) { first--; }
    while (end < shelves->count && same_rules(sessions[end], sessions[index])) { end++; }
    return (rs_shelf){first, end - first};
}

/* A night sky over a sunset, in shapes: a real backdrop would take many frames' time to rasterise. */
static void paint_hall(rs_canvas *canvas, void *user)
{
    enum { STARS = 90 };
    (void)user;
    rs_shade_rect(canvas, RS_SCREEN, 0, rs_gradient_down(RS_SCREEN, RS_RGB(0x181340), RS_RGB(0x55285e)));
    rs_draw_glow(canvas, RS_POINT(190, 44), 280, 70, rs_fade(RS_VIOLET, 0.3f));
    for (uint32_t star = 0; star < STARS; star++) {
        const rs_point at = {rs_noise(star, 0) * RS_LAYOUT_WIDTH, rs_noise(star, 1) * wall.y};
        if (at.x > 660 || at.y < 36) {
            rs_fill_circle(canvas, at, 0.6f + rs_noise(star, 2), rs_fade(RS_WHITE, rs_noise(star, 3) * 0.7f));
        }
    }
}

void rs_draw_hall(rs_canvas *canvas)
{
    rs_draw_picture(canvas, "hall", RS_SCREEN, 0, paint_hall, NULL);
}

static void draw_masthead(const rs_overlay *overlay)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_text_style name = {52, RS_BLACK_ITALIC, RS_LEFT, RS_RGB(0xfff6d6), RS_GOLD, .outline = 5};
    const rs_text_style motto = {18, RS_SEMIBOLD, .colour = RS_QUIET};
    rs_draw_logo(canvas, RS_POINT(RS_MARGIN + 32, 46), 66);
    const float width = rs_draw_text(canvas, RS_POINT(102, 43), name, "Ringside");
    rs_draw_text(canvas, RS_POINT(126 + width, 54), motto, "Turn-based battles, blow by blow");
    const float right = wall.x + wall.w;
    rs_draw_button(overlay, RS_RECT(right - 496, 26, 136, 42), &(rs_button_face){"Open a file", 'o' | RS_WITH_CTRL});
    rs_draw_button(overlay, RS_RECT(right - 348, 26, 156, 42), &(rs_button_face){"Present all", 'a', 0, "A"});
    rs_draw_button(overlay, RS_RECT(right - 180, 26, 180, 42), &(rs_button_face){"Take the tour", 't', RS_GOLD, "T"});
}

static void draw_buttons(const rs_overlay *overlay, const rs_session *session, rs_rect picture)
{
    const rs_button_face faces[] = {{"Watch", SDLK_RETURN, RS_GOLD},
                                    {"Play", '1', rs_colour_of_side(overlay->canvas, 0)},
                                    {"Play foe", '2', rs_colour_of_side(overlay->canvas, 1)}};
    const size_t places = RS_COUNT(faces);
    const size_t count = rs_scenario_has_choices(session->scenario) ? places : 1;
    const float width = (picture.w - 8) / (float)places;
    for (size_t i = 0; i < count; i++) {
        rs_draw_button(overlay, RS_RECT(picture.x + 8 + width * (float)i, picture.y + picture.h - 30, width - 8, 23),
                       &faces[i]);
    }
}

static void draw_words(rs_canvas *canvas, const rs_session *session, rs_rect box, bool focused)
{
    const bool roomy = box.h > WORDS_HEIGHT + 20;
    const float top = box.y + (roomy ? 32 : 25);
    const rs_text_style title = {roomy ? 17 : 15, RS_BOLD, .colour = focused ? RS_GOLD : RS_BRIGHT, .max_width = box.w,
                                 .min_size = 13};
    const rs_text_style about = {.size = roomy ? 13 : 12, .colour = focused ? RS_BRIGHT : RS_QUIET};
    rs_draw_text(canvas, RS_POINT(box.x, box.y + (roomy ? 18 : 14)), title, rs_session_title(session));
    rs_draw_paragraph(canvas, RS_RECT(box.x, top, box.w, box.y + box.h - top), roomy ? 18 : 15, about,
                      rs_session_about(session));
}

/* Whether a thumbnail may be drawn in this frame. The art of a new one is made over several. */
static bool may_draw_thumbnail(display *job, rs_session *session, rs_rect picture)
{
    const double seconds_for_art = 0.007;
    if (rs_thumbnail_ready(job->overlay, session, picture)) { return true; }
    if (job->paints-- <= 0) { return false; }
    rs_prefetch_begin(job->overlay->canvas, seconds_for_art);
    rs_draw_thumbnail(job->overlay, session, picture);
    if (!rs_prefetch_end(job->overlay->canvas)) { job->paints = -1; }
    return job->paints >= 0;
}

static void draw_battle(display *job, size_t index, rs_rect box)
{
    const rs_overlay *overlay = job->overlay;
    rs_canvas *canvas = overlay->canvas;
    rs_session *session = job->shelves->sessions[index];
    const bool focused = index == job->shelves->focus;
    const rs_rect picture = RS_RECT(box.x, box.y, box.w, fminf(box.h - WORDS_HEIGHT, floorf(box.w * tallest)));
    rs_draw_shadow(canvas, box, RS_RADIUS, focused ? 20 : 10,
                   focused ? rs_fade(RS_GOLD, 0.7f) : rs_fade(RS_BLACK, 0.5f));
    rs_fill_rect(canvas, box, RS_RADIUS, focused ? RS_RAISED : RS_PANEL);
    if (may_draw_thumbnail(job, session, picture)) {
        rs_draw_thumbnail(overlay, session, picture);
    } else {
        rs_draw_icon(canvas, rs_billing_of(session)->icon, rs_rect_centre(picture), 44, rs_fade(RS_WHITE, 0.25f));
    }
    rs_stroke_rect(canvas, rs_rect_inset(box, focused ? -2 : 0), RS_RADIUS + (focused ? 2.0f : 0), focused ? 3 : 1,
                   focused ? RS_GOLD : RS_RULE);
    draw_words(canvas, session, RS_RECT(box.x + 10, box.y + picture.h, box.w - 20, box.h - picture.h), focused);
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_OPTION, (int64_t)index);
    if (focused) { draw_buttons(overlay, session, picture); }
}

static void draw_heading(rs_canvas *canvas, const rs_billing *billing, rs_rect box)
{
    rs_draw_icon(canvas, billing->icon, RS_POINT(box.x + 17, box.y + 19), 32, RS_WHITE);
    rs_draw_text(canvas, RS_POINT(box.x + 40, box.y + 11),
                 (rs_text_style){18, RS_EXTRABOLD, .colour = billing->colour, .outline = 1.5f}, billing->name);
    rs_draw_text(canvas, RS_POINT(box.x + 40, box.y + 30),
                 (rs_text_style){12, RS_MEDIUM, .max_width = box.w - 40, .min_size = 11}, billing->idea);
}

/* A short shelf has taller pictures, and a long one scrolls to keep the focus in sight. */
static void draw_shelf(display *job, rs_shelf shelf, rs_rect box)
{
    const size_t focus = job->shelves->focus;
    const size_t shown = (size_t)rs_clamp((float)shelf.count, FEWEST_IN_SIGHT, MOST_IN_SIGHT);
    const size_t row = focus >= shelf.first && focus < shelf.first + shelf.count ? focus - shelf.first : 0;
    const size_t top = rs_scroll_to(0, shown, shelf.count, row);
    const rs_rect list = RS_RECT(box.x, box.y + HEADING_HEIGHT, box.w, box.h - HEADING_HEIGHT);
    const float pitch = floorf((list.h + GAP) / (float)shown);
    draw_heading(job->overlay->canvas, rs_billing_of(job->shelves->sessions[shelf.first]), box);
    for (size_t i = 0; i < shown && top + i < shelf.count; i++) {
        draw_battle(job, shelf.first + top + i, RS_RECT(list.x, list.y + pitch * (float)i, list.w, pitch - GAP));
    }
    rs_draw_scroll_bar(job->overlay->canvas, RS_RECT(list.x + list.w + 5, list.y, 5, list.h), (double)top,
                       (double)shown, (double)shelf.count);
}

static void draw_recent(const rs_overlay *overlay, const rs_gallery_view *shelves, float y)
{
    rs_canvas *canvas = overlay->canvas;
    float x = wall.x + rs_draw_text(canvas, RS_POINT(wall.x, y), RS_STRONG(.colour = RS_GOLD), "Recent") + RS_GUTTER;
    const float room = (wall.x + wall.w - x) / (float)shelves->recent_count - GAP;
    for (size_t i = 0; i < shelves->recent_count; i++) {
        const char *name = rs_path_base(shelves->recent[i]);
        const rs_text_style style = RS_STRONG(.align = RS_CENTRE, .max_width = room - 24);
        const rs_rect box = RS_RECT(x, y - 14, rs_text_width(canvas, style, name) + 24, 28);
        const bool lit = rs_hovered(overlay, box);
        rs_hotspot_add(overlay->hotspots, box, RS_SPOT_RECENT, (int64_t)i);
        rs_fill_rect(canvas, box, 7, lit ? RS_RAISED : RS_PANEL);
        rs_stroke_rect(canvas, box, 7, 1, lit ? RS_GOLD : RS_RULE);
        rs_draw_text(canvas, rs_rect_centre(box), style, name);
        x += box.w + GAP;
    }
}

static void draw_keys(const rs_overlay *overlay, const rs_session *session)
{
    const bool playable = rs_scenario_has_choices(session->scenario);
    const rs_phrase sides[] = {rs_words("play as %s", rs_scene_side_name(&session->track.last, 0)),
                               rs_words("play as %s", rs_scene_side_name(&session->track.last, 1))};
    const rs_hint own[] = {{"← ↑ ↓ →", "choose", 0},
                           {"Enter", "watch", SDLK_RETURN},
                           {playable ? "1" : NULL, sides[0].text, '1'},
                           {playable ? "2" : NULL, sides[1].text, '2'}};
    const rs_hint common[] = {{"Ctrl-O", "or drop a file", 'o' | RS_WITH_CTRL},
                              {"V", overlay->hud->reduced_motion ? "full motion" : "reduce motion", 'v'},
                              {"Q", "quit", 'q'}};
    rs_draw_hint_bar(overlay, own, RS_COUNT(own), common, RS_COUNT(common));
}

bool rs_draw_gallery(const rs_overlay *overlay, const rs_gallery_view *shelves, int paints)
{
    rs_canvas *canvas = overlay->canvas;
    display job = {overlay, shelves, paints};
    rs_draw_hall(canvas);
    draw_masthead(overlay);
    draw_keys(overlay, shelves->sessions[shelves->focus]);

    float count = 0;
    for (size_t i = 0; i < shelves->count; i += rs_shelf_of(shelves, i).count) { count++; }
    const float pitch = floorf((wall.w + RS_GUTTER) / fmaxf(count, FEWEST_SHELVES));
    rs_rect box = RS_RECT(roundf((RS_LAYOUT_WIDTH - count * pitch + RS_GUTTER) / 2), wall.y, pitch - RS_GUTTER, wall.h);
    if (shelves->recent_count) {
        box.h -= RECENT_HEIGHT;
        draw_recent(overlay, shelves, wall.y + wall.h - 14);
    }
    for (size_t i = 0; i < shelves->count; i += rs_shelf_of(shelves, i).count) {
        draw_shelf(&job, rs_shelf_of(shelves, i), box);
        box.x += pitch;
    }
    return job.paints < 0;
}
