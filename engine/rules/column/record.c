/* What importing and checking a record share: the shapes of the two files, and playing their moves one by one. */
#include "rules/column/record.h"

#include "base/words.h"
#include "input/fields.h"
#include "rules/column/match.h"

bool rs_column_is_state_file(const rs_value *source)
{
    return rs_get(source, "transactionLog") && rs_get(source, "params");
}

bool rs_column_is_record(const rs_value *source)
{
    const bool is_scenario_file = rs_get(source, "finalStateHash") && rs_get(source, "actions");
    return !rs_member(source, "rules") && (is_scenario_file || rs_column_is_state_file(source));
}

const rs_value *rs_column_log(const rs_value *source)
{
    return rs_get(source, rs_column_is_state_file(source) ? "transactionLog" : "actions");
}

const rs_value *rs_column_action_in(const rs_value *source, const rs_value *entry)
{
    const rs_value *action = rs_column_is_state_file(source) ? rs_get(entry, "action") : entry;
    return rs_same_word(rs_get_text(action, "type", ""), "system:init") ? NULL : action;
}

const rs_value *rs_column_combat_in(const rs_value *entry)
{
    return rs_get(rs_get(entry, "details"), "combat");
}

rs_column_card rs_column_recorded_card(const rs_value *card)
{
    static const char *const faces[] = {"A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K", NULL};
    static const char *const suits[] = {"spades", "hearts", "diamonds", "clubs", NULL};
    const int32_t face = rs_find_word(rs_get_text(card, "face", NULL), faces);
    const int32_t suit = rs_find_word(rs_get_text(card, "suit", NULL), suits);
    return face < 0 || suit < 0 ? RS_COLUMN_NO_CARD : rs_column_card_of(RS_COLUMN_ACE + face, suit);
}

rs_battle *rs_column_replay_new(const rs_scenario *scenario)
{
    const rs_battle_options options = {.scenario = scenario, .played = {true, true}, .fresh = true};
    rs_battle *battle = rs_battle_new(&options, rs_scenario_seed(scenario));
    rs_battle_run(battle);
    return battle;
}

const char *rs_column_replay_move(rs_battle *battle, rs_column_move move)
{
    if (battle->progress.state != RS_BATTLE_WAITING) { return "the match has ended"; }
    const char *objection = rs_column_objection(rs_column_view_of(battle), move);
    if (objection) { return objection; }
    const rs_column_label words = rs_column_spell_move(move);
    const rs_value choice = RS_OBJECT(NULL, rs_text("move", words.text));
    rs_battle_choose(battle, &choice, NULL);
    rs_battle_run(battle);
    return NULL;
}
