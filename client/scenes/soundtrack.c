#include "scenes/soundtrack.h"

#include <math.h>

#include "scenes/parts/pace.h"
#include "scenes/parts/result.h"
#include "scenes/parts/skill_choice.h"
#include "scenes/parts/weight.h"
#include "scenes/scene.h"
#include "theme/theme.h"

enum { LOOK_BACK = 64 /* cues, for a blow's action */ };

/* The share of its health under which a unit is near death. */
static const float NEAR_DEATH = 0.3f;

/* One cue being given its sounds. */
typedef struct {
    const rs_cue_track *track;
    const rs_cue *cue;
    rs_clips *clips;
    rs_soundscape *out;
} scoring;

/* Side 0 stands on the left, and each side's units spread a little. */
static float pan_of(const rs_board *board, int32_t unit)
{
    if (unit == RS_NO_UNIT || (size_t)unit >= board->unit_count) { return 0; }
    return (board->units[unit].side == 0 ? -1.0f : 1.0f) * (0.45f + 0.1f * (float)(unit % 3));
}

/* Adds a sound at the cue's unit. The cue's number varies it, so that no two blows are quite alike. */
static void add(const scoring *s, rs_sound_shot shot)
{
    if (s->out->shot_count == RS_MAX_SHOTS) { return; }
    const rs_cue *cue = s->cue;
    const bool tuned = shot.sound == RS_SOUND_VICTORY || shot.sound == RS_SOUND_DEFEAT || shot.sound == RS_SOUND_CARRY;
    shot.seed = (uint32_t)(cue - s->track->cues);
    if (!tuned) { shot.semitones += 1.6f * (rs_noise(shot.seed, shot.sound) - 0.5f); }
    shot.pan = pan_of(&s->track->last, cue->target != RS_NO_UNIT ? cue->target : cue->actor);
    if (cue->type == RS_EVENT_CARD) { shot.pan = rs_get_int(cue->event, RS_KEY(side), 0) == 0 ? -0.3f : 0.3f; }
    s->out->shots[s->out->shot_count++] = shot;
}

static void add_plain(const scoring *s, rs_sound sound)
{
    add(s, (rs_sound_shot){sound, .gain = 1});
}

static bool lands(const rs_cue *cue)
{
    if (cue->type == RS_EVENT_STATUS || cue->type == RS_EVENT_SHIELD) { return rs_cue_brings(cue); }
    return cue->type == RS_EVENT_HEAL ? !rs_get_flag(cue->event, RS_KEY(regen))
                                      : cue->type == RS_EVENT_DAMAGE && !rs_cue_lingers(cue);
}

/* The `action` whose effect sounds as this cue lands, or NULL. It sounds once, and again for each further hit on one
 * target. */
static const rs_cue *action_heard_at(const rs_cue_track *track, const rs_cue *cue)
{
    for (const rs_cue *earlier = cue; earlier > track->cues && cue - earlier < LOOK_BACK;) {
        earlier--;
        if (earlier->type == RS_EVENT_ACTION) { return earlier; }
        const bool again = cue->type == RS_EVENT_DAMAGE && earlier->target == cue->target;
        if (earlier->type == RS_EVENT_TURN || (lands(earlier) && !again)) { break; }
    }
    return NULL;
}

/* Returns whether the cue has a skill's sound. */
static bool add_skill(const scoring *s, float gain)
{
    const rs_cue *action = action_heard_at(s->track, s->cue);
    if (!action) { return false; }
    const rs_skill_fx fx = rs_skill_look_of(s->track, action).fx;
    const rs_sound_clip *clip = rs_clips_get(s->clips, rs_theme_skill(s->track->theme, action->event).sound);
    if (fx == RS_FX_NONE && !clip) { return false; }
    add(s, (rs_sound_shot){clip ? RS_SOUND_SKILLS : rs_skill_sound(fx), clip, gain});
    return true;
}

static void add_wind_up(const scoring *s)
{
    const rs_skill_fx fx = rs_skill_look_of(s->track, s->cue).fx;
    if (fx == RS_FX_NONE || rs_get_flag(s->cue->event, RS_KEY(passive))) { return; }
    add(s, (rs_sound_shot){fx <= RS_FX_VOLLEY ? RS_SOUND_SWING : RS_SOUND_CHARGE, .gain = 0.6f});
}

static void add_damage(const scoring *s)
{
    const rs_cue *cue = s->cue;
    const float weight = cue->slow > 0 ? 1 : rs_blow_weight(&s->track->last, cue);
    if (rs_cue_lingers(cue)) {
        add(s, (rs_sound_shot){RS_SOUND_TICK, .gain = rs_lerp(0.35f, 0.9f, weight)});
        return;
    }
    add_skill(s, rs_lerp(0.6f, 1.1f, weight));
    if (rs_cue_is_stopped(cue)) {
        add_plain(s, RS_SOUND_SHIELD);
        return;
    }
    add(s, (rs_sound_shot){RS_SOUND_HIT, .gain = rs_lerp(0.3f, 1, weight), .semitones = rs_lerp(4, -4, weight)});
    if (weight > 0.5f) { add(s, (rs_sound_shot){RS_SOUND_BOOM, .gain = weight * weight, .duck = 0.8f * weight}); }
    if (rs_get_flag(cue->event, RS_KEY(crit))) { add_plain(s, RS_SOUND_CRIT); }
}

static void add_ending(const scoring *s, int viewer)
{
    const rs_value *end = s->cue->event;
    const bool lost = rs_is_defeat(rs_scene_for(s->track->last.start), end, viewer);
    const rs_sound sound = lost ? RS_SOUND_DEFEAT : rs_winner_of(end) == RS_NOBODY ? RS_SOUND_WAVE : RS_SOUND_VICTORY;
    add(s, (rs_sound_shot){sound, .gain = 0.8f, .duck = 0.7f});
}

static void add_cue(const scoring *s, int viewer)
{
    const rs_cue *cue = s->cue;
    switch (cue->type) {
    case RS_EVENT_TURN: add_plain(s, RS_SOUND_TURN); break;
    case RS_EVENT_ACTION: add_wind_up(s); break;
    case RS_EVENT_MISS:
    case RS_EVENT_BLOCKED: add_plain(s, RS_SOUND_MISS); break;
    case RS_EVENT_DAMAGE: add_damage(s); break;
    case RS_EVENT_HEAL:
        if (lands(cue) && !add_skill(s, 1)) { add_plain(s, RS_SOUND_HEAL); }
        break;
    case RS_EVENT_SHIELD:
        if (cue->change == RS_CHANGE_BROKEN) { add_plain(s, RS_SOUND_SHIELD_BREAK); }
        if (lands(cue) && !add_skill(s, 1)) { add_plain(s, RS_SOUND_SHIELD); }
        break;
    case RS_EVENT_STATUS:
        if (lands(cue) && !add_skill(s, 1)) {
            add_plain(s, rs_has_text(cue->event, RS_KEY(name), "broken") ? RS_SOUND_SHIELD_BREAK : RS_SOUND_STATUS);
        }
        break;
    case RS_EVENT_FIELD:
        if (rs_cue_brings(cue)) { add_plain(s, RS_SOUND_CHARGE); }
        break;
    case RS_EVENT_ENTER: add_plain(s, RS_SOUND_SWITCH); break;
    case RS_EVENT_CARD: add_plain(s, RS_SOUND_CARD); break;
    case RS_EVENT_CLASH: add_plain(s, RS_SOUND_SHIELD); break;
    case RS_EVENT_DROP: add_plain(s, RS_SOUND_STATUS); break;
    case RS_EVENT_DOWN: add(s, (rs_sound_shot){RS_SOUND_DOWN, .gain = 0.8f, .duck = 0.5f}); break;
    case RS_EVENT_PHASE:
        if (rs_get(cue->event, RS_KEY(boss))) { add_plain(s, RS_SOUND_WAVE); }
        break;
    case RS_EVENT_BRANCH:
    case RS_EVENT_ENCOUNTER: add_plain(s, RS_SOUND_WAVE); break;
    case RS_EVENT_END: add_ending(s, viewer); break;
    default: break;
    }
}

/* A scene may give a cue several notes, each a step higher on a five-note scale. */
static void add_notes(const scoring *s, const rs_scene *scene, double from, double to)
{
    static const int scale[] = {0, 2, 4, 7, 9};
    int32_t ticks[RS_MOST_NOTES];
    const size_t count = scene->notes ? scene->notes(s->track, s->cue, ticks) : 0;
    for (size_t i = 0; i < count; i++) {
        const int32_t tick = s->cue->start + ticks[i];
        const int semitones = scale[i % RS_COUNT(scale)] + 12 * (int)(i / RS_COUNT(scale));
        if (tick >= from && tick < to) {
            add(s, (rs_sound_shot){RS_SOUND_CARRY, .gain = 0.8f, .semitones = (float)semitones});
        }
    }
}

static float tension_of(const rs_board *board)
{
    float least = 1;
    for (size_t i = 0; !board->end && i < board->unit_count; i++) {
        const rs_unit *unit = &board->units[i];
        if (unit->hp > 0 && unit->max_hp > 0 && !unit->reserve) {
            least = fminf(least, (float)unit->hp / (float)unit->max_hp);
        }
    }
    return least < NEAR_DEATH ? 1 - 0.5f * least / NEAR_DEATH : 0;
}

rs_soundscape rs_soundtrack_step(const rs_moment *moment, double from, int viewer, rs_clips *clips)
{
    const rs_cue_track *track = moment->track;
    rs_soundscape out = {0};
    for (size_t i = rs_cue_track_applied(track, from); i < moment->applied; i++) {
        add_cue(&(scoring){track, &track->cues[i], clips, &out}, viewer);
    }
    const rs_value *start = track->last.start;
    for (size_t i = moment->recent; i < moment->applied; i++) {
        add_notes(&(scoring){track, &track->cues[i], clips, &out}, rs_scene_for(start), from, moment->tick);
    }
    if (!start || rs_scene_is_bare(track)) { return out; }
    const rs_theme_style style = rs_theme_style_of(track->theme);
    const char *named = rs_get_text(rs_get(start, RS_KEY(scenario)), RS_KEY(backdrop), rs_scene_for(start)->backdrop);
    out.bed = rs_bed_for(style.backdrop ? style.backdrop : named);
    out.music = rs_clips_get(clips, style.music);
    out.tension = tension_of(moment->board);
    return out;
}
