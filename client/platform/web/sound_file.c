/* The browser has decoded each sound already, and left the result beside it: see page/shell/program.js. */
#include "platform/sound_file.h"

#include <stdlib.h>

#include "platform/files.h"

rs_status rs_sound_file_read(const char *path, bool whole, rs_pcm *out, rs_error *err)
{
    struct {
        int32_t rate, channels, count;
    } head;
    rs_buffer decoded = {0};
    rs_buffer_format(&decoded, "%s.samples", path);
    const int file = rs_open_to_read(decoded.data);
    rs_buffer_free(&decoded);
    *out = (rs_pcm){0};
    if (file != RS_NO_FILE && rs_read_some(file, &head, sizeof head, 0) == sizeof head && head.count > 0 &&
        head.count <= RS_MAX_SOUND_SAMPLES && head.rate > 0 && head.channels > 0 &&
        head.channels <= RS_MAX_SOUND_CHANNELS) {
        const size_t wanted = (size_t)(whole ? head.count : head.channels);
        *out = (rs_pcm){rs_alloc(wanted, sizeof(int16_t)), wanted, head.rate, head.channels};
        if (rs_read_some(file, out->samples, wanted * sizeof(int16_t), 0) != (ptrdiff_t)(wanted * sizeof(int16_t))) {
            free(out->samples);
            *out = (rs_pcm){0};
        }
    }
    rs_close(file);
    return out->samples ? RS_OK : rs_fail(err, RS_BAD_INPUT, "this browser cannot decode it");
}
