/* A theme's life, and the look-ups in its table. */
#include "theme/entry.h"

#include "core/scenario.h"
#include "ringside/event.h"
#include "ringside/file.h"
#include "theme/stock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

rs_status rs_theme_new(rs_theme_source given, rs_theme **out, rs_error *err)
{
    rs_theme *theme = rs_alloc(1, sizeof *theme);
    rs_loader *loader = &theme->loader;
    rs_buffer assets = {0};
    theme->owners = 1;
    theme->assets = rs_find_assets(&assets, NULL) == RS_OK ? rs_arena_copy(&loader->arena, assets.data) : "";
    rs_buffer_free(&assets);
    theme->given.path = rs_arena_copy(&loader->arena, given.path);
    loader->name = given.path ? rs_arena_copy(&loader->arena, given.path) : "";
    if (given.object) {
        theme->given.object = rs_copy(&loader->arena, given.object);
        loader->documents[loader->document_count++] = (rs_document){theme->given.path, NULL, theme->given.object};
        rs_theme_read(theme, theme->given.object, RS_LAYER_GIVEN, rs_theme_folder_of(theme, given.path));
    } else if (given.path) {
        rs_theme_read_file(theme, theme->given.path, RS_LAYER_GIVEN);
    }
    const rs_status status = loader->status;
    *out = status == RS_OK ? theme : NULL;
    if (status != RS_OK) {
        rs_fail(err, status, "%s", loader->error.text);
        rs_theme_free(theme);
    }
    return status;
}

rs_theme *rs_theme_share(rs_theme *theme)
{
    if (theme) { theme->owners++; }
    return theme;
}

void rs_theme_free(rs_theme *theme)
{
    if (!theme || --theme->owners > 0) { return; }
    for (size_t i = 0; i < theme->count; i++) { rs_theme_unload(theme, theme->entries[i]); }
    free(theme->entries);
    free(theme->sorted);
    free(theme->read.items);
    free(theme->missing.items);
    free(theme->scenario_files.items);
    rs_arena_free(&theme->loader.arena);
    free(theme);
}

/* The theme keeps its own copy, since it may outlive the battle. */
static void keep_source(rs_theme *theme, rs_document source)
{
    rs_arena *arena = &theme->loader.arena;
    theme->sources[theme->source_count++] = (rs_document){
        rs_arena_copy(arena, source.name), rs_arena_copy(arena, source.text), rs_copy(arena, source.root)};
}

static void settle_in(rs_theme *theme, const char *path, bool confined, bool from_log)
{
    theme->path = rs_arena_copy(&theme->loader.arena, path);
    theme->loader.name = rs_file_name(theme->path);
    theme->confined = confined;
    theme->from_log = from_log;
    rs_theme_read_sources(theme);
}

void rs_theme_add_scenario(rs_theme *theme, const rs_scenario *scenario, const char *path)
{
    const rs_loader *loader = &scenario->loader;
    keep_source(theme, loader->documents[0]);
    for (size_t i = 1;
         i < loader->document_count && loader->file_count && theme->source_count < RS_COUNT(theme->sources); i++) {
        if (loader->documents[i].name == loader->files[0]) { keep_source(theme, loader->documents[i]); }
    }
    if (loader->folder && strcmp(path, "-") != 0) { rs_theme_note_scenario_file(theme, path); }
    for (size_t i = 0; i < loader->file_count; i++) { rs_theme_note_scenario_file(theme, loader->files[i]); }
    settle_in(theme, path, !loader->folder, false);
}

/* Another engine's `start` may have no scenario to hold them. */
const rs_value *rs_theme_named_by(const rs_value *start, rs_arena *arena)
{
    const char *const keys[] = {RS_KEY(theme), RS_KEY(backdrop)};
    rs_value *members = rs_arena_alloc(arena, RS_COUNT(keys) + 1, sizeof *members), *named = &members[RS_COUNT(keys)];
    for (size_t i = 0; i < RS_COUNT(keys); i++) {
        const rs_value *value = rs_member(rs_get(start, RS_KEY(scenario)), keys[i]);
        members[i] = rs_keyed(keys[i], value ? value : rs_get(start, keys[i]));
    }
    *named = rs_object(NULL, members, RS_COUNT(keys));
    return named;
}

void rs_theme_add_log(rs_theme *theme, const rs_value *start, const char *path)
{
    keep_source(theme, (rs_document){rs_file_name(path), NULL, rs_theme_named_by(start, &theme->loader.arena)});
    theme->looks_are_species = rs_has_text(start, RS_KEY(rules), "showdown");
    settle_in(theme, path, true, true);
}

rs_status rs_theme_reload(const rs_theme *theme, rs_theme **out, rs_error *err)
{
    const rs_status status = rs_theme_new(theme->given, out, err);
    if (status != RS_OK) { return status; }
    for (size_t i = 0; i < theme->source_count; i++) { keep_source(*out, theme->sources[i]); }
    for (size_t i = 0; i < theme->scenario_files.count; i++) {
        rs_theme_note_scenario_file(*out, theme->scenario_files.items[i].path);
    }
    (*out)->looks_are_species = theme->looks_are_species;
    if (theme->path) { settle_in(*out, theme->path, theme->confined, theme->from_log); }
    rs_theme_open(*out);
    return RS_OK;
}

/* What a piece may be asked for by. */
typedef struct {
    rs_role role;
    const char *keys[3]; /* in a theme, the strongest first; any may be NULL */
    const char *mention;
} request;

static rs_theme_entry *usable(rs_theme_entry *entry)
{
    return entry && entry->state != RS_ENTRY_UNUSABLE ? entry : NULL;
}

static rs_theme_entry *choose(const rs_theme *theme, const request *wanted)
{
    rs_theme_entry *entry = NULL;
    for (rs_theme_layer layer = RS_LAYER_GIVEN; theme && layer < RS_LAYER_MENTIONED; layer++) {
        for (size_t i = 0; !entry && i < RS_COUNT(wanted->keys); i++) {
            entry = usable(rs_theme_look_up(theme, wanted->role, layer, wanted->keys[i]));
        }
    }
    return entry || !theme ? entry : usable(rs_theme_look_up(theme, wanted->role, RS_LAYER_MENTIONED, wanted->mention));
}

static void provide(rs_theme *theme, request wanted)
{
    for (rs_theme_entry *entry; (entry = choose(theme, &wanted)) && entry->state != RS_ENTRY_READY;) {
        rs_theme_load(theme, entry);
    }
}

/* The name to draw it by, or the path of a sound or a font. */
static const char *answer(const rs_theme *theme, request wanted)
{
    const rs_theme_entry *entry = choose(theme, &wanted);
    return entry && entry->state == RS_ENTRY_READY ? entry->art.name : NULL;
}

static request for_battle(rs_role role)
{
    return (request){role, {""}, ""};
}

static request for_skill(rs_role role, const rs_value *event)
{
    return (request){role,
                     {rs_get_text(event, RS_KEY(skill), NULL), rs_get_text(event, RS_KEY(card), NULL),
                      rs_get_text(event, RS_KEY(name), NULL)},
                     rs_get_text(event, RS_KEY(fx), NULL)};
}

static request for_status(const rs_value *event)
{
    return (request){RS_ROLE_STATUS_ICON,
                     {rs_get_text(event, RS_KEY(buff), rs_get_text(event, RS_KEY(id), NULL)),
                      rs_get_text(event, RS_KEY(name), NULL), rs_get_text(event, RS_KEY(title), NULL)}};
}

void rs_theme_open(rs_theme *theme)
{
    for (rs_role role = RS_ROLE_LOGO; role <= RS_ROLE_FONT; role++) { provide(theme, for_battle(role)); }
}

static void meet_unit(rs_theme *theme, const char *id, const rs_value *event, size_t line)
{
    const char *look = rs_get_text(event, RS_KEY(look), NULL);
    rs_theme_read_mention(theme, RS_ROLE_FIGURE, rs_get(event, RS_KEY(look)), line);
    provide(theme, (request){RS_ROLE_FIGURE, {id, rs_get_text(event, RS_KEY(name), NULL), look}, look});
}

void rs_theme_meet(rs_theme *theme, const rs_value *event, size_t line)
{
    switch (rs_event_type_of(event)) {
    case RS_EVENT_SPAWN: meet_unit(theme, rs_get_text(event, RS_KEY(id), NULL), event, line); break;
    case RS_EVENT_UPDATE: meet_unit(theme, rs_get_text(event, RS_KEY(target), NULL), event, line); break;
    case RS_EVENT_ACTION:
        rs_theme_read_mention(theme, RS_ROLE_FX, rs_get(event, RS_KEY(fx)), line);
        for (rs_role role = RS_ROLE_FX; role <= RS_ROLE_SKILL_ICON; role++) { provide(theme, for_skill(role, event)); }
        break;
    case RS_EVENT_CARD: provide(theme, for_skill(RS_ROLE_SKILL_ICON, event)); break;
    case RS_EVENT_STATUS:
    case RS_EVENT_SHIELD:
    case RS_EVENT_FIELD: provide(theme, for_status(event)); break;
    default: break;
    }
}

void rs_theme_foresee(rs_theme *theme, const rs_value *document)
{
    RS_EACH (item, document) {
        if (item->key && strcmp(item->key, RS_KEY(theme)) == 0) { continue; }
        char digits[sizeof "-9007199254740992"];
        snprintf(digits, sizeof digits, "%lld", (long long)rs_as_int(item, -1));
        const char *text = rs_as_text(item, item->kind == RS_KIND_NUMBER ? digits : item->key);
        for (rs_role role = RS_ROLE_FIGURE; role <= RS_ROLE_STATUS_ICON; role++) {
            provide(theme, (request){role, {text}, text});
        }
        rs_theme_foresee(theme, item);
    }
}

rs_theme_style rs_theme_style_of(const rs_theme *theme)
{
    if (!theme) { return (rs_theme_style){0}; }
    return (rs_theme_style){.logo = answer(theme, for_battle(RS_ROLE_LOGO)),
                            .backdrop = answer(theme, for_battle(RS_ROLE_BACKDROP)),
                            .music = answer(theme, for_battle(RS_ROLE_MUSIC)),
                            .font = answer(theme, for_battle(RS_ROLE_FONT)),
                            .font_version = theme->font_version};
}

rs_colour rs_theme_colour(const rs_theme *theme, rs_theme_colour_kind kind)
{
    return theme ? theme->colours[kind] : 0;
}

rs_skill_style rs_theme_skill(const rs_theme *theme, const rs_value *event)
{
    return (rs_skill_style){.fx = theme ? answer(theme, for_skill(RS_ROLE_FX, event))
                                        : rs_get_text(event, RS_KEY(fx), NULL),
                            .icon = answer(theme, for_skill(RS_ROLE_SKILL_ICON, event)),
                            .sound = answer(theme, for_skill(RS_ROLE_SOUND, event))};
}

const char *rs_theme_status_icon(const rs_theme *theme, const rs_value *event)
{
    return answer(theme, for_status(event));
}

const char *rs_theme_figure(const rs_theme *theme, const char *id, const char *name, const char *look)
{
    return answer(theme, (request){RS_ROLE_FIGURE, {id, name, look}, look});
}

const rs_art *rs_theme_art(const rs_theme *theme, const char *name)
{
    if (!theme || !name || *name != '@') { return NULL; }
    const unsigned long number = strtoul(name + 1, NULL, 10);
    const rs_theme_entry *entry = number < theme->count ? theme->entries[number] : NULL;
    return entry && entry->state == RS_ENTRY_READY && strcmp(entry->art.name, name) == 0 ? &entry->art : NULL;
}

const char *rs_theme_warning(const rs_theme *theme, size_t index)
{
    return theme && index < theme->loader.warning_count ? theme->loader.warnings[index] : NULL;
}
