/* From the text that names a piece to a file or to stock art, or else to a warning with a guess at what was meant. */
#include "theme/entry.h"

#include "base/words.h"
#include "draw/skills/skill_fx.h"
#include "platform/path.h"
#include "theme/stock.h"

#include <SDL.h>
#include <string.h>

static const struct {
    const char *noun, *stock_folder, *instead;
} roles[] = {[RS_ROLE_LOGO] = {"logo", NULL, "it is left out"},
             [RS_ROLE_BACKDROP] = {"backdrop", "backdrops", "a stock backdrop stands in"},
             [RS_ROLE_MUSIC] = {"music", NULL, "it is left out"},
             [RS_ROLE_FONT] = {"font", NULL, "the usual font stands in"},
             [RS_ROLE_FIGURE] = {"figure", "figures", "a stock figure stands in"},
             [RS_ROLE_FX] = {"effect", NULL, "a stock effect stands in"},
             [RS_ROLE_SOUND] = {"sound", NULL, "a stock sound stands in"},
             [RS_ROLE_SKILL_ICON] = {"icon", "icons", "a stock icon stands in"},
             [RS_ROLE_STATUS_ICON] = {"icon", "icons", "a stock icon stands in"}};

void rs_theme_give_up(rs_theme *theme, rs_theme_entry *entry, const char *why)
{
    const char *guess = strstr(why, "; did you mean"); /* which goes last */
    const int length = (int)(guess ? (size_t)(guess - why) : strlen(why));
    rs_theme_warn(theme, entry, "%.*s, so %s%s", length, why, roles[entry->role].instead, why + length);
    entry->state = RS_ENTRY_UNUSABLE;
}

void rs_theme_warn(rs_theme *theme, const rs_theme_entry *entry, const char *format, ...)
{
    rs_loader *loader = &theme->loader;
    const char *name = loader->name;
    rs_buffer text = {0};
    va_list arguments;
    va_start(arguments, format);
    rs_buffer_vformat(&text, format, arguments);
    va_end(arguments);
    if (entry->place) { loader->name = entry->place; }
    rs_load_warn(loader, entry->form.file, "%s", rs_buffer_text(&text));
    loader->name = name;
    rs_buffer_free(&text);
}

const char *rs_theme_folder_of(rs_theme *theme, const char *path)
{
    return rs_arena_text(&theme->loader.arena, path, (size_t)(rs_path_base(path) - path));
}

static const char *join(rs_arena *arena, const char *folder, const char *name)
{
    rs_buffer joined = {0};
    rs_path_join(&joined, folder, name);
    const char *path = rs_arena_copy(arena, rs_buffer_text(&joined));
    rs_buffer_free(&joined);
    return path;
}

static bool is_confined(const rs_theme *theme, rs_theme_layer layer)
{
    return theme->confined && layer != RS_LAYER_GIVEN;
}

/* A pipe is in no folder, and the current one may well be the user's home. */
static bool has_folder(const rs_theme *theme)
{
    return strcmp(theme->path, "-") != 0 && rs_path_info(theme->path).kind == RS_PATH_FILE;
}

static bool is_at_home(rs_theme *theme, const char *path)
{
    return has_folder(theme) && rs_path_is_within(*path ? path : ".", rs_theme_folder_of(theme, theme->path));
}

static size_t stem_length(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot ? (size_t)(dot - name) : strlen(name);
}

/* Weighs the files in the folder that `name` leads to: one of the same stem first, and then the nearest. */
static void guess_file(rs_theme *theme, rs_theme_layer layer, const char *folder, const char *name, rs_guess *guess)
{
    rs_arena scratch = {0};
    rs_folder listed = {0};
    const char *base = rs_path_base(name), *within = rs_arena_text(&scratch, name, (size_t)(base - name));
    const char *path = join(&scratch, folder, within), *stem = rs_arena_text(&scratch, base, stem_length(base));
    rs_guess near = {.typed = base};
    const bool worthwhile = theme->loader.warning_count < RS_MAX_WARNINGS;
    if (worthwhile && (!is_confined(theme, layer) || is_at_home(theme, path))) {
        rs_folder_list(*path ? path : ".", &scratch, &listed);
    }
    const char *twin = NULL;
    for (size_t i = 0; i < listed.count; i++) {
        const char *file = listed.names[i];
        const bool itself = theme->path && strcmp(file, rs_path_base(theme->path)) == 0;
        if (itself || strcmp(file, base) == 0) { continue; }
        if (!twin && stem_length(file) == strlen(stem) && rs_starts_with_word(file, stem)) { twin = file; }
        rs_guess_try(&near, file);
    }
    if (twin || (near.best && !guess->best)) {
        SDL_snprintf(guess->hint, sizeof guess->hint, "; did you mean \"%.30s%.44s\"?", within,
                     twin ? twin : near.best);
    }
    rs_arena_free(&scratch);
}

const char *rs_theme_reach(rs_theme *theme, rs_theme_layer layer, const char *folder, const char *name, rs_error *why)
{
    const char *path = join(&theme->loader.arena, folder, name);
    const rs_path_kind kind = rs_path_info(path).kind;
    const bool strays = kind != RS_PATH_MISSING || rs_path_is_absolute(name) || strstr(name, "..");
    if (is_confined(theme, layer) && !has_folder(theme)) {
        rs_fail(why, RS_BAD_INPUT,
                "\"%s\" is out of reach of a piped log, which has no folder (--theme reaches anywhere)", name);
    } else if (is_confined(theme, layer) && strays && !is_at_home(theme, path)) {
        rs_fail(why, RS_BAD_INPUT, "\"%s\" is outside the log's own folder (--theme reaches anywhere)", name);
    } else if (kind == RS_PATH_MISSING) {
        rs_guess guess = {0};
        guess_file(theme, layer, folder, name, &guess);
        rs_theme_note_missing(theme, path);
        rs_fail(why, RS_BAD_INPUT, "there is no file \"%s\"%s", path, guess.hint);
    } else if (kind != RS_PATH_FILE) {
        rs_fail(why, RS_BAD_INPUT, "\"%s\" is not an ordinary file", path);
    } else {
        return path;
    }
    return NULL;
}

/* "art/kaia" and "kaia.png" are paths; "Mr. Mime" is not. */
static bool is_path(const char *text)
{
    const char *extension = text + stem_length(text);
    const size_t length = strlen(extension);
    return rs_path_base(text) != text || (length > 1 && length <= strlen(".aseprite") && !strchr(extension, ' '));
}

/* The stock names of a role, with NULL after them. */
static const char *const *stock_names(const rs_theme *theme, rs_role role, rs_arena *arena)
{
    if (role != RS_ROLE_FX) { return rs_stock_names(theme->assets, roles[role].stock_folder, ".svg", arena); }
    const char **names = rs_arena_alloc(arena, RS_FX_COUNT, sizeof *names);
    for (int fx = 1; fx < RS_FX_COUNT; fx++) { names[fx - 1] = rs_skill_fx_name((rs_skill_fx)fx); }
    return names;
}

static void find_stock(rs_theme *theme, rs_theme_entry *entry, const char *name)
{
    rs_arena scratch = {0}, *arena = &theme->loader.arena;
    const char *const *names = stock_names(theme, entry->role, &scratch), *folder = roles[entry->role].stock_folder;
    const int32_t index = rs_find_word(name, names);
    if (index < 0 && theme->looks_are_species && entry->layer == RS_LAYER_MENTIONED && entry->role == RS_ROLE_FIGURE) {
        entry->state = RS_ENTRY_UNUSABLE;
    } else if (index < 0) {
        rs_guess guess = rs_guess_among(name, names);
        rs_error why;
        guess_file(theme, entry->layer, entry->folder, name, &guess);
        rs_fail(&why, RS_BAD_INPUT, "there is no stock %s \"%s\"%s", roles[entry->role].noun, name, guess.hint);
        rs_theme_give_up(theme, entry, why.text);
    } else {
        entry->state = RS_ENTRY_FOUND;
        entry->art.stock = rs_arena_copy(arena, names[index]);
        /* What overlays the stock art is the user's, and is checked and watched like the rest. */
        rs_buffer path = {0};
        if (folder && rs_overlay_path(rs_arena_format(&scratch, "%s/%s.svg", folder, names[index]), &path)) {
            entry->path = rs_arena_copy(arena, path.data);
        }
        rs_buffer_free(&path);
    }
    rs_arena_free(&scratch);
}

void rs_theme_find(rs_theme *theme, rs_theme_entry *entry)
{
    if (entry->state != RS_ENTRY_NAMED) { return; }
    const char *name = entry->form.file->text;
    if (!*name) {
        entry->state = RS_ENTRY_UNUSABLE; /* as a spreadsheet says "none" */
    } else if (!is_path(name) && (roles[entry->role].stock_folder || entry->role == RS_ROLE_FX)) {
        find_stock(theme, entry, name);
    } else {
        rs_error why;
        entry->path = rs_theme_reach(theme, entry->layer, entry->folder, name, &why);
        entry->state = RS_ENTRY_FOUND;
        if (!entry->path) { rs_theme_give_up(theme, entry, why.text); }
    }
}
