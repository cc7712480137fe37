/* The effects, the mixer and the speaker, by their samples. */
#include <SDL.h>
#include <math.h>

#include "audio/speaker.h"
#include "support/testing.h"

enum { SECOND = RS_SOUND_RATE, LEFT = 0, RIGHT = 1 };

/* What a mixer makes of one step, taken `steps` times a second for a second; its shots sound only once. */
static int16_t *mix(rs_soundscape step, size_t steps)
{
    int16_t *out = rs_alloc(SECOND, RS_SOUND_CHANNELS * sizeof *out);
    rs_mixer *mixer = rs_mixer_new();
    for (size_t i = 0; i < steps; i++, step.shot_count = 0) {
        rs_mixer_take(mixer, &step);
        rs_mixer_render(mixer, 1, out + i * (SECOND / steps) * RS_SOUND_CHANNELS, SECOND / steps);
    }
    free(mixer);
    return out;
}

static double power(const int16_t *samples, size_t channel, size_t from, size_t to)
{
    double sum = 0;
    for (size_t i = from; i < to; i++) { sum += pow(samples[i * RS_SOUND_CHANNELS + channel] / 32768.0, 2); }
    return sqrt(sum / (double)(to - from));
}

static void every_sound_is_heard_and_is_its_own(void **state)
{
    (void)state;
    double powers[RS_SOUND_COUNT];
    for (int sound = 0; sound < RS_SOUND_COUNT; sound++) {
        int16_t *samples = mix((rs_soundscape){{{(rs_sound)sound, .gain = 1}}, 1}, 1);
        powers[sound] = power(samples, LEFT, 0, SECOND);
        assert_true(powers[sound] > 0.005);
        for (int other = 0; other < sound; other++) { assert_true(powers[other] != powers[sound]); }
        free(samples);
    }
}

static void blocks_join_without_a_seam(void **state)
{
    (void)state;
    const rs_soundscape step = {{{rs_skill_sound(RS_FX_QUAKE), .gain = 1, .duck = 0.5f}}, 1, RS_BED_CROWD};
    int16_t *few = mix(step, 3);
    int16_t *many = mix(step, 60);
    assert_memory_equal(few, many, (size_t)SECOND * RS_SOUND_CHANNELS * sizeof *few);
    free(few);
    free(many);
}

static void a_sound_comes_from_its_side(void **state)
{
    (void)state;
    int16_t *samples = mix((rs_soundscape){{{RS_SOUND_HIT, .gain = 1, .pan = -0.6f}}, 1}, 1);
    assert_true(power(samples, LEFT, 0, SECOND) > 1.5 * power(samples, RIGHT, 0, SECOND));
    free(samples);
}

static void a_pile_of_sounds_stays_under_the_ceiling(void **state)
{
    (void)state;
    rs_soundscape step = {.shot_count = RS_MAX_SHOTS};
    for (int i = 0; i < RS_MAX_SHOTS; i++) { step.shots[i] = (rs_sound_shot){(rs_sound)i, .gain = 3}; }
    int16_t *samples = mix(step, 1);
    int peak = 0;
    for (size_t i = 0; i < (size_t)SECOND * RS_SOUND_CHANNELS; i++) { peak = SDL_max(peak, abs(samples[i])); }
    assert_in_range(peak, 18000, 20675); /* -4 dB */
    free(samples);
}

static void a_bed_lasts_while_it_is_named_and_ducks_under_a_blow(void **state)
{
    (void)state;
    for (int bed = RS_BED_WIND; bed <= RS_BED_CROWD; bed++) {
        int16_t *kept = mix((rs_soundscape){.bed = (rs_bed)bed}, 60);
        int16_t *left = mix((rs_soundscape){.bed = (rs_bed)bed}, 1);
        int16_t *ducked = mix((rs_soundscape){{{RS_SOUND_HIT, .gain = 0, .duck = 0.8f}}, 1, (rs_bed)bed}, 60);
        const double late = power(kept, LEFT, SECOND * 9 / 10, SECOND);
        assert_true(late > 0.01 && late < 0.1);
        assert_true(power(left, LEFT, SECOND * 9 / 10, SECOND) < late / 10);
        assert_true(power(ducked, LEFT, 0, SECOND / 5) < 0.6 * power(kept, LEFT, 0, SECOND / 5));
        free(kept);
        free(left);
        free(ducked);
    }
}

/* Whether the device is open after a sound at that time. */
static bool plays_at(rs_speaker *speaker, double now)
{
    rs_speaker_update(speaker, now);
    rs_speaker_play(speaker, RS_SOUND_HIT);
    return rs_speaker_update(speaker, now);
}

static void the_device_is_held_only_while_it_is_needed(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    rs_speaker *speaker = rs_speaker_new();
    assert_false(rs_speaker_update(speaker, 1));
    assert_true(plays_at(speaker, 1));
    assert_false(rs_speaker_update(speaker, 10));
    rs_speaker_set_volume(speaker, 0);
    assert_false(plays_at(speaker, 11));
    rs_speaker_free(speaker);
}

static void a_device_that_failed_is_tried_again(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "no such driver", 1);
    rs_speaker *speaker = rs_speaker_new();
    assert_false(plays_at(speaker, 1));
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_false(plays_at(speaker, 2));
    assert_true(plays_at(speaker, 5));
    rs_speaker_free(speaker);
}

/* SDL's disk driver loses its device when it cannot write, as a real one does when it is unplugged. */
static void an_unplugged_device_is_opened_again(void **state)
{
    (void)state;
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", "/dev/full", 1);
    rs_speaker *speaker = rs_speaker_new();
    rs_speaker_play(speaker, RS_SOUND_HIT);
    while (rs_speaker_update(speaker, 0)) { SDL_Delay(1); }
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    assert_true(plays_at(speaker, 5));
    assert_string_equal(SDL_GetCurrentAudioDriver(), "dummy");
    rs_speaker_free(speaker);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_sound_is_heard_and_is_its_own),
                                       cmocka_unit_test(blocks_join_without_a_seam),
                                       cmocka_unit_test(a_sound_comes_from_its_side),
                                       cmocka_unit_test(a_pile_of_sounds_stays_under_the_ceiling),
                                       cmocka_unit_test(a_bed_lasts_while_it_is_named_and_ducks_under_a_blow),
                                       cmocka_unit_test(the_device_is_held_only_while_it_is_needed),
                                       cmocka_unit_test(a_device_that_failed_is_tried_again),
                                       cmocka_unit_test(an_unplugged_device_is_opened_again)};
    const int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
