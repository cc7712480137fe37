/* JUnit XML, which CI systems show: a test case for each battle, and for each file that could not be read. */
#include <string.h>

#include "commands/verify.h"
#include "ringside/file.h"

/* Appends text that is safe on a terminal, for an element or a quoted attribute. XML also bars U+FFFE and U+FFFF. */
static void put_escaped(rs_buffer *out, const char *text)
{
    static const char *const escapes[][2] = {{"&", "&amp;"},
                                             {"<", "&lt;"},
                                             {">", "&gt;"},
                                             {"\"", "&quot;"},
                                             {"\xEF\xBF\xBE", "\\ufffe"},
                                             {"\xEF\xBF\xBF", "\\uffff"}};
    while (*text) {
        size_t i = 0;
        while (i < RS_COUNT(escapes) && strncmp(text, escapes[i][0], strlen(escapes[i][0])) != 0) { i++; }
        if (i < RS_COUNT(escapes)) {
            rs_buffer_put(out, escapes[i][1]);
            text += strlen(escapes[i][0]);
        } else {
            rs_buffer_add(out, text++, 1);
        }
    }
}

static void put_attribute(rs_buffer *out, const char *name, const char *text)
{
    rs_buffer shown = {0};
    rs_buffer_printable(&shown, text);
    rs_buffer_format(out, " %s=\"", name);
    put_escaped(out, rs_buffer_text(&shown));
    rs_buffer_put(out, "\"");
    rs_buffer_free(&shown);
}

static void put_element(rs_buffer *out, const char *name, const char *message, const char *text)
{
    rs_buffer_format(out, "      <%s", name);
    if (message) { put_attribute(out, "message", message); }
    rs_buffer_put(out, ">");
    put_escaped(out, text);
    rs_buffer_format(out, "</%s>\n", name);
}

void rs_junit_add(rs_buffer *cases, const rs_result *result, const rs_verify_options *options)
{
    const rs_verdict *verdict = &result->verdict;
    if (result->kind == RS_RESULT_LEFT_OUT) { return; }
    rs_buffer text = {0};
    rs_buffer_format(&text, result->battle > 1 ? "%s, battle %zu" : "%s", rs_file_name(result->path), result->battle);
    rs_buffer_put(cases, "    <testcase classname=\"ringside.verify\"");
    put_attribute(cases, "name", text.data);
    put_attribute(cases, "file", rs_file_name(result->path));
    rs_buffer_put(cases, ">\n");

    rs_buffer_truncate(&text, 0);
    rs_result_put_text(&text, result, options);
    if (verdict->status == RS_OK) {
        put_element(cases, "system-out", NULL, text.data);
    } else if (verdict->status == RS_MISMATCH) {
        put_element(cases, "failure", verdict->message, text.data);
    } else {
        rs_error why;
        rs_result_explain(result, &why);
        put_element(cases, "error", verdict->message, why.text);
    }
    rs_buffer_put(cases, "    </testcase>\n");
    rs_buffer_free(&text);
}

rs_status rs_junit_write(const char *path, const rs_buffer *cases, const rs_summary *summary, rs_error *err)
{
    rs_buffer file = {0};
    rs_buffer_put(&file, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
    static const char *const openings[] = {"<testsuites", "  <testsuite"};
    for (size_t i = 0; i < RS_COUNT(openings); i++) {
        rs_buffer_format(&file, "%s name=\"ringside verify\" tests=\"%zu\" failures=\"%zu\" errors=\"%zu\">\n",
                         openings[i], summary->passed + summary->wrong + summary->unchecked, summary->wrong,
                         summary->unchecked);
    }
    rs_buffer_put(&file, rs_buffer_text(cases));
    rs_buffer_put(&file, "  </testsuite>\n</testsuites>\n");
    const rs_status status = rs_file_write(path, file.data, file.length, err);
    rs_buffer_free(&file);
    return status;
}
