/* Any bytes read as SVG either give a drawing, which can be rigged and rasterised, or are refused with a message. */
#include <math.h>
#include <string.h>

#include "fuzz/fuzz.h"
#include "render/rig.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    rs_buffer left_out = {0};
    rs_error err;
    rs_svg *svg = rs_svg_read((const char *)data, size, "fuzz.svg", &left_out, &err);
    FUZZ_REQUIRE(svg || strstr(err.text, "fuzz.svg"), err.text);
    if (svg) { free(rs_svg_render(svg, (rs_svg_job){svg->view, 32 / fmaxf(svg->view.w, svg->view.h)})); }
    free(rs_rig_new(svg));
    free(svg);
    rs_buffer_free(&left_out);
    return 0;
}
