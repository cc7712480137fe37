/* Writes a film as a video file. */
#ifndef RS_EXPORT_VIDEO_H
#define RS_EXPORT_VIDEO_H

#include "export/film.h"
#include "export/formats.h"

typedef struct {
    const char *path;
    const rs_video_format *format;
    rs_film film;
    /* Told many times a second how many frames are done. False abandons the video. May be NULL. */
    bool (*progress)(void *user, int64_t done, int64_t total);
    void *user;
} rs_video;

/* Draws the frames on `canvas`, whose size must suit the format, and has ffmpeg encode them. A failure leaves any old
 * file whole, and nothing else behind. Success leaves `err` empty, or with a warning. */
rs_status rs_video_write(const rs_video *video, rs_canvas *canvas, rs_error *err);

#endif
