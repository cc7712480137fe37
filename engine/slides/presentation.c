/* Reads a presentation. A slide is known by the one key that says what it shows. */
#include "ringside/presentation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "input/fields.h"
#include "input/whole_file.h"
#include "platform/path.h"
#include "ringside/limits.h"

#define MOST_TURNS 1e15

static const rs_field every_slide[] = {{"title", RS_FIELD_TEXT, RS_MEMBER(rs_slide, title)},
                                       {"caption", RS_FIELD_TEXT, RS_MEMBER(rs_slide, caption)},
                                       {0}};
static const rs_field still_fields[] = {
    {"seconds", RS_FIELD_NUMBER, RS_MEMBER(rs_slide, seconds), 1, RS_MAX_SLIDE_SECONDS}, {0}};
static const rs_field clip_fields[] = {{"seed", RS_FIELD_WHOLE, RS_MEMBER(rs_slide, seed), 0, (double)RS_MAX_SEED},
                                       {"from", RS_FIELD_WHOLE, RS_MEMBER(rs_slide, from), 0, MOST_TURNS},
                                       {"to", RS_FIELD_WHOLE, RS_MEMBER(rs_slide, to), 0, MOST_TURNS},
                                       {"speed", RS_FIELD_NUMBER, RS_MEMBER(rs_slide, speed), 0.25, 16},
                                       {"clean", RS_FIELD_FLAG, RS_MEMBER(rs_slide, clean)},
                                       {"notes", RS_FIELD_KNOWN},
                                       {0}};

static const rs_field battle_fields[] = {
    {"battle", RS_FIELD_KNOWN},
    {"highlights", RS_FIELD_NUMBER, RS_MEMBER(rs_slide, highlights), RS_MIN_HIGHLIGHTS, RS_MAX_SLIDE_SECONDS},
    {0}};
static const rs_field diff_fields[] = {{"diff", RS_FIELD_KNOWN}, {0}};
static const rs_field sim_fields[] = {
    {"sim", RS_FIELD_KNOWN},
    {"sweep", RS_FIELD_KNOWN},
    {"seed", RS_FIELD_WHOLE, RS_MEMBER(rs_slide, seed), 0, (double)RS_MAX_SEED},
    {"battles", RS_FIELD_WHOLE, RS_MEMBER(rs_slide, battles), 1, RS_MAX_SLIDE_BATTLES},
    {"fresh", RS_FIELD_FLAG, RS_MEMBER(rs_slide, fresh)},
    {0}};
static const rs_field image_fields[] = {{"image", RS_FIELD_KNOWN}, {0}};
static const rs_field title_fields[] = {{"text", RS_FIELD_TEXT, RS_MEMBER(rs_slide, text)}, {0}};

static const struct {
    const char *key;
    const rs_field *own, *shared;
    size_t least_files, most_files;
} kinds[] = {[RS_SLIDE_BATTLE] = {"battle", battle_fields, clip_fields, 1, 1},
             [RS_SLIDE_DIFF] = {"diff", diff_fields, clip_fields, 2, 2},
             [RS_SLIDE_SIM] = {"sim", sim_fields, still_fields, 1, RS_MAX_CHART_SCENARIOS},
             [RS_SLIDE_IMAGE] = {"image", image_fields, still_fields, 1, 1},
             [RS_SLIDE_TITLE] = {"title", title_fields, still_fields}};

const rs_value *rs_slide_value(const rs_value *source, const char *key)
{
    const rs_value *member = rs_member(source, key);
    return member ? member : source;
}

static void limit_texts(rs_loader *loader, const rs_value *object)
{
    RS_EACH (member, object) {
        if (strlen(rs_as_text(member, "")) > RS_MAX_SLIDE_TEXT) {
            rs_load_fail(loader, member, "this text is over the limit of %d bytes", RS_MAX_SLIDE_TEXT);
        }
    }
}

/* Any slide may have a title, so that key decides only where no other does. */
static rs_slide_kind read_kind(rs_loader *loader, const rs_value *source)
{
    rs_slide_kind found = RS_SLIDE_TITLE;
    for (rs_slide_kind kind = 0; kind < RS_SLIDE_TITLE; kind++) {
        const rs_value *member = rs_member(source, kinds[kind].key);
        if (member && found != RS_SLIDE_TITLE) {
            rs_load_fail(loader, member, "a slide shows one thing, and this one has \"%s\" too", kinds[found].key);
        }
        if (member) { found = kind; }
    }
    if (found == RS_SLIDE_TITLE && !rs_member(source, "title") && !rs_member(source, "text")) {
        rs_check_keys(loader, source,
                      RS_TABLES(every_slide, still_fields, clip_fields, battle_fields, diff_fields, sim_fields,
                                image_fields, title_fields),
                      RS_UNKNOWN_FAILS);
        rs_load_fail(loader, source, "a slide needs one of \"title\", \"battle\", \"diff\", \"sim\" and \"image\"");
    }
    return found;
}

static void read_files(rs_loader *loader, rs_slide *slide)
{
    const size_t least = kinds[slide->kind].least_files;
    const size_t most = kinds[slide->kind].most_files;
    if (most == 0) { return; }
    const rs_value *named = rs_member(slide->source, kinds[slide->kind].key);
    const bool listed = most > 1 && rs_is(named, RS_KIND_LIST);
    const size_t count = listed ? rs_size(named) : 1;
    if (count < least || count > most) {
        least == most ? rs_load_fail(loader, named, "expected a list of %zu files", most)
                      : rs_load_fail(loader, named, "expected a file, or a list of up to %zu", most);
        return;
    }
    for (; slide->file_count < count; slide->file_count++) {
        const rs_value *value = listed ? rs_at(named, slide->file_count) : named;
        if (!*rs_as_text(value, "?")) { rs_load_fail(loader, value, "expected a file's name"); }
        slide->file_values[slide->file_count] = value;
        slide->files[slide->file_count] = rs_load_path(loader, value);
    }
}

/* Notes of one turn stay in the file's order. */
static int by_turn(const void *left, const void *right)
{
    const rs_note *a = left;
    const rs_note *b = right;
    if (a->turn != b->turn) { return a->turn < b->turn ? -1 : 1; }
    return (a->source > b->source) - (a->source < b->source);
}

static void read_notes(rs_loader *loader, rs_slide *slide)
{
    static const rs_field fields[] = {{"turn", RS_FIELD_WHOLE, RS_MEMBER(rs_note, turn), 0, MOST_TURNS, true},
                                      {"text", RS_FIELD_TEXT, RS_MEMBER(rs_note, text)},
                                      {"hold", RS_FIELD_FLAG, RS_MEMBER(rs_note, hold)},
                                      {0}};
    const rs_value *list = rs_member(slide->source, "notes");
    if (!list || !rs_expect(loader, list, RS_KIND_LIST)) { return; }
    if (rs_size(list) > RS_MAX_NOTES) {
        rs_load_fail(loader, list, "a slide may have %d notes, and this has %zu", RS_MAX_NOTES, rs_size(list));
        return;
    }
    rs_note *notes = rs_arena_alloc(&loader->arena, rs_size(list), sizeof *notes);
    RS_EACH (source, list) {
        rs_note *note = &notes[slide->note_count++];
        note->source = source;
        if (!rs_expect(loader, source, RS_KIND_OBJECT) || !rs_read_object(loader, source, fields, note)) { return; }
        limit_texts(loader, source);
        if (!note->text && !note->hold) { rs_load_missing(loader, source, "text", NULL); }
        if (note->turn < slide->from || (slide->to != RS_NOT_GIVEN && note->turn > slide->to)) {
            rs_load_fail(loader, rs_member(source, "turn"),
                         "turn %lld is not among those that \"from\" and \"to\" show", (long long)note->turn);
        }
    }
    if (slide->note_count) { qsort(notes, slide->note_count, sizeof *notes, by_turn); }
    slide->notes = notes;
}

static void read_clip(rs_loader *loader, rs_slide *slide)
{
    static const char *const not_with_highlights[] = {"from", "to", "notes"};
    if (slide->to != RS_NOT_GIVEN && slide->from > slide->to) {
        rs_load_fail(loader, rs_member(slide->source, "to"), "turn %lld is before \"from\", which is %lld",
                     (long long)slide->to, (long long)slide->from);
    }
    for (size_t i = 0; i < RS_COUNT(not_with_highlights) && slide->highlights > 0; i++) {
        const rs_value *member = rs_member(slide->source, not_with_highlights[i]);
        if (member) { rs_load_fail(loader, member, "this cannot go with \"highlights\", which chooses the turns"); }
    }
    read_notes(loader, slide);
}

static void read_sweep(rs_loader *loader, rs_slide *slide)
{
    const rs_value *member = rs_member(slide->source, "sweep");
    rs_error err;
    if (!member || !rs_expect(loader, member, RS_KIND_TEXT)) { return; }
    if (rs_sweep_parse(member->text, &loader->arena, &slide->sweep, &err) != RS_OK) {
        rs_load_fail(loader, member, "%s", err.text);
    } else if (slide->sweep.count > RS_MAX_SLIDE_POINTS) {
        rs_load_fail(loader, member, "%zu values are more than a slide's limit of %d", slide->sweep.count,
                     RS_MAX_SLIDE_POINTS);
    }
}

static rs_slide read_slide(rs_loader *loader, const rs_value *source)
{
    rs_slide slide = {.source = source,
                      .seed = RS_NOT_GIVEN,
                      .from = RS_NOT_GIVEN,
                      .to = RS_NOT_GIVEN,
                      .speed = 1,
                      .clean = true,
                      .battles = RS_USUAL_BATTLES,
                      .sweep = {.scale = 1, .count = 1}};
    if (!rs_expect(loader, source, RS_KIND_OBJECT)) { return slide; }
    slide.kind = read_kind(loader, source);
    const rs_field *const *tables = RS_TABLES(every_slide, kinds[slide.kind].own, kinds[slide.kind].shared);
    for (size_t i = 0; tables[i]; i++) { rs_read_fields(loader, source, tables[i], &slide); }
    if (!rs_check_keys(loader, source, tables, RS_UNKNOWN_WARNS)) { return slide; }
    limit_texts(loader, source);
    read_files(loader, &slide);
    if (kinds[slide.kind].shared == clip_fields) { read_clip(loader, &slide); }
    if (slide.kind == RS_SLIDE_SIM) { read_sweep(loader, &slide); }
    return slide;
}

static void read_presentation(rs_presentation *presentation, const rs_value *root)
{
    static const rs_field fields[] = {{"$schema", RS_FIELD_KNOWN},
                                      {"slides", RS_FIELD_KNOWN},
                                      {"title", RS_FIELD_TEXT, RS_MEMBER(rs_presentation, title)},
                                      {"theme", RS_FIELD_ANY, RS_MEMBER(rs_presentation, theme)},
                                      {"auto", RS_FIELD_FLAG, RS_MEMBER(rs_presentation, automatic)},
                                      {"loop", RS_FIELD_FLAG, RS_MEMBER(rs_presentation, loop)},
                                      {0}};
    rs_loader *loader = presentation->loader;
    if (!rs_expect(loader, root, RS_KIND_OBJECT) || !rs_read_object(loader, root, fields, presentation)) { return; }
    limit_texts(loader, root);
    const rs_value *theme = presentation->theme;
    if (theme && !rs_is(theme, RS_KIND_TEXT) && !rs_is(theme, RS_KIND_OBJECT)) {
        rs_load_fail(loader, theme, "expected an object, or a file's path");
    }
    if (rs_is(theme, RS_KIND_TEXT)) { presentation->theme_path = rs_load_path(loader, theme); }
    const rs_value *list = rs_slide_value(root, "slides");
    if (!rs_is(list, RS_KIND_LIST) || rs_size(list) == 0 || rs_size(list) > RS_MAX_SLIDES) {
        rs_load_fail(loader, list, "expected a list of 1 to %d slides", RS_MAX_SLIDES);
        return;
    }
    rs_slide *slides = rs_arena_alloc(&loader->arena, rs_size(list), sizeof *slides);
    presentation->slides = slides;
    double battles = 0;
    for (; presentation->count < rs_size(list) && rs_load_ok(loader); presentation->count++) {
        rs_slide *slide = &slides[presentation->count];
        *slide = read_slide(loader, rs_at(list, presentation->count));
        if (slide->kind != RS_SLIDE_SIM) { continue; }
        battles += (double)slide->battles * (double)(slide->sweep.count * slide->file_count);
        if (battles > RS_MAX_SLIDE_BATTLES) {
            rs_load_fail(loader, rs_slide_value(slide->source, "battles"),
                         "the charts so far need %.0f battles, over the limit of %d; lower \"battles\"", battles,
                         RS_MAX_SLIDE_BATTLES);
        }
    }
}

rs_status rs_presentation_parse(const char *bytes, size_t length, const char *path, rs_presentation **out,
                                rs_error *err)
{
    rs_presentation *presentation = rs_alloc(1, sizeof *presentation);
    rs_loader *loader = presentation->loader = rs_alloc(1, sizeof *loader);
    presentation->path = rs_arena_copy(&loader->arena, path);
    /* A name that is not the document's own keeps a scenario's common keys from passing as known. */
    loader->name = rs_arena_copy(&loader->arena, path);
    loader->folder = rs_arena_text(&loader->arena, path, (size_t)(rs_path_base(path) - path));
    const rs_value *root = rs_load_json(loader, presentation->path, bytes, length);
    if (root) { read_presentation(presentation, root); }
    const rs_status status = loader->status;
    if (status != RS_OK) {
        rs_fail(err, status, "%s", loader->error.text);
        rs_presentation_free(presentation);
        presentation = NULL;
    }
    *out = presentation;
    return status;
}

rs_status rs_presentation_load(const char *path, rs_presentation **out, rs_error *err)
{
    *out = NULL;
    rs_buffer bytes = {0};
    rs_status status = rs_file_read_ordinary(path, &bytes, err);
    if (status == RS_OK) { status = rs_presentation_parse(rs_buffer_text(&bytes), bytes.length, path, out, err); }
    rs_buffer_free(&bytes);
    return status;
}

/* Spares other files a second parsing. The zero bytes of UTF-16 are passed over. */
static bool mentions_slides(const rs_buffer *bytes)
{
    static const char key[] = "slides\"";
    size_t matched = 0;
    for (size_t i = 0; i < bytes->length && key[matched]; i++) {
        const int c = tolower((unsigned char)bytes->data[i]);
        if (c) { matched = c == key[matched] ? matched + 1 : c == key[0]; }
    }
    return !key[matched];
}

bool rs_is_presentation(const char *path)
{
    rs_buffer bytes = {0};
    rs_loader loader = {.name = path};
    rs_error ignored;
    const bool likely =
        strcmp(path, "-") != 0 && rs_file_read_ordinary(path, &bytes, &ignored) == RS_OK && mentions_slides(&bytes);
    const rs_value *root = likely ? rs_load_json(&loader, path, bytes.data, bytes.length) : NULL;
    const bool is = rs_is(root, RS_KIND_OBJECT) && rs_member(root, "slides") && !rs_member(root, "rules");
    rs_arena_free(&loader.arena);
    rs_buffer_free(&bytes);
    return is;
}

void rs_presentation_free(rs_presentation *presentation)
{
    if (!presentation) { return; }
    rs_arena_free(&presentation->loader->arena);
    free(presentation->loader);
    free(presentation);
}

const char *rs_presentation_warning(const rs_presentation *presentation, size_t index)
{
    return index < presentation->loader->warning_count ? presentation->loader->warnings[index] : NULL;
}

void rs_presentation_describe(const rs_presentation *presentation, const rs_value *at, rs_error *out,
                              const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    rs_load_describe(presentation->loader, at, out, format, arguments);
    va_end(arguments);
}
