#include "playback/recorder.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "ringside/file.h"

struct rs_recorder {
    const char *path;
    int descriptor; /* -1 before the first write */
    size_t events;  /* in the file */
    off_t bytes;
};

rs_recorder *rs_recorder_new(const char *path)
{
    rs_recorder *recorder = rs_alloc(1, sizeof *recorder);
    *recorder = (rs_recorder){.path = path, .descriptor = -1};
    return recorder;
}

void rs_recorder_free(rs_recorder *recorder)
{
    if (recorder && recorder->descriptor >= 0) { close(recorder->descriptor); }
    free(recorder);
}

/* Replaces any old file at a stroke, and keeps the new one open. */
static rs_status write_first(rs_recorder *recorder, const rs_buffer *text, rs_error *err)
{
    rs_draft draft = {0};
    int descriptor = -1;
    rs_status status = rs_draft_open(&draft, recorder->path, err);
    if (status == RS_OK) { status = rs_draft_write(&draft, text->data, text->length, err); }
    if (status == RS_OK) {
        descriptor = fcntl(draft.descriptor, F_DUPFD_CLOEXEC, 0);
        status = rs_draft_commit(&draft, err);
    }
    rs_draft_discard(&draft);
    if (status == RS_OK) {
        recorder->descriptor = descriptor;
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    return status;
}

static rs_status write_more(const rs_recorder *recorder, const rs_buffer *text, rs_error *err)
{
    const rs_status status = rs_write_all(recorder->descriptor, text->data, text->length, recorder->path, err);
    if (status != RS_OK && ftruncate(recorder->descriptor, recorder->bytes) == 0) {
        lseek(recorder->descriptor, recorder->bytes, SEEK_SET);
    }
    return status;
}

rs_status rs_recorder_update(rs_recorder *recorder, rs_event_list events, rs_error *err)
{
    rs_buffer text = {0};
    for (size_t i = recorder->events; i < events.count; i++) { rs_write_event(&text, events.items[i]); }
    const rs_status status =
        recorder->descriptor < 0 ? write_first(recorder, &text, err) : write_more(recorder, &text, err);
    if (status == RS_OK) {
        recorder->events = events.count;
        recorder->bytes += (off_t)text.length;
    }
    rs_buffer_free(&text);
    return status;
}
