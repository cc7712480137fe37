/* The kinds of video, and what ffmpeg is told for each. */
#ifndef RS_EXPORT_FORMATS_H
#define RS_EXPORT_FORMATS_H

#include <stdbool.h>

enum { RS_HIGHEST_FPS = 120 };

/* One of ffmpeg's encoders. A list of them has the best first, and ends with {0}. */
typedef struct {
    const char *name, *options;
    double bits_per_pixel; /* for one that knows no measure of quality but a bit rate */
    const char *caveat;    /* why the user should hear that it was chosen, or NULL */
} rs_encoder;

/* Each run of options is words between single spaces. */
typedef struct {
    const char *extension;  /* with its dot */
    int width, height, fps; /* unless the user says otherwise */
    int highest_fps;
    bool even;           /* its colour has half the resolution, so both sides must be even */
    const char *picture; /* options for the picture and the container */
    const rs_encoder *picture_encoders, *sound_encoders; /* NULL where there is no choice, and for no sound */
    const char *palette; /* options that make a palette from a few frames, for `picture` to use; NULL for none */
} rs_video_format;

/* The format that an extension names, in any letter case, or NULL. */
const rs_video_format *rs_video_format_for(const char *extension);

#endif
