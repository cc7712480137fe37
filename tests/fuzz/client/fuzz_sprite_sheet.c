/* Any bytes read as a sprite sheet either give a figure whose clips hold real frames, or are refused with a message.
 * They are tried as a picture too, for the code that measures one. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "theme/picture.h"
#include "theme/sheet.h"

/* Its left half is opaque, and its right half has holes. */
static rs_image *new_picture(void)
{
    enum { WIDTH = 96, HEIGHT = 16 };
    rs_image *picture = rs_image_new((rs_box){0, 0, WIDTH, HEIGHT});
    for (uint32_t i = 0; picture && i < WIDTH * HEIGHT; i++) {
        picture->pixels[i] = i % WIDTH < WIDTH / 2 || i % 5 == 0 ? 0xff000000 | i : 0;
    }
    return picture;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_loader loader = {.name = "fuzz.json", .repeats_pass = true};
    rs_sprite sprite = {0};
    rs_image *picture = new_picture();
    const rs_value *sheet = rs_load_json(&loader, loader.name, (const char *)data, size);
    if (sheet && rs_sprite_sheet_cut(&loader, sheet, picture, &sprite) && rs_sprite_finish(&sprite)) {
        rs_sprite_find_clips(&sprite);
        rs_sprite_find_body(&sprite, false);
        FUZZ_REQUIRE(sprite.bounds.w > 0 && sprite.bounds.h > 0 && sprite.face_radius > 0, "a figure has a size");
        for (const rs_clip *clip = sprite.clips; clip < sprite.clips + RS_ANIMATIONS; clip++) {
            FUZZ_REQUIRE(!clip->count || rs_clip_frame(&sprite, *clip, 1e9f) < sprite.frame_count, "a clip's frame");
        }
    }
    FUZZ_REQUIRE(rs_load_ok(&loader) || strstr(loader.error.text, "fuzz.json"), loader.error.text);
    rs_sprite_free(&sprite);
    rs_arena_free(&loader.arena);
    free(picture);
    free(rs_picture_decode((const char *)data, size, "fuzz.png", NULL));
    return 0;
}
