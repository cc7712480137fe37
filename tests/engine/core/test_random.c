/* The generators against their authors' published outputs, and the forced rolls. */
#include "core/random.h"
#include "ringside/memory.h"
#include "support/testing.h"

static void split_mix_gives_its_published_outputs(void **state)
{
    static const uint64_t wanted[] = {UINT64_C(6457827717110365317), UINT64_C(3203168211198807973),
                                      UINT64_C(9817491932198370423), UINT64_C(4593380528125082431),
                                      UINT64_C(16408922859458223821)};
    (void)state;
    uint64_t seed = 1234567;
    for (size_t i = 0; i < RS_COUNT(wanted); i++) { assert_int_equal(rs_split_mix(&seed), wanted[i]); }
}

static void xoshiro_gives_its_published_outputs(void **state)
{
    static const uint64_t wanted[] = {41943041,
                                      58720359,
                                      UINT64_C(3588806011781223),
                                      UINT64_C(3591011842654386),
                                      UINT64_C(9228616714210784205),
                                      UINT64_C(9973669472204895162)};
    (void)state;
    rs_random random = {.state = {1, 2, 3, 4}};
    for (size_t i = 0; i < RS_COUNT(wanted); i++) { assert_int_equal(rs_random_bits(&random), wanted[i]); }
}

static void forced_rolls_come_first_and_leave_the_stream_alone(void **state)
{
    static const double forced[] = {0.25, 0.9999999999999999};
    (void)state;
    rs_random scripted = rs_random_new(7, forced, RS_COUNT(forced));
    rs_random plain = rs_random_new(7, NULL, 0);
    assert_true(rs_roll(&scripted) == 0.25);
    assert_int_equal(rs_roll_below(&scripted, 100), 99);
    const double next = rs_roll(&scripted);
    assert_true(next == rs_roll(&plain));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(split_mix_gives_its_published_outputs),
                                       cmocka_unit_test(xoshiro_gives_its_published_outputs),
                                       cmocka_unit_test(forced_rolls_come_first_and_leave_the_stream_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
