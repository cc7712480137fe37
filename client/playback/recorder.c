#include "playback/recorder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "ringside/file.h"

struct rs_recorder {
    const char *path;
    int descriptor; /* RS_NO_FILE before the first write */
    size_t events;  /* in the file */
    uint64_t bytes;
};

rs_recorder *rs_recorder_new(const char *path)
{
    rs_recorder *recorder = rs_alloc(1, sizeof *recorder);
    *recorder = (rs_recorder){.path = path, .descriptor = RS_NO_FILE};
    return recorder;
}

void rs_recorder_free(rs_recorder *recorder)
{
    if (recorder) { rs_close(recorder->descriptor); }
    free(recorder);
}

/* Replaces any old file at a stroke, and opens the new one. A pipe or a device is kept open instead. */
static rs_status write_first(rs_recorder *recorder, const rs_buffer *text, rs_error *err)
{
    rs_draft draft = {0};
    rs_status status = rs_draft_open(&draft, recorder->path, err);
    if (status == RS_OK) { status = rs_draft_write(&draft, text->data, text->length, err); }
    if (status == RS_OK && !draft.temporary) {
        recorder->descriptor = draft.descriptor;
        draft.descriptor = RS_NO_FILE;
    } else if (status == RS_OK) {
        status = rs_draft_commit(&draft, err);
        if (status == RS_OK) { recorder->descriptor = rs_open_to_append(recorder->path); }
    }
    if (status == RS_OK && recorder->descriptor == RS_NO_FILE) {
        status = rs_fail(err, RS_SYSTEM, "%s: cannot write it: %s", recorder->path, strerror(errno));
    }
    rs_draft_discard(&draft);
    return status;
}

static rs_status write_more(const rs_recorder *recorder, const rs_buffer *text, rs_error *err)
{
    const rs_status status = rs_write_all(recorder->descriptor, text->data, text->length, recorder->path, err);
    if (status != RS_OK) { rs_truncate(recorder->descriptor, recorder->bytes); }
    return status;
}

rs_status rs_recorder_update(rs_recorder *recorder, rs_event_list events, rs_error *err)
{
    rs_buffer text = {0};
    for (size_t i = recorder->events; i < events.count; i++) { rs_write_event(&text, events.items[i]); }
    const rs_status status =
        recorder->descriptor == RS_NO_FILE ? write_first(recorder, &text, err) : write_more(recorder, &text, err);
    if (status == RS_OK) {
        recorder->events = events.count;
        recorder->bytes += text.length;
    }
    rs_buffer_free(&text);
    return status;
}
