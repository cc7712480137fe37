/* Reads single values, and words the complaint when one is not what it should be. */
#include <string.h>

#include "base/value.h"
#include "base/words.h"
#include "input/fields.h"

static const char *const kind_names[] = {
    [RS_KIND_ABSENT] = "nothing",  [RS_KIND_NULL] = "null", [RS_KIND_BOOL] = "true or false",
    [RS_KIND_NUMBER] = "a number", [RS_KIND_TEXT] = "text", [RS_KIND_LIST] = "a list",
    [RS_KIND_OBJECT] = "an object"};

/* What is wrong with a text that looks right at a glance. */
static const char *slip_in(const char *text)
{
    const size_t length = strlen(text);
    if (length && (text[0] == ' ' || text[length - 1] == ' ')) { return "; it has a space at one end"; }
    return length && strspn(text, "-.0123456789") == length ? "; a number takes no quotes" : "";
}

/* Fails with "expected WANTED, not VALUE" and any hint. Frees `wanted`. */
static bool refuse(rs_loader *loader, const rs_value *value, rs_buffer *wanted, const char *hint)
{
    enum { LONGEST_QUOTE = 60 };
    if (rs_load_ok(loader)) {
        const rs_kind kind = value ? value->kind : RS_KIND_ABSENT;
        rs_buffer found = {0};
        if (kind != RS_KIND_ABSENT && kind < RS_KIND_LIST) { rs_write_json(&found, value); }
        const char *slip = slip_in(rs_as_text(value, ""));
        const bool quoted = found.length && found.length <= LONGEST_QUOTE;
        rs_load_fail(loader, value, "expected %s, not %s%s", wanted->data, quoted ? found.data : kind_names[kind],
                     *slip ? slip : hint);
        rs_buffer_free(&found);
    }
    rs_buffer_free(wanted);
    return false;
}

bool rs_load_refuse(rs_loader *loader, const rs_value *value, const char *what, const char *hint)
{
    rs_buffer wanted = {0};
    rs_buffer_put(&wanted, what);
    return refuse(loader, value, &wanted, hint);
}

static void refuse_range(rs_loader *loader, const rs_value *value, const char *what, double min, double max)
{
    rs_buffer wanted = {0};
    rs_buffer_format(&wanted, "%s from ", what);
    rs_buffer_number(&wanted, min);
    rs_buffer_put(&wanted, " to ");
    rs_buffer_number(&wanted, max);
    refuse(loader, value, &wanted, "");
}

bool rs_expect(rs_loader *loader, const rs_value *value, rs_kind kind)
{
    return rs_is(value, kind) ? rs_load_ok(loader) : rs_load_refuse(loader, value, kind_names[kind], "");
}

double rs_read_number(rs_loader *loader, const rs_value *value, double min, double max)
{
    if (rs_is(value, RS_KIND_NUMBER) && value->number >= min && value->number <= max) {
        return value->number + 0.0; /* no negative zero */
    }
    refuse_range(loader, value, "a number", min, max);
    return min;
}

int64_t rs_read_whole(rs_loader *loader, const rs_value *value, int64_t min, int64_t max)
{
    if (rs_is_whole(value, (double)min, (double)max)) { return rs_as_int(value, min); }
    refuse_range(loader, value, "a whole number", (double)min, (double)max);
    return min;
}

const char *rs_read_text(rs_loader *loader, const rs_value *value)
{
    rs_expect(loader, value, RS_KIND_TEXT);
    return rs_as_text(value, "");
}

const char *rs_read_id(rs_loader *loader, const rs_value *value)
{
    if (rs_is_whole(value, -0x1p53 + 1, 0x1p53 - 1)) {
        return rs_arena_format(&loader->arena, "%lld", (long long)value->number);
    }
    if (!rs_is(value, RS_KIND_TEXT)) { rs_load_refuse(loader, value, "text or a whole number", ""); }
    return rs_as_text(value, "");
}

int32_t rs_read_word(rs_loader *loader, const rs_value *value, const char *const *words)
{
    const char *typed = rs_as_text(value, NULL);
    const int32_t found = rs_find_word(typed, words);
    if (found >= 0) { return found; }
    if (!rs_load_ok(loader)) { return 0; }
    rs_buffer wanted = {0};
    for (size_t i = 0; words[i]; i++) {
        rs_buffer_format(&wanted, "%s\"%s\"", i == 0 ? "" : words[i + 1] ? ", " : " or ", words[i]);
    }
    const rs_guess guess = rs_guess_among(typed, words);
    refuse(loader, value, &wanted, guess.hint);
    return 0;
}
