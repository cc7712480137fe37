/* What the tests of whole frames share: a session for each scene, and drawing a moment of one. */
#ifndef RS_TESTS_SCREEN_H
#define RS_TESTS_SCREEN_H

#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "draw/draw.h"
#include "hud/hud.h"
#include "ringside/file.h"
#include "support/testing.h"

#define SCREEN_ASSETS RS_SOURCE_DIR "/assets"

typedef void screen_check(rs_session *session, const char *name);

static inline rs_session *screen_open(const char *path, rs_session_options options)
{
    rs_session *session;
    rs_error err;
    options.pace = rs_scene_pace;
    options.no_forecast = true;
    if (rs_session_open(path, &options, &session, &err) != RS_OK) { fail_msg("%s", err.text); }
    return session;
}

/* A battle as the log of rules that Ringside does not know, which the plain scene draws. */
static inline rs_session *screen_open_plain(const char *path)
{
    rs_session *known = screen_open(path, (rs_session_options){0});
    rs_buffer text = {0};
    rs_write_event(&text, rs_with(&known->arena, known->events[0], rs_text(RS_KEY(rules), "another")));
    for (size_t i = 1; i < known->track.count; i++) { rs_write_event(&text, known->events[i]); }
    char log[] = "/tmp/ringside-screen-XXXXXX";
    const int descriptor = mkstemp(log);
    assert_int_equal(rs_write_all(descriptor, text.data, text.length, log, NULL), RS_OK);
    close(descriptor);
    rs_session *session = screen_open(log, (rs_session_options){0});
    unlink(log);
    rs_buffer_free(&text);
    rs_session_free(known);
    return session;
}

static inline const char *screen_scene_name(size_t index)
{
    static const char *const names[] = {"meter", "party", "stage", "cards", "column", "plain"};
    return index < RS_COUNT(names) ? names[index] : NULL;
}

/* The demo of the scene with that name. */
static inline rs_session *screen_open_scene(const char *name)
{
    char path[sizeof SCREEN_ASSETS + 64];
    if (strcmp(name, "plain") == 0) { return screen_open_plain(SCREEN_ASSETS "/battles/party.json"); }
    snprintf(path, sizeof path, SCREEN_ASSETS "/battles/%s.json", name);
    return screen_open(path, (rs_session_options){0});
}

static inline void screen_each_scene(screen_check *check)
{
    for (size_t i = 0; screen_scene_name(i); i++) {
        rs_session *session = screen_open_scene(screen_scene_name(i));
        check(session, screen_scene_name(i));
        rs_session_free(session);
    }
}

/* Every bundled battle, and then a duel and a party's battle in the plain scene. */
static inline void screen_each_battle(screen_check *check)
{
    static const char *const plain[][2] = {{"/battles/meter.json", "plain duel"},
                                           {"/battles/party.json", "plain party"}};
    glob_t found;
    assert_int_equal(glob(SCREEN_ASSETS "/battles/*.json", 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        rs_session *session = screen_open(found.gl_pathv[i], (rs_session_options){0});
        check(session, found.gl_pathv[i] + sizeof SCREEN_ASSETS "/battles");
        rs_session_free(session);
    }
    globfree(&found);
    for (size_t i = 0; i < RS_COUNT(plain); i++) {
        char path[sizeof SCREEN_ASSETS + 64];
        snprintf(path, sizeof path, SCREEN_ASSETS "%s", plain[i][0]);
        rs_session *session = screen_open_plain(path);
        check(session, plain[i][1]);
        rs_session_free(session);
    }
}

static inline rs_hud screen_hud(rs_session *session, double tick)
{
    return (rs_hud){.sessions = {session}, .playhead = {.tick = tick, .speed = 1, .paused = true}};
}

static inline void screen_draw(rs_canvas *canvas, rs_hud hud)
{
    rs_canvas_begin(canvas);
    rs_hud_draw(canvas, &hud, NULL);
}

#endif
