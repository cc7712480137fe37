#include "hud/log_filter.h"

#include <stdlib.h>
#include <string.h>

#include <utf8proc.h>

enum { LONGEST_WORDS = 120, LONGEST_LINE = 400 };

static void start_over(rs_log_filter *filter)
{
    filter->match_count = filter->tried = 0;
}

void rs_log_filter_type(rs_log_filter *filter, const char *text)
{
    if (filter->words.length + strlen(text) <= LONGEST_WORDS) { rs_buffer_put(&filter->words, text); }
    start_over(filter);
}

/* The start of the character that holds the byte at `index`. */
static size_t character_start(const char *text, size_t index)
{
    while (index > 0 && ((unsigned char)text[index] & 0xc0) == 0x80) { index--; }
    return index;
}

void rs_log_filter_erase(rs_log_filter *filter)
{
    if (filter->words.length == 0) { return; }
    rs_buffer_truncate(&filter->words, character_start(filter->words.data, filter->words.length - 1));
    start_over(filter);
}

void rs_log_filter_toggle_unit(rs_log_filter *filter, int32_t unit)
{
    filter->by_unit = !filter->by_unit || filter->unit != unit;
    filter->unit = unit;
    start_over(filter);
}

/* The text without case or accents, so that "flabebe" finds "Flabébé". Bad UTF-8 stays as it is. */
static const char *folded(rs_arena *arena, const char *text)
{
    const utf8proc_option_t how =
        UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_STRIPMARK;
    utf8proc_uint8_t *mapped = NULL;
    const bool ok = utf8proc_map((const utf8proc_uint8_t *)text, 0, &mapped, how) >= 0;
    const char *kept = rs_arena_copy(arena, ok ? (const char *)mapped : text);
    free(mapped);
    return kept;
}

/* A line is also found by its event's type and skill, which its words may not hold. */
static void tell_next(rs_log_filter *filter, const rs_cue_track *track)
{
    const rs_value *event = track->cues[filter->line_count].event;
    rs_buffer text = {0};
    rs_board_apply(&filter->board, event);
    rs_narrate(&filter->board, event, &text);
    if (text.length > LONGEST_LINE) { rs_buffer_truncate(&text, character_start(text.data, LONGEST_LINE)); }
    const char *shown = rs_arena_copy(&filter->arena, rs_buffer_text(&text));
    rs_buffer_format(&text, "\n%.40s\n%.80s", rs_get_text(event, RS_KEY(type), ""),
                     rs_get_text(event, RS_KEY(skill), ""));
    filter->lines = rs_grow(filter->lines, &filter->line_capacity, filter->line_count + 1, sizeof *filter->lines);
    filter->lines[filter->line_count++] = (struct rs_told_line){shown, folded(&filter->arena, text.data)};
    rs_buffer_free(&text);
}

static bool is_about(const rs_cue_track *track, const rs_cue *cue, int32_t unit)
{
    const rs_value *targets = rs_get(cue->event, RS_KEY(targets));
    RS_EACH (id, targets) {
        if (strcmp(rs_as_text(id, ""), track->last.units[unit].id) == 0) { return true; }
    }
    return cue->actor == unit || cue->target == unit;
}

bool rs_log_filter_update(rs_log_filter *filter, const rs_cue_track *track, size_t most)
{
    if (!rs_log_filter_is_on(filter) || filter->tried == track->count) { return false; }
    rs_arena scratch = {0};
    const char *wanted = folded(&scratch, rs_buffer_text(&filter->words));
    for (size_t told = 0; filter->tried < track->count && told < most; filter->tried++) {
        const size_t index = filter->tried;
        if (index == filter->line_count) {
            tell_next(filter, track);
            told++;
        }
        if (filter->by_unit && !is_about(track, &track->cues[index], filter->unit)) { continue; }
        if (!strstr(filter->lines[index].folded, wanted)) { continue; }
        filter->matches = rs_grow(filter->matches, &filter->match_capacity, filter->match_count + 1, sizeof index);
        filter->matches[filter->match_count++] = index;
    }
    rs_arena_free(&scratch);
    return true;
}

size_t rs_log_filter_before(const rs_log_filter *filter, size_t applied)
{
    size_t low = 0;
    for (size_t high = filter->match_count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (filter->matches[middle] < applied) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void rs_log_filter_forget(rs_log_filter *filter)
{
    free(filter->matches);
    free(filter->lines);
    rs_board_free(&filter->board);
    rs_arena_free(&filter->arena);
    *filter = (rs_log_filter){.words = filter->words};
}

void rs_log_filter_clear(rs_log_filter *filter)
{
    rs_log_filter_forget(filter);
    rs_buffer_free(&filter->words);
}
