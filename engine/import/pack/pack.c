/* The pack has no file format, so ours is the obvious one: {"rules": OPTIONS, "fighters": [...], "events": [...]}. The
 * fighters are read here. They and the options also go into `start` as written, for the check of the pack's rules. */
#include "import/pack/pack.h"

#include <string.h>

#include "base/value.h"
#include "base/words.h"
#include "core/whole.h"
#include "import/importer.h"
#include "ringside/battle.h"
#include "ringside/limits.h"

typedef struct {
    rs_event_queue queue;
    bool converted;
    size_t last_line;
} reading;

void rs_pack_fail(rs_pack *pack, const char *key, const char *cause)
{
    if (!pack->failed) { rs_log_fail(pack->log, pack->line, "%s: %s", key, cause); }
    pack->failed = true;
}

int64_t rs_pack_whole(rs_pack *pack, const rs_value *object, const char *key, int64_t min, int64_t otherwise)
{
    const rs_value *value = rs_get(object, key);
    if ((!value || value->kind == RS_KIND_NULL) && otherwise >= min) { return otherwise; }
    if (rs_is_whole(value, (double)min, (double)RS_MAX_SEED)) { return rs_as_int(value, 0); }
    rs_pack_fail(pack, key,
                 !value    ? "this is missing"
                 : min < 0 ? "expected a whole number"
                           : "expected a whole number, not negative");
    return 0;
}

rs_pack_fighter *rs_pack_find(const rs_pack *pack, const char *id)
{
    for (size_t i = 0; id && i < pack->fighter_count; i++) {
        if (strcmp(pack->fighters[i].id, id) == 0) { return &pack->fighters[i]; }
    }
    return NULL;
}

const rs_value *rs_pack_skill(const rs_pack_fighter *fighter, const char *word)
{
    const rs_value *skills = rs_get(fighter->source, RS_KEY(skills));
    for (size_t i = 0; i < rs_size(skills) && i < RS_PACK_MOST; i++) {
        const rs_value *skill = rs_at(skills, i);
        if (rs_has_text(skill, RS_KEY(name), word) || rs_has_text(skill, RS_KEY(id), word)) { return skill; }
    }
    return NULL;
}

/* The line of each item of the list under `key`, in text that has parsed. */
static size_t *lines_of(const rs_buffer *text, const char *key, size_t count, rs_arena *arena)
{
    size_t *lines = rs_arena_alloc(arena, count + 1, sizeof *lines);
    rs_skimmer skimmer = {0};
    size_t line = 1;
    size_t found = 0;
    bool inside = false;
    bool due = false;
    for (const char *c = text->data; *c && found < count; c++) {
        line += *c == '\n' || (*c == '\r' && c[1] != '\n');
        const char mark = rs_skim(&skimmer, *c);
        if (mark && due) { lines[found++] = line; }
        if (mark == ':' && skimmer.depth == 1) { inside = strcmp(skimmer.word, key) == 0; }
        if (mark) { due = inside && skimmer.depth == 2 && (mark == '[' || mark == ','); }
    }
    return lines;
}

/* A fighter as the pack defines one, with `breaks`, or as its snapshot has it, with `brk`. */
static void read_fighter(rs_pack *pack, const rs_value *source)
{
    const rs_value *stats = rs_get(source, RS_KEY(stats));
    const rs_value *gauge = rs_get(source, "brk");
    rs_pack_fighter fighter = {source, rs_get_text(source, RS_KEY(id), ""), .broken = rs_get_flag(gauge, "broken")};
    if (!*fighter.id) { rs_pack_fail(pack, "id", "a fighter needs one, as text"); }
    if (rs_pack_find(pack, fighter.id)) { rs_pack_fail(pack, "id", "an earlier fighter has the same one"); }
    if (!rs_is(stats, RS_KIND_OBJECT)) {
        rs_pack_fail(pack, "stats", "a fighter needs them, as an object; " RS_PRE_ADVICE);
    }
    fighter.hp.max = rs_pack_whole(pack, stats, RS_KEY(hp), 0, -1);
    fighter.mana.max = rs_pack_whole(pack, stats, RS_KEY(mp), 0, 0);
    fighter.gauge.max = rs_pack_whole(pack, gauge, "max", 0, rs_pack_whole(pack, source, RS_KEY(breaks), 0, 0));
    fighter.hp.value = rs_least(rs_pack_whole(pack, source, RS_KEY(hp), 0, fighter.hp.max), fighter.hp.max);
    fighter.mana.value = rs_least(rs_pack_whole(pack, source, RS_KEY(mp), 0, fighter.mana.max), fighter.mana.max);
    fighter.gauge.value = rs_least(rs_pack_whole(pack, gauge, "shield", 0, fighter.gauge.max), fighter.gauge.max);
    pack->fighters[pack->fighter_count++] = fighter;
}

static void find_unpriced(const rs_pack *pack)
{
    RS_EACH (event, pack->events) {
        if (!rs_has_text(event, RS_KEY(type), "skill")) { continue; }
        rs_pack_fighter *user = rs_pack_find(pack, rs_get_text(event, RS_KEY(actor), NULL));
        if (user) { user->unpriced |= !rs_pack_skill(user, rs_get_text(event, RS_KEY(skill), NULL)); }
    }
}

static void tell_spawn(rs_pack *pack, const rs_pack_fighter *fighter)
{
    const rs_value *source = fighter->source;
    const rs_value *stats = rs_get(source, RS_KEY(stats));
    const int32_t side =
        rs_find_word(rs_get_text(source, RS_KEY(side), NULL), (const char *const[]){"hero", "foe", NULL});
    if (side < 0) { rs_pack_fail(pack, "side", "expected \"hero\" or \"foe\""); }
    const char *const keys[] = {RS_KEY(atk), RS_KEY(def), RS_KEY(spd), RS_KEY(lck)};
    rs_value numbers[RS_COUNT(keys)];
    for (size_t i = 0; i < RS_COUNT(keys); i++) {
        numbers[i] = rs_int(keys[i], rs_pack_whole(pack, stats, keys[i], 0, 0));
    }
    RS_PACK_TELL(pack, RS_EVENT_SPAWN, rs_text(RS_KEY(id), fighter->id), rs_int(RS_KEY(side), side),
                 rs_text(RS_KEY(name), rs_get_text(source, RS_KEY(name), fighter->id)),
                 rs_int(RS_KEY(hp), fighter->hp.value), rs_int(RS_KEY(max_hp), fighter->hp.max),
                 rs_keyed(RS_KEY(look), rs_get(source, RS_KEY(look))),
                 rs_text(RS_KEY(element), rs_get_text(source, RS_KEY(element), "none")),
                 rs_bool(RS_KEY(boss), rs_get_flag(source, RS_KEY(boss))),
                 rs_when(!fighter->unpriced, rs_int(RS_KEY(mana), fighter->mana.value)),
                 rs_when(!fighter->unpriced, rs_int(RS_KEY(max_mana), fighter->mana.max)),
                 rs_int(RS_KEY(break), fighter->gauge.value), rs_int(RS_KEY(max_break), fighter->gauge.max),
                 rs_object(RS_KEY(stats), numbers, RS_COUNT(numbers)));
    if (fighter->broken) { rs_pack_tell_status(pack, fighter, "broken", "applied", 1); }
}

static void tell_set_up(rs_pack *pack, const rs_value *file, rs_arena *arena)
{
    const rs_value *fighters = rs_get(file, RS_KEY(fighters));
    if (!rs_is(fighters, RS_KIND_LIST) || fighters->count == 0 || fighters->count > RS_PACK_MOST) {
        rs_pack_fail(pack, "fighters", rs_arena_format(arena, "expected a list of 1 to %d", RS_PACK_MOST));
        return;
    }
    const rs_value scenario = RS_OBJECT(RS_KEY(scenario), rs_keyed(RS_KEY(title), rs_get(file, RS_KEY(title))),
                                        rs_keyed(RS_KEY(backdrop), rs_get(file, RS_KEY(backdrop))));
    RS_PACK_TELL(pack, RS_EVENT_START, rs_int(RS_KEY(format), RS_REPLAY_FORMAT), rs_text(RS_KEY(rules), "party"),
                 rs_text(RS_KEY(source), "pack"), rs_when(scenario.count, scenario),
                 rs_keyed(RS_KEY(options), pack->options), rs_keyed(RS_KEY(fighters), fighters));
    const size_t *lines = lines_of(&pack->log->text, RS_KEY(fighters), fighters->count, arena);
    pack->fighters = rs_arena_alloc(arena, fighters->count, sizeof *pack->fighters);
    for (size_t i = 0; i < fighters->count; i++) {
        pack->line = lines[i];
        read_fighter(pack, rs_at(fighters, i));
    }
    find_unpriced(pack);
    for (size_t i = 0; i < fighters->count; i++) {
        pack->line = lines[i];
        tell_spawn(pack, &pack->fighters[i]);
    }
}

static rs_read convert(reading *in, rs_log_text *log, const rs_value *file, rs_arena *arena)
{
    const rs_value *rules = rs_get(file, RS_KEY(rules));
    rs_pack pack = {log, &in->queue, rs_is(rules, RS_KIND_OBJECT) ? rules : rs_get(file, RS_KEY(options)),
                    rs_get(file, RS_KEY(events)), .line = 1};
    if (!rs_is(pack.events, RS_KIND_LIST) || pack.events->count == 0) {
        return rs_log_fail(
            log, 0, "its \"events\" hold no recorded event; take that key out to play its fighters as a scenario");
    }
    tell_set_up(&pack, file, arena);
    const size_t *lines = lines_of(&log->text, RS_KEY(events), pack.events->count, arena);
    for (size_t i = 0; i < pack.events->count && !pack.failed; i++) {
        pack.event = rs_at(pack.events, i);
        pack.line = in->last_line = lines[i];
        rs_pack_convert(&pack);
        if (in->queue.arena.bytes > RS_MAX_HELD_BYTES) {
            return rs_log_excess(log, pack.line, "the events up to here take", RS_MAX_HELD_BYTES >> 20,
                                 "MiB of memory");
        }
    }
    if (!pack.failed && pack.turn == 0 && pack.round == 0 && !rs_event_is(pack.event, RS_EVENT_END)) {
        return rs_log_fail(
            log, lines[0],
            "these are neither Ringside's events nor those of Phaser's turn-battle pack; " RS_PRE_ADVICE);
    }
    return pack.failed ? RS_READ_BAD : RS_READ_EVENT;
}

static rs_fit fits(const rs_sample *sample)
{
    const rs_json_shape *json = &sample->json;
    if (json->first != '{' || json->event) { return RS_FIT_NO; }
    if (!json->closed && !sample->final) { return RS_FIT_UNDECIDED; }
    return json->fighters && json->events && json->listed && !json->own_events;
}

static rs_read next(void *state, rs_log_text *log, rs_arena *arena, rs_entry *entry)
{
    reading *in = state;
    if (!in->converted) {
        rs_arena scratch = {0};
        const rs_value *file = NULL;
        rs_read found = rs_log_parse_whole(log, &scratch, &file);
        if (found == RS_READ_EVENT) { found = convert(in, log, file, &scratch); }
        rs_arena_free(&scratch);
        if (found != RS_READ_EVENT) { return found; }
        in->converted = true;
    }
    entry->line = in->last_line + 1;
    return rs_queue_next(&in->queue, arena, entry) ? RS_READ_EVENT : RS_READ_END;
}

static void release(void *state)
{
    rs_queue_free(&((reading *)state)->queue);
}

const rs_importer rs_pack_importer = {"file", fits, sizeof(reading), next, release};
