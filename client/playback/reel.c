/* Beats are taken best first while they fit, and widened to fill what is left. A slight change of speed then makes
 * the length exact. */
#include "playback/reel.h"

#include <math.h>

#include "playback/highlights.h"

/* In ticks. Beats that come nearer than LEAST_GAP are joined, since a cut would save too little. */
enum { LONGEST_WIND_UP = 75, SHORT_WIND_UP = 24, AFTERMATH = 56, LONGEST_AFTERMATH = 100, LEAST_GAP = 30 };
enum { SHORTEST_OPENING = 50, LONGEST_OPENING = 170, RESULT = 100, LONGEST_WAIT_FOR_RESULT = 80, WIDENING = 4 };
enum { MOST_BEATS = 400 };

static const double opening_share = 0.16, overfill = 1.12;
static const double fall_worth = 0.12, swing_worth = 2;

/* Stretches in order, none near another. */
typedef struct {
    rs_beat spans[MOST_BEATS + 3];
    size_t count;
} selection;

static bool is_blow(const rs_cue *cue)
{
    return cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_DOWN;
}

/* The events that open a new piece of action. */
static bool starts_action(const rs_cue *cue)
{
    return cue->type == RS_EVENT_TURN || cue->type == RS_EVENT_CLASH || cue->type == RS_EVENT_ROUND ||
           (cue->type == RS_EVENT_ACTION && !rs_get_flag(cue->event, RS_KEY(passive)));
}

/* The blows of cues `first` to `last`, with the wind-up that began at tick `began`. */
static rs_beat frame_blows(const rs_cue_track *track, int32_t began, const rs_cue *first, const rs_cue *last)
{
    const double wind_up = fmax(SHORT_WIND_UP, fmin(first->start - began + 4, LONGEST_WIND_UP));
    const double end = last->start + fmax(AFTERMATH, last->length * 0.75);
    return (rs_beat){fmax(first->start - wind_up, 0), fmin(end, track->length)};
}

static double swing_of(const rs_session *session, int64_t turn, size_t *next)
{
    size_t known = 0;
    const rs_chance *chances = session->forecast ? rs_forecast_chances(session->forecast, &known) : NULL;
    while (*next < known && chances[*next].turn < turn) { ++*next; }
    if (*next == 0 || *next >= known) { return 0; }
    return fabs(rs_chance_share(&chances[*next]) - rs_chance_share(&chances[*next - 1]));
}

static double worth_of(const rs_cue_track *track, const rs_cue *cue, const double health[RS_SIDES])
{
    if (cue->type == RS_EVENT_DOWN) { return fall_worth; }
    if (cue->target < 0 || (size_t)cue->target >= track->last.unit_count) { return 0; }
    const double left = rs_get_number(cue->event, RS_KEY(hp), (double)cue->before);
    const double lost = rs_get_number(cue->event, RS_KEY(applied), fmax((double)cue->before - left, 0));
    const double flair = rs_get_flag(cue->event, RS_KEY(crit)) || rs_get_flag(cue->event, RS_KEY(weak)) ? 1.5 : 1;
    return flair * fmin(fabs(lost) / fmax(health[track->last.units[cue->target].side == 1], 1), 1);
}

static void keep_if_better(rs_beat *beats, size_t *count, size_t most, rs_beat beat)
{
    if (*count == most && beat.worth <= beats[most - 1].worth) { return; }
    size_t place = *count < most ? (*count)++ : most - 1;
    for (; place > 0 && beats[place - 1].worth < beat.worth; place--) { beats[place] = beats[place - 1]; }
    beats[place] = beat;
}

size_t rs_best_beats(const rs_session *session, rs_beat *beats, size_t most)
{
    const rs_cue_track *track = &session->track;
    double health[RS_SIDES] = {0};
    for (size_t i = 0; i < track->last.unit_count; i++) {
        health[track->last.units[i].side == 1] += (double)track->last.units[i].max_hp;
    }
    size_t count = 0;
    size_t chance = 0;
    for (size_t opener = 0, next = 1; opener < track->count; opener = next++) {
        const rs_cue *first = NULL;
        const rs_cue *last = NULL;
        double worth = 0;
        for (; next < track->count && !starts_action(&track->cues[next]); next++) {
            const rs_cue *cue = &track->cues[next];
            if (!is_blow(cue) || (first && cue->start > first->start + LONGEST_AFTERMATH)) { continue; }
            first = first ? first : cue;
            last = cue;
            worth += worth_of(track, cue, health);
        }
        if (!first) { continue; }
        rs_beat beat = frame_blows(track, track->cues[opener].start, first, last);
        /* A turn's swing goes mostly to its heavy blows. */
        beat.worth = worth + swing_worth * swing_of(session, first->turn, &chance) * fmin(1, 0.2 + 8 * worth);
        keep_if_better(beats, &count, most, beat);
    }
    return count;
}

static void join_neighbours(selection *chosen)
{
    size_t kept = 0;
    for (size_t i = 1; i < chosen->count; i++) {
        rs_beat *last = &chosen->spans[kept];
        if (chosen->spans[i].first < last->last + LEAST_GAP) {
            last->last = fmax(last->last, chosen->spans[i].last);
        } else {
            chosen->spans[++kept] = chosen->spans[i];
        }
    }
    chosen->count = kept + 1;
}

static void choose(selection *chosen, rs_beat span)
{
    size_t place = chosen->count++;
    for (; place > 0 && chosen->spans[place - 1].first > span.first; place--) {
        chosen->spans[place] = chosen->spans[place - 1];
    }
    chosen->spans[place] = span;
    join_neighbours(chosen);
}

static double ticks_of(const selection *chosen)
{
    double ticks = 0;
    for (size_t i = 0; i < chosen->count; i++) { ticks += chosen->spans[i].last - chosen->spans[i].first; }
    return ticks;
}

/* The last blow runs on into the result, unless much else comes between them. */
static void choose_ending(selection *chosen, const rs_cue_track *track)
{
    const rs_cue *end = &track->cues[track->count - 1];
    while (track->last.end && end > track->cues && end->type != RS_EVENT_END) { end--; }
    const rs_cue *last = end;
    while (last > track->cues && !is_blow(last)) { last--; }
    const rs_cue *first = last;
    const rs_cue *opener = last;
    for (; opener > track->cues && !starts_action(opener); opener--) {
        if (is_blow(opener) && last->start - opener->start < LONGEST_AFTERMATH) { first = opener; }
    }
    rs_beat blow = frame_blows(track, opener->start, first, last);
    if (end->start - blow.last < LONGEST_WAIT_FOR_RESULT) { blow.last = fmax(blow.last, end->start); }
    if (is_blow(last)) { choose(chosen, blow); }
    choose(chosen, (rs_beat){end->start, fmin(end->start + RESULT, track->length)});
}

static void widen(selection *chosen, double length)
{
    for (size_t i = 0; i < chosen->count; i++) {
        chosen->spans[i].first = fmax(chosen->spans[i].first - WIDENING, 0);
        chosen->spans[i].last = fmin(chosen->spans[i].last + WIDENING, length);
    }
    join_neighbours(chosen);
}

void rs_cut_reel(const rs_session *session, double seconds, double speed, rs_edit *edit)
{
    const rs_cue_track *track = &session->track;
    const double budget = seconds * speed * RS_TICKS_PER_SECOND;
    if (track->length <= budget) {
        rs_edit_play_out(edit, 0, track->length, &(rs_playhead){.speed = speed}, track->length);
        return;
    }
    selection chosen = {.count = 0};
    choose(&chosen, (rs_beat){0, fmax(SHORTEST_OPENING, fmin(budget * opening_share, LONGEST_OPENING))});
    choose_ending(&chosen, track);
    rs_beat beats[MOST_BEATS];
    const size_t count = rs_best_beats(session, beats, RS_COUNT(beats));
    for (size_t i = 0; i < count; i++) {
        selection trial = chosen;
        choose(&trial, beats[i]);
        if (ticks_of(&trial) <= budget * overfill) { chosen = trial; }
    }
    while (ticks_of(&chosen) < budget) { widen(&chosen, track->length); }
    for (size_t i = 0; i < chosen.count; i++) {
        rs_edit_play(edit, chosen.spans[i].first, chosen.spans[i].last, speed * ticks_of(&chosen) / budget);
    }
}
