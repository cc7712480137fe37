#include "import/showdown/message.h"

#include <string.h>

#include "core/whole.h"

/* Chat and names may hold a "|" of their own, so these keep the rest of their line as their last part. */
static size_t most_parts(rs_span line)
{
    if (rs_span_starts(line, "|win|") || rs_span_starts(line, "|-message|") || rs_span_starts(line, "|message|")) {
        return 1;
    }
    if (rs_span_starts(line, "|c|") || rs_span_starts(line, "|chat|")) { return 2; }
    return rs_span_starts(line, "|c:|") ? 3 : RS_MESSAGE_PARTS;
}

rs_message rs_message_of(rs_span line, size_t number, rs_arena *arena)
{
    const size_t most = most_parts(line);
    char *out =
        rs_arena_alloc(arena, (size_t)rs_least((int64_t)line.length, (int64_t)(most + 1) * (RS_LONGEST_PART + 1)), 1);
    rs_message message = {out, .line = (uint32_t)number};
    rs_span rest = {line.text + 1, line.length - 1};
    for (;; message.count++) {
        const char *bar = message.count < most ? memchr(rest.text, '|', rest.length) : NULL;
        const size_t whole = bar ? (size_t)(bar - rest.text) : rest.length;
        size_t length = whole < RS_LONGEST_PART ? whole : RS_LONGEST_PART;
        while (length && length < whole && (rest.text[length] & 0xC0) == 0x80) { length--; }
        memcpy(out, rest.text, length);
        out += length + 1;
        if (!bar) { return message; }
        rest = (rs_span){bar + 1, rest.length - whole - 1};
    }
}

bool rs_message_is(const rs_message *message, const char *command)
{
    return strcmp(message->text, command) == 0;
}

const char *rs_message_part(const rs_message *message, size_t index)
{
    if (index >= message->count) { return ""; }
    const char *part = message->text;
    for (size_t i = 0; i <= index; i++) { part += strlen(part) + 1; }
    return part;
}

const char *rs_message_argument(const rs_message *message, size_t index)
{
    const char *part = rs_message_part(message, index);
    return *part == '[' ? "" : part;
}

const char *rs_message_tag(const rs_message *message, const char *tag)
{
    const char *part = message->text;
    for (size_t i = 0; i < message->count; i++) {
        part += strlen(part) + 1;
        if (strncmp(part, tag, strlen(tag)) == 0) { return part + strlen(tag) + (part[strlen(tag)] == ' '); }
    }
    return NULL;
}

rs_ident rs_ident_of(const char *text)
{
    const rs_ident none = {-1, -1, ""};
    if (text[0] != 'p' || text[1] < '1' || text[1] >= '1' + RS_PLAYERS) { return none; }
    const bool placed = text[2] >= 'a' && text[2] < 'a' + RS_POSITIONS;
    const char *rest = text + 2 + placed;
    if (*rest && *rest != ':') { return none; }
    return (rs_ident){text[1] - '1', placed ? text[2] - 'a' : -1, *rest ? rest + 1 + (rest[1] == ' ') : rest};
}

/* Reads up to nine digits, or gives -1. */
static int64_t take_count(const char **text)
{
    const size_t digits = strspn(*text, "0123456789");
    int64_t count = 0;
    for (size_t i = 0; i < digits && i < 9; i++) { count = count * 10 + (*text)[i] - '0'; }
    *text += digits;
    return digits == 0 || digits > 9 ? -1 : count;
}

int64_t rs_count_of(const char *text)
{
    const int64_t count = take_count(&text);
    return *text ? -1 : count;
}

rs_health rs_health_of(const char *text)
{
    rs_health health = {take_count(&text)};
    if (*text == '/') {
        text++;
        health.max = take_count(&text);
        text += *text && strchr("gyr", *text); /* the bar's colour, where the number alone leaves it open */
    }
    health.status = text + (*text == ' ');
    const bool sound = health.max >= 0 && health.hp <= health.max && (!*text || *text == ' ');
    return sound ? health : (rs_health){-1, 0, ""};
}

const char *rs_effect_name(const char *effect)
{
    static const char *const kinds[] = {"move:", "item:", "ability:"};
    for (size_t i = 0; effect && i < RS_COUNT(kinds); i++) {
        const size_t length = strlen(kinds[i]);
        if (strncmp(effect, kinds[i], length) == 0) { return effect + length + (effect[length] == ' '); }
    }
    return effect;
}
