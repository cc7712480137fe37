/* From documents to entries. A scenario must play whatever is wrong with its own theme, so there a fault is only a
 * warning, and costs only the entry that it is in. */
#include "theme/entry.h"

#include "input/fields.h"
#include "ringside/file.h"
#include "ringside/keys.h"
#include "ringside/limits.h"

#include <string.h>

typedef struct {
    const rs_value *whole[RS_ROLE_FONT + 1], *colours, *figures, *skills, *statuses;
} theme_form;

static const rs_field theme_fields[] = {
    {"logo", RS_FIELD_ANY, RS_MEMBER(theme_form, whole[RS_ROLE_LOGO])},
    {"backdrop", RS_FIELD_ANY, RS_MEMBER(theme_form, whole[RS_ROLE_BACKDROP])},
    {"music", RS_FIELD_ANY, RS_MEMBER(theme_form, whole[RS_ROLE_MUSIC])},
    {"font", RS_FIELD_ANY, RS_MEMBER(theme_form, whole[RS_ROLE_FONT])},
    {"colours", RS_FIELD_ANY, RS_MEMBER(theme_form, colours), .alias = "colors"},
    {"figures", RS_FIELD_OBJECT, RS_MEMBER(theme_form, figures), 0, RS_THEME_MAX_KEYS},
    {"skills", RS_FIELD_OBJECT, RS_MEMBER(theme_form, skills), 0, RS_THEME_MAX_KEYS},
    {"statuses", RS_FIELD_OBJECT, RS_MEMBER(theme_form, statuses), 0, RS_THEME_MAX_KEYS},
    {"$schema", RS_FIELD_KNOWN},
    {0}};

static const char *const ways[] = {"right", "left", NULL};

static const rs_field art_fields[] = {{"file", RS_FIELD_ANY, RS_MEMBER(rs_art_form, file), .required = true},
                                      {"faces", RS_FIELD_WORD, RS_MEMBER(rs_art_form, faces), .words = ways},
                                      {"height", RS_FIELD_NUMBER, RS_MEMBER(rs_art_form, height), 0.05, 3},
                                      {"grid", RS_FIELD_LIST, RS_MEMBER(rs_art_form, grid), 2, 2},
                                      {"fps", RS_FIELD_NUMBER, RS_MEMBER(rs_art_form, fps), 0.1, 120},
                                      {"face", RS_FIELD_LIST, RS_MEMBER(rs_art_form, face), 3, 3},
                                      {"animations", RS_FIELD_OBJECT, RS_MEMBER(rs_art_form, animations)},
                                      {"pixelated", RS_FIELD_ANY, RS_MEMBER(rs_art_form, pixelated)},
                                      {"ranged", RS_FIELD_ANY, RS_MEMBER(rs_art_form, ranged)},
                                      {0}};

const rs_field rs_animation_fields[RS_ANIMATIONS + 1] = {{"idle"}, {"attack"}, {"cast"},
                                                         {"hit"},  {"down"},   {"victory"}};

bool rs_is_theme_file(const char *path)
{
    rs_loader loader = {.name = path, .folder = ""};
    const rs_value name = rs_text(NULL, path), *document = rs_load_json_file(&loader, &name);
    size_t known = 0;
    for (const rs_field *field = theme_fields; field->key; field++) {
        known += rs_member(document, field->key) || (field->alias && rs_member(document, field->alias));
    }
    const bool pool = rs_member(rs_at(rs_member(document, "skills"), 0), RS_KEY(kind)) != NULL;
    const bool theme = known > 0 && 2 * known >= rs_size(document) && !pool && !rs_member(document, RS_KEY(rules));
    rs_arena_free(&loader.arena);
    return theme;
}

typedef struct {
    rs_theme *theme;
    rs_theme_layer layer;
    const char *folder;
} reading;

/* Returns whether there has been no fault. */
static bool forgive(const reading *in)
{
    rs_loader *loader = &in->theme->loader;
    const bool fine = rs_load_ok(loader);
    if (fine || in->layer == RS_LAYER_GIVEN) { return fine; }
    loader->status = RS_OK;
    if (loader->warning_count < RS_MAX_WARNINGS) {
        loader->warnings[loader->warning_count++] = rs_arena_format(&loader->arena, "%s; ignored", loader->error.text);
    }
    return false;
}

static void check_animations(rs_loader *loader, const rs_value *animations)
{
    rs_check_keys(loader, animations, RS_TABLES(rs_animation_fields), RS_UNKNOWN_WARNS);
    RS_EACH (frames, animations) {
        if (rs_is(frames, RS_KIND_TEXT) || rs_is(frames, RS_KIND_NULL)) { continue; }
        if (!rs_is(frames, RS_KIND_LIST) || rs_size(frames) == 0 || rs_size(frames) > RS_MAX_FRAMES) {
            rs_load_fail(loader, frames, "expected a tag's name, or a list of 1 to %d frames", RS_MAX_FRAMES);
        }
        RS_EACH (frame, frames) {
            if (!rs_is(frame, RS_KIND_TEXT)) { rs_read_whole(loader, frame, 0, RS_MAX_FRAMES - 1); }
        }
    }
}

static rs_art_form read_form(rs_loader *loader, const rs_value *value)
{
    rs_art_form form = {.file = value, .faces = -1};
    if (rs_is(value, RS_KIND_OBJECT) && !rs_read_object(loader, value, art_fields, &form)) { return form; }
    rs_expect(loader, form.file, RS_KIND_TEXT);
    if (form.pixelated) { rs_expect(loader, form.pixelated, RS_KIND_BOOL); }
    if (form.ranged) { rs_expect(loader, form.ranged, RS_KIND_BOOL); }
    for (size_t i = 0; form.grid && i < form.grid->count; i++) { rs_read_whole(loader, &form.grid->items[i], 1, 1024); }
    for (size_t i = 0; form.face && i < form.face->count; i++) {
        rs_read_number(loader, &form.face->items[i], 0, 16384);
    }
    if (form.animations) { check_animations(loader, form.animations); }
    return form;
}

static rs_theme_entry *enter(const reading *in, rs_role role, const char *key, const rs_value *value)
{
    if (!value || rs_is(value, RS_KIND_NULL)) { return NULL; }
    const rs_art_form form = read_form(&in->theme->loader, value);
    if (!forgive(in)) { return NULL; }
    return rs_theme_enter(in->theme, (rs_theme_entry){role, in->layer, key, in->folder, .form = form});
}

/* `named` is the member that has the key, or NULL for what the whole battle has. */
static void enter_and_find(const reading *in, rs_role role, const rs_value *named, const rs_value *value)
{
    rs_theme_entry *entry = enter(in, role, named ? named->key : "", value);
    if (!entry) { return; }
    entry->named = named;
    rs_theme_find(in->theme, entry);
}

/* Reads `skills` or `statuses`. The fields are those of the roles from `first` on, and text alone is the first's. */
static void read_styles(const reading *in, const rs_value *styles, rs_role first, const rs_field *fields)
{
    RS_EACH (style, styles) {
        if (!rs_is(style, RS_KIND_OBJECT)) {
            enter_and_find(in, first, style, style);
            continue;
        }
        rs_check_keys(&in->theme->loader, style, RS_TABLES(fields), RS_UNKNOWN_WARNS);
        for (size_t i = 0; fields[i].key; i++) {
            enter_and_find(in, (rs_role)(first + i), style, rs_member(style, fields[i].key));
        }
        forgive(in);
    }
}

static void read_colours(const reading *in, const rs_value *colours)
{
    static const rs_field fields[] = {{"side0"}, {"side1"}, {"accent"}, {0}};
    rs_loader *loader = &in->theme->loader;
    rs_read_object(loader, colours, fields, NULL);
    for (size_t i = 0; fields[i].key; i++) {
        const rs_value *value = rs_member(colours, fields[i].key);
        const char *text = rs_as_text(value, "");
        const rs_colour colour = rs_svg_colour(&text);
        if (value && (!colour || *text)) { rs_load_fail(loader, value, "expected a colour such as \"#3fb6c6\""); }
        if (forgive(in) && !in->theme->colours[i]) { in->theme->colours[i] = colour; }
    }
}

void rs_theme_read(rs_theme *theme, const rs_value *object, rs_theme_layer layer, const char *folder)
{
    static const rs_field skill_fields[] = {{"fx"}, {"sound"}, {"icon"}, {0}}, status_fields[] = {{"icon"}, {0}};
    const reading in = {theme, layer, folder};
    theme_form form = {0};
    if (rs_member(object, RS_KEY(rules))) { rs_load_fail(&theme->loader, object, "this is a scenario, not a theme"); }
    rs_read_object(&theme->loader, object, theme_fields, &form);
    if (!forgive(&in)) { return; }
    for (rs_role role = RS_ROLE_LOGO; role <= RS_ROLE_FONT; role++) {
        enter_and_find(&in, role, NULL, form.whole[role]);
    }
    read_colours(&in, form.colours);
    RS_EACH (figure, form.figures) { enter_and_find(&in, RS_ROLE_FIGURE, figure, figure); }
    read_styles(&in, form.skills, RS_ROLE_FX, skill_fields);
    read_styles(&in, form.statuses, RS_ROLE_STATUS_ICON, status_fields);
}

void rs_theme_read_file(rs_theme *theme, const char *path, rs_theme_layer layer)
{
    rs_buffer bytes = {0};
    rs_error why;
    const rs_value *object = NULL;
    if (rs_theme_take_file(theme, path, RS_MAX_FILE_BYTES, &bytes, &why)) {
        object = rs_load_json(&theme->loader, path, rs_buffer_text(&bytes), bytes.length);
    } else {
        rs_load_fail_with(&theme->loader, RS_BAD_INPUT, &why);
    }
    rs_buffer_free(&bytes);
    if (forgive(&(reading){theme, layer})) { rs_theme_read(theme, object, layer, rs_theme_folder_of(theme, path)); }
}

static void read_own_theme(rs_theme *theme, const rs_value *own, const char *folder)
{
    if (!rs_is(own, RS_KIND_TEXT)) {
        rs_theme_read(theme, own, RS_LAYER_OWN, folder);
        return;
    }
    rs_error why;
    const char *path = rs_theme_reach(theme, RS_LAYER_OWN, folder, own->text, &why);
    if (path) {
        rs_theme_read_file(theme, path, RS_LAYER_OWN);
    } else {
        rs_load_warn(&theme->loader, own, "the theme is left out: %s", why.text);
    }
}

static bool is_themed(const rs_theme *theme, rs_role role, const char *key)
{
    return rs_theme_look_up(theme, role, RS_LAYER_GIVEN, key) || rs_theme_look_up(theme, role, RS_LAYER_OWN, key);
}

/* Enters a look or an effect, or a list or a map of them. One that a theme is likely to replace, by its own text or
 * by its owner's id or name, is not looked for until it is needed. */
static void read_mentions(const reading *in, rs_role role, const rs_value *value, const rs_value *owner)
{
    if (rs_is(value, RS_KIND_LIST) || rs_is(value, RS_KIND_OBJECT)) {
        RS_EACH (item, value) { read_mentions(in, role, item, value); }
        return;
    }
    bool replaced = role == RS_ROLE_FIGURE && is_themed(in->theme, role, rs_as_text(value, NULL));
    for (size_t i = 0; owner->kind == RS_KIND_OBJECT && i < owner->count && i < RS_MAX_DEPTH; i++) {
        replaced = replaced || is_themed(in->theme, role, rs_as_text(rs_at(owner, i), NULL));
    }
    rs_theme_entry *entry = enter(in, role, rs_as_text(value, ""), value);
    if (entry && !replaced) { rs_theme_find(in->theme, entry); }
}

/* Every rule set spells these keys alike, wherever in its scenario it has them. */
static void search(const reading *in, const rs_value *value, bool root)
{
    const rs_value *look = rs_member(value, RS_KEY(look)), *fx = rs_member(value, RS_KEY(fx));
    if (rs_is(look, RS_KIND_TEXT)) { read_mentions(in, RS_ROLE_FIGURE, look, value); }
    if (root && rs_member(value, "looks")) { read_mentions(in, RS_ROLE_FIGURE, rs_member(value, "looks"), value); }
    if (fx && (root || fx->kind != RS_KIND_OBJECT)) { read_mentions(in, RS_ROLE_FX, fx, value); }
    const rs_value *own = root ? rs_member(value, RS_KEY(theme)) : NULL;
    RS_EACH (item, value) {
        if (item != own && item->count) { search(in, item, false); }
    }
}

void rs_theme_read_sources(rs_theme *theme)
{
    rs_loader *loader = &theme->loader;
    for (size_t i = 0; i < theme->source_count; i++) {
        loader->documents[loader->document_count++] = theme->sources[i];
    }
    const rs_value *root = theme->sources[0].root;
    reading in = {theme, RS_LAYER_MENTIONED, rs_theme_folder_of(theme, theme->path)};
    read_own_theme(theme, rs_member(root, RS_KEY(theme)), in.folder);
    rs_theme_entry *backdrop = enter(&in, RS_ROLE_BACKDROP, "", rs_member(root, RS_KEY(backdrop)));
    if (backdrop && !is_themed(theme, RS_ROLE_BACKDROP, "")) { rs_theme_find(theme, backdrop); }
    for (size_t i = 0; i < theme->source_count; i++) {
        if (i > 0) { in.folder = rs_theme_folder_of(theme, theme->sources[i].name); }
        search(&in, theme->sources[i].root, i == 0);
    }
}

void rs_theme_read_mention(rs_theme *theme, rs_role role, const rs_value *text, size_t line)
{
    if (!theme->path || !rs_is(text, RS_KIND_TEXT) || rs_theme_look_up(theme, role, RS_LAYER_MENTIONED, text->text)) {
        return;
    }
    rs_arena *arena = &theme->loader.arena;
    text = rs_copy(arena, text);
    const char *place =
        theme->from_log && line ? rs_arena_format(arena, "%s:%zu", rs_file_name(theme->path), line) : NULL;
    rs_theme_enter(theme, (rs_theme_entry){role,
                                           RS_LAYER_MENTIONED,
                                           text->text,
                                           rs_theme_folder_of(theme, theme->path),
                                           place,
                                           {.file = text, .faces = -1}});
}
