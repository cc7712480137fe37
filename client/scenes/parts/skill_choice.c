/* Names are read by the stems of plain English words. In each table the first row that matches wins. */
#include "scenes/parts/skill_choice.h"

#include <string.h>

#include "draw/art.h"
#include "scenes/parts/acts.h"
#include "scenes/parts/appearance.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "theme/theme.h"

typedef struct {
    int meaning; /* an rs_skill_fx or an rs_stuff; 0 ends a table */
    const char *stems;
} word;

/* Words for a way of striking. They outrank the elements: a Flame Edge is a slash, made of fire. */
static const word weapons[] = {
    {RS_FX_VOLLEY, "volley barrage salvo arrows multishot fusillade"},
    {RS_FX_ARROW, "arrow dart snipe bow bullet missile shuriken"},
    {RS_FX_BITE, "bite fang chomp crunch maw jaw gnaw devour nibble"},
    {RS_FX_CLAW, "claw scratch rake talon swipe maul pounce"},
    {RS_FX_THRUST,
     "thrust pierc stab lunge spear lance jab peck horn drill impale skewer sting needle pike rapier thorn"},
    {RS_FX_SLASH, "slash cut cleav blade edge sword slice rend knife dagger scythe chop axe sabre saber whip scissor"},
    {RS_FX_SMASH, "smash slam bash crush punch fist hammer stomp kick pound tackle headbutt club mace sunder ram swat "
                  "cudgel combat brawl pummel"},
    {0},
};

static const word spells[] = {
    {RS_FX_DRAIN, "drain siphon leech absorb vampir lifesteal"},
    {RS_FX_BEAM, "beam laser ray cannon breath pulse jet pump"},
    {RS_FX_METEOR, "meteor comet avalanche rockfall landslide starfall hail bombard erupt boulder rock"},
    {RS_FX_BLIZZARD, "blizzard snow sleet whiteout"},
    {RS_FX_TORNADO, "tornado cyclone twister hurricane whirl gust gale typhoon tempest vortex"},
    {RS_FX_QUAKE, "quake earth tremor fissure seism"},
    {RS_FX_CURSE, "curse hex doom jinx"},
    {RS_FX_HOLY, "holy smite divine judg sacred angel"},
    {0},
};

/* Words that count only where nothing more telling is said: a Heat Wave is fire. */
static const word vague[] = {
    {RS_FX_WAVE, "wave"},
    {RS_FX_FIREBALL, "ball bomb blast explo grenade sphere orb"},
    {RS_FX_ARROW, "shot shoot"},
    {0},
};

static const word aids[] = {
    {RS_FX_HEAL, "heal cure mend restor recover regen renew potion elixir tonic reviv resurrect remedy"},
    {RS_FX_GUARD, "guard defend shield barrier ward protect block brace bulwark wall aegis screen cover parry"},
    {RS_FX_HOLY, "holy bless pray divine sacred"},
    {0},
};

static const word stuffs[] = {
    {RS_STUFF_FIRE, "fire fiery flam ember blaz inferno cinder scorch magma lava burn heat flare pyro scald ash"},
    {RS_STUFF_ICE, "ice icy icicle frost froz freez snow blizzard hail chill glaci cold avalanche"},
    {RS_STUFF_SPARK, "thunder lightning volt shock spark electr zap discharge storm"},
    {RS_STUFF_VENOM, "poison venom toxi acid sludge blight plague smog spore"},
    {RS_STUFF_WATER, "water aqua hydro tide tidal tsunami surf torrent flood deluge undertow bubble brine splash"},
    {RS_STUFF_WIND, "wind gale gust air aero cyclone tornado flying"},
    {RS_STUFF_STONE, "earth land stone rock quake boulder granite sand mud ground"},
    {RS_STUFF_DARK, "dark shadow void night ghost shade phantom umbra abyss"},
    {RS_STUFF_LIGHT, "light holy radian sun dawn solar moon dazzl fairy"},
    {RS_STUFF_LEAF, "leaf vine grass thorn petal seed nature"},
    {RS_STUFF_ARCANE, "psy arcane magic mind mystic"},
    {RS_STUFF_BLOOD, "blood"},
    {0},
};

/* What each stuff is cast as, at one target and at several. */
static const rs_skill_fx castings[RS_STUFF_COUNT][2] = {
    [RS_STUFF_FIRE] = {RS_FX_FIREBALL, RS_FX_METEOR},      [RS_STUFF_ICE] = {RS_FX_ICE, RS_FX_BLIZZARD},
    [RS_STUFF_SPARK] = {RS_FX_LIGHTNING, RS_FX_LIGHTNING}, [RS_STUFF_VENOM] = {RS_FX_POISON, RS_FX_POISON},
    [RS_STUFF_WATER] = {RS_FX_WAVE, RS_FX_WAVE},           [RS_STUFF_WIND] = {RS_FX_TORNADO, RS_FX_TORNADO},
    [RS_STUFF_STONE] = {RS_FX_QUAKE, RS_FX_QUAKE},         [RS_STUFF_DARK] = {RS_FX_SHADOW, RS_FX_SHADOW},
    [RS_STUFF_LIGHT] = {RS_FX_HOLY, RS_FX_HOLY},           [RS_STUFF_LEAF] = {RS_FX_TORNADO, RS_FX_TORNADO},
    [RS_STUFF_ARCANE] = {RS_FX_BEAM, RS_FX_METEOR},        [RS_STUFF_BLOOD] = {RS_FX_DRAIN, RS_FX_DRAIN},
};

/* How each stock figure attacks. A named skill keeps to one of its two ways, and plain attacks mix them, so that a long
 * fight does not repeat one picture. */
static const struct {
    const char *figure;
    rs_skill_fx ways[2];
    rs_stuff stuff;
} armoury[] = {
    {"knight", {RS_FX_SLASH, RS_FX_THRUST}},
    {"rogue", {RS_FX_THRUST, RS_FX_SLASH}},
    {"ranger", {RS_FX_ARROW, RS_FX_ARROW}},
    {"witch", {RS_FX_FIREBALL, RS_FX_BEAM}, RS_STUFF_ARCANE},
    {"cleric", {RS_FX_BEAM, RS_FX_FIREBALL}, RS_STUFF_LIGHT},
    {"golem", {RS_FX_SMASH, RS_FX_SMASH}},
    {"wolf", {RS_FX_BITE, RS_FX_CLAW}},
    {"slime", {RS_FX_SMASH, RS_FX_BITE}},
    {"wisp", {RS_FX_FIREBALL, RS_FX_BEAM}, RS_STUFF_WIND},
    {"dragon", {RS_FX_CLAW, RS_FX_BITE}},
};

static int meaning_of(const word *table, const char *text)
{
    while (table->meaning && !rs_mentions(text, table->stems)) { table++; }
    return table->meaning;
}

/* What an act does. */
typedef struct {
    bool strikes, spread, hostile; /* it has blows; on several units; it is aimed at a foe */
    bool heals, heals_user, shields, poisons;
} deeds;

/* What an `action` seems about to do, before any of it has happened. */
static deeds deeds_foreseen(const rs_board *board, const rs_cue *action)
{
    const rs_value *targets = rs_get(action->event, RS_KEY(targets));
    const rs_unit *user = rs_unit_at(board, action->actor);
    const rs_unit *aim = rs_board_unit(board, rs_as_text(rs_at(targets, 0), NULL));
    const bool hostile = user && aim && user->side != aim->side;
    return (deeds){.strikes = hostile || !aim, .spread = rs_size(targets) > 2, .hostile = hostile};
}

static deeds deeds_of(const rs_board *board, const rs_act *act)
{
    deeds done = {act->first != NULL, act->spread, deeds_foreseen(board, act->action).hostile};
    for (const rs_cue *cue = act->action; cue < act->end; cue++) {
        const bool heals = cue->type == RS_EVENT_HEAL && !rs_get_flag(cue->event, RS_KEY(regen));
        const char *brought = rs_cue_brings(cue) ? rs_get_text(cue->event, RS_KEY(name), NULL) : NULL;
        done.heals |= heals;
        done.heals_user |= heals && cue->target == act->action->actor;
        done.shields |= brought && (cue->type == RS_EVENT_SHIELD || meaning_of(aids, brought) == RS_FX_GUARD);
        done.poisons |= meaning_of(stuffs, brought) == RS_STUFF_VENOM;
    }
    return done;
}

static rs_skill_fx aid_for(const char *name, const char *kind, deeds done)
{
    if (meaning_of(aids, name)) { return (rs_skill_fx)meaning_of(aids, name); }
    if (rs_mentions(kind, "dodge")) { return RS_FX_NONE; }
    if (done.heals || done.shields) { return done.heals ? RS_FX_HEAL : RS_FX_GUARD; }
    return meaning_of(aids, kind) ? (rs_skill_fx)meaning_of(aids, kind) : RS_FX_BUFF;
}

static rs_skill_look by_weapon(const rs_board *board, const rs_cue *action, uint32_t seed, bool spread, rs_stuff stuff)
{
    const char *figure = rs_stock_figure_of(board, action->actor);
    size_t row = RS_COUNT(armoury) - 1;
    while (row > 0 && strcmp(armoury[row].figure, figure) != 0) { row--; }
    const rs_skill_fx fx = armoury[row].ways[rs_noise(0, seed) < 0.4f];
    return (rs_skill_look){fx == RS_FX_ARROW && spread ? RS_FX_VOLLEY : fx, stuff ? stuff : armoury[row].stuff,
                           .minor = rs_recipe_of(fx)->stance == RS_STANCE_CAST};
}

static rs_skill_look choose(const rs_board *board, const rs_cue *action, deeds done, const char *fx_name,
                            const char *element)
{
    const rs_value *event = action->event;
    const char *name = rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(skill), NULL));
    const char *kind = rs_get_text(event, RS_KEY(kind), NULL);
    rs_stuff stuff = (rs_stuff)meaning_of(stuffs, name);
    if (!stuff) { stuff = (rs_stuff)meaning_of(stuffs, rs_get_text(event, RS_KEY(element), element)); }
    rs_skill_fx fx = rs_skill_fx_named(fx_name);
    if (fx) { return (rs_skill_look){fx, stuff}; }
    if (!done.strikes && !done.hostile) { return (rs_skill_look){aid_for(name, kind, done), stuff}; }

    const bool spell = rs_mentions(kind, "spell magic special");
    const bool plain = !name || rs_mentions(name, "attack strike hit");
    const rs_skill_fx cast = plain && !spell ? RS_FX_NONE : castings[stuff][done.spread];
    if (done.strikes && !(spell && cast)) { fx = (rs_skill_fx)meaning_of(weapons, name); }
    if (fx == RS_FX_ARROW && done.spread) { fx = RS_FX_VOLLEY; }
    if (!fx) { fx = (rs_skill_fx)meaning_of(spells, name); }
    if (!fx && rs_mentions(name, "rain shower")) { fx = stuff == RS_STUFF_WATER ? RS_FX_WAVE : RS_FX_METEOR; }
    if (!fx) { fx = cast; }
    if (!fx && !done.strikes) { fx = done.poisons ? RS_FX_POISON : RS_FX_CURSE; }
    if (!fx) { fx = (rs_skill_fx)meaning_of(vague, name); }
    if (!fx && done.heals_user && !plain) { fx = RS_FX_DRAIN; }
    if (!fx && spell) { fx = castings[RS_STUFF_ARCANE][done.spread]; }
    const uint32_t seed = plain ? (uint32_t)action->turn : rs_hash_of(name);
    return fx ? (rs_skill_look){fx, stuff} : by_weapon(board, action, seed, done.spread, stuff);
}

rs_skill_look rs_skill_look_of(const rs_cue_track *track, const rs_cue *cue)
{
    const rs_frame frame = {.moment = {.track = track, .board = &track->last}};
    const rs_act act = rs_act_of(&frame, rs_opener_of(&frame, cue));
    if (!act.action) { return (rs_skill_look){0}; }
    const rs_value *event = act.action->event;
    if (!act.first && rs_size(rs_get(event, RS_KEY(targets))) == 0) { return (rs_skill_look){0}; }
    const char *given = rs_theme_skill(track->theme, event).fx;
    rs_skill_look look = choose(&track->last, act.action, deeds_of(&track->last, &act), given,
                                rs_get_text(act.first ? act.first->event : NULL, RS_KEY(element), NULL));
    look.given = given;
    look.minor = look.minor || rs_get_flag(event, RS_KEY(passive));
    return look;
}

rs_skill_fx rs_skill_fx_foreseen(const rs_board *board, const rs_cue *action)
{
    return choose(board, action, deeds_foreseen(board, action), rs_get_text(action->event, RS_KEY(fx), NULL), NULL).fx;
}

rs_recipe rs_recipe_for(rs_canvas *canvas, rs_skill_look look, bool spread)
{
    const rs_recipe *stock = rs_recipe_of(look.fx);
    return rs_flip_book_exists(canvas, look.given) ? rs_flip_book_recipe(stock->stance, spread) : *stock;
}
