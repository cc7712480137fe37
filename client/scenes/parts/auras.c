/* Statuses show on the body, as well as on a tile. Their names say how. */
#include "draw/tags.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/motion.h"
#include "scenes/parts/timing.h"

enum { MOST_READ = 8, MOST_SHOWN = 2 };

static const struct {
    rs_body_fx fx;
    const char *stems;
} ailments[] = {
    {RS_BODY_BURNING, "burn ignit fire flame ablaze scorch ember"},
    {RS_BODY_POISONED, "poison venom toxi blight plague acid nightshade"},
    {RS_BODY_FROZEN, "froz freez frost hoarfrost chill ice"},
    {RS_BODY_ASLEEP, "sleep asleep drows slumber"},
    {RS_BODY_SHOCKED, "paraly shock electr"},
    {RS_BODY_DAZED, "stun daze confus dizz"},
    {RS_BODY_BLEEDING, "bleed blood wound rend lacerat gash"},
    {RS_BODY_CURSED, "curse hex doom haunt"},
};

static rs_body_fx aura_of(const rs_effect *effect)
{
    const rs_value *event = effect->event;
    const char *title = rs_get_text(event, RS_KEY(title), NULL);
    if (rs_effect_helps(event)) {
        if (rs_mentions(effect->name, "regen renew mend")) { return RS_BODY_MENDING; }
        return rs_get(event, RS_KEY(stat)) ? RS_BODY_STRENGTHENED : RS_BODY_NONE;
    }
    for (size_t i = 0; i < RS_COUNT(ailments); i++) {
        if (rs_mentions(title, ailments[i].stems) || rs_mentions(effect->name, ailments[i].stems)) {
            return ailments[i].fx;
        }
    }
    if (rs_has_text(event, RS_KEY(kind), "dot")) { return RS_BODY_POISONED; }
    return rs_get(event, RS_KEY(stat)) ? RS_BODY_WEAKENED : RS_BODY_NONE;
}

void rs_draw_auras(const rs_frame *frame, const rs_actor *player, const rs_figure *figure, rs_fx_pass pass)
{
    const rs_board *board = frame->moment.board;
    if (board->units[player->unit].down || board->end) { return; }
    bool held[RS_BODY_COUNT] = {[RS_BODY_DAZED] = player->spot.dazed};
    size_t read = 0;
    for (size_t i = board->effect_count; i-- > 0 && read < MOST_READ;) {
        if (board->effects[i].unit != (size_t)player->unit || board->effects[i].shield) { continue; }
        held[aura_of(&board->effects[i])] = true;
        read++;
    }
    const rs_fx_hit hit = {rs_fx_body_of(player), rs_idle_ticks(frame), (uint32_t)player->unit};
    rs_push(frame->canvas,
            (rs_view){.offset = {figure->feet.x - player->figure.feet.x, figure->feet.y - player->figure.feet.y},
                      .fade = figure->fade});
    for (int fx = RS_BODY_NONE + 1, shown = 0; fx < RS_BODY_COUNT && shown < MOST_SHOWN; fx++) {
        if (!held[fx]) { continue; }
        rs_push_tag(frame->canvas, "aura", board->units[player->unit].id, fx);
        rs_draw_body_fx(frame->canvas, (rs_body_fx)fx, &hit, pass);
        rs_pop(frame->canvas);
        shown++;
    }
    rs_pop(frame->canvas);
}
