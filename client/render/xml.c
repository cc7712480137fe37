#include "render/xml.h"

#include <expat.h>
#include <limits.h>
#include <string.h>

typedef struct {
    XML_Parser parser;
    rs_arena *arena;
    rs_xml *open[RS_XML_MAX_DEPTH];
    rs_xml **link; /* where the next element goes */
    size_t depth, count;
    rs_buffer text;
    bool too_large;
} builder;

static const char *local_name(rs_arena *arena, const char *name)
{
    const bool known = strncmp(name, "svg:", strlen("svg:")) == 0 || strncmp(name, "xlink:", strlen("xlink:")) == 0;
    return rs_arena_copy(arena, known ? strchr(name, ':') + 1 : name);
}

static void open_element(void *user, const char *name, const char **attributes)
{
    builder *job = user;
    size_t count = 0;
    while (attributes[count]) { count++; }
    if (job->depth == RS_XML_MAX_DEPTH || job->count++ == RS_XML_MAX_ELEMENTS || count / 2 > RS_XML_MAX_ATTRIBUTES) {
        job->too_large = true;
        XML_StopParser(job->parser, XML_FALSE);
    }
    if (job->too_large) { return; }
    rs_xml *element = rs_arena_alloc(job->arena, 1, sizeof *element);
    element->name = local_name(job->arena, name);
    element->attributes = rs_arena_alloc(job->arena, count + 1, sizeof *element->attributes);
    for (size_t i = 0; i < count; i++) {
        element->attributes[i] =
            i % 2 ? rs_arena_copy(job->arena, attributes[i]) : local_name(job->arena, attributes[i]);
    }
    *job->link = job->open[job->depth++] = element;
    job->link = &element->child;
    rs_buffer_truncate(&job->text, 0);
}

static void close_element(void *user, const char *name)
{
    builder *job = user;
    (void)name;
    if (job->too_large) { return; }
    rs_xml *element = job->open[--job->depth];
    if (rs_xml_is(element, "style")) { element->text = rs_arena_copy(job->arena, rs_buffer_text(&job->text)); }
    job->link = &element->next;
}

static void take_text(void *user, const char *text, int length)
{
    builder *job = user;
    rs_buffer_add(&job->text, text, (size_t)length);
}

const rs_xml *rs_xml_read(rs_arena *arena, const char *bytes, size_t length, const char *name, rs_error *err)
{
    rs_xml *root = NULL;
    builder job = {.parser = length <= INT_MAX ? XML_ParserCreate(NULL) : NULL, .arena = arena, .link = &root};
    if (!job.parser) {
        rs_fail(err, RS_SYSTEM, "%s: there is not the memory to read it", name);
        return NULL;
    }
    XML_SetUserData(job.parser, &job);
    XML_SetElementHandler(job.parser, open_element, close_element);
    XML_SetCharacterDataHandler(job.parser, take_text);
    const bool parsed = XML_Parse(job.parser, bytes, (int)length, XML_TRUE) == XML_STATUS_OK;
    if (job.too_large) {
        rs_fail(err, RS_BAD_INPUT, "%s: too large: the limits are %d elements, %d deep, with %d attributes each", name,
                RS_XML_MAX_ELEMENTS, RS_XML_MAX_DEPTH, RS_XML_MAX_ATTRIBUTES);
    } else if (!parsed) {
        rs_fail(err, RS_BAD_INPUT, "%s:%lu:%lu: not XML: %s", name, (unsigned long)XML_GetCurrentLineNumber(job.parser),
                (unsigned long)XML_GetCurrentColumnNumber(job.parser) + 1,
                XML_ErrorString(XML_GetErrorCode(job.parser)));
    }
    XML_ParserFree(job.parser);
    rs_buffer_free(&job.text);
    return parsed ? root : NULL;
}

const char *rs_xml_get(const rs_xml *element, const char *name)
{
    for (const char **pair = element->attributes; *pair; pair += 2) {
        if (strcmp(*pair, name) == 0) { return pair[1]; }
    }
    return NULL;
}

bool rs_xml_is(const rs_xml *element, const char *name)
{
    return strcmp(element->name, name) == 0;
}
