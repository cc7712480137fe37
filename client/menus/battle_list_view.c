/* Only the rows in sight are drawn, so a frame costs the same for five battles as for five thousand. */
#include "menus/battle_list_view.h"

#include <math.h>
#include <string.h>

#include <SDL_keycode.h>

#include "draw/prefetch.h"
#include "hud/badge.h"
#include "menus/gallery_view.h"
#include "menus/thumbnail.h"
#include "platform/path.h"

enum { ROW_PITCH = 39, NAME_WIDTH = 236 };

static const rs_rect list = {RS_MARGIN, 108, 776, RS_LIST_ROWS *ROW_PITCH + 16};
static const rs_rect card = {816, 108, 440, RS_LIST_ROWS *ROW_PITCH + 16};
static const rs_rect bar = {RS_MARGIN + 776 - 14, 118, 6, RS_LIST_ROWS *ROW_PITCH - 4};

static const struct {
    const char *words;
    rs_colour colour;
} ranks[RS_RANKS] = {[RS_RANK_WRONG] = {"wrong", RS_RED},
                     [RS_RANK_UNCHECKED] = {"not checked", RS_VIOLET},
                     [RS_RANK_WARNED] = {"with warnings", RS_GOLD},
                     [RS_RANK_PASSED] = {"passed", RS_GREEN},
                     [RS_RANK_LEFT_OUT] = {"left out", RS_FAINT}};

static void draw_sign(rs_canvas *canvas, rs_rank rank, rs_point centre, float radius)
{
    if (rank == RS_RANK_WARNED) {
        rs_draw_warning_mark(canvas, centre, 2.1f * radius);
        return;
    }
    rs_fill_circle(canvas, centre, radius, ranks[rank].colour);
    if (rank == RS_RANK_WRONG) {
        rs_draw_cross_mark(canvas, centre, radius, RS_INK);
    } else if (rank == RS_RANK_PASSED) {
        rs_draw_tick_mark(canvas, centre, 1.1f * radius, RS_INK);
    } else if (rank == RS_RANK_UNCHECKED) {
        rs_draw_text(canvas, centre, (rs_text_style){1.4f * radius, RS_EXTRABOLD, RS_CENTRE, RS_INK}, "?");
    } else {
        rs_fill_rect(canvas, rs_rect_around(centre, radius, 2), 1, RS_INK);
    }
}

/* Draws a rank's count, which a click scrolls to, up to `right`. Returns its left end. */
static float draw_count(const rs_overlay *overlay, rs_rank rank, size_t count, float right)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_text_style number = RS_HEADING(.colour = rank == RS_RANK_LEFT_OUT ? RS_QUIET : ranks[rank].colour);
    const rs_phrase digits = rs_words("%zu", count);
    const float number_width = rs_text_width(canvas, number, digits.text);
    const float width = 62 + number_width + rs_text_width(canvas, RS_BODY(.colour = RS_BRIGHT), ranks[rank].words);
    const rs_rect box = RS_RECT(roundf(right - width), 22, roundf(width), 44);
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_OPTION, RS_LIST_RANK + (int)rank);
    rs_fill_rect(canvas, box, RS_RADIUS, rs_hovered(overlay, box) ? RS_RAISED : RS_PANEL);
    rs_stroke_rect(canvas, box, RS_RADIUS, 1, rs_hovered(overlay, box) ? RS_GOLD : RS_RULE);
    draw_sign(canvas, rank, RS_POINT(box.x + 22, 44), 10);
    rs_draw_text(canvas, RS_POINT(box.x + 40, 44), number, digits.text);
    rs_draw_text(canvas, RS_POINT(box.x + 47 + number_width, 47), RS_BODY(.colour = RS_BRIGHT), ranks[rank].words);
    return box.x;
}

/* The bar fills as the files are checked, in the colours of their verdicts. Even one in thousands can be seen. */
static void draw_progress(rs_canvas *canvas, const rs_playlist *playlist)
{
    enum { NARROWEST = 10, GAP = 2 };
    const rs_rect track = RS_RECT(RS_MARGIN, 84, RS_LAYOUT_WIDTH - 2 * RS_MARGIN, 10);
    const float done = (float)playlist->progress.files_done / (float)playlist->progress.files;
    float kinds = 0;
    for (size_t rank = 0; rank < RS_RANKS; rank++) { kinds += playlist->ranks[rank].count > 0; }
    const float shared = fmaxf(track.w * done - kinds * NARROWEST, 0);
    rs_fill_rect(canvas, track, RS_PILL, rs_fade(RS_NIGHT, 0.6f));
    float x = track.x;
    for (size_t rank = 0; rank < RS_RANKS; rank++) {
        if (playlist->ranks[rank].count == 0) { continue; }
        const float width = NARROWEST + shared * (float)playlist->ranks[rank].count / (float)playlist->count;
        rs_fill_rect(canvas, RS_RECT(x, track.y, width - GAP, track.h), RS_PILL, ranks[rank].colour);
        x += width;
    }
}

static void draw_masthead(const rs_overlay *overlay, const rs_playlist *playlist)
{
    rs_canvas *canvas = overlay->canvas;
    float right = RS_LAYOUT_WIDTH - RS_MARGIN;
    for (size_t rank = RS_RANKS; rank-- > 0;) {
        const size_t count = playlist->ranks[rank].count;
        if (count) { right = draw_count(overlay, (rs_rank)rank, count, right) - 8; }
    }
    const size_t files = playlist->progress.files;
    const size_t battles = playlist->count - playlist->ranks[RS_RANK_LEFT_OUT].count;
    const float room = right - 100;
    rs_draw_logo(canvas, RS_POINT(RS_MARGIN + 27, 44), 56);
    rs_draw_text(canvas, RS_POINT(90, 34),
                 (rs_text_style){28, RS_BLACK_ITALIC, RS_LEFT, RS_RGB(0xfff6d6), RS_GOLD, .outline = 3,
                                 .max_width = room, .min_size = 16},
                 playlist->name ? playlist->name : "Replays");
    rs_draw_text(canvas, RS_POINT(91, 62), RS_BODY(.colour = RS_QUIET, .max_width = room, .tabular = true),
                 playlist->batch ? rs_words("Checking file %zu of %zu", playlist->progress.files_done + 1, files).text
                                 : rs_words("%zu battle%s in %zu file%s", battles, rs_plural((int64_t)battles), files,
                                            rs_plural((int64_t)files))
                                       .text);
    draw_progress(canvas, playlist);
}

static bool is_checked(const rs_listing *item)
{
    return item->rank != RS_RANK_UNCHECKED && item->rank != RS_RANK_LEFT_OUT;
}

/* Whether the item's file holds other battles too. */
static bool has_company(const rs_playlist *playlist, const rs_listing *item)
{
    return item->battle > 1 || (item->battle && item + 1 < playlist->items + playlist->count && item[1].battle > 1);
}

static rs_phrase outcome_of(const rs_listing *item)
{
    if (item->rank != RS_RANK_PASSED) { return rs_words("%s", item->message); }
    return rs_words("%s%s%s", rs_level_badge(item->level).words, item->title ? " · " : "",
                    item->title ? item->title : "");
}

static rs_phrase tally_of(const rs_listing *item)
{
    const char *plural = rs_plural((int64_t)item->problem_count);
    if (item->rank == RS_RANK_WRONG) { return rs_words("%zu fault%s", item->problem_count, plural); }
    if (item->rank == RS_RANK_WARNED) { return rs_words("%zu warning%s", item->problem_count, plural); }
    return is_checked(item) && item->battle ? rs_words("%lld turn%s", (long long)item->turns, rs_plural(item->turns))
                                            : (rs_phrase){""};
}

/* A long path keeps its end, which is what tells it from its neighbours. */
static rs_phrase name_within(rs_canvas *canvas, rs_text_style style, const char *path, float width)
{
    const char *rest = path;
    while (rs_text_width(canvas, style, rest) > width - (rest == path ? 0 : 14) && rest < rs_path_base(path)) {
        const char *slash = strchr(rest, '/');
        rest = slash ? slash + 1 : rs_path_base(path);
    }
    return rs_words("%s%s", rest == path ? "" : "…/", rest);
}

static void draw_row(const rs_overlay *overlay, const rs_playlist *playlist, size_t row, rs_rect box)
{
    rs_canvas *canvas = overlay->canvas;
    const size_t index = rs_playlist_item_in(playlist, row);
    const rs_listing *item = &playlist->items[index];
    const bool chosen = index == playlist->current;
    const bool notable = item->rank < RS_RANK_PASSED;
    const float y = rs_rect_centre(box).y;
    rs_hotspot_add(overlay->hotspots, box, RS_SPOT_OPTION, (int64_t)row);
    if (chosen || rs_hovered(overlay, box)) { rs_fill_rect(canvas, box, 8, RS_RAISED); }
    if (notable) { rs_fill_rect(canvas, box, 8, rs_fade(ranks[item->rank].colour, 0.11f)); }
    if (chosen) { rs_stroke_rect(canvas, box, 8, 2, RS_GOLD); }
    draw_sign(canvas, item->rank, RS_POINT(box.x + 20, y), 9);

    const rs_phrase number = has_company(playlist, item) ? rs_words("#%zu", item->battle) : (rs_phrase){""};
    const float room =
        NAME_WIDTH - (*number.text ? 6 + rs_text_width(canvas, RS_LABEL(.colour = RS_QUIET), number.text) : 0);
    rs_text_style name = RS_STRONG(.colour = chosen ? RS_GOLD : item->rank == RS_RANK_LEFT_OUT ? RS_QUIET : RS_BRIGHT);
    const rs_phrase shown = name_within(canvas, name, item->name, room);
    name.max_width = room;
    name.min_size = 11;
    const float width = rs_draw_text(canvas, RS_POINT(box.x + 40, y), name, shown.text);
    rs_draw_text(canvas, RS_POINT(box.x + 46 + width, y), RS_LABEL(.colour = RS_QUIET), number.text);

    const float left = box.x + 52 + NAME_WIDTH;
    const float right = box.x + box.w - 14;
    const float tally = rs_draw_text(canvas, RS_POINT(right, y),
                                     RS_LABEL(.align = RS_RIGHT, .colour = !notable                      ? RS_FAINT
                                                                           : item->rank == RS_RANK_WRONG ? RS_PINK
                                                                                                         : RS_GOLD),
                                     tally_of(item).text);
    rs_draw_text(canvas, RS_POINT(left, y),
                 (rs_text_style){13, .colour = notable ? RS_BRIGHT : RS_QUIET, .max_width = right - tally - 14 - left,
                                 .sentence = true},
                 outcome_of(item).text);
}

size_t rs_battle_list_top_at(const rs_playlist *playlist, float y)
{
    const size_t last = playlist->count > RS_LIST_ROWS ? playlist->count - RS_LIST_ROWS : 0;
    return (size_t)roundf(rs_ramp(y, bar.y + 9, bar.y + bar.h - 9) * (float)last);
}

static void draw_rows(const rs_overlay *overlay, const rs_battle_list_view *view)
{
    const rs_playlist *playlist = view->playlist;
    const bool scrolls = playlist->count > RS_LIST_ROWS;
    rs_draw_panel(overlay->canvas, list, 0);
    for (size_t i = 0; i < RS_LIST_ROWS && view->top + i < playlist->count; i++) {
        draw_row(overlay, playlist, view->top + i,
                 RS_RECT(list.x + 10, list.y + 10 + ROW_PITCH * (float)i, list.w - (scrolls ? 32 : 20), ROW_PITCH - 4));
    }
    if (scrolls) { rs_hotspot_add(overlay->hotspots, rs_rect_inset(bar, -6), RS_SPOT_OPTION, RS_LIST_BAR); }
    rs_draw_scroll_bar(overlay->canvas, bar, (double)view->top, RS_LIST_ROWS, (double)playlist->count);
}

/* A wrong battle is pictured at its first problem. */
static void paint_problem(rs_canvas *canvas, void *user)
{
    const rs_battle_list_view *view = user;
    const rs_cue_track *track = &view->preview->track;
    const size_t event = view->playlist->items[view->playlist->current].problems[0].event;
    const size_t cue = event < track->count ? event : track->count - 1;
    const rs_frame frame = {.canvas = canvas,
                            .moment = rs_session_moment(view->preview, rs_cue_track_cue_peak(track, cue)),
                            .width = RS_LAYOUT_WIDTH,
                            .height = RS_LAYOUT_HEIGHT,
                            .viewer = RS_NOBODY,
                            .pinned = &track->cues[cue],
                            .clean = true};
    rs_scene_draw(&frame);
}

static void put_preview(const rs_overlay *overlay, rs_battle_list_view view, rs_rect box)
{
    const rs_listing *item = &view.playlist->items[view.playlist->current];
    if (item->problem_count && item->battle) {
        rs_draw_picture(overlay->canvas,
                        rs_words("listing %zu %zu %u", item->battle, view.preview->track.count,
                                 (unsigned)rs_hash_text(item->path, SIZE_MAX))
                            .text,
                        box, RS_RADIUS, paint_problem, &view);
    } else {
        rs_draw_thumbnail(overlay, view.preview, box);
    }
}

/* Returns whether its art is still being made, which takes several frames. */
static bool draw_preview(const rs_overlay *overlay, const rs_battle_list_view *view, rs_rect box)
{
    const double seconds_for_art = 0.007;
    rs_canvas *canvas = overlay->canvas;
    bool ready = false;
    if (view->preview) {
        rs_prefetch_begin(canvas, seconds_for_art);
        put_preview(overlay, *view, box);
        ready = rs_prefetch_end(canvas);
    }
    if (ready) {
        put_preview(overlay, *view, box);
    } else {
        rs_shade_rect(canvas, box, RS_RADIUS, rs_gradient_down(box, RS_RGB(0x181340), RS_RGB(0x3a2258)));
        rs_draw_icon(canvas, "sword", rs_rect_centre(box), 56, rs_fade(RS_WHITE, 0.2f));
    }
    rs_stroke_rect(canvas, box, RS_RADIUS, 1, RS_RULE);
    return view->preview && !ready;
}

static void draw_problems(const rs_overlay *overlay, const rs_listing *item, rs_rect box)
{
    enum { HEIGHT = 42, LEADING = 16 };
    rs_canvas *canvas = overlay->canvas;
    const size_t count = item->problem_count < RS_PROBLEMS_LISTED ? item->problem_count : RS_PROBLEMS_LISTED;
    const float pitch = fminf(floorf(box.h / (float)count), HEIGHT + 3 * LEADING);
    const rs_text_style style = {13, .colour = RS_BRIGHT, .sentence = true};
    for (size_t i = 0; i < count; i++) {
        const struct rs_listed_problem *problem = &item->problems[i];
        const float lines = (float)rs_paragraph_lines(canvas, box.w - 24, style, problem->message);
        const rs_rect row = RS_RECT(box.x, box.y, box.w, fminf(HEIGHT + (lines - 1) * LEADING, pitch - 3));
        rs_hotspot_add(overlay->hotspots, row, RS_SPOT_OPTION, RS_LIST_PROBLEM + (int)i);
        rs_fill_rect(canvas, row, 6, rs_fade(ranks[item->rank].colour, rs_hovered(overlay, row) ? 0.26f : 0.13f));
        rs_draw_textf(canvas, RS_POINT(row.x + 12, row.y + 12),
                      RS_LABEL(.colour = item->rank == RS_RANK_WRONG ? RS_PINK : RS_GOLD), "Line %zu · turn %lld",
                      problem->line, (long long)problem->turn);
        if (i + 1 == count && item->problem_count > count) {
            rs_draw_textf(canvas, RS_POINT(row.x + row.w - 12, row.y + 12),
                          RS_LABEL(.align = RS_RIGHT, .colour = RS_QUIET), "and %zu more", item->problem_count - count);
        }
        rs_draw_paragraph(canvas, RS_RECT(row.x + 12, row.y + 21, row.w - 24, fmaxf(row.h - 23, LEADING)), LEADING,
                          style, problem->message);
        box.y += row.h + 3;
    }
}

/* A tile for each of a few facts that tell one battle from another. */
static void draw_facts(rs_canvas *canvas, const rs_session *session, rs_rect box)
{
    enum { GAP = 6 };
    const rs_board *board = &session->track.last;
    const int64_t winner = rs_get_int(board->end, RS_KEY(winner), RS_NOBODY);
    const int64_t seed = rs_session_seed(session);
    const bool won = winner >= 0 && winner < RS_SIDES;
    const struct {
        const char *label;
        rs_phrase value;
        float share;
        rs_colour colour;
    } facts[] = {{"Rules", rs_words("%s", rs_get_text(board->start, RS_KEY(rules), "–")), 0.25f},
                 {"Seed", seed < 0 ? rs_words("–") : rs_words("%lld", (long long)seed), 0.25f},
                 {"Turns", rs_brief(rs_cue_track_turns(&session->track)), 0.18f},
                 {"Winner",
                  rs_words("%s", won          ? rs_scene_side_name(board, (int)winner)
                                 : board->end ? "Nobody"
                                              : "–"),
                  0.32f, won ? rs_colour_of_side(canvas, (int)winner) : 0}};
    for (size_t i = 0; i < RS_COUNT(facts); i++) {
        const rs_rect tile = RS_RECT(box.x, box.y, roundf((box.w + GAP) * facts[i].share) - GAP, box.h);
        rs_fill_rect(canvas, tile, 6, RS_RAISED);
        rs_draw_text(canvas, RS_POINT(tile.x + 10, tile.y + 13), RS_LABEL(.colour = RS_QUIET), facts[i].label);
        rs_draw_text(canvas, RS_POINT(tile.x + 10, tile.y + 31),
                     RS_STRONG(.colour = facts[i].colour, .max_width = tile.w - 16, .min_size = 11),
                     facts[i].value.text);
        box.x += tile.w + GAP;
    }
}

static rs_badge badge_of(const rs_listing *item)
{
    switch (item->rank) {
    case RS_RANK_WRONG: return (rs_badge){item->problems[0].cut_short ? "Cut short" : "Wrong", NULL, RS_RED};
    case RS_RANK_UNCHECKED: return (rs_badge){"Not checked", item->message, RS_VIOLET};
    case RS_RANK_LEFT_OUT: return (rs_badge){"Left out", item->message, RS_QUIET};
    default: return rs_level_badge(item->level);
    }
}

static bool draw_detail(const rs_overlay *overlay, const rs_battle_list_view *view)
{
    rs_canvas *canvas = overlay->canvas;
    const rs_playlist *playlist = view->playlist;
    rs_draw_panel(canvas, card, 0);
    if (playlist->current >= playlist->count) { return false; }
    const rs_listing *item = &playlist->items[playlist->current];
    const rs_rect picture = RS_RECT(card.x + 12, card.y + 12, card.w - 24, 234);
    const rs_rect button = RS_RECT(picture.x, card.y + card.h - 52, picture.w, 40);
    const rs_rect facts = RS_RECT(picture.x, button.y - 53, picture.w, 44);
    const rs_rect body =
        RS_RECT(picture.x, picture.y + picture.h + 70, picture.w, facts.y - picture.y - picture.h - 74);
    const rs_badge badge = badge_of(item);
    const bool painting = draw_preview(overlay, view, picture);
    rs_draw_text(canvas, RS_POINT(body.x + 4, body.y - 47), RS_TITLE(.max_width = body.w - 8, .min_size = 14),
                 item->title ? item->title : rs_path_base(item->path));
    const rs_rect pill = rs_draw_badge(canvas, badge, RS_POINT(body.x + 4, body.y - 20));
    rs_draw_text(canvas, RS_POINT(pill.x + pill.w + 10, body.y - 20),
                 RS_LABEL(.colour = RS_QUIET, .max_width = body.w - pill.w - 18),
                 has_company(playlist, item) ? rs_words("battle %zu of %s", item->battle, item->name).text
                                             : item->name);
    if (item->problem_count && is_checked(item)) {
        draw_problems(overlay, item, body);
    } else {
        const rs_phrase size = item->rank == RS_RANK_PASSED && item->battle
                                   ? rs_words("%zu events in %s. ", item->events, tally_of(item).text)
                                   : (rs_phrase){""};
        rs_buffer text = {0};
        rs_buffer_format(&text, "%s%s", size.text, badge.why);
        rs_draw_paragraph(canvas, RS_RECT(body.x + 4, body.y + 4, body.w - 8, body.h - 8), 20,
                          RS_BODY(.colour = RS_QUIET, .sentence = true), text.data);
        rs_buffer_free(&text);
    }
    if (view->preview) { draw_facts(canvas, view->preview, facts); }
    const char *label = item->rank == RS_RANK_WRONG    ? "Go to the fault"
                        : item->rank == RS_RANK_WARNED ? "Go to the warning"
                        : is_checked(item)             ? "Watch"
                                                       : "Try to open it";
    rs_draw_button(overlay, button, &(rs_button_face){label, SDLK_RETURN, is_checked(item) ? RS_GOLD : 0, "Enter"});
    return painting;
}

static void draw_keys(const rs_overlay *overlay, const rs_playlist *playlist)
{
    const rs_rank worst = rs_playlist_worst(playlist);
    const bool any = playlist->ranks[worst].count > 0;
    const rs_hint own[] = {{"↑ ↓", "choose", 0},
                           {"Enter", "open", SDLK_RETURN},
                           {any ? "J" : NULL, worst == RS_RANK_WRONG ? "next fault" : "next warning", 'j'},
                           {any ? "K" : NULL, "previous", 'k'}};
    const rs_hint common[] = {
        {"Esc", "leads back here from a battle", 0}, {"F", "full screen", 'f'}, {"Q", "quit", 'q'}};
    rs_draw_hint_bar(overlay, own, RS_COUNT(own), common, RS_COUNT(common));
}

bool rs_draw_battle_list(const rs_overlay *overlay, const rs_battle_list_view *view)
{
    rs_draw_hall(overlay->canvas);
    draw_masthead(overlay, view->playlist);
    draw_rows(overlay, view);
    draw_keys(overlay, view->playlist);
    return draw_detail(overlay, view);
}
