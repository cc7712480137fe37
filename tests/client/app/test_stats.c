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
    stats->renderer = RS_RENDERER_CPU;
    rs_stats_add(stats, (rs_frame_work){0.025, 0.125});
    assert_report(stats, "{\"frames\":1,\"p50_ms\":100,\"p99_ms\":100,\"max_ms\":100,\"first_frame_ms\":125,"
                         "\"renderer\":\"cpu\",\"late_frames\":0}\n");
    for (int i = 0; i < 98; i++) { rs_stats_add(stats, (rs_frame_work){1, 1.00499}); }
    rs_stats_add(stats, (rs_frame_work){2, 2.01999});
    rs_stats_add(stats, (rs_frame_work){3, 3.3});
    assert_report(stats, "{\"frames\":101,\"p50_ms\":5,\"p99_ms\":20,\"max_ms\":300,\"first_frame_ms\":125,"
                         "\"renderer\":\"cpu\",\"late_frames\":0}\n");
    free(stats);
}

static void a_gpu_has_means_and_its_wait_is_not_work(void **state)
{
    (void)state;
    rs_stats *stats = rs_alloc(1, sizeof *stats);
    stats->renderer = RS_RENDERER_GPU;
    rs_stats_add(stats, (rs_frame_work){0, 1, .cost = {2, 900, 40}});
    rs_stats_add(stats, (rs_frame_work){1, 1.125, .due = 0.1, .cost = {3, 100, 40, .waited = 0.0625}});
    rs_stats_add(stats, (rs_frame_work){1.25, 1.3125, .due = 0.1, .cost = {3, 0, 40}}); /* late */
    rs_stats_add(stats, (rs_frame_work){9, 9.0625, .cost = {2, 0, 40}});                /* after a pause */
    assert_report(stats, "{\"frames\":4,\"p50_ms\":62.5,\"p99_ms\":62.5,\"max_ms\":62.5,\"first_frame_ms\":1000,"
                         "\"renderer\":\"gpu\",\"late_frames\":1,\"draw_calls\":2.5,\"upload_bytes\":250,"
                         "\"vertex_bytes\":40}\n");
    free(stats);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_first_frame_has_a_figure_of_its_own),
                                       cmocka_unit_test(a_gpu_has_means_and_its_wait_is_not_work)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
