#include "slides/slide_view.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "hud/pair.h"
#include "hud/wording.h"
#include "slides/caption.h"
#include "slides/chart.h"
#include "slides/style.h"
#include "slides/timing.h"
#include "slides/title_slide.h"

enum { PAIR_RISE = 64, RATES_Y = 556, MOST_CHANGES = 3 };

static const char *caption_of(const rs_slide *slide)
{
    switch (slide->kind) {
    case RS_SLIDE_TITLE: return slide->caption;
    case RS_SLIDE_SIM: return slide->title ? slide->caption : NULL; /* alone, it is the chart's heading */
    default: return slide->caption ? slide->caption : slide->title;
    }
}

static bool has_words(const rs_open_slide *open)
{
    bool noted = false;
    for (size_t i = 0; i < open->note_count; i++) { noted |= open->notes[i].text != NULL; }
    return noted || caption_of(&open->slide) || open->slide.kind == RS_SLIDE_DIFF;
}

rs_excerpt rs_slide_excerpt(const rs_slideshow *slideshow, const rs_slide_view *view)
{
    const rs_open_slide *open = &slideshow->slides[view->index];
    rs_excerpt excerpt = open->excerpt;
    excerpt.hud.playhead.speed *= view->speed > 0 ? view->speed : 1;
    excerpt.hud.playhead.paused = view->paused;
    excerpt.hud.reduced_motion = view->reduced_motion;
    excerpt.hud.clean ^= view->other_picture;
    excerpt.hud.captioned = has_words(open);
    excerpt.hud.win_rates = &open->reports;
    return excerpt;
}

rs_hud rs_slide_battle_view(const rs_slideshow *slideshow, const rs_slide_view *view)
{
    const rs_excerpt excerpt = rs_slide_excerpt(slideshow, view);
    return rs_excerpt_view(&excerpt, view->seconds - slideshow->slides[view->index].playbill);
}

/* Calls a place by the last thing on its path that has a name: "Rimeback: stats.atk", not "fighters[3].stats.atk". */
static rs_phrase place_by_name(const rs_value *start, const rs_difference *item)
{
    const rs_value *value = item->unit ? NULL : start;
    rs_phrase place = rs_difference_place(item);
    for (const char *rest = item->path; value && *rest;) {
        const size_t length = strcspn(rest + 1, ".[") + 1;
        value = *rest == '['
                    ? rs_at(value, strtoul(rest + 1, NULL, 10))
                    : rs_get(value, rs_words("%.*s", (int)length - (*rest == '.'), rest + (*rest == '.')).text);
        rest += length;
        const char *name = rs_get_text(value, RS_KEY(name), NULL);
        if (name && *rest == '.') { place = rs_words("%s: %s", name, rest + 1); }
    }
    return place;
}

/* A title and a line of praise differ between any two files, and are no part of the battle. */
static rs_phrase changes_of(const rs_hud *hud)
{
    const rs_diff *diff = hud->diff;
    rs_phrase words = {""};
    size_t count = 0;
    bool in_scenario = false; /* then what differs in a unit only follows from it */
    for (const rs_difference *item = diff->setup; item < diff->setup + diff->setup_count; item++) {
        const bool praise = strcmp(item->path, "scenario.title") == 0 || strcmp(item->path, "scenario.about") == 0;
        in_scenario |= !praise && !item->unit;
        if (praise || (item->unit && in_scenario) || ++count > MOST_CHANGES) { continue; }
        const rs_phrase place = place_by_name(rs_session_start(hud->sessions[0]), item);
        words = rs_words("%s%s%s %s → %s", words.text, count > 1 ? "  ·  " : "", place.text,
                         rs_value_words(item->a).text, rs_value_words(item->b).text);
    }
    return count > MOST_CHANGES ? rs_words("%s  ·  and %zu more", words.text, count - MOST_CHANGES) : words;
}

static void draw_battles(rs_canvas *canvas, const rs_open_slide *open, const rs_excerpt *excerpt, double seconds)
{
    const bool pair = excerpt->hud.clean && excerpt->hud.sessions[1];
    rs_view view = {.offset = {0, pair ? -PAIR_RISE : 0}};
    if (excerpt->hud.captioned && !excerpt->hud.clean) {
        view =
            (rs_view){.pivot = {RS_LAYOUT_WIDTH / 2, 0}, .scale = RS_CAPTION_TOP / RS_LAYOUT_HEIGHT, .clip = RS_SCREEN};
    }
    rs_push(canvas, view);
    rs_draw_excerpt(canvas, excerpt, seconds);
    rs_pop(canvas);
    for (size_t i = 0; pair && i < rs_size(&open->reports); i++) {
        const rs_rect scene = rs_pair_box(&excerpt->hud, i, RS_LAYOUT_WIDTH);
        rs_draw_win_rate(canvas, rs_at(&open->reports, i), 0, "Won by ",
                         RS_RECT(scene.x + 32, RATES_Y, scene.w - 64, 62), 1);
    }
}

static const rs_timed_note *note_at(const rs_open_slide *open, double seconds)
{
    for (size_t i = 0; i < open->note_count; i++) {
        const rs_timed_note *note = &open->notes[i];
        if (note->text && seconds >= note->from && seconds < note->until) { return note; }
    }
    return NULL;
}

const char *rs_slide_words(const rs_open_slide *open, double seconds)
{
    const rs_timed_note *note = note_at(open, seconds);
    return note ? note->text : open->slide.title ? open->slide.title : open->slide.caption;
}

static void draw_words(rs_canvas *canvas, const rs_open_slide *open, const rs_slide_view *view)
{
    const rs_phrase changes = open->excerpt.hud.diff ? changes_of(&open->excerpt.hud) : (rs_phrase){""};
    const rs_timed_note *note = note_at(open, view->seconds);
    rs_caption caption = {.text = caption_of(&open->slide), .aside = changes.text};
    if (note) {
        const double shown = fmin(view->seconds - note->from, note->until - view->seconds) / RS_SLIDE_FADE;
        caption.note = note->text;
        caption.shown = view->paused || view->reduced_motion ? 1 : rs_ease_out((float)fmin(shown, 1));
    }
    rs_draw_caption(canvas, &caption);
}

static void draw_picture(rs_canvas *canvas, const rs_open_slide *open, rs_rect room)
{
    rs_draw_slide_ground(canvas);
    const rs_theme *outer = rs_use_theme(canvas, open->picture);
    rs_draw_icon_in(canvas, rs_theme_style_of(open->picture).logo, room, RS_WHITE);
    rs_use_theme(canvas, outer);
}

static const rs_theme *theme_of(const rs_slideshow *slideshow, const rs_open_slide *open)
{
    return rs_slide_has_excerpt(open) ? open->excerpt.hud.sessions[0]->theme : slideshow->theme;
}

static float darkness(const rs_slideshow *slideshow, const rs_slide_view *view)
{
    const rs_open_slide *open = &slideshow->slides[view->index];
    const bool ends = slideshow->presentation && !slideshow->presentation->loop;
    double edge = open->playbill > 0 ? fabs(view->seconds - open->playbill) : INFINITY;
    if (view->index > 0 || !ends) { edge = fmin(edge, view->seconds); }
    if (view->index + 1 < slideshow->count || !ends) { edge = fmin(edge, open->seconds - view->seconds); }
    return view->paused ? 0 : 1 - rs_clamp((float)fmin(edge / RS_SLIDE_FADE, 1), 0, 1);
}

void rs_draw_slide(rs_canvas *canvas, const rs_slideshow *slideshow, const rs_slide_view *view)
{
    const rs_open_slide *open = &slideshow->slides[view->index];
    const rs_slide *slide = &open->slide;
    const bool settled = view->paused || view->reduced_motion || (view->index == 0 && slideshow->presentation);
    const float entered = settled ? 1 : rs_ease_out((float)(view->seconds / fmin(open->rest, RS_SLIDE_ENTRANCE)));
    const rs_rect room = {0, 0, RS_LAYOUT_WIDTH, has_words(open) ? RS_CAPTION_TOP : RS_LAYOUT_HEIGHT};
    const rs_excerpt excerpt = rs_slide_excerpt(slideshow, view);
    const rs_theme *outer = rs_use_theme(canvas, theme_of(slideshow, open));
    if (view->seconds < open->playbill) {
        rs_draw_playbill(canvas, &excerpt.hud, view->index, slideshow->count, entered);
    } else if (rs_slide_has_excerpt(open)) {
        draw_battles(canvas, open, &excerpt, view->seconds - open->playbill);
    } else if (slide->kind == RS_SLIDE_SIM) {
        rs_draw_chart(canvas, &(rs_chart){&open->reports, slide->title ? slide->title : slide->caption, room, entered});
    } else if (slide->kind == RS_SLIDE_TITLE) {
        rs_draw_title_slide(canvas, slide->title, slide->text, room, entered);
    } else {
        draw_picture(canvas, open, room);
    }
    if (has_words(open)) { draw_words(canvas, open, view); }
    const float dark = darkness(slideshow, view);
    if (dark > 0) { rs_fill_rect(canvas, RS_SCREEN, 0, rs_fade(RS_NIGHT, dark)); }
    rs_use_theme(canvas, outer);
}

/* A theme's music carries on under the still slides. */
rs_soundscape rs_slide_sound(const rs_slideshow *slideshow, const rs_slide_view *view, double from, rs_clips *clips)
{
    const rs_open_slide *open = &slideshow->slides[view->index];
    if (rs_slide_has_excerpt(open) && view->seconds > open->playbill) {
        const rs_excerpt excerpt = rs_slide_excerpt(slideshow, view);
        return rs_excerpt_sound(&excerpt, from - open->playbill, view->seconds - open->playbill, clips);
    }
    const rs_theme_style style = rs_theme_style_of(theme_of(slideshow, open));
    return (rs_soundscape){.bed = rs_bed_for(style.backdrop), .music = rs_clips_get(clips, style.music)};
}

rs_slide_view rs_slide_still(const rs_slideshow *slideshow, size_t index)
{
    const rs_open_slide *open = &slideshow->slides[index];
    const bool in_passing = open->slide.kind == RS_SLIDE_BATTLE;
    const double seconds = open->stop_count ? open->stops[0].at : in_passing ? open->rest / 2 : open->rest;
    return (rs_slide_view){index, seconds, .paused = true};
}
