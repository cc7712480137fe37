#include "export/formats.h"

#include "platform/path.h"
#include "ringside/memory.h"

/* Left alone, ffmpeg converts by the standard-definition matrix and says nothing, and players then assume the other.
 * From version 7.1 it takes the tags from the frames, and before that from the options. */
#define BT709                                                                                   \
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format=yuv420p," \
    "setparams=range=tv:color_primaries=bt709:color_trc=bt709:colorspace=bt709 "                \
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv"

static const rs_encoder mp4_pictures[] = {
    {"libx264", "-preset veryfast -crf 18"},
    {"libopenh264", "", 0.25},
    {"mpeg4", "-q:v 2", .caveat = "no H.264 encoder, so this is MPEG-4 Part 2, which browsers do not play"},
    {0}};
static const rs_encoder mp4_sounds[] = {{"aac", "-b:a 160k"}, {"libfdk_aac", "-b:a 160k"}, {0}};
static const rs_encoder webm_pictures[] = {{"libvpx-vp9", "-deadline realtime -cpu-used 8 -row-mt 1 -crf 32 -b:v 0"},
                                           {"libvpx", "-deadline realtime -cpu-used 8 -crf 10", 0.25},
                                           {"libsvtav1", ""},
                                           {"libaom-av1", "-cpu-used 8 -row-mt 1 -crf 32 -b:v 0"},
                                           {0}};
static const rs_encoder webm_sounds[] = {{"libopus", "-b:a 96k"},
                                         {"libvorbis", "-q:a 5"},
                                         {"opus", "-strict experimental -b:a 128k"},
                                         {"vorbis", "-strict experimental"},
                                         {0}};

static const rs_video_format formats[] = {
    {.extension = ".mp4",
     .width = 1280,
     .height = 720,
     .fps = 30,
     .highest_fps = RS_HIGHEST_FPS,
     .even = true,
     .picture = BT709 " -movflags +faststart -f mp4",
     .picture_encoders = mp4_pictures,
     .sound_encoders = mp4_sounds},
    {.extension = ".webm",
     .width = 1280,
     .height = 720,
     .fps = 30,
     .highest_fps = RS_HIGHEST_FPS,
     .even = true,
     .picture = BT709 " -f webm",
     .picture_encoders = webm_pictures,
     .sound_encoders = webm_sounds},
    /* A GIF counts time in hundredths of a second, and browsers slow down a frame of less than two. An ordered dither
     * stands still where the picture does, so that only what moves is stored. */
    {.extension = ".gif",
     .width = 640,
     .height = 360,
     .fps = 15,
     .highest_fps = 50,
     .picture = "-lavfi paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle -loop 0 -f gif",
     .palette = "-vf palettegen"},
};

const rs_video_format *rs_video_format_for(const char *extension)
{
    for (size_t i = 0; i < RS_COUNT(formats); i++) {
        if (rs_path_has_extension(extension, formats[i].extension)) { return &formats[i]; }
    }
    return NULL;
}
