/* A log of Phaser's turn-battle pack, as the events of our `party` rules. */
#ifndef RS_IMPORT_PACK_PACK_H
#define RS_IMPORT_PACK_PACK_H

#include "import/log_text.h"
#include "import/queue.h"

/* The most fighters, and the most of a fighter's skills or of the wheel's elements that are looked at. */
enum { RS_PACK_MOST = 256 };

/* A level that the pack reports only the changes of. */
typedef struct {
    int64_t value, max;
} rs_pack_pool;

typedef struct {
    const rs_value *source;
    const char *id;
    rs_pack_pool hp, mana, gauge;
    bool unpriced; /* it uses a skill whose cost is unknown, so its mana is not shown */
    bool guarding, broken;
    int64_t haste; /* turns left; -1 is endless */
    int64_t turns;
} rs_pack_fighter;

typedef struct {
    rs_log_text *log;
    rs_event_queue *out;
    const rs_value *options, *events;
    rs_pack_fighter *fighters;
    size_t fighter_count;

    const rs_value *event; /* that is being read, and its line or a fighter's */
    size_t line;
    bool failed;

    int64_t turn, round;
    const rs_value *order;
    const rs_pack_fighter *acting; /* whose action has been told in this turn */
} rs_pack;

/* Notes the first fault, as "NAME:LINE: KEY: cause". */
void rs_pack_fail(rs_pack *pack, const char *key, const char *cause);

/* The whole number under `key` in `object`, from `min`. It may be absent unless `otherwise` is below that. */
int64_t rs_pack_whole(rs_pack *pack, const rs_value *object, const char *key, int64_t min, int64_t otherwise);

/* The fighter with that id, or NULL. Accepts NULL. */
rs_pack_fighter *rs_pack_find(const rs_pack *pack, const char *id);

/* The skill that a fighter lists under that name or id, or NULL. */
const rs_value *rs_pack_skill(const rs_pack_fighter *fighter, const char *word);

/* Adds one of our events at the current line. */
#define RS_PACK_TELL(pack, ...) rs_queue_add((pack)->out, (pack)->line, false, RS_EVENT(__VA_ARGS__))

/* Tells of a change to a fighter's `guard`, `haste` or `broken`. */
void rs_pack_tell_status(rs_pack *pack, const rs_pack_fighter *fighter, const char *name, const char *change,
                         int64_t turns);

/* Converts pack->event, which is one of pack->events. */
void rs_pack_convert(rs_pack *pack);

#endif
