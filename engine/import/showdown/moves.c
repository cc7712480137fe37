/* Moves, what they do to health, and the abilities and items that speak up between them. */
#include <string.h>

#include "import/showdown/match.h"

/* A move's TARGET is only right where it has one; `[spread]` lists the positions that it reached. */
static rs_value targets_of(rs_match *match, rs_value room[RS_SIDES * RS_POSITIONS])
{
    const char *spread = rs_message_tag(match->message, "[spread]");
    size_t count = 0;
    for (const char *at = spread; at && *at && count < (size_t)RS_SIDES * RS_POSITIONS; at += *at == ',') {
        char position[sizeof "p1a"] = {0};
        const size_t length = strcspn(at, ",");
        memcpy(position, at, length < sizeof position ? length : sizeof position - 1);
        const rs_teammate *target = rs_match_find(match, position);
        if (target) { room[count++] = rs_text(NULL, target->id); }
        at += length;
    }
    const rs_teammate *target = count ? NULL : match->aim;
    if (target && target->placed && !target->down) { room[count++] = rs_text(NULL, target->id); }
    return rs_list(RS_KEY(targets), room, count);
}

static void on_move(rs_match *match)
{
    rs_teammate *actor = match->mover = rs_match_subject(match);
    match->move = rs_match_argument(match, 1);
    match->aim = rs_match_find(match, rs_match_argument(match, 2));
    if (!actor) {
        rs_match_fail(match, "nobody is at \"%.60s\"", rs_match_argument(match, 0));
        return;
    }
    match->acting_side = rs_side_of(actor->player);
    for (size_t i = 0; i < (size_t)RS_SIDES * RS_POSITIONS; i++) {
        rs_teammate *fighter = match->field[i / RS_POSITIONS][i % RS_POSITIONS];
        if (fighter) { fighter->crit = fighter->weak = fighter->resisted = false; }
    }
    rs_value room[RS_SIDES * RS_POSITIONS];
    const rs_value targets = targets_of(match, room);
    RS_MATCH_TELL(match, RS_EVENT_ACTION, rs_text(RS_KEY(actor), actor->id), rs_text(RS_KEY(name), match->move),
                  targets, rs_when(actor->hp == 0, rs_bool(RS_KEY(passive), true)));
}

static void on_blow_note(rs_match *match)
{
    rs_teammate *target = rs_match_subject(match);
    if (!target) { return; }
    target->crit |= rs_message_is(match->message, "-crit");
    target->weak |= rs_message_is(match->message, "-supereffective");
    target->resisted |= rs_message_is(match->message, "-resisted");
}

void rs_match_set_health(rs_match *match, rs_teammate *fighter, rs_health health)
{
    const int64_t change = health.hp - fighter->hp;
    const bool heals = change > 0 || (change == 0 && rs_message_is(match->message, "-heal"));
    const bool rescaled = health.max && health.max != fighter->max;
    const bool corrected =
        rescaled || (heals ? rs_message_is(match->message, "-damage") : rs_message_is(match->message, "-heal"));
    if (fighter->down && change == 0) { return; }
    fighter->hp = health.hp;
    fighter->max = rescaled ? health.max : fighter->max;
    fighter->down &= health.hp == 0;
    if (corrected) {
        RS_MATCH_TELL(match, RS_EVENT_UPDATE, rs_text(RS_KEY(target), fighter->id), rs_int(RS_KEY(hp), fighter->hp),
                      rs_int(RS_KEY(max_hp), fighter->max));
        return;
    }
    /* What a move costs its own user is no blow, and neither is a fall that came with none. */
    const char *cause = rs_match_words(match, rs_message_tag(match->message, "[from]"));
    const bool direct =
        !cause && match->mover && (heals || (match->mover != fighter && !rs_message_is(match->message, "faint")));
    if (!cause && !direct) { cause = match->move; }
    const int64_t amount = heals ? change : -change;
    const bool blow = !heals && !rs_message_tag(match->message, "[from]");
    rs_queue_add(&match->body, match->message->line, true,
                 RS_EVENT(heals ? RS_EVENT_HEAL : RS_EVENT_DAMAGE,
                          rs_when(direct, rs_text(RS_KEY(actor), direct ? match->mover->id : NULL)),
                          rs_text(RS_KEY(target), fighter->id), rs_int(RS_KEY(amount), amount),
                          rs_int(RS_KEY(applied), amount), rs_int(RS_KEY(hp), health.hp),
                          rs_when(cause, rs_text(RS_KEY(cause), cause)),
                          rs_when(blow && fighter->crit, rs_bool(RS_KEY(crit), true)),
                          rs_when(blow && fighter->weak, rs_bool(RS_KEY(weak), true)),
                          rs_when(blow && fighter->resisted, rs_bool(RS_KEY(resisted), true))));
    if (blow) { fighter->crit = fighter->weak = fighter->resisted = false; }
}

/* An old `-sethp` has two fighters on its line. */
static void on_health(rs_match *match)
{
    const size_t most = rs_message_is(match->message, "-sethp") && *rs_match_argument(match, 2) ? 2 : 1;
    for (size_t i = 0; i < most; i++) {
        const char *ident = rs_match_argument(match, 2 * i);
        rs_teammate *fighter = rs_match_find(match, ident);
        const rs_health health = rs_health_of(rs_match_argument(match, 2 * i + 1));
        if (!fighter && health.hp > 0) { fighter = rs_match_find_revived(match, ident, health); }
        if (health.hp < 0) {
            rs_match_fail(match, "\"%.60s\" is not health, such as 104/290", rs_match_argument(match, 2 * i + 1));
        } else if (fighter) {
            rs_match_set_health(match, fighter, health);
        } else if (rs_ident_of(ident).player < 0 || rs_ident_of(ident).position >= 0) {
            rs_match_fail(match, "nobody is at \"%.60s\"", ident);
        }
    }
}

/* `target` and `reason` may be NULL. */
static void tell_miss(rs_match *match, const rs_teammate *target, const char *reason, const char *cause)
{
    const rs_teammate *actor = match->mover ? match->mover : target;
    if (!actor) { return; }
    RS_MATCH_TELL(
        match, RS_EVENT_MISS, rs_text(RS_KEY(actor), actor->id), rs_text(RS_KEY(target), (target ? target : actor)->id),
        rs_when(reason, rs_text(RS_KEY(reason), reason)), rs_when(cause && *cause, rs_text(RS_KEY(cause), cause)));
}

/* In the first generation it does not say who was missed. */
static void on_miss(rs_match *match)
{
    const rs_teammate *named = rs_match_find(match, rs_match_argument(match, 1));
    const bool aimed = match->mover && match->aim && match->aim->placed && !match->aim->down;
    tell_miss(match, named || !aimed ? named : match->aim, NULL, NULL);
}

static void on_no_effect(rs_match *match)
{
    const bool blocked = rs_message_is(match->message, "-block");
    const char *reason = blocked ? "blocked" : rs_message_is(match->message, "-immune") ? "immune" : "failed";
    const char *cause = blocked ? rs_match_argument(match, 1) : rs_message_tag(match->message, "[from]");
    if (!rs_match_is_silent(match)) { tell_miss(match, rs_match_subject(match), reason, rs_match_words(match, cause)); }
}

static void tell_of(rs_match *match, const rs_teammate *fighter, const char *words, const char *effect)
{
    if (!fighter || rs_match_is_silent(match)) { return; }
    const char *text = rs_arena_format(&match->arena, "%s %s%s", fighter->name, words, rs_match_words(match, effect));
    RS_MATCH_TELL(match, RS_EVENT_SAY, rs_text(RS_KEY(text), text), rs_text(RS_KEY(target), fighter->id));
}

static void on_cant(rs_match *match)
{
    const rs_teammate *stopped =
        rs_match_find(match, rs_message_tag(match->message, "[of]") ? rs_message_tag(match->message, "[of]") : "");
    match->mover = NULL;
    tell_of(match, stopped ? stopped : rs_match_subject(match), "cannot move: ", rs_match_argument(match, 1));
}

static void on_ability(rs_match *match)
{
    const rs_teammate *owner = rs_match_subject(match);
    if (owner) { match->acting_side = rs_side_of(owner->player); }
    tell_of(match, owner, "shows ", rs_match_argument(match, 1));
}

static void on_activate(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    const char *effect = rs_match_argument(match, 1);
    const char *name = rs_match_words(match, effect);
    if (!fighter || !*effect) { return; }
    const rs_condition_held *shelter = rs_conditions_find(&fighter->conditions, name, 0);
    if (shelter && shelter->brief && match->mover && match->mover != fighter) {
        tell_miss(match, fighter, "blocked", name);
        return;
    }
    if (strncmp(effect, "ability", strlen("ability")) == 0) { match->acting_side = rs_side_of(fighter->player); }
    if (!rs_match_is_silent(match)) {
        /* A move's effect, such as a trap, need not be the fighter's own. */
        const char *text = strncmp(effect, "move", strlen("move")) == 0
                               ? rs_arena_format(&match->arena, "%s takes effect on %s", name, fighter->name)
                               : rs_arena_format(&match->arena, "%s's %s takes effect", fighter->name, name);
        RS_MATCH_TELL(match, RS_EVENT_SAY, rs_text(RS_KEY(text), text), rs_text(RS_KEY(target), fighter->id));
    }
}

static void on_item(rs_match *match)
{
    const char *from = rs_message_tag(match->message, "[from]");
    const char *words = rs_message_is(match->message, "-item") ? "holds " : from ? "loses " : "uses up ";
    tell_of(match, rs_match_subject(match), words, rs_match_argument(match, 1));
}

static void on_prepare(rs_match *match)
{
    tell_of(match, rs_match_subject(match), "prepares ", rs_match_argument(match, 1));
}

static void on_unmasking(rs_match *match)
{
    tell_of(match, rs_match_subject(match), "is unmasked", "");
}

const rs_conversion rs_move_conversions[] = {
    {"move", on_move},
    {"-damage", on_health},
    {"-heal", on_health},
    {"-sethp", on_health},
    {"-crit", on_blow_note},
    {"-resisted", on_blow_note},
    {"-supereffective", on_blow_note},
    {"-miss", on_miss},
    {"-immune", on_no_effect},
    {"-fail", on_no_effect},
    {"-notarget", on_no_effect},
    {"-block", on_no_effect},
    {"cant", on_cant},
    {"-ability", on_ability},
    {"-activate", on_activate},
    {"-item", on_item},
    {"-enditem", on_item},
    {"-prepare", on_prepare},
    {"replace", on_unmasking},
    {0},
};
