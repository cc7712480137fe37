/* Reading and writing moves (C30). */
#include "rules/column/move.h"

#include <stdio.h>
#include <string.h>

#include "base/words.h"
#include "ringside/battle.h"

const char *const rs_column_verbs[] = {"deploy", "attack", "reinforce", "pass", "forfeit", NULL};

static const struct {
    const char *usage;
    bool card, column, side;
} shapes[] = {[RS_COLUMN_DEPLOY] = {"deploy CARD COLUMN", .card = true, .column = true},
              [RS_COLUMN_ATTACK] = {"attack COLUMN", .column = true},
              [RS_COLUMN_REINFORCE] = {"reinforce CARD", .card = true},
              [RS_COLUMN_PASS] = {"pass"},
              [RS_COLUMN_FORFEIT] = {"forfeit SIDE", .side = true}};

/* Takes the next word off *text; it is empty at the end. One too long to keep is too long to mean anything. */
static rs_column_label next_word(const char **text)
{
    rs_column_label word = {{0}};
    while (rs_column_is_space(**text)) { ++*text; }
    for (size_t length = 0; **text && !rs_column_is_space(**text); ++*text) {
        if (length + 1 < sizeof word.text) { word.text[length++] = **text; }
    }
    return word;
}

static bool read_digit(const char **text, int limit, uint8_t *out)
{
    const rs_column_label word = next_word(text);
    *out = (uint8_t)(word.text[0] - '0');
    return *out < limit && word.text[1] == '\0';
}

static rs_status refuse_verb(const char *word, rs_error *err)
{
    const rs_guess guess = rs_guess_among(word, rs_column_verbs);
    return rs_fail(err, RS_BAD_INPUT, "a move starts with deploy, attack, reinforce, pass or forfeit%s", guess.hint);
}

rs_status rs_column_parse_move(const char *text, rs_column_move *out, rs_error *err)
{
    const rs_column_label first = next_word(&text);
    const int32_t verb = rs_find_word(first.text, rs_column_verbs);
    if (verb < 0) { return refuse_verb(first.text, err); }

    const char *usage = shapes[verb].usage;
    *out = (rs_column_move){.verb = (uint8_t)verb};
    if (shapes[verb].card) {
        const rs_column_label word = next_word(&text);
        out->card = rs_column_parse_card(word.text, strlen(word.text));
        if (!out->card) { return rs_fail(err, RS_BAD_INPUT, "expected \"%s\"; " RS_COLUMN_CARD_HINT, usage); }
    }
    if (shapes[verb].column && !read_digit(&text, RS_COLUMN_COLUMNS, &out->column)) {
        return rs_fail(err, RS_BAD_INPUT, "expected \"%s\", with a column from 0 to %d", usage, RS_COLUMN_COLUMNS - 1);
    }
    if (shapes[verb].side && !read_digit(&text, RS_SIDES, &out->side)) {
        return rs_fail(err, RS_BAD_INPUT, "expected \"%s\", with a side of 0 or 1", usage);
    }
    if (next_word(&text).text[0]) { return rs_fail(err, RS_BAD_INPUT, "expected nothing after \"%s\"", usage); }
    return RS_OK;
}

rs_column_label rs_column_spell_move(rs_column_move move)
{
    rs_column_label label;
    const bool card = shapes[move.verb].card;
    const bool side = shapes[move.verb].side;
    const char number[] = {' ', (char)('0' + (side ? move.side : move.column)), '\0'};
    snprintf(label.text, sizeof label.text, "%s%s%s%s", rs_column_verbs[move.verb], card ? " " : "",
             card ? rs_column_spell(move.card) : "", side || shapes[move.verb].column ? number : "");
    return label;
}
