/* From a file to art in memory. */
#include "theme/entry.h"

#include "audio/clips.h"
#include "base/words.h"
#include "draw/text.h"
#include "platform/path.h"
#include "ringside/limits.h"
#include "theme/picture.h"
#include "theme/sheet.h"

#include <SDL.h>
#include <stdlib.h>
#include <string.h>

/* A still is kept at no more than it could show on a 4K screen. */
enum { FIGURE_SIDE = 1536, ICON_SIDE = 512, SCREEN_SIDE = 4320, SVG_FIGURE_SIDE = 1024 };

typedef struct {
    rs_theme *theme;
    rs_theme_entry *entry;
    rs_buffer bytes;
    uint32_t digest; /* of all that the art is made from */
    rs_error why;
} loading;

static bool take(loading *job, const char *path, size_t limit)
{
    const rs_file_info stamp = rs_path_info(path);
    const uint64_t facts[] = {stamp.size, stamp.changed, stamp.serial};
    job->digest = SDL_crc32(SDL_crc32(job->digest, path, strlen(path)), facts, sizeof facts);
    rs_buffer_truncate(&job->bytes, 0);
    return rs_theme_take_file(job->theme, path, limit, &job->bytes, &job->why);
}

static rs_image *take_picture(loading *job, const char *path)
{
    if (!take(job, path, RS_THEME_MAX_FILE_BYTES)) { return NULL; }
    return rs_picture_decode(rs_buffer_text(&job->bytes), job->bytes.length, path, &job->why);
}

/* A sheet names its picture as it was at the export, perhaps on another machine. Failing that, it has the sheet's own
 * name. */
static const char *find_sheet_picture(loading *job, const rs_value *sheet)
{
    rs_arena *arena = &job->theme->loader.arena;
    const char *path = job->entry->path, *base = rs_path_base(path), *named = rs_sprite_sheet_picture(sheet);
    const int stem = (int)(strlen(base) - strlen(".json"));
    const char *names[] = {named, named ? rs_path_base(named) : NULL, rs_arena_format(arena, "%.*s.png", stem, base),
                           rs_arena_format(arena, "%.*s.webp", stem, base)};
    const char *found = NULL, *folder = rs_theme_folder_of(job->theme, path);
    rs_error why = {{0}};
    for (size_t i = 0; !found && i < RS_COUNT(names); i++) {
        if (names[i]) {
            found = rs_theme_reach(job->theme, job->entry->layer, folder, names[i], why.text[0] ? NULL : &why);
        }
    }
    if (!found) { rs_fail(&job->why, RS_BAD_INPUT, "%s: its picture: %s", path, why.text); }
    return found;
}

static bool load_sheet(loading *job, rs_sprite *sprite)
{
    rs_loader loader = {.name = job->entry->path, .repeats_pass = true};
    if (!take(job, loader.name, RS_MAX_FILE_BYTES)) { return false; }
    const rs_value *sheet = rs_load_json(&loader, loader.name, rs_buffer_text(&job->bytes), job->bytes.length);
    const char *path = sheet && rs_sprite_sheet_expect(&loader, sheet) ? find_sheet_picture(job, sheet) : NULL;
    rs_image *picture = path ? take_picture(job, path) : NULL;
    const bool cut = picture && rs_sprite_sheet_cut(&loader, sheet, picture, sprite);
    if (!rs_load_ok(&loader)) { job->why = loader.error; }
    free(picture);
    rs_arena_free(&loader.arena);
    return cut;
}

static int longest_side(rs_role role)
{
    if (role == RS_ROLE_SKILL_ICON || role == RS_ROLE_STATUS_ICON) { return ICON_SIDE; }
    return role == RS_ROLE_BACKDROP || role == RS_ROLE_LOGO ? SCREEN_SIDE : FIGURE_SIDE;
}

/* Takes over a picture, which may be NULL, as a still or a grid. */
static bool load_cells(loading *job, rs_image *picture, rs_sprite *sprite)
{
    const rs_value *grid = job->entry->form.grid;
    const int columns = (int)rs_as_int(rs_at(grid, 0), 1), rows = (int)rs_as_int(rs_at(grid, 1), 1);
    if (!picture) { return false; }
    if (columns > picture->width || rows > picture->height || columns * rows > RS_MAX_FRAMES) {
        rs_fail(&job->why, RS_BAD_INPUT, "%s: a grid may have %d cells, each at least a pixel", job->entry->path,
                RS_MAX_FRAMES);
        free(picture);
        return false;
    }
    if (picture->width % columns || picture->height % rows) {
        rs_theme_warn(job->theme, job->entry,
                      "%s: %dx%d pixels do not divide into %d columns and %d rows, so its frames may drift",
                      job->entry->path, picture->width, picture->height, columns, rows);
    }
    rs_sprite_from_grid(sprite, picture, columns, rows);
    return true;
}

static rs_clip listed_frames(loading *job, rs_sprite *sprite, const rs_value *list)
{
    int *frames = rs_arena_alloc(&sprite->arena, rs_size(list), sizeof *frames), count = 0;
    RS_EACH (item, list) {
        int frame = (int)rs_as_int(item, 0);
        while (item->kind == RS_KIND_TEXT && frame < sprite->frame_count &&
               strcmp(sprite->frames[frame].name, item->text) != 0) {
            frame++;
        }
        if (frame < sprite->frame_count) {
            frames[count++] = frame;
        } else {
            rs_load_warn(&job->theme->loader, item, "%s has no such frame, ignored; its frames are 0 to %d",
                         job->entry->path, sprite->frame_count - 1);
        }
    }
    return (rs_clip){.frames = frames, .count = count};
}

static rs_clip named_frames(loading *job, rs_sprite *sprite, const rs_value *name)
{
    const rs_clip clip = rs_sprite_tagged(sprite, name->text);
    if (clip.count) { return clip; }
    rs_guess guess = {.typed = name->text};
    for (int i = 0; i < sprite->tag_count; i++) { rs_guess_try(&guess, sprite->tags[i].name); }
    rs_load_warn(&job->theme->loader, name, "%s has no tag \"%s\", ignored%s", job->entry->path, name->text,
                 guess.hint);
    return clip;
}

static void animate(loading *job, rs_sprite *sprite)
{
    const rs_art_form *form = &job->entry->form;
    for (rs_animation animation = 0; animation < RS_ANIMATIONS; animation++) {
        const rs_value *frames = rs_member(form->animations, rs_animation_fields[animation].key);
        if (frames) {
            sprite->clips[animation] =
                (rs_is(frames, RS_KIND_TEXT) ? named_frames : listed_frames)(job, sprite, frames);
        }
    }
    for (int i = 0; form->fps > 0 && i < sprite->frame_count; i++) {
        sprite->frames[i].ticks = (float)(60 / form->fps);
    }
    rs_sprite_find_clips(sprite);
}

static bool finish_sprite(loading *job, rs_sprite *sprite)
{
    const rs_theme_entry *entry = job->entry;
    const float scale = rs_sprite_limit_still(sprite, longest_side(entry->role));
    if (!rs_sprite_finish(sprite)) {
        rs_fail(&job->why, RS_BAD_INPUT, "%s: nothing shows in it", entry->path);
        return false;
    }
    if (entry->form.pixelated) { sprite->crisp = entry->form.pixelated->truth; }
    animate(job, sprite);
    if (entry->role != RS_ROLE_FIGURE) { return true; }
    rs_sprite_find_body(sprite, entry->art.faces == RS_FACES_LEFT);
    if (entry->form.face && !sprite->token) {
        const rs_value *face = entry->form.face->items;
        sprite->face = RS_POINT(face[0].number * scale, face[1].number * scale);
        sprite->face_radius = fmaxf((float)face[2].number * scale, 1);
    }
    return true;
}

static rs_svg *take_svg(loading *job)
{
    const char *path = job->entry->path;
    rs_buffer left_out = {0};
    if (!take(job, path, RS_SVG_MAX_BYTES)) { return NULL; }
    rs_svg *svg = rs_svg_read(rs_buffer_text(&job->bytes), job->bytes.length, path, &left_out, &job->why);
    if (left_out.length) {
        rs_theme_warn(job->theme, job->entry, "%s has what will not draw: %s; convert to paths, or export a PNG", path,
                      left_out.data);
    }
    rs_buffer_free(&left_out);
    return svg;
}

/* A drawing that has no more use than a picture is made into one. */
static rs_image *picture_of_svg(loading *job, const rs_svg *svg)
{
    const rs_theme_entry *entry = job->entry;
    const int side =
        entry->role == RS_ROLE_LOGO ? SCREEN_SIDE / 2 : SDL_min(longest_side(entry->role), SVG_FIGURE_SIDE);
    rs_image *picture = rs_picture_of_svg(svg, side);
    if (!picture) { rs_fail(&job->why, RS_BAD_INPUT, "%s: nothing shows in it", entry->path); }
    return picture;
}

static bool load_art(loading *job)
{
    const rs_theme_entry *entry = job->entry;
    rs_art *art = &job->entry->art;
    rs_image *picture = NULL;
    const bool sheet = rs_path_has_extension(entry->path, ".json");
    if (rs_path_has_extension(entry->path, ".svg")) {
        rs_svg *svg = take_svg(job);
        if (!svg || entry->role == RS_ROLE_BACKDROP) { return (art->svg = svg) != NULL; }
        art->rig = entry->role == RS_ROLE_FIGURE ? rs_rig_new(svg) : NULL;
        if (!art->rig) { picture = picture_of_svg(job, svg); }
        free(svg);
        if (art->rig) { return true; }
    } else if (!sheet) {
        picture = take_picture(job, entry->path);
    }
    art->sprite = rs_alloc(1, sizeof *art->sprite);
    return (sheet ? load_sheet(job, art->sprite) : load_cells(job, picture, art->sprite)) &&
           finish_sprite(job, art->sprite);
}

static size_t bytes_of(const rs_art *art)
{
    size_t bytes = (art->rig ? art->rig->bytes : 0) + (art->svg ? art->svg->bytes : 0);
    for (int i = 0; art->sprite && i < art->sprite->frame_count; i++) {
        bytes += rs_image_bytes(art->sprite->frames[i].image);
    }
    return bytes;
}

void rs_theme_unload(rs_theme *theme, rs_theme_entry *entry)
{
    rs_art *art = &entry->art;
    theme->held_bytes -= bytes_of(art);
    if (art->sprite) { rs_sprite_free(art->sprite); }
    free(art->sprite);
    free(art->rig);
    free(art->svg);
    *art = (rs_art){.stock = art->stock};
    if (entry->state == RS_ENTRY_READY) { entry->state = RS_ENTRY_FOUND; }
}

/* Its number finds it again, and the digest of its files and its form keeps it apart from every other in a cache. */
static const char *name_of(loading *job)
{
    const rs_art_form *form = &job->entry->form;
    const rs_value said =
        RS_OBJECT(NULL, rs_keyed("a", form->animations), rs_keyed("f", form->face), rs_keyed("g", form->grid),
                  rs_keyed("p", form->pixelated), rs_int("r", job->entry->role), rs_int("w", form->faces));
    rs_buffer_truncate(&job->bytes, 0);
    rs_write_json(&job->bytes, &said);
    return rs_arena_format(&job->theme->loader.arena, "@%zu-%08lx", job->entry->number,
                           (unsigned long)SDL_crc32(job->digest, job->bytes.data, job->bytes.length));
}

/* Sounds and fonts go by their paths, since others read them. */
static bool load_sound(loading *job)
{
    const char *path = job->entry->art.name = job->entry->path;
    if (!rs_theme_take_file(job->theme, path, RS_THEME_MAX_FILE_BYTES, NULL, &job->why)) { return false; }
    if (rs_sound_clip_check(path, &job->why) == RS_OK) { return true; }
    rs_fail(&job->why, RS_BAD_INPUT, "%s: %s", path, job->why.text);
    return false;
}

static bool load_font(loading *job)
{
    const char *path = job->entry->art.name = job->entry->path;
    const rs_file_info stamp = rs_path_info(path);
    job->theme->font_version = stamp.changed ^ stamp.size;
    if (!rs_theme_take_file(job->theme, path, RS_MAX_FONT_BYTES, NULL, &job->why)) { return false; }
    rs_fail(&job->why, RS_BAD_INPUT, "%s: not a TrueType or OpenType font", path);
    return rs_font_readable(path);
}

static bool load_entry(loading *job)
{
    rs_theme *theme = job->theme;
    rs_theme_entry *entry = job->entry;
    const rs_art_form *form = &entry->form;
    rs_art *art = &entry->art;
    if (entry->role == RS_ROLE_MUSIC || entry->role == RS_ROLE_SOUND) { return load_sound(job); }
    if (entry->role == RS_ROLE_FONT) { return load_font(job); }
    art->height = (float)form->height;
    art->faces = (rs_facing)(form->faces + 1);
    art->strikes = !form->ranged ? RS_STRIKES_UNSAID : form->ranged->truth ? RS_STRIKES_FAR : RS_STRIKES_NEAR;
    const bool loaded = !entry->path || load_art(job);
    const bool altered = entry->role == RS_ROLE_FIGURE && (art->height > 0 || art->faces || art->strikes);
    art->name = entry->path || altered ? name_of(job) : art->stock;
    theme->held_bytes += bytes_of(art);
    if (!loaded || theme->held_bytes <= RS_THEME_MAX_HELD_BYTES) { return loaded; }
    rs_fail(&job->why, RS_BAD_INPUT, "%s: too large: one battle's art may take %d MiB", entry->path,
            RS_THEME_MAX_HELD_BYTES >> 20);
    return false;
}

void rs_theme_load(rs_theme *theme, rs_theme_entry *entry)
{
    rs_theme_find(theme, entry);
    if (entry->state != RS_ENTRY_FOUND) { return; }
    loading job = {theme, entry};
    if (load_entry(&job)) {
        entry->state = RS_ENTRY_READY;
    } else {
        rs_theme_unload(theme, entry);
        rs_theme_give_up(theme, entry, job.why.text);
    }
    rs_buffer_free(&job.bytes);
}
