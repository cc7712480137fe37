/* Both tools write the same frames, as a list or as an object by name. Aseprite adds durations and tags. */
#include "theme/sheet.h"

#include "input/fields.h"
#include "theme/picture.h"

enum { MAX_TAGS = 1024, MAX_MILLISECONDS = 65535, USUAL_MILLISECONDS = 100, SIDE = RS_PICTURE_MAX_SIDE };

typedef struct {
    int32_t x, y, w, h;
} area;

static const rs_field area_fields[] = {{"x", RS_FIELD_WHOLE, RS_MEMBER(area, x), -SIDE, SIDE},
                                       {"y", RS_FIELD_WHOLE, RS_MEMBER(area, y), -SIDE, SIDE},
                                       {"w", RS_FIELD_WHOLE, RS_MEMBER(area, w), 0, SIDE},
                                       {"h", RS_FIELD_WHOLE, RS_MEMBER(area, h), 0, SIDE},
                                       {0}};

typedef struct {
    const char *name;
    const rs_value *frame, *place, *cell;
    bool rotated;
    double milliseconds;
} frame_form;

static const rs_field frame_fields[] = {
    {"filename", RS_FIELD_ID, RS_MEMBER(frame_form, name)},
    {"frame", RS_FIELD_OBJECT, RS_MEMBER(frame_form, frame), .required = true},
    {"spriteSourceSize", RS_FIELD_OBJECT, RS_MEMBER(frame_form, place)},
    {"sourceSize", RS_FIELD_OBJECT, RS_MEMBER(frame_form, cell)},
    {"rotated", RS_FIELD_FLAG, RS_MEMBER(frame_form, rotated)},
    {"duration", RS_FIELD_NUMBER, RS_MEMBER(frame_form, milliseconds), 0, MAX_MILLISECONDS},
    {0}};

/* TexturePacker's format for Phaser puts the same within a list of textures. */
static const rs_value *texture_of(const rs_value *sheet)
{
    const rs_value *textures = rs_member(sheet, "textures");
    return rs_is(textures, RS_KIND_LIST) ? rs_at(textures, 0) : sheet;
}

const char *rs_sprite_sheet_picture(const rs_value *sheet)
{
    const char *named = rs_as_text(rs_member(rs_member(sheet, "meta"), "image"), NULL);
    return rs_as_text(rs_member(texture_of(sheet), "image"), named);
}

bool rs_sprite_sheet_expect(rs_loader *loader, const rs_value *sheet)
{
    const rs_value *frames = rs_member(texture_of(sheet), "frames");
    if (rs_size(rs_member(sheet, "textures")) > 1) {
        return rs_load_fail(loader, rs_member(sheet, "textures"), "the frames must all be packed in one picture");
    }
    if (rs_size(frames) == 0) {
        return rs_load_fail(loader, frames,
                            "not a sprite sheet as Aseprite or TexturePacker writes it: it has no \"frames\"");
    }
    return rs_size(frames) <= RS_MAX_FRAMES ||
           rs_load_fail(loader, frames, "too large: the limit is %d frames", RS_MAX_FRAMES);
}

static bool cut_frame(rs_loader *loader, const rs_value *object, const rs_image *picture, rs_sprite *sprite)
{
    frame_form form = {.name = object->key ? object->key : "", .milliseconds = USUAL_MILLISECONDS};
    area from = {0}, place = {0};
    if (!rs_read_fields(loader, object, frame_fields, &form) ||
        !rs_read_fields(loader, form.frame, area_fields, &from)) {
        return false;
    }
    area cell = from;
    if (!rs_read_fields(loader, form.place, area_fields, &place) ||
        !rs_read_fields(loader, form.cell, area_fields, &cell)) {
        return false;
    }
    /* A rotated frame lies a quarter turn clockwise, and its size is given as it was before. */
    const rs_box part = {from.x, from.y, from.x + (form.rotated ? from.h : from.w),
                         from.y + (form.rotated ? from.w : from.h)};
    if (from.x < 0 || from.y < 0 || part.right > picture->width || part.bottom > picture->height) {
        return rs_load_fail(loader, form.frame, "this frame lies outside the picture, which is %dx%d", picture->width,
                            picture->height);
    }
    const rs_sprite_frame frame = {
        .image = rs_picture_cut(picture, part, form.rotated ? RS_TURN_SWAP | RS_TURN_FLIP_Y : 0, place.x, place.y),
        .name = rs_arena_copy(&sprite->arena, form.name),
        .ticks = rs_clamp((float)form.milliseconds, 1, MAX_MILLISECONDS) * 60 / 1000,
        .width = cell.w,
        .height = cell.h};
    if (frame.image && (cell.w != from.w || cell.h != from.h)) { frame.image->opaque = false; } /* it was trimmed */
    return rs_sprite_add(sprite, frame) ||
           rs_load_fail(loader, NULL, "too large: its frames may have %d million pixels in all",
                        RS_MAX_SPRITE_PIXELS / 1000000);
}

static rs_clip there_and_back(rs_sprite *sprite, rs_clip clip)
{
    if (clip.count < 3) { return clip; }
    const int count = 2 * clip.count - 2;
    int *frames = rs_arena_alloc(&sprite->arena, (size_t)count, sizeof *frames);
    for (int i = 0; i < count; i++) { frames[i] = clip.frames[i < clip.count ? i : count - i]; }
    return (rs_clip){.frames = frames, .count = count};
}

static bool read_tag(rs_loader *loader, const rs_value *object, rs_sprite *sprite)
{
    enum { REVERSE = 1, PINGPONG = 2 };
    static const char *const directions[] = {"forward", "reverse", "pingpong", "pingpong_reverse", NULL};
    typedef struct {
        const char *name;
        int32_t from, to, direction;
    } tag_form;
    const rs_field fields[] = {{"name", RS_FIELD_TEXT, RS_MEMBER(tag_form, name), .required = true},
                               {"from", RS_FIELD_WHOLE, RS_MEMBER(tag_form, from), 0, sprite->frame_count - 1, true},
                               {"to", RS_FIELD_WHOLE, RS_MEMBER(tag_form, to), 0, sprite->frame_count - 1, true},
                               {"direction", RS_FIELD_WORD, RS_MEMBER(tag_form, direction), .words = directions},
                               {0}};
    tag_form tag = {0};
    if (!rs_read_fields(loader, object, fields, &tag)) { return false; }
    rs_clip clip =
        tag.direction & REVERSE ? rs_sprite_run(sprite, tag.to, tag.from) : rs_sprite_run(sprite, tag.from, tag.to);
    if (tag.direction & PINGPONG) { clip = there_and_back(sprite, clip); }
    clip.name = rs_arena_copy(&sprite->arena, tag.name);
    sprite->tags[sprite->tag_count++] = clip;
    return true;
}

bool rs_sprite_sheet_cut(rs_loader *loader, const rs_value *sheet, const rs_image *picture, rs_sprite *sprite)
{
    const rs_value *frames = rs_member(texture_of(sheet), "frames"),
                   *tags = rs_member(rs_member(sheet, "meta"), "frameTags");
    if (!rs_sprite_sheet_expect(loader, sheet)) { return false; }
    if (rs_size(tags) > MAX_TAGS) { return rs_load_fail(loader, tags, "too large: the limit is %d tags", MAX_TAGS); }
    rs_sprite_begin(sprite, (int)rs_size(frames));
    RS_EACH (frame, frames) {
        if (!cut_frame(loader, frame, picture, sprite)) { return false; }
    }
    sprite->tags = rs_arena_alloc(&sprite->arena, rs_size(tags), sizeof *sprite->tags);
    RS_EACH (tag, tags) {
        if (!read_tag(loader, tag, sprite)) { return false; }
    }
    return true;
}
