/* What --stats makes of known frame times. */
#include <stdlib.h>

#include "app/stats.h"
#include "support/testing.h"

static void assert_report(const rs_stats *stats, const char *wanted)
{
    rs_buffer line = {0};
    rs_stats_write(stats, &line);
    assert_string_equal(line.data, wanted);
    rs_buffer_free(&line);
}

static void the_first_frame_has_a_figure_of_its_own(void **state)
{
    (void)state;
    rs_stats *stats = rs_alloc(1, sizeof *stats);
    rs_stats_add(stats, 0.025, 0.125);
    assert_report(stats, "{\"frames\":1,\"p50_ms\":100,\"p99_ms\":100,\"max_ms\":100,\"first_frame_ms\":125}\n");
    for (int i = 0; i < 98; i++) { rs_stats_add(stats, 1, 1.00499); }
    rs_stats_add(stats, 2, 2.01999);
    rs_stats_add(stats, 3, 3.3);
    assert_report(stats, "{\"frames\":101,\"p50_ms\":5,\"p99_ms\":20,\"max_ms\":300,\"first_frame_ms\":125}\n");
    free(stats);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_first_frame_has_a_figure_of_its_own)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
