#include "export/formats.h"

#include "platform/path.h"
#include "ringside/memory.h"

/* Left alone, ffmpeg converts by the standard-definition matrix and says nothing, and players then assume the other. */
#define BT709                                                                                   \
    "-vf scale=out_color_matrix=bt709:out_range=tv:flags=bilinear+accurate_rnd,format=yuv420p " \
    "-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv"

static const rs_video_format formats[] = {
    {.extension = ".mp4",
     .width = 1280,
     .height = 720,
     .fps = 30,
     .highest_fps = RS_HIGHEST_FPS,
     .even = true,
     .picture = BT709 " -c:v libx264 -preset veryfast -crf 18 -movflags +faststart -f mp4",
     .sound = "-c:a aac -b:a 96k"},
    {.extension = ".webm",
     .width = 1280,
     .height = 720,
     .fps = 30,
     .highest_fps = RS_HIGHEST_FPS,
     .even = true,
     .picture = BT709 " -c:v libvpx-vp9 -deadline realtime -cpu-used 8 -row-mt 1 -crf 32 -b:v 0 -f webm",
     .sound = "-c:a libopus -b:a 64k"},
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
