/* Who is on the field, and where everything goes at any width. */
#include <math.h>

#include "scenes/stage/stage.h"

enum {
    MARGIN = RS_STAGE_MARGIN,
    TOP = 16,
    GUTTER = 12,
    GEAR_HEIGHT = 94,
    RECOIL_ROOM = 44, /* behind the last monster */
    MOST_FOES = 24,
    HERO_HEIGHT = 304,
    MONSTER_HEIGHT = 240,
    BOSS_HEIGHT = 344,
    TILE = 36
};

static int64_t wave_of(const rs_unit *unit)
{
    return rs_get_int(unit->spawn, RS_KEY(wave), 0);
}

/* The foes are the last run of spawns from one wave. Of a boss wave, the one with the most health is the boss. */
static void find_foes(const rs_frame *frame, rs_stage_layout *layout)
{
    const rs_unit *units = frame->moment.track->last.units;
    const size_t known = frame->moment.track->last.unit_count;
    const size_t expected = rs_units_expected(frame);
    const int32_t end = (int32_t)(expected < known ? expected : known);
    int32_t first = end;
    while (first > 0 && end - first < MOST_FOES && units[first - 1].side == 1 &&
           wave_of(&units[first - 1]) == wave_of(&units[end - 1])) {
        first--;
    }
    layout->first_foe = first;
    layout->foe_count = end - first;
    layout->boss = RS_NO_UNIT;
    if (first == end) { return; }
    const rs_value *bosses = rs_get(frame->moment.board->phase, RS_KEY(bosses));
    const rs_value *flag = rs_at(bosses, (size_t)(wave_of(&units[first]) - 1));
    if (!rs_is(flag, RS_KIND_BOOL) || !flag->truth) { return; }
    layout->boss = first;
    for (int32_t i = first; i < end; i++) {
        if (rs_get_int(units[i].spawn, RS_KEY(hp), 0) > rs_get_int(units[layout->boss].spawn, RS_KEY(hp), 0)) {
            layout->boss = i;
        }
    }
}

static const rs_cue *find_arrival(const rs_frame *frame)
{
    const rs_cue *phase = rs_latest(frame, RS_EVENT_PHASE);
    const rs_cue *turn = rs_latest(frame, RS_EVENT_TURN);
    return phase && (!turn || turn < phase) ? phase : NULL;
}

static float gear_width(const rs_frame *frame, int32_t unit, float most)
{
    const rs_unit *hero = rs_unit_at(frame->moment.board, unit);
    const size_t items = hero ? rs_size(rs_get(hero->spawn, RS_KEY(equipment))) : 0;
    return floorf(fminf(136 + 80 * fmaxf((float)items, 2), most));
}

/* A wave that is being announced is in the queue before it is on the field. */
static int32_t queue_length(const rs_frame *frame, const rs_stage_layout *layout)
{
    const rs_cue *turn = layout->arrival ? rs_upcoming(frame, RS_EVENT_TURN) : NULL;
    const size_t coming = turn ? rs_size(rs_get(turn->event, RS_KEY(queue))) : 0;
    return coming > 0 && coming <= MOST_FOES ? (int32_t)coming : layout->foe_count + 1;
}

static void place_panels(const rs_frame *frame, rs_stage_layout *layout)
{
    const float width = frame->width;
    const float wide = rs_roominess(frame);
    const float height = rs_plate_height(0);
    const float plate = roundf(rs_lerp(300, 420, wide));
    const float middle = 2 * roundf(rs_lerp(144, 180, wide));
    const float low = frame->height - 14 - GEAR_HEIGHT;
    const float half = width / 2 - MARGIN - GUTTER / 2.0f;
    layout->plates[0] = RS_RECT(MARGIN, TOP, plate, height);
    layout->plates[1] = RS_RECT(width - MARGIN - plate, TOP, plate, height);
    layout->tracker = RS_RECT(roundf((width - middle) / 2), TOP, middle, height);
    layout->banner = RS_RECT(roundf(width / 2) - 150, TOP + height + 10, 300, 56);
    layout->gear[0] =
        RS_RECT(MARGIN, low, gear_width(frame, layout->hero, layout->arena ? half : width * 0.44f), GEAR_HEIGHT);
    const float rival = gear_width(frame, layout->first_foe, half);
    layout->gear[1] = RS_RECT(width - MARGIN - rival, low, rival, GEAR_HEIGHT);
    const float queue = layout->arena ? 124 : fminf(rs_stage_queue_width(queue_length(frame, layout)), plate);
    const float right = layout->arena ? layout->tracker.x + middle : width - MARGIN;
    layout->queue = RS_RECT(right - queue, TOP, queue, height);
}

rs_stage_layout rs_stage_lay_out(const rs_frame *frame)
{
    const rs_board *board = frame->moment.board;
    rs_stage_layout layout = {.arena = rs_has_text(board->phase, RS_KEY(name), "arena") ||
                                       rs_has_text(rs_get(board->start, RS_KEY(scenario)), RS_KEY(mode), "arena"),
                              .hero = board->unit_count > 0 && board->units[0].side == 0 ? 0 : RS_NO_UNIT,
                              .arrival = find_arrival(frame)};
    find_foes(frame, &layout);
    place_panels(frame, &layout);
    return layout;
}

static rs_spot hero_spot(const rs_frame *frame, const rs_stage_layout *layout, int side)
{
    const rs_rect plate = layout->plates[side];
    const float inset = roundf(frame->width * (layout->arena ? 0.235f : 0.2f));
    const float row = layout->banner.x - MARGIN - 16;
    return (rs_spot){
        .feet = {side == 0 ? inset : frame->width - inset, layout->gear[0].y - 30},
        .height = HERO_HEIGHT,
        .max_width = frame->width * 0.34f,
        .mirrored = side == 1,
        .plate = plate,
        .tiles = {{side == 0 ? MARGIN + 4 : frame->width - MARGIN - 8 - row, plate.y + plate.h + 14, row, TILE},
                  side == 0 ? RS_LEFT : RS_RIGHT}};
}

/* A few monsters stand level with the hero; a crowd needs the ground right down to the edge. */
static rs_formation field_of(const rs_frame *frame, const rs_stage_layout *layout)
{
    const float left = fmaxf(layout->gear[0].x + layout->gear[0].w + GUTTER, frame->width * 0.41f);
    const float top = layout->banner.y + layout->banner.h;
    const float behind = layout->foe_count > 4 ? RECOIL_ROOM / 4.0f : RECOIL_ROOM;
    const float bottom = frame->height - (layout->foe_count > 4 ? 18 : 48);
    return (rs_formation){.box = {left, top, frame->width - MARGIN - behind - left, bottom - top},
                          .ground = frame->height - 236,
                          .tallest = MONSTER_HEIGHT,
                          .footer = rs_small_plate_height(0),
                          .mirrored = true,
                          .count = (size_t)layout->foe_count};
}

/* Gives the boss the back of the field, and leaves the rest of it to its minions. */
static rs_spot make_room_for_boss(const rs_frame *frame, rs_formation *field, int32_t boss)
{
    rs_formation own = *field;
    field->count--;
    field->tallest = MONSTER_HEIGHT * 0.75f;
    field->box.w *= field->count == 0 ? 0 : field->count == 1 ? 0.36f : field->count < 7 ? 0.52f : 0.66f;
    own.box.x += field->box.w;
    own.box.w -= field->box.w;
    own.count = 1;
    own.tallest = BOSS_HEIGHT;
    rs_spot spot = rs_formation_spot(&own, 0);
    spot.max_width = own.box.w;
    spot.plate = rs_rect_around(rs_rect_centre(spot.plate), fminf(own.box.w - 4, 400), spot.plate.h);
    spot.tiles.box.x = spot.plate.x + 4;
    spot.tiles.box.w = spot.plate.w - 12;
    /* It rears up and roars as it comes on. */
    const float roar = rs_cue_progress(frame, rs_moment_find(&frame->moment, RS_EVENT_SPAWN, boss), 20, 76);
    if (!frame->reduced_motion) {
        spot.gesture = rs_pose_blend((rs_pose){0}, rs_pose_wind_up(1), fminf(1.6f * rs_ease_pulse(roar), 1));
    }
    return spot;
}

static void stand_wave(rs_actors *actors, const rs_stage_layout *layout)
{
    const rs_frame *frame = actors->frame;
    const rs_unit *first = rs_unit_at(frame->moment.board, layout->first_foe);
    if (!first) { return; }
    /* A beaten wave fades while the next is announced. */
    const bool beaten = layout->arrival && wave_of(first) != rs_get_int(layout->arrival->event, RS_KEY(wave), 0);
    const float fade = beaten ? rs_cue_progress(frame, layout->arrival, 0, 20) : 0;
    rs_formation field = field_of(frame, layout);
    const rs_spot throne = layout->boss == RS_NO_UNIT ? (rs_spot){0} : make_room_for_boss(frame, &field, layout->boss);
    size_t place = 0;
    for (int32_t unit = layout->first_foe; unit < layout->first_foe + layout->foe_count && fade < 1; unit++) {
        rs_spot spot = unit == layout->boss ? throne : rs_formation_spot(&field, place++);
        spot.fade = fade;
        rs_actors_add(actors, unit, spot);
    }
}

void rs_stage_stand(rs_actors *actors, const rs_stage_layout *layout)
{
    rs_actors_add(actors, layout->hero, hero_spot(actors->frame, layout, 0));
    if (!layout->arena) {
        stand_wave(actors, layout);
    } else if (layout->foe_count > 0) {
        rs_actors_add(actors, layout->first_foe, hero_spot(actors->frame, layout, 1));
    }
}
