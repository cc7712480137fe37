/* SVG as editors write it, against what it should look like. */
#include "render/rig.h"
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#define OPEN "<svg xmlns='http://www.w3.org/2000/svg' xmlns:xlink='http://www.w3.org/1999/xlink' viewBox='0 0 8 8'>"
#define FULL "width='8' height='8'"

enum { CLEAR = 0 };
static const uint32_t red = 0xffff0000;

static rs_svg *read_text(const char *text, rs_buffer *left_out, rs_error *err)
{
    return rs_svg_read(text, strlen(text), "a.svg", left_out, err);
}

static void the_middle_pixel_is_as_a_browser_has_it(void **state)
{
    const struct {
        const char *body;
        uint32_t pixel;
    } rows[] = {
        {"<rect " FULL " fill='blue' style='fill : #F00 ;'/>", red},
        {"<style>/* a */ rect{fill:blue} .b, .a {fill:red}</style><rect class='x a' " FULL " fill='green'/>", red},
        {"<g fill='red'><g><rect width='100%' height='100%'/></g></g>", red},
        {"<path d='M0 0H8V8H0z 1 2 3 4 5 6z' fill='rgb(100%, 0, 0)'/><path d='L4 4 8 8 0 8' fill='blue'/>", red},
        {"<path d='M1 4a3 3 0 106 0 3 3 0 10-6 0' fill='#ff0000ff'/>", red},
        {"<polygon points='0,0 2,0 2,2 0,2' transform='rotate(180 2 2)scale(1 2) translate(-1,-1)' fill='red'/>", red},
        {"<linearGradient id='a' x1='.6' x2='.9'><stop stop-color='red'/><stop offset='1'/></linearGradient>"
         "<rect x='-9' width='32' height='8' fill='url(#a)'/>",
         red},
        {"<linearGradient id='a'><stop stop-color='red'/></linearGradient><rect " FULL " fill='url(#a)'/>", red},
        {"<g color='red'><rect " FULL " fill='currentColor'/></g>", red},
        {"<g style='display:none'><rect " FULL " style='display:inline'/></g>", CLEAR},
        {"<g opacity='0'><rect " FULL " style='opacity:1'/></g>", CLEAR},
        {"<clipPath><rect " FULL "/></clipPath><metadata><rect " FULL "/></metadata>", CLEAR},
        {"<defs><rect id='r' width='2' height='2'/></defs><use xlink:href='#r' x='3' y='3' fill='red'/>", red},
        {"<g transform='translate(4,4)'><g transform='scale(4)'><rect width='.5' height='.5' fill='red'/></g></g>",
         red},
        {"<rect " FULL " fill='red' stroke='blue' stroke-width='20' paint-order='stroke'/>", red},
        {"<linearGradient id='a'><stop style='stop-color:#f00'/><stop offset='1' stop-color='red'/></linearGradient>"
         "<radialGradient id='b' href='#a'/><rect " FULL " fill='url(\"#b\")'/>",
         red},
        {"<linearGradient id='a' href='#a'/><rect " FULL " fill='red'/><rect width='1' height='1' fill='url(#a)'/>",
         red},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_buffer text = {0}, left_out = {0};
        rs_buffer_format(&text, OPEN "%s</svg>", rows[i].body);
        rs_svg *svg = read_text(text.data, &left_out, NULL);
        rs_image *image = rs_svg_render(svg, (rs_svg_job){svg->view, 1});
        const uint32_t got = image->pixels[rs_image_index(image, 4, 4)];
        if (got != rows[i].pixel || left_out.length) {
            fail_msg("%s: %08x %s", rows[i].body, got, rs_buffer_text(&left_out));
        }
        free(image);
        free(svg);
        rs_buffer_free(&text);
    }
}

static void what_will_not_draw_is_named_once(void **state)
{
    rs_buffer left_out = {0};
    (void)state;
    free(read_text(OPEN "<text>a</text><text>b</text><g style='filter:url(#f)' clip-path='url(#c)' mask='none'/>"
                        "<image href='../a.png'/><use href='b.svg#a'/><rect fill='url(#p)'/>"
                        "<g display='none' mask='url(#m)'/></svg>",
                   &left_out, NULL));
    assert_string_equal(left_out.data,
                        "text, filters, clip paths, pictures inside it, references to what is not in it, patterns");
    rs_buffer_free(&left_out);
}

static void a_bad_document_is_refused_with_its_cause(void **state)
{
    static const char *const rows[][2] = {{OPEN "\n<g></svg>", "a.svg:2:6: not XML"},
                                          {"<html/>", "not SVG"},
                                          {OPEN "<g id='a'><use href='#a'/><use href='#a'/></g></svg>", "too large"}};
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_error err;
        assert_null(read_text(rows[i][0], NULL, &err));
        if (!strstr(err.text, rows[i][1])) { fail_msg("%s", err.text); }
    }
}

static void a_rig_outlasts_an_editors_nesting(void **state)
{
    rs_svg *svg =
        read_text("<svg:svg xmlns:svg='http://www.w3.org/2000/svg'\n data-face = '9,9,9' data-feet='1e2 200'\n"
                  " data-tint='#110000 #AA0000 #330000'><svg:defs/><svg:g id='layer1' transform='translate(64)'>"
                  "<svg:g\n data-pivot='1 2'\n id='torso'><svg:g><svg:rect width='64' height='64' fill='#a00'/></svg:g>"
                  "<svg:g data-parent='torso' id='head' data-pivot='3 4'><svg:circle r='9'/></svg:g></svg:g>"
                  "<svg:g style='display:none' id='wince' data-pivot='3 4'><svg:circle r='9'/></svg:g>"
                  "<svg:circle r='9'/></svg:g></svg:svg>",
                  NULL, NULL);
    rs_rig *rig = rs_rig_new(svg);
    (void)state;
    free(svg);
    assert_int_equal(rig->part_count, 4);
    assert_int_equal(rig->parts[rig->joints[RS_JOINT_HEAD]].parent, rig->joints[RS_JOINT_TORSO]);
    assert_true(rig->parts[2].overlay && rig->parts[3].rigid && rig->feet.x == 100);
    rs_image *torso = rs_rig_render(rig, rig->parts, RS_RGB(0x00ff00), rig->parts[0].bounds, 1);
    assert_int_equal(torso->pixels[rs_image_index(torso, 100, 30)], 0xff00ff00);
    free(torso);
    free(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_middle_pixel_is_as_a_browser_has_it),
                                       cmocka_unit_test(what_will_not_draw_is_named_once),
                                       cmocka_unit_test(a_bad_document_is_refused_with_its_cause),
                                       cmocka_unit_test(a_rig_outlasts_an_editors_nesting)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
