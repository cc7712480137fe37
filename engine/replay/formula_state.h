/* What the two halves of the formula's check share: the fighters as the log has left them. */
#ifndef RS_REPLAY_FORMULA_STATE_H
#define RS_REPLAY_FORMULA_STATE_H

#include "replay/formula.h"
#include "ringside/party.h"

/* What the rules call for, and the log has yet to tell. */
typedef struct {
    bool open, optional;
    rs_event_place place;
    const rs_value *cause;
} rs_formula_debt;

typedef struct {
    rs_party_fighter is;    /* first, so that a list of the rules' fighters leads back here */
    const rs_value *skills; /* as the log lists them, or NULL */
    rs_formula_debt breaks, falls;
    bool gauge_unsure; /* an item may have cured it */
    bool hp_unsure;    /* a hit on it was wrong */
    bool down;
} rs_formula_fighter;

struct rs_formula {
    rs_ledger *ledger;
    rs_party_tuning tuning;
    const rs_value *listed;
    bool has_wheel, fled;
    rs_formula_fighter fighters[RS_PARTY_MAX_FIGHTERS];
    size_t count;
    rs_party_list order; /* of the round, as recorded */
    size_t place;        /* in it, of whoever is next */
    int64_t round;
    rs_formula_fighter *actor;   /* of the action under way */
    const rs_value *skill;       /* its skill, if that is listed */
    bool plain;                  /* it is a plain attack */
    rs_formula_fighter *patient; /* the target of its item, if the gauge was sure before */
    rs_arena arena, scratch;
};

/* The fighter whose id is under `key`, or NULL. */
rs_formula_fighter *rs_formula_fighter_under(rs_formula *f, const rs_value *event, const char *key);

bool rs_formula_stands(const rs_formula_fighter *who);

/* Reports a field of the event in hand. */
void rs_formula_report(rs_formula *f, rs_check_id check, const rs_value *event, const char *field, const char *message);

/* Reports the member unless the event has just that. Returns whether it has. */
bool rs_formula_need(rs_formula *f, rs_check_id check, const rs_value *event, rs_value right);

/* Notes that the item in use has moved its target's health or MP, and so is no cure. */
void rs_formula_rule_out_cure(rs_formula *f, const rs_formula_fighter *target);

void rs_formula_check_hit(rs_formula *f, const rs_value *hit, rs_formula_fighter *target);
void rs_formula_check_heal(rs_formula *f, const rs_value *event, rs_formula_fighter *target);

#endif
