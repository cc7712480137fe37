#include "hud/hud_sound.h"

#include "scenes/soundtrack.h"

rs_soundscape rs_hud_sound(const rs_hud *hud, double from, rs_clips *clips)
{
    rs_session *session = rs_hud_lead(hud);
    const rs_moment moment = rs_session_moment(session, hud->playhead.tick);
    const bool hurried = hud->playhead.speed > RS_FASTEST_WITH_SOUND;
    return rs_soundtrack_step(&moment, hurried ? moment.tick : from, session->viewer, clips);
}
