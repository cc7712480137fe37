#include "replay/feed.h"

rs_status rs_feed_open_with(const char *path, const rs_feed_options *options, rs_feed **out, rs_error *err)
{
    (void)options;
    return rs_feed_open(path, out, err);
}

bool rs_feed_is_log(const rs_feed *feed)
{
    return feed->kind == RS_FILE_REPLAY;
}
