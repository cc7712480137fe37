/* The skill effects. Each has a wind-up, a delivery, an impact and something left behind, and a shape that no other
 * has, so that it can be named from a grey still. */
#ifndef RS_DRAW_SKILL_FX_H
#define RS_DRAW_SKILL_FX_H

/* Each effect's constant, and the name that `fx` knows it by. */
// clang-format off
#define RS_SKILL_FX_TABLE(X) \
    X(SLASH, slash) X(THRUST, thrust) X(SMASH, smash) X(CLAW, claw) X(BITE, bite) X(ARROW, arrow) X(VOLLEY, volley) \
    X(FIREBALL, fireball) X(METEOR, meteor) X(ICE, ice) X(BLIZZARD, blizzard) X(LIGHTNING, lightning) X(WAVE, wave) \
    X(TORNADO, tornado) X(QUAKE, quake) X(HOLY, holy) X(SHADOW, shadow) X(POISON, poison) X(DRAIN, drain) \
    X(BEAM, beam) X(HEAL, heal) X(BUFF, buff) X(CURSE, curse) X(GUARD, guard)
// clang-format on

/* RS_FX_SLASH and so on, from 1 up to RS_FX_COUNT. */
#define RS_FX_CONSTANT(constant, word) RS_FX_##constant,
typedef enum { RS_FX_NONE, RS_SKILL_FX_TABLE(RS_FX_CONSTANT) RS_FX_COUNT } rs_skill_fx;
#undef RS_FX_CONSTANT

/* The effect of that name, in any letter case, or RS_FX_NONE. Accepts NULL. */
rs_skill_fx rs_skill_fx_named(const char *name);

/* An effect's name; "" for RS_FX_NONE. */
const char *rs_skill_fx_name(rs_skill_fx fx);

/* What an effect is made of, which gives it its three tones and its flecks. */
typedef enum {
    RS_STUFF_OWN, /* whatever the effect is usually made of */
    RS_STUFF_STEEL,
    RS_STUFF_FIRE,
    RS_STUFF_ICE,
    RS_STUFF_SPARK,
    RS_STUFF_WIND,
    RS_STUFF_STONE,
    RS_STUFF_WATER,
    RS_STUFF_LIGHT,
    RS_STUFF_DARK,
    RS_STUFF_VENOM,
    RS_STUFF_LEAF,
    RS_STUFF_BLOOD,
    RS_STUFF_ARCANE,
    RS_STUFF_GOLD,
    RS_STUFF_WOOD,
    RS_STUFF_BONE,
    RS_STUFF_SMOKE,
    RS_STUFF_SOOT,
    RS_STUFF_COUNT
} rs_stuff;

#endif
