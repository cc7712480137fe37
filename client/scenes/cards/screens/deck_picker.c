/* The screen before a game that has a deck to pick. The picks go into the scenario, so the replay stands alone. */
#include <string.h>

#include <SDL_keycode.h>

#include "app/scene_screens.h"
#include "scenes/cards/screens/deck_view.h"

typedef struct {
    rs_screen screen;
    rs_game game;
    rs_scenario *scenario;
    rs_deck deck;
    size_t size; /* of a whole deck */
    rs_arena arena;
} picker;

static void take_out(rs_deck *deck, size_t place)
{
    memmove(&deck->ids[place - 1], &deck->ids[place], (deck->count - place) * sizeof *deck->ids);
    deck->count--;
}

static void toggle(rs_app *app, picker *self)
{
    rs_deck *deck = &self->deck;
    const rs_value *option = rs_at(rs_get(deck->loadout, RS_KEY(options)), deck->focus);
    const size_t place = rs_deck_place(deck, option);
    rs_sound sound = RS_SOUND_CARD;
    if (place) {
        take_out(deck, place);
    } else if (rs_get(option, RS_KEY(disabled))) {
        sound = RS_SOUND_ERROR;
    } else if (deck->count == self->size) {
        sound = RS_SOUND_ERROR;
        rs_app_notify(app, false, "The deck is full: take a card out first");
    } else {
        deck->ids[deck->count++] = rs_text(NULL, rs_get_text(option, RS_KEY(id), ""));
    }
    rs_speaker_play(app->speaker, sound);
}

/* The scenario with the deck in it. One that was left as it came keeps whatever goes with it, such as a fixed deal. */
static rs_status picked_scenario(picker *self, rs_scenario **out, rs_error *err)
{
    const rs_deck *deck = &self->deck;
    const rs_value picks = rs_list(NULL, deck->ids, deck->count);
    const rs_value *document = deck->scenario;
    rs_status status = RS_OK;
    if (!rs_equal(&picks, rs_get(deck->loadout, RS_KEY(chosen)))) {
        status =
            rs_with_path(&self->arena, document, rs_get_text(deck->loadout, RS_KEY(path), ""), picks, &document, err);
    }
    return status == RS_OK ? rs_scenario_vary(self->scenario, document, out, err) : status;
}

static void start(rs_app *app, picker *self)
{
    if (self->deck.count < self->size) {
        rs_app_notify(app, false, "Pick %zu more first, with Space or a click", self->size - self->deck.count);
        return;
    }
    rs_scenario *scenario = NULL;
    rs_screen *battle = NULL;
    rs_error err;
    if (picked_scenario(self, &scenario, &err) != RS_OK ||
        rs_game_begin(&self->game, scenario, &battle, &err) != RS_OK) {
        rs_app_notify(app, true, "%s", err.text);
        return;
    }
    self->screen.closing = true;
    rs_app_push(app, battle);
}

static void move_focus(rs_deck *deck, int32_t key)
{
    deck->focus = rs_grid_move(deck->focus, rs_size(rs_get(deck->loadout, RS_KEY(options))), RS_DECK_COLUMNS, key);
}

static bool press_key(rs_app *app, picker *self, int32_t key)
{
    switch (key) {
    case SDLK_RETURN: start(app, self); break;
    case SDLK_SPACE: toggle(app, self); break;
    case SDLK_BACKSPACE:
        if (self->deck.count) { take_out(&self->deck, self->deck.count); }
        break;
    case SDLK_LEFT:
    case SDLK_RIGHT:
    case SDLK_UP:
    case SDLK_DOWN: move_focus(&self->deck, key); break;
    default: return false;
    }
    return true;
}

static bool input_picker(rs_app *app, rs_screen *screen, const rs_input *input)
{
    picker *self = (picker *)screen;
    if (input->kind == RS_INPUT_KEY) { return press_key(app, self, input->key); }
    if (input->kind == RS_INPUT_WHEEL) {
        if (input->wheel) { move_focus(&self->deck, input->wheel > 0 ? SDLK_UP : SDLK_DOWN); }
    } else if (input->spot && input->spot->kind == RS_SPOT_OPTION) {
        self->deck.focus = (size_t)input->spot->index;
        if (input->kind == RS_INPUT_PRESS) { toggle(app, self); }
    }
    return true;
}

static void draw_picker(rs_app *app, rs_screen *screen, double between)
{
    picker *self = (picker *)screen;
    const rs_overlay overlay = rs_app_overlay(app, &self->game.view);
    (void)between;
    const rs_theme *outer = rs_use_theme(overlay.canvas, self->game.theme);
    self->deck.top = rs_draw_deck(&overlay, &self->deck);
    rs_use_theme(overlay.canvas, outer);
}

static void title_picker(const rs_screen *screen, rs_buffer *out)
{
    const picker *self = (const picker *)screen;
    const rs_deck *deck = &self->deck;
    const rs_value *option = rs_at(rs_get(deck->loadout, RS_KEY(options)), deck->focus);
    rs_buffer_put(out, "turn 0 - ");
    rs_buffer_number(out, self->game.view.playhead.speed);
    rs_buffer_put(out, self->game.view.playhead.paused ? "x - paused" : "x");
    rs_buffer_format(out, " - your choice: Pick your deck, %zu of %zu [%s] - seed %llu - %s", deck->count, self->size,
                     rs_get_text(option, RS_KEY(name), ""), (unsigned long long)self->game.seed,
                     rs_get_text(deck->scenario, RS_KEY(title), self->game.path));
}

static void close_picker(rs_app *app, rs_screen *screen)
{
    picker *self = (picker *)screen;
    (void)app;
    rs_scenario_free(self->scenario);
    rs_arena_free(&self->arena);
}

static const rs_screen_type picker_type = {
    .input = input_picker, .draw = draw_picker, .title = title_picker, .close = close_picker};

static rs_screen *picker_new(const rs_game *game, rs_scenario *scenario)
{
    rs_arena arena = {0};
    const rs_value *loadout = rs_scenario_loadout(scenario, game->side, &arena);
    if (!loadout) {
        rs_arena_free(&arena);
        return NULL;
    }
    const size_t size = (size_t)rs_get_int(loadout, RS_KEY(size), 0);
    rs_deck deck = {loadout, rs_scenario_document(scenario), rs_arena_alloc(&arena, size, sizeof(rs_value)),
                    game->side};
    const rs_value *chosen = rs_get(loadout, RS_KEY(chosen));
    for (; deck.count < size && deck.count < rs_size(chosen); deck.count++) {
        deck.ids[deck.count] = *rs_at(chosen, deck.count);
    }
    picker *self = rs_alloc(1, sizeof *self);
    *self = (picker){{&picker_type}, *game, scenario, deck, size, arena};
    return &self->screen;
}

const struct rs_scene_screens rs_cards_screens = {.before_game = picker_new};
