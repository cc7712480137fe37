/* Building a track. */
#include "playback/cue_track.h"

#include <stdlib.h>

#include "playback/long_text.h"

enum { CHECKPOINT_SPACING = 256 };

static int32_t later(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t within_longest(int32_t ticks)
{
    return ticks < RS_LONGEST_CUE ? ticks : RS_LONGEST_CUE;
}

static bool mark_for(const rs_cue *cue, rs_mark_kind *kind)
{
    switch (cue->type) {
    case RS_EVENT_DAMAGE: *kind = RS_MARK_CRIT; return rs_get_flag(cue->event, RS_KEY(crit));
    case RS_EVENT_SHIELD: *kind = RS_MARK_BREAK; return cue->change == RS_CHANGE_BROKEN;
    case RS_EVENT_DOWN: *kind = RS_MARK_DOWN; return true;
    case RS_EVENT_BRANCH: *kind = RS_MARK_BRANCH; return true;
    default: return false;
    }
}

/* A crowded board is copied less often, so that checkpoints never take more memory than the cues between them. */
static void checkpoint_if_due(rs_cue_track *track)
{
    const size_t since =
        track->count - (track->checkpoint_count ? track->checkpoints[track->checkpoint_count - 1].applied : 0);
    const size_t crowd = track->last.unit_count * 2 + track->last.effect_count + track->last.card_count;
    if (since < CHECKPOINT_SPACING || since < crowd) { return; }
    track->checkpoints = rs_grow(track->checkpoints, &track->checkpoint_capacity, track->checkpoint_count + 1,
                                 sizeof *track->checkpoints);
    rs_checkpoint *checkpoint = &track->checkpoints[track->checkpoint_count++];
    *checkpoint = (rs_checkpoint){.applied = track->count};
    rs_board_copy(&checkpoint->board, &track->last);
}

void rs_cue_track_add(rs_cue_track *track, const rs_value *event, size_t line, int32_t not_before)
{
    track->cues = rs_grow(track->cues, &track->capacity, track->count + 1, sizeof *track->cues);
    const rs_cue *previous = track->count ? &track->cues[track->count - 1] : NULL;
    rs_cue cue = rs_cue_fold(&track->last, rs_shorten_texts(&track->shortened, event));
    cue.line = line;
    const int64_t turn_before = previous ? previous->turn : 0;
    if (cue.turn < turn_before) { cue.turn = turn_before; }

    const rs_pace pace = track->pace(&cue, previous, &track->last);
    const int32_t hold = within_longest(later(pace.hold, 1));
    cue.start = later(pace.settles ? track->length : track->next_free, previous ? not_before : 0);
    cue.length = within_longest(later(pace.length, hold));
    if (pace.slow > 0 && cue.start >= track->next_slow) {
        cue.slow = pace.slow;
        cue.length = later(cue.length, RS_SLOWED_TICKS);
        track->next_slow = cue.start + RS_LONGEST_CUE;
    }
    track->next_free = cue.start + (cue.slow > 0 ? later(hold, RS_SLOWED_TICKS) + cue.slow : hold);
    track->length = later(track->length, cue.start + cue.length) + cue.slow;

    rs_mark mark = {pace.mark, track->count};
    if (pace.marked || mark_for(&cue, &mark.kind)) {
        track->marks = rs_grow(track->marks, &track->mark_capacity, track->mark_count + 1, sizeof mark);
        track->marks[track->mark_count++] = mark;
    }
    track->cues[track->count++] = cue;
    checkpoint_if_due(track);
}

void rs_cue_track_free(rs_cue_track *track)
{
    for (size_t i = 0; i < track->checkpoint_count; i++) { rs_board_free(&track->checkpoints[i].board); }
    rs_board_free(&track->last);
    rs_arena_free(&track->shortened);
    free(track->checkpoints);
    free(track->marks);
    free(track->cues);
    *track = (rs_cue_track){.pace = track->pace};
}

/* One track's progress through rs_cue_track_align. */
typedef struct {
    rs_cue_track *track;
    size_t next;
    int32_t delay;
} shifter;

/* Delays the cue at `next` and those that follow it, up to the next `turn`. Returns whether there is one. */
static bool shift_turn(shifter *job)
{
    rs_cue_track *track = job->track;
    while (job->next < track->count) {
        track->cues[job->next++].start += job->delay;
        if (job->next < track->count && track->cues[job->next].type == RS_EVENT_TURN) { return true; }
    }
    return false;
}

void rs_cue_track_align(rs_cue_track *a, rs_cue_track *b)
{
    shifter both[] = {{a}, {b}};
    for (;;) {
        const bool a_goes_on = shift_turn(&both[0]);
        const bool b_goes_on = shift_turn(&both[1]);
        if (!a_goes_on && !b_goes_on) { break; }
        if (!a_goes_on || !b_goes_on) { continue; }
        const int32_t starts[] = {a->cues[both[0].next].start, b->cues[both[1].next].start};
        const int32_t together = later(starts[0] + both[0].delay, starts[1] + both[1].delay);
        for (size_t i = 0; i < RS_COUNT(both); i++) { both[i].delay = together - starts[i]; }
    }
    for (size_t i = 0; i < RS_COUNT(both); i++) {
        both[i].track->next_free += both[i].delay;
        both[i].track->length += both[i].delay;
    }
}
