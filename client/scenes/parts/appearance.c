/* Casting goes by the spawn event alone, so a unit looks the same in every frame and at every seed. */
#include "scenes/parts/appearance.h"

#include <string.h>

#include "scenes/parts/icons.h"
#include "scenes/parts/timing.h"
#include "theme/theme.h"

enum { NEIGHBOURS = 25 }; /* how far either way among the units a twin is looked for: the letters A to Z */

static const struct {
    const char *figure, *stems;
} typecast[] = {
    {"dragon", "dragon drake wyrm wyvern hydra serpent lizard salamander"},
    {"slime", "slime ooze jelly blob gel pudding frog toad mush spore"},
    {"wolf", "wolf wolves hound dog fang beast fox boar bear cat tiger lion rat jackal"},
    {"wisp", "wisp ghost spirit shade wraith spectre specter phantom sprite fairy imp bat soul"},
    {"golem", "golem giant troll ogre rock stone titan colossus brute treant"},
    {"witch", "witch mage wizard sorc warlock hag necro shaman magic"},
    {"cleric", "cleric priest healer monk bishop saint druid acolyte"},
    {"ranger", "ranger archer hunter scout bow elf sniper"},
    {"rogue", "rogue thief assassin bandit ninja goblin pirate raider"},
    {"knight", "knight warrior paladin guard soldier fighter hero sword captain"},
};
static const char *const heroes[] = {"knight", "witch", "ranger", "cleric", "rogue"};
static const char *const monsters[] = {"wolf", "slime", "wisp", "golem"};
static const char *const bosses[] = {"dragon", "golem"};
/* Few, because each tint of each figure is rasterised. */
static const float twin_hues[] = {285, 150, 345, 48, 190, 20, 95};

static const char *typecast_as(const char *words)
{
    for (size_t i = 0; i < RS_COUNT(typecast); i++) {
        if (rs_mentions(words, typecast[i].stems)) { return typecast[i].figure; }
    }
    return NULL;
}

/* A team with a bench is as likely to be creatures on either side. Each takes the figure that its name falls on, so as
 * to look alike from log to log, or else the next that no team-mate has. */
static const char *figure_from_bench(const rs_board *board, int32_t index)
{
    const size_t figures = RS_COUNT(typecast);
    uint32_t taken = 0;
    size_t row = 0;
    for (const rs_unit *unit = &board->units[index - index % NEIGHBOURS]; unit <= &board->units[index]; unit++) {
        if (unit->side != board->units[index].side) { continue; }
        if (taken == (1U << figures) - 1) { taken = 0; }
        row = rs_hash_of(rs_get_text(unit->spawn, RS_KEY(look), unit->id)) % figures;
        while (taken >> row & 1) { row = (row + 1) % figures; }
        taken |= 1U << row;
    }
    return typecast[row].figure;
}

const char *rs_stock_figure_of(const rs_board *board, int32_t index)
{
    const rs_unit *unit = rs_unit_at(board, index);
    if (!unit) { return heroes[0]; }
    const char *suited = typecast_as(unit->look);
    if (!suited) { suited = typecast_as(unit->name); }
    if (suited) { return suited; }
    if (rs_mentions(unit->name, "player")) { return heroes[unit->side != 0]; }
    if (rs_get_flag(unit->spawn, RS_KEY(reserve))) { return figure_from_bench(board, index); }
    if (unit->side == 0) { return heroes[(size_t)index % RS_COUNT(heroes)]; }
    if (rs_get_flag(unit->spawn, RS_KEY(boss))) { return bosses[rs_hash_of(unit->name) % RS_COUNT(bosses)]; }
    return monsters[rs_hash_of(unit->name) % RS_COUNT(monsters)];
}

/* The figure that its theme or its look chooses, or NULL. */
static const char *chosen_figure(rs_canvas *canvas, const rs_unit *unit)
{
    const char *themed = rs_theme_figure(rs_theme_in_use(canvas), unit->id, unit->name, unit->look);
    return themed ? themed : rs_figure_exists(canvas, unit->look) ? unit->look : NULL;
}

static bool namesakes(const rs_unit *a, const rs_unit *b)
{
    return a->side == b->side && strncmp(a->name, b->name, RS_TEXT_MAX) == 0 &&
           rs_get_int(a->spawn, RS_KEY(wave), 0) == rs_get_int(b->spawn, RS_KEY(wave), 0);
}

/* Whether two units would be drawn alike, were it not for a tint. */
static bool lookalikes(const rs_unit *a, const rs_unit *b)
{
    const char *look = rs_get_text(a->spawn, RS_KEY(look), NULL);
    const bool same = look ? rs_has_text(b->spawn, RS_KEY(look), look) : strncmp(a->name, b->name, RS_TEXT_MAX) == 0;
    if (!same || a->side != b->side) { return same; }
    const bool wears_element = !look || a->side == 1;
    return rs_get_int(a->spawn, RS_KEY(wave), 0) == rs_get_int(b->spawn, RS_KEY(wave), 0) &&
           (!wears_element ||
            strcmp(rs_get_text(a->spawn, RS_KEY(element), ""), rs_get_text(b->spawn, RS_KEY(element), "")) == 0);
}

/* How many of the units from `from` up to `to` are like `unit`. */
static size_t count_like(const rs_board *board, int32_t unit, int32_t from, int32_t to,
                         bool (*like)(const rs_unit *, const rs_unit *))
{
    size_t count = 0;
    for (int32_t i = from > 0 ? from : 0; i < to && (size_t)i < board->unit_count; i++) {
        count += like(&board->units[unit], &board->units[i]);
    }
    return count;
}

/* Earth's own brown makes a dull figure, so it wears moss. */
static rs_colour element_tint(const char *element)
{
    const char *icon = rs_icon_for_element(element);
    return icon && strcmp(icon, "earth") == 0 ? RS_RGB(0x9cc040) : rs_element_colour(element);
}

rs_appearance rs_appearance_of(rs_canvas *canvas, const rs_board *board, int32_t unit)
{
    if (!rs_unit_at(board, unit)) { return (rs_appearance){.figure = heroes[0]}; }
    const rs_value *spawn = board->units[unit].spawn;
    const char *chosen = chosen_figure(canvas, &board->units[unit]);
    const bool named = chosen != NULL;
    rs_appearance role = {.figure = named ? chosen : rs_stock_figure_of(board, unit)};
    if (!named || board->units[unit].side == 1) { role.tint = element_tint(rs_get_text(spawn, RS_KEY(element), NULL)); }

    const size_t twin = count_like(board, unit, unit - NEIGHBOURS, unit, lookalikes);
    if (twin > 0) {
        const rs_colour other = rs_hue(twin_hues[(twin - 1) % RS_COUNT(twin_hues)]);
        role.tint = role.tint ? rs_mix(role.tint, other, 0.3f) : other;
    } else if (!named && !role.tint && board->units[unit].look) {
        role.tint = rs_hue(twin_hues[rs_hash_of(board->units[unit].look) % RS_COUNT(twin_hues)]);
    } else if (!named && !role.tint && (size_t)unit >= RS_COUNT(heroes)) {
        role.tint = rs_hue(twin_hues[rs_hash_of(board->units[unit].name) % RS_COUNT(twin_hues)]);
    }
    return role;
}

rs_phrase rs_display_name(rs_canvas *canvas, const rs_board *board, int32_t unit)
{
    if (!rs_unit_at(board, unit)) { return (rs_phrase){""}; }
    const rs_unit *named = &board->units[unit];
    if (!named->name[0] || !rs_text_showable(canvas, named->name)) { return rs_words("%s", named->id); }
    const size_t earlier = count_like(board, unit, unit - NEIGHBOURS, unit, namesakes);
    if (earlier + count_like(board, unit, unit + 1, unit + NEIGHBOURS, namesakes) == 0) {
        return rs_words("%s", named->name);
    }
    return rs_words("%s %c", named->name, (char)('A' + earlier));
}

void rs_draw_face(const rs_frame *frame, int32_t unit, rs_rect box, rs_colour ring)
{
    const rs_board *board = frame->moment.board;
    if (!rs_unit_at(board, unit)) { return; }
    const rs_unit *shown = &board->units[unit];
    const rs_appearance role = rs_appearance_of(frame->canvas, board, unit);
    const float fallen =
        shown->down ? rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_DOWN, unit), 0, 24) : 0;
    const rs_figure figure = {
        .name = role.figure, .tint = role.tint, .mirrored = shown->side == 1, .grey = fallen, .unit = shown->id};
    if (!ring) { ring = shown->down ? RS_RULE : rs_colour_of_side(frame->canvas, shown->side); }
    rs_draw_portrait(frame->canvas, &figure, box, shown->side == 0 ? RS_CROP_ROUND : RS_CROP_HEXAGON, ring);
    if (fallen > 0) {
        rs_draw_cross(frame->canvas, rs_point_move(rs_rect_centre(box), box.w * 0.32f, box.h * 0.3f), fallen);
    }
}

void rs_draw_cross(rs_canvas *canvas, rs_point centre, float opacity)
{
    rs_fill_circle(canvas, centre, 10.5f, rs_fade(RS_INK, opacity));
    rs_fill_circle(canvas, centre, 8.5f, rs_fade(RS_BRIGHT, opacity));
    rs_draw_icon_flat(canvas, "cross", centre, 12, rs_fade(RS_INK, opacity));
}
