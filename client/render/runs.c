/* FriBidi gives each code point its direction and its place, and HarfBuzz its script. */
#include "render/runs.h"

#include "render/unicode.h"

#include <string.h>

#include <fribidi.h>
#include <hb.h>

typedef struct {
    FriBidiStrIndex count;
    FriBidiChar codes[RS_TEXT_MAX];
    const char *starts[RS_TEXT_MAX];
    FriBidiLevel levels[RS_TEXT_MAX];
    FriBidiStrIndex shown[RS_TEXT_MAX]; /* which code point stands at each place, from the left */
} paragraph;

static void order(paragraph *text, bool sentence)
{
    FriBidiCharType types[RS_TEXT_MAX];
    FriBidiBracketType brackets[RS_TEXT_MAX];
    FriBidiParType direction = FRIBIDI_PAR_ON;
    fribidi_get_bidi_types(text->codes, text->count, types);
    fribidi_get_bracket_types(text->codes, text->count, types, brackets);
    for (FriBidiStrIndex i = 0; i < text->count; i++) {
        text->shown[i] = i;
        if (sentence && types[i] == FRIBIDI_TYPE_LTR) { direction = FRIBIDI_PAR_LTR; }
    }
    if (!fribidi_get_par_embedding_levels_ex(types, brackets, text->count, &direction, text->levels) ||
        !fribidi_reorder_line(0, types, text->count, 0, direction, text->levels, NULL, text->shown)) {
        memset(text->levels, 0, sizeof text->levels); /* out of memory: left to right will have to do */
    }
}

/* The script of a code point; or `otherwise` for spaces, digits and marks, which go with their neighbours. */
static hb_script_t script_of(FriBidiChar code, hb_script_t otherwise)
{
    const hb_script_t script = hb_unicode_script(hb_unicode_funcs_get_default(), code);
    return script == HB_SCRIPT_COMMON || script == HB_SCRIPT_INHERITED || script == HB_SCRIPT_UNKNOWN ? otherwise
                                                                                                      : script;
}

static hb_script_t first_script(const paragraph *text)
{
    hb_script_t script = HB_SCRIPT_LATIN;
    for (FriBidiStrIndex i = text->count; i-- > 0;) { script = script_of(text->codes[i], script); }
    return script;
}

static bool continues(const rs_run *run, const rs_run *next)
{
    return !run->digit && !next->digit && run->face == next->face && strcmp(run->script, next->script) == 0;
}

/* Cuts the runs as they are written, and notes which of them each code point is in. */
static void cut(rs_fonts *fonts, const rs_text_style *style, const paragraph *text, rs_run *runs, rs_run **run_of)
{
    hb_script_t script = first_script(text);
    rs_run *run = NULL;
    FriBidiLevel level = 0;
    for (FriBidiStrIndex i = 0; i < text->count;) {
        rs_run next = {.start = text->starts[i], .end = rs_cluster_end(text->starts[i])};
        next.face = rs_fonts_need(fonts, style->weight, next.start, next.end);
        if (!next.face) { next.face = rs_fonts_main(fonts, style->weight); }
        script = script_of(text->codes[i], script);
        hb_tag_to_string(hb_script_to_iso15924_tag(script), next.script);
        next.leftwards = FRIBIDI_LEVEL_IS_RTL(text->levels[i]);
        next.digit = style->tabular && next.end == next.start + 1 && SDL_isdigit(*next.start);
        if (run && level == text->levels[i] && continues(run, &next)) {
            run->end = next.end;
        } else {
            run = run ? run + 1 : runs;
            *run = next;
            level = text->levels[i];
        }
        while (i < text->count && text->starts[i] < next.end) { run_of[i++] = run; }
    }
}

size_t rs_line_runs(rs_fonts *fonts, const rs_text_style *style, const char *line, rs_run runs[RS_TEXT_MAX])
{
    paragraph text;
    for (text.count = 0; *line && text.count < RS_TEXT_MAX; text.count++) {
        text.starts[text.count] = line;
        text.codes[text.count] = rs_utf8_next(&line);
    }
    if (text.count == 0) { return 0; }
    rs_run written[RS_TEXT_MAX];
    rs_run *run_of[RS_TEXT_MAX] = {0};
    order(&text, style->sentence);
    cut(fonts, style, &text, written, run_of);

    size_t count = 0;
    for (FriBidiStrIndex place = 0; place < text.count; place++) {
        rs_run *run = run_of[text.shown[place]];
        if (!run || !run->face) { continue; }
        runs[count++] = *run;
        run->face = NULL; /* it has its place */
    }
    return count;
}
