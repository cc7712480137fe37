#include "render/css.h"

#include <string.h>

#define SPACES " \t\r\n"

const char *const rs_css_names[RS_CSS_PROPERTIES] = {
    "fill",           "stroke",         "fill-opacity",    "fill-rule",        "stroke-width",  "stroke-miterlimit",
    "stroke-opacity", "stroke-linecap", "stroke-linejoin", "stroke-dasharray", "color",         "visibility",
    "paint-order",    "display",        "opacity",         "stop-color",       "stop-opacity",  "filter",
    "mask",           "clip-path",      "marker-start",    "marker-end",       "mix-blend-mode"};

struct rs_css_rule {
    const char *selector;
    rs_css_style style;
};

/* Cuts `*text` at the first of `ends`, moves it on, and returns what came before without its spaces. */
static char *cut(char **text, const char *ends)
{
    char *start = *text + strspn(*text, SPACES), *end = start + strcspn(start, ends);
    *text = *end ? end + 1 : end;
    while (end > start && strchr(SPACES, end[-1])) { end--; }
    *end = '\0';
    return start;
}

static void set(rs_css_style *style, const char *name, const char *value)
{
    for (size_t i = 0; i < RS_CSS_PROPERTIES; i++) {
        if (*name == *rs_css_names[i] && strcmp(name, rs_css_names[i]) == 0 && strcmp(value, "inherit") != 0) {
            style->of[i] = value;
        }
    }
}

static void declare(rs_css_style *style, char *declarations)
{
    while (*declarations) {
        char *declaration = cut(&declarations, ";");
        const char *name = cut(&declaration, ":");
        set(style, name, cut(&declaration, "!"));
    }
}

static void blank_comments(char *text)
{
    while ((text = strstr(text, "/*"))) {
        const char *end = strstr(text + 2, "*/");
        const size_t length = end ? (size_t)(end - text) + 2 : strlen(text);
        memset(text, ' ', length);
        text += length;
    }
}

void rs_css_add(rs_css *css, const char *text)
{
    char *rest = rs_arena_copy(css->arena, text);
    if (!css->rules) { css->rules = rs_arena_alloc(css->arena, RS_CSS_MAX_RULES, sizeof *css->rules); }
    blank_comments(rest);
    while (*rest) {
        char *selectors = cut(&rest, "{");
        rs_css_style style = {{0}};
        declare(&style, cut(&rest, "}"));
        while (*selectors) {
            const char *selector = cut(&selectors, ",");
            if (!*selector || strpbrk(selector + 1, SPACES ".#:[>+~") || css->count == RS_CSS_MAX_RULES) {
                css->incomplete = true;
            } else {
                css->rules[css->count++] = (struct rs_css_rule){selector, style};
            }
        }
    }
}

static bool has_word(const char *words, const char *word)
{
    while (words && *words) {
        const size_t length = strcspn(words, SPACES);
        if (strncmp(words, word, length) == 0 && word[length] == '\0') { return true; }
        words += length + strspn(words + length, SPACES);
    }
    return false;
}

/* Applies the rules whose selector is `mark` and one of `words`. A name's selector has no mark. */
static void apply_rules(const rs_css *css, char mark, const char *words, rs_css_style *style)
{
    for (size_t i = 0; words && i < css->count; i++) {
        const struct rs_css_rule *rule = &css->rules[i];
        if ((mark && *rule->selector != mark) || !has_word(words, rule->selector + (mark != 0))) { continue; }
        for (size_t j = 0; j < RS_CSS_PROPERTIES; j++) {
            if (rule->style.of[j]) { style->of[j] = rule->style.of[j]; }
        }
    }
}

rs_css_style rs_css_style_of(const rs_css *css, const rs_xml *element, const rs_css_style *parent)
{
    rs_css_style style = {{0}};
    memcpy(style.of, parent->of, RS_CSS_INHERITED * sizeof *style.of);
    for (const char **pair = element->attributes; *pair; pair += 2) { set(&style, pair[0], pair[1]); }
    apply_rules(css, 0, element->name, &style);
    apply_rules(css, '.', rs_xml_get(element, "class"), &style);
    apply_rules(css, '#', rs_xml_get(element, "id"), &style);
    char *own = rs_arena_copy(css->arena, rs_xml_get(element, "style"));
    if (own) { declare(&style, own); }
    return style;
}
