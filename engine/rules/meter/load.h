/* Reading a `meter` scenario into a setup. */
#ifndef RS_RULES_METER_LOAD_H
#define RS_RULES_METER_LOAD_H

#include "input/fields.h"
#include "rules/meter/setup.h"

/* A text that is to become a number, which equal texts of one sort share. */
typedef struct {
    const char *text;
    int32_t sort;
    int32_t *number;
} meter_label;

/* Labels that wait for their numbers. */
typedef struct {
    meter_label *items;
    size_t count, capacity;
} meter_labels;

/* What the readers of one scenario share. */
typedef struct {
    rs_loader *loader;
    int32_t side;             /* of the fighter being read */
    meter_labels groups, ids; /* of statuses */
    int64_t room[RS_SIDES];   /* for the instances that the actions read so far could leave on each fighter */
    meter_passives on_foe_turn[RS_SIDES]; /* by owner, until the foe's own have been read */
} meter_reader;

/* See rs_rules.recognises. */
bool rs_meter_recognises(const rs_value *source);

/* See rs_rules.resolve. */
const rs_value *rs_meter_resolve(rs_loader *loader, const rs_value *source);

/* See rs_rules.load. */
const void *rs_meter_load(rs_loader *loader, const rs_value *document);

/* Adds a label. */
void rs_meter_label(meter_labels *labels, meter_label label);

/* Fills the profile's rotation and fallback. Either value may be NULL. */
void rs_meter_read_skills(meter_reader *reader, const rs_value *list, const rs_value *fallback, meter_profile *profile);

/* Fills the profile's passives. `list` may be NULL. */
void rs_meter_read_passives(meter_reader *reader, const rs_value *list, meter_profile *profile);

/* Adds a copy of a passive that has at least one action. */
void rs_meter_append_passive(rs_loader *loader, meter_passives *passives, const meter_skill *passive);

/* Fills the skill's owner, actions and targets. With `bare_statuses`, a status stands for the action that applies it.
 */
void rs_meter_read_actions(meter_reader *reader, const rs_value *list, bool bare_statuses, meter_skill *skill);

/* Reads a `target_type`, or returns `otherwise` for NULL. */
meter_aim rs_meter_read_aim(rs_loader *loader, const rs_value *word, meter_aim otherwise);

/* Reads a status, and sets *aim to whom it goes when its action does not say (M4). */
const meter_status *rs_meter_read_status(meter_reader *reader, const rs_value *object, meter_aim *aim);

#endif
