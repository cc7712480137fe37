/* Saving from the window, under names that never replace a file. The outcome is told in a notice. */
#ifndef RS_APP_SAVING_H
#define RS_APP_SAVING_H

#include "app/app.h"
#include "playback/session.h"

/* Writes the frame that has just been drawn to ringside-N.png in the working folder. */
void rs_save_screenshot(rs_app *app);

/* Writes the session's replay to ringside-N.jsonl there. */
void rs_save_replay(rs_app *app, const rs_session *session);

#endif
