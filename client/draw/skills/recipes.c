/* The 24 skill effects. Each lists its wind-up, its delivery, its impact and what it leaves behind, in the order of
 * drawing. */
#include "draw/skills/recipes.h"

#include "draw/skills/layer_tables.h"

// clang-format off

/* A glint on the weapon as it is drawn back. */
#define GLINT {MOTIF(TWINKLE), -22, -8, 34, AT(WEAPON, 0), STAYS, ONCE | POPS | SHRINKS, .spin = 90}

/* Power gathers at the weapon until `until`. */
#define GATHER(motif, until) \
    {PART(GLOW), -44, (until) + 8, 110, AT(WEAPON, 0), STAYS, ONCE}, \
    {MOTIF(motif), -42, until, 22, BY(0, 0, 110, 110), AT(WEAPON, 0), ONCE | RADIAL | HASTENS | POPS, .count = 7, \
     .life = 15, .growth = 0.4f, .spin = 60}

/* A circle under the one who casts. */
#define CIRCLE \
    {MOTIF(RUNES), -43, -4, 105, AT(USER_FEET, 0), STAYS, ONCE | BEHIND | POPS | FADES, .spin = 70, ON_THE_GROUND}

/* Flecks of the element of a weapon that has one. */
#define FLECKS \
    {MOTIF(FLECK), 0, 34, 27, AT(CHEST, 0, 0, 30, 50), BY(20, -30, 130, 110), \
     ELEMENTAL | RADIAL | VARIED | SLOWS | SHRINKS, .count = 9, .spin = 50}

static const rs_recipe recipes[RS_FX_COUNT] = {
    [RS_FX_NONE] = {.layers = (const rs_fx_layer[]){{0}}},

    [RS_FX_SLASH] = {RS_STANCE_DASH, RS_STUFF_STEEL, LAYERS(
        GLINT,
        {PART(STREAK), 0, 42, 6, AT(CHEST, -120, -130), AT(CHEST, 130, 120), SHRINKS | FLIPS, .travel = 3},
        {MOTIF(CRESCENT), -4, 17, 165, AT(CHEST, -60, -30), AT(CHEST, -8, 0), SLOWS | FADES | FLIPS, .angle = -70,
         .spin = 82, .travel = 12},
        FLECKS), .dyeable = true},

    [RS_FX_THRUST] = {RS_STANCE_DASH, RS_STUFF_STEEL, LAYERS(
        GLINT,
        {PART(STREAK), -3, 20, 4, AT(CHEST, -210, 0, 0, 42), BY(330, 0), ROW | SLOWS | SHRINKS, .count = 2,
         .travel = 9},
        {PART(RING), 0, 36, 30, AT(CHEST, 20, 0), BY(90, 0), AIMED | SLOWS, .count = 2, .life = 30, .growth = 2.6f,
         .flatness = 0.65f},
        {MOTIF(SPIKE), -4, 22, 215, AT(CHEST, -190, 0), AT(CHEST, 20, 0), SLOWS | SINKS, .travel = 10},
        FLECKS), .dyeable = true},

    [RS_FX_SMASH] = {RS_STANCE_LEAP, RS_STUFF_GOLD, LAYERS(
        {MOTIF(PUFF), -16, 0, 18, AT(USER_FEET, 0, 0, 50), BY(0, -10, 60), ONCE | ROW | VARIED | SLOWS | POPS | SHRINKS,
         .count = 4, .growth = 1.6f, OF(SMOKE)},
        {MOTIF(SPLAT), 0, 48, 150, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND, OF(SOOT)},
        {PART(RING), 0, 30, 70, AT(FEET, 0), STAYS, BEHIND | SLOWS, .count = 2, .life = 24, .growth = 3.4f,
         ON_THE_GROUND},
        {PART(STREAK), -5, 10, 4, AT(TOP, -50, -110, 90), AT(CHEST, -10, -40, 50), VARIED | SHRINKS, .count = 6,
         .travel = 5},
        {MOTIF(BLAST), 0, 17, 165, AT(FEET, -10, 0), STAYS, POPS | SINKS},
        DUST(2, 220),
        DEBRIS(ROCK, 0, 19, AT(FEET, 0, -30, 110, 30), 260, .count = 9, OF(STONE))), .dyeable = true, .rumble = 5},

    [RS_FX_CLAW] = {RS_STANCE_DASH, RS_STUFF_BLOOD, LAYERS(
        GLINT,
        {MOTIF(GASH), -3, 40, 135, AT(CHEST, 20, -34, 44, 24), BY(-24, 34), ROW | SLOWS | SPROUTS | FADES | FLIPS,
         .count = 3, .life = 40, .travel = 8, .angle = 28},
        FLECKS), .dyeable = true},

    [RS_FX_BITE] = {RS_STANCE_DASH, RS_STUFF_BLOOD, LAYERS(
        {MOTIF(JAW), -16, 24, 104, AT(CHEST, 0, 135), AT(CHEST, 0, 34), HASTENS | POPS | FADES, .travel = 16,
         .angle = 180},
        {MOTIF(JAW), -16, 24, 120, AT(CHEST, 0, -150), AT(CHEST, 0, -38), HASTENS | POPS | FADES, .travel = 16},
        {MOTIF(DROP), 14, 46, 11, AT(CHEST, 0, 0, 50), BY(0, 70), ROW | HASTENS | POPS | SHRINKS, .count = 4,
         .life = 24},
        FLECKS), .dyeable = true},

    [RS_FX_ARROW] = {RS_STANCE_SHOOT, RS_STUFF_STEEL, LAYERS(
        GLINT,
        {MOTIF(ARROW), -16, 0, 175, AT(WEAPON, 60, 0), AT(CHEST, 0), AIMED, .arc = 70, .trail = 9},
        {PART(RING), 0, 16, 20, AT(CHEST, 0), STAYS, SLOWS, .growth = 3.5f},
        {MOTIF(ARROW), 0, 46, 190, AT(CHEST, -12, -4), BY(14, 4), SLOWS | FADES, .travel = 4, .angle = 24, .spin = -7},
        FLECKS), .dyeable = true},

    [RS_FX_VOLLEY] = {RS_STANCE_CAST, RS_STUFF_STEEL, LAYERS(
        {MOTIF(ARROW), -30, -6, 100, AT(WEAPON, 30, -40), BY(260, -560, 90), ONCE | AIMED, .count = 6, .life = 12,
         .trail = 4},
        {MOTIF(ARROW), -18, 20, 96, BY(-330, -520), AT(SIDE, 0, -20, 130, 20), ONCE | AIMED, .count = 20, .life = 14,
         .arc = 60, .trail = 5},
        {MOTIF(ARROW), 0, 48, 84, AT(SIDE, 0, 0, 140, 20), STAYS, ONCE | VARIED | FADES, .count = 9, .life = 32,
         .angle = 66},
        {MOTIF(ARROW), 0, 40, 110, AT(CHEST, 0), STAYS, FADES, .angle = 56},
        FLECKS), .dyeable = true},

    [RS_FX_FIREBALL] = {RS_STANCE_CAST, RS_STUFF_FIRE, LAYERS(
        GATHER(FLECK, -20),
        {MOTIF(BALL), -38, -17, 8, AT(WEAPON, 0), STAYS, ONCE, .growth = 4.6f, .spin = 400},
        {MOTIF(SPLAT), 0, 48, 130, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND, OF(SOOT)},
        {MOTIF(COMET), -18, 1, 105, AT(WEAPON, 0), AT(CHEST, 0), AIMED | HASTENS | POPS, .arc = 36},
        {MOTIF(BALL), -18, 1, 38, AT(WEAPON, 0), AT(CHEST, 0), HASTENS, .arc = 36, .spin = 620},
        {MOTIF(PUFF), 6, 46, 30, AT(CHEST, 0, -30, 60, 30), BY(0, -120, 30), VARIED | POPS | SHRINKS, .count = 4,
         .life = 30, OF(SMOKE)},
        {MOTIF(PUFF), 0, 20, 52, AT(CHEST, 0), BY(0, -10, 72, 72), RADIAL | VARIED | SLOWS | POPS | SHRINKS, .count = 7,
         .spin = 70},
        {MOTIF(FLAME), 2, 48, 66, AT(FEET, 0, 2, 90, 8), STAYS, VARIED | POPS | SHRINKS, .count = 6, .life = 36},
        {PART(GLOW), -4, 20, 220, AT(CHEST, 0), STAYS}), .dyeable = true},

    [RS_FX_METEOR] = {RS_STANCE_CAST, RS_STUFF_FIRE, LAYERS(
        CIRCLE,
        {MOTIF(ORB), -32, 0, 20, AT(FEET, 0), STAYS, BEHIND | HASTENS, .growth = 5.5f, .fade = 0.3f, ON_THE_GROUND,
         OF(SOOT)},
        {MOTIF(SPLAT), 0, 48, 140, AT(FEET, 0), STAYS, BEHIND | FADES, ON_THE_GROUND, OF(SOOT)},
        {MOTIF(ROCK), -28, 22, 15, BY(-240, -620), AT(SIDE, 0, 0, 190, 24), ONCE | VARIED, .count = 16, .life = 22,
         .spin = 300, .trail = 6},
        {MOTIF(COMET), -22, 1, 135, BY(-280, -500), AT(CHEST, 0), AIMED | POPS},
        {MOTIF(ROCK), -22, 1, 50, BY(-280, -500), AT(CHEST, 0), SOLID | POPS, .spin = 200},
        {MOTIF(BLAST), 0, 16, 170, AT(FEET, 0), STAYS, POPS | SINKS},
        DEBRIS(ROCK, 0, 20, AT(CHEST, 0, 30, 80, 50), 190, .count = 6),
        {MOTIF(FLECK), 6, 48, 36, AT(FEET, 0, 0, 110, 10), STAYS, VARIED | POPS | SHRINKS, .count = 4, .life = 32}),
        .dyeable = true, .rumble = 6, .gloom = 0.3f},

    [RS_FX_ICE] = {RS_STANCE_CAST, RS_STUFF_ICE, LAYERS(
        GATHER(CHIP, -16),
        {MOTIF(SPLAT), -8, 48, 150, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND},
        {MOTIF(CRYSTAL), -22, 14, 36, AT(FEET, -210, 0, 110), STAYS, ROW | SPROUTS | SINKS, .count = 6, .life = 20,
         .taper = 2.4f, .angle = 20},
        {MOTIF(CRYSTAL), -3, 24, 290, AT(FEET, 0, -4, 62), STAYS, BEHIND | ROW | SPROUTS, .count = 4, .fan = 24},
        {MOTIF(CRYSTAL), -2, 24, 175, AT(FEET, 0, 8, 84), STAYS, ROW | VARIED | SPROUTS, .count = 5, .fan = 36},
        {MOTIF(CHIP), 24, 50, 36, AT(FEET, 0, -130, 90, 100), BY(0, 50, 170, 90), RADIAL | VARIED | SHRINKS,
         .count = 14, .arc = 50, .spin = 300})},

    [RS_FX_BLIZZARD] = {RS_STANCE_CAST, RS_STUFF_ICE, LAYERS(
        CIRCLE,
        GATHER(FLAKE, -18),
        {MOTIF(PUFF), -2, 50, 62, AT(SIDE, 0, 0, 120, 10), STAYS, ONCE | BEHIND | VARIED | POPS | FADES, .count = 5,
         .life = 42, .flatness = 0.6f},
        {MOTIF(SWOOSH), -22, 34, 120, BY(-520, -40), AT(SIDE, 200, -90, 0, 110), ONCE | BEHIND | VARIED | FADES,
         .count = 5, .life = 26, .angle = 186, .fade = 0.4f},
        {PART(STREAK), -22, 34, 7, BY(-620, -70), AT(SIDE, 260, -85, 40, 125), ONCE | VARIED | SHRINKS, .count = 22,
         .life = 18, .trail = 7, .arc = -24},
        {MOTIF(FLAKE), -24, 38, 34, BY(-560, -70), AT(SIDE, 230, -85, 30, 125), ONCE | VARIED | POPS | SHRINKS,
         .count = 22, .life = 26, .spin = 260, .arc = -24},
        {MOTIF(ORB), -24, 38, 7, BY(-620, -70), AT(SIDE, 260, -85, 40, 135), ONCE | VARIED | SHRINKS, .count = 20,
         .life = 20},
        {MOTIF(CRYSTAL), 0, 48, 64, AT(FEET, 0, 6, 50), STAYS, ROW | VARIED | SPROUTS | FADES, .count = 3,
         .angle = 30}),
        .gloom = 0.3f},

    [RS_FX_LIGHTNING] = {RS_STANCE_CAST, RS_STUFF_SPARK, LAYERS(
        GATHER(ZIGZAG, -10),
        {MOTIF(SPLAT), 0, 48, 120, AT(FEET, 0), STAYS, BEHIND | FADES, ON_THE_GROUND, OF(SOOT)},
        {MOTIF(BLAST), 0, 18, 250, AT(FEET, 0), STAYS, BEHIND | POPS | SHRINKS},
        {PART(BOLT), -3, 20, 19, AT(TOP, 20, -150), AT(CHEST, 0, -10), SHRINKS, .travel = 3},
        {MOTIF(PUFF), -32, 30, 78, AT(TOP, 20, -160, 120, 0), STAYS, ROW | VARIED | POPS | SHRINKS, .count = 4,
         .life = 52, .flatness = 0.35f, OF(SMOKE)},
        {MOTIF(ZIGZAG), 10, 48, 30, AT(CHEST, 0, 10, 90, 100), STAYS, VARIED | POPS, .count = 9, .life = 9,
         .spin = 60}),
        .silhouette = true, .rumble = 4, .gloom = 0.45f},

    [RS_FX_WAVE] = {RS_STANCE_CAST, RS_STUFF_WATER, LAYERS(
        GATHER(DROP, -22),
        {MOTIF(POOL), 2, 50, 125, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND},
        {MOTIF(WAVE), -28, 26, 200, AT(NEAR, -400, 14), AT(FAR, 90, 14), ONCE | SPROUTS | SINKS, .growth = 1.6f},
        DEBRIS(DROP, 2, 17, AT(TOP, 0, 30, 50, 30), 200, .count = 9)), .lift = 26},

    [RS_FX_TORNADO] = {RS_STANCE_CAST, RS_STUFF_WIND, LAYERS(
        GATHER(FLECK, -20),
        {MOTIF(FUNNEL), -22, 38, 130, AT(FEET, -260, 4), AT(FEET, 0, 4), BEHIND | SLOWS | POPS | SHRINKS, .travel = 26,
         .growth = 3},
        {MOTIF(SWOOSH), -6, 38, 42, AT(FEET, 4, -185, 0, -150), STAYS, ROW | POPS | SHRINKS | SWAYS, .count = 6,
         .life = 38, .taper = 4.2f, .orbit = 10, .turns = 3, .angle = -6},
        {MOTIF(FLECK), -4, 50, 19, AT(FEET, 0, -20), BY(0, -330), VARIED | POPS | SHRINKS, .count = 9, .life = 34,
         .orbit = 140, .turns = 1.6f, .spin = 500},
        DUST(-2, 130)), .dyeable = true, .lasting = true, .lift = 150},

    [RS_FX_QUAKE] = {RS_STANCE_CAST, RS_STUFF_STONE, LAYERS(
        {PART(RING), -26, -6, 40, AT(USER_FEET, 0), STAYS, ONCE | BEHIND | SLOWS, .growth = 4, ON_THE_GROUND},
        {PART(BOLT), -24, 48, 13, AT(USER_FEET, 40, 6), AT(FAR, 190, 14), ONCE | BEHIND | FADES, .travel = 26,
         .flatness = 0.35f, OF(FIRE)},
        {MOTIF(SLAB), -2, 42, 200, AT(FEET, 0, -6, 96), STAYS, BEHIND | ROW | SPROUTS | SINKS, .count = 2, .fan = 20},
        {MOTIF(SLAB), -2, 42, 112, AT(FEET, 0, 16, 112), STAYS, ROW | VARIED | SPROUTS | SINKS, .count = 4, .life = 40,
         .fan = 26},
        DEBRIS(ROCK, 0, 12, AT(FEET, 0, -40, 90), 190, .count = 5)), .lasting = true, .lift = 70, .rumble = 9},

    [RS_FX_HOLY] = {RS_STANCE_CAST, RS_STUFF_LIGHT, LAYERS(
        CIRCLE,
        {PART(STREAK), -22, 0, 5, AT(FEET, 0, -760), AT(FEET, 0), BEHIND | HASTENS},
        {PART(RING), -14, 44, 150, AT(FEET, 0), STAYS, BEHIND | POPS, ON_THE_GROUND},
        {MOTIF(COLUMN), -2, 34, 620, AT(FEET, 0), STAYS, BEHIND | FADES},
        {MOTIF(COLUMN), -2, 30, 620, AT(FEET, 0), STAYS, FADES, .fade = 0.68f},
        {PART(RING), 0, 44, 54, AT(TOP, 0, -50), BY(0, 26), POPS | SLOWS, .flatness = 0.7f, OF(GOLD)},
        {MOTIF(FEATHER), -6, 50, 40, AT(CHEST, 0, -130, 175, 130), BY(0, 120, 30), VARIED | POPS | SHRINKS | SWAYS,
         .count = 9, .life = 42, .angle = 50, .spin = 70, .orbit = 18, .turns = 1.2f}), .lasting = true, .gloom = 0.3f},

    [RS_FX_SHADOW] = {RS_STANCE_CAST, RS_STUFF_DARK, LAYERS(
        GATHER(FLECK, -18),
        {MOTIF(POOL), -26, 50, 60, AT(FEET, 0), STAYS, BEHIND | SLOWS | POPS | SHRINKS, .travel = 24, .growth = 3,
         ON_THE_GROUND},
        {PART(TENDRIL), -8, 40, 27, AT(FEET, 0, -6, 110), AT(TOP, 0, -40, 175), BEHIND | ROW | VARIED | SLOWS | SINKS,
         .count = 4, .travel = 14},
        {PART(TENDRIL), -5, 38, 20, AT(FEET, 0, 16, 120), AT(CHEST, 0, -30, 50), ROW | VARIED | SLOWS | SINKS,
         .count = 3, .travel = 12},
        {MOTIF(FLECK), 12, 50, 20, AT(FEET, 0, 0, 130, 10), BY(0, -130), VARIED | POPS | SHRINKS, .count = 6,
         .life = 24}),
        .lasting = true, .gloom = 0.75f},

    [RS_FX_POISON] = {RS_STANCE_CAST, RS_STUFF_VENOM, LAYERS(
        {MOTIF(FLASK), -42, -24, 40, AT(WEAPON, 0, -20), STAYS, ONCE | POPS, .spin = -30},
        {MOTIF(FLASK), -24, 0, 44, AT(WEAPON, 0, -20), AT(CHEST, 0), .arc = 130, .angle = -30, .spin = 420},
        {MOTIF(POOL), 0, 50, 125, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND},
        {MOTIF(PUFF), 0, 46, 92, AT(CHEST, 0, 30), BY(0, -20, 100, 70),
         BEHIND | RADIAL | VARIED | SLOWS | POPS | SHRINKS, .count = 5, .spin = 30, .fade = 0.1f, OF(DARK)},
        {MOTIF(PUFF), 0, 44, 70, AT(CHEST, 0, 30), BY(0, 66, 84), ROW | VARIED | SLOWS | POPS | SHRINKS, .count = 3,
         .spin = 30, .flatness = 0.25f},
        {MOTIF(FLASK), 0, 26, 44, AT(CHEST, 0), BY(-260, 0), SHRINKS, .arc = 90, .angle = 30, .spin = -130},
        {MOTIF(BUBBLE), 0, 50, 21, AT(CHEST, 0, 0, 120, 50), BY(0, -170, 20), VARIED | POPS, .count = 12, .life = 26})},

    [RS_FX_DRAIN] = {RS_STANCE_CAST, RS_STUFF_BLOOD, LAYERS(
        GATHER(TWINKLE, -16),
        {PART(STREAK), -14, 16, 4, AT(WEAPON, 0), AT(CHEST, 0), SHRINKS, .travel = 12, .arc = 20},
        {MOTIF(BALL), -4, 30, 46, AT(CHEST, 0), STAYS, POPS | SHRINKS, .growth = 0.5f, .spin = -500},
        {MOTIF(ORB), 0, 46, 19, AT(CHEST, 0, 0, 30, 50), AT(USER, 0), VARIED | POPS | SHRINKS, .count = 8, .life = 26,
         .arc = 120, .trail = 6},
        {MOTIF(ORB), 2, 48, 19, AT(CHEST, 0, 0, 30, 50), AT(USER, 0), VARIED | POPS | SHRINKS, .count = 7, .life = 26,
         .arc = -70, .trail = 6},
        {PART(GLOW), 20, 50, 170, AT(USER, 0), STAYS})},

    [RS_FX_BEAM] = {RS_STANCE_CAST, RS_STUFF_ARCANE, LAYERS(
        GATHER(TWINKLE, -6),
        {PART(BEAM), -4, 28, 31, AT(WEAPON, 0), AT(CHEST, 0), SHRINKS, .travel = 4},
        {PART(RING), -2, 28, 52, AT(WEAPON, 0), AT(CHEST, 0), AIMED | POPS, .count = 5, .life = 15, .growth = 1.5f,
         .flatness = 0.68f},
        {MOTIF(ORB), -36, 28, 6, AT(WEAPON, 0), STAYS, ONCE | SHRINKS, .travel = 32, .growth = 6},
        {MOTIF(TWINKLE), 0, 28, 104, AT(CHEST, 0), STAYS, POPS | SHRINKS, .count = 2, .fan = 22, .spin = 200},
        {MOTIF(FLECK), 4, 48, 20, AT(CHEST, 0), BY(110, 0, 50, 130), VARIED | SLOWS | SHRINKS, .count = 10,
         .life = 22}),
        .dyeable = true, .rumble = 3},

    [RS_FX_HEAL] = {RS_STANCE_CAST, RS_STUFF_LEAF, LAYERS(
        GATHER(LEAF, -10),
        {PART(GLOW), -14, 48, 190, AT(FEET, 0), STAYS, BEHIND, .flatness = 0.7f},
        {PART(SPIRAL), -14, 38, 13, AT(FEET, 0, -6), AT(TOP, 0, -10), .travel = 28, .orbit = 112, .turns = 3},
        {MOTIF(LEAF), -10, 48, 25, AT(FEET, 0, -10), AT(TOP, 0, -50), VARIED | POPS | SHRINKS, .count = 9, .life = 36,
         .orbit = 140, .turns = 0.8f, .angle = 40, .spin = 260},
        {MOTIF(CROSS), 2, 50, 19, AT(CHEST, 0, 0, 100, 70), BY(0, -90), VARIED | POPS | SHRINKS, .count = 5,
         .life = 28})},

    [RS_FX_BUFF] = {RS_STANCE_CAST, RS_STUFF_GOLD, LAYERS(
        {MOTIF(RUNES), -24, 48, 150, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, .spin = 120, .flatness = 0.72f},
        {PART(STREAK), -6, 40, 4, AT(FEET, 0, 0, 135, 10), BY(0, -330), VARIED | SHRINKS, .count = 10, .life = 20,
         .trail = 8},
        {MOTIF(CHEVRON), -8, 44, 64, AT(FEET, 0, -30), AT(TOP, 0, -50), POPS | SHRINKS, .count = 4, .life = 31},
        {MOTIF(TWINKLE), 18, 50, 18, AT(CHEST, 0, -30, 100, 90), STAYS, VARIED | POPS | SHRINKS, .count = 5,
         .life = 16}),
        .dyeable = true},

    [RS_FX_CURSE] = {RS_STANCE_CAST, RS_STUFF_DARK, LAYERS(
        GATHER(FLECK, -20),
        {MOTIF(SIGIL), 14, 50, 130, AT(FEET, 0), STAYS, BEHIND | POPS | FADES, ON_THE_GROUND},
        {MOTIF(SIGIL), -28, 26, 112, AT(TOP, 0, -70), AT(CHEST, 0), HASTENS | POPS | FADES, .travel = 34,
         .growth = 0.85f, .angle = -24, .spin = 24},
        {PART(RING), 2, 22, 90, AT(CHEST, 0), STAYS, SLOWS, .growth = 1.9f},
        {MOTIF(CHEVRON), 10, 50, 24, AT(CHEST, 0, -50, 120, 30), BY(0, 130), POPS | SHRINKS, .count = 5, .life = 22,
         .angle = 180, OF(ARCANE)}), .lasting = true, .gloom = 0.35f},

    [RS_FX_GUARD] = {RS_STANCE_CAST, RS_STUFF_STEEL, LAYERS(
        {PART(RING), -2, 24, 70, AT(FAR, 100, 0), STAYS, ONCE | BEHIND | SLOWS, .growth = 2, ON_THE_GROUND},
        {MOTIF(PLATE), -22, 40, 44, BY(-90, -70, 0, -120), AT(FAR, 66, -156, 0, -76),
         ONCE | ROW | HASTENS | POPS | SHRINKS, .count = 3, .travel = 16, .angle = -120, .spin = 120},
        {MOTIF(PLATE), -14, 44, 44, BY(120, -50, 0, -90), AT(FAR, 132, -156, 0, -114),
         ONCE | ROW | HASTENS | POPS | SHRINKS, .count = 4, .travel = 14, .angle = 120, .spin = -120},
        {MOTIF(TWINKLE), 0, 30, 34, AT(FAR, 110, -150, 30, -110), STAYS, ONCE | ROW | POPS | SHRINKS, .count = 3,
         .life = 14, .spin = 90}), .dyeable = true},
};

static const rs_fx_layer *const flip_books[] = {
    LAYERS({PART(FLIP_BOOK), -14, 34, 170, AT(CHEST, 0), STAYS}),
    LAYERS({PART(FLIP_BOOK), -14, 34, 170, AT(SIDE, 0, -130), STAYS, ONCE | ROW}),
};
// clang-format on

rs_recipe rs_flip_book_recipe(rs_stance stance, bool spread)
{
    return (rs_recipe){stance, RS_STUFF_STEEL, flip_books[spread]};
}

const rs_recipe *rs_recipe_of(rs_skill_fx fx)
{
    return &recipes[fx];
}
