/* The sound device. Every function accepts a NULL speaker. */
#ifndef RS_AUDIO_SPEAKER_H
#define RS_AUDIO_SPEAKER_H

#include <stdbool.h>

#include "audio/mixer.h"

typedef struct rs_speaker rs_speaker;

/* A speaker, which opens the device at its first sound. While there is none it is silent, and tries again now and then.
 */
rs_speaker *rs_speaker_new(void);
/* Closes the device. Call it before SDL_Quit. */
void rs_speaker_free(rs_speaker *speaker);
/* Where the clips that it is to play must come from. NULL while it is muted, so that none is read for nothing. */
rs_clips *rs_speaker_clips(rs_speaker *speaker);
/* Starts a step's sounds over those that are playing. */
void rs_speaker_take(rs_speaker *speaker, const rs_soundscape *step);
/* Starts one plain sound. */
void rs_speaker_play(rs_speaker *speaker, rs_sound sound);
/* Sets the volume, from 0 to 1. At 0 it is muted, which also cuts off what is playing. */
void rs_speaker_set_volume(rs_speaker *speaker, float volume);
/* Call it each time round the loop, with the time in seconds. It lets go of a device that was unplugged, and of any
 * after a silence, so that silence costs nothing. True while the device is open, when the loop should wake within about
 * a second to call it again. */
bool rs_speaker_update(rs_speaker *speaker, double now);

#endif
