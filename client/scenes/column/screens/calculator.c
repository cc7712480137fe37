/* The screen for a single attack: a viewer whose cards and mode can be changed on the spot.
 *
 * The session is the only state of the attack. An edit plays a varied scenario and puts that show in the viewer, and
 * the panel is read back from whatever show is there. So every number is the engine's, and a reload needs no special
 * care.
 */
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include <SDL_keycode.h>

#include "app/scene_screens.h"
#include "scenes/column/pace.h"
#include "scenes/column/screens/calculator_help.h"
#include "scenes/column/screens/calculator_panel.h"
#include "scenes/parts/words.h"

typedef struct {
    rs_screen screen;
    rs_viewer *viewer;
    const rs_session *read; /* the session that the panel was read from */
    rs_calculator_panel panel;
    rs_card_face held[RS_SINGLE_SLOTS]; /* each slot's last card: half a card typed into an empty slot completes it */
} calculator;

/* Whether a viewer shows what the calculator can edit: one single attack, played from a scenario. */
static bool is_editable(const rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    return session->battle && !viewer->hud.sessions[1] && strcmp(rs_scenario_rules(session->scenario), "column") == 0 &&
           rs_column_shows_single(&session->track.last);
}

static const char *mode_name(bool historical)
{
    return historical ? "historical" : "current";
}

/* As a scenario spells it. */
static rs_phrase spell(rs_card_face card)
{
    return card.rank ? rs_words("%s%c", rs_pack_ranks[card.rank - 1], rs_pack_suits[card.suit].letter)
                     : rs_words("empty");
}

/* Plays `asked` with the rest of the session's scenario. Its title and blurb were about other cards, so they go. */
static rs_status play(const rs_session *base, const rs_calculation *asked, rs_session **out, rs_error *err)
{
    rs_arena arena = {0};
    const rs_value *document = rs_with(&arena, rs_scenario_document(base->scenario), rs_keyed("about", NULL));
    document = rs_with(&arena, document, rs_text("title", "Battle calculator"));
    document = rs_with(&arena, document, rs_text("mode", mode_name(asked->historical)));
    rs_phrase cards[RS_SINGLE_SLOTS];
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) {
        cards[slot] = spell(asked->cards[slot]);
        document = rs_with(&arena, document, rs_text(rs_single_slot_names[slot], cards[slot].text));
    }
    rs_session_options options = base->options;
    options.no_forecast = true;
    options.shared_theme = base->theme;
    rs_scenario *scenario = NULL;
    rs_status status = rs_scenario_vary(base->scenario, document, &scenario, err);
    if (status == RS_OK) { status = rs_session_play(scenario, base->path, &options, out, err); }
    rs_arena_free(&arena);
    return status;
}

static rs_totals in_other_mode(const rs_session *session, rs_calculation asked)
{
    rs_session *other = NULL;
    rs_error err;
    asked.historical = !asked.historical;
    const rs_totals totals =
        play(session, &asked, &other, &err) == RS_OK ? rs_totals_of(&other->track) : (rs_totals){0};
    rs_session_free(other);
    return totals;
}

/* Whether there is anything to calculate: a reload may have turned the file into a match. */
static bool is_open(const calculator *self)
{
    return self->viewer->hud.controls != NULL;
}

/* Reads the panel from the viewer's show, if that has changed. Call it after anything that may replace the session. */
static void follow_session(calculator *self)
{
    rs_hud *hud = &self->viewer->hud;
    rs_calculator_panel *panel = &self->panel;
    if (self->read == hud->sessions[0]) { return; }
    self->read = hud->sessions[0];
    hud->controls = is_editable(self->viewer) ? rs_draw_calculator_panel : NULL;
    hud->controls_user = panel;
    if (!is_open(self)) { return; }
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) {
        const rs_unit *unit = rs_board_unit(&self->read->track.last, rs_single_slot_names[slot]);
        panel->asked.cards[slot] = rs_card_face_of(unit ? rs_get_text(unit->spawn, RS_KEY(card), NULL) : NULL);
        if (unit) { self->held[slot] = panel->asked.cards[slot]; }
    }
    panel->totals = rs_totals_of(&self->read->track);
    panel->asked.historical = panel->totals.historical;
    panel->other = in_other_mode(self->read, panel->asked);
}

/* Shows another attack: from its wind-up or, while paused, as it ends. */
static void ask(rs_app *app, calculator *self, rs_calculation asked)
{
    rs_playhead *playhead = &self->viewer->hud.playhead;
    rs_session *session = NULL;
    rs_error err;
    if (play(self->read, &asked, &session, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    rs_viewer_replace(self->viewer, session);
    playhead->tick = playhead->paused ? session->track.length : rs_cue_track_turn_end(&session->track, 0) + 1;
    follow_session(self);
    rs_speaker_play(app->speaker, RS_SOUND_CLICK);
}

static void focus(calculator *self, int field)
{
    self->panel.focused = true;
    self->panel.field = (field + RS_CALCULATOR_FIELDS) % RS_CALCULATOR_FIELDS;
    if (self->panel.field != RS_FIELD_MODE) { self->panel.slot = self->panel.field; }
}

static void set_mode(rs_app *app, calculator *self, bool historical)
{
    rs_calculation asked = self->panel.asked;
    asked.historical = historical;
    ask(app, self, asked);
}

static void set_card(rs_app *app, calculator *self, rs_card_face card)
{
    const int slot = self->panel.slot;
    rs_calculation asked = self->panel.asked;
    asked.cards[slot] = card;
    focus(self, slot);
    if (!card.rank && slot == RS_SINGLE_ATTACKER) {
        rs_app_notify(app, false, "An attack needs an attacker");
    } else {
        ask(app, self, asked);
    }
}

static void press_button(rs_app *app, calculator *self, int button)
{
    const rs_card_face held = self->held[self->panel.slot];
    self->panel.focused = true;
    if (button >= RS_BUTTON_CURRENT) {
        set_mode(app, self, button == RS_BUTTON_HISTORICAL);
    } else if (button == RS_BUTTON_EMPTY) {
        set_card(app, self, (rs_card_face){0});
    } else if (button >= RS_BUTTON_SUITS) {
        set_card(app, self, (rs_card_face){held.rank, button - RS_BUTTON_SUITS});
    } else if (button >= RS_BUTTON_RANKS) {
        set_card(app, self, (rs_card_face){button - RS_BUTTON_RANKS + 1, held.suit});
    } else {
        focus(self, button - RS_BUTTON_SLOTS);
    }
}

/* Moves the field in focus `by` ranks or whole suits through the pack, so that a king is followed by the next ace. */
static void step_field(rs_app *app, calculator *self, int by, bool suits)
{
    enum { PACK = RS_PACK_RANKS * RS_PACK_SUITS };
    if (self->panel.field == RS_FIELD_MODE) {
        set_mode(app, self, !self->panel.asked.historical);
        return;
    }
    const rs_card_face held = self->held[self->panel.slot];
    const int step = self->panel.asked.cards[self->panel.slot].rank ? by * (suits ? RS_PACK_RANKS : 1) : 0;
    const int place = (held.suit * RS_PACK_RANKS + held.rank - 1 + step + PACK) % PACK;
    set_card(app, self, (rs_card_face){place % RS_PACK_RANKS + 1, place / RS_PACK_RANKS});
}

/* The button that a letter or a digit stands for. `10` needs no memory: its 1 gives an ace, and its 0 a ten. */
static int button_for(const rs_calculator_panel *panel, int key)
{
    static const char ranks[] = "a23456789tjqk";
    if (key == 'm') { return panel->asked.historical ? RS_BUTTON_CURRENT : RS_BUTTON_HISTORICAL; }
    if (panel->field == RS_FIELD_MODE) {
        return key == 'h' ? RS_BUTTON_HISTORICAL : key == 'c' ? RS_BUTTON_CURRENT : RS_BUTTON_NONE;
    }
    const char *rank = strchr(ranks, key == '1' ? 'a' : key == '0' ? 't' : key);
    if (rank) { return RS_BUTTON_RANKS + (int)(rank - ranks); }
    for (int suit = 0; suit < RS_PACK_SUITS; suit++) {
        if (toupper(key) == rs_pack_suits[suit].letter) { return RS_BUTTON_SUITS + suit; }
    }
    return RS_BUTTON_NONE;
}

static bool type(rs_app *app, calculator *self, int32_t key)
{
    if (key <= 0 || key >= SDLK_DELETE || !isalnum(key)) { return false; }
    const int button = button_for(&self->panel, key);
    if (button != RS_BUTTON_NONE) {
        press_button(app, self, button);
    } else {
        rs_app_notify(app, false,
                      self->panel.field == RS_FIELD_MODE ? "Type C or H for the mode. Esc frees the keys"
                                                         : "Type a card, such as 10C. Esc frees the keys");
    }
    return true;
}

static bool press_key(rs_app *app, calculator *self, const rs_input *input)
{
    rs_calculator_panel *panel = &self->panel;
    if (input->ctrl || input->clicked) { return false; }
    if (!panel->focused) {
        panel->focused = input->key == SDLK_RETURN;
        return panel->focused;
    }
    switch (input->key) {
    case SDLK_ESCAPE: panel->focused = false; break;
    case SDLK_LEFT: focus(self, panel->field - 1); break;
    case SDLK_RIGHT:
    case SDLK_RETURN: focus(self, panel->field + 1); break;
    case SDLK_TAB: focus(self, panel->field + (input->shift ? -1 : 1)); break;
    case SDLK_UP: step_field(app, self, 1, input->shift); break;
    case SDLK_DOWN: step_field(app, self, -1, input->shift); break;
    case SDLK_BACKSPACE:
    case SDLK_DELETE:
        if (panel->field != RS_FIELD_MODE) { press_button(app, self, RS_BUTTON_EMPTY); }
        break;
    default: return type(app, self, input->key);
    }
    return true;
}

static bool point(rs_app *app, calculator *self, const rs_input *input)
{
    const int button = input->spot && input->spot->kind == RS_SPOT_OPTION ? (int)input->spot->index : RS_BUTTON_NONE;
    self->panel.hovered = button;
    if (input->kind == RS_INPUT_PRESS && button != RS_BUTTON_NONE) {
        press_button(app, self, button);
        return true;
    }
    if (input->kind == RS_INPUT_WHEEL && input->wheel && button >= RS_BUTTON_SLOTS && button < RS_BUTTON_RANKS) {
        press_button(app, self, button);
        step_field(app, self, input->wheel > 0 ? 1 : -1, false);
        return true;
    }
    return false;
}

static bool take_input(rs_app *app, rs_screen *screen, const rs_input *input)
{
    calculator *self = (calculator *)screen;
    const bool listening = is_open(self) && !self->viewer->hud.help;
    if (listening && (input->kind == RS_INPUT_KEY ? press_key : point)(app, self, input)) { return true; }
    const bool taken = rs_viewer_input(app, &self->viewer->screen, input);
    follow_session(self);
    return taken;
}

static rs_activity poll_calculator(rs_app *app, rs_screen *screen)
{
    calculator *self = (calculator *)screen;
    rs_screen *inner = &self->viewer->screen;
    const rs_activity activity = inner->type->poll(app, inner);
    screen->closing |= inner->closing;
    follow_session(self);
    return activity;
}

static void step_calculator(rs_app *app, rs_screen *screen)
{
    rs_screen *inner = &((calculator *)screen)->viewer->screen;
    inner->type->step(app, inner);
}

static void draw_calculator(rs_app *app, rs_screen *screen, double between)
{
    calculator *self = (calculator *)screen;
    if (!app->pointing) { self->panel.hovered = RS_BUTTON_NONE; }
    self->viewer->hud.keys_taken = is_open(self) && self->panel.focused;
    self->viewer->hud.own_help = self->viewer->hud.keys_taken ? rs_draw_calculator_help : NULL;
    self->viewer->screen.type->draw(app, &self->viewer->screen, between);
}

static void prepare_calculator(rs_app *app, rs_screen *screen, double until)
{
    rs_screen *inner = &((calculator *)screen)->viewer->screen;
    inner->type->prepare(app, inner, until);
}

static void title_calculator(const rs_screen *screen, rs_buffer *out)
{
    const calculator *self = (const calculator *)screen;
    const rs_calculator_panel *panel = &self->panel;
    const rs_card_face *cards = panel->asked.cards;
    const rs_totals *totals = &panel->totals;
    self->viewer->screen.type->title(&self->viewer->screen, out);
    if (!is_open(self)) { return; }
    rs_buffer_format(out, " - %s into %s, %s - %s", spell(cards[RS_SINGLE_ATTACKER]).text,
                     spell(cards[RS_SINGLE_FRONT]).text, spell(cards[RS_SINGLE_BACK]).text,
                     mode_name(panel->asked.historical));
    if (totals->back != RS_FATE_ABSENT) {
        rs_buffer_format(out, " - %lld hits the back", (long long)totals->values[RS_TOTAL_HITS_BACK]);
    }
    rs_buffer_format(out, " - LP damage %lld - front %s, back %s", (long long)totals->values[RS_TOTAL_LP_DAMAGE],
                     rs_fate_word(totals->front), rs_fate_word(totals->back));
    if (panel->focused) {
        rs_buffer_format(out, " - editing %s",
                         panel->field == RS_FIELD_MODE ? "mode" : rs_single_slot_names[panel->field]);
    }
}

static void close_calculator(rs_app *app, rs_screen *screen)
{
    rs_screen *inner = &((calculator *)screen)->viewer->screen;
    inner->type->close(app, inner);
    free(inner);
}

static const rs_screen_type calculator_type = {take_input,       poll_calculator,  step_calculator,   draw_calculator,
                                               title_calculator, close_calculator, prepare_calculator};

static rs_screen *calculator_new(rs_viewer *viewer)
{
    if (!is_editable(viewer)) { return NULL; }
    calculator *self = rs_alloc(1, sizeof *self);
    self->screen = (rs_screen){&calculator_type, .replaceable = true};
    self->viewer = viewer;
    self->panel = (rs_calculator_panel){.hovered = RS_BUTTON_NONE, .focused = true};
    for (int slot = 0; slot < RS_SINGLE_SLOTS; slot++) { self->held[slot] = rs_card_face_of("2S"); }
    follow_session(self);
    return &self->screen;
}

const struct rs_scene_screens rs_column_screens = {.around_viewer = calculator_new};
