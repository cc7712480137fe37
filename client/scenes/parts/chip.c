/* Chips. Every measure follows from the size of the words. */
#include "scenes/parts/chip.h"

static rs_text_style style_of(const rs_chip *chip)
{
    const float size = chip->size > 0 ? chip->size : 14;
    return (rs_text_style){.size = size,
                           .weight = chip->loud ? RS_EXTRABOLD : RS_BOLD,
                           .colour = chip->loud ? RS_INK : chip->colour,
                           .max_width = chip->max_width > 0 ? chip->max_width : 240};
}

void rs_draw_pill(rs_canvas *canvas, rs_rect box, rs_colour fill, float border, rs_colour edge)
{
    rs_fill_rect(canvas, box, RS_PILL, fill);
    rs_stroke_rect(canvas, box, RS_PILL, border, edge);
}

rs_point rs_chip_size(rs_canvas *canvas, const rs_chip *chip)
{
    const rs_text_style style = style_of(chip);
    const float room = style.size * (chip->icon ? 3.0f : 1.5f);
    return RS_POINT(rs_text_width(canvas, style, chip->words.text) + room, style.size * 1.9f);
}

rs_rect rs_draw_chip(rs_canvas *canvas, const rs_chip *chip, rs_point at, rs_align align)
{
    const rs_text_style style = style_of(chip);
    const rs_colour colour = chip->colour ? chip->colour : RS_BRIGHT;
    const rs_point size = rs_chip_size(canvas, chip);
    rs_rect box = rs_rect_around(at, size.x, size.y);
    if (align != RS_CENTRE) { box.x = align == RS_LEFT ? at.x : at.x - size.x; }

    rs_fill_rect(canvas, box, RS_PILL, chip->loud ? colour : rs_fade(RS_INK, 0.94f));
    if (chip->loud || chip->edged) { rs_stroke_rect(canvas, box, RS_PILL, 1.5f, chip->loud ? RS_INK : colour); }
    float x = box.x + style.size * 0.75f;
    if (chip->icon) {
        rs_draw_icon(canvas, chip->icon, RS_POINT(x + style.size * 0.55f, at.y), style.size * 1.35f, RS_WHITE);
        x += style.size * 1.5f;
    }
    rs_draw_text(canvas, RS_POINT(x, at.y), style, chip->words.text);
    return box;
}
