/* A replay, a wrapped list and a scenario all open with an object, on one line or many and with its keys in any order.
 * So the shape is read from that object's own keys, and from the first marks of what they hold. */
#include "import/skim.h"

#include <stdio.h>
#include <string.h>

#include "base/words.h"

enum { BETWEEN, IN_TEXT, IN_ESCAPE, AFTER_SLASH, IN_LINE_COMMENT, IN_COMMENT, AFTER_STAR };

static char skim_between(rs_skimmer *s, char c)
{
    switch (c) {
    case ' ':
    case '\t':
    case '\r':
    case '\n': return 0;
    case '/': s->mode = AFTER_SLASH; return 0;
    case '#': s->mode = IN_LINE_COMMENT; return 0;
    case '"':
        s->mode = IN_TEXT;
        s->word_length = 0;
        return 0;
    case '{':
    case '[': s->depth++; return c;
    case '}':
    case ']': s->depth -= s->depth > 0; return c;
    /* A byte order mark and a no-break space pass for spaces, as they do in the parser. */
    default: return (char)(!c ? '?' : memchr("\xEF\xBB\xBF\xC2\xA0", c, 5) ? 0 : c);
    }
}

char rs_skim(rs_skimmer *skimmer, char c)
{
    switch (skimmer->mode) {
    case BETWEEN: return skim_between(skimmer, c);
    case IN_TEXT:
        if (c == '"') {
            skimmer->mode = BETWEEN;
            skimmer->word[skimmer->word_length] = '\0';
            return c;
        }
        if (c == '\\') { skimmer->mode = IN_ESCAPE; }
        if (skimmer->word_length < RS_LONGEST_SKIMMED) { skimmer->word[skimmer->word_length++] = c; }
        break;
    case IN_ESCAPE: skimmer->mode = IN_TEXT; break;
    case AFTER_SLASH: skimmer->mode = c == '*' ? IN_COMMENT : IN_LINE_COMMENT; break;
    case IN_LINE_COMMENT: skimmer->mode = c == '\n' || c == '\r' ? BETWEEN : IN_LINE_COMMENT; break;
    case IN_COMMENT: skimmer->mode = c == '*' ? AFTER_STAR : IN_COMMENT; break;
    default:
        if (c != '*') { skimmer->mode = c == '/' ? BETWEEN : IN_COMMENT; }
        break;
    }
    return 0;
}

enum { OWN, INNER, ITEM, LEVELS }; /* keys of the object, of an object in it, and of an object in one of its lists */

typedef struct {
    rs_skimmer skimmer;
    rs_json_shape shape;
    char keys[LEVELS][RS_LONGEST_SKIMMED + 1];
    size_t level; /* of the latest key */
    size_t marks; /* since its colon */
    size_t own_keys;
    char previous;
    bool has_events, filled; /* the key is there; something is in its list or object */
} survey;

static bool among(const char *word, const char *const *words)
{
    return rs_find_word(word, words) >= 0;
}

#define AMONG(word, ...) among(word, (const char *const[]){__VA_ARGS__, NULL})

static void see_key(survey *s)
{
    const char *key = s->skimmer.word;
    s->level = s->skimmer.depth - 1;
    s->marks = 0;
    if (s->level < LEVELS) { memcpy(s->keys[s->level], key, sizeof s->keys[0]); }
    if (s->level != OWN) { return; }
    s->shape.opens_event |= AMONG(key, "rules_version") || (s->own_keys++ == 0 && AMONG(key, "type", "format"));
    s->shape.fighters |= strcmp(key, "fighters") == 0;
    s->shape.duel |= AMONG(key, "fighter_1", "fighter_2");
    s->shape.duel_result |= AMONG(key, "total_turn", "winner_id", "battle_event_logs");
    s->shape.record |= AMONG(key, "transactionLog", "finalStateHash");
    s->shape.scenario |= s->shape.fighters || s->shape.duel || s->shape.record || AMONG(key, "rules");
    s->has_events |= strcmp(key, "events") == 0;
}

/* `mark` is the first or the second of the value under `key`. */
static void see_own_value(survey *s, const char *key, char mark)
{
    const bool text = mark == '"';
    const bool inside = s->marks == 2 && (s->previous == '[' || s->previous == '{');
    if (strcmp(key, "type") == 0) {
        s->shape.event |= text && s->marks == 1 && rs_event_type_named(s->skimmer.word) != RS_EVENT_OTHER;
    } else if (strcmp(key, "rules") == 0) {
        s->shape.named_rules |= text && s->marks == 1;
    } else if (strcmp(key, "events") == 0) {
        s->shape.listed |= mark == '[' && s->marks == 1;
        s->filled |= inside && mark != ']' && mark != '}' && !text;
    } else if (strcmp(key, "log") == 0 && text && (s->marks == 1 || inside)) {
        s->shape.protocol |= s->skimmer.word[0] == '|' || s->skimmer.word[0] == '>';
    }
}

static void see_value(survey *s, char mark)
{
    const char *key = s->keys[s->level];
    if (s->level == OWN) { see_own_value(s, key, mark); }
    if (s->level == ITEM && mark == '"' && s->marks == 1 && AMONG(key, "type") && AMONG(s->keys[OWN], "events")) {
        s->shape.own_events |= AMONG(s->skimmer.word, "start", "spawn");
    }
    if (s->level <= INNER && s->marks == 2 && s->previous == '[' &&
        (mark == '{' || (mark == '"' && !s->shape.named_rules)) &&
        AMONG(key, "events", "log", "logs", "history", "replay", "battle_log", "battleLog", "combat_log", "combatLog",
              "event_log", "eventLog", "battle_events", "battleEvents")) {
        snprintf(s->shape.elsewhere, sizeof s->shape.elsewhere, "%s%s%s", s->level == OWN ? "" : s->keys[OWN],
                 s->level == OWN ? "" : ".", key);
    }
}

/* Returns whether to go on. */
static bool see_mark(survey *s, char mark)
{
    rs_json_shape *shape = &s->shape;
    if (shape->closed) {
        shape->next = mark;
        return false;
    }
    if (!shape->first) {
        shape->first = mark;
        return mark == '{' || mark == '[';
    }
    if (!shape->second) { shape->second = mark; }
    if (mark == ':') {
        see_key(s);
    } else if (++s->marks <= 2 && s->level < LEVELS) {
        see_value(s, mark);
    }
    s->previous = mark;
    shape->closed = s->skimmer.depth == 0;
    return shape->first == '{' && !shape->event;
}

rs_json_shape rs_json_shape_of(rs_span text)
{
    survey s = {.level = LEVELS};
    for (size_t i = 0; i < text.length; i++) {
        const char mark = rs_skim(&s.skimmer, text.text[i]);
        if (mark && !see_mark(&s, mark)) { break; }
    }
    s.shape.duel_result &= !s.shape.named_rules && !s.shape.own_events;
    /* To a scenario of ours, `events` that record nothing are only an unknown key. */
    s.shape.events = s.has_events && !s.shape.record && (s.filled || !s.shape.named_rules);
    if (s.shape.record) { s.shape.elsewhere[0] = '\0'; }
    return s.shape;
}
