/* Other programs, over pipes. */
#include "support/testing.h"

#include <errno.h>

#include "platform/process.h"

enum { FAR_MORE_THAN_A_PIPE_HOLDS = 3 << 20 };

static rs_exit finish(rs_process *process, rs_buffer *output)
{
    char piece[4096];
    ptrdiff_t count = 0;
    while ((count = rs_process_read(process, piece, sizeof piece, RS_FOREVER)) > 0) {
        rs_buffer_add(output, piece, (size_t)count);
    }
    assert_int_equal(count, RS_IO_END);
    rs_exit ending;
    assert_true(rs_process_wait(process, RS_FOREVER, &ending));
    return ending;
}

/* Checks what a program prints, and how rs_process_explain tells its end. */
static void expect(rs_process_options options, const char *output, const char *explanation)
{
    rs_buffer heard = {0};
    rs_buffer told = {0};
    rs_process *process = rs_process_start(&options);
    assert_non_null(process);
    finish(process, &heard);
    rs_process_explain(process, &told);
    assert_true(strcmp(rs_buffer_text(&heard), output) == 0);
    assert_string_equal(told.data, explanation);
    rs_process_free(process);
    rs_buffer_free(&told);
    rs_buffer_free(&heard);
}

static const char *flood(void)
{
    static char text[FAR_MORE_THAN_A_PIPE_HOLDS + 1];
    for (size_t i = 0; i < FAR_MORE_THAN_A_PIPE_HOLDS; i++) { text[i] = (char)('a' + i % 23); }
    return text;
}

static void no_order_of_reading_and_writing_deadlocks(void **state)
{
    (void)state;
    const rs_chunk input = {flood(), FAR_MORE_THAN_A_PIPE_HOLDS};
    expect((rs_process_options){.command = "cat", .input.bytes = input}, input.data, "finished");
    expect((rs_process_options){.command = "cat >&2; echo >&2; echo a >&2; echo b >&2", .input.bytes = input}, "",
           "finished: a; b");
    expect((rs_process_options){.command = "cat <&3; cat >/dev/null", .input.bytes = input, .side.bytes = input},
           input.data, "finished");
}

static void a_program_that_does_not_read_cannot_hurt_us(void **state)
{
    (void)state;
    const rs_chunk input = {flood(), FAR_MORE_THAN_A_PIPE_HOLDS};
    expect((rs_process_options){.command = "exec <&-; echo hi", .input.bytes = input}, "hi\n",
           "stopped before the end");
}

static void its_end_is_told(void **state)
{
    (void)state;
    expect((rs_process_options){.command = "echo no map >&2; exit 7"}, "", "failed with status 7: no map");
    expect((rs_process_options){.command = "kill -9 $$"}, "", "died (Killed)");
    assert_null(rs_process_start(&(rs_process_options){.arguments = (const char *[]){"no-such-program", NULL}}));
    assert_int_equal(errno, ENOENT);
}

static void arguments_pass_through_no_shell(void **state)
{
    (void)state;
    expect((rs_process_options){.arguments = (const char *[]){"printf", "<%s>", "$HOME; *", "", NULL}}, "<$HOME; *><>",
           "finished");
}

static void it_can_read_a_file_for_itself(void **state)
{
    (void)state;
    const int file = rs_open_to_read(RS_SOURCE_DIR "/tests/engine/platform/test_process.c");
    expect((rs_process_options){.command = "head -c 8", .input_file = &file}, "/* Other", "finished");
    rs_close(file);
}

static void freeing_kills_all_that_a_command_started(void **state)
{
    (void)state;
    char number[32] = {0};
    rs_exit ending;
    rs_process *process = rs_process_start(&(rs_process_options){.command = "sleep 1000 & echo $!; wait"});
    assert_true(rs_process_read(process, number, sizeof number - 1, RS_FOREVER) > 0);
    assert_int_equal(rs_process_read(process, &(char){0}, 1, 0), RS_IO_NOT_YET);
    assert_int_equal(rs_process_read(process, &(char){0}, 1, 5), RS_IO_NOT_YET);
    assert_false(rs_process_wait(process, 5, &ending));
    rs_process_free(process);

    /* Dead is enough: who reaps an orphan is not up to us. */
    const char *const watcher[] = {"sh", "-c", "while grep -qs '^State:.[RS]' /proc/$(($0))/status; do :; done", number,
                                   NULL};
    expect((rs_process_options){.arguments = watcher}, "", "finished");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_order_of_reading_and_writing_deadlocks),
        cmocka_unit_test(a_program_that_does_not_read_cannot_hurt_us),
        cmocka_unit_test(its_end_is_told),
        cmocka_unit_test(arguments_pass_through_no_shell),
        cmocka_unit_test(it_can_read_a_file_for_itself),
        cmocka_unit_test(freeing_kills_all_that_a_command_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
