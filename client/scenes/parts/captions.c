/* What the common labels say. Each kind of number differs from the rest by a word, a sign or an icon as well as by its
 * colour. labels.c places and draws them. */
#include <inttypes.h>
#include <math.h>

#include "scenes/parts/icons.h"
#include "scenes/parts/labels.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/weight.h"

enum { LIGHTEST_SIZE = 34, HEAVIEST_SIZE = 70, CRIT_GAIN = 12, NUMBER_SIZE = 48, MINOR_SIZE = 32, WORD_SIZE = 24 };

void rs_label_add(rs_label *label, rs_chip chip)
{
    if (label->chip_count < RS_LABEL_CHIPS) { label->chips[label->chip_count++] = chip; }
}

/* Shields report just before the damage that they took. */
static bool broke_a_shield(const rs_frame *frame, const rs_cue *damage)
{
    RS_EACH_BEFORE (cue, frame, damage) {
        if (cue->type != RS_EVENT_SHIELD) { break; }
        if (cue->change == RS_CHANGE_BROKEN && cue->target == damage->target) { return true; }
    }
    return false;
}

/* Whether the damage that follows a broken shield will tell of it. */
static bool told_by_damage(const rs_frame *frame, const rs_cue *shield)
{
    const rs_cue *next = shield;
    for (int ahead = 1; next && next->type == RS_EVENT_SHIELD && ahead <= RS_REACH; ahead++) {
        next = rs_cue_beside(frame, shield, ahead);
    }
    return next && next->type == RS_EVENT_DAMAGE && next->target == shield->target &&
           rs_get_int(next->event, RS_KEY(absorbed), 0) > 0;
}

static void say_absorbed(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const int64_t absorbed = rs_get_int(cue->event, RS_KEY(absorbed), 0);
    const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), 0);
    if (absorbed <= 0) { return; }
    const bool broke = broke_a_shield(frame, cue);
    if (applied == 0 && !label->caption.text[0]) {
        label->caption = rs_words("ABSORBED");
        label->caption_colour = label->colour = RS_ICE;
        label->icon = "shield";
        if (!broke) { return; }
    }
    rs_label_add(label, (rs_chip){rs_words("%s %s", rs_brief(absorbed).text, broke ? "shield broken" : "absorbed"),
                                  broke ? "shield-broken" : "shield", RS_ICE});
    if (applied > 0) { rs_label_add(label, (rs_chip){rs_words("−%s health", rs_brief(applied).text), NULL, RS_TRAIL}); }
}

static void say_damage(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_value *event = cue->event;
    const bool pierces = rs_has_text(event, RS_KEY(kind), "true");
    const int64_t amount = rs_get_int(event, RS_KEY(amount), rs_get_int(event, RS_KEY(applied), 0));
    label->text = rs_words("%" PRId64, amount);
    label->terse = rs_brief(amount);
    label->size = roundf(rs_lerp(LIGHTEST_SIZE, HEAVIEST_SIZE, rs_blow_weight(frame->moment.board, cue)));
    if (rs_cue_lingers(cue)) {
        const char *name = rs_get_text(event, RS_KEY(title), rs_get_text(event, RS_KEY(name), "over time"));
        label->caption = rs_capitals(name);
        label->icon = rs_icon_for_name(name, "poison");
        label->size = MINOR_SIZE;
        label->caption_colour = label->colour = rs_mix(RS_RED, RS_WHITE, 0.35f);
    } else if (rs_get_flag(event, RS_KEY(crit))) {
        label->caption = rs_words(pierces ? "TRUE CRITICAL" : "CRITICAL");
        label->size += CRIT_GAIN;
        label->colour = RS_RGB(0xfff3b8);
        label->gradient = RS_ORANGE;
    } else if (pierces) {
        label->caption = rs_words("TRUE DAMAGE");
        label->caption_colour = label->gradient = RS_VIOLET;
    }
    say_absorbed(frame, cue, label);
}

static void say_heal(const rs_cue *cue, rs_label *label)
{
    const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), rs_get_int(cue->event, RS_KEY(amount), 0));
    const bool regen = rs_get_flag(cue->event, RS_KEY(regen));
    if (regen && applied == 0) { return; }
    label->text = rs_words("+%" PRId64, applied);
    label->terse = rs_words("+%s", rs_brief(applied).text);
    label->size = regen || applied == 0 ? MINOR_SIZE : NUMBER_SIZE;
    label->icon = regen ? "regen" : NULL;
    label->caption_colour = label->gradient = RS_GREEN;
    label->colour = rs_mix(RS_GREEN, RS_WHITE, 0.6f);
    if (cue->before <= 0 && applied > 0) {
        label->caption = rs_words("REVIVED");
    } else if (applied == 0 && rs_get_int(cue->event, RS_KEY(amount), 0) > 0) {
        label->caption = rs_words("FULL");
    } else if (rs_get_flag(cue->event, RS_KEY(crit))) {
        label->caption = rs_words("CRITICAL");
    }
}

static void say_effect(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_value *event = cue->event;
    const rs_phrase title = rs_effect_title(event);
    if (rs_cue_brings(cue)) {
        const bool shield = cue->type == RS_EVENT_SHIELD;
        const int64_t stacks = rs_get_int(event, RS_KEY(stacks), 1);
        const char *does = shield ? NULL : rs_get_text(event, RS_KEY(text), NULL);
        label->text = stacks > 1 ? rs_words("%s ×%" PRId64, title.text, stacks) : title;
        label->icon = rs_status_icon(frame->canvas, event);
        label->size = WORD_SIZE;
        label->colour = rs_mix(shield ? RS_ICE : rs_effect_helps(event) ? RS_GREEN : RS_RED, RS_WHITE, 0.4f);
        label->flies = true;
        if (does) { rs_label_add(label, (rs_chip){rs_words("%s", does), .size = 13, .max_width = 330}); }
        if (shield) {
            rs_label_add(label, (rs_chip){rs_words("+%s shield", rs_brief(rs_get_int(event, RS_KEY(amount), 0)).text),
                                          NULL, RS_ICE});
        }
    } else if (cue->change == RS_CHANGE_BROKEN && !told_by_damage(frame, cue)) {
        rs_label_add(label, (rs_chip){rs_words("%s broken", title.text), "shield-broken", RS_ICE});
    } else if (cue->change == RS_CHANGE_REJECTED || cue->change == RS_CHANGE_REMOVED) {
        const char *fate = cue->change == RS_CHANGE_REJECTED ? "did not take" : "removed";
        rs_label_add(label,
                     (rs_chip){rs_words("%s %s", title.text, fate), rs_status_icon(frame->canvas, event), RS_QUIET});
    }
}

static void say_word(rs_label *label, const char *word, rs_colour colour, const char *cause)
{
    label->text = rs_words("%s", word);
    label->size = MINOR_SIZE;
    label->colour = colour;
    if (cause) { rs_label_add(label, (rs_chip){rs_words_of_id(cause), rs_icon_for_name(cause, "stun")}); }
}

static void say_miss(const rs_cue *cue, rs_label *label)
{
    if (rs_cue_is_side_effect(cue)) {
        const char *name = rs_get_text(cue->event, RS_KEY(name), "It");
        const bool status = rs_has_text(cue->event, RS_KEY(part), "apply_status");
        rs_label_add(label, (rs_chip){rs_words("%s%s failed", name, status ? ": effect" : ""), "dodge", RS_QUIET});
    } else {
        say_word(label, "MISS", RS_BRIGHT, NULL);
        label->gradient = RS_QUIET;
        label->size = NUMBER_SIZE - 6;
    }
}

static void say_windfall(const rs_cue *cue, rs_label *label)
{
    const int64_t applied = rs_get_int(cue->event, RS_KEY(applied), 0);
    const char *gauge = rs_get_text(cue->event, RS_KEY(gauge), "");
    const rs_phrase words =
        rs_words("%s%s %s", applied < 0 ? "−" : "+", rs_brief(applied < 0 ? -applied : applied).text, gauge);
    rs_label_add(label, (rs_chip){words, rs_icon_for_name(gauge, NULL), RS_VIOLET, .edged = true});
}

rs_label rs_label_of(const rs_frame *frame, const rs_cue *cue)
{
    const rs_value *event = cue->event;
    rs_label label = {.unit = cue->target != RS_NO_UNIT ? cue->target : cue->actor};
    if (cue->type == RS_EVENT_DAMAGE) {
        say_damage(frame, cue, &label);
    } else if (cue->type == RS_EVENT_HEAL) {
        say_heal(cue, &label);
    } else if (cue->type == RS_EVENT_MISS) {
        say_miss(cue, &label);
    } else if (cue->type == RS_EVENT_STATUS || cue->type == RS_EVENT_SHIELD) {
        say_effect(frame, cue, &label);
    } else if (cue->type == RS_EVENT_GAUGE && rs_cue_is_windfall(cue)) {
        say_windfall(cue, &label);
    } else if (cue->type == RS_EVENT_BLOCKED) {
        say_word(&label, "BLOCKED", RS_GOLD, rs_get_text(event, RS_KEY(name), NULL));
    } else if (cue->type == RS_EVENT_TURN && rs_get_flag(event, RS_KEY(skipped))) {
        say_word(&label, "TURN LOST", RS_GOLD, rs_get_text(event, RS_KEY(cause), NULL));
    } else if (cue->type == RS_EVENT_ACTION && rs_get_flag(event, RS_KEY(passive))) {
        rs_label_add(&label, (rs_chip){rs_words("Passive: %s", rs_get_text(event, RS_KEY(name), "")), "star", RS_GOLD,
                                       .edged = true});
    } else if (cue->type == RS_EVENT_DROP) {
        const char *item = rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(item), "loot"));
        rs_label_add(&label, (rs_chip){rs_words_of_id(item), rs_icon_for_name(item, "loot"), RS_GOLD, .edged = true});
    }
    return label;
}
