/* Frames go down one pipe, and the sound or the palette down another. ffmpeg writes a draft, which takes the file's
 * place once it is whole.
 *
 * A GIF has one palette, which must be known before its first frame. Since any frame can be drawn at any time, a
 * first pass draws a few from all over the film to choose it, and no pass holds more than a frame. */
#include "export/video.h"

#include <math.h>
#include <stdlib.h>

#include <SDL_endian.h>

#include "export/encoders.h"
#include "export/ffmpeg.h"
#include "ringside/file.h"

#if SDL_BYTEORDER == SDL_LIL_ENDIAN
#define PIXELS "bgr0"
#define SAMPLES "s16le"
#else
#define PIXELS "0rgb"
#define SAMPLES "s16be"
#endif
#define PALETTE "-f rawvideo -pix_fmt bgra -s 16x16"
/* The inputs are described in full, so ffmpeg need not read ahead to learn about them. */
#define INPUT "-probesize 32 -i "

enum { PALETTE_FRAMES = 60, PALETTE_BYTES = 16 * 16 * 4, STEP_SAMPLES = RS_SOUND_RATE / RS_TICKS_PER_SECOND };

enum { LEAST_BITS_PER_SECOND = 200000, MOST_BITS_PER_SECOND = 100000000 };

/* One run of ffmpeg. */
typedef struct {
    const rs_video *video;
    rs_canvas *canvas;
    int64_t frames, frames_sent; /* spread evenly over the film */
    bool counted;                /* they are the film itself, and so count as progress */
    rs_chunk palette;            /* until it is sent */
    rs_mixer *mixer;
    rs_clips clips;
    int64_t steps_sent;
    int16_t block[STEP_SAMPLES * RS_SOUND_CHANNELS];
} pass;

static rs_chunk next_frame(void *user)
{
    pass *run = user;
    const rs_film *film = &run->video->film;
    if (run->frames_sent == run->frames) { return (rs_chunk){0}; }
    const int64_t frame = run->counted ? run->frames_sent : run->frames_sent * rs_film_frames(film) / run->frames;
    run->frames_sent++;
    rs_canvas_begin(run->canvas);
    rs_film_draw(film, run->canvas, frame);
    int width = 0;
    int height = 0;
    const uint32_t *pixels = rs_canvas_pixels(run->canvas, &width, &height);
    return (rs_chunk){pixels, (size_t)width * (size_t)height * sizeof *pixels};
}

static rs_chunk next_sound(void *user)
{
    pass *run = user;
    if (run->steps_sent == rs_film_steps(&run->video->film)) { return (rs_chunk){0}; }
    const rs_soundscape step = rs_film_sound(&run->video->film, run->steps_sent++, &run->clips);
    rs_mixer_take(run->mixer, &step);
    rs_mixer_render(run->mixer, 1, run->block, STEP_SAMPLES);
    return (rs_chunk){run->block, sizeof run->block};
}

static rs_chunk next_palette(void *user)
{
    pass *run = user;
    const rs_chunk palette = run->palette;
    run->palette = (rs_chunk){0};
    return palette;
}

static bool carry_on(void *user)
{
    const pass *run = user;
    const rs_video *video = run->video;
    return !video->progress ||
           video->progress(video->user, run->counted ? run->frames_sent : 0, rs_film_frames(&video->film));
}

/* Runs a job whose main input is the pass's frames, and whose options are all that follows that input. */
static rs_status run_pass(pass *run, rs_ffmpeg_job job, rs_buffer *reply, rs_error *err)
{
    int width = 0;
    int height = 0;
    rs_canvas_pixels(run->canvas, &width, &height);
    rs_buffer options = {0};
    rs_buffer_format(&options, "-f rawvideo -pix_fmt " PIXELS " -s %dx%d -framerate %d " INPUT RS_FFMPEG_MAIN " %s",
                     width, height, run->video->film.fps, job.options);
    job.options = options.data;
    job.name = run->video->path;
    job.main = next_frame;
    job.carry_on = carry_on;
    job.user = run;
    const rs_status status = rs_ffmpeg_run(&job, reply, err);
    rs_buffer_free(&options);
    return status;
}

static rs_status choose_palette(const rs_video *video, rs_canvas *canvas, rs_buffer *palette, rs_error *err)
{
    const int64_t frames = rs_film_frames(&video->film);
    pass run = {.video = video, .canvas = canvas, .frames = frames < PALETTE_FRAMES ? frames : PALETTE_FRAMES};
    rs_buffer options = {0};
    rs_buffer_format(&options, "%s " PALETTE, video->format->palette);
    const rs_status status =
        run_pass(&run, (rs_ffmpeg_job){.options = options.data, .output = RS_FFMPEG_REPLY}, palette, err);
    rs_buffer_free(&options);
    if (status != RS_OK || palette->length == PALETTE_BYTES) { return status; }
    return rs_fail(err, RS_SYSTEM, "%s: cannot write it: ffmpeg gave no palette", video->path);
}

/* The encoders for one video. Either is NULL where the format has no choice, and the sound's where it is muted. */
typedef struct {
    const rs_encoder *picture, *sound;
} encoding;

static rs_status choose_encoders(const rs_video *video, encoding *out, rs_error *err)
{
    const rs_video_format *format = video->format;
    if (!format->picture_encoders) { return RS_OK; }
    pass asking = {.video = video};
    rs_buffer listing = {0};
    const rs_ffmpeg_job job = {"-encoders", RS_FFMPEG_REPLY, video->path, .carry_on = carry_on, .user = &asking};
    /* An ffmpeg that cannot answer is tried all the same, and its real failure is the one that is told. */
    const char *text = rs_ffmpeg_run(&job, &listing, err) == RS_OK ? rs_buffer_text(&listing) : "";
    const bool sounding = format->sound_encoders && !video->film.muted;
    out->picture = rs_choose_encoder(format->picture_encoders, text, video->path, err);
    out->sound = out->picture && sounding ? rs_choose_encoder(format->sound_encoders, text, video->path, err) : NULL;
    rs_buffer_free(&listing);
    return out->picture && (out->sound || !sounding) ? RS_OK : RS_SYSTEM;
}

static const char *picture_options(const rs_video *video, const rs_canvas *canvas, const rs_encoder *encoder,
                                   rs_arena *arena)
{
    if (!encoder) { return video->format->picture; }
    int width = 0;
    int height = 0;
    rs_canvas_pixels(canvas, &width, &height);
    const double bits = fmin(encoder->bits_per_pixel * width * height * video->film.fps, MOST_BITS_PER_SECOND);
    return rs_arena_format(arena, "-c:v %s %s %s %s", encoder->name, encoder->options,
                           bits > 0 ? rs_arena_format(arena, "-b:v %ld", lround(fmax(bits, LEAST_BITS_PER_SECOND)))
                                    : "",
                           video->format->picture);
}

static rs_status encode(const rs_video *video, rs_canvas *canvas, encoding encoders, const rs_buffer *palette,
                        const char *file, rs_error *err)
{
    const rs_video_format *format = video->format;
    pass run = {.video = video,
                .canvas = canvas,
                .frames = rs_film_frames(&video->film),
                .counted = true,
                .palette = {palette->data, palette->length}};
    rs_arena arena = {0};
    const char *picture = picture_options(video, canvas, encoders.picture, &arena);
    /* With its protocol named, no file's name can pass for an option or an address. */
    rs_ffmpeg_job job = {.options = picture, .output = rs_arena_format(&arena, "file:%s", file)};
    if (format->palette) {
        job.side = next_palette;
        job.options = rs_arena_format(&arena, PALETTE " " INPUT RS_FFMPEG_SIDE " %s", picture);
    } else if (encoders.sound) {
        job.side = next_sound;
        run.mixer = rs_mixer_new();
        job.options = rs_arena_format(&arena, "-f " SAMPLES " -ar %d -ac 2 " INPUT RS_FFMPEG_SIDE " -c:a %s %s %s",
                                      RS_SOUND_RATE, encoders.sound->name, encoders.sound->options, picture);
    }
    const rs_status status = run_pass(&run, job, NULL, err);
    free(run.mixer);
    rs_clips_free(&run.clips);
    rs_arena_free(&arena);
    return status;
}

static bool is_empty(const rs_draft *draft)
{
    return draft->temporary && rs_descriptor_info(draft->descriptor).size == 0;
}

rs_status rs_video_write(const rs_video *video, rs_canvas *canvas, rs_error *err)
{
    rs_draft draft = {0};
    rs_buffer palette = {0};
    encoding encoders = {0};
    rs_status status = rs_draft_open(&draft, video->path, err);
    if (status == RS_OK) { status = choose_encoders(video, &encoders, err); }
    if (status == RS_OK && video->format->palette) { status = choose_palette(video, canvas, &palette, err); }
    if (status == RS_OK) {
        status = encode(video, canvas, encoders, &palette, draft.temporary ? draft.temporary : draft.path, err);
    }
    if (status == RS_OK && is_empty(&draft)) {
        status = rs_fail(err, RS_SYSTEM, "%s: cannot write it: ffmpeg wrote nothing", video->path);
    }
    if (status == RS_OK) { status = rs_draft_commit(&draft, err); }
    if (status == RS_OK) { err->text[0] = '\0'; }
    if (status == RS_OK && encoders.picture && encoders.picture->caveat) {
        rs_fail(err, RS_OK, "warning: %s: this ffmpeg has %s", video->path, encoders.picture->caveat);
    }
    rs_draft_discard(&draft);
    rs_buffer_free(&palette);
    return status;
}
