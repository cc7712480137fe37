/* A show's life, and what may be asked of it. Its events come from show_engine.c or show_stream.c. */
#include <stdlib.h>
#include <string.h>

#include "playback/recorder.h"
#include "playback/source.h"
#include "ringside/file.h"
#include "ringside/limits.h"

rs_show *rs_show_new(const char *path, const rs_show_options *options)
{
    rs_show *show = rs_alloc(1, sizeof *show);
    show->options = *options;
    show->path = memcpy(rs_alloc(strlen(path) + 1, 1), path, strlen(path));
    show->reel.pace = options->pace;
    show->viewer = options->played ? options->side : RS_NOBODY;
    return show;
}

rs_status rs_show_hand_over(rs_show *show, rs_show **out, rs_error *err)
{
    const rs_status status = show->trouble;
    *out = status == RS_OK ? show : NULL;
    if (status != RS_OK) {
        rs_fail(err, status, "%s", show->note.text);
        rs_show_free(show);
    }
    return status;
}

void rs_show_take(rs_show *show, const rs_value *event, size_t line)
{
    if (show->trouble == RS_BAD_INPUT) { return; }
    const size_t count = show->reel.count;
    const rs_value *shown = rs_copy(&show->arena, event);
    if (count == RS_MAX_EVENTS || show->arena.bytes > RS_MAX_HELD_BYTES) {
        show->trouble =
            rs_fail(&show->note, RS_BAD_INPUT, "%s: the battle is too long to watch: over %d events or %d MiB",
                    rs_file_name(show->path), RS_MAX_EVENTS, RS_MAX_HELD_BYTES >> 20);
        return;
    }
    show->events = rs_grow(show->events, &show->event_capacity, count + 1, sizeof(const rs_value *));
    show->events[count] = shown;
    if (show->viewer != RS_NOBODY && show->scenario) {
        shown = rs_event_conceal(rs_scenario_rules(show->scenario), shown, show->viewer, &show->arena);
    }
    rs_reel_add(&show->reel, shown, line, show->now);
}

void rs_show_empty(rs_show *show)
{
    rs_forecast_free(show->forecast);
    rs_verifier_free(show->verifier);
    rs_battle_free(show->battle);
    rs_scenario_free(show->scenario);
    rs_board_free(&show->cursor.board);
    rs_reel_free(&show->reel);
    rs_arena_free(&show->arena);
    show->forecast = NULL;
    show->verifier = NULL;
    show->battle = NULL;
    show->scenario = NULL;
    show->cursor.applied = 0;
}

static bool add_snapshot(void *user, const rs_battle *battle, size_t events)
{
    (void)events;
    rs_forecast_add(user, battle);
    return true;
}

void rs_show_forecast(rs_show *show, size_t count)
{
    if (show->options.no_forecast || show->forecast || !show->scenario) { return; }
    show->forecast = rs_forecast_new(show->scenario, show->viewer);
    /* A rerun that meets a wrong event stops there, and so does the graph. */
    if (count) {
        rs_rerun_turns(show->scenario, (rs_event_list){show->events, count}, add_snapshot, show->forecast, NULL);
    }
}

void rs_show_free(rs_show *show)
{
    if (!show) { return; }
    rs_show_abandon(show);
    rs_recorder_free(show->recorder);
    rs_show_close_stream(show);
    rs_show_empty(show);
    free(show->events);
    free(show->path);
    free(show);
}

bool rs_show_growing(const rs_show *show)
{
    return rs_show_waiting(show) || (show->stream && !show->reel.last.end);
}

rs_moment rs_show_moment(rs_show *show, double tick)
{
    return rs_cursor_seek(&show->cursor, &show->reel, tick);
}

const rs_verdict *rs_show_verdict(const rs_show *show)
{
    return show->verifier ? rs_verifier_verdict(show->verifier) : NULL;
}

int32_t rs_show_fault_tick(const rs_show *show)
{
    const rs_verdict *verdict = rs_show_verdict(show);
    return verdict && verdict->status == RS_MISMATCH ? rs_reel_cue_end(&show->reel, verdict->event) : 0;
}

const rs_value *rs_show_start(const rs_show *show)
{
    return show->reel.last.start;
}

int64_t rs_show_seed(const rs_show *show)
{
    const bool chosen = show->battle && show->options.has_seed;
    return rs_get_int(rs_show_start(show), "seed", chosen ? (int64_t)show->options.seed : -1);
}

const char *rs_show_title(const rs_show *show)
{
    const char *slash = strrchr(show->path, '/');
    const char *file = slash ? slash + 1 : strcmp(show->path, "-") == 0 ? "Live stream" : show->path;
    return rs_get_text(rs_get(rs_show_start(show), "scenario"), "title", file);
}

rs_status rs_show_save(const rs_show *show, const char *path, rs_error *err)
{
    rs_buffer text = {0};
    for (size_t i = 0; i < show->reel.count; i++) { rs_write_event(&text, show->events[i]); }
    if (rs_show_waiting(show)) {
        const rs_battle_options options = {.scenario = show->scenario, .on_event = rs_write_event, .user = &text};
        rs_battle *twin = rs_battle_new(&options, 0);
        rs_battle_copy(twin, show->battle);
        rs_battle_abandon(twin);
        rs_battle_free(twin);
    }
    const rs_status status = rs_file_write(path, rs_buffer_text(&text), text.length, err);
    rs_buffer_free(&text);
    return status;
}
