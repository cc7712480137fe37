/* Each side has a half of the ground, and fills it in the roomiest way that fits:
 *
 *   a line    of a few, over plates with portraits;
 *   two ranks with plates under the front one and over the back one. A boss comes forward if there is room;
 *   a roster  of tokens, with whoever the turn is about standing above it. */
#include <math.h>

#include "scenes/party/party.h"

enum {
    GAP = 8,
    FOOT = 14,       /* under the lowest plates */
    BACK_RANK = 226, /* from the foot of the scene up to the back rank's feet */
    ROSTER_HEIGHT = 200,
    NARROWEST_CELL = 76,
    ROOMY_CELL = 130,
    LEGIBLE_CELL = 150, /* its plate holds a name and both numbers */
    WIDEST_PLATE = 244,
    PORTRAIT_PLATE = 196, /* the narrowest that has room for one */
    PORTRAIT_HEIGHT = 72,
    POINTER_ROOM = 24, /* a plate rises to show the pointer over the fighter in focus */
    MENU_WIDTH = 300
};

static const float BOSS_WEIGHT = 1.7f; /* the room that a boss takes, in fighters */
static const float HEIGHT_PER_WIDTH = 1.2f;

/* One side, bosses first. Distances `along` it are measured from the aisle. */
typedef struct {
    int32_t units[RS_FIELD_MAX];
    size_t count, bosses;
    int32_t side;
    float near, width;
} army;

/* Some neighbours in an army, and the stretch that they share. */
typedef struct {
    size_t first, count;
    float along, cell;
} rank;

static float weight_of(const army *men, size_t first, size_t count)
{
    const size_t bosses = men->bosses > first ? men->bosses - first : 0;
    return (float)count + (BOSS_WEIGHT - 1) * (float)(bosses < count ? bosses : count);
}

static float x_at(const army *men, float along)
{
    return roundf(men->side == 0 ? men->near - along : men->near + along);
}

static void muster(const rs_frame *frame, army armies[RS_SIDES])
{
    const size_t expected = rs_units_expected(frame);
    const rs_board *board =
        expected > frame->moment.board->unit_count ? &frame->moment.track->last : frame->moment.board;
    for (int bosses = 1; bosses >= 0; bosses--) {
        for (size_t i = 0; i < expected && i < RS_FIELD_MAX; i++) {
            if (rs_get_flag(board->units[i].spawn, RS_KEY(boss)) != bosses) { continue; }
            army *men = &armies[board->units[i].side != 0];
            men->units[men->count++] = (int32_t)i;
            men->bosses += (size_t)bosses;
        }
    }
}

/* Musters both sides, and shares the ground between them. */
static void take_sides(const rs_frame *frame, army armies[RS_SIDES])
{
    armies[0] = (army){.side = 0};
    armies[1] = (army){.side = 1};
    muster(frame, armies);
    const float heroes = 3 + weight_of(&armies[0], 0, armies[0].count);
    const float foes = 3 + weight_of(&armies[1], 0, armies[1].count);
    const float aisle = frame->viewer != RS_NOBODY || frame->prompt ? MENU_WIDTH + 2 * GAP : frame->width / 24;
    const float ground = frame->width - 2 * RS_FIELD_MARGIN - aisle;
    armies[0].width = roundf(ground * rs_clamp(heroes / (heroes + foes), 0.36f, 0.64f));
    armies[1].width = ground - armies[0].width;
    armies[0].near = RS_FIELD_MARGIN + armies[0].width;
    armies[1].near = armies[0].near + aisle;
}

rs_rect rs_field_aisle(const rs_frame *frame)
{
    army armies[RS_SIDES];
    take_sides(frame, armies);
    const float bottom = frame->height - FOOT - PORTRAIT_HEIGHT - GAP;
    return RS_RECT(armies[0].near + GAP, RS_FIELD_TOP, armies[1].near - armies[0].near - 2 * GAP,
                   bottom - RS_FIELD_TOP);
}

/* NULL for a fighter who has yet to come on. */
static rs_actor *stand(rs_actors *actors, const army *men, int32_t unit, rs_point feet, float height, float room)
{
    const rs_board *board = actors->frame->moment.board;
    return rs_actors_add(actors, unit,
                         (rs_spot){.feet = feet,
                                   .height = floorf(height),
                                   .max_width = room * 1.1f,
                                   .mirrored = men->side == 1,
                                   .braced = rs_unit_holds(board, unit, "guard"),
                                   .dazed = rs_unit_holds(board, unit, "broken")});
}

static float tile_for(float plate_width)
{
    return plate_width >= PORTRAIT_PLATE ? 32 : RS_SMALLEST_TILE;
}

static void plate_below(rs_actor *player, rs_rect plate)
{
    player->spot.plate = plate;
    const float tile = tile_for(plate.w);
    player->spot.tiles.box = RS_RECT(plate.x + 6, plate.y - tile - 7, fminf(plate.w - 12, 4 * tile), tile);
}

static void plate_above(const rs_actors *actors, rs_actor *player, float room)
{
    const float width = floorf(fminf(room - GAP, WIDEST_PLATE));
    const float height = rs_field_plate_height(&actors->frame->moment.board->units[player->unit]);
    const float pointer = rs_focused_unit(actors->frame) == player->unit ? POINTER_ROOM : 0;
    const float top = roundf(fmaxf(player->body.bounds.y - height - GAP, RS_FIELD_TOP)) - pointer;
    player->spot.plate = RS_RECT(player->spot.feet.x - width / 2, top, width, height);
    const float tile = tile_for(width);
    player->spot.tiles.box = RS_RECT(player->spot.plate.x + 6, top + height + 7, fminf(width - 12, 4 * tile), tile);
}

/* The plates may spread as far as `reach` from the side's outer edge, for portraits or to stay legible. */
static void form_line(rs_actors *actors, const army *men, float reach)
{
    const rs_frame *frame = actors->frame;
    const float count = (float)men->count;
    const float cell = fminf(men->width / count, 400);
    const float spread = fminf(reach / count, WIDEST_PLATE + GAP);
    const float pitch = fmaxf(cell, spread - GAP >= PORTRAIT_PLATE ? spread : fminf(spread, LEGIBLE_CELL));
    const float width = floorf(fminf(pitch - GAP, WIDEST_PLATE));
    const float top = frame->height - FOOT - PORTRAIT_HEIGHT;
    const float height = fminf(cell * 1.25f, men->count == 1 ? 290 : 250);
    for (size_t i = 0; i < men->count; i++) {
        const float along = men->width / 2 + cell * ((float)i + 0.5f - count / 2);
        const rs_point feet = {x_at(men, along), top - (i % 2 == 1 ? 96 : 18)};
        rs_actor *player = stand(actors, men, men->units[i], feet, height * (i % 2 == 1 ? 0.9f : 1), cell * 1.2f);
        if (!player) { continue; }
        const float x = pitch > cell ? x_at(men, men->width + GAP / 2.0f - pitch * (count - (float)i - 0.5f)) : feet.x;
        const float plain = rs_field_plate_height(&frame->moment.board->units[player->unit]);
        plate_below(player, RS_RECT(x - width / 2, top, width, width >= PORTRAIT_PLATE ? PORTRAIT_HEIGHT : plain));
    }
}

static void form_back_rank(rs_actors *actors, const army *men, rank row, float height)
{
    const float ground = actors->frame->height - BACK_RANK;
    for (size_t i = row.first; i < row.first + row.count; i++) {
        const bool boss = i < men->bosses;
        const float room = row.cell * weight_of(men, i, 1);
        const rs_point feet = {x_at(men, row.along + room / 2), ground + (boss ? 26.0f : 0)};
        const float tallest = feet.y - RS_FIELD_TOP - rs_small_plate_height(1) - 2 * GAP;
        rs_actor *player =
            stand(actors, men, men->units[i], feet, fminf(height * (boss ? 1.6f : 0.92f), tallest), room);
        if (player) { plate_above(actors, player, room); }
        row.along += room;
    }
}

static void form_front_rank(rs_actors *actors, const army *men, rank row, float height)
{
    const rs_frame *frame = actors->frame;
    const float top = frame->height - FOOT - rs_small_plate_height(1);
    const float width = floorf(fminf(row.cell - GAP, WIDEST_PLATE - 40));
    for (size_t i = 0; i < row.count; i++) {
        const rs_point feet = {x_at(men, row.along + row.cell * ((float)i + 0.5f)), top - 12};
        const size_t member = row.first + i;
        rs_actor *player =
            stand(actors, men, men->units[member], feet, height * (member < men->bosses ? 1.2f : 1), row.cell);
        if (!player) { continue; }
        const float tall = rs_field_plate_height(&frame->moment.board->units[player->unit]);
        plate_below(player, RS_RECT(feet.x - width / 2, top, width, tall));
    }
}

/* Parts the fighters from `first` on into a back and a front rank, on the ground beyond `along`. */
static void plan_ranks(const army *men, size_t first, float along, rank *back, rank *front)
{
    const size_t count = men->count - first;
    size_t behind = 0;
    while (weight_of(men, first, behind + 1) <= weight_of(men, first, count) / 2 + 0.5f && behind < count) { behind++; }
    const float weight = fmaxf(weight_of(men, first, behind), 1);
    const float ahead = fmaxf((float)(count - behind), 1);
    /* Equal ranks stand half a place apart, so that each figure shows between two others. */
    const float stagger = weight == ahead ? (men->width - along) / (2 * ahead + 1) * (ahead < 4 ? 1.0f : 0.5f) : 0;
    const float width = men->width - along - stagger;
    *back = (rank){first, behind, along, width / weight};
    *front = (rank){first + behind, count - behind, along + stagger, width / ahead};
    /* A boss looms at the back. Without one, those listed first hold the front. */
    if (men->bosses == 0) {
        *front = (rank){first, front->count, along, front->cell};
        *back = (rank){first + front->count, behind, along + stagger, back->cell};
    }
}

/* The ground that a lone boss takes for itself, ahead of both ranks; 0 if the rest would be cramped. */
static float lead_of(const army *men)
{
    if (men->bosses != 1) { return 0; }
    if (men->count == 1) { return men->width; }
    const float lead = fminf(men->width * 0.54f, 350);
    rank back;
    rank front;
    plan_ranks(men, 1, lead, &back, &front);
    return fminf(back.cell, front.cell) >= ROOMY_CELL ? lead : 0;
}

/* Returns false, having placed nobody, if the side is too large for two ranks. */
static bool form_ranks(rs_actors *actors, const army *men)
{
    const float lead = lead_of(men);
    const bool led = lead > 0;
    rank back;
    rank front;
    plan_ranks(men, led ? 1 : 0, lead, &back, &front);
    const float cell = fminf(back.cell, front.cell);
    if (!led && cell < NARROWEST_CELL) { return false; }

    if (led) {
        const rs_point feet = {x_at(men, lead / 2), actors->frame->height - 104};
        rs_actor *boss = stand(actors, men, men->units[0], feet, 296, lead);
        if (boss) { plate_above(actors, boss, lead); }
    }
    const float height = fminf(cell * HEIGHT_PER_WIDTH, 180);
    form_back_rank(actors, men, back, height);
    form_front_rank(actors, men, front, height);
    return true;
}

static bool fights_for(const rs_board *board, int32_t unit, const army *men)
{
    return unit != RS_NO_UNIT && (board->units[unit].side != 0) == men->side;
}

/* Who stands for a roster: the fighter in focus, or else the last to have acted or been aimed at. */
static int32_t champion_of(const rs_frame *frame, const army *men)
{
    const rs_board *board = frame->moment.board;
    const int32_t focus = rs_focused_unit(frame);
    if (fights_for(board, focus, men)) { return focus; }
    RS_EACH_RECENT (cue, frame) {
        if (cue->type != RS_EVENT_TURN && cue->type != RS_EVENT_ACTION) { continue; }
        const int32_t target = rs_unit_index(board, rs_as_text(rs_at(rs_get(cue->event, RS_KEY(targets)), 0), NULL));
        if (fights_for(board, cue->actor, men)) { return cue->actor; }
        if (fights_for(board, target, men)) { return target; }
    }
    return men->units[0];
}

static void form_roster(rs_field_plan *field, const army *men)
{
    const rs_frame *frame = field->actors.frame;
    const float left = fminf(men->near, x_at(men, men->width));
    const rs_rect panel = {left, frame->height - FOOT - ROSTER_HEIGHT, men->width, ROSTER_HEIGHT};
    const rs_rect inner = rs_rect_inset(panel, GAP);
    field->rosters[men->side] = panel;

    size_t rows = 1;
    size_t columns = men->count;
    while (inner.h / (float)(rows + 1) / 1.15f > inner.w / (float)columns) {
        rows++;
        columns = (men->count + rows - 1) / rows;
    }
    const rs_point pitch = {inner.w / (float)columns, inner.h / (float)rows};
    const float size = floorf(fminf(pitch.x, pitch.y / 1.15f) * 0.92f);
    for (size_t i = 0; i < men->count; i++) {
        const size_t row = i / columns;
        const rs_point centre = {inner.x + pitch.x * ((float)(i % columns) + 0.5f),
                                 inner.y + pitch.y * ((float)row + 0.5f) - size * 0.07f};
        if ((size_t)men->units[i] >= frame->moment.board->unit_count) { continue; }
        field->tokens[field->token_count++] = (rs_token){men->units[i], rs_rect_around(centre, size, size)};
    }
    const float room = fminf(men->width, 380);
    const rs_point feet = {x_at(men, room / 2), panel.y - 16};
    rs_actor *champion = stand(&field->actors, men, champion_of(frame, men), feet, 186, room);
    if (champion) { plate_above(&field->actors, champion, room); }
}

/* The actors cannot hold a whole roster, so only the tokens that this turn is about join it. */
static void call_up(rs_field_plan *field, int32_t unit)
{
    if (rs_actors_find(&field->actors, unit)) { return; }
    for (const rs_token *token = field->tokens; token < field->tokens + field->token_count; token++) {
        if (token->unit == unit) { rs_actors_add(&field->actors, unit, (rs_spot){.prop = token->box}); }
    }
}

/* How far from the left margin the heroes' plates may reach: over the aisle, and under a boss who has come forward. */
static float heroes_reach(const army *foes)
{
    return foes->near + lead_of(foes) - RS_FIELD_MARGIN - GAP;
}

void rs_field_lay_out(rs_field_plan *field, const rs_frame *frame)
{
    static const size_t longest_line[RS_SIDES] = {3, 2};
    *field = (rs_field_plan){.actors = {.frame = frame}};
    army armies[RS_SIDES];
    take_sides(frame, armies);
    for (int side = 0; side < RS_SIDES; side++) {
        const army *men = &armies[side];
        if (men->count == 0) { continue; }
        if (men->bosses == 0 && men->count <= longest_line[side]) {
            form_line(&field->actors, men, side == 0 ? heroes_reach(&armies[1]) : 0);
        } else if (!form_ranks(&field->actors, men)) {
            form_roster(field, men);
        }
    }
    const rs_board *board = frame->moment.board;
    const rs_value *targets = rs_get(board->action, RS_KEY(targets));
    for (size_t i = 0; field->token_count > 0 && i < rs_size(targets) && i < RS_ACTORS_MAX; i++) {
        call_up(field, rs_unit_index(board, rs_as_text(rs_at(targets, i), NULL)));
    }
}
