/* What the audit's rules share: one event under scrutiny, and the ways to object to it. */
#ifndef RS_REPLAY_AUDIT_RULES_H
#define RS_REPLAY_AUDIT_RULES_H

#include "replay/audit.h"

/* An event has one fault at most. The first sticks, so a rule may carry on after one. */
typedef struct {
    rs_audit *audit;
    const rs_value *event;
    const char *type;
    const rs_unit *actor, *target;
    rs_check_id check; /* the one that its type's own arithmetic comes under */
    bool wrong;
    const char *wrong_number; /* the first field whose right value is known and is not the recorded one */
    rs_check_id number_check;
    const rs_value *corrected; /* the event with all such fields put right */
} rs_scrutiny;

/* Complains of a field, in words that follow "TYPE.FIELD ". */
void rs_object_to(rs_scrutiny *s, rs_check_id check, const char *field, const char *format, ...) RS_PRINTF(4, 5);

/* The field, unless it is absent or null. */
const rs_value *rs_stated(const rs_scrutiny *s, const char *key);

/* A field that must be a whole number. */
int64_t rs_need_whole(rs_scrutiny *s, const char *key);

/* The same, which `check` wants from `min` to `max`. */
int64_t rs_need_within(rs_scrutiny *s, rs_check_id check, const char *key, int64_t min, int64_t max);

/* A field whose one right value is known. */
void rs_need_exactly(rs_scrutiny *s, rs_check_id check, const char *key, int64_t right);

/* A field that must be one of `words`, which ends with NULL. */
void rs_need_word(rs_scrutiny *s, rs_check_id check, const char *key, const char *const *words);

/* The unit that `id`, which is under `field`, must name; NULL if it names none. */
const rs_unit *rs_need_unit(rs_scrutiny *s, const char *field, const rs_value *id);

/* The audit's notes on one of the board's units. */
rs_audit_unit *rs_notes_on(const rs_audit *audit, const rs_unit *unit);

/* The rules, one for each type. Each also folds what it needs of its event into the board. In audit_levels.c: */
void rs_audit_spawn(rs_scrutiny *s);
void rs_audit_damage(rs_scrutiny *s);
void rs_audit_heal(rs_scrutiny *s);
void rs_audit_gauge(rs_scrutiny *s);
void rs_audit_shield(rs_scrutiny *s);
void rs_audit_status(rs_scrutiny *s);
void rs_audit_update(rs_scrutiny *s);

/* In audit_flow.c: */
void rs_audit_start(rs_scrutiny *s);
void rs_audit_round(rs_scrutiny *s);
void rs_audit_turn(rs_scrutiny *s);
void rs_audit_action(rs_scrutiny *s);
void rs_audit_enter(rs_scrutiny *s);
void rs_audit_leave(rs_scrutiny *s);
void rs_audit_field(rs_scrutiny *s);
void rs_audit_say(rs_scrutiny *s);
void rs_audit_down(rs_scrutiny *s);
void rs_audit_end(rs_scrutiny *s);

/* Checks what a status and a field effect have in common. */
void rs_audit_effect(rs_scrutiny *s, rs_check_id check);

#endif
