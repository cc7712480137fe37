/* Turns a record into a scripted match (C34 to C36, C38). Only a file that cannot be read as a match is refused. */
#include <string.h>

#include "input/fields.h"
#include "ringside/limits.h"
#include "rules/column/record.h"

static const char *const seat_words[] = {"P1", "P2", NULL};

/* The member that the file must have. NULL, and a fault, if it does not. */
static const rs_value *need(rs_loader *loader, const rs_value *object, const char *key)
{
    const rs_value *member = rs_get(object, key);
    if (!member && rs_expect(loader, object, RS_KIND_OBJECT)) { rs_load_missing(loader, object, key, NULL); }
    return member;
}

/* Each of these reads a member that the file must have. */

static int64_t need_whole(rs_loader *loader, const rs_value *object, const char *key, int64_t min, int64_t max)
{
    const rs_value *member = need(loader, object, key);
    return member ? rs_read_whole(loader, member, min, max) : min;
}

static int32_t need_word(rs_loader *loader, const rs_value *object, const char *key, const char *const *words)
{
    const rs_value *member = need(loader, object, key);
    return member ? rs_read_word(loader, member, words) : 0;
}

static bool need_flag(rs_loader *loader, const rs_value *object, const char *key)
{
    const rs_value *member = need(loader, object, key);
    return member && rs_expect(loader, member, RS_KIND_BOOL) && member->truth;
}

/* The game has settings for other boards and other openings, which these rules do not cover. */
static void need_setting(rs_loader *loader, const rs_value *object, rs_value wanted)
{
    const rs_value *member = need(loader, object, wanted.key);
    if (!member || rs_equal(member, &wanted)) { return; }
    rs_buffer text = {0};
    rs_write_json(&text, &wanted);
    rs_load_fail(loader, member, "only matches in which this setting is %s can be played", rs_buffer_text(&text));
    rs_buffer_free(&text);
}

static void need_standard_game(rs_loader *loader, const rs_value *params)
{
    need_setting(loader, params, rs_text("specVersion", "3.0"));
    need_setting(loader, params, rs_int("rows", RS_COLUMN_ROWS));
    need_setting(loader, params, rs_int("columns", RS_COLUMN_COLUMNS));
    need_setting(loader, params, rs_int("maxHandSize", RS_COLUMN_HAND));
    need_setting(loader, params, rs_int("initialDraw", RS_COLUMN_DEAL));
    need_setting(loader, params, rs_bool("modeClassicDeployment", true));
    need_setting(loader, need(loader, params, "modeSpecialStart"), rs_bool("enabled", false));
}

/* A state file does not say what the players began with, but the first blow at one of them shows it. */
static int64_t starting_lp(rs_loader *loader, const rs_value *source, const rs_value *first_player)
{
    RS_EACH (entry, rs_column_log(source)) {
        RS_EACH (step, rs_get(rs_column_combat_in(entry), "steps")) {
            if (!rs_has_text(step, "target", "playerLp")) { continue; }
            const int64_t lp = rs_get_int(step, "lpBefore", 0);
            if (lp >= 1 && lp <= RS_COLUMN_MAX_LP) { return lp; }
            rs_load_warn(loader, step, "lpBefore is not from 1 to %d, so the players start with %d", RS_COLUMN_MAX_LP,
                         RS_COLUMN_DEFAULT_LP);
            return RS_COLUMN_DEFAULT_LP;
        }
    }
    return need_whole(loader, first_player, "lifepoints", 1, RS_COLUMN_MAX_LP);
}

static rs_value name_of(const rs_value *player)
{
    return rs_text(NULL, rs_get_text(rs_get(player, "player"), "name", NULL));
}

static const rs_value *state_file_settings(rs_loader *loader, const rs_value *source)
{
    const rs_value *params = rs_get(source, "params");
    need_standard_game(loader, params);
    const rs_value *players = need(loader, source, "players");
    if (!rs_is(players, RS_KIND_LIST) || rs_size(players) != RS_SIDES) {
        rs_load_fail(loader, players, "expected a list of two players");
        return NULL;
    }
    const rs_value *initiative = need(loader, params, "initiative");
    const rs_value *passes = need(loader, params, "modePassRules");

    /* One to a statement, so that every compiler reports the same fault first. */
    const int64_t seed = need_whole(loader, rs_at(players, 0), "deckSeed", 0, (int64_t)RS_MAX_SEED);
    const int32_t damage = need_word(loader, params, "modeDamagePersistence", rs_column_damages);
    const int64_t lp = starting_lp(loader, source, rs_at(players, 0));
    const bool quick_start = need_flag(loader, params, "modeQuickStart");
    const bool aces = need_flag(loader, params, "modeClassicAces");
    const bool faces = need_flag(loader, params, "modeClassicFaceCards");
    const int32_t deploy_first = need_word(loader, initiative, "deployFirst", seat_words);
    const int32_t attack_first = need_word(loader, initiative, "attackFirst", seat_words);
    const int64_t consecutive = need_whole(loader, passes, "maxConsecutivePasses", 1, RS_COLUMN_MAX_PASSES);
    const int64_t total = need_whole(loader, passes, "maxTotalPassesPerPlayer", 1, RS_COLUMN_MAX_PASSES);
    const rs_value settings =
        RS_OBJECT(NULL, rs_text("rules", "column"), rs_int("seed", seed),
                  RS_LIST("names", name_of(rs_at(players, 0)), name_of(rs_at(players, 1))),
                  rs_text("damage", rs_column_damages[damage]), rs_int("lp", lp), rs_bool("quick_start", quick_start),
                  rs_bool("classic_aces", aces), rs_bool("classic_faces", faces), rs_int("deploy_first", deploy_first),
                  rs_int("attack_first", attack_first), rs_int("max_consecutive_passes", consecutive),
                  rs_int("max_total_passes", total));
    return rs_copy(&loader->arena, &settings);
}

static const rs_value *scenario_file_settings(rs_loader *loader, const rs_value *source)
{
    const int64_t seed = need_whole(loader, source, "seed", 0, (int64_t)RS_MAX_SEED);
    const int32_t damage = need_word(loader, source, "damageMode", rs_column_damages);
    const int64_t lp = need_whole(loader, source, "startingLifepoints", 1, RS_COLUMN_MAX_LP);
    const rs_value settings =
        RS_OBJECT(NULL, rs_text("rules", "column"), rs_int("seed", seed), rs_text("damage", rs_column_damages[damage]),
                  rs_int("lp", lp), rs_bool("quick_start", true));
    return rs_copy(&loader->arena, &settings);
}

/* C34. */
static rs_column_logged read_action(rs_loader *loader, const rs_value *entry, const rs_value *action)
{
    rs_column_logged logged = {entry, action};
    if (!rs_expect(loader, action, RS_KIND_OBJECT)) { return logged; }
    const int32_t verb = need_word(loader, action, "type", rs_column_verbs);
    logged.move.verb = (uint8_t)verb;
    logged.side = (int)need_whole(loader, action, "playerIndex", 0, 1);
    logged.move.side = (uint8_t)logged.side;
    if (verb == RS_COLUMN_DEPLOY || verb == RS_COLUMN_ATTACK) {
        const char *key = verb == RS_COLUMN_DEPLOY ? "column" : "attackingColumn";
        logged.move.column = (uint8_t)need_whole(loader, action, key, 0, RS_COLUMN_COLUMNS - 1);
    }
    return logged;
}

static size_t read_actions(rs_loader *loader, const rs_value *source, rs_column_logged *moves)
{
    size_t count = 0;
    RS_EACH (entry, rs_column_log(source)) {
        if (rs_column_is_state_file(source)) { need(loader, entry, "action"); }
        if (!rs_load_ok(loader)) { break; }
        const rs_value *action = rs_column_action_in(source, entry);
        if (action) { moves[count++] = read_action(loader, entry, action); }
    }
    return count;
}

/* The script, as far as the first move whose card the file does not tell. */
static rs_value write_script(rs_loader *loader, const rs_column_logged *moves, size_t count)
{
    rs_value *items = rs_arena_alloc(&loader->arena, count + 1, sizeof *items);
    size_t written = 0;
    for (; written < count; written++) {
        const rs_column_move move = moves[written].move;
        if ((move.verb == RS_COLUMN_DEPLOY || move.verb == RS_COLUMN_REINFORCE) && !move.card) {
            rs_load_warn(loader, moves[written].action,
                         "the file does not tell which card this is, so the match stops here");
            break;
        }
        const rs_column_label words = rs_column_spell_move(move);
        items[written] = rs_text(NULL, rs_arena_copy(&loader->arena, words.text));
    }
    return rs_list("script", items, written);
}

const rs_value *rs_column_resolve(rs_loader *loader, const rs_value *source)
{
    if (!rs_column_is_record(source)) { return source; }
    const rs_value *log = rs_column_log(source);
    if (!rs_expect(loader, log, RS_KIND_LIST)) { return NULL; }

    const bool is_state_file = rs_column_is_state_file(source);
    const rs_value *settings =
        is_state_file ? state_file_settings(loader, source) : scenario_file_settings(loader, source);
    rs_column_logged *moves = rs_arena_alloc(&loader->arena, rs_size(log) + 1, sizeof *moves);
    size_t count = read_actions(loader, source, moves);
    if (!rs_load_ok(loader)) { return NULL; }

    if (is_state_file) {
        rs_column_name_by_sightings(source, rs_get_flag(settings, "quick_start"), moves, count);
    } else {
        count = rs_column_name_by_draws(loader, settings, moves, count);
    }
    const rs_value *scripted = rs_with(&loader->arena, settings, write_script(loader, moves, count));
    return rs_with(&loader->arena, scripted, rs_text("after_script", "stop"));
}
