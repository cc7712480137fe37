/* JSON's grammar as a state machine: what may come next, and the brackets that are still open. */
#include "input/json_tidy.h"

#include <stdbool.h>
#include <string.h>

#include "base/words.h"
#include "input/json_scan.h"
#include "ringside/limits.h"

typedef enum { WANT_VALUE, WANT_ITEM, WANT_KEY, WANT_COLON, WANT_COMMA, WANT_END } expectation;

typedef struct {
    char *text;
    expectation want;
    char closers[2 * RS_MAX_DEPTH];
    size_t room; /* in times the limits */
    size_t depth, values;
    char *comma; /* the last token, if it was one */
} tidier;

_Static_assert(RS_MAX_DEPTH == 64 && RS_MAX_VALUES == 500000, "the messages below name these limits");

static bool in_object(const tidier *job)
{
    return job->depth && job->closers[job->depth - 1] == '}';
}

static const char *unexpected(const tidier *job, rs_token token)
{
    if (token.kind == RS_TOKEN_END) { return job->values ? "the JSON ends too soon" : "there is no JSON in it"; }
    switch (job->want) {
    case WANT_KEY:
        return token.kind == RS_TOKEN_NUMBER && job->comma
                   ? "expected a key; a number takes a decimal point, and no commas"
                   : "expected a key in double quotes, or }";
    case WANT_COLON: return "expected a colon after the key";
    case WANT_COMMA: return in_object(job) ? "expected a comma or }" : "expected a comma or ]";
    case WANT_END: return "text after the end of the JSON";
    default: return "expected a value";
    }
}

static void end_value(tidier *job)
{
    job->want = job->depth ? WANT_COMMA : WANT_END;
}

static const char *take_value(tidier *job, rs_token token)
{
    if (++job->values > job->room * RS_MAX_VALUES) { return "more values than the limit of 500,000"; }
    if (token.kind == RS_TOKEN_OPEN) {
        if (job->depth == job->room * RS_MAX_DEPTH) { return "nested deeper than the limit of 64"; }
        job->closers[job->depth++] = (char)(job->text[token.start] == '{' ? '}' : ']');
        job->want = in_object(job) ? WANT_KEY : WANT_ITEM;
        return NULL;
    }
    for (size_t i = token.start; token.kind == RS_TOKEN_WORD && i < token.end; i++) {
        job->text[i] = rs_lower(job->text[i]);
    }
    end_value(job);
    return NULL;
}

/* Returns the cause if the token may not come here. */
static const char *take(tidier *job, rs_token token)
{
    const expectation want = job->want;
    const bool is_value = token.kind == RS_TOKEN_OPEN || token.kind >= RS_TOKEN_STRING;
    const bool may_close = want == WANT_ITEM || want == WANT_KEY || want == WANT_COMMA;
    if (is_value && (want == WANT_VALUE || want == WANT_ITEM)) { return take_value(job, token); }
    if (token.kind == RS_TOKEN_STRING && want == WANT_KEY) {
        job->want = WANT_COLON;
    } else if (token.kind == RS_TOKEN_COLON && want == WANT_COLON) {
        job->want = WANT_VALUE;
    } else if (token.kind == RS_TOKEN_COMMA && want == WANT_COMMA) {
        job->want = in_object(job) ? WANT_KEY : WANT_ITEM;
    } else if (token.kind == RS_TOKEN_CLOSE && may_close && job->text[token.start] == job->closers[job->depth - 1]) {
        if (job->comma) { *job->comma = ' '; }
        job->depth--;
        end_value(job);
    } else if (token.kind != RS_TOKEN_END || want != WANT_END) {
        return token.fault && want != WANT_END ? token.fault : unexpected(job, token);
    }
    return NULL;
}

rs_json_fault rs_json_tidy(char *text, size_t length, bool roomy)
{
    tidier job = {.text = text, .room = roomy ? 2 : 1, .want = WANT_VALUE};
    for (rs_token token = rs_json_token(text, length, 0);; token = rs_json_token(text, length, token.end)) {
        if (token.kind == RS_TOKEN_FILLER) {
            memset(text + token.start, ' ', token.end - token.start);
            continue;
        }
        const char *cause = take(&job, token);
        if (cause || token.kind == RS_TOKEN_END) { return (rs_json_fault){cause, token.start}; }
        job.comma = token.kind == RS_TOKEN_COMMA ? text + token.start : NULL;
    }
}
