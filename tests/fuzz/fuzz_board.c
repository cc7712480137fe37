/* Any lines of JSON can be folded, concealed, copied and told, and no line of the log holds a control character. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "ringside/ringside.h"

static void tell(const rs_board *board, const rs_value *event)
{
    rs_buffer line = {0};
    rs_narrate(board, event, &line);
    for (size_t i = 0; i < line.length; i++) { FUZZ_REQUIRE((unsigned char)line.data[i] >= ' ', line.data); }
    rs_buffer_free(&line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *const end = (const char *)data + size;
    rs_arena arena = {0};
    rs_board boards[2] = {0}; /* all that happened, and what side 0 may see */
    rs_board copy = {0};
    for (const char *line = (const char *)data; line < end;) {
        const char *newline = memchr(line, '\n', (size_t)(end - line));
        const size_t length = (size_t)((newline ? newline : end) - line);
        const rs_value *event = NULL;
        if (rs_parse_json(&arena, line, length, "fuzz", 1, &event, NULL) == RS_OK) {
            rs_board_apply(&boards[0], event);
            tell(&boards[0], event);
            event = rs_event_conceal(rs_get_text(boards[0].start, "rules", NULL), event, 0, &arena);
            rs_board_apply(&boards[1], event);
            tell(&boards[1], event);
        }
        line = newline ? newline + 1 : end;
    }
    for (size_t i = 0; i < RS_COUNT(boards); i++) {
        rs_board_copy(&copy, &boards[i]);
        rs_board_rehome(&copy, &arena);
        FUZZ_REQUIRE(rs_board_equal(&copy, &boards[i]), "a copy differs");
        rs_board_free(&boards[i]);
    }
    rs_board_free(&copy);
    rs_arena_free(&arena);
    return 0;
}
