#include "export/encoders.h"

#include <string.h>

#include "ringside/memory.h"

/* Each line under the rule is some flags, the name and a description, which may mention other encoders. */
static bool is_listed(const char *rule, const char *name)
{
    for (const char *line = strchr(rule, '\n'); line; line = strchr(line + 1, '\n')) {
        const char *word = line + 1 + strspn(line + 1, " ");
        word += strcspn(word, " \n");
        word += strspn(word, " ");
        if (strcspn(word, " \r\n") == strlen(name) && strncmp(word, name, strlen(name)) == 0) { return true; }
    }
    return false;
}

const rs_encoder *rs_choose_encoder(const rs_encoder *encoders, const char *listing, const char *path, rs_error *err)
{
    const char *rule = strstr(listing, "------");
    for (const rs_encoder *encoder = encoders; encoder->name; encoder++) {
        if (!rule || is_listed(rule, encoder->name)) { return encoder; }
    }
    rs_buffer names = {0};
    for (const rs_encoder *encoder = encoders; encoder->name; encoder++) {
        rs_buffer_format(&names, "%s%s", encoder == encoders ? "" : encoder[1].name ? ", " : " or ", encoder->name);
    }
    rs_fail(err, RS_SYSTEM, "%s: cannot write it: this ffmpeg has no encoder for it; install one that has %s", path,
            rs_buffer_text(&names));
    rs_buffer_free(&names);
    return NULL;
}
