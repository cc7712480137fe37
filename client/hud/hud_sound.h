/* The sound of a view, for the window and for video alike. */
#ifndef RS_HUD_HUD_SOUND_H
#define RS_HUD_HUD_SOUND_H

#include "audio/mixer.h"
#include "hud/hud.h"

/* What is heard as the playhead comes from the tick `from` to where it is. Too fast for single sounds, it is the bed.
 */
rs_soundscape rs_hud_sound(const rs_hud *hud, double from, rs_clips *clips);

#endif
