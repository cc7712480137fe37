/* Files, folders and paths, in a scratch folder. */
#include "support/testing.h"

#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "platform/files.h"
#include "platform/path.h"
#include "platform/process.h"
#include "ringside/file.h"

static int enter_scratch(void **state)
{
    *state = strdup("/tmp/ringside-files-XXXXXX");
    return *state && mkdtemp(*state) ? chdir(*state) : -1;
}

static int remove_scratch(void **state)
{
    rs_exit ending = {0};
    rs_process *remover =
        rs_process_start(&(rs_process_options){.arguments = (const char *[]){"rm", "-r", *state, NULL}});
    rs_process_wait(remover, RS_FOREVER, &ending);
    rs_process_free(remover);
    free(*state);
    return ending.status;
}

static void put(const char *path, const char *text)
{
    assert_int_equal(rs_file_write(path, text, strlen(text), NULL), RS_OK);
}

static void folders_are_made_whole_and_listed_in_order(void **state)
{
    (void)state;
    assert_true(rs_folder_make("a/b/c/"));
    assert_true(rs_folder_make("a/b"));
    put("a/b/Z", "");
    put("a/b/.hidden", "");
    assert_false(rs_folder_make("a/b/Z/below"));
    rs_arena arena = {0};
    rs_folder folder;
    assert_true(rs_folder_list("a/b", &arena, &folder));
    assert_int_equal(folder.count, 2);
    assert_string_equal(folder.names[0], "Z");
    assert_string_equal(folder.names[1], "c");
    assert_false(rs_folder_list("nowhere", &arena, &folder));
    assert_int_equal(errno, ENOENT);
    rs_arena_free(&arena);
}

static void a_stamp_shows_a_file_saved_anew(void **state)
{
    (void)state;
    put("stamped", "one");
    const rs_file_info before = rs_path_info("stamped");
    assert_true(rs_same_stamp(before, rs_path_info("./stamped")));
    put("stamped", "two");
    assert_false(rs_same_stamp(before, rs_path_info("stamped")));
    assert_false(rs_same_file(rs_path_info("nothing"), rs_path_info("nothing")));
}

static void a_file_is_read_as_it_grows(void **state)
{
    (void)state;
    char bytes[8];
    put("log", "abc");
    const int reader = rs_open_to_read("log");
    const int writer = rs_open_to_append("log");
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, 0), 3);
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, 0), RS_IO_END);
    assert_int_equal(rs_write_some(writer, "de", 2), 2);
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, 0), 2);
    assert_memory_equal(bytes, "de", 2);
    rs_close(writer);
    rs_close(reader);
}

static void a_pipe_is_read_without_waiting(void **state)
{
    (void)state;
    char bytes[8];
    assert_int_equal(mkfifo("pipe", 0600), 0);
    const int reader = rs_open_to_read("pipe");
    assert_int_equal(rs_descriptor_info(reader).kind, RS_PATH_PIPE);
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, 0), RS_IO_NOT_YET);
    const int writer = rs_open_to_append("pipe");
    assert_int_equal(rs_write_some(writer, "x", 1), 1);
    rs_close(writer);
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, RS_FOREVER), 1);
    assert_int_equal(rs_read_some(reader, bytes, sizeof bytes, RS_FOREVER), RS_IO_END);
    rs_close(reader);
}

static void within_goes_by_where_links_lead(void **state)
{
    (void)state;
    assert_true(rs_folder_make("art/deep") && rs_folder_make("artful"));
    put("art/deep/in.png", "");
    put("artful/out.png", "");
    assert_int_equal(symlink("../artful/out.png", "art/link.png"), 0);
    assert_true(rs_path_is_within("art/deep/in.png", "art/"));
    assert_true(rs_path_is_within("art/link.png", ""));
    assert_false(rs_path_is_within("art/link.png", "art"));
    assert_false(rs_path_is_within("art/../artful/out.png", "art"));
    assert_false(rs_path_is_within("art/missing.png", "art"));
    assert_int_equal(rs_link_info("art/link.png").kind, RS_PATH_LINK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(folders_are_made_whole_and_listed_in_order),
        cmocka_unit_test(a_stamp_shows_a_file_saved_anew),
        cmocka_unit_test(a_file_is_read_as_it_grows),
        cmocka_unit_test(a_pipe_is_read_without_waiting),
        cmocka_unit_test(within_goes_by_where_links_lead),
    };
    return cmocka_run_group_tests(tests, enter_scratch, remove_scratch);
}
