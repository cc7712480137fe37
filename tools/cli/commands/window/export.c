/* ringside export: writes a picture, a video or a page of a battle, with no display. */
#include <string.h>

#include "commands/page.h"
#include "commands/window/presenting.h"
#include "export/picture.h"
#include "export/video.h"
#include "platform/path.h"
#include "platform/program.h"
#include "playback/reel.h"
#include "progress.h"

static const char *output_of(const rs_arguments *arguments)
{
    return rs_given_text(arguments, "--output", "");
}

static rs_status export_picture(const rs_arguments *arguments, void (*draw)(rs_canvas *canvas, const void *user),
                                const void *user, rs_error *err)
{
    static const char *const video_options[] = {"--from", "--to", "--fps", "--highlights"};
    for (size_t i = 0; i < RS_COUNT(video_options); i++) {
        if (rs_given(arguments, video_options[i])) {
            return rs_fail(err, RS_BAD_INPUT, "%s is for a video; a .png shows one moment, which --turn names",
                           video_options[i]);
        }
    }
    int width = 0;
    int height = 0;
    if (rs_given_size(arguments, &width, &height, err) != RS_OK) { return RS_BAD_INPUT; }
    return rs_export_drawing(draw, user, width, height, output_of(arguments), err);
}

static rs_status cut_highlights(const rs_arguments *arguments, rs_excerpt *excerpt, rs_error *err)
{
    if (rs_given(arguments, "--from") || rs_given(arguments, "--to") || rs_moment_given(arguments)) {
        return rs_fail(err, RS_BAD_INPUT,
                       "--highlights chooses the turns, so it takes no --from, --to, --turn, --line or --time");
    }
    excerpt->hud.playhead.stop = 0;
    rs_cut_reel(excerpt->hud.sessions[0], rs_given_number(arguments, "--highlights", 0), excerpt->hud.playhead.speed,
                &excerpt->edit);
    return RS_OK;
}

/* A moment starts the video, as it starts `watch`; with no --to, it ends where the window would stop. */
static rs_status cut_turns(const rs_arguments *arguments, rs_excerpt *excerpt, rs_error *err)
{
    const rs_playhead *playhead = &excerpt->hud.playhead;
    const rs_session *session = rs_hud_lead(&excerpt->hud);
    const int64_t from = rs_given_whole(arguments, "--from", 0);
    const int64_t to = rs_given_whole(arguments, "--to", INT64_MAX);
    double end_of_from = 0;
    double last = session->track.length;
    if (rs_given(arguments, "--from") && rs_moment_given(arguments)) {
        return rs_fail(err, RS_BAD_INPUT, "give one of --from, --turn, --line and --time to say where a video starts");
    }
    if (from > to) {
        return rs_fail(err, RS_BAD_INPUT, "--from %lld is after --to %lld", (long long)from, (long long)to);
    }
    if (rs_given_turn(arguments, "--from", session, &end_of_from, err) != RS_OK ||
        rs_given_turn(arguments, "--to", session, &last, err) != RS_OK) {
        return RS_BAD_INPUT;
    }
    double first = from > 0 ? rs_cue_track_turn_end(&session->track, from - 1) : 0;
    if (rs_moment_given(arguments)) { first = playhead->tick; }
    if (first > last) {
        return rs_fail(err, RS_BAD_INPUT, "--to %lld is before the moment at which the video starts", (long long)to);
    }
    const double stop = playhead->stop;
    if (!rs_given(arguments, "--to") && stop > 0 && stop >= first) { last = stop; }
    rs_edit_play_out(&excerpt->edit, first, last, playhead, session->track.length);
    return RS_OK;
}

static rs_status choose_rate(const rs_arguments *arguments, const rs_video_format *format, int *fps, rs_error *err)
{
    *fps = (int)rs_given_whole(arguments, "--fps", format->fps);
    if (*fps <= format->highest_fps) { return RS_OK; }
    return rs_fail(err, RS_BAD_INPUT, "--fps: a %s plays at most %d frames a second", format->extension,
                   format->highest_fps);
}

static rs_status make_canvas(const rs_arguments *arguments, const rs_video_format *format, rs_canvas **out,
                             rs_error *err)
{
    int width = format->width;
    int height = format->height;
    if (rs_given(arguments, "--size") && rs_given_size(arguments, &width, &height, err) != RS_OK) {
        return RS_BAD_INPUT;
    }
    if (format->even && (width % 2 || height % 2)) {
        width += width % 2;
        height += height % 2;
        rs_error note;
        rs_fail(&note, RS_OK, "warning: a %s needs an even width and height, so --size is rounded up to %dx%d",
                format->extension, width, height);
        rs_report(&note);
    }
    return rs_offscreen_new(width, height, out, err);
}

static bool show_progress(void *user, int64_t done, int64_t total)
{
    rs_progress_show(user, (double)done / (double)total, "frame %lld of %lld", (long long)done, (long long)total);
    return !rs_interrupted();
}

static rs_status export_video(const rs_arguments *arguments, rs_film film, const rs_video_format *format, rs_error *err)
{
    rs_progress_line progress = rs_progress_start();
    rs_video video = {output_of(arguments), format, film, show_progress, &progress};
    rs_canvas *canvas = NULL;
    video.film.muted = rs_given(arguments, "--mute");
    rs_status status = choose_rate(arguments, format, &video.film.fps, err);
    if (status == RS_OK) { status = make_canvas(arguments, format, &canvas, err); }
    if (status == RS_OK) { status = rs_video_write(&video, canvas, err); }
    rs_progress_hide(&progress);
    if (status == RS_OK) { rs_report(err); }
    rs_canvas_free(canvas);
    return status;
}

static rs_status export_excerpt(const rs_arguments *arguments, const rs_hud *hud, const rs_video_format *format,
                                rs_error *err)
{
    rs_excerpt excerpt = {*hud};
    excerpt.hud.playhead.paused = excerpt.hud.muted = false;
    rs_status status = (rs_given(arguments, "--highlights") ? cut_highlights : cut_turns)(arguments, &excerpt, err);
    if (status == RS_OK) { status = export_video(arguments, (rs_film){&excerpt}, format, err); }
    rs_edit_free(&excerpt.edit);
    return status;
}

/* Sets *format to that of the output, or to NULL for a picture. */
static rs_status choose_format(const rs_arguments *arguments, const rs_video_format **format, rs_error *err)
{
    const char *extension = strrchr(output_of(arguments), '.');
    *format = extension ? rs_video_format_for(extension) : NULL;
    if (!*format && !(extension && rs_path_has_extension(extension, ".png"))) {
        return rs_fail(err, RS_BAD_INPUT,
                       "-o: expected a name that ends in .png, .mp4, .webm, .gif or .html, not \"%s\"",
                       output_of(arguments));
    }
    return RS_OK;
}

static void draw_view(rs_canvas *canvas, const void *hud)
{
    rs_hud_draw(canvas, hud, NULL);
}

rs_status rs_export_view(const rs_arguments *arguments, const rs_hud *hud, rs_error *err)
{
    const rs_video_format *format = NULL;
    if (choose_format(arguments, &format, err) != RS_OK) { return RS_BAD_INPUT; }
    rs_session_complete(hud->sessions[0]);
    if (hud->sessions[1]) { rs_session_complete(hud->sessions[1]); }
    rs_interrupts_hold();
    const rs_status status =
        format ? export_excerpt(arguments, hud, format, err) : export_picture(arguments, draw_view, hud, err);
    rs_interrupts_release();
    return status;
}

static void draw_slide(rs_canvas *canvas, const void *user)
{
    const rs_film *film = user;
    rs_draw_slide(canvas, film->slideshow, &film->view);
}

/* A picture shows the moment of the film that --time names, or else what stands for its first slide. */
static rs_status export_slide(const rs_arguments *arguments, rs_film film, rs_error *err)
{
    const bool reduced_motion = film.view.reduced_motion;
    film.view = rs_given(arguments, "--time") ? rs_film_slide(&film, rs_given_number(arguments, "--time", 0))
                                              : rs_slide_still(film.slideshow, film.view.index);
    film.view.reduced_motion = reduced_motion;
    if (film.view.seconds > film.slideshow->slides[film.view.index].seconds) {
        return rs_fail(err, RS_BAD_INPUT, "%s: --time is past the end", film.slideshow->presentation->path);
    }
    return export_picture(arguments, draw_slide, &film, err);
}

static rs_status export_presentation(const rs_arguments *arguments, rs_error *err)
{
    const rs_video_format *format = NULL;
    rs_slideshow *slideshow = NULL;
    if (choose_format(arguments, &format, err) != RS_OK) { return RS_BAD_INPUT; }
    if (format && rs_given(arguments, "--time")) {
        return rs_fail(err, RS_BAD_INPUT,
                       "--time is for a picture of a presentation; --slide N makes a video of one slide");
    }
    rs_status status = rs_open_slideshow(arguments, arguments->operands[0], &slideshow, err);
    if (status != RS_OK) { return status; }
    for (size_t i = 0; i < slideshow->count; i++) {
        rs_session *const *sessions = slideshow->slides[i].excerpt.hud.sessions;
        for (size_t j = 0; j < RS_MAX_SESSIONS && sessions[j]; j++) { rs_session_complete(sessions[j]); }
    }
    const rs_film film = {.slideshow = slideshow,
                          .view = {.index = rs_given_slide(arguments),
                                   .speed = rs_given_number(arguments, "--speed", 1),
                                   .reduced_motion = rs_given(arguments, "--reduced-motion")},
                          .slides = rs_given(arguments, "--slide") ? 1 : slideshow->count};
    rs_interrupts_hold();
    status = format ? export_video(arguments, film, format, err) : export_slide(arguments, film, err);
    rs_interrupts_release();
    rs_slideshow_free(slideshow);
    return status;
}

static rs_status export_file(const rs_arguments *arguments, rs_error *err)
{
    if (!rs_given(arguments, "--output")) { return rs_fail(err, RS_BAD_INPUT, "export needs -o OUT"); }
    if (RS_WITH_PAGES && rs_page_asked_for(arguments)) { return rs_export_page(arguments, err); }
    if (arguments->operand_count > 1) {
        return rs_fail(err, RS_BAD_INPUT,
                       "only a page, -o OUT.html, holds several files; a picture or a video is of one");
    }
    if (rs_is_presentation(arguments->operands[0])) { return export_presentation(arguments, err); }
    if (rs_given(arguments, "--slide")) { return rs_fail(err, RS_BAD_INPUT, "--slide needs a presentation"); }
    rs_session *session = NULL;
    rs_status status = rs_open_session(arguments, arguments->operands[0], true, &session, err);
    if (status != RS_OK) { return status; }
    rs_hud hud = rs_given_hud(arguments, session);
    rs_playhead_seek(&hud.playhead, hud.playhead.stop > 0 ? hud.playhead.stop : session->track.length);
    status = rs_given_moment(arguments, session, &hud.playhead.tick, err);
    if (status == RS_OK) { status = rs_export_view(arguments, &hud, err); }
    rs_session_free(session);
    return status;
}

static const rs_option options[] = {RS_EXPORT_OPTIONS,
                                    {"--highlights", "SECONDS", "cut the battle to its best moments", RS_OPTION_NUMBER,
                                     RS_MIN_HIGHLIGHTS, RS_MAX_SLIDE_SECONDS},
                                    RS_SLIDE_OPTION,
                                    RS_SEED_OPTION,
                                    RS_MOMENT_OPTIONS,
                                    RS_CHECK_OPTIONS,
                                    RS_VIEW_OPTIONS,
                                    {0}};

const rs_command rs_export_command = {
    "export", "FILE... -o OUT", "Write a battle or a presentation as a picture, a video or a page", 1, SIZE_MAX,
    options,  export_file};
