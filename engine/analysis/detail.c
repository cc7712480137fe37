/* It reads only the replay format's common fields, so it serves every rule set. */
#include "analysis/detail.h"

#include <string.h>

static void spawn(rs_detail *detail, const rs_value *event)
{
    const rs_record unit = {rs_get_int(event, RS_KEY(side), 0), rs_get_text(event, RS_KEY(id), ""),
                            rs_get_text(event, RS_KEY(name), "")};
    const rs_record *kept = rs_tally_add_record(detail->tally, &unit);
    detail->cast = rs_grow(detail->cast, &detail->cast_capacity, detail->cast_count + 1, sizeof unit);
    detail->cast[detail->cast_count++] = (rs_record){kept->side, kept->id, kept->name};
}

/* The unit whose id is under `role` in the event, or NULL. */
static const rs_record *unit_in(const rs_detail *detail, const rs_value *event, const char *role)
{
    const char *id = rs_get_text(event, role, NULL);
    for (size_t i = detail->cast_count; id && i-- > 0;) {
        if (strcmp(detail->cast[i].id, id) == 0) { return &detail->cast[i]; }
    }
    return NULL;
}

static void credit(rs_detail *detail, const rs_record *unit, rs_deed deed, int64_t amount)
{
    if (!unit || amount <= 0) { return; }
    rs_record record = *unit;
    record.counts[deed] = amount;
    rs_tally_add_record(detail->tally, &record);
}

static void use_skill(rs_detail *detail, const rs_value *event)
{
    const rs_record *actor = unit_in(detail, event, RS_KEY(actor));
    if (!actor || rs_get_flag(event, RS_KEY(passive))) { return; }
    rs_record skill = *actor;
    skill.skill = rs_get_text(event, RS_KEY(skill), "");
    skill.skill_name = rs_get_text(event, RS_KEY(name), skill.skill);
    credit(detail, actor, RS_USES, 1);
    credit(detail, &skill, RS_USES, 1);
}

void rs_detail_hear(void *user, const rs_value *event)
{
    rs_detail *detail = user;
    const rs_event_type type = rs_event_type_of(event);
    if (type == RS_EVENT_DAMAGE) {
        const int64_t applied = rs_get_int(event, RS_KEY(applied), 0);
        credit(detail, unit_in(detail, event, RS_KEY(actor)), RS_DEALT, applied);
        credit(detail, unit_in(detail, event, RS_KEY(target)), RS_TAKEN, applied);
    } else if (type == RS_EVENT_ACTION) {
        use_skill(detail, event);
    } else if (type == RS_EVENT_HEAL) {
        credit(detail, unit_in(detail, event, RS_KEY(target)), RS_HEALED, rs_get_int(event, RS_KEY(applied), 0));
    } else if (type == RS_EVENT_DOWN) {
        credit(detail, unit_in(detail, event, RS_KEY(target)), RS_DOWNS, 1);
    } else if (type == RS_EVENT_SPAWN) {
        spawn(detail, event);
    } else if (type == RS_EVENT_START) {
        detail->cast_count = 0;
    }
}
