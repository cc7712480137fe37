/* Pairs the files of two folders by path, and the battles of two files by number. The events stream through the
 * comparison, so only the one pair that is to be drawn is ever held, as far as it fits. */
#include <stdlib.h>
#include <string.h>

#include "commands/window/diff.h"
#include "platform/files.h"
#include "ringside/file.h"

enum { MOST_SHOWN_BYTES = 184 << 20 }; /* of both sessions, which leaves room for a canvas within 256 MB */

typedef struct side {
    rs_battle_reader reader;
    rs_session *session; /* takes the battle in hand, in case it is the one to show */
    const struct side *other;
    bool full; /* the session has only the battle's beginning */
    rs_buffer skill;
} side;

static size_t bytes_of(const rs_session *a, const rs_session *b)
{
    return (a ? rs_session_bytes(a) : 0) + (b ? rs_session_bytes(b) : 0);
}

static void hear(void *user, const rs_entry *entry)
{
    side *s = user;
    if (!s->session) { return; }
    s->full |=
        bytes_of(s->session, s->other->session) > MOST_SHOWN_BYTES || s->session->arena.bytes > RS_MAX_HELD_BYTES;
    if (!s->full) { rs_session_hear(s->session, entry); }
}

/* A's events, noting which action they belong to. */
static const rs_value *peek_a(void *user, size_t ahead)
{
    const rs_event_source source = rs_battle_reader_source(&((side *)user)->reader);
    return source.peek(source.user, ahead);
}

static void note_skill(side *s, const rs_value *event)
{
    if (rs_event_is(event, RS_EVENT_TURN) || rs_event_is(event, RS_EVENT_ACTION)) { rs_buffer_truncate(&s->skill, 0); }
    if (rs_event_is(event, RS_EVENT_ACTION)) {
        rs_buffer_put(&s->skill, rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(skill), "")));
    }
}

static void pass_a(void *user)
{
    const rs_event_source source = rs_battle_reader_source(&((side *)user)->reader);
    note_skill(user, source.peek(source.user, 0));
    source.pass(source.user);
}

static void compare(const rs_diff_job *job, side sides[2], rs_pair *pair, rs_arena *arena)
{
    const rs_names ignored = rs_given_check(job->arguments).ignored;
    rs_buffer_truncate(&sides[0].skill, 0);
    rs_diff_sources((rs_event_source){peek_a, pass_a, &sides[0]}, rs_battle_reader_source(&sides[1].reader), ignored,
                    arena, &pair->diff);
    for (size_t i = 0; i < 2 && pair->diff.parted; i++) {
        const rs_entry *entry = rs_battle_reader_peek(&sides[i].reader, 0);
        pair->events[i] = entry ? rs_event_without(arena, rs_copy(arena, entry->event), ignored) : NULL;
        pair->lines[i] = entry ? entry->line : sides[i].reader.next_line;
    }
    note_skill(&sides[0], pair->events[0]);
    pair->skill = sides[0].skill.length ? sides[0].skill.data : NULL;
}

/* Completes a side's session, which must reach as far as its event number `needed`. NULL if that is too large. */
static rs_session *take_session(const rs_diff_job *job, side *s, size_t needed)
{
    rs_battle_reader *reader = &s->reader;
    rs_session *session = s->session;
    s->session = NULL;
    if (reader->scenario) {
        const size_t taken = bytes_of(job->sessions[0], s->other->session);
        rs_session_options options = rs_given_session_options(job->arguments);
        options.most_bytes = taken < MOST_SHOWN_BYTES / 2 ? MOST_SHOWN_BYTES / 3 : 1 << 20;
        rs_battle_free(reader->battle);
        reader->battle = NULL;
        rs_session_play(reader->scenario, reader->path, &options, &session, NULL);
        reader->scenario = NULL;
    } else if (session->trouble != RS_OK || (s->full && session->track.count <= needed)) {
        rs_session_free(session);
        session = NULL;
    } else if (s->full) {
        rs_fail(&session->note, RS_OK, "%s: the two battles are too long to show whole, so this one stops at line %zu",
                rs_file_name(reader->path), session->track.cues[session->track.count - 1].line);
    } else {
        rs_session_finish(session, reader->next_line, reader->cut);
    }
    return session;
}

static void drop_shown(rs_diff_job *job)
{
    rs_session_free(job->sessions[1]);
    rs_session_free(job->sessions[0]);
    job->sessions[0] = job->sessions[1] = NULL;
    job->shown_battle = 0;
}

static void keep_for_show(rs_diff_job *job, side sides[2], const rs_pair *pair)
{
    const bool parted = pair->diff.parted;
    drop_shown(job);
    job->sessions[0] = take_session(job, &sides[0], parted ? pair->diff.event_a : SIZE_MAX);
    job->sessions[1] = job->sessions[0] ? take_session(job, &sides[1], parted ? pair->diff.event_b : SIZE_MAX) : NULL;
    job->too_large = !job->sessions[1];
    job->shown_differs = !rs_pair_is_same(pair);
    job->shown_battle = pair->battle;
}

static void print_pair(rs_diff_job *job, const rs_pair *pair, bool alone)
{
    rs_buffer out = {0};
    if (job->json) {
        rs_pair_put_json(&out, pair);
    } else if (alone || !rs_pair_is_same(pair)) {
        rs_pair_put_brief(alone ? &job->lone : &out, pair, job->arguments);
    }
    rs_print(&out);
    rs_buffer_free(&out);
}

static bool has_more(const rs_battle_reader *reader)
{
    return reader->at < reader->count;
}

/* Passes the rest of both battles in step, so that neither takes all the room. */
static void drain_both(side sides[2])
{
    for (bool more = true; more;) {
        more = false;
        for (size_t i = 0; i < 2; i++) {
            const rs_event_source source = rs_battle_reader_source(&sides[i].reader);
            if (!source.peek(source.user, 0)) { continue; }
            source.pass(source.user);
            more = true;
        }
    }
}

/* Compares the battles in hand, of which one may be absent. */
static void take_pair(rs_diff_job *job, side sides[2], rs_pair *pair, bool in_folder)
{
    rs_arena arena = {0};
    const bool paired = pair->present[0] && pair->present[1];
    const bool candidate = job->shows && paired && !job->shown_differs;
    /* A pair that is the same is kept only in case none differs, and must not crowd out one that does. */
    if (candidate && bytes_of(job->sessions[0], job->sessions[1]) > MOST_SHOWN_BYTES / 16) { drop_shown(job); }
    rs_session_options options = rs_given_session_options(job->arguments);
    for (size_t i = 0; i < 2 && candidate; i++) {
        options.twin = sides[i].session = sides[i].reader.scenario ? NULL : rs_session_expect(pair->paths[i], &options);
        sides[i].full = false;
    }
    if (paired) { compare(job, sides, pair, &arena); }
    drain_both(sides);
    for (size_t i = 0; i < 2; i++) {
        rs_battle_reader *reader = &sides[i].reader;
        pair->lengths[i] = reader->passed;
        pair->ended[i] = pair->present[i] && reader->ended;
        pair->winners[i] = reader->winner;
        pair->several |= pair->battle > 1 || has_more(reader);
    }
    if (sides[0].reader.status == RS_OK && sides[1].reader.status == RS_OK) {
        if (candidate && (!job->shown_battle || !rs_pair_is_same(pair))) { keep_for_show(job, sides, pair); }
        rs_diff_tally_add(&job->tally, pair);
        print_pair(job, pair, !in_folder && (!pair->several || rs_given(job->arguments, "--battle")));
    }
    for (size_t i = 0; i < 2; i++) {
        rs_session_free(sides[i].session);
        sides[i].session = NULL;
    }
    rs_arena_free(&arena);
}

/* A scenario stands for any battle. */
static void seek_battle(rs_battle_reader *reader, size_t wanted, bool *present)
{
    do {
        *present = reader->path && rs_battle_reader_next(reader);
    } while (*present && reader->number < wanted && !reader->scenario);
}

static void compare_battles(rs_diff_job *job, side sides[2], bool in_folder)
{
    const size_t wanted = (size_t)rs_given_whole(job->arguments, "--battle", 0);
    for (size_t number = wanted ? wanted : 1; !wanted || number == wanted; number++) {
        rs_pair pair = {{sides[0].reader.path, sides[1].reader.path}, number};
        for (size_t i = 0; i < 2; i++) { seek_battle(&sides[i].reader, wanted, &pair.present[i]); }
        for (size_t i = 0; i < 2 && wanted && !in_folder; i++) {
            rs_battle_reader *reader = &sides[i].reader;
            if (pair.present[i] || reader->status != RS_OK) { continue; }
            reader->status = rs_fail(&reader->error, RS_BAD_INPUT, "%s: there is no battle %zu; it holds %zu",
                                     rs_file_name(reader->path), wanted, reader->number);
        }
        if (sides[0].reader.status != RS_OK || sides[1].reader.status != RS_OK) { return; }
        if (!pair.present[0] && !pair.present[1]) { return; }
        take_pair(job, sides, &pair, in_folder);
    }
}

static bool holds_no_battle(const rs_battle_reader *reader)
{
    return !reader->path || (reader->status != RS_OK && !reader->is_log && !rs_is_log_name(reader->path));
}

static void report_trouble(rs_diff_job *job, rs_battle_reader *reader)
{
    if (reader->status == RS_OK && reader->cut && reader->ended) {
        reader->status = rs_fail(&reader->error, RS_BAD_INPUT, "%s:%zu: the next battle is cut short in its first line",
                                 rs_file_name(reader->path), reader->next_line);
    }
    if (reader->status == RS_OK) { return; }
    job->tally.unreadable++;
    rs_report(&reader->error);
}

/* Either path may be NULL. */
static void compare_files(rs_diff_job *job, const char *a, const char *b, bool in_folder)
{
    const uint64_t seed = (uint64_t)rs_given_whole(job->arguments, "--seed", 0);
    side sides[2] = {{.reader.path = a, .other = &sides[1]}, {.reader.path = b, .other = &sides[0]}};
    for (side *s = sides; s < sides + 2; s++) {
        s->reader = (rs_battle_reader){s->reader.path,
                                       rs_given_check(job->arguments).pre,
                                       rs_given(job->arguments, "--seed") ? &seed : NULL,
                                       hear,
                                       s,
                                       .exhausted = !s->reader.path};
        if (s->reader.path) { rs_battle_reader_open(&s->reader); }
    }
    const bool left_out = in_folder && holds_no_battle(&sides[0].reader) && holds_no_battle(&sides[1].reader);
    if (left_out) {
        rs_groups_add(&job->tally.left_out, "neither a log nor a scenario that loads", a ? a : b);
    } else {
        compare_battles(job, sides, in_folder);
    }
    for (side *s = sides; s < sides + 2; s++) {
        if (!left_out) { report_trouble(job, &s->reader); }
        rs_battle_reader_close(&s->reader);
        rs_buffer_free(&s->skill);
    }
}

static int by_path_within(const void *a, const void *b)
{
    return strcmp(((const rs_found_file *)a)->within, ((const rs_found_file *)b)->within);
}

/* The files of a folder that can be read, in the order of their paths within it. */
static rs_found_files list_folder(rs_diff_job *job, const char *folder, rs_arena *arena)
{
    const rs_found_files all = rs_find_files(folder, arena);
    rs_found_file *kept = rs_arena_alloc(arena, all.count, sizeof *kept);
    size_t count = 0;
    for (size_t i = 0; i < all.count; i++) {
        const rs_found_file *file = &all.items[i];
        if (file->unreadable) {
            rs_error err;
            rs_fail(&err, RS_BAD_INPUT, "%s: %s", file->path, file->refusal);
            rs_report(&err);
            job->tally.unreadable++;
        } else if (file->refusal) {
            rs_groups_add(&job->tally.left_out, file->refusal, file->path);
        } else {
            kept[count++] = *file;
        }
    }
    qsort(kept, count, sizeof *kept, by_path_within);
    return (rs_found_files){kept, count};
}

static void compare_folders(rs_diff_job *job, const char *const *folders)
{
    rs_arena arena = {0};
    const rs_found_files a = list_folder(job, folders[0], &arena);
    const rs_found_files b = list_folder(job, folders[1], &arena);
    for (size_t i = 0, k = 0; i < a.count || k < b.count;) {
        const int order = i == a.count ? 1 : k == b.count ? -1 : by_path_within(&a.items[i], &b.items[k]);
        const char *in_a = order <= 0 ? a.items[i++].path : NULL;
        const char *in_b = order >= 0 ? b.items[k++].path : NULL;
        compare_files(job, in_a, in_b, true);
    }
    rs_arena_free(&arena);
}

rs_status rs_diff_operands(rs_diff_job *job, rs_error *err)
{
    const char *const *paths = job->arguments->operands;
    const rs_diff_tally *tally = &job->tally;
    bool folders[2];
    for (size_t i = 0; i < 2; i++) {
        folders[i] = strcmp(paths[i], "-") != 0 && rs_path_info(paths[i]).kind == RS_PATH_FOLDER;
    }
    if (strcmp(paths[0], "-") == 0 && strcmp(paths[1], "-") == 0) {
        return rs_fail(err, RS_BAD_INPUT, "only one of the two can be standard input");
    }
    if (folders[0] != folders[1]) {
        return rs_fail(err, RS_BAD_INPUT, "%s is a folder, but %s is not: give two files or two folders",
                       paths[folders[1]], rs_file_name(paths[folders[0]]));
    }
    if (folders[0]) {
        job->shows = rs_given(job->arguments, "--output");
        compare_folders(job, paths);
    } else {
        compare_files(job, paths[0], paths[1], false);
    }
    if (tally->unreadable) { return RS_BAD_INPUT; }
    if (tally->different || tally->unpaired[0] || tally->unpaired[1]) { return RS_MISMATCH; }
    return tally->same ? RS_OK : rs_fail(err, RS_BAD_INPUT, "%s and %s hold no battle to compare", paths[0], paths[1]);
}
