#include "page/page.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "export/picture.h"
#include "page/html.h"
#include "page/transcript.h"
#include "platform/files.h"
#include "platform/program.h"
#include "ringside/file.h"
#include "theme/stock.h"

/* The program finds the first by itself, beside where it takes itself to be. */
#define PAGE_ASSETS "/assets"
#define PAGE_OVERLAY "/overlay"

static rs_status read_player(rs_page *page, rs_error *err)
{
    char *named = rs_environment("RINGSIDE_PLAYER");
    const char *installed = rs_arena_format(&page->bundle.arena, "%s/player.html", page->assets.data);
    const char *path = named ? named : rs_path_info(installed).kind == RS_PATH_FILE ? installed : RS_CHECKOUT_PLAYER;
    rs_status status = RS_OK;
    if (rs_read_for_page(path, &page->player, err) != RS_OK) {
        status =
            rs_fail(err, RS_SYSTEM,
                    "a page needs the player, and there is none at %s. In Ringside's source, tools/build-web makes "
                    "build/player.html; put that there, or name it in RINGSIDE_PLAYER",
                    named ? named : installed);
    } else if (!strstr(rs_buffer_text(&page->player), "<!--slot files-->")) {
        status = rs_fail(err, RS_SYSTEM, "%s is not Ringside's player; tools/build-web makes one", path);
    }
    free(named);
    return status;
}

rs_status rs_page_open(rs_page *page, rs_error *err)
{
    *page = (rs_page){.glyphs = rs_glyphs_new()};
    const rs_status status = rs_find_assets(&page->assets, err);
    return status == RS_OK ? read_player(page, err) : status;
}

void rs_page_add_view(rs_page *page, const rs_value *view)
{
    page->views = rs_grow(page->views, &page->view_capacity, page->view_count + 1, sizeof *page->views);
    page->views[page->view_count++] = *rs_copy(&page->bundle.arena, view);
    rs_glyphs_add_value(page->glyphs, view);
}

void rs_page_add_line(rs_page *page, const char *label, const char *note, rs_tone tone, bool linked)
{
    static const char *const classes[] = {"plain", "good", "doubtful", "bad"};
    rs_buffer *out = &page->list;
    rs_buffer_format(out, "<li class=\"%s\">", classes[tone]);
    linked ? rs_buffer_format(out, "<a href=\"#battle=%zu\"><b>", page->view_count) : rs_buffer_put(out, "<div><b>");
    rs_html_text(out, label);
    rs_buffer_put(out, "</b> <small>");
    rs_html_lines(out, note);
    rs_buffer_put(out, linked ? "</small></a></li>\n" : "</small></div></li>\n");
}

/* Appends text as a file of art would be named for it: "Frost Bite" as "frost-bite". */
static void put_plain(rs_buffer *out, const char *text)
{
    for (; *text; text++) {
        const char plain = (char)(*text == ' ' || *text == '_' ? '-' : tolower((unsigned char)*text));
        rs_buffer_add(out, &plain, 1);
    }
}

static void note_words(rs_buffer *words, const rs_value *value)
{
    if (value->kind == RS_KIND_TEXT) {
        put_plain(words, value->text);
        rs_buffer_put(words, "\n");
    }
    RS_EACH (item, value) { note_words(words, item); }
}

void rs_page_add_text(rs_page *page, const rs_session *session)
{
    for (size_t i = 0; i < session->track.count; i++) { rs_glyphs_add_value(page->glyphs, session->events[i]); }
    rs_glyphs_add(page->glyphs, session->note.text);
    rs_buffer overlay = {0};
    const bool overlaid = rs_overlay_path("", &overlay);
    for (size_t i = 0; overlaid && i < session->track.count; i++) { note_words(&page->words, session->events[i]); }
    rs_buffer_free(&overlay);
    if (!page->log.length) { rs_write_transcript(&page->log, session); }
}

rs_status rs_page_set_still(rs_page *page, const rs_canvas *canvas, const char *description, rs_error *err)
{
    rs_buffer picture = {0};
    const rs_status status = rs_encode_picture(canvas, RS_PICTURE_JPEG, &picture, err);
    rs_buffer_put(&page->still, "<img id=\"still\" alt=\"");
    rs_html_text(&page->still, description);
    rs_buffer_put(&page->still, "\" src=\"data:image/jpeg;base64,");
    rs_html_base64(&page->still, rs_buffer_text(&picture), picture.length);
    rs_buffer_put(&page->still, "\">");
    rs_buffer_free(&picture);
    return status;
}

static bool is_named(rs_page *page, const char *name)
{
    rs_buffer word = {0};
    put_plain(&word, name);
    const bool named = strstr(rs_buffer_text(&page->words), rs_buffer_text(&word)) != NULL;
    rs_buffer_free(&word);
    return named;
}

/* All of the stock art goes in, since a log that is dropped on the page may want any of it. What the overlay adds to it
 * is the user's own, and goes in only if a battle names it. */
static rs_status add_stock_art(rs_page *page, rs_error *err)
{
    static const char *const kinds[] = {"backdrops", "figures", "icons"};
    rs_arena *arena = &page->bundle.arena;
    rs_buffer path = {0};
    rs_status status = RS_OK;
    for (size_t kind = 0; kind < RS_COUNT(kinds); kind++) {
        const char *const *name = rs_stock_names(page->assets.data, kinds[kind], ".svg", arena);
        for (; *name && status == RS_OK; name++) {
            const char *file = rs_arena_format(arena, "%s/%s.svg", kinds[kind], *name);
            const bool stock =
                rs_path_info(rs_arena_format(arena, "%s/%s", page->assets.data, file)).kind == RS_PATH_FILE;
            if (!stock && !is_named(page, *name)) { continue; }
            const char *home = rs_overlay_path(file, &path) ? PAGE_OVERLAY : PAGE_ASSETS;
            rs_stock_path(page->assets.data, file, &path);
            status = rs_bundle_add_file_as(&page->bundle, rs_arena_format(arena, "%s/%s", home, file), path.data, err);
        }
    }
    rs_buffer_free(&path);
    return status;
}

typedef enum { TITLE, ICON, CONTENTS, STILL, LOG, FONT_NOTICES, MANIFEST, FILES, SLOT_COUNT } slot;

/* In the order of their places in shell/page.html. */
static const char *const slot_marks[SLOT_COUNT] = {
    "<!--slot title-->", "<!--slot icon-->",         "<!--slot contents-->", "<!--slot still-->",
    "<!--slot log-->",   "<!--slot font notices-->", "<!--slot manifest-->", "<!--slot files-->"};

static void write_contents(const rs_page *page, const char *title, const char *summary, rs_buffer *out)
{
    rs_buffer_put(out, page->view_count ? "<nav>\n<h1>" : "<nav class=\"alone\">\n<h1>");
    rs_html_text(out, title);
    rs_buffer_put(out, "</h1>\n<p>");
    rs_html_lines(out, summary);
    rs_buffer_format(out, "</p>\n<ol>\n%s</ol>\n</nav>", rs_buffer_text(&page->list));
}

static rs_status write_icon(rs_page *page, rs_buffer *out, rs_error *err)
{
    rs_buffer icon = {0};
    const char *path = rs_arena_format(&page->bundle.arena, "%s/ringside.svg", page->assets.data);
    const rs_status status = rs_path_info(path).kind == RS_PATH_FILE ? rs_read_for_page(path, &icon, err) : RS_OK;
    rs_html_base64(out, rs_buffer_text(&icon), icon.length);
    rs_buffer_free(&icon);
    return status;
}

static rs_status write_files(rs_page *page, rs_buffer *slots, rs_error *err)
{
    rs_value files = {0};
    rs_status status = add_stock_art(page, err);
    if (status == RS_OK) { status = rs_glyphs_cut_fonts(page->glyphs, &page->bundle, &slots[FONT_NOTICES], err); }
    if (status == RS_OK) { status = rs_bundle_pack(&page->bundle, &slots[FILES], &files, err); }
    const rs_value manifest = RS_OBJECT(NULL, rs_text("folder", RS_BUNDLE_FOLDER), rs_text("overlay", PAGE_OVERLAY),
                                        rs_list("views", page->views, page->view_count), files);
    rs_html_json(&slots[MANIFEST], &manifest);
    return status;
}

/* A page with nothing to play ends after its list. */
static rs_status fill(const rs_page *page, const rs_buffer *slots, rs_buffer *out, rs_error *err)
{
    const char *rest = page->player.data;
    for (slot i = 0; i < SLOT_COUNT; i++) {
        const char *mark = strstr(rest, slot_marks[i]);
        if (!mark) {
            return rs_fail(err, RS_SYSTEM, "the player is of another version; tools/build-web makes it anew");
        }
        rs_buffer_add(out, rest, (size_t)(mark - rest));
        rs_buffer_add(out, rs_buffer_text(&slots[i]), slots[i].length);
        rest = mark + strlen(slot_marks[i]);
        if (i == CONTENTS && !page->view_count) {
            rest = "\n</body>\n</html>\n";
            break;
        }
    }
    rs_buffer_put(out, rest);
    return RS_OK;
}

rs_status rs_page_write(rs_page *page, const char *title, const char *summary, const char *path, rs_error *err)
{
    rs_buffer slots[SLOT_COUNT] = {[STILL] = page->still, [LOG] = page->log};
    rs_buffer html = {0};
    page->still = page->log = (rs_buffer){0};
    rs_buffer_put(&slots[TITLE], "Ringside - ");
    rs_html_text(&slots[TITLE], title);
    if (summary || page->view_count > 1) { write_contents(page, title, summary ? summary : "", &slots[CONTENTS]); }
    rs_status status = write_icon(page, &slots[ICON], err);
    if (status == RS_OK && page->view_count) { status = write_files(page, slots, err); }
    if (status == RS_OK) { status = fill(page, slots, &html, err); }
    if (status == RS_OK) { status = rs_file_write(path, html.data, html.length, err); }
    for (slot i = 0; i < SLOT_COUNT; i++) { rs_buffer_free(&slots[i]); }
    rs_buffer_free(&html);
    return status;
}

void rs_page_free(rs_page *page)
{
    rs_buffer *const buffers[] = {&page->player, &page->assets, &page->list, &page->still, &page->log, &page->words};
    for (size_t i = 0; i < RS_COUNT(buffers); i++) { rs_buffer_free(buffers[i]); }
    rs_bundle_free(&page->bundle);
    rs_glyphs_free(page->glyphs);
    free(page->views);
}
