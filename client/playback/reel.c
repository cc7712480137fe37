/* Building a reel. */
#include "playback/reel.h"

#include <stdlib.h>
#include <string.h>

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
    case RS_CUE_DAMAGE: *kind = RS_MARK_CRIT; return rs_get_flag(cue->event, "crit");
    case RS_CUE_SHIELD: *kind = RS_MARK_BREAK; return cue->change == RS_CHANGE_BROKEN;
    case RS_CUE_STATUS:
        *kind = RS_MARK_BREAK;
        return cue->change == RS_CHANGE_ADDED && rs_has_text(cue->event, "name", "broken");
    case RS_CUE_DOWN: *kind = RS_MARK_DOWN; return true;
    case RS_CUE_PHASE: *kind = RS_MARK_WAVE; return strncmp(rs_get_text(cue->event, "name", ""), "wave", 4) == 0;
    case RS_CUE_BRANCH: *kind = RS_MARK_BRANCH; return true;
    default: return false;
    }
}

/* A crowded board is copied less often, so that checkpoints never take more memory than the cues between them. */
static void checkpoint_if_due(rs_reel *reel)
{
    const size_t since =
        reel->count - (reel->checkpoint_count ? reel->checkpoints[reel->checkpoint_count - 1].applied : 0);
    const size_t crowd = reel->last.unit_count * 2 + reel->last.effect_count + reel->last.card_count;
    if (since < CHECKPOINT_SPACING || since < crowd) { return; }
    reel->checkpoints =
        rs_grow(reel->checkpoints, &reel->checkpoint_capacity, reel->checkpoint_count + 1, sizeof *reel->checkpoints);
    rs_checkpoint *checkpoint = &reel->checkpoints[reel->checkpoint_count++];
    *checkpoint = (rs_checkpoint){.applied = reel->count};
    rs_board_copy(&checkpoint->board, &reel->last);
}

void rs_reel_add(rs_reel *reel, const rs_value *event, size_t line, int32_t not_before)
{
    reel->cues = rs_grow(reel->cues, &reel->capacity, reel->count + 1, sizeof *reel->cues);
    const rs_cue *previous = reel->count ? &reel->cues[reel->count - 1] : NULL;
    rs_cue cue = rs_cue_fold(&reel->last, event);
    cue.line = line;
    const int64_t turn_before = previous ? previous->turn : 0;
    if (cue.turn < turn_before) { cue.turn = turn_before; }

    const rs_pace pace = reel->pace(&cue, previous, &reel->last);
    const int32_t hold = within_longest(later(pace.hold, 1));
    cue.start = later(pace.settles ? reel->length : reel->next_free, previous ? not_before : 0);
    cue.length = within_longest(later(pace.length, hold));
    reel->next_free = cue.start + hold;
    reel->length = later(reel->length, cue.start + cue.length);

    rs_mark mark = {.cue = reel->count};
    if (mark_for(&cue, &mark.kind)) {
        reel->marks = rs_grow(reel->marks, &reel->mark_capacity, reel->mark_count + 1, sizeof mark);
        reel->marks[reel->mark_count++] = mark;
    }
    reel->cues[reel->count++] = cue;
    checkpoint_if_due(reel);
}

void rs_reel_free(rs_reel *reel)
{
    for (size_t i = 0; i < reel->checkpoint_count; i++) { rs_board_free(&reel->checkpoints[i].board); }
    rs_board_free(&reel->last);
    free(reel->checkpoints);
    free(reel->marks);
    free(reel->cues);
    *reel = (rs_reel){.pace = reel->pace};
}

/* One reel's progress through rs_reel_align. */
typedef struct {
    rs_reel *reel;
    size_t next;
    int32_t delay;
} shifter;

/* Delays the cue at `next` and those that follow it, up to the next `turn`. Returns whether there is one. */
static bool shift_turn(shifter *job)
{
    rs_reel *reel = job->reel;
    while (job->next < reel->count) {
        reel->cues[job->next++].start += job->delay;
        if (job->next < reel->count && reel->cues[job->next].type == RS_CUE_TURN) { return true; }
    }
    return false;
}

void rs_reel_align(rs_reel *a, rs_reel *b)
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
        both[i].reel->next_free += both[i].delay;
        both[i].reel->length += both[i].delay;
    }
}
