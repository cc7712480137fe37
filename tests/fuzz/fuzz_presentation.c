/* Any bytes either load as a presentation, whose slides then keep their promises, or are refused with a message. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "ringside/presentation.h"

static void inspect(const rs_presentation *presentation, const rs_slide *slide)
{
    rs_error place;
    rs_presentation_describe(presentation, slide->source, &place, "here");
    FUZZ_REQUIRE(strncmp(place.text, "fuzz", 4) == 0, place.text);
    FUZZ_REQUIRE((slide->kind == RS_SLIDE_TITLE) == (slide->file_count == 0), "a slide without its file");
    FUZZ_REQUIRE(slide->to == RS_NOT_GIVEN || slide->from <= slide->to, "a clip that runs backwards");
    for (size_t i = 0; i < slide->file_count; i++) { FUZZ_REQUIRE(slide->files[i], "a file with no path"); }
    for (size_t i = 1; i < slide->note_count; i++) {
        FUZZ_REQUIRE(slide->notes[i - 1].turn <= slide->notes[i].turn, "notes out of order");
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_presentation *presentation = NULL;
    rs_error err = {0};
    const rs_status status = rs_presentation_parse((const char *)data, size, "fuzz", &presentation, &err);
    if (status == RS_OK) {
        for (size_t i = 0; i < presentation->count; i++) { inspect(presentation, &presentation->slides[i]); }
    } else {
        FUZZ_REQUIRE(status == RS_BAD_INPUT && strncmp(err.text, "fuzz", 4) == 0, err.text);
    }
    rs_presentation_free(presentation);
    return 0;
}
