/* Each character is offered to the same chooser that drawing uses, in every weight, and is noted against the face that
 * it picks. The faces keep their roles and their order, so the page makes the same choices. */
#include "page/glyphs.h"

#include <stdlib.h>
#include <string.h>

#include <hb-ot.h>
#include <hb-subset.h>
#include <utf8proc.h>

#include "page/html.h"
#include "platform/browser.h"
#include "render/fonts.h"
#include "render/unicode.h"

/* Of the main face: Latin, Greek, Cyrillic, Vietnamese, punctuation, currencies, arrows, and the common signs. */
static const uint32_t main_ranges[][2] = {{0x20, 0x17f},    {0x1a0, 0x1b0},   {0x218, 0x21b},   {0x300, 0x328},
                                          {0x384, 0x3ce},   {0x400, 0x45f},   {0x490, 0x491},   {0x1ea0, 0x1ef9},
                                          {0x2000, 0x206f}, {0x20a0, 0x20bf}, {0x2100, 0x22ff}, {0x2500, 0x27bf}};
/* What the interface may take from another face. */
static const char symbols[] = "♠♡♢♣♤♥♦♧♀♂★✓✗\xef\xbf\xbd";

typedef struct {
    const rs_face *face;
    hb_set_t *codes;
} wanted_face;

struct rs_glyphs {
    rs_fonts *fonts; /* NULL on a system with none */
    wanted_face *faces;
    size_t count, capacity;
};

static hb_set_t *codes_of(rs_glyphs *glyphs, const rs_face *face)
{
    for (size_t i = 0; i < glyphs->count; i++) {
        if (glyphs->faces[i].face == face) { return glyphs->faces[i].codes; }
    }
    glyphs->faces = rs_grow(glyphs->faces, &glyphs->capacity, glyphs->count + 1, sizeof *glyphs->faces);
    glyphs->faces[glyphs->count] = (wanted_face){face, hb_set_create()};
    hb_set_add(glyphs->faces[glyphs->count].codes, ' ');
    return glyphs->faces[glyphs->count++].codes;
}

typedef rs_face *chooser(rs_fonts *fonts, rs_weight weight, const char *start, const char *end);

static void add_spelling(rs_glyphs *glyphs, const char *text, chooser *choose)
{
    for (const char *end = NULL; *text; text = end) {
        end = rs_cluster_end(text);
        for (rs_weight weight = 0; end - text > 1 && weight < RS_WEIGHT_COUNT; weight++) {
            const rs_face *face = choose(glyphs->fonts, weight, text, end);
            for (const char *at = text; face && at < end;) { hb_set_add(codes_of(glyphs, face), rs_utf8_next(&at)); }
        }
    }
}

rs_glyphs *rs_glyphs_new(void)
{
    rs_glyphs *glyphs = rs_alloc(1, sizeof *glyphs);
    glyphs->fonts = rs_fonts_new();
    for (rs_weight weight = 0; glyphs->fonts && weight < RS_WEIGHT_COUNT; weight++) {
        hb_set_t *codes = codes_of(glyphs, rs_fonts_main(glyphs->fonts, weight));
        for (size_t i = 0; i < RS_COUNT(main_ranges); i++) {
            hb_set_add_range(codes, main_ranges[i][0], main_ranges[i][1]);
        }
    }
    if (glyphs->fonts) { add_spelling(glyphs, symbols, rs_fonts_choose); }
    return glyphs;
}

void rs_glyphs_free(rs_glyphs *glyphs)
{
    if (!glyphs) { return; }
    for (size_t i = 0; i < glyphs->count; i++) { hb_set_destroy(glyphs->faces[i].codes); }
    rs_fonts_free(glyphs->fonts);
    free(glyphs->faces);
    free(glyphs);
}

static utf8proc_int32_t upper_case(utf8proc_int32_t code, void *user)
{
    (void)user;
    return utf8proc_toupper(code);
}

static bool is_ascii(const char *text)
{
    while (*text && (unsigned char)*text < 0x80) { text++; }
    return !*text;
}

/* The shaper composes and decomposes letters as it sees fit, and a label may be set in capitals. */
void rs_glyphs_add(rs_glyphs *glyphs, const char *text)
{
    static const struct {
        utf8proc_option_t form;
        utf8proc_custom_func change;
    } spellings[] = {{UTF8PROC_COMPOSE, NULL}, {UTF8PROC_DECOMPOSE, NULL}, {UTF8PROC_COMPOSE, upper_case}};
    if (!glyphs->fonts || !text || is_ascii(text)) { return; }
    add_spelling(glyphs, text, rs_fonts_need);
    for (size_t i = 0; i < RS_COUNT(spellings); i++) {
        utf8proc_uint8_t *spelled = NULL;
        if (utf8proc_map_custom((const utf8proc_uint8_t *)text, 0, &spelled, UTF8PROC_NULLTERM | spellings[i].form,
                                spellings[i].change, NULL) > 0) {
            add_spelling(glyphs, (const char *)spelled, rs_fonts_choose);
        }
        free(spelled);
    }
}

void rs_glyphs_add_value(rs_glyphs *glyphs, const rs_value *value)
{
    if (!value) { return; }
    rs_glyphs_add(glyphs, value->key);
    if (value->kind == RS_KIND_TEXT) { rs_glyphs_add(glyphs, value->text); }
    RS_EACH (item, value) { rs_glyphs_add_value(glyphs, item); }
}

static const hb_ot_name_id_t notice_names[] = {HB_OT_NAME_ID_FONT_FAMILY, HB_OT_NAME_ID_COPYRIGHT,
                                               HB_OT_NAME_ID_LICENSE, HB_OT_NAME_ID_LICENSE_URL};

static void put_notice(rs_buffer *out, hb_face_t *face)
{
    rs_buffer_put(out, "\n======== Part of the font ");
    for (size_t i = 0; i < RS_COUNT(notice_names); i++) {
        unsigned size = hb_ot_name_get_utf8(face, notice_names[i], HB_LANGUAGE_INVALID, NULL, NULL) + 1;
        char *text = rs_alloc(size, 1);
        hb_ot_name_get_utf8(face, notice_names[i], HB_LANGUAGE_INVALID, &size, text);
        rs_html_lines(out, text);
        rs_buffer_put(out, "\n");
        free(text);
    }
}

/* A font's maker may forbid embedding it in a document, in the low bits of fsType. */
static bool may_embed(hb_face_t *face)
{
    enum { FS_TYPE_LOW_BYTE = 9, USAGE_BITS = 0xf, RESTRICTED = 2 };
    hb_blob_t *table = hb_face_reference_table(face, HB_TAG('O', 'S', '/', '2'));
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(table, &length);
    const bool allowed = length <= FS_TYPE_LOW_BYTE || (bytes[FS_TYPE_LOW_BYTE] & USAGE_BITS) != RESTRICTED;
    hb_blob_destroy(table);
    return allowed;
}

/* Appends the cut font, or nothing on failure. Text is drawn unhinted, so the hints go. */
static void cut(hb_face_t *whole, const hb_set_t *codes, rs_buffer *out)
{
    hb_subset_input_t *input = hb_subset_input_create_or_fail();
    if (!input) { return; }
    hb_set_union(hb_subset_input_unicode_set(input), codes);
    for (size_t i = 0; i < RS_COUNT(notice_names); i++) {
        hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_NAME_ID), notice_names[i]);
    }
    hb_set_add(hb_subset_input_set(input, HB_SUBSET_SETS_LAYOUT_FEATURE_TAG), HB_TAG('t', 'n', 'u', 'm'));
    hb_subset_input_set_flags(input, HB_SUBSET_FLAGS_NO_HINTING | HB_SUBSET_FLAGS_NOTDEF_OUTLINE |
                                         HB_SUBSET_FLAGS_DESUBROUTINIZE);
    hb_face_t *part = hb_subset_or_fail(whole, input);
    hb_blob_t *blob = part ? hb_face_reference_blob(part) : hb_blob_get_empty();
    unsigned length = 0;
    const char *bytes = hb_blob_get_data(blob, &length);
    if (length) { rs_buffer_add(out, bytes, length); }
    hb_blob_destroy(blob);
    hb_face_destroy(part);
    hb_subset_input_destroy(input);
}

static rs_status carry(const wanted_face *wanted, rs_bundle *bundle, rs_buffer *notices, rs_error *err)
{
    const rs_face_source *source = rs_face_source_of(wanted->face);
    rs_buffer file = {0};
    rs_buffer part = {0};
    rs_buffer notice = {0};
    rs_status status = rs_read_for_page(source->file.path, &file, err);
    hb_blob_t *blob = hb_blob_create(rs_buffer_text(&file), (unsigned)file.length, HB_MEMORY_MODE_READONLY, NULL, NULL);
    hb_face_t *whole = hb_face_create(blob, (unsigned)source->file.index & UINT16_MAX);
    const bool allowed = may_embed(whole);
    if (status == RS_OK && allowed) { cut(whole, wanted->codes, &part); }
    if (part.length) {
        const char *name =
            rs_arena_format(&bundle->arena, RS_BROWSER_FONTS "/%d/%05zu.otf", (int)source->role, source->rank);
        status = rs_bundle_add_bytes(bundle, name, &part, err);
        put_notice(&notice, whole);
        if (!strstr(rs_buffer_text(notices), notice.data)) { rs_buffer_put(notices, notice.data); }
    } else if (status == RS_OK) {
        status = rs_fail(err, RS_SYSTEM, "%s: the page's text needs this font, but %s; install Noto's fonts",
                         source->file.path, allowed ? "it cannot be cut down" : "its licence forbids embedding it");
    }
    hb_face_destroy(whole);
    hb_blob_destroy(blob);
    rs_buffer_free(&notice);
    rs_buffer_free(&file);
    return status;
}

rs_status rs_glyphs_cut_fonts(rs_glyphs *glyphs, rs_bundle *bundle, rs_buffer *notices, rs_error *err)
{
    rs_status status = glyphs->fonts ? RS_OK : rs_fail(err, RS_SYSTEM, "there is no font; %s", rs_no_fonts_advice);
    for (size_t i = 0; i < glyphs->count && status == RS_OK; i++) {
        status = carry(&glyphs->faces[i], bundle, notices, err);
    }
    return status;
}
