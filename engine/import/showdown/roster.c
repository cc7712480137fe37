/* Who is who, and where. The protocol names a fighter by its position and its nickname, and neither is sure: two may
 * share a name, and one in disguise goes by a team-mate's until a `replace` unmasks it, if one ever does. */
#include <string.h>

#include "core/whole.h"
#include "import/showdown/match.h"

/* The species at the head of "Species, L50, F". */
static const char *species_in(rs_match *match, const char *details)
{
    return rs_arena_text(&match->arena, details, strcspn(details, ","));
}

/* Spectators see health out of 100, or else out of the 48 pixels of its bar. */
static bool is_share(int64_t max)
{
    return max == 100 || max == 48;
}

/* Whether two species differ at most in their form, which follows a hyphen. */
static bool akin(const char *a, const char *b)
{
    const size_t length = strcspn(a, "-,");
    return length == strcspn(b, "-,") && memcmp(a, b, length) == 0;
}

static size_t count_named(const rs_player *player, const char *name)
{
    size_t count = 0;
    for (size_t i = 0; i < player->count; i++) { count += strcmp(player->team[i].name, name) == 0; }
    return count;
}

/* Of two who went by one name, the one that was more likely another in disguise. NULL if there is none. */
static rs_teammate *suspect(rs_player *player, rs_health health, bool down)
{
    rs_teammate *best = NULL;
    for (rs_teammate *fighter = player->team; fighter < player->team + player->count; fighter++) {
        if ((fighter->placed && !down) || fighter->down != down || count_named(player, fighter->name) < 2) { continue; }
        if (!best || (fighter->max == health.max && best->max != health.max)) { best = fighter; }
    }
    return best;
}

/* Spawns are written last, so the battle knows it by its true name from the start. */
static rs_teammate *rename_as(rs_teammate *fighter, const char *name, const char *species)
{
    fighter->name = name;
    fighter->first_species = fighter->species = fighter->shown = species;
    return fighter;
}

static rs_teammate *enrol(rs_match *match, int number, const char *name, const char *details, rs_health health)
{
    rs_player *player = &match->players[number];
    rs_teammate *mistaken =
        player->size && (int64_t)player->count >= player->size ? suspect(player, health, false) : NULL;
    if (mistaken) { return rename_as(mistaken, name, species_in(match, details)); }
    if (player->count == RS_MAX_TEAM) {
        rs_match_fail(match, "a team has more than %d fighters, which is the limit", RS_MAX_TEAM);
        return NULL;
    }
    const bool namesakes = count_named(player, name) > 0;
    const char *id = namesakes ? rs_arena_format(&match->arena, "p%d: %s | %zu", number + 1, name, player->count + 1)
                               : rs_arena_format(&match->arena, "p%d: %s", number + 1, name);
    const char *species = species_in(match, details);
    rs_teammate *fighter = &player->team[player->count++];
    *fighter = (rs_teammate){id, name, species, species, species, number, health.hp, health.max, health.hp, health.max};
    return fighter;
}

/* The one off the field that fits best, or NULL. `details` may be NULL. */
static rs_teammate *on_bench(rs_player *player, const char *name, const char *details, rs_health health, bool down)
{
    rs_teammate *best = NULL;
    for (rs_teammate *fighter = player->team; fighter < player->team + player->count; fighter++) {
        if (fighter->placed || fighter->down != down || strcmp(fighter->name, name) != 0 ||
            (details && !akin(fighter->species, details))) {
            continue;
        }
        if (!best || (fighter->hp == health.hp && fighter->max == health.max)) { best = fighter; }
    }
    return best;
}

static rs_teammate **place_of(rs_match *match, rs_ident who)
{
    return who.position < 0 ? NULL : &match->field[rs_side_of(who.player)][who.position];
}

rs_teammate *rs_match_find(rs_match *match, const char *ident)
{
    const rs_ident who = rs_ident_of(ident);
    if (who.player < 0) { return NULL; }
    if (place_of(match, who)) { return *place_of(match, who); }
    /* One that has just fallen has lost its letter too. */
    rs_player *player = &match->players[who.player];
    rs_teammate *found = NULL;
    for (rs_teammate *fighter = player->team; fighter < player->team + player->count; fighter++) {
        if (strcmp(fighter->name, who.name) == 0 && (!found || fighter->down)) { found = fighter; }
    }
    return found;
}

rs_teammate *rs_match_find_revived(rs_match *match, const char *ident, rs_health health)
{
    const rs_ident who = rs_ident_of(ident);
    if (who.player < 0 || who.position >= 0) { return NULL; }
    rs_player *player = &match->players[who.player];
    rs_teammate *fallen = suspect(player, health, true);
    for (size_t i = 0; !fallen && i < player->count; i++) {
        if (player->team[i].down && player->team[i].max == health.max) { fallen = &player->team[i]; }
    }
    return fallen ? rename_as(fallen, who.name, who.name) : NULL;
}

rs_teammate *rs_match_subject(rs_match *match)
{
    return rs_match_find(match, rs_match_argument(match, 0));
}

static bool is_entrance(const rs_message *message)
{
    return rs_message_is(message, "switch") || rs_message_is(message, "drag");
}

/* Where a `swap` sends its subject, by number or by the ident that stands there. -1 if it is neither. */
static int swap_position(const rs_message *swap)
{
    const char *to = rs_message_argument(swap, 1);
    const int64_t number = rs_count_of(to);
    return number >= 0 && number < RS_POSITIONS ? (int)number : rs_ident_of(to).position;
}

/* The `replace` that unmasks the one who is entering now, or NULL. */
static const rs_message *unmasking_ahead(const rs_match *match, rs_ident entrant)
{
    if (!match->players[entrant.player].unmasking) { return NULL; }
    int position = entrant.position;
    for (const rs_message *message = match->message + 1; message < match->end; message++) {
        const rs_ident who = rs_ident_of(rs_message_argument(message, 0));
        if (who.position < 0 || rs_side_of(who.player) != rs_side_of(entrant.player)) { continue; }
        if (rs_message_is(message, "swap") && swap_position(message) >= 0) {
            if (position == who.position || position == swap_position(message)) {
                position = who.position + swap_position(message) - position;
            }
        } else if (who.position == position && (is_entrance(message) || rs_message_is(message, "replace"))) {
            return is_entrance(message) ? NULL : message;
        }
    }
    return NULL;
}

static void tell_look(rs_match *match, rs_teammate *fighter, const char *species, bool quiet)
{
    if (strcmp(species, fighter->shown) == 0) { return; }
    fighter->shown = species;
    const char *cause = rs_match_words(match, rs_message_tag(match->message, "[from]"));
    RS_MATCH_TELL(match, RS_EVENT_UPDATE, rs_text(RS_KEY(target), fighter->id), rs_text(RS_KEY(look), species),
                  rs_when(cause && !quiet, rs_text(RS_KEY(cause), cause)),
                  rs_when(quiet, rs_bool(RS_KEY(quiet), true)));
}

static void tell_correction(rs_match *match, rs_teammate *fighter, int64_t hp, int64_t max)
{
    fighter->hp = hp;
    fighter->max = max;
    fighter->down &= hp == 0;
    RS_MATCH_TELL(match, RS_EVENT_UPDATE, rs_text(RS_KEY(target), fighter->id), rs_int(RS_KEY(hp), hp),
                  rs_int(RS_KEY(max_hp), max));
}

static void tell_down(rs_match *match, rs_teammate *fighter)
{
    /* Its statuses go with it, unsaid. */
    fighter->down = true;
    fighter->ailment = NULL;
    fighter->conditions.count = 0;
    memset(fighter->stages, 0, sizeof fighter->stages);
    RS_MATCH_TELL(match, RS_EVENT_DOWN, rs_text(RS_KEY(target), fighter->id));
}

/* The one that a `replace` names, if it is on the bench and has not fallen, or has yet to be seen. */
static rs_teammate *unmasked_by(rs_match *match, const rs_message *replace, rs_health health, bool surely)
{
    const rs_ident who = rs_ident_of(rs_message_argument(replace, 0));
    const char *details = rs_message_argument(replace, 1);
    rs_teammate *fighter = on_bench(&match->players[who.player], who.name, details, health, false);
    if (fighter) { return fighter; }
    const rs_teammate *known =
        rs_match_find(match, rs_arena_format(&match->arena, "p%d: %s", who.player + 1, who.name));
    return known && !surely ? NULL : enrol(match, who.player, who.name, details, health);
}

static bool is_on_field(const rs_match *match, rs_ident who)
{
    for (size_t i = 0; i < RS_POSITIONS; i++) {
        const rs_teammate *other = match->field[rs_side_of(who.player)][i];
        if (other && !other->down && strcmp(other->name, who.name) == 0) { return true; }
    }
    return false;
}

/* The fighter who is truly entering. NULL after a fault. */
static rs_teammate *entrant(rs_match *match, rs_ident who, const char *details, rs_health health)
{
    rs_player *player = &match->players[who.player];
    const rs_message *unmasking = unmasking_ahead(match, who);
    if (unmasking) { return unmasked_by(match, unmasking, health, true); }
    rs_teammate *fighter = on_bench(player, who.name, details, health, false);
    /* A disguise that is never lifted shows by its wearer's own health, or beside its model. */
    const bool marked =
        !is_share(health.max) && health.max == player->disguised_max && !(fighter && fighter->max == health.max);
    const bool doubled = !fighter && is_on_field(match, who);
    rs_teammate *masked =
        player->unmasking && (marked || doubled) ? unmasked_by(match, player->unmasking, health, false) : NULL;
    if (masked || fighter) { return masked ? masked : fighter; }
    /* One who fell is back, so it was the other who fell in its place. */
    fighter = on_bench(player, who.name, details, health, true);
    masked = fighter && player->unmasking ? unmasked_by(match, player->unmasking, health, false) : NULL;
    if (!masked) { return enrol(match, who.player, who.name, details, health); }
    tell_correction(match, masked, 0, masked->max);
    tell_down(match, masked);
    tell_correction(match, fighter, health.hp, health.max);
    return fighter;
}

static void leave(rs_match *match, rs_teammate *fighter)
{
    fighter->placed = false;
    RS_MATCH_TELL(match, RS_EVENT_LEAVE, rs_text(RS_KEY(target), fighter->id));
    rs_match_clear(match, fighter, false);
    tell_look(match, fighter, fighter->species, true);
}

static void on_switch(rs_match *match)
{
    const rs_ident who = rs_ident_of(rs_match_argument(match, 0));
    const char *details = rs_match_argument(match, 1);
    const rs_health health = rs_health_of(rs_match_argument(match, 2));
    if (who.position < 0 || !*who.name || health.max == 0) {
        rs_match_fail(match, "expected a position and a name, a species, and health such as 100/100");
        return;
    }
    rs_teammate **place = place_of(match, who);
    const rs_teammate before = *place ? **place : (rs_teammate){0};
    if (*place) { leave(match, *place); }
    *place = NULL;
    rs_teammate *fighter = *place = entrant(match, who, details, health);
    if (!fighter) { return; }
    fighter->placed = true;
    if (fighter->max != health.max) { tell_correction(match, fighter, health.hp, health.max); }
    fighter->hp = health.hp;
    const bool disguised = strcmp(fighter->name, who.name) != 0;
    if (!disguised) { tell_look(match, fighter, fighter->species = species_in(match, details), true); }
    const char *cause = rs_message_is(match->message, "drag") ? match->move : NULL;
    RS_MATCH_TELL(match, RS_EVENT_ENTER, rs_text(RS_KEY(target), fighter->id), rs_int(RS_KEY(slot), who.position),
                  rs_int(RS_KEY(hp), health.hp), rs_when(cause, rs_text(RS_KEY(cause), cause)));
    rs_match_set_ailment(match, fighter, health.status, true);
    if (disguised) {
        rs_match_gain(match, fighter, (rs_condition_held){"Illusion"},
                      rs_arena_format(&match->arena, "passes for %s", who.name));
    }
    /* The log does not repeat the stages that are handed on. */
    const char *from = rs_effect_name(rs_message_tag(match->message, "[from]"));
    if (!from && match->mover && match->mover->id == before.id) { from = match->move; }
    if (from && strcmp(from, "Baton Pass") == 0) { rs_match_copy_stages(match, fighter, before.stages, true); }
    match->mover = NULL;
    match->acting_side = rs_side_of(who.player);
}

static void on_swap(rs_match *match)
{
    const rs_ident who = rs_ident_of(rs_match_argument(match, 0));
    rs_teammate **from = place_of(match, who);
    const int position = swap_position(match->message);
    if (!from || !*from || position < 0) {
        rs_match_fail(match, "expected a fighter on the field, and a position");
        return;
    }
    rs_teammate *mover = *from;
    rs_teammate **to = &match->field[rs_side_of(who.player)][position];
    *from = *to;
    *to = mover;
    if (!mover->down) {
        RS_MATCH_TELL(match, RS_EVENT_ENTER, rs_text(RS_KEY(target), mover->id), rs_int(RS_KEY(slot), position));
    } else if (*from && !(*from)->down) {
        RS_MATCH_TELL(match, RS_EVENT_ENTER, rs_text(RS_KEY(target), (*from)->id), rs_int(RS_KEY(slot), who.position));
    }
}

/* A form for good, a form until it leaves, or the likeness of another. */
static void on_form(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    const rs_teammate *model = rs_match_find(match, rs_match_argument(match, 1));
    if (!fighter || !*rs_match_argument(match, 1)) { return; }
    const char *species = model ? model->shown : species_in(match, rs_match_argument(match, 1));
    if (rs_message_is(match->message, "detailschange")) { fighter->species = species; }
    tell_look(match, fighter, species, fighter->down);
    if (model && !fighter->down) { rs_match_copy_stages(match, fighter, model->stages, true); }
}

static void on_faint(rs_match *match)
{
    rs_teammate *fighter = rs_match_subject(match);
    if (!fighter) { rs_match_fail(match, "nobody is at \"%.60s\"", rs_match_argument(match, 0)); }
    if (!fighter || fighter->down) { return; }
    if (fighter->hp > 0) { rs_match_set_health(match, fighter, (rs_health){0}); }
    tell_down(match, fighter);
}

const rs_conversion rs_roster_conversions[] = {
    {"switch", on_switch},      {"drag", on_switch},       {"swap", on_swap},       {"faint", on_faint},
    {"detailschange", on_form}, {"-formechange", on_form}, {"-transform", on_form}, {0},
};

/* Those who never entered, by the species that the preview has left over if all of the team was brought. */
static void tell_unseen(rs_match *match, int number, rs_event_queue *out)
{
    const rs_player *player = &match->players[number];
    const int64_t listed = player->size ? player->size : (int64_t)player->previewed_count;
    const int64_t size = match->brought ? rs_least(match->brought, listed) : listed;
    bool seen[RS_MAX_TEAM] = {0};
    for (size_t i = 0; i < player->count; i++) {
        size_t k = 0;
        while (k < player->previewed_count && (seen[k] || !akin(player->previewed[k], player->team[i].first_species))) {
            k++;
        }
        if (k < player->previewed_count) { seen[k] = true; }
    }
    size_t next = size == (int64_t)player->previewed_count ? 0 : player->previewed_count;
    for (size_t i = player->count; (int64_t)i < size; i++, next++) {
        while (next < player->previewed_count && seen[next]) { next++; }
        const char *details = next < player->previewed_count ? player->previewed[next] : NULL;
        char *species = details ? rs_arena_text(&match->arena, details, strcspn(details, ",")) : NULL;
        if (species && strstr(species, "-*")) { *strstr(species, "-*") = '\0'; }
        rs_queue_add(out, match->first->line, false,
                     RS_EVENT(RS_EVENT_SPAWN,
                              rs_text(RS_KEY(id), rs_arena_format(&match->arena, "p%d | %zu", number + 1, i + 1)),
                              rs_int(RS_KEY(side), rs_side_of(number)),
                              rs_text(RS_KEY(name), species ? species : "Unseen"), rs_int(RS_KEY(hp), 100),
                              rs_int(RS_KEY(max_hp), 100), rs_bool(RS_KEY(reserve), true),
                              rs_bool(RS_KEY(percent), true), rs_when(!species, rs_bool(RS_KEY(hidden), true))));
    }
}

void rs_match_tell_teams(rs_match *match, rs_event_queue *out)
{
    for (int number = 0; number < RS_PLAYERS; number++) {
        const rs_player *player = &match->players[number];
        const bool percent = is_share(player->scale);
        for (const rs_teammate *fighter = player->team; fighter < player->team + player->count; fighter++) {
            rs_queue_add(out, match->first->line, false,
                         RS_EVENT(RS_EVENT_SPAWN, rs_text(RS_KEY(id), fighter->id),
                                  rs_int(RS_KEY(side), rs_side_of(number)), rs_text(RS_KEY(name), fighter->name),
                                  rs_int(RS_KEY(hp), fighter->first_hp), rs_int(RS_KEY(max_hp), fighter->first_max),
                                  rs_text(RS_KEY(look), fighter->first_species), rs_bool(RS_KEY(reserve), true),
                                  rs_when(percent, rs_bool(RS_KEY(percent), true))));
        }
        tell_unseen(match, number, out);
    }
}
