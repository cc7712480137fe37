/* What the tests of the drawing layer share. */
#ifndef RS_TESTS_DRAW_FIXTURE_H
#define RS_TESTS_DRAW_FIXTURE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "draw/draw.h"

#define ASSETS RS_SOURCE_DIR "/assets"
/* A test whose state is a fresh 1280x720 canvas. */
#define CANVAS_TEST(test) cmocka_unit_test_setup_teardown(test, open_canvas, close_canvas)

/* Sets a test up. */
static inline int open_canvas(void **state)
{
    *state = rs_canvas_new_offscreen(1280, 720, ASSETS);
    return *state ? 0 : -1;
}

/* Tears a test down. */
static inline int close_canvas(void **state)
{
    rs_canvas_free(*state);
    return 0;
}

/* The colour of one pixel. */
static inline rs_colour colour_at(const rs_canvas *canvas, int x, int y)
{
    int width;
    const uint32_t *pixels = rs_canvas_pixels(canvas, &width, NULL);
    uint32_t pixel = pixels[y * width + x];
    return pixel << 8 | pixel >> 24;
}

/* The area, in pixels, that has been covered with white. */
static inline float white_area(const rs_canvas *canvas)
{
    int width, height, dark = RS_NIGHT >> 24;
    const uint32_t *pixels = rs_canvas_pixels(canvas, &width, &height);
    long sum = 0;
    for (int i = 0; i < width * height; i++) { sum += (int)(pixels[i] >> 16 & 0xff) - dark; }
    return (float)sum / (float)(0xff - dark);
}

#endif
