/* A scenario with `tables` becomes one that stands alone (S34). This looks only at what it needs to fetch; the result
 * goes to `load`, which judges all of it. */
#include "rules/stage/resolve.h"

#include <inttypes.h>

enum { HERO_CHARACTER = 100010 };

/* `object` with `member` in place of the one that has its key, in whatever letter case. */
static const rs_value *with(rs_stage_resolver *resolver, const rs_value *object, rs_value member)
{
    return rs_with_member(&resolver->loader->arena, object, member.key, &member);
}

static void fetch_skill(rs_stage_resolver *resolver, const rs_value *id)
{
    const int64_t number = rs_read_whole(resolver->loader, id, 1, RS_STAGE_MAX_ID);
    if (number != RS_STAGE_NORMAL_ATTACK && !rs_stage_shelve_skill(resolver, number)) {
        rs_load_fail(resolver->loader, id, "unknown skill %" PRId64 ": it is not in \"skills\" or in SkillSheet.csv",
                     number);
    }
}

/* The member `key` for a hero or a rival, with the stats that it left out. */
static rs_value resolve_hero(rs_stage_resolver *resolver, const char *key, const rs_value *written)
{
    const int32_t level = rs_stage_read_level(resolver->loader, written);
    const rs_value *hero = written;
    for (rs_stage_stat stat = 0; stat < RS_STAGE_STATS && rs_load_ok(resolver->loader); stat++) {
        if (rs_member(written, rs_stage_stat_words[stat])) { continue; }
        const rs_row *row = rs_sheet_find(rs_stage_table(&resolver->tables, RS_STAGE_CHARACTER_SHEET), HERO_CHARACTER);
        if (row) {
            hero = with(resolver, hero, rs_stage_stat_of(row, stat, level));
        } else {
            rs_load_fail(resolver->loader, written,
                         "\"%s\" is missing, and CharacterSheet.csv has no row %d to give it",
                         rs_stage_stat_words[stat], HERO_CHARACTER);
        }
    }
    const rs_value *equipment = rs_member(written, "equipment");
    RS_EACH (item, equipment) {
        const rs_value *skill = rs_member(item, "skill");
        if (skill) { fetch_skill(resolver, skill); }
    }
    return rs_keyed(key, hero);
}

static void fetch_monsters_skills(rs_stage_resolver *resolver, const rs_value *wave)
{
    const rs_value *monsters = rs_member(wave, "monsters");
    RS_EACH (monster, monsters) {
        const rs_value *skills = rs_member(monster, "skills");
        RS_EACH (id, skills) { fetch_skill(resolver, id); }
    }
}

/* A numbered stage asks for all the sheets, so that a damaged set is noticed whichever stage is played. */
static const rs_value *with_stage(rs_stage_resolver *resolver, const rs_value *document, const rs_value *stage)
{
    for (rs_stage_sheet sheet = 0; sheet < RS_STAGE_SHEETS; sheet++) { rs_stage_table(&resolver->tables, sheet); }
    int64_t turn_limit = 0;
    document = with(resolver, document, rs_stage_waves_of(resolver, stage, &turn_limit));
    return rs_member(document, "turn_limit") ? document : with(resolver, document, rs_int("turn_limit", turn_limit));
}

static rs_value shelf_member(rs_stage_resolver *resolver, const char *key, const rs_stage_shelf *shelf)
{
    rs_value *items = rs_arena_alloc(&resolver->loader->arena, shelf->count, sizeof *items);
    for (size_t i = 0; i < shelf->count; i++) { items[i] = shelf->items[i]; }
    return rs_list(key, items, shelf->count);
}

const rs_value *rs_stage_resolve(rs_loader *loader, const rs_value *source)
{
    rs_stage_outline outline;
    if (!rs_stage_read_outline(loader, source, &outline) || !outline.tables) { return source; }
    rs_stage_resolver resolver = {.loader = loader};
    rs_stage_tables_open(&resolver.tables, loader, rs_member(source, "tables"));
    rs_stage_shelve_own(&resolver, &outline);

    const rs_value *document = source;
    if (outline.stage >= 0) { document = with_stage(&resolver, document, rs_member(source, "stage")); }
    document = with(&resolver, document, resolve_hero(&resolver, "hero", outline.hero));
    if (outline.rival) { document = with(&resolver, document, resolve_hero(&resolver, "rival", outline.rival)); }
    RS_EACH (wave, outline.waves) { fetch_monsters_skills(&resolver, wave); }
    document = with(&resolver, document, shelf_member(&resolver, "skills", &resolver.skills));
    document = with(&resolver, document, shelf_member(&resolver, "buffs", &resolver.buffs));
    document = with(&resolver, document, rs_keyed("tables", NULL));
    document = with(&resolver, document, rs_keyed("stage", NULL));
    rs_stage_tables_close(&resolver.tables);
    return document;
}
