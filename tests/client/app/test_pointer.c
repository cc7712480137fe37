/* Drops and clicks, pushed into SDL's queue under its dummy driver. Clicks aim at hotspots, whatever the layout. */
#include <string.h>

#include <SDL.h>

#include "app/gallery.h"
#include "app/game.h"
#include "app/viewer.h"
#include "support/testing.h"

#define BATTLES RS_SOURCE_DIR "/assets/battles/"

static int open_app(void **state)
{
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    *state = rs_app_new();
    return (int)rs_app_open(*state, &(rs_app_options){.width = 1280, .height = 720, .muted = true}, NULL);
}

static int close_app(void **state)
{
    rs_app_free(*state);
    return 0;
}

static void show_frame(rs_app *app)
{
    app->top->type->poll(app, app->top);
    app->hotspots.count = 0;
    rs_canvas_begin(app->window.canvas);
    app->top->type->draw(app, app->top, 0);
}

static void send(rs_app *app, SDL_Event event)
{
    assert_int_equal(SDL_PushEvent(&event), 1);
    rs_app_take_input(app, 0);
    show_frame(app);
}

static void press(rs_app *app, SDL_Keycode key)
{
    send(app, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.sym = key}});
}

static void drop(rs_app *app, const char *path)
{
    send(app, (SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
} /* NOLINT(clang-analyzer-unix.Malloc): the app frees a dropped name */

/* Finds a point of the spot that nothing covers but, for a column, the cards in it. */
static bool aim(const rs_app *app, const rs_hotspot *spot, rs_point *at)
{
    enum { TRIES = 100 };
    for (uint32_t i = 0; i < TRIES; i++) {
        *at = RS_POINT((int)(spot->rect.x + spot->rect.w * rs_noise(i, 0)),
                       (int)(spot->rect.y + spot->rect.h * rs_noise(i, 1)));
        const rs_hotspot *top = rs_hotspot_at(&app->hotspots, *at, NULL);
        if (top == spot || (top && spot->kind == RS_SPOT_COLUMN && top->kind == RS_SPOT_UNIT)) { return true; }
    }
    return false;
}

static void click(rs_app *app, rs_spot_kind kind, int64_t index)
{
    for (const rs_hotspot *spot = app->hotspots.spots; spot < app->hotspots.spots + app->hotspots.count; spot++) {
        rs_point at;
        if (spot->kind != kind || spot->index != index || !aim(app, spot, &at)) { continue; }
        send(app, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                         .button = SDL_BUTTON_LEFT,
                                         .state = SDL_PRESSED,
                                         .x = (int)at.x,
                                         .y = (int)at.y}});
        return;
    }
    fail_msg("no spot of kind %d and index %lld can be clicked", kind, (long long)index);
}

/* Starts a game, and goes to its first menu. */
static rs_viewer *play(rs_app *app, const char *path)
{
    rs_scenario *scenario = NULL;
    rs_screen *screen = NULL;
    assert_int_equal(rs_scenario_load(path, &scenario, NULL), RS_OK);
    assert_int_equal(rs_game_begin(&(rs_game){path, .seed = 7, .view.playhead.speed = 1}, scenario, &screen, NULL),
                     RS_OK);
    rs_app_push(app, screen);
    press(app, SDLK_END);
    assert_true(rs_viewer_choosing((rs_viewer *)screen));
    return (rs_viewer *)screen;
}

static const rs_value *first_own_choice(const rs_viewer *viewer)
{
    const rs_session *session = viewer->hud.sessions[0];
    for (size_t i = 0; i < session->track.count; i++) {
        if (rs_has_text(session->events[i], "by", "player")) { return session->events[i]; }
    }
    return NULL;
}

static void a_drop_opens_and_a_bad_one_is_told(void **state)
{
    rs_app *app = *state;
    rs_screen *gallery = NULL;
    assert_int_equal(rs_gallery_new(false, &gallery, NULL), RS_OK);
    rs_app_push(app, gallery);

    drop(app, RS_SOURCE_DIR "/LICENSE");
    assert_ptr_equal(app->top, gallery);
    assert_true(app->notice.bad);
    assert_non_null(strstr(app->notice.message.text, "LICENSE"));
    assert_int_equal(app->status, RS_OK);

    drop(app, BATTLES "meter.json");
    drop(app, BATTLES "party.json");
    assert_string_equal(((rs_viewer *)app->top)->hud.sessions[0]->path, BATTLES "party.json");
    press(app, SDLK_ESCAPE);
    assert_ptr_equal(app->top, gallery);

    click(app, RS_SPOT_KEY, '2');
    assert_int_equal(((rs_viewer *)app->top)->hud.sessions[0]->viewer, 1);
}

static void a_drop_does_not_end_a_game(void **state)
{
    rs_app *app = *state;
    const rs_viewer *viewer = play(app, BATTLES "meter.json");
    drop(app, BATTLES "party.json");
    press(app, SDLK_ESCAPE);
    assert_ptr_equal(app->top, viewer);
    assert_true(rs_viewer_choosing(viewer));
}

static void a_click_picks_a_row_and_then_a_foe(void **state)
{
    rs_app *app = *state;
    const rs_viewer *viewer = play(app, BATTLES "party.json");
    const rs_board *board = &viewer->hud.sessions[0]->track.last;
    const size_t foe = board->unit_count - 1;
    press(app, SDLK_ESCAPE);
    click(app, RS_SPOT_OPTION, 0);
    assert_false(viewer->chooser.menu.released);
    click(app, RS_SPOT_KEY, SDLK_BACKSPACE);
    assert_false(viewer->chooser.menu.can_go_back);
    click(app, RS_SPOT_OPTION, 0);
    click(app, RS_SPOT_UNIT, (int64_t)foe);
    assert_string_equal(rs_get_text(first_own_choice(viewer), "target", ""), board->units[foe].id);
}

static void a_click_names_a_card_in_the_hand(void **state)
{
    rs_app *app = *state;
    const rs_viewer *viewer = play(app, BATTLES "cards.json");
    click(app, RS_SPOT_HAND, 2);
    assert_int_equal(rs_get_int(rs_at(rs_get(viewer->chooser.menu.prompt, "options"), 2), "picked", 0), 1);
    click(app, RS_SPOT_HAND, 2);
    assert_null(rs_get(rs_at(rs_get(viewer->chooser.menu.prompt, "options"), 2), "picked"));
}

static void clicks_deploy_a_card_in_a_column(void **state)
{
    rs_app *app = *state;
    const rs_viewer *viewer = play(app, BATTLES "column-classic.json");
    click(app, RS_SPOT_HAND, 4);
    click(app, RS_SPOT_COLUMN, 3);
    const char *move = rs_get_text(first_own_choice(viewer), "move", "?");
    assert_int_equal(move[strlen(move) - 1], '3');
}

static void a_long_menu_keeps_its_focus_in_sight(void **state)
{
    rs_app *app = *state;
    const rs_viewer *viewer = play(app, BATTLES "column-classic.json");
    const size_t count = rs_size(rs_get(viewer->chooser.menu.prompt, "options"));
    for (size_t i = 1; i < count; i++) { press(app, SDLK_RIGHT); }
    click(app, RS_SPOT_OPTION, (int64_t)count - 1);
    assert_string_equal(rs_get_text(viewer->hud.sessions[0]->track.last.end, "reason", ""), "forfeit");
}

static void a_menu_rests_while_its_timer_runs_on(void **state)
{
    rs_app *app = *state;
    rs_viewer *viewer = play(app, BATTLES "cards.json");
    viewer->hud.playhead.paused = false;
    viewer->stirred_at = rs_clock() + 1000;
    assert_int_equal(rs_viewer_poll_choice(app, viewer), RS_SCREEN_MOVING);
    viewer->stirred_at = rs_clock() - 5;
    viewer->chooser.menu.seconds_left = 10.01;
    viewer->timed_at -= 0.1;
    app->stale = false;
    assert_int_equal(rs_viewer_poll_choice(app, viewer), RS_SCREEN_LISTENING);
    assert_true(app->stale && viewer->chooser.menu.seconds_left < 10);
}

static void a_click_or_tab_picks_a_battle_of_two(void **state)
{
    rs_app *app = *state;
    const rs_session_options options = {.pace = rs_scene_pace, .no_forecast = true};
    rs_hud pair = {.playhead = {.tick = 600, .speed = 1, .paused = true}};
    assert_int_equal(rs_session_open(BATTLES "meter.json", &options, &pair.sessions[0], NULL), RS_OK);
    assert_int_equal(rs_session_open(BATTLES "party.json", &options, &pair.sessions[1], NULL), RS_OK);
    rs_app_push(app, &rs_viewer_new(&pair)->screen);
    const rs_hud *hud = &((rs_viewer *)app->top)->hud;
    show_frame(app);
    click(app, RS_SPOT_UNIT, 4); /* a duel has only two */
    assert_true(hud->chosen == 1 && hud->inspector && hud->inspected == RS_INSPECT_UNIT);
    press(app, SDLK_TAB);
    assert_true(hud->chosen == 0 && hud->inspected == RS_INSPECT_LATEST);
}

#define IN_APP(test) cmocka_unit_test_setup_teardown(test, open_app, close_app)

int main(void)
{
    const struct CMUnitTest tests[] = {
        IN_APP(a_drop_opens_and_a_bad_one_is_told),   IN_APP(a_drop_does_not_end_a_game),
        IN_APP(a_click_picks_a_row_and_then_a_foe),   IN_APP(a_click_names_a_card_in_the_hand),
        IN_APP(clicks_deploy_a_card_in_a_column),     IN_APP(a_long_menu_keeps_its_focus_in_sight),
        IN_APP(a_menu_rests_while_its_timer_runs_on), IN_APP(a_click_or_tab_picks_a_battle_of_two),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
