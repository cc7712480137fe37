/* Every card is drawn 96 by 128 about the origin, under a view that gives it its place and size. */
#include "scenes/column/card.h"

#include <math.h>
#include <string.h>

#include "ringside/memory.h"
#include "scenes/parts/card_backs.h"

enum { JACK = 11, MOST_PIPS = 10, CORNER = 8 };

static const rs_colour dusk = RS_RGB(0x35267a);
static const rs_rect paper = {-48, -64, 96, 128};
static const rs_rect strip = {-43, 39, 86, 20};

const rs_suit rs_pack_suits[RS_PACK_SUITS] = {
    {'D', "diamond", "shields", "In front, it shields the card behind", RS_SUIT_RED, RS_RGB(0xff8796)},
    {'C', "club", "doubles", "Attacking, it doubles the hit on the back card", RS_SUIT_BLACK, RS_BRIGHT},
    {'H', "heart", "shields", "Nearest the player, it shields the player", RS_SUIT_RED, RS_RGB(0xff8796)},
    {'S', "spade", "doubles", "Attacking, it doubles the hit on the player", RS_SUIT_BLACK, RS_BRIGHT}};

const char *const rs_pack_ranks[RS_PACK_RANKS] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"};

rs_card_face rs_card_face_of(const char *spelling)
{
    for (int rank = 0; spelling && rank < RS_PACK_RANKS; rank++) {
        const size_t length = strlen(rs_pack_ranks[rank]);
        if (strncmp(spelling, rs_pack_ranks[rank], length) != 0) { continue; }
        for (int suit = 0; suit < RS_PACK_SUITS; suit++) {
            if (spelling[length] == rs_pack_suits[suit].letter && !spelling[length + 1]) {
                return (rs_card_face){rank + 1, suit};
            }
        }
    }
    return (rs_card_face){0};
}

const rs_suit *rs_suit_named(const char *name)
{
    for (const rs_suit *suit = rs_pack_suits; suit < rs_pack_suits + RS_PACK_SUITS; suit++) {
        if (strcmp(suit->name, name) == 0) { return suit; }
    }
    return NULL;
}

rs_rect rs_playing_card_box(rs_point at, float width)
{
    return rs_rect_around(at, width, width * RS_CARD_ASPECT);
}

static void draw_pips(rs_canvas *canvas, rs_card_face face, rs_rect field)
{
    /* Each pip is a column (left, middle or right) and a row, from 0 at the top to c at the bottom. */
    static const char *const patterns[MOST_PIPS + 1] = {[1] = "m6",
                                                        [2] = "m1mb",
                                                        [3] = "m0m6mc",
                                                        [4] = "l1r1lbrb",
                                                        [5] = "l0r0m6lcrc",
                                                        [6] = "l0r0l6r6lcrc",
                                                        [7] = "l0r0m3l6r6lcrc",
                                                        [8] = "l0r0m3l6r6m9lcrc",
                                                        [9] = "l0r0l4r4m6l8r8lcrc",
                                                        [10] = "l0r0m2l4r4l8r8malcrc"};
    static const float sizes[MOST_PIPS + 1] = {0, 46, 30, 25, 23, 22, 22, 19, 19, 17, 17};
    const rs_suit *suit = &rs_pack_suits[face.suit];
    const rs_point middle = rs_rect_centre(field);
    const float size = sizes[face.rank];
    /* The panel keeps the corner's pip from being counted with the rest. */
    rs_fill_rect(canvas, field, 6, suit->ink == RS_SUIT_RED ? RS_RGB(0xf8dcd0) : RS_RGB(0xe9dcc0));
    field = rs_rect_inset(field, 4);
    for (const char *pip = patterns[face.rank]; *pip; pip += 2) {
        const float across = (float)((pip[0] == 'r') - (pip[0] == 'l'));
        const float down = (float)(pip[1] <= '9' ? pip[1] - '0' : pip[1] - 'a' + 10) / 12 - 0.5f;
        rs_draw_icon(canvas, suit->name, rs_point_move(middle, across * (field.w - size) / 2, down * (field.h - size)),
                     size, suit->ink);
    }
}

static void draw_court(rs_canvas *canvas, rs_card_face face, rs_rect field)
{
    static const char *const sitters[][2] = {{"rogue", "ranger"}, {"witch", "cleric"}, {"golem", "knight"}};
    const bool red = rs_pack_suits[face.suit].ink == RS_SUIT_RED;
    rs_draw_portrait(canvas, &(rs_figure){.name = sitters[face.rank - JACK][red]}, rs_rect_inset(field, 1.5f),
                     RS_CROP_CARD, red ? RS_RGB(0xf0455f) : RS_RGB(0x6a64b8));
}

/* A slash for each third of its health that a card has lost, or begun to. */
static void draw_wounds(rs_canvas *canvas, float health)
{
    static const rs_point slashes[][2] = {{{-20, 26}, {24, -30}}, {{-4, 32}, {36, -18}}, {{-34, 20}, {4, -30}}};
    for (size_t i = 0; i < RS_COUNT(slashes) && health < 1 - (float)i / 3; i++) {
        const rs_point middle = rs_point_lerp(slashes[i][0], slashes[i][1], 0.5f);
        const rs_point gash[] = {slashes[i][0], rs_point_move(middle, -2.5f, -2), slashes[i][1],
                                 rs_point_move(middle, 2.5f, 2)};
        rs_stroke_polygon(canvas, gash, RS_COUNT(gash), 2.5f, RS_PAPER);
        rs_fill_polygon(canvas, gash, RS_COUNT(gash), RS_RGB(0x8a4630));
    }
}

static void draw_strip(rs_canvas *canvas, const rs_playing_card *card, float health)
{
    const bool whole = card->hp == card->max_hp;
    const rs_rect track = {strip.x + 6, strip.y + 7, whole ? 52 : 34, 6};
    const float trail = rs_clamp(health + card->trail / (float)card->max_hp, 0, 1);
    const rs_text_style style = {
        .size = 14, .weight = RS_EXTRABOLD, .align = RS_RIGHT, .max_width = 42, .min_size = 12};
    const rs_point end = {strip.x + strip.w - 5, strip.y + strip.h / 2};
    rs_fill_rect(canvas, strip, 6, RS_PANEL);
    rs_fill_rect(canvas, track, RS_PILL, RS_RULE);
    rs_fill_rect(canvas, RS_RECT(track.x, track.y, track.w * trail, track.h), RS_PILL, RS_TRAIL);
    rs_fill_rect(canvas, RS_RECT(track.x, track.y, track.w * health, track.h), RS_PILL,
                 whole           ? RS_GREEN
                 : health > 0.3f ? RS_GOLD
                                 : RS_RED);
    if (whole) {
        rs_draw_textf(canvas, end, style, "%lld", (long long)card->hp);
    } else {
        rs_draw_textf(canvas, end, style, "%lld/%lld", (long long)card->hp, (long long)card->max_hp);
    }
}

static void draw_front(rs_canvas *canvas, const rs_playing_card *card)
{
    const rs_suit *suit = &rs_pack_suits[card->face.suit];
    const bool fights = card->max_hp > 0;
    const rs_rect field = {-15, -59, 58, fights ? 94 : 118};
    const rs_text_style index = {.size = card->face.rank == MOST_PIPS ? 22 : 26,
                                 .weight = RS_EXTRABOLD,
                                 .align = RS_CENTRE,
                                 .colour = suit->ink};
    rs_shade_rect(canvas, paper, CORNER, rs_gradient_down(paper, RS_RGB(0xfffaf0), RS_RGB(0xeddfc4)));
    rs_draw_text(canvas, RS_POINT(-31.5f, -47), index, rs_pack_ranks[card->face.rank - 1]);
    rs_draw_icon(canvas, suit->name, RS_POINT(-31.5f, -23), 20, suit->ink);
    if (card->face.rank >= JACK) {
        draw_court(canvas, card->face, field);
    } else {
        draw_pips(canvas, card->face, field);
    }
    if (!fights) { return; }
    const float health = rs_clamp((float)card->hp / (float)card->max_hp, 0, 1);
    if (card->hp > 0) { draw_wounds(canvas, health); }
    draw_strip(canvas, card, health);
}

static void draw_whole(rs_canvas *canvas, const rs_playing_card *card)
{
    rs_fill_rect(canvas, RS_RECT(paper.x - 2, paper.y - 2, paper.w + 4, paper.h + 6), CORNER + 2, RS_INK);
    if (card->face.rank && card->turned < 0.5f) {
        draw_front(canvas, card);
    } else {
        rs_draw_card_back(canvas, paper, card->side);
    }
    if (card->shade > 0) { rs_fill_rect(canvas, paper, CORNER, rs_fade(dusk, card->shade)); }
    if (card->flash > 0) { rs_fill_rect(canvas, paper, CORNER, rs_fade(RS_WHITE, card->flash)); }
}

/* Clips are upright rectangles, so a half is cut straight, short of the tear, and given a ragged edge of bare paper.
 * `way` is -1 for the left half and 1 for the right. */
static void draw_half(rs_canvas *canvas, const rs_playing_card *card, float way)
{
    enum { TEETH = 9, CUT = 5 };
    rs_point edge[TEETH + 2] = {[TEETH] = {way * (CUT + 1), 64}, {way * (CUT + 1), -64}};
    for (int i = 0; i < TEETH; i++) {
        const float bite = (i % 2 ? CUT : -CUT) * rs_lerp(0.5f, 1, rs_noise((uint32_t)card->face.rank, (uint32_t)i));
        edge[i] = RS_POINT(bite, paper.y + paper.h * (float)i / (TEETH - 1));
    }
    rs_push(canvas, (rs_view){.offset = {way * 5 * card->torn, way * 3 * card->torn}});
    rs_push_clip(canvas, RS_RECT(way < 0 ? -CUT - 60 : CUT, -76, 60, 152));
    rs_push(canvas, (rs_view){.angle = way * 3 * card->torn});
    draw_whole(canvas, card);
    rs_pop(canvas);
    rs_pop(canvas);
    rs_fill_polygon(canvas, edge, RS_COUNT(edge), rs_mix(RS_PAPER, dusk, card->shade));
    rs_stroke_polyline(canvas, edge, TEETH, 1.6f, RS_INK);
    rs_pop(canvas);
}

void rs_draw_playing_card(rs_canvas *canvas, const rs_playing_card *card)
{
    if (card->fade >= 1 || card->width < 1) { return; }
    const float edge_on = card->face.rank ? 1 - fabsf(1 - 2 * card->turned) : 0;
    rs_push(canvas, (rs_view){.offset = card->at,
                              .scale = card->width / paper.w,
                              .squeeze = fminf(edge_on, 0.96f),
                              .angle = card->angle,
                              .fade = card->fade,
                              .flatten = true,
                              .clip = rs_rect_inset(paper, -20)});
    if (card->halo) {
        rs_draw_shadow(canvas, paper, CORNER, 16, card->halo);
        rs_fill_rect(canvas, rs_rect_inset(paper, -5), CORNER + 5, card->halo);
    }
    if (card->torn > 0) {
        draw_half(canvas, card, -1);
        draw_half(canvas, card, 1);
    } else {
        draw_whole(canvas, card);
    }
    rs_pop(canvas);
}
