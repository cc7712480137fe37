/* A card is a picture in its kind's colour over a few lines on paper, within a border of its side's colour. */
#include "scenes/cards/face.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "scenes/parts/appearance.h"
#include "scenes/parts/card_backs.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/words.h"

#define SOFT_INK RS_RULE

typedef struct {
    const char *kind, *icon;
    rs_colour colour;
} kind_look;

static const kind_look *look_of(const rs_value *face)
{
    static const kind_look looks[] = {{"attack", "attack", RS_RGB(0xd23c55)},  {"feint", "feint", RS_RGB(0xd9792b)},
                                      {"block", "guard", RS_RGB(0x3576cf)},    {"parry", "parry", RS_RGB(0x6482ad)},
                                      {"dodge", "dodge", RS_RGB(0x1c9cab)},    {"spell", "spell", RS_RGB(0x7446db)},
                                      {"support", "support", RS_RGB(0x239c68)}};
    static const kind_look unknown = {"", "star", RS_RULE};
    for (size_t i = 0; i < RS_COUNT(looks); i++) {
        if (rs_has_text(face, RS_KEY(kind), looks[i].kind)) { return &looks[i]; }
    }
    return &unknown;
}

static const char *name_of(const rs_value *face)
{
    return rs_get_text(face, RS_KEY(name), rs_get_text(face, RS_KEY(card), ""));
}

const char *rs_skill_card_icon(const rs_value *face)
{
    const char *icon = look_of(face)->icon;
    if (rs_has_text(face, RS_KEY(kind), "support")) {
        icon = rs_icon_for_name(rs_get_text(face, RS_KEY(summary), ""), icon);
    }
    const char *by_status = rs_icon_for_name(rs_get_text(face, RS_KEY(status), ""), icon);
    return rs_icon_for_name(name_of(face), by_status);
}

/* Centred letters that shrink a little to fit the card. */
static rs_text_style letters(const rs_skill_card *card, float size, rs_weight weight, rs_colour colour)
{
    return (rs_text_style){.size = roundf(size),
                           .weight = weight,
                           .align = RS_CENTRE,
                           .colour = colour,
                           .max_width = card->box.w * 0.9f - 6,
                           .min_size = fmaxf(10, roundf(size * 0.7f)),
                           .pop = card->zooming ? 1 : 0};
}

static void draw_rays(rs_canvas *canvas, rs_rect art)
{
    const rs_point centre = rs_rect_centre(art);
    const float reach = fminf(art.w, art.h) / 2;
    rs_fill_star(canvas, centre, reach, reach * 0.45f, 12, rs_fade(RS_WHITE, 0.13f));
}

static void draw_art(rs_canvas *canvas, const rs_skill_card *card, rs_rect art)
{
    const rs_colour colour = look_of(card->face)->colour;
    rs_shade_rect(canvas, art, rs_card_corner(art) * 0.6f,
                  rs_gradient_down(art, colour, rs_mix(colour, RS_INK, 0.75f)));
    const bool labelled = card->box.w >= RS_SKILL_CARD_SUMMED;
    if (labelled) { draw_rays(canvas, art); }
    const rs_point centre = rs_point_move(rs_rect_centre(art), 0, labelled ? -3 : 0);
    rs_draw_icon(canvas, rs_skill_icon(canvas, card->face, rs_skill_card_icon(card->face)), centre,
                 fminf(art.w, art.h) * (labelled ? 0.72f : 0.82f), RS_WHITE);
}

static void draw_kind(rs_canvas *canvas, const rs_skill_card *card, rs_point at)
{
    const rs_phrase kind = rs_capitals(rs_get_text(card->face, RS_KEY(kind), "card"));
    rs_text_style style = letters(card, rs_clamp(card->box.w * 0.08f, 11, 13), RS_EXTRABOLD, RS_BRIGHT);
    style.max_width -= 16;
    const rs_rect pill = rs_rect_around(at, rs_text_width(canvas, style, kind.text) + 16, style.size * 1.65f);
    rs_fill_rect(canvas, pill, RS_PILL, RS_INK);
    rs_draw_text(canvas, at, style, kind.text);
}

static void draw_small_print(rs_canvas *canvas, const rs_skill_card *card, rs_rect foot)
{
    const char *price = rs_get_text(card->face, RS_KEY(price), "");
    const long long speed = rs_get_int(card->face, RS_KEY(speed), 0);
    const rs_text_style style = letters(card, 12, RS_SEMIBOLD, SOFT_INK);
    const rs_phrase both = rs_words("%s · speed %s%lld", price, speed < 0 ? "−" : "+", llabs(speed));
    const bool fits = rs_text_width(canvas, (rs_text_style){.size = 11, .weight = RS_SEMIBOLD}, both.text) < foot.w;
    rs_fill_rect(canvas, RS_RECT(foot.x + 8, foot.y, foot.w - 16, 1), 0, rs_fade(SOFT_INK, 0.3f));
    rs_draw_text(canvas, rs_rect_centre(foot), style, speed != 0 && fits ? both.text : price);
}

/* A name that is too long for a small card breaks at its last space. */
static void draw_small_name(rs_canvas *canvas, const rs_skill_card *card, rs_rect paper)
{
    rs_phrase name = rs_words("%s", name_of(card->face));
    rs_text_style style = letters(card, 12, RS_BOLD, RS_INK);
    style.max_width = paper.w - 2;
    char *space = strrchr(name.text, ' ');
    const rs_point middle = rs_rect_centre(paper);
    if (!space || rs_text_width(canvas, (rs_text_style){12, RS_BOLD}, name.text) <= style.max_width) {
        rs_draw_text(canvas, middle, style, name.text);
        return;
    }
    *space = '\0';
    rs_draw_text(canvas, rs_point_move(middle, 0, -6), style, name.text);
    rs_draw_text(canvas, rs_point_move(middle, 0, 6), style, space + 1);
}

/* Fills `paper`, which is what the picture leaves. */
static void draw_words(rs_canvas *canvas, const rs_skill_card *card, rs_rect paper)
{
    const float width = card->box.w;
    const float x = rs_rect_centre(paper).x;
    if (width < RS_SKILL_CARD_SUMMED) {
        draw_small_name(canvas, card, paper);
        return;
    }
    draw_kind(canvas, card, RS_POINT(x, paper.y - 2));
    if (width >= RS_SKILL_CARD_COMPLETE) {
        const float foot = paper.h * 0.27f;
        paper.h -= foot;
        draw_small_print(canvas, card, RS_RECT(paper.x, paper.y + paper.h, paper.w, foot));
    }
    rs_draw_text(canvas, RS_POINT(x, paper.y + paper.h * 0.4f), letters(card, width * 0.15f, RS_EXTRABOLD, RS_INK),
                 name_of(card->face));
    rs_draw_text(canvas, RS_POINT(x, paper.y + paper.h * 0.76f),
                 letters(card, fmaxf(12, width * 0.1f), RS_SEMIBOLD, SOFT_INK),
                 rs_get_text(card->face, RS_KEY(summary), ""));
}

/* The share of a card's height that its picture takes. */
static float art_share(float width)
{
    if (width < RS_SKILL_CARD_NAMED) { return 1; }
    if (width < RS_SKILL_CARD_SUMMED) { return 0.64f; }
    return width < RS_SKILL_CARD_COMPLETE ? 0.6f : 0.55f;
}

static void draw_front(rs_canvas *canvas, const rs_skill_card *card, rs_rect inner)
{
    rs_rect art = rs_rect_inset(inner, rs_clamp(inner.w * 0.035f, 1, 6));
    art.h *= art_share(card->box.w);
    rs_fill_rect(canvas, inner, rs_card_corner(inner) - 2, RS_PAPER);
    draw_art(canvas, card, art);
    if (card->box.w < RS_SKILL_CARD_NAMED) { return; }
    const float top = art.y + art.h;
    draw_words(canvas, card, RS_RECT(inner.x, top, inner.w, inner.y + inner.h - top));
}

static float pip_radius(const rs_skill_card *card)
{
    return roundf(rs_clamp(card->box.w * 0.11f, 9, 15));
}

static void draw_pip(rs_canvas *canvas, const rs_skill_card *card, rs_point at, bool diamond, int64_t number)
{
    const rs_colour colour = rs_mix(RS_VIOLET, RS_PANEL, card->dim * 0.35f);
    const float radius = pip_radius(card);
    if (diamond) {
        rs_fill_regular(canvas, at, radius * 1.25f + 2.5f, 4, 0, RS_INK);
        rs_fill_regular(canvas, at, radius * 1.25f, 4, 0, colour);
    } else {
        rs_fill_circle(canvas, at, radius + 2, RS_INK);
        rs_fill_circle(canvas, at, radius, colour);
    }
    const rs_phrase digits = rs_brief(number);
    rs_text_style style = letters(card, radius * 1.3f, RS_EXTRABOLD, RS_INK);
    style.max_width = radius * 2;
    style.min_size = 6;
    rs_draw_text(canvas, at, style, digits.text);
}

/* Energy is round and mana is a diamond. */
static void draw_cost(rs_canvas *canvas, const rs_skill_card *card)
{
    static const char *const gauges[] = {"energy", "mana"};
    const float radius = pip_radius(card);
    rs_point at = RS_POINT(card->box.x + radius * 0.55f, card->box.y + radius * 0.55f);
    for (size_t i = 0; i < RS_COUNT(gauges); i++) {
        const int64_t cost = rs_get_int(rs_get(card->face, RS_KEY(cost)), gauges[i], 0);
        if (cost <= 0) { continue; }
        draw_pip(canvas, card, at, i == 1, cost);
        at.y += radius * 2.3f;
    }
}

/* A tab, so that it is not taken for a cost. */
static void draw_number(rs_canvas *canvas, const rs_skill_card *card)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const float radius = pip_radius(card);
    const bool roomy = card->box.w >= RS_SKILL_CARD_SUMMED;
    const rs_phrase words =
        rs_words("%s%s", rs_brief(card->number).text, !roomy ? "" : endings[card->number <= 3 ? card->number : 0]);
    const rs_text_style style = letters(card, radius * 1.25f, RS_EXTRABOLD, RS_INK);
    const float width = rs_text_width(canvas, style, words.text) + radius;
    const rs_rect tab = {card->box.x + card->box.w - width - (roomy ? 10 : 0), card->box.y - radius * 0.5f, width,
                         radius * 1.8f};
    rs_fill_rect(canvas, rs_rect_inset(tab, -2), 7, RS_INK);
    rs_fill_rect(canvas, tab, 5, RS_GOLD);
    rs_draw_text(canvas, rs_rect_centre(tab), style, words.text);
}

void rs_draw_skill_card(rs_canvas *canvas, const rs_skill_card *card)
{
    const rs_rect box = card->box;
    const float corner = rs_card_corner(box);
    const float edge = rs_clamp(box.w * 0.02f, 1.5f, 3);
    if (card->halo) {
        rs_draw_shadow(canvas, box, corner, 14, rs_fade(card->halo, 0.8f));
        rs_stroke_rect(canvas, rs_rect_inset(box, -3), corner + 3, 4, card->halo);
    }
    rs_stroke_rect(canvas, box, corner, edge + 1, RS_INK);
    rs_stroke_rect(canvas, rs_rect_inset(box, edge), corner - edge, edge + 2, rs_colour_of_side(canvas, card->side));
    if (card->face) {
        draw_front(canvas, card, rs_rect_inset(box, edge * 2));
    } else {
        rs_draw_card_back(canvas, rs_rect_inset(box, edge * 2), card->side);
    }
    if (card->dim > 0) { rs_fill_rect(canvas, box, corner, rs_fade(RS_RGB(0x34268a), card->dim * 0.5f)); }
    if (box.w >= RS_SKILL_CARD_NAMED) { draw_cost(canvas, card); }
    if (card->number > 0) { draw_number(canvas, card); }
}
