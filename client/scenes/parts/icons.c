/* Icons by the stems of words. In each table the first row that matches wins, so the more telling words come first. */
#include "scenes/parts/icons.h"

#include "scenes/parts/words.h"
#include "theme/theme.h"

typedef struct {
    const char *icon, *stems;
    rs_colour colour; /* of an element */
} meaning;

static const meaning elements[] = {
    {"fire", "fire flame ember blaze inferno cinder scorch magma", RS_RGB(0xff7a33)},
    {"ice", "ice icy frost froz freez snow blizzard hail chill glaci", RS_RGB(0x8fdcff)},
    {"thunder", "thunder lightning volt shock spark electr storm", RS_RGB(0xffdf4d)},
    {"wind", "wind gale gust air cyclone tornado", RS_RGB(0x62e0a8)},
    {"earth", "earth land stone rock quake boulder granite sand", RS_RGB(0xd19a56)},
    {"water", "water aqua tide tidal wave rain torrent", RS_RGB(0x4a9dff)},
    {"light", "light holy radian sunl dawn", RS_RGB(0xfff0a8)},
    {"dark", "dark shadow void night", RS_RGB(0xa070f5)},
};

static const meaning ailments[] = {
    {"bleed", "bleed blood wound rend lacerat gash"},
    {"burn", "burn ignit"},
    {"poison", "poison venom toxi blight plague acid"},
    {"stun", "stun daze sleep paraly confus petrif"},
    {"silence", "silence mute"},
    {"slow", "slow root snare cripple"},
    {"curse", "curse hex doom"},
    {"break", "break broken sunder shatter"},
    {"weaken", "weak"},
};

static const meaning boons[] = {
    {"regen", "regen renew"},
    {"haste", "haste quick swift"},
    {"guard", "guard defend brace block protect"},
    {"shield", "shield barrier ward aegis"},
    {"dodge", "dodge evade evasion sidestep"},
    {"revive", "reviv resurrect phoenix"},
    {"potion", "potion elixir tonic ether antidote herb"},
    {"heal", "heal cure mend rally restor recover"},
    {"parry", "parry counter riposte"},
};

static const meaning stats[] = {
    {"crit", "crit cri"},
    {"defence", "def armor armour reduction"},
    {"attack", "attack atk damage power strength might"},
    {"speed", "speed spd agil"},
    {"aim", "hit aim accura"},
    {"energy", "energy"},
    {"mana", "mana mp"},
    {"regen", "health hp"},
};

static const meaning deeds[] = {
    {"bomb", "bomb grenade"}, {"flee", "flee escape"},
    {"feint", "feint"},       {"spell", "spell arcane magic"},
    {"support", "support"},   {"sword", "sword slash strike stab thrust lunge cleave cut blade"},
};

#define LOOK_UP(table, text) look_up(table, RS_COUNT(table), text)

static const meaning *look_up(const meaning *table, size_t count, const char *text)
{
    for (size_t i = 0; text && i < count; i++) {
        if (rs_mentions(text, table[i].stems)) { return &table[i]; }
    }
    return NULL;
}

const char *rs_icon_for_name(const char *name, const char *otherwise)
{
    const meaning *found = LOOK_UP(boons, name);
    if (!found) { found = LOOK_UP(ailments, name); }
    if (!found) { found = LOOK_UP(elements, name); }
    if (!found) { found = LOOK_UP(deeds, name); }
    if (!found) { found = LOOK_UP(stats, name); }
    return found ? found->icon : otherwise;
}

const char *rs_icon_for_element(const char *element)
{
    const meaning *found = LOOK_UP(elements, element);
    return found ? found->icon : NULL;
}

rs_colour rs_element_colour(const char *element)
{
    const meaning *found = LOOK_UP(elements, element);
    return found ? found->colour : 0;
}

const char *rs_icon_for_effect(const rs_value *event)
{
    if (rs_event_is(event, RS_EVENT_SHIELD)) { return "shield"; }
    const char *name = rs_get_text(event, RS_KEY(title), rs_get_text(event, RS_KEY(name), NULL));
    const bool helps = rs_effect_helps(event);
    const meaning *found = helps ? LOOK_UP(boons, name) : LOOK_UP(ailments, name);
    if (!found) { found = LOOK_UP(stats, rs_get_text(event, RS_KEY(stat), NULL)); }
    if (found) { return found->icon; }
    const char *plain = helps ? "buff" : "debuff";
    if (rs_has_text(event, RS_KEY(kind), "dot")) { plain = "poison"; }
    if (rs_has_text(event, RS_KEY(kind), "control")) { plain = "stun"; }
    return rs_icon_for_name(name, plain);
}

const char *rs_icon_for_action(const rs_value *event)
{
    const char *icon = rs_icon_for_element(rs_get_text(event, RS_KEY(element), NULL));
    if (!icon) { icon = rs_icon_for_name(rs_get_text(event, RS_KEY(name), NULL), NULL); }
    return icon ? icon : rs_icon_for_name(rs_get_text(event, RS_KEY(kind), NULL), NULL);
}

const char *rs_status_icon(const rs_canvas *canvas, const rs_value *event)
{
    const char *own = rs_theme_status_icon(rs_theme_in_use(canvas), event);
    return own ? own : rs_icon_for_effect(event);
}

const char *rs_skill_icon(const rs_canvas *canvas, const rs_value *event, const char *otherwise)
{
    const char *own = rs_theme_skill(rs_theme_in_use(canvas), event).icon;
    return own ? own : otherwise;
}

bool rs_effect_helps(const rs_value *event)
{
    if (rs_is(rs_get(event, RS_KEY(helps)), RS_KIND_BOOL)) { return rs_get_flag(event, RS_KEY(helps)); }
    if (rs_event_is(event, RS_EVENT_SHIELD)) { return true; }
    const char *name = rs_get_text(event, RS_KEY(name), NULL);
    return !LOOK_UP(ailments, name) && !rs_mentions(name, "down froz freez chill shock vulnerab") &&
           !rs_mentions(rs_get_text(event, RS_KEY(kind), NULL), "debuff dot control down");
}
