/* The labels for what other engines say and ours do not: percentages, causes, reasons, stages and forms. */
#include <inttypes.h>

#include "scenes/plain/plain.h"

enum { WORD_SIZE = 24, REASON_SIZE = 34 };

rs_phrase rs_plain_health_words(const rs_unit *unit, int64_t amount)
{
    return unit && unit->percent ? rs_words("%" PRId64 "%%", rs_unit_percent(unit, amount)) : rs_brief(amount);
}

static void reword_number(const rs_unit *unit, const rs_cue *cue, rs_label *label)
{
    const bool heals = cue->type == RS_EVENT_HEAL;
    const char *cause = rs_get_text(cue->event, RS_KEY(cause), NULL);
    if (unit && unit->percent && label->text.text[0]) {
        const int64_t amount = rs_get_int(cue->event, heals ? RS_KEY(applied) : RS_KEY(amount), 0);
        label->text = label->terse = rs_words("%s%s", heals ? "+" : "", rs_plain_health_words(unit, amount).text);
    }
    if (cause && !(heals && cue->before <= 0)) {
        label->caption = rs_capitals(cause);
        label->icon = rs_icon_for_name(cause, heals ? "regen" : "debuff");
        label->size = REASON_SIZE;
    }
    if (rs_get_flag(cue->event, RS_KEY(weak))) {
        rs_label_add(label, (rs_chip){rs_words("Weak spot"), "crit", RS_GOLD, .edged = true});
    }
    if (rs_get_flag(cue->event, RS_KEY(resisted))) {
        rs_label_add(label, (rs_chip){rs_words("Resisted"), "guard", RS_QUIET});
    }
}

static void reword_stage(const rs_cue *cue, rs_label *label)
{
    const int64_t level = rs_get_int(cue->event, RS_KEY(level), 0);
    const rs_phrase stat = rs_effect_title(cue->event);
    label->chip_count = 0;
    label->size = WORD_SIZE;
    label->text = level ? rs_words("%.100s %s%" PRId64, stat.text, level > 0 ? "+" : "−", level > 0 ? level : -level)
                        : rs_words("%.100s ±0", stat.text);
    label->colour = level ? rs_mix(level > 0 ? RS_GREEN : RS_RED, RS_WHITE, 0.4f) : RS_BRIGHT;
}

void rs_plain_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label)
{
    const rs_value *event = cue->event;
    const char *reason = rs_get_text(event, RS_KEY(reason), NULL);
    const char *cause = rs_get_text(event, RS_KEY(cause), NULL);
    if (rs_cue_is_quiet(cue)) {
        *label = (rs_label){0};
    } else if (cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_HEAL) {
        reword_number(rs_unit_at(frame->moment.board, cue->target), cue, label);
    } else if (cue->type == RS_EVENT_MISS && reason && !rs_cue_is_side_effect(cue)) {
        label->text = rs_capitals(reason);
        label->size = REASON_SIZE;
        if (cause) { rs_label_add(label, (rs_chip){rs_words_of_id(cause), rs_icon_for_name(cause, NULL)}); }
    } else if (cue->type == RS_EVENT_STATUS && rs_get(event, RS_KEY(level)) && cue->change != RS_CHANGE_TICKED &&
               cue->change != RS_CHANGE_REJECTED) {
        reword_stage(cue, label);
    } else if (rs_cue_changes_form(cue)) {
        label->caption = rs_words("NEW FORM");
        label->caption_colour = RS_VIOLET;
        label->text = rs_words_of_id(rs_get_text(event, RS_KEY(name), rs_get_text(event, RS_KEY(look), NULL)));
        label->size = WORD_SIZE + 4;
    }
}
