/* The synthesiser, and the speaker with and without a device. */
#include "client/draw/fixture.h"

#include "audio/sound.h"

#include <stdlib.h>

enum { ROOM = RS_SOUND_RATE * 3 / 2, BLOCK = 800 };

static void sounds_are_audible_clean_and_the_same_in_blocks(void **state)
{
    (void)state;
    for (rs_sound sound = 0; sound < RS_SOUND_COUNT; sound++) {
        int16_t whole[ROOM] = {0}, pieces[ROOM] = {0};
        size_t length = rs_sound_length(sound);
        int peak = 0;
        assert_in_range(length, 1, ROOM);
        rs_sound_mix(sound, 0, whole, ROOM);
        for (int at = 0; at < ROOM; at += BLOCK) { rs_sound_mix(sound, -at, pieces + at, BLOCK); }
        assert_memory_equal(whole, pieces, sizeof whole);
        for (size_t i = 0; i < length; i++) { peak = abs(whole[i]) > peak ? abs(whole[i]) : peak; }
        assert_in_range(peak, 2000, 30000);
        assert_true(whole[0] == 0 && abs(whole[length - 1]) < 10);
    }
}

static void loud_mixes_clip_and_do_not_wrap(void **state)
{
    (void)state;
    int16_t once[BLOCK] = {0}, many[BLOCK] = {0};
    rs_sound_mix(RS_SOUND_HIT, 0, once, BLOCK);
    for (int i = 0; i < 20; i++) { rs_sound_mix(RS_SOUND_HIT, 0, many, BLOCK); }
    for (int i = 0; i < BLOCK; i++) { assert_int_equal(many[i], (int)rs_clamp(20.0f * once[i], INT16_MIN, INT16_MAX)); }
}

static bool opens_a_device(const char *driver, bool muted)
{
    setenv("SDL_AUDIODRIVER", driver, 1);
    rs_speaker *speaker = rs_speaker_new();
    assert_false(rs_speaker_update(speaker));
    rs_speaker_mute(speaker, muted);
    for (rs_sound sound = 0; sound < RS_SOUND_COUNT; sound++) { rs_speaker_play(speaker, sound); }
    bool open = rs_speaker_update(speaker);
    rs_speaker_free(speaker);
    return open;
}

static void the_device_opens_only_to_be_heard(void **state)
{
    (void)state;
    assert_true(opens_a_device("dummy", false));
    assert_false(opens_a_device("dummy", true));
    assert_false(opens_a_device("no-such-driver", false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sounds_are_audible_clean_and_the_same_in_blocks),
        cmocka_unit_test(loud_mixes_clip_and_do_not_wrap),
        cmocka_unit_test(the_device_opens_only_to_be_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
