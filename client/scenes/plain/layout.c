/* Who stands where. With a bench, a side has as many places as it ever fills at once, so that nobody moves over when
 * another is switched. Without one, everyone has a place of their own. */
#include "ringside/limits.h"
#include "scenes/plain/plain.h"

enum { DUEL_PLATE = 380 };

int rs_plain_list_gauges(const rs_unit *unit, int most, rs_plate *plate)
{
    int count = 0;
    for (const rs_gauge *gauge = unit->gauges; gauge < unit->gauges + unit->gauge_count && count < most; gauge++) {
        const bool declared_empty = gauge->max == 0 && rs_get(unit->spawn, gauge->name) && gauge->value == 0;
        if (!declared_empty) { plate->gauges[count++].name = gauge->name; }
    }
    return count;
}

float rs_plain_presence(const rs_frame *frame, int32_t unit)
{
    const rs_unit *shown = rs_unit_at(frame->moment.board, unit);
    if (!shown) { return 0; }
    if (shown->reserve) {
        return 1 - rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_LEAVE, unit), 0, RS_RETREAT_TICKS);
    }
    return rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_ENTER, unit), RS_TOSS_TICKS - 2,
                           RS_TOSS_TICKS + 4);
}

static bool has_bench(const rs_board *board)
{
    for (size_t at = 0; at < board->unit_count; at++) {
        const rs_unit *unit = &board->units[at];
        if (unit->reserve || rs_get_flag(unit->spawn, RS_KEY(reserve))) { return true; }
    }
    return false;
}

/* The unit of a side that was last in the thick of things. */
static int32_t last_involved(const rs_frame *frame, int side)
{
    RS_EACH_RECENT (cue, frame) {
        if (cue->type == RS_EVENT_SPAWN) { continue; }
        if (cue->target != RS_NO_UNIT && frame->moment.board->units[cue->target].side == side) { return cue->target; }
        if (cue->actor != RS_NO_UNIT && frame->moment.board->units[cue->actor].side == side) { return cue->actor; }
    }
    return RS_NO_UNIT;
}

static void seat(rs_plain_side *page, int32_t unit, size_t place)
{
    if (page->count == RS_COUNT(page->members)) { return; }
    page->members[page->count].unit = unit;
    page->members[page->count++].place = place;
}

static rs_plain_side page_of(const rs_frame *frame, int side)
{
    const rs_unit *units = frame->moment.track->last.units;
    const int32_t expected = (int32_t)rs_units_expected(frame);
    const int32_t involved = last_involved(frame, side);
    rs_plain_side page = {0};
    for (int32_t unit = 0; unit < involved && unit < expected; unit++) { page.first += units[unit].side == side; }
    page.first -= page.first % RS_PLAIN_PAGE;
    for (int32_t unit = 0; unit < expected; unit++) {
        if (units[unit].side == side && page.total++ >= page.first && page.places < RS_PLAIN_PAGE) {
            seat(&page, unit, page.places++);
        }
    }
    return page;
}

/* Seats a side by its slots. It has no places if those are more than a page. */
static rs_plain_side slots_of(const rs_frame *frame, int side)
{
    const rs_board *boards[] = {frame->moment.board, &frame->moment.track->last};
    bool used[RS_MAX_UNITS] = {0};
    for (size_t i = 0; i < RS_COUNT(boards); i++) {
        for (size_t at = 0; at < boards[i]->unit_count; at++) {
            const rs_unit *unit = &boards[i]->units[at];
            const bool stands = !unit->reserve || (i == 0 && rs_plain_presence(frame, (int32_t)at) > 0);
            used[unit->slot] |= unit->side == side && (stands || unit->slot > 0);
        }
    }
    rs_plain_side page = {0};
    uint16_t places[RS_MAX_UNITS];
    for (size_t slot = 0; slot < RS_MAX_UNITS; slot++) {
        places[slot] = (uint16_t)page.places;
        page.places += used[slot];
    }
    if (page.places > RS_PLAIN_PAGE) { return (rs_plain_side){0}; }
    for (int32_t i = 0; (size_t)i < boards[0]->unit_count; i++) {
        const rs_unit *unit = &boards[0]->units[i];
        if (unit->side == side && (!unit->reserve || rs_plain_presence(frame, i) > 0)) {
            seat(&page, i, places[unit->slot]);
        }
    }
    page.places += page.places == 0;
    return page;
}

/* One who leaves backs away and is gone; one who enters drops in where its portrait lands. */
static void act_out_switch(const rs_frame *frame, int32_t unit, rs_spot *spot)
{
    const float presence = rs_plain_presence(frame, unit);
    spot->fade = 1 - presence;
    if (frame->reduced_motion || !rs_unit_at(frame->moment.board, unit)) { return; }
    if (frame->moment.board->units[unit].reserve) {
        spot->gesture.offset.x = -90 * rs_ease_in(1 - presence);
        spot->gesture.lean = -10 * (1 - presence);
        return;
    }
    const float landed = rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_ENTER, unit), RS_TOSS_TICKS - 2,
                                         RS_TOSS_TICKS + RS_LANDING_TICKS);
    spot->gesture.offset.y = -70 * (1 - rs_ease_in(rs_ramp(landed, 0, 0.4f)));
    spot->gesture.squash = 0.14f * rs_ease_pulse(rs_ramp(landed, 0.35f, 1));
}

static void stand_side(rs_plain *scene, int side)
{
    const rs_frame *frame = scene->frame;
    rs_plain_side *page = &scene->sides[side];
    const bool duel = rs_plain_is_duel(scene);
    const float gap = duel ? 60 : scene->sides[0].places + scene->sides[1].places <= 6 ? 52 : 20;
    const float width = frame->width / 2 - RS_PLAIN_MARGIN - gap;
    const float top = scene->top + (scene->teams ? 84 : 78);
    const rs_formation formation = {
        .box = {side == 0 ? RS_PLAIN_MARGIN : frame->width / 2 + gap, top, width, frame->height - top - 16},
        .ground = 366,
        .tallest = duel ? 330 : 300,
        .footer = duel ? rs_plate_height(scene->gauges) : rs_small_plate_height(scene->gauges),
        .mirrored = side == 1,
        .count = page->places};
    const float front = rs_formation_spot(&formation, 0).feet.y;
    page->ground = RS_RECT(formation.box.x, front, width, 0);
    for (size_t i = 0; i < page->count; i++) {
        const int32_t unit = page->members[i].unit;
        rs_spot spot = rs_formation_spot(&formation, page->members[i].place);
        if (duel) {
            spot.plate = rs_rect_around(rs_rect_centre(spot.plate), fminf(DUEL_PLATE, width), spot.plate.h);
            spot.tiles = (rs_tile_row){{spot.plate.x + 6, spot.plate.y - 42, spot.plate.w - 12, 34},
                                       side == 0 ? RS_LEFT : RS_RIGHT};
        }
        spot.dazed = rs_unit_holds(frame->moment.board, unit, "control");
        act_out_switch(frame, unit, &spot);
        rs_actors_add(&scene->actors, unit, spot);
    }
}

void rs_plain_lay_out(rs_plain *scene)
{
    const rs_frame *frame = scene->frame;
    const rs_board *last = &frame->moment.track->last;
    const bool bench = has_bench(last) || has_bench(frame->moment.board);
    scene->teams = bench || rs_board_side_name(last, 0) || rs_board_side_name(last, 1);
    scene->top = scene->teams ? rs_plain_team_box(frame, 0).h + RS_PLAIN_TOP + 8 : 90;
    for (int side = 0; side < RS_SIDES; side++) {
        scene->sides[side] = bench ? slots_of(frame, side) : (rs_plain_side){0};
        if (scene->sides[side].places == 0) { scene->sides[side] = page_of(frame, side); }
    }
    /* Both sides leave the same room for their plates, and so stand on one line. */
    const int most = scene->sides[0].places > 4 || scene->sides[1].places > 4 ? 2 : RS_PLATE_GAUGES;
    const size_t expected = bench ? last->unit_count : rs_units_expected(frame);
    for (size_t i = 0; i < expected && scene->gauges < most; i++) {
        const int gauges = rs_plain_list_gauges(&last->units[i], most, &(rs_plate){0});
        if (gauges > scene->gauges) { scene->gauges = gauges; }
    }
    scene->actors.frame = frame;
    for (int side = 0; side < RS_SIDES; side++) { stand_side(scene, side); }
}
