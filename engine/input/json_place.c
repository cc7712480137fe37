/* A value is found in its tree by a search, and then in its text by counting the values before it. */
#include "input/json_place.h"

#include <string.h>

#include "input/json_scan.h"
#include "ringside/limits.h"

/* The containers from the root down to the value. A resolved document may be a little deeper than a file. */
typedef struct {
    const rs_value *wanted;
    const rs_value *trail[2 * RS_MAX_DEPTH];
    size_t depth, ordinal;
} search;

/* A member that an edit has moved to a new object is still known by the very key and contents that it points to.
 * A number points to nothing, and two built trees may share a key, so a number is known again only at the `top`. */
static bool is_wanted(const rs_value *value, const rs_value *wanted, bool top)
{
    if (value == wanted) { return true; }
    if (!value->key || value->key != wanted->key || value->kind != wanted->kind) { return false; }
    if (value->kind == RS_KIND_TEXT) { return value->text == wanted->text; }
    return value->count ? value->items == wanted->items : top && rs_equal(value, wanted);
}

static bool descend(search *job, const rs_value *value)
{
    if (job->depth == RS_COUNT(job->trail)) { return false; }
    job->trail[job->depth++] = value;
    if (is_wanted(value, job->wanted, job->depth == 2)) { return true; }
    job->ordinal++;
    RS_EACH (item, value) {
        if (descend(job, item)) { return true; }
    }
    job->depth--;
    return false;
}

bool rs_json_path(const rs_value *root, const rs_value *wanted, rs_buffer *path, size_t *ordinal)
{
    enum { LONGEST_KEY = 80 };
    search job = {.wanted = wanted};
    if (!descend(&job, root)) { return false; }
    for (size_t i = 1; i < job.depth; i++) {
        const rs_value *parent = job.trail[i - 1];
        if (parent->kind == RS_KIND_LIST) {
            rs_buffer_format(path, "[%td]", job.trail[i] - parent->items);
        } else {
            rs_buffer_format(path, "%s%.*s", i > 1 ? "." : "", LONGEST_KEY, job.trail[i]->key);
        }
    }
    *ordinal = job.ordinal;
    return true;
}

static rs_token next_token(const char *text, size_t length, size_t offset)
{
    rs_token token = rs_json_token(text, length, offset);
    while (token.kind == RS_TOKEN_FILLER) { token = rs_json_token(text, length, token.end); }
    return token;
}

size_t rs_json_offset(const char *text, size_t length, size_t ordinal)
{
    rs_token token = next_token(text, length, 0);
    while (token.kind != RS_TOKEN_END && token.kind != RS_TOKEN_FAULT) {
        rs_token next = next_token(text, length, token.end);
        if (token.kind != RS_TOKEN_CLOSE && token.kind != RS_TOKEN_COMMA && ordinal-- == 0) { break; }
        if (next.kind == RS_TOKEN_COLON) { /* `token` was a key: pass over the start of its value too */
            next = next_token(text, length, next_token(text, length, next.end).end);
        }
        token = next;
    }
    return token.start;
}
