/* The card duel: two fighters with a table between them. This file has its pace, its cast and the order of drawing. */
#include <math.h>

#include "scenes/cards/table.h"
#include "scenes/scenes.h"

enum { TILE = 40, LABEL_TICKS = 48 };

static rs_pace card_pace(const rs_cue *cue, const rs_board *board)
{
    enum { CROWD = 10 }; /* with more cards than this about, they are dealt faster */
    const int32_t apart = board->card_count > CROWD ? 2 : 4;
    if (rs_has_text(cue->event, RS_KEY(to), "spent")) { return (rs_pace){.hold = 1, .length = RS_DEAL_TICKS}; }
    if (rs_has_text(cue->event, RS_KEY(to), "discard")) {
        return (rs_pace){.hold = 2 * apart, .length = RS_DISCARD_TICKS};
    }
    return (rs_pace){.hold = apart, .length = RS_DEAL_TICKS};
}

/* A phase is brisk, but it lets the cards of the one before it land. */
static rs_pace phase_pace(const rs_cue *cue)
{
    if (rs_has_text(cue->event, RS_KEY(name), "resolve")) {
        return (rs_pace){.hold = 16, .length = RS_DEAL_TICKS, .settles = true};
    }
    return (rs_pace){.hold = rs_has_text(cue->event, RS_KEY(name), "end") ? 12 : 6, .length = RS_DEAL_TICKS};
}

static rs_pace own_pace(const rs_cue *cue, const rs_board *board, rs_pace common)
{
    const rs_value *event = cue->event;
    switch (cue->type) {
    case RS_EVENT_COMMIT:
    case RS_EVENT_REVEAL:
        return (rs_pace){.hold = RS_SEAL_TICKS - RS_SEAL_TRAVEL_TICKS, .length = RS_SEAL_TICKS, .settles = true};
    case RS_EVENT_ROUND: return (rs_pace){.hold = 4, .length = 30};
    case RS_EVENT_PHASE: return phase_pace(cue);
    case RS_EVENT_CARD: return card_pace(cue, board);
    case RS_EVENT_TURN:
        return rs_get_flag(event, RS_KEY(skipped)) ? common
                                                   : (rs_pace){.hold = 6, .length = RS_TURN_TICKS, .settles = true};
    case RS_EVENT_CHOICE: return (rs_pace){.hold = 24, .length = 24};
    case RS_EVENT_CLASH:
        return (rs_pace){.hold = rs_has_text(event, RS_KEY(outcome), "unopposed") ? RS_FACE_OFF_TICKS
                                                                                  : RS_IMPACT_TICKS + 10,
                         .length = 48};
    case RS_EVENT_ACTION: return (rs_pace){.hold = common.hold - 6, .length = common.length};
    case RS_EVENT_MISS: return (rs_pace){.hold = 14, .length = 56};
    case RS_EVENT_STATUS: return cue->change == RS_CHANGE_TICKED ? (rs_pace){.hold = 4, .length = LABEL_TICKS} : common;
    case RS_EVENT_GAUGE:
        return rs_has_text(event, RS_KEY(cause), "refund") ? (rs_pace){.hold = 2, .length = LABEL_TICKS} : common;
    default: return common;
    }
}

static rs_pace pace(const rs_cue *cue, const rs_cue *previous, const rs_board *board)
{
    rs_pace paced = own_pace(cue, board, rs_common_pace(cue, previous, board));
    if (previous && previous->type == RS_EVENT_SPAWN && cue->type != RS_EVENT_SPAWN) { paced.settles = true; }
    return paced;
}

/* A status that hurts or heals is named on its number; any other says what it does. */
static void say_firing(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_cue *next = rs_cue_beside(frame, cue, 1);
    if (next && rs_has_text(next->event, RS_KEY(status), rs_get_text(cue->event, RS_KEY(name), ""))) { return; }
    const rs_colour colour = rs_mix(rs_effect_helps(cue->event) ? RS_GREEN : RS_RED, RS_WHITE, 0.4f);
    const char *text = rs_get_text(cue->event, RS_KEY(text), "");
    const rs_phrase title = rs_effect_title(cue->event);
    const rs_phrase words = *text ? rs_words("%s: %s", title.text, text) : title;
    rs_label_add(label, (rs_chip){words, rs_status_icon(frame->canvas, cue->event), colour, .edged = true, .size = 13});
}

static void say_refund(const rs_cue *cue, rs_label *label)
{
    const char *gauge = rs_get_text(cue->event, RS_KEY(gauge), "");
    const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), 0);
    const rs_phrase words = applied > 0 ? rs_words("+%s %s back", rs_brief(applied).text, gauge)
                                        : rs_words("%s is full", rs_words_of_id(gauge).text);
    if (rs_get_int(cue->event, RS_KEY(amount), 0) <= 0) { return; }
    rs_label_add(label,
                 (rs_chip){words, rs_icon_for_name(gauge, NULL), applied > 0 ? RS_VIOLET : RS_QUIET, .edged = true});
}

static void reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_value *event = cue->event;
    if (cue->type == RS_EVENT_MISS) {
        *label = (rs_label){.unit = cue->actor};
        const rs_phrase words = rs_words("%s cancelled", rs_get_text(event, RS_KEY(name), "Card"));
        rs_label_add(label, (rs_chip){words, NULL, rs_mix(RS_RED, RS_WHITE, 0.4f), .edged = true});
    } else if (cue->type == RS_EVENT_STATUS && cue->change == RS_CHANGE_TICKED) {
        say_firing(frame, cue, label);
    } else if (cue->type == RS_EVENT_GAUGE && rs_has_text(event, RS_KEY(cause), "refund")) {
        say_refund(cue, label);
    } else if (cue->type == RS_EVENT_TURN && rs_get_flag(event, RS_KEY(skipped))) {
        label->text = rs_words("STUNNED");
    } else if ((cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_HEAL) &&
               rs_get_text(event, RS_KEY(status), NULL)) {
        label->caption = rs_capitals(rs_get_text(event, RS_KEY(source), NULL));
        label->icon = rs_icon_for_name(rs_get_text(event, RS_KEY(status), NULL), label->icon);
    } else if (cue->type == RS_EVENT_DAMAGE && rs_get_int(event, RS_KEY(guarded), 0) > 0) {
        rs_label_add(label, (rs_chip){rs_words("%s guarded", rs_brief(rs_get_int(event, RS_KEY(guarded), 0)).text),
                                      "guard", RS_ICE});
    }
}

/* A turn is one side's choice, but the clashes that follow in the same turn belong to both. */
static bool is_choosing(const rs_table *table)
{
    return table->round.hands[0].turn && !table->round.laid;
}

static bool is_stunned(const rs_table *table, int side)
{
    const rs_cue *turn = table->round.hands[side].turn;
    return turn && rs_get_flag(turn->event, RS_KEY(skipped)) && !table->round.phases[RS_PHASE_END] &&
           !table->frame->moment.board->reveal && !table->frame->moment.board->end;
}

/* Whether a side's card is holding the other's off at this moment. */
static bool is_guarding(const rs_table *table, int side)
{
    if (table->round.clashes == 0) { return false; }
    const rs_slot *slot = &table->round.slots[table->round.clashes - 1];
    return !slot->closed && rs_has_text(slot->clash->event, RS_KEY(outcome), "guard") &&
           rs_get_int(slot->clash->event, RS_KEY(winner), RS_NOBODY) == side &&
           rs_cue_age(&table->frame->moment, slot->clash) > RS_IMPACT_TICKS;
}

/* A `miss` is a cancelled card. Only one that a dodge has cancelled is worth a sidestep. */
static bool is_dodging(const rs_table *table, int side)
{
    const rs_round *round = &table->round;
    const rs_cue *miss = rs_moment_find(&table->frame->moment, RS_EVENT_MISS, side);
    for (size_t i = round->clashes; miss && i-- > 0;) {
        const rs_slot *slot = &round->slots[i];
        if (slot->clash && slot->clash < miss) { return rs_has_text(rs_slot_face(slot, side), RS_KEY(kind), "dodge"); }
    }
    return false;
}

static rs_spot spot_of(const rs_table *table, int side)
{
    const float width = table->frame->width;
    const float room = table->middle.x;
    const float x = roundf(room * 0.52f);
    const rs_rect plate = table->seats[side].plate;
    const float row = room - plate.h / 2;
    return (rs_spot){
        .feet = {side == 0 ? x : width - x, table->strip.y - 2},
        .height = fminf(288, room * 0.95f),
        .max_width = room * 0.87f,
        .mirrored = side == 1,
        .braced = is_guarding(table, side),
        .stands_firm = !is_dodging(table, side),
        .dazed = is_stunned(table, side),
        .fade = table->chooser == side ? 1.0f : 0, /* the menu takes its place */
        .plate = rs_table_clash_box(table),        /* the real plates are beyond the labels' area */
        .tiles = {{side == 0 ? plate.x + 4 : plate.x + plate.w - 8 - row, plate.y + plate.h + 12, row, TILE},
                  side == 0 ? RS_LEFT : RS_RIGHT}};
}

static void draw_plate(const rs_table *table, const rs_actor *player)
{
    const rs_frame *frame = table->frame;
    const rs_round *round = &table->round;
    const int side = player->unit;
    const bool leads = round->opened && rs_get_int(round->opened->event, RS_KEY(lead), RS_NOBODY) == side;
    rs_plate plate = {.unit = side,
                      .box = table->seats[side].plate,
                      .mirrored = side == 1,
                      .unlit = !is_choosing(table),
                      .tag = leads && !frame->moment.board->end ? "LEAD" : NULL};
    for (size_t i = 0; i < RS_RESOURCES; i++) {
        const char *name = rs_resource_names[i];
        const rs_gauge *gauge = rs_unit_gauge(&frame->moment.board->units[side], name);
        plate.gauges[i].name = name;
        if (table->chooser == side) {
            plate.gauges[i].locked = rs_get_int(rs_get(frame->prompt, RS_KEY(locked)), name, 0);
            plate.gauges[i].left = rs_get_int(rs_get(frame->prompt, RS_KEY(left)), name, 0);
        } else if (gauge && !frame->moment.board->end) {
            plate.gauges[i].locked = rs_round_locked(round, side, i);
            plate.gauges[i].left = gauge->value;
        }
    }
    rs_draw_plate(frame, &plate);
    rs_draw_tiles(frame, side, player->spot.tiles);
}

static void draw(const rs_frame *frame)
{
    rs_table table;
    rs_table_lay(frame, &table);
    rs_actors actors = {.frame = frame, .ringless = !is_choosing(&table)};
    for (int side = 0; side < RS_SIDES; side++) { rs_actors_add(&actors, side, spot_of(&table, side)); }

    const rs_rect apron = {0, table.caption.y, frame->width, frame->height - table.caption.y};
    rs_shade_rect(frame->canvas, apron, 0, rs_gradient_down(apron, rs_fade(RS_NIGHT, 0), rs_fade(RS_NIGHT, 0.85f)));
    if (actors.count == 0) { return; }
    rs_table_draw_slots(&table);
    rs_push_alpha(frame->canvas, 1 - rs_closeness(frame));
    rs_table_draw_caption(&table);
    rs_table_draw_clash(&table);
    rs_pop(frame->canvas);
    rs_draw_actors(&actors); /* over the cards, which they cross to strike */
    for (size_t i = 0; i < actors.count; i++) { draw_plate(&table, &actors.players[i]); }
    rs_table_draw_heading(&table);
    rs_table_draw_hands(&table);
    rs_table_draw_seal(&table);
    const float top = table.heading.y + table.heading.h + TILE + 18;
    rs_draw_labels(&actors, RS_RECT(16, top, frame->width - 32, table.strip.y - top), reword);
}

static rs_rect menu_box(const rs_frame *frame)
{
    rs_table table;
    rs_table_lay(frame, &table);
    return table.menu;
}

extern const struct rs_scene_screens rs_cards_screens;

static const rs_ending endings[] = {{"defeat", "By knockout"}, {"rounds", "The last round is over"}, {0}};

const rs_scene rs_cards_scene = {.rules = "cards",
                                 .backdrop = "arena",
                                 .light = RS_RGB(0xe0cce4),
                                 .lift = 40,
                                 .draw = draw,
                                 .pace = pace,
                                 .menu_box = menu_box,
                                 .screens = &rs_cards_screens,
                                 .billing = {"Cards", "Declare in secret, then clash", "spell", RS_VIOLET},
                                 .endings = endings};
