/* ringside export: writes a frame of a battle, with no display. */
#include "app/picture.h"
#include "commands/window/viewing.h"

rs_status rs_export_view(const rs_arguments *arguments, const rs_hud *hud, rs_error *err)
{
    int width = 0;
    int height = 0;
    if (rs_given_size(arguments, &width, &height, err) != RS_OK) { return RS_BAD_INPUT; }
    for (size_t i = 0; i < RS_COUNT(hud->shows) && hud->shows[i]; i++) { rs_show_complete(hud->shows[i]); }
    return rs_export_picture(hud, width, height, rs_given_text(arguments, "--output", ""), err);
}

static rs_status export_file(const rs_arguments *arguments, rs_error *err)
{
    if (!rs_given(arguments, "--output")) { return rs_fail(err, RS_BAD_INPUT, "export needs -o OUT"); }
    rs_show *show = NULL;
    rs_status status = rs_open_show(arguments, arguments->operands[0], true, &show, err);
    if (status != RS_OK) { return status; }
    rs_hud hud = rs_given_hud(arguments, show);
    rs_playhead_seek(&hud.playhead, hud.playhead.stop > 0 ? hud.playhead.stop : show->reel.length);
    status = rs_given_moment(arguments, show, &hud.playhead.tick, err);
    if (status == RS_OK) { status = rs_export_view(arguments, &hud, err); }
    rs_show_free(show);
    return status;
}

static const rs_option options[] = {{"--output", "OUT", "the file to write", RS_OPTION_TEXT, .brief = "-o"},
                                    RS_SEED_OPTION,
                                    RS_MOMENT_OPTIONS,
                                    RS_VIEW_OPTIONS,
                                    {0}};

const rs_command rs_export_command = {"export", "FILE -o OUT", "Write a picture of a battle", 1, 1,
                                      options,  export_file};
