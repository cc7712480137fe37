/* The turn so far in a few lines, which stay until the next turn. Where several units share a turn, their numbers have
 * faded long before it ends, so each action has a line, and what came of it is added as it happens. */
#include <string.h>

#include "scenes/plain/plain.h"

enum { MOST_LINES = 5, PITCH = 19, PADDING = 7 };

typedef struct {
    rs_phrase words;
    const rs_cue *cue; /* that began it */
    int32_t side;
    int32_t latest; /* the unit that it last named as a target */
    bool grave;     /* someone fell */
} line;

typedef struct {
    const rs_frame *frame;
    line lines[MOST_LINES];
    size_t count, most;
    line *action; /* the line that outcomes go on, or NULL */
} sheet;

static rs_phrase name_of(const sheet *notes, int32_t unit)
{
    rs_phrase cut;
    rs_text_shorten(notes->frame->canvas, (rs_text_style){14, RS_SEMIBOLD, .max_width = 130},
                    rs_display_name(notes->frame->canvas, notes->frame->moment.board, unit).text, cut.text, 56);
    return cut;
}

static line *begin(sheet *notes, const rs_cue *cue, int32_t about, rs_phrase words)
{
    if (notes->count == notes->most) {
        /* Talk gives way before deeds do. */
        size_t gone = 0;
        while (gone < notes->count && notes->lines[gone].cue->type != RS_EVENT_SAY) { gone++; }
        if (gone == notes->count) { gone = 0; }
        if (notes->action == &notes->lines[gone]) { notes->action = NULL; }
        if (notes->action && notes->action > &notes->lines[gone]) { notes->action--; }
        memmove(&notes->lines[gone], &notes->lines[gone + 1], (--notes->count - gone) * sizeof(line));
    }
    const rs_unit *unit = rs_unit_at(notes->frame->moment.board, about);
    notes->lines[notes->count] = (line){words, cue, unit ? unit->side : RS_NOBODY, RS_NO_UNIT};
    return &notes->lines[notes->count++];
}

static line *narrate(sheet *notes, const rs_cue *cue, int32_t about)
{
    rs_buffer text = {0};
    const bool major = rs_narrate(notes->frame->moment.board, cue->event, &text);
    line *told = major ? begin(notes, cue, about, rs_words("%s", rs_buffer_text(&text))) : NULL;
    rs_buffer_free(&text);
    return told;
}

static void add_outcome(sheet *notes, const rs_cue *cue, rs_phrase outcome)
{
    line *action = notes->action;
    if (!action || cue->target == RS_NO_UNIT) { return; }
    const bool first = action->latest == RS_NO_UNIT;
    const bool named = cue->target == (first ? action->cue->actor : action->latest);
    action->words = rs_words("%s%s %s%s%s", action->words.text, first ? ":" : ",",
                             named ? "" : name_of(notes, cue->target).text, named ? "" : " ", outcome.text);
    action->latest = cue->target;
}

static void note_outcome(sheet *notes, const rs_cue *cue)
{
    const rs_value *event = cue->event;
    const rs_unit *target = rs_unit_at(notes->frame->moment.board, cue->target);
    const rs_phrase amount = rs_plain_health_words(target, rs_get_int(event, RS_KEY(applied), 0));
    const char *cause = rs_get_text(event, RS_KEY(cause), NULL);
    if (cause && cue->type != RS_EVENT_MISS &&
        !(notes->action && rs_has_text(notes->action->cue->event, RS_KEY(name), cause))) {
        return;
    }
    if (cue->type == RS_EVENT_MISS) {
        add_outcome(
            notes, cue,
            rs_words("%s", rs_get_text(event, RS_KEY(reason), cue->target == cue->actor ? "missed" : "dodged")));
    } else if (cue->type == RS_EVENT_STATUS && rs_cue_brings(cue)) {
        rs_label label = rs_label_of(notes->frame, cue);
        rs_plain_reword(notes->frame, cue, &label);
        add_outcome(notes, cue, label.text);
    } else if (cue->type != RS_EVENT_STATUS) {
        add_outcome(notes, cue, rs_words("%s%s", cue->type == RS_EVENT_HEAL ? "+" : "−", amount.text));
    }
}

static void note_fall(sheet *notes, const rs_cue *cue)
{
    line *told = notes->action;
    if (told && strlen(told->words.text) < 60) {
        add_outcome(notes, cue, rs_words("down"));
    } else {
        told = narrate(notes, cue, cue->target);
    }
    if (told) { told->grave = true; }
}

static void note(sheet *notes, const rs_cue *cue, bool shared)
{
    const bool repeats = notes->action && (cue->type == RS_EVENT_FIELD || cue->type == RS_EVENT_STATUS) &&
                         rs_has_text(notes->action->cue->event, RS_KEY(name), rs_effect_title(cue->event).text);
    if (rs_cue_is_quiet(cue) || repeats) { return; }
    if (cue->type == RS_EVENT_SAY || cue->type == RS_EVENT_FIELD || rs_cue_changes_form(cue)) {
        narrate(notes, cue, cue->actor != RS_NO_UNIT ? cue->actor : cue->target);
    } else if (cue->type == RS_EVENT_ENTER) {
        notes->action = NULL;
        begin(notes, cue, cue->target, rs_words("%s takes the field", name_of(notes, cue->target).text));
    } else if (shared && cue->type == RS_EVENT_ACTION) {
        const rs_phrase skill =
            rs_words_of_id(rs_get_text(cue->event, RS_KEY(name), rs_get_text(cue->event, RS_KEY(skill), "a skill")));
        notes->action = NULL;
        notes->action =
            begin(notes, cue, cue->actor, rs_words("%s used %.60s", name_of(notes, cue->actor).text, skill.text));
    } else if (shared && cue->type == RS_EVENT_DOWN) {
        note_fall(notes, cue);
    } else if (cue->type == RS_EVENT_DAMAGE && rs_get(cue->event, RS_KEY(cause)) &&
               rs_get_int(cue->event, RS_KEY(hp), 1) <= 0) {
        notes->action = NULL; /* the fall that follows is not the action's doing */
    } else if (cue->type == RS_EVENT_DAMAGE || cue->type == RS_EVENT_HEAL || cue->type == RS_EVENT_MISS ||
               cue->type == RS_EVENT_STATUS) {
        note_outcome(notes, cue);
    }
}

void rs_plain_draw_commentary(const rs_frame *frame, rs_rect box)
{
    enum { FURTHEST = 96 }; /* cues back */
    rs_canvas *canvas = frame->canvas;
    sheet notes = {frame, .most = (size_t)rs_clamp((box.h - 2 * PADDING) / PITCH, 1, MOST_LINES)};
    const rs_cue *end = rs_unstarted(frame);
    const rs_cue *first = end;
    while (first != frame->moment.track->cues && end - first < FURTHEST && first[-1].type != RS_EVENT_TURN) { first--; }
    for (const rs_cue *cue = first; cue != end; cue++) {
        note(&notes, cue, !rs_get_text(frame->moment.board->turn, RS_KEY(actor), NULL));
    }
    if (notes.count == 0) { return; }

    rs_text_style style = {14, RS_SEMIBOLD, .max_width = box.w - 44, .min_size = 12, .sentence = true};
    float widest = 0;
    for (size_t i = 0; i < notes.count; i++) {
        widest = fmaxf(widest, rs_text_width(canvas, style, notes.lines[i].words.text));
    }
    const float width = fminf(fmaxf(ceilf((widest + 44) / 40) * 40, RS_PLAIN_BANNER), box.w);
    const rs_rect panel = {roundf(box.x + (box.w - width) / 2), box.y, width, (float)notes.count * PITCH + 2 * PADDING};
    rs_push_alpha(canvas, 1 - rs_result_dimming(frame));
    rs_fill_rect(canvas, panel, 10, rs_fade(RS_NIGHT, 0.82f));
    for (size_t i = 0; i < notes.count; i++) {
        const line *told = &notes.lines[i];
        const rs_point at = {panel.x + 17, panel.y + PADDING + PITCH * ((float)i + 0.5f)};
        rs_push_alpha(canvas, rs_cue_progress(frame, told->cue, -2, RS_FADE_TICKS));
        if (told->side == RS_NOBODY) {
            rs_fill_regular(canvas, at, 4, 4, 0, RS_QUIET);
        } else {
            rs_fill_regular(canvas, at, 6.5f, 3, told->side == 0 ? 0 : 180, rs_colour_of_side(canvas, told->side));
        }
        style.colour = told->grave                       ? rs_mix(RS_RED, RS_WHITE, 0.55f)
                       : told->cue->type == RS_EVENT_SAY ? rs_mix(RS_QUIET, RS_WHITE, 0.35f)
                                                         : RS_BRIGHT;
        rs_draw_text(canvas, rs_point_move(at, 14, 0), style, told->words.text);
        rs_pop(canvas);
    }
    rs_pop(canvas);
}
