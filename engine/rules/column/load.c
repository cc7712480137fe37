/* Checks a scenario and compiles it (C3, C5, C15). Whether a scripted move is legal shows only in play. */
#include <string.h>

#include "base/words.h"
#include "input/fields.h"
#include "rules/column/setup.h"

const char *const rs_column_rows[] = {"front", "back", NULL};
const char *const rs_column_modes[] = {"current", "historical", NULL};
const char *const rs_column_damages[] = {"cumulative", "classic", NULL};

static const char *const single_keys[] = {"attacker", "front", "back", "mode", NULL};
static const char *const empty_words[] = {"", "-", "empty", NULL};
static const char *const after_script_words[] = {"bot", "stop", NULL};

/* A setup, and the parts of the document that take more than a table to read. */
typedef struct {
    rs_column_setup setup;
    const rs_value *attacker, *front, *back, *decks, *names, *looks;
    int32_t after_script;
} form;

static const rs_field single_fields[] = {
    {"attacker", RS_FIELD_ANY, RS_MEMBER(form, attacker), .required = true},
    {"front", RS_FIELD_ANY, RS_MEMBER(form, front)},
    {"back", RS_FIELD_ANY, RS_MEMBER(form, back)},
    {"mode", RS_FIELD_WORD, RS_MEMBER(form, setup.attack.mode), .words = rs_column_modes},
    {"lp", RS_FIELD_WHOLE, RS_MEMBER(form, setup.lp), 1, RS_COLUMN_MAX_LP},
    {"lone_diamond", RS_FIELD_FLAG, RS_MEMBER(form, setup.attack.lone_diamond)},
    {"look", RS_FIELD_TEXT, RS_MEMBER(form, setup.attack.look)},
    {"fx", RS_FIELD_KNOWN},
    {0}};

static const rs_field match_fields[] = {
    {"damage", RS_FIELD_WORD, RS_MEMBER(form, setup.damage), .words = rs_column_damages},
    {"lp", RS_FIELD_WHOLE, RS_MEMBER(form, setup.lp), 1, RS_COLUMN_MAX_LP},
    {"quick_start", RS_FIELD_FLAG, RS_MEMBER(form, setup.quick_start)},
    {"classic_aces", RS_FIELD_FLAG, RS_MEMBER(form, setup.classic_aces)},
    {"classic_faces", RS_FIELD_FLAG, RS_MEMBER(form, setup.classic_faces)},
    {"deploy_first", RS_FIELD_WHOLE, RS_MEMBER(form, setup.deploy_first), 0, 1},
    {"attack_first", RS_FIELD_WHOLE, RS_MEMBER(form, setup.attack_first), 0, 1},
    {"max_consecutive_passes", RS_FIELD_WHOLE, RS_MEMBER(form, setup.max_consecutive_passes), 1, RS_COLUMN_MAX_PASSES},
    {"max_total_passes", RS_FIELD_WHOLE, RS_MEMBER(form, setup.max_total_passes), 1, RS_COLUMN_MAX_PASSES},
    {"decks", RS_FIELD_LIST, RS_MEMBER(form, decks), RS_SIDES, RS_SIDES},
    {"script", RS_FIELD_LIST, RS_MEMBER(form, setup.script)},
    {"after_script", RS_FIELD_WORD, RS_MEMBER(form, after_script), .words = after_script_words},
    {"names", RS_FIELD_LIST, RS_MEMBER(form, names), RS_SIDES, RS_SIDES},
    {"looks", RS_FIELD_LIST, RS_MEMBER(form, looks), RS_SIDES, RS_SIDES},
    {"fx", RS_FIELD_KNOWN},
    {0}};

static const rs_column_setup defaults = {.lp = RS_COLUMN_DEFAULT_LP,
                                         .classic_aces = true,
                                         .classic_faces = true,
                                         .deploy_first = 1,
                                         .max_consecutive_passes = 3,
                                         .max_total_passes = 5,
                                         .names = {"Player 1", "Player 2"}};

bool rs_column_is_single(const rs_value *document)
{
    RS_EACH (member, document) {
        if (rs_find_word(member->key, single_keys) >= 0) { return true; }
    }
    return false;
}

static rs_column_card read_card(rs_loader *loader, const rs_value *value)
{
    const char *text = rs_read_text(loader, value);
    const rs_column_card card = rs_column_parse_card(text, strlen(text));
    if (!card) { rs_load_fail(loader, value, "\"%.40s\" is not a card; " RS_COLUMN_CARD_HINT, text); }
    return card;
}

static rs_column_card read_slot(rs_loader *loader, const rs_value *value)
{
    if (!value) { return RS_COLUMN_NO_CARD; }
    const char *text = rs_read_text(loader, value);
    while (rs_column_is_space(*text)) { text++; }
    size_t length = strlen(text);
    while (length > 0 && rs_column_is_space(text[length - 1])) { length--; }
    const bool empty = rs_find_word(rs_arena_text(&loader->arena, text, length), empty_words) >= 0;
    return empty ? RS_COLUMN_NO_CARD : read_card(loader, value);
}

static void read_single(rs_loader *loader, const rs_value *document, form *read)
{
    if (!rs_read_object(loader, document, single_fields, read)) { return; }
    rs_column_attack *attack = &read->setup.attack;
    attack->attacker = read_card(loader, read->attacker);
    attack->defenders[RS_COLUMN_FRONT] = read_slot(loader, read->front);
    attack->defenders[RS_COLUMN_BACK] = read_slot(loader, read->back);
}

static void read_deck(rs_loader *loader, const rs_value *list, rs_column_deck *deck)
{
    if (!rs_expect(loader, list, RS_KIND_LIST)) { return; }
    if (rs_size(list) <= RS_COLUMN_DEAL || rs_size(list) > RS_COLUMN_DECK) {
        rs_load_fail(loader, list, "a deck has %d to %d cards, not %zu", RS_COLUMN_DEAL + 1, RS_COLUMN_DECK,
                     rs_size(list));
        return;
    }
    RS_EACH (item, list) {
        const rs_column_card card = read_card(loader, item);
        if (card && memchr(deck->cards, card, deck->size)) {
            rs_load_fail(loader, item, "%s is in this deck twice", rs_column_spell(card));
        }
        deck->cards[deck->size++] = card;
    }
}

static void read_script(rs_loader *loader, rs_column_setup *setup)
{
    rs_column_move *moves = rs_arena_alloc(&loader->arena, rs_size(setup->script) + 1, sizeof *moves);
    setup->moves = moves;
    RS_EACH (item, setup->script) {
        const char *text = rs_read_text(loader, item);
        rs_error why;
        if (rs_column_parse_move(text, &moves[setup->move_count++], &why) != RS_OK) {
            rs_load_fail(loader, item, "\"%.40s\" is not a move: %s", text, why.text);
            return;
        }
    }
}

/* Reads a text for each side, where null keeps the default. */
static void read_pair(rs_loader *loader, const rs_value *list, const char *texts[RS_SIDES])
{
    for (size_t side = 0; side < rs_size(list); side++) {
        if (!rs_is(rs_at(list, side), RS_KIND_NULL)) { texts[side] = rs_read_text(loader, rs_at(list, side)); }
    }
}

static void read_match(rs_loader *loader, const rs_value *document, form *read)
{
    /* A mistyped "attacker" can make a file look like a match, so that key is among the hints. */
    static const rs_field attacker_field[] = {{"attacker"}, {0}};
    static const rs_field *const tables[] = {match_fields, attacker_field, NULL};
    if (!rs_read_fields(loader, document, match_fields, read)) { return; }
    rs_check_keys(loader, document, tables, RS_UNKNOWN_WARNS);

    rs_column_setup *setup = &read->setup;
    setup->stops = read->after_script != 0;
    setup->fixed_deal = read->decks != NULL;
    for (size_t side = 0; side < rs_size(read->decks); side++) {
        read_deck(loader, rs_at(read->decks, side), &setup->decks[side]);
    }
    read_script(loader, setup);
    read_pair(loader, read->names, setup->names);
    read_pair(loader, read->looks, setup->looks);
}

/* `fx` is one effect for every card, or an object whose keys are suits and cards. A card wins over its suit. */
static void read_effects(rs_loader *loader, const rs_value *fx, rs_column_setup *setup)
{
    static const char *const suits[] = {"spades", "hearts", "diamonds", "clubs", NULL};
    for (size_t card = 1; card < RS_COLUMN_CARD_CODES; card++) {
        setup->fx[card] = rs_as_text(fx, rs_as_text(rs_member(fx, suits[card % RS_COLUMN_SUITS]), NULL));
    }
    for (size_t i = 0; rs_is(fx, RS_KIND_OBJECT) && i < fx->count; i++) {
        const rs_value *member = rs_at(fx, i);
        const rs_column_card card = rs_column_parse_card(member->key, strlen(member->key));
        if (card) {
            setup->fx[card] = rs_as_text(member, NULL);
        } else if (rs_find_word(member->key, suits) < 0) {
            const rs_guess guess = rs_guess_among(member->key, suits);
            rs_load_warn(loader, member, "neither a card nor a suit, ignored%s", guess.hint);
        }
    }
}

const void *rs_column_load(rs_loader *loader, const rs_value *document)
{
    form *read = rs_arena_alloc(&loader->arena, 1, sizeof *read);
    read->setup = defaults;
    read->setup.single = rs_column_is_single(document);
    if (read->setup.single) {
        read_single(loader, document, read);
    } else {
        read_match(loader, document, read);
    }
    read_effects(loader, rs_member(document, "fx"), &read->setup);
    return &read->setup;
}
