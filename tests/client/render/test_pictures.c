/* Tags say what was meant; these tests look at what was painted. A few small pictures are compared with those kept in
 * tests/fixtures/pictures, which tools/renew-pictures rewrites, and each scene's numbers are read from its pixels. */
#include <math.h>

#include <SDL_image.h>

#include "client/render/screen.h"
#include "export/picture.h"

#define PICTURES RS_SOURCE_DIR "/tests/fixtures/pictures/"

enum {
    WIDTH = 320,
    HEIGHT = 180,
    CELLS_ACROSS = 6,
    CELLS_DOWN = 9,
    CELLS = CELLS_ACROSS * CELLS_DOWN,
    MAX_DIGITS = 10
};

static void draw_digits(rs_canvas *canvas)
{
    rs_draw_text(canvas, RS_POINT(60, 130), (rs_text_style){170, RS_BOLD, .tabular = true}, "0123456789");
    rs_draw_text(canvas, RS_POINT(60, 380), (rs_text_style){150, RS_BLACK_ITALIC, RS_LEFT, RS_WHITE, RS_GOLD, 14},
                 "−4,096 ×1.5");
    rs_draw_text(canvas, RS_POINT(60, 600), (rs_text_style){90, .colour = RS_QUIET, .max_width = 1100},
                 "Quick zephyrs blow, vexing daft Jim");
}

static void draw_shapes(rs_canvas *canvas)
{
    const rs_rect card = {80, 80, 420, 300};
    rs_draw_shadow(canvas, card, 50, 60, RS_ICE);
    rs_shade_rect(canvas, card, 50, rs_gradient_across(rs_rect_inset(card, 80), RS_RED, RS_BLUE));
    rs_hatch_rect(canvas, RS_RECT(600, 60, 260, 200), 50, RS_GOLD);
    rs_stroke_arc(canvas, RS_POINT(1070, 200), 130, -90, 290, 30, RS_GREEN);
    rs_stroke_polyline(canvas, (rs_point[]){{80, 640}, {240, 470}, {360, 620}, {520, 500}}, 4, 24, RS_VIOLET);
    rs_push(canvas, (rs_view){.pivot = {800, 520}, .angle = 20, .fade = 0.4f, .flatten = true});
    rs_fill_circle(canvas, RS_POINT(740, 520), 120, RS_ORANGE);
    rs_fill_star(canvas, RS_POINT(860, 520), 150, 60, 5, RS_PAPER);
    rs_pop(canvas);
    rs_draw_glow(canvas, RS_POINT(1060, 520), 220, 160, RS_GREEN);
}

static void draw_figures(rs_canvas *canvas)
{
    rs_draw_figure(canvas, &(rs_figure){"knight", .feet = {250, 660}, .height = 520});
    rs_draw_figure(canvas, &(rs_figure){"knight", rs_hue(120), {680, 660}, 400, true, {.lean = 15}, .flash = 0.4f});
    rs_draw_figure(canvas, &(rs_figure){"slime", .feet = {1060, 660}, .height = 480, .grey = 0.8f, .fade = 0.3f});
    rs_draw_portrait(canvas, &(rs_figure){"witch"}, RS_RECT(940, 40, 240, 240), RS_CROP_HEXAGON, RS_ORANGE);
}

static SDL_Surface *load_picture(const char *path)
{
    SDL_Surface *file = IMG_Load(path), *picture = SDL_ConvertSurfaceFormat(file, SDL_PIXELFORMAT_ARGB8888, 0);
    SDL_FreeSurface(file);
    assert_true(picture && picture->w == WIDTH && picture->h == HEIGHT);
    return picture;
}

/* The largest difference in any channel. */
static int contrast(uint32_t a, uint32_t b)
{
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        most = SDL_max(most, abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)));
    }
    return most;
}

static void pictures_are_as_they_were(void **state)
{
    (void)state;
    static const struct {
        const char *path;
        void (*draw)(rs_canvas *);
    } rows[] = {{PICTURES "digits.png", draw_digits},
                {PICTURES "shapes.png", draw_shapes},
                {PICTURES "figures.png", draw_figures}};
    rs_canvas *canvas = rs_canvas_new_offscreen(WIDTH, HEIGHT, SCREEN_ASSETS);
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_canvas_begin(canvas);
        rows[i].draw(canvas);
        if (SDL_getenv("RINGSIDE_RENEW_PICTURES")) { assert_int_equal(rs_save_png(canvas, rows[i].path, NULL), RS_OK); }
        SDL_Surface *kept = load_picture(rows[i].path);
        const uint32_t *wanted = kept->pixels, *found = rs_canvas_pixels(canvas, NULL, NULL);
        int strays = 0; /* a few are allowed, for another release of the fonts or the libraries */
        for (int at = 0; at < WIDTH * HEIGHT; at++) { strays += contrast(wanted[at], found[at]) > 24; }
        SDL_FreeSurface(kept);
        if (strays > 40) { fail_msg("%d pixels are not as in %s", strays, rows[i].path); }
    }
    rs_canvas_free(canvas);
}

/* A line of text on an even ground, whose colour is that of its corner. */
typedef struct {
    const uint32_t *corner;
    int stride, width, height;
} line;

/* How much of each cell of its own box a digit inks. */
typedef struct {
    float cells[CELLS];
} glyph;

static bool is_inked(line l, int x, int y)
{
    return contrast(l.corner[(ptrdiff_t)y * l.stride + x], l.corner[0]) > 90;
}

static bool column_is_inked(line l, int x)
{
    int y = 0;
    while (y < l.height && !is_inked(l, x, y)) { y++; }
    return y < l.height;
}

static glyph glyph_between(line l, int left, int right)
{
    enum { SAMPLES = 4 };
    int top = l.height, bottom = 0;
    for (int at = 0; at < l.height * (right - left); at++) {
        if (!is_inked(l, left + at % (right - left), at / (right - left))) { continue; }
        top = SDL_min(top, at / (right - left));
        bottom = at / (right - left) + 1;
    }
    glyph g = {0};
    for (int y = 0; y < CELLS_DOWN * SAMPLES; y++) {
        for (int x = 0; x < CELLS_ACROSS * SAMPLES; x++) {
            g.cells[y / SAMPLES * CELLS_ACROSS + x / SAMPLES] +=
                is_inked(l, left + x * (right - left) / (CELLS_ACROSS * SAMPLES),
                         top + y * (bottom - top) / (CELLS_DOWN * SAMPLES));
        }
    }
    return g;
}

static size_t cut_into_glyphs(line l, glyph out[MAX_DIGITS])
{
    size_t count = 0;
    for (int left = 0, right; left < l.width && count < MAX_DIGITS; left = right + 1) {
        for (right = left; right < l.width && column_is_inked(l, right);) { right++; }
        if (right > left) { out[count++] = glyph_between(l, left, right); }
    }
    return count;
}

static char nearest_digit(const glyph *g, const glyph digits[MAX_DIGITS])
{
    float least = INFINITY;
    char found = '?';
    for (int digit = 0; digit < MAX_DIGITS; digit++) {
        float distance = 0;
        for (int i = 0; i < CELLS; i++) { distance += fabsf(g->cells[i] - digits[digit].cells[i]); }
        if (distance < least) { found = (char)('0' + digit); }
        least = fminf(least, distance);
    }
    return found;
}

/* The state is the scene's name. Digits that touch, or stand on a pattern, are misread, so most must be right. */
static void numbers_can_be_read(void **state)
{
    const float scale = 1.5f;
    glyph digits[MAX_DIGITS], found[MAX_DIGITS];
    SDL_Surface *kept = load_picture(PICTURES "digits.png");
    assert_int_equal(cut_into_glyphs((line){kept->pixels, WIDTH, WIDTH, HEIGHT / 3}, digits), MAX_DIGITS);
    SDL_FreeSurface(kept);

    rs_session *session = screen_open_scene(*state);
    rs_canvas *canvas = rs_canvas_new_offscreen(1920, 1080, SCREEN_ASSETS);
    int right = 0, all = 0, stride;
    for (int64_t turn = 1; turn <= 5; turn += 2) {
        rs_hud hud = screen_hud(session, rs_cue_track_turn_end(&session->track, turn));
        hud.clean = true;
        screen_draw(canvas, hud);
        const uint32_t *pixels = rs_canvas_pixels(canvas, &stride, NULL);
        RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
            const size_t length = strspn(text->text, "0123456789 /");
            if (text->text[length] || text->opacity < 1 || text->turned || text->bounds.w == 0) { continue; }
            const rs_rect r = text->bounds;
            const line l = {pixels + lrintf(r.y * scale) * stride + lrintf(r.x * scale), stride,
                            (int)lrintf(r.w * scale), (int)lrintf(r.h * scale)};
            const size_t count = cut_into_glyphs(l, found), first_number = strspn(text->text, "0123456789");
            for (size_t i = 0; i < first_number; i++, all++) {
                right += i < count && nearest_digit(&found[i], digits) == text->text[i];
            }
        }
    }
    rs_canvas_free(canvas);
    rs_session_free(session);
    print_message("%s: %d of %d digits read as their text\n", (const char *)*state, right, all);
    assert_true(all >= 6 && right * 3 > all * 2);
}

#define SCENE_TEST(scene)                                                               \
    {                                                                                   \
        "numbers_can_be_read_in_" scene, numbers_can_be_read, .initial_state = (char[]) \
        {                                                                               \
            scene                                                                       \
        }                                                                               \
    }

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(pictures_are_as_they_were),
                                       SCENE_TEST("meter"),
                                       SCENE_TEST("party"),
                                       SCENE_TEST("stage"),
                                       SCENE_TEST("cards"),
                                       SCENE_TEST("column"),
                                       SCENE_TEST("plain")};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
