/* Reading a stream in pieces, and telling a replay from a scenario. */
#include "replay/reader.h"
#include "ringside/limits.h"
#include "support/testing.h"

#define START "{\"type\":\"start\",\"format\":1}"
#define END "{\"type\":\"end\"}"

/* Reads `bytes` in pieces, and appends "TYPE@LINE/BATTLE " for each event and then how the stream ended. */
static void transcribe(const char *bytes, size_t length, size_t piece, rs_buffer *out)
{
    rs_reader *reader = rs_reader_new("f");
    rs_arena arena = {0};
    rs_entry entry;
    rs_error err;
    rs_read result;
    size_t at = 0;
    while ((result = rs_reader_next(reader, &arena, &entry, &err)) <= RS_READ_MORE) {
        if (result == RS_READ_EVENT) {
            rs_buffer_format(out, "%s@%zu/%zu ", rs_get_text(entry.event, "type", "?"), entry.line, entry.battle);
        } else if (at < length) {
            rs_reader_feed(reader, bytes + at, length - at < piece ? length - at : piece);
            at += piece;
        } else {
            rs_reader_close(reader);
        }
    }
    assert_int_equal(rs_reader_next(reader, &arena, &entry, &err), result);
    if (result == RS_READ_BAD) {
        rs_buffer_put(out, err.text);
    } else {
        rs_buffer_format(out, "%s@%zu", result == RS_READ_CUT ? "cut" : "over", entry.line);
    }
    rs_arena_free(&arena);
    rs_reader_free(reader);
}

static void assert_reads(const char *bytes, size_t length, const char *wanted)
{
    static const size_t pieces[] = {1, 2, 7, 4096};
    for (size_t i = 0; i < RS_COUNT(pieces); i++) {
        rs_buffer got = {0};
        transcribe(bytes, length, pieces[i], &got);
        if (strncmp(got.data, wanted, strlen(wanted)) != 0) { fail_msg("got %s, want %s", got.data, wanted); }
        rs_buffer_free(&got);
    }
}

static void widen(const char *ascii, rs_buffer *out)
{
    rs_buffer_put(out, "\xFF\xFE");
    for (; *ascii; ascii++) { rs_buffer_add(out, (const char[]){*ascii, 0}, 2); }
}

static void streams_read_the_same_in_any_pieces(void **state)
{
    static const char *const rows[][2] = {
        {START "\n" END "\n", "start@1/1 end@2/1 over@3"},
        {START "\r\n\r\n  \r\n" END, "start@1/1 end@4/1 over@5"},
        {START "\r" END "\r", "start@1/1 end@2/1 over@3"},
        {"// note\n" START "\n/* note */\n" END "\n\n", "start@2/1 end@4/1 over@5"},
        {"# note\n" START "\n#\n" END "\n", "start@2/1 end@4/1 over@5"},
        {START "\n" END "\n" START "\n", "start@1/1 end@2/1 start@3/2 over@4"},
        {"{\n  \"type\": \"start\",\n  \"a\": {\n  }\n}\n" END "\n", "start@1/1 end@6/1 over@7"},
        {START "\n{\"type\":\"en", "start@1/1 cut@2"},
        {START "\n{\"type\":\"e}\\\"}\n\n", "start@1/1 cut@2"},
        {START "\n{", "start@1/1 cut@2"},
        {START "\n{\"type\":\"en\n" END "\n", "start@1/1 f:2:"},
        {START "\n{\n" END "\n" END "\n", "start@1/1 f:3:"},
        {START "\n{\"type\":end}", "start@1/1 f:2:9:"},
        {START "\n[1]\n", "start@1/1 f:2: expected an event"},
        {"{\"type\":\"start\",\"format\":2}\n", "f:1: unknown replay format"},
        {" \n", "f: the file is empty"},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_buffer wide = {0};
        widen(rows[i][0], &wide);
        assert_reads(rows[i][0], strlen(rows[i][0]), rows[i][1]);
        assert_reads(wide.data, wide.length, rows[i][1]);
        rs_buffer_free(&wide);
    }
    static const char joined[] = "\xEF\xBB\xBF" START "\n\xEF\xBB\xBF" START "\n";
    assert_reads(joined, sizeof joined - 1, "start@1/1 start@2/2 over@3");
}

static void an_event_is_given_as_soon_as_its_line_ends(void **state)
{
    (void)state;
    rs_reader *reader = rs_reader_new("f");
    rs_arena arena = {0};
    rs_entry entry;
    rs_reader_feed(reader, START, strlen(START));
    assert_int_equal(rs_reader_next(reader, &arena, &entry, NULL), RS_READ_MORE);
    rs_reader_feed(reader, "\n", 1);
    assert_int_equal(rs_reader_next(reader, &arena, &entry, NULL), RS_READ_EVENT);
    arena.bytes += RS_MAX_HELD_BYTES;
    rs_reader_feed(reader, END "\n", strlen(END) + 1);
    assert_int_equal(rs_reader_next(reader, &arena, &entry, NULL), RS_READ_BAD);
    rs_arena_free(&arena);
    rs_reader_free(reader);
}

static void assert_refused(const char *unit, size_t times, const char *wanted)
{
    rs_buffer bytes = {0};
    rs_buffer got = {0};
    for (size_t i = 0; i < times; i++) { rs_buffer_put(&bytes, unit); }
    transcribe(bytes.data, bytes.length, 1 << 16, &got);
    assert_contains(got.data, wanted);
    rs_buffer_free(&bytes);
    rs_buffer_free(&got);
}

static void limits_are_named(void **state)
{
    (void)state;
    assert_refused("{\"type\":\"spawn\"}\n", RS_MAX_UNITS + 1, "f:1025: the battle has more than 1024 units");
    assert_refused("{\"a\":[1,2,3,4,5]", RS_MAX_LINE_BYTES / 16 + 1, "f:1: the line has more than 18 MiB");
}

static rs_file_kind kind_of(const char *bytes, size_t length, bool whole)
{
    const rs_importer *importer = NULL;
    return rs_file_kind_of(bytes, length, whole, &importer, NULL);
}

static void a_file_is_known_by_its_first_bytes(void **state)
{
    static const struct {
        const char *text;
        rs_file_kind early, whole;
    } rows[] = {
        {"{\"type\":\"start\"", RS_FILE_LOG, RS_FILE_LOG},
        {"{\"format\":1,\"rules\":\"meter\",\"rules_version\":", RS_FILE_UNDECIDED, RS_FILE_LOG},
        {"{\"a\":{\"b\":\"}\\\"\"},\"type\" : \"start\"}", RS_FILE_LOG, RS_FILE_LOG},
        {"{\"type\":\"spawn\"}\n{", RS_FILE_LOG, RS_FILE_LOG},
        {"{\"type\":\"st", RS_FILE_UNDECIDED, RS_FILE_LOG},
        {"{\"rules\":\"meter\",\"a\":{\"type\":\"start\"}}", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"/* {\"type\":\"start\" **/\n{ // \"\n \"rules\": \"meter\"\n}", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"{\"type\":\"duel\",\"rules\":\"meter\"}\n", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"{\"type\":\"duel\",\"fighter_1\":{},\"fighter_2\":{}}", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"{\"rules\":\"met", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"hello", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"{\"events\":[{}],\"type\":\"start\"}", RS_FILE_LOG, RS_FILE_LOG},
        {"{\"rules\":\"meter\",\"events\":[]}", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
        {"{\"rules\":\"meter\",\"history\":[{}]}", RS_FILE_UNDECIDED, RS_FILE_UNREADABLE},
        {"[{\"type", RS_FILE_LOG, RS_FILE_LOG},
        {"type,id,hp\n", RS_FILE_LOG, RS_FILE_LOG},
        {"a,b\n1,2\n", RS_FILE_UNDECIDED, RS_FILE_FOREIGN},
        {"|gametype|singles", RS_FILE_LOG, RS_FILE_LOG},
        {"", RS_FILE_UNDECIDED, RS_FILE_SCENARIO},
    };
    (void)state;
    for (size_t i = 0; i < RS_COUNT(rows); i++) {
        rs_buffer wide = {0};
        widen(rows[i].text, &wide);
        const size_t length = strlen(rows[i].text);
        if (kind_of(rows[i].text, length, false) != rows[i].early ||
            kind_of(rows[i].text, length, true) != rows[i].whole ||
            kind_of(wide.data, wide.length, true) != rows[i].whole) {
            fail_msg("%s", rows[i].text);
        }
        rs_buffer_free(&wide);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(streams_read_the_same_in_any_pieces),
        cmocka_unit_test(an_event_is_given_as_soon_as_its_line_ends),
        cmocka_unit_test(limits_are_named),
        cmocka_unit_test(a_file_is_known_by_its_first_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
