/* Tells a replay from a scenario. Both open with an object, and either may be on one line or many, with its keys in any
 * order, so this walks the first object's own keys without parsing it, and stops as soon as it knows. */
#include <string.h>

#include "input/decode.h"
#include "replay/reader.h"
#include "ringside/limits.h"

enum { PIECE = 4096, LONGEST_WORD = 15 };

typedef struct {
    enum { BETWEEN, IN_TEXT, IN_ESCAPE, AFTER_SLASH, IN_LINE_COMMENT, IN_COMMENT, AFTER_STAR } mode;
    size_t depth, keys;
    char word[LONGEST_WORD + 1]; /* the start of the latest text */
    size_t word_length;
    bool closed;      /* the first object is over */
    bool after_type;  /* the latest key is `type` */
    bool typed;       /* the object has a `type` */
    bool opens_event; /* its first key is the one that a `start` has first, as written or as sorted */
} scan;

static bool word_is(const scan *s, const char *word)
{
    return s->word_length == strlen(word) && memcmp(s->word, word, s->word_length) == 0;
}

static rs_file_kind see_key(scan *s)
{
    s->after_type = word_is(s, "type");
    s->typed |= s->after_type;
    if (s->keys++ == 0) { s->opens_event = s->after_type || word_is(s, "format"); }
    return word_is(s, "rules_version") ? RS_FILE_REPLAY : RS_FILE_UNDECIDED;
}

static rs_file_kind see_mark(scan *s, char c)
{
    if (c == ' ' || c == '\t' || c == '\r' || c == '\n') { return RS_FILE_UNDECIDED; }
    if (c == '/' || c == '#') {
        s->mode = c == '/' ? AFTER_SLASH : IN_LINE_COMMENT;
    } else if (s->closed) {
        return c == '{' ? RS_FILE_REPLAY : RS_FILE_SCENARIO;
    } else if (s->depth == 0 && c != '{') {
        return RS_FILE_SCENARIO;
    } else if (c == '"') {
        s->mode = IN_TEXT;
        s->word_length = 0;
    } else if (c == ':' && s->depth == 1) {
        return see_key(s);
    } else if (c == '{' || c == '[') {
        s->depth++;
    } else if (c == '}' || c == ']') {
        s->closed = --s->depth == 0;
    }
    return s->closed && !s->typed ? RS_FILE_SCENARIO : RS_FILE_UNDECIDED;
}

static rs_file_kind see_text(scan *s, char c)
{
    if (c == '"') {
        s->mode = BETWEEN;
        if (s->depth == 1 && s->after_type && word_is(s, "start")) { return RS_FILE_REPLAY; }
    } else if (c == '\\') {
        s->mode = IN_ESCAPE;
    } else if (s->word_length < LONGEST_WORD) {
        s->word[s->word_length++] = c;
    }
    return RS_FILE_UNDECIDED;
}

static rs_file_kind see(scan *s, char c)
{
    switch (s->mode) {
    case BETWEEN: return see_mark(s, c);
    case IN_TEXT: return see_text(s, c);
    case IN_ESCAPE: s->mode = IN_TEXT; break;
    case AFTER_SLASH: s->mode = c == '*' ? IN_COMMENT : IN_LINE_COMMENT; break;
    case IN_LINE_COMMENT: s->mode = c == '\n' || c == '\r' ? BETWEEN : IN_LINE_COMMENT; break;
    case IN_COMMENT: s->mode = c == '*' ? AFTER_STAR : IN_COMMENT; break;
    case AFTER_STAR:
        if (c != '*') { s->mode = c == '/' ? BETWEEN : IN_COMMENT; }
        break;
    }
    return RS_FILE_UNDECIDED;
}

rs_file_kind rs_file_kind_of(const char *bytes, size_t length, bool whole)
{
    rs_decoder decoder = {0};
    rs_buffer text = {0};
    scan s = {0};
    rs_file_kind kind = RS_FILE_UNDECIDED;
    for (size_t at = 0; at < length && kind == RS_FILE_UNDECIDED; at += PIECE) {
        rs_decoder_feed(&decoder, bytes + at, length - at < PIECE ? length - at : PIECE, &text);
        for (size_t i = 0; i < text.length && kind == RS_FILE_UNDECIDED; i++) { kind = see(&s, text.data[i]); }
        rs_buffer_truncate(&text, 0);
    }
    rs_buffer_free(&text);
    if (kind != RS_FILE_UNDECIDED || (!whole && length <= RS_MAX_LINE_BYTES)) { return kind; }
    /* What is left is an object that never ends, or a lone one whose `type` is a stray key of a scenario. */
    return !s.closed && s.opens_event ? RS_FILE_REPLAY : RS_FILE_SCENARIO;
}
