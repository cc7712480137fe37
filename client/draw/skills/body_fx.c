/* Statuses and falls, made of the same layers as the skills. */
#include "draw/skills/layer_tables.h"
#include "draw/skills/recipes.h"

#define FOR_EVER 1e6f

// clang-format off
static const struct {
    rs_stuff stuff;
    const rs_fx_layer *layers;
} effects[RS_BODY_COUNT] = {
    [RS_BODY_BURNING] = {RS_STUFF_FIRE, LAYERS(
        {MOTIF(FLAME), 0, 50, 36, AT(CHEST, 0, 40, 62, 70), BY(0, -44), LOOPS | VARIED | POPS | SHRINKS, .count = 5})},
    [RS_BODY_POISONED] = {RS_STUFF_VENOM, LAYERS(
        {MOTIF(BUBBLE), 0, 80, 10, AT(CHEST, 0, 0, 66, 40), BY(0, -130, 16), LOOPS | VARIED | POPS, .count = 5,
         .growth = 1.6f})},
    [RS_BODY_FROZEN] = {RS_STUFF_ICE, LAYERS(
        {MOTIF(CRYSTAL), -FOR_EVER, FOR_EVER, 74, AT(FEET, 0, 6, 66), STAYS, ROW | VARIED, .count = 5, .fan = 28},
        {MOTIF(FLAKE), 0, 110, 15, AT(CHEST, 0, -70, 76, 30), BY(0, 120), LOOPS | POPS | SHRINKS, .count = 3,
         .spin = 120})},
    [RS_BODY_DAZED] = {RS_STUFF_GOLD, LAYERS(
        {MOTIF(STAR), 0, 120, 15, AT(TOP, 0, 12), STAYS, LOOPS | SWAYS, .count = 3, .orbit = 56, .turns = 1})},
    [RS_BODY_ASLEEP] = {RS_STUFF_STEEL, LAYERS(
        {MOTIF(SNORE), 0, 120, 9, AT(TOP, 20, 36), BY(50, -70), LOOPS | POPS | SHRINKS, .count = 3, .growth = 2.2f})},
    [RS_BODY_SHOCKED] = {RS_STUFF_SPARK, LAYERS(
        {MOTIF(ZIGZAG), 0, 36, 28, AT(CHEST, 0, 10, 76, 84), STAYS, LOOPS | VARIED | POPS | SHRINKS, .count = 3,
         .spin = 50})},
    [RS_BODY_BLEEDING] = {RS_STUFF_BLOOD, LAYERS(
        {MOTIF(DROP), 0, 60, 13, AT(CHEST, 0, 0, 46, 20), BY(0, 110), LOOPS | HASTENS | POPS | SHRINKS, .count = 3})},
    [RS_BODY_CURSED] = {RS_STUFF_DARK, LAYERS(
        {MOTIF(FLAME), 0, 150, 22, AT(CHEST, 0, -20), STAYS, LOOPS, .count = 3, .orbit = 88, .turns = 1})},
    [RS_BODY_MENDING] = {RS_STUFF_LEAF, LAYERS(
        {MOTIF(CROSS), 0, 90, 10, AT(CHEST, 0, 40, 80, 30), BY(0, -90), LOOPS | POPS | SHRINKS, .count = 2})},
    [RS_BODY_STRENGTHENED] = {RS_STUFF_GOLD, LAYERS(
        {MOTIF(CHEVRON), 0, 80, 15, AT(FEET, 0, -20, 80), BY(0, -90), LOOPS | ROW | POPS | SHRINKS, .count = 2})},
    [RS_BODY_WEAKENED] = {RS_STUFF_BLOOD, LAYERS(
        {MOTIF(CHEVRON), 0, 80, 15, AT(FEET, 0, -110, 96), BY(0, 90), LOOPS | ROW | POPS | SHRINKS, .count = 2,
         .angle = 180})},

    [RS_BODY_TOPPLES] = {RS_STUFF_SMOKE, LAYERS(DUST(30, 190))},
    [RS_BODY_CRUMBLES] = {RS_STUFF_SMOKE, LAYERS(
        {MOTIF(ROCK), 12, FOR_EVER, 40, AT(CHEST, 0, -50, 44), AT(FEET, 0, -52, 44), ROW | VARIED | HASTENS | BEHIND,
         .count = 3, .travel = 22, .spin = 140},
        {MOTIF(ROCK), 12, FOR_EVER, 36, AT(CHEST, 0, 40, 70), AT(FEET, 0, -18, 112), ROW | VARIED | HASTENS | BEHIND,
         .count = 6, .travel = 15, .spin = 140},
        DEBRIS(ROCK, 12, 14, AT(CHEST, 0, 0, 70, 60), 190, .count = 8),
        DUST(24, 210))},
    [RS_BODY_MELTS] = {RS_STUFF_SMOKE, LAYERS(
        {MOTIF(BUBBLE), 14, 56, 12, AT(FEET, 0, -10, 110), BY(0, -50), VARIED | POPS, .count = 7, .life = 16})},
    [RS_BODY_FADES] = {RS_STUFF_STEEL, LAYERS(
        {MOTIF(SPLAT), 20, FOR_EVER, 70, AT(FEET, 0), STAYS, BEHIND | POPS, ON_THE_GROUND, OF(SOOT)},
        {MOTIF(TWINKLE), 6, 56, 20, AT(CHEST, 0, 20, 80, 90), BY(0, -150, 30), VARIED | POPS | SHRINKS, .count = 14,
         .life = 28})},
};
// clang-format on

void rs_draw_body_fx(rs_canvas *canvas, rs_body_fx fx, const rs_fx_hit *hit, rs_fx_pass pass)
{
    if (fx == RS_BODY_NONE) { return; }
    const rs_shot shot = {.count = 1, .hits = {*hit}};
    rs_draw_layers(canvas, effects[fx].layers, effects[fx].stuff, &shot, pass);
}
