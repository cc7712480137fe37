/* Any bytes as the theme of a log in the sample theme's folder give at worst warnings, and read nothing outside it. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "platform/path.h"
#include "ringside/event.h"
#include "theme/theme.h"

#define FOLDER RS_SOURCE_DIR "/tests/fixtures/format-1/theme/"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_arena arena = {0};
    const rs_value *object = NULL;
    rs_theme *theme = NULL;
    if (rs_parse_json(&arena, (const char *)data, size, "fuzz.json", 1, &object, NULL) == RS_OK &&
        rs_theme_new((rs_theme_source){0}, &theme, NULL) == RS_OK) {
        const rs_value start =
            RS_OBJECT(NULL, rs_text(RS_KEY(type), rs_event_type_name(RS_EVENT_START)), rs_keyed(RS_KEY(theme), object));
        rs_theme_add_log(theme, &start, FOLDER "theme.json");
        rs_theme_open(theme);
        rs_theme_foresee(theme, object);
        rs_theme_hear(theme, object);
        rs_theme_check(theme);
    }
    for (size_t i = 0; rs_theme_file(theme, i); i++) {
        FUZZ_REQUIRE(rs_path_is_within(rs_theme_file(theme, i), FOLDER), rs_theme_file(theme, i));
    }
    rs_theme_free(theme);
    rs_arena_free(&arena);
    return 0;
}
