/* Reads the screen, from the draw list's tags, all through every bundled battle. Nothing here is painted. */
#include <ctype.h>
#include <math.h>

#include "client/render/screen.h"
#include "scenes/parts/labels.h"

enum { MOST_COMPLAINTS = 4 /* printed for a battle */, MAX_NUMBERS = 4096 };

static rs_canvas *canvas;
static int complaints;

/* The moment that is on the canvas. */
typedef struct {
    const char *name;
    rs_session *session;
    rs_moment moment;
} reading;

RS_PRINTF(2, 3) static void complain(const reading *at, const char *format, ...)
{
    va_list arguments;
    static const char *battle;
    static int earlier;
    if (at->name != battle) { earlier = complaints; }
    battle = at->name;
    if (++complaints - earlier > MOST_COMPLAINTS) { return; }
    va_start(arguments, format);
    printf("%s --time %.3f: ", at->name, (at->moment.tick - 0.05) / RS_TICKS_PER_SECOND);
    vprintf(format, arguments);
    putchar('\n');
    fflush(stdout);
    va_end(arguments);
}

static void check_each_battle(screen_check *check)
{
    const int before = complaints;
    screen_each_battle(check);
    assert_int_equal(complaints, before);
}

static reading read_hud(const char *name, rs_hud hud)
{
    screen_draw(canvas, hud);
    return (reading){name, hud.sessions[0], rs_session_moment(hud.sessions[0], hud.playhead.tick)};
}

static reading read_at(rs_session *session, const char *name, double tick, bool clean)
{
    rs_hud hud = screen_hud(session, tick);
    hud.clean = clean;
    return read_hud(name, hud);
}

static rs_rect shared(rs_rect a, rs_rect b)
{
    const float x = fmaxf(a.x, b.x), y = fmaxf(a.y, b.y);
    return (rs_rect){x, y, fminf(a.x + a.w, b.x + b.w) - x, fminf(a.y + a.h, b.y + b.h) - y};
}

/* The next number in a text, with any commas between its thousands. False if there is none. */
static bool next_number(const char **text, double *number)
{
    const char *at = *text + strcspn(*text, "0123456789");
    if (!*at) { return false; }
    for (*number = 0; isdigit(*at) || (*at == ',' && strspn(at + 1, "0123456789") == 3); at++) {
        if (*at != ',') { *number = *number * 10 + (*at - '0'); }
    }
    if (*at == '.' && isdigit(at[1])) {
        for (int places = 1; isdigit(*++at); places++) { *number += (*at - '0') / pow(10, places); }
    }
    *text = at;
    return true;
}

static bool holds_number(const char *text, int64_t wanted)
{
    for (double number; next_number(&text, &number);) {
        if (number == (double)wanted) { return true; }
    }
    return false;
}

static bool shows_number(int64_t wanted)
{
    RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
        if (holds_number(text->text, wanted)) { return true; }
    }
    return false;
}

static bool shows_name(const char *name)
{
    RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
        const char *cut = strstr(text->text, "…");
        if (strstr(text->text, name)) { return true; }
        if (cut && cut > text->text && strncmp(text->text, name, (size_t)(cut - text->text)) == 0) { return true; }
    }
    return false;
}

/* A card on the table is a unit too, but it has a face of its own and no figure. */
static bool is_card(const rs_unit *unit)
{
    return rs_get(unit->spawn, RS_KEY(card)) != NULL;
}

static const rs_tag *figure_of(const rs_unit *unit)
{
    const rs_tag *last = NULL; /* any before it are its trail */
    RS_EACH_TAG (figure, canvas, RS_TAG_FIGURE) {
        if (strcmp(figure->text, unit->id) == 0 && figure->bounds.w > 0) { last = figure; }
    }
    return last;
}

/* --- Each unit is drawn, with its name and its health --- */

static void check_units(rs_session *session, const char *name)
{
    int seen = 0;
    for (int64_t turn = 0; turn < rs_cue_track_turns(&session->track); turn++) {
        const reading at = read_at(session, name, rs_cue_track_turn_end(&session->track, turn), false);
        const rs_board *board = at.moment.board;
        for (const rs_unit *unit = board->units; unit < board->units + board->unit_count; unit++) {
            if (unit->down || unit->reserve || unit->hp <= 0) { continue; }
            if (!shows_number(unit->hp)) {
                complain(&at, "%s's health, %lld, is not shown", unit->id, (long long)unit->hp);
            }
            if (is_card(unit)) { continue; }
            if (!shows_name(unit->name)) { complain(&at, "the name %s is not shown", unit->name); }
            if (!figure_of(unit)) { complain(&at, "%s is not drawn", unit->id); }
            seen++;
        }
        RS_EACH_TAG (figure, canvas, RS_TAG_FIGURE) {
            if (*figure->text && !rs_board_unit(board, figure->text)) { complain(&at, "%s is nobody", figure->text); }
        }
    }
    assert_true(seen > 0);
}

static void each_unit_is_drawn_with_its_name_and_health(void **state)
{
    (void)state;
    check_each_battle(check_units);
}

/* --- A blow's number is its event's, and sits nearest its own figure --- */

static float distance(rs_point point, rs_rect rect)
{
    const rs_point middle = rs_rect_centre(rect);
    return hypotf(fmaxf(fabsf(point.x - middle.x) - rect.w / 2, 0), fmaxf(fabsf(point.y - middle.y) - rect.h / 2, 0));
}

static void check_nearest(const reading *at, const rs_tag *number, const rs_cue *cue)
{
    const rs_board *board = at->moment.board;
    const rs_tag *own = figure_of(&board->units[cue->target]);
    const rs_point middle = rs_rect_centre(number->bounds);
    for (int32_t i = 0; own && i < (int32_t)board->unit_count; i++) {
        /* Whoever strikes may have dashed up to it. */
        const rs_tag *other = i == cue->actor || board->units[i].down ? NULL : figure_of(&board->units[i]);
        if (other && distance(middle, other->bounds) + 8 < distance(middle, own->bounds)) {
            complain(at, "%s's %s, at (%.0f, %.0f), is nearer to %s", own->text, number->text, middle.x, middle.y,
                     other->text);
        }
    }
}

static void check_blows(rs_session *session, const char *name)
{
    const rs_cue_track *track = &session->track;
    int blows = 0;
    for (size_t i = 0; i < track->count; i++) {
        const rs_cue *cue = &track->cues[i];
        if ((cue->type != RS_EVENT_DAMAGE && cue->type != RS_EVENT_HEAL) || cue->target == RS_NO_UNIT) { continue; }
        const int64_t amount = rs_get_int(cue->event, RS_KEY(amount), 0);
        const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), amount);
        const int64_t through = amount - rs_get_int(cue->event, RS_KEY(absorbed), 0);
        if (applied == 0) { continue; }
        const reading at = read_at(session, name, rs_cue_track_cue_peak(track, i), true);
        const bool on_card = is_card(&at.moment.board->units[cue->target]);
        const rs_tag *number = NULL;
        RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
            const rs_tag *label = rs_tag_within(canvas, text, RS_TAG_LABEL);
            if (label ? label->value != (double)i : !on_card) { continue; }
            if (!number && (holds_number(text->text, through) || holds_number(text->text, applied))) { number = text; }
        }
        if (!number) { complain(&at, "line %zu's %lld is not shown", cue->line, (long long)through); }
        if (number && !on_card) { check_nearest(&at, number, cue); }
        blows++;
    }
    assert_true(blows > 0);
}

static void a_blow_shows_its_number_by_its_own_figure(void **state)
{
    (void)state;
    check_each_battle(check_blows);
}

/* --- No number is made up --- */

typedef struct {
    double all[MAX_NUMBERS];
    size_t count;
} numbers;

static bool is_among(const numbers *known, double number)
{
    for (size_t i = 0; i < known->count; i++) {
        const double exact = known->all[i];
        if (fabs(exact - number) < 0.0051 || round(exact) == number || floor(exact) == number) { return true; }
        if (fabs(exact * 100 - number) < 0.51) { return true; } /* a chance, as a percentage */
    }
    return false;
}

static void learn(numbers *known, double number)
{
    for (size_t i = 0; i < known->count; i++) {
        if (known->all[i] == fabs(number)) { return; }
    }
    assert_true(known->count < MAX_NUMBERS);
    known->all[known->count++] = fabs(number);
}

static void learn_value(numbers *known, const rs_value *value)
{
    const char *text = value->kind == RS_KIND_TEXT ? value->text : "";
    for (double number; next_number(&text, &number);) { learn(known, number); }
    if (value->kind == RS_KIND_NUMBER) { learn(known, value->number); }
    RS_EACH (member, value) { learn_value(known, member); }
}

/* The start of a commitment's digest, in groups of hexadecimal digits. */
static bool is_seal(const char *text, const rs_board *board)
{
    enum { GROUP = 8 };
    const rs_value *commitments = rs_get(board->commit, RS_KEY(commitments));
    RS_EACH (digest, commitments) {
        if (strncmp(digest->text, text, GROUP) == 0) { return true; }
    }
    return false;
}

static void check_numbers(rs_session *session, const char *name)
{
    static numbers known;
    size_t learnt = 0;
    known.count = 0;
    for (int64_t turn = 0; turn < rs_cue_track_turns(&session->track); turn++) {
        const reading at = read_at(session, name, rs_cue_track_turn_end(&session->track, turn), true);
        const rs_board *board = at.moment.board;
        for (; learnt < at.moment.applied; learnt++) { learn_value(&known, session->track.cues[learnt].event); }
        for (size_t i = 0; i < board->unit_count; i++) { learn(&known, (double)board->units[i].shield); }
        for (size_t i = 0; i < RS_SIDES; i++) { learn(&known, (double)board->discarded[i]); }
        RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
            const char *rest = is_seal(text->text, board) ? "" : text->text;
            for (double number; next_number(&rest, &number);) {
                /* Small ones also count things: cards in a pile, units past the end of a queue. */
                if (number > 10 && !is_among(&known, number)) {
                    complain(&at, "nothing so far says \"%s\"", text->text);
                }
            }
        }
    }
}

static void every_number_is_from_an_event_or_the_board(void **state)
{
    (void)state;
    check_each_battle(check_numbers);
}

/* --- Text keeps clear of text, and within its panel --- */

/* Whether something solid was drawn over that part of a text, before `until`. */
static bool is_covered(const rs_tag *text, const rs_tag *until, rs_rect part)
{
    for (const rs_tag *box = text; (box = rs_tag_next(canvas, RS_TAG_BOX, box)) && box < until;) {
        const rs_rect both = shared(box->bounds, part);
        if (box->value * box->opacity > 0.85 && both.w > part.w - 2 && both.h > part.h - 2) { return true; }
    }
    return false;
}

/* Bounds take in a clear margin and any outline, which may touch another's. */
static rs_rect letters_of(const rs_tag *text)
{
    return rs_rect_inset(text->bounds, 3 + (float)text->value / 10);
}

static bool is_legible(const rs_tag *text)
{
    return text->opacity >= 0.6f && text->bounds.w > 0;
}

static void check_edges(const reading *at, const rs_tag *text)
{
    const rs_tag *panel = rs_tag_beneath(canvas, text, RS_TAG_PANEL);
    const rs_rect letters = letters_of(text), inside = panel ? shared(letters, panel->bounds) : letters;
    if (inside.w < letters.w - 0.5f || inside.h < letters.h - 0.5f) {
        complain(at, "\"%s\" leaves its panel", text->text);
    }
    if (text->whole.w > text->bounds.w + 4) { complain(at, "\"%s\" is cut off", text->text); }
}

/* Cards fly over things, and a number swells into its own caption as it pops. So while anything moves, only a label and
 * what is not part of it are held to this, and by a margin. */
static void check_text(const reading *at, bool moving)
{
    const float graze = moving ? 6 : 0;
    RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
        if (!is_legible(text)) { continue; }
        const rs_tag *label = rs_tag_within(canvas, text, RS_TAG_LABEL);
        if (!moving && !label) { check_edges(at, text); }
        for (const rs_tag *later = text; (later = rs_tag_next(canvas, RS_TAG_TEXT, later));) {
            const rs_rect both = shared(letters_of(text), letters_of(later));
            if (both.w <= graze || both.h <= graze || !is_legible(later) || (text->turned && later->turned)) {
                continue;
            }
            if ((moving || label) && label == rs_tag_within(canvas, later, RS_TAG_LABEL)) { continue; }
            if (!is_covered(text, later, both)) { complain(at, "\"%s\" lies over \"%s\"", later->text, text->text); }
        }
    }
}

/* At the end of each turn, with each panel open by turns, and at each event that has a label. */
static void check_layout(rs_session *session, const char *name)
{
    const rs_cue_track *track = &session->track;
    for (int64_t turn = 0; turn <= rs_cue_track_turns(track); turn++) {
        rs_hud hud = screen_hud(session, rs_cue_track_turn_end(track, turn));
        hud.log = turn % 8 == 3;
        hud.inspector = turn % 8 == 6;
        const reading at = read_hud(name, hud);
        check_text(&at, false);
    }
    for (size_t i = 0; i < track->count; i++) {
        if (track->cues[i].target == RS_NO_UNIT || track->cues[i].length < RS_LABELLED_CUE) { continue; }
        const reading at = read_at(session, name, rs_cue_track_cue_peak(track, i), true);
        check_text(&at, true);
    }
}

static void no_text_overlaps_or_leaves_its_panel(void **state)
{
    (void)state;
    check_each_battle(check_layout);
}

/* --- Nothing concealed is in the list --- */

static bool holds_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++) {
        if ((at == text || !isalnum((uint8_t)at[-1])) && !isalnum((uint8_t)at[strlen(word)])) { return true; }
    }
    return false;
}

static bool mentions(const rs_value *value, const char *word)
{
    RS_EACH (member, value) {
        if (mentions(member, word)) { return true; }
    }
    return value->kind == RS_KIND_TEXT && holds_word(value->text, word);
}

static bool on_screen(const char *word)
{
    RS_EACH_TAG (text, canvas, RS_TAG_TEXT) {
        if (holds_word(text->text, word)) { return true; }
    }
    return false;
}

/* Makes some choices, each the first that is allowed and not yet picked. */
static void play_out(rs_session *session)
{
    enum { STEPS = 200 };
    const rs_value *draft = NULL;
    for (int step = 0; step < STEPS && rs_session_waiting(session); step++) {
        const rs_value *options = rs_get(rs_battle_prompt(session->battle, draft, &session->arena), RS_KEY(options));
        const rs_value *option = options->items, *last = option + options->count - 1;
        while (option < last && (rs_get(option, RS_KEY(disabled)) || rs_get(option, RS_KEY(picked)))) { option++; }
        draft = rs_get(option, RS_KEY(choice));
        if (!rs_get_flag(option, RS_KEY(final))) { continue; }
        assert_int_equal(rs_session_choose(session, draft, NULL), RS_OK);
        draft = NULL;
    }
}

/* Looks, with every panel open, for each card that the foe draws and that no event has yet shown to side 0. */
static int count_secrets_shown(rs_session *session, const char *name)
{
    const rs_cue_track *track = &session->track;
    const rs_value *seen[MAX_NUMBERS];
    int secrets = 0, shown = 0;
    for (size_t i = 0; i < track->count && i < RS_COUNT(seen); i++) {
        seen[i] = rs_event_conceal(name, session->events[i], 0, &session->arena);
        if (track->cues[i].type != RS_EVENT_CARD || seen[i] == session->events[i]) { continue; }
        const char *card = rs_get_text(session->events[i], RS_KEY(card), NULL);
        const char *word = rs_get_text(session->events[i], RS_KEY(name), card);
        bool known = false;
        for (size_t j = 1; j <= i && !known; j++) { known = mentions(seen[j], word); } /* `start` lists every card */
        if (known) { continue; }
        rs_hud hud = screen_hud(session, rs_cue_track_cue_end(track, i));
        hud.log = hud.inspector = true;
        hud.inspected = RS_INSPECT_CUE;
        hud.inspected_index = i;
        screen_draw(canvas, hud);
        secrets++;
        shown += on_screen(word);
    }
    assert_true(secrets > 0);
    return shown;
}

static void nothing_concealed_is_drawn(void **state)
{
    (void)state;
    static const char *const games[][2] = {{"cards", SCREEN_ASSETS "/battles/cards.json"},
                                           {"column", SCREEN_ASSETS "/battles/column.json"}};
    for (size_t i = 0; i < RS_COUNT(games); i++) {
        rs_session *watched = screen_open(games[i][1], (rs_session_options){0});
        rs_session *played = screen_open(games[i][1], (rs_session_options){.played = true, .side = 0});
        play_out(played);
        assert_true(count_secrets_shown(watched, games[i][0]) > 0); /* so they would be found */
        assert_int_equal(count_secrets_shown(played, games[i][0]), 0);
        rs_session_free(played);
        rs_session_free(watched);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_unit_is_drawn_with_its_name_and_health),
        cmocka_unit_test(a_blow_shows_its_number_by_its_own_figure),
        cmocka_unit_test(every_number_is_from_an_event_or_the_board),
        cmocka_unit_test(no_text_overlaps_or_leaves_its_panel),
        cmocka_unit_test(nothing_concealed_is_drawn),
    };
    canvas = rs_canvas_new_offscreen(640, 360, SCREEN_ASSETS);
    const int failures = canvas ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
    rs_canvas_free(canvas);
    return failures;
}
