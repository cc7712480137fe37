#include "playback/playlist.h"

#include <stdlib.h>
#include <string.h>

#include "platform/clock.h"

rs_playlist *rs_playlist_new(rs_names paths, const rs_session_options *options)
{
    rs_playlist *playlist = rs_alloc(1, sizeof *playlist);
    const rs_verify_options check = rs_session_check(options);
    playlist->options = *options;
    playlist->options.line = 0;
    playlist->name = paths.count == 1 ? rs_arena_copy(&playlist->arena, paths.items[0]) : NULL;
    playlist->batch = rs_batch_start(paths, &check, true);
    playlist->progress = rs_batch_progress_of(playlist->batch);
    return playlist;
}

void rs_playlist_free(rs_playlist *playlist)
{
    if (!playlist) { return; }
    rs_batch_free(playlist->batch);
    for (size_t i = 0; i < RS_RANKS; i++) { free(playlist->ranks[i].items); }
    free(playlist->items);
    rs_arena_free(&playlist->arena);
    free(playlist);
}

static rs_rank rank_of(const rs_result *result)
{
    if (result->kind == RS_RESULT_LEFT_OUT) { return RS_RANK_LEFT_OUT; }
    if (result->verdict.status == RS_OK) { return result->verdict.warnings.count ? RS_RANK_WARNED : RS_RANK_PASSED; }
    return result->verdict.status == RS_MISMATCH ? RS_RANK_WRONG : RS_RANK_UNCHECKED;
}

/* `text` without `prefix` and the marks that follow it, if it starts so and there is more. */
static const char *past(const char *text, const char *prefix, const char *marks)
{
    const size_t length = prefix ? strlen(prefix) : 0;
    if (!length || strncmp(text, prefix, length) != 0 || !text[length]) { return text; }
    return text + length + strspn(text + length, marks);
}

static void add(rs_playlist *playlist, const rs_result *result)
{
    rs_arena *arena = &playlist->arena;
    const rs_verdict *verdict = &result->verdict;
    const rs_problems problems = verdict->faults.count ? verdict->faults : verdict->warnings;
    const size_t listed = problems.count < RS_PROBLEMS_LISTED ? problems.count : RS_PROBLEMS_LISTED;
    const rs_rank rank = rank_of(result);
    rs_listing item = {.path = rs_arena_copy(arena, result->path),
                       .title = rs_arena_copy(arena, verdict->title),
                       .battle = result->battle,
                       .rank = rank,
                       .level = verdict->level,
                       .events = verdict->event,
                       .turns = verdict->turn,
                       .problem_count = problems.count + problems.left_out,
                       .problems = rs_arena_alloc(arena, listed, sizeof *item.problems),
                       .place = playlist->ranks[rank].count};
    for (size_t i = 0; i < listed; i++) {
        const rs_problem *p = &problems.items[i];
        item.problems[i] =
            (struct rs_listed_problem){p->event, p->line, p->turn, rs_arena_copy(arena, p->message), p->cut_short};
    }
    item.name = past(item.path, playlist->name, "/\\");
    const char *why = past(verdict->message, item.path, ": ");
    item.message = listed && rank != RS_RANK_UNCHECKED
                       ? item.problems[0].message
                       : rs_arena_format(arena, "%s%s", why != verdict->message && why[-1] == ':' ? "line " : "", why);

    playlist->items = rs_grow(playlist->items, &playlist->capacity, playlist->count + 1, sizeof item);
    playlist->items[playlist->count] = item;
    size_t **members = &playlist->ranks[rank].items;
    *members = rs_grow(*members, &playlist->ranks[rank].capacity, item.place + 1, sizeof **members);
    (*members)[playlist->ranks[rank].count++] = playlist->count++;
}

bool rs_playlist_poll(rs_playlist *playlist)
{
    static const double most_seconds = 0.004;
    if (!playlist->batch) { return false; }
    const size_t before = playlist->count;
    const double until = rs_clock() + most_seconds;
    for (rs_result *result; rs_clock() < until && (result = rs_batch_next(playlist->batch, 0));
         rs_result_free(result)) {
        add(playlist, result);
    }
    playlist->progress = rs_batch_progress_of(playlist->batch);
    if (playlist->progress.files_done < playlist->progress.files) { return playlist->count > before; }
    rs_batch_free(playlist->batch);
    playlist->batch = NULL;
    return true;
}

size_t rs_playlist_item_in(const rs_playlist *playlist, size_t row)
{
    size_t rank = 0;
    while (row >= playlist->ranks[rank].count) { row -= playlist->ranks[rank++].count; }
    return playlist->ranks[rank].items[row];
}

size_t rs_playlist_row_of(const rs_playlist *playlist, size_t item)
{
    size_t row = playlist->items[item].place;
    for (size_t rank = 0; rank < playlist->items[item].rank; rank++) { row += playlist->ranks[rank].count; }
    return row;
}

rs_rank rs_playlist_worst(const rs_playlist *playlist)
{
    return playlist->ranks[RS_RANK_WRONG].count ? RS_RANK_WRONG : RS_RANK_WARNED;
}

size_t rs_playlist_find(const rs_playlist *playlist, rs_rank rank, int direction)
{
    size_t found = playlist->count;
    for (size_t i = 0; i < playlist->ranks[rank].count; i++) {
        const size_t item = playlist->ranks[rank].items[i];
        if (direction > 0 && item > playlist->current) { return item; }
        if (direction < 0 && item < playlist->current) { found = item; }
    }
    return found;
}

rs_status rs_playlist_open(const rs_playlist *playlist, size_t item, rs_session **out, rs_error *err)
{
    rs_session_options options = playlist->options;
    options.battle = playlist->items[item].battle ? playlist->items[item].battle : 1;
    return rs_session_open(playlist->items[item].path, &options, out, err);
}
