/* The table of importers, and words for what none of them reads. */
#include <string.h>

#include "import/importer.h"
#include "input/decode.h"
#include "ringside/limits.h"

/* The first that fits is taken. */
static const rs_importer *const importers[] = {&rs_showdown_importer, &rs_pack_importer, &rs_list_importer,
                                               &rs_lines_importer, &rs_table_importer};

static const struct {
    const char *magic, *what;
} containers[] = {
    {"PK\3\4", "a zip archive or a spreadsheet's own file"},
    {"\x28\xB5\x2F\xFD", "compressed with zstd"},
    {"\xFD\x37zXZ", "compressed with xz"},
    {"BZh9", "compressed with bzip2"},
    {"SQLite format 3", "an SQLite database"},
};

static rs_file_kind name_it(rs_error *why, rs_file_kind kind, const char *what)
{
    rs_fail(why, RS_BAD_INPUT, "this is %s; " RS_PRE_ADVICE, what);
    return kind;
}

/* Whether the text is words, and not JSON that has something in front of it. */
static bool is_prose(const rs_sample *sample)
{
    enum { OPENING = 200 };
    const rs_span opening = {sample->text.text, sample->text.length < OPENING ? sample->text.length : OPENING};
    rs_span rest = opening;
    return !rs_span_after(opening, "{").text && rs_span_is_text(rs_span_line(&rest)) && rest.length > 0;
}

static rs_file_kind kind_of_other(const rs_sample *sample, rs_error *why)
{
    const rs_json_shape *json = &sample->json;
    if (json->first == '{' && (json->events || json->elsewhere[0] || json->duel_result)) {
        if (json->duel || json->duel_result) {
            return name_it(
                why, RS_FILE_UNREADABLE,
                "a Cowculator result, whose layout Ringside does not know (its request plays as a scenario)");
        }
        rs_fail(why, RS_BAD_INPUT,
                "it holds recorded events under \"%s\", so it is no scenario, but only a list under \"events\" can be "
                "read; " RS_PRE_ADVICE,
                json->events ? "events" : json->elsewhere);
        return RS_FILE_UNREADABLE;
    }
    if (json->first == '<') { return name_it(why, RS_FILE_FOREIGN, "HTML or XML with no Showdown log in it"); }
    if (json->first && json->first != '{' && is_prose(sample)) {
        return name_it(why, RS_FILE_FOREIGN,
                       "text, but neither JSON, nor a Showdown log, nor a table whose header has \"type\" and other "
                       "fields of events");
    }
    return RS_FILE_SCENARIO;
}

static rs_file_kind kind_of_text(const rs_sample *sample, const rs_importer **importer, rs_error *why)
{
    for (size_t i = 0; i < RS_COUNT(importers); i++) {
        const rs_fit fit = importers[i]->fits(sample);
        if (fit == RS_FIT_UNDECIDED && !sample->final) { return RS_FILE_UNDECIDED; }
        if (fit == RS_FIT_YES) {
            *importer = importers[i];
            return RS_FILE_LOG;
        }
    }
    return kind_of_other(sample, why);
}

rs_file_kind rs_file_kind_of(const char *bytes, size_t length, bool whole, const rs_importer **importer, rs_error *why)
{
    for (size_t i = 0; i < RS_COUNT(containers); i++) {
        if (rs_span_starts((rs_span){bytes, length}, containers[i].magic)) {
            return name_it(why, RS_FILE_FOREIGN, containers[i].what);
        }
    }
    rs_decoder decoder = {0};
    rs_buffer text = {0};
    rs_decoder_feed(&decoder, bytes, length, &text);
    const size_t decoded = text.length;
    rs_decoder_finish(&decoder, &text);
    rs_sample sample = {{rs_buffer_text(&text), whole ? text.length : decoded}, whole || length > RS_MAX_LINE_BYTES};
    sample.json = rs_json_shape_of(sample.text);
    const rs_file_kind kind = kind_of_text(&sample, importer, why);
    rs_buffer_free(&text);
    return kind;
}
