/* Putting a presentation into a page. */
#include "commands/page/packing.h"
#include "commands/window/presenting.h"
#include "export/picture.h"
#include "page/html.h"
#include "page/transcript.h"
#include "platform/browser.h"
#include "slides/slide_view.h"

static void put_words(rs_buffer *out, const char *tag, const char *text)
{
    if (!text) { return; }
    rs_buffer_format(out, "<%s>", tag);
    rs_html_lines(out, text);
    rs_buffer_format(out, "</%s>\n", tag);
}

static void transcribe(rs_buffer *out, const rs_open_slide *open, size_t number)
{
    const rs_slide *slide = &open->slide;
    rs_buffer_format(out, "<h2 data-slide=\"%zu\">Slide %zu</h2>\n", number, number);
    put_words(out, "h3", slide->title);
    put_words(out, "p", slide->text);
    put_words(out, "p", slide->caption);
    for (size_t i = 0; i < slide->note_count; i++) { put_words(out, "p", slide->notes[i].text); }
    if (!rs_slide_has_excerpt(open)) { return; }
    rs_buffer_put(out, "<details><summary>The battle's log</summary>\n");
    rs_write_transcript(out, open->excerpt.hud.sessions[0]);
    rs_buffer_put(out, "</details>\n");
}

static rs_status pack_chart_scenario(rs_page *page, const char *path, rs_error *err)
{
    rs_scenario *scenario = NULL;
    rs_status status = rs_scenario_load(path, &scenario, err);
    if (status == RS_OK) { status = rs_pack_scenario_files(page, scenario, err); }
    rs_scenario_free(scenario);
    return status;
}

static rs_status pack_slide(rs_page *page, const rs_open_slide *open, rs_error *err)
{
    rs_session *const *sessions = open->excerpt.hud.sessions;
    rs_status status = RS_OK;
    rs_glyphs_add_value(page->glyphs, open->slide.source);
    for (size_t i = 0; i < RS_MAX_SESSIONS && sessions[i] && status == RS_OK; i++) {
        status = rs_pack_belongings(page, sessions[i], err);
    }
    for (size_t i = 0; open->slide.kind == RS_SLIDE_SIM && i < open->slide.file_count && status == RS_OK; i++) {
        status = pack_chart_scenario(page, open->slide.files[i], err);
    }
    return status;
}

/* A page has one thread, so it is given its charts' figures rather than left to play the battles. */
static rs_status pack_results(rs_page *page, const rs_slideshow *slideshow, const char *name, rs_error *err)
{
    rs_arena *arena = &page->bundle.arena;
    const rs_value *results = rs_slideshow_results(slideshow, arena);
    rs_buffer json = {0};
    if (!rs_size(results)) { return RS_OK; }
    rs_write_json(&json, results);
    return rs_bundle_add_bytes(&page->bundle, rs_arena_format(arena, "%s" RS_BROWSER_RESULTS, name), &json, err);
}

static rs_status draw_still(rs_page *page, const rs_slideshow *slideshow, size_t index, rs_error *err)
{
    rs_canvas *canvas = NULL;
    rs_status status = rs_offscreen_new((int)RS_LAYOUT_WIDTH, (int)RS_LAYOUT_HEIGHT, &canvas, err);
    if (status == RS_OK) {
        const rs_slide_view view = rs_slide_still(slideshow, index);
        rs_canvas_begin(canvas);
        rs_draw_slide(canvas, slideshow, &view);
        status = rs_page_set_still(page, canvas, rs_slideshow_title(slideshow), err);
    }
    rs_canvas_free(canvas);
    return status;
}

rs_status rs_pack_presentation(rs_page *page, const rs_arguments *arguments, const char *path, rs_buffer *title,
                               rs_error *err)
{
    rs_slideshow *slideshow = NULL;
    rs_status status = rs_open_slideshow(arguments, path, &slideshow, err);
    if (status != RS_OK) { return status; }
    const rs_page_view view = {&rs_watch_command, {rs_pack_name(page, arguments, path)}};
    rs_buffer_put(title, rs_slideshow_title(slideshow));
    rs_glyphs_add(page->glyphs, rs_slideshow_title(slideshow));
    if (!page->view_count) {
        for (size_t i = 0; i < slideshow->count; i++) { transcribe(&page->log, &slideshow->slides[i], i + 1); }
        status = draw_still(page, slideshow, rs_given_slide(arguments), err);
    }
    for (size_t i = 0; i < slideshow->file_count && status == RS_OK; i++) {
        status = rs_bundle_add_file(&page->bundle, slideshow->files[i].path, err);
    }
    if (status == RS_OK) { status = rs_pack_theme_files(page, slideshow->theme, err); }
    for (size_t i = 0; i < slideshow->count && status == RS_OK; i++) {
        status = pack_slide(page, &slideshow->slides[i], err);
    }
    if (status == RS_OK) { status = pack_results(page, slideshow, view.files[0], err); }
    rs_pack_view(page, arguments, &view);
    rs_slideshow_free(slideshow);
    return status;
}
