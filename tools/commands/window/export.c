/* ringside export: writes a frame of a battle, with no display. */
#include "app/picture.h"
#include "commands/window/viewing.h"

static rs_status export_file(const rs_arguments *arguments, rs_error *err)
{
    int width = 1280;
    int height = 720;
    const char *output = rs_given_text(arguments, "--output", NULL);
    if (!output) { return rs_fail(err, RS_BAD_INPUT, "export needs -o OUT"); }
    if (rs_given_size(arguments, &width, &height, err) != RS_OK) { return RS_BAD_INPUT; }
    rs_show *show = NULL;
    rs_status status = rs_open_show(arguments, arguments->operands[0], true, &show, err);
    if (status != RS_OK) { return status; }
    rs_show_complete(show);
    rs_hud hud = rs_given_hud(arguments, show);
    rs_playhead_seek(&hud.playhead, hud.playhead.stop > 0 ? hud.playhead.stop : show->reel.length);
    status = rs_given_moment(arguments, show, &hud.playhead.tick, err);
    if (status == RS_OK) { status = rs_export_picture(&hud, width, height, output, err); }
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
