/* The parts of the scene for rules that we do not know. */
#ifndef RS_SCENES_PLAIN_H
#define RS_SCENES_PLAIN_H

#include "scenes/parts/parts.h"

enum { RS_PLAIN_MARGIN = 24, RS_PLAIN_TOP = 14, RS_PLAIN_PAGE = 12, RS_PLAIN_BANNER = 264 };

/* Stretches of a switch, in ticks. */
enum { RS_RETREAT_TICKS = 20, RS_TOSS_TICKS = 20, RS_LANDING_TICKS = 18 };

/* Who stands on one side. A side of more than RS_PLAIN_PAGE is shown a page at a time. */
typedef struct {
    struct {
        int32_t unit; /* may have yet to come on, or be on its way off */
        size_t place;
    } members[2 * RS_PLAIN_PAGE];
    size_t count, places;
    size_t first, total; /* the page's first unit among all of the side's, and how many those are */
    rs_rect ground;      /* the line that its front rank stands on */
} rs_plain_side;

typedef struct {
    const rs_frame *frame;
    bool teams; /* the sides have names or benches, and so panels of their own */
    float top;  /* of the room under the heading */
    int gauges; /* the most that a plate shows */
    rs_plain_side sides[RS_SIDES];
    rs_actors actors;
} rs_plain;

/* layout.c: stands everyone on the field. */
void rs_plain_lay_out(rs_plain *scene);

/* Puts up to `most` of a unit's gauges on a plate, less those that can hold nothing, and returns how many. */
int rs_plain_list_gauges(const rs_unit *unit, int most, rs_plate *plate);

/* How much of a unit is on the field, from 0 to 1, as it comes and goes. */
float rs_plain_presence(const rs_frame *frame, int32_t unit);

/* bench.c: a side's panel, with its name and its row of portraits; and those portraits in flight during a switch. */
rs_rect rs_plain_team_box(const rs_frame *frame, int side);
void rs_plain_draw_team(const rs_frame *frame, int side);
void rs_plain_draw_switches(const rs_plain *scene);

/* The burst in which a unit lands, or takes a new form. */
void rs_plain_draw_arrivals(const rs_plain *scene);

/* field.c: the field's effects behind the figures, in front of them, and by name. The last returns the height taken. */
void rs_plain_draw_field_behind(const rs_plain *scene);
void rs_plain_draw_field_before(const rs_plain *scene);
float rs_plain_draw_field_names(const rs_plain *scene, int32_t side, rs_rect box);

/* weather.c: a weather's icon; the light that it casts; what falls or blows in it. */
const char *rs_weather_icon(const char *name);
void rs_draw_sky(const rs_frame *frame, const char *name);
void rs_draw_precipitation(const rs_frame *frame, const char *name);

/* commentary.c: what has been said in this turn and, if several share it, what each has done. */
void rs_plain_draw_commentary(const rs_frame *frame, rs_rect box);

/* wording.c: an rs_label_fn; and an amount of a unit's health as it is shown, "186" or "64%". */
void rs_plain_reword(const rs_frame *frame, const rs_cue *cue, rs_label *label);
rs_phrase rs_plain_health_words(const rs_unit *unit, int64_t amount);

/* holdings.c: a side's newest cards, from its edge of the scene inwards, and a line of counts under them. */
void rs_plain_draw_holdings(const rs_plain *scene, int side, float top);

/* Whether one stands against one. */
static inline bool rs_plain_is_duel(const rs_plain *scene)
{
    return scene->sides[0].places == 1 && scene->sides[1].places == 1;
}

/* Whether a cue is only bookkeeping, by its own account. */
static inline bool rs_cue_is_quiet(const rs_cue *cue)
{
    return rs_get_flag(cue->event, RS_KEY(quiet));
}

/* Whether an `update` gives a new name or look. */
static inline bool rs_cue_changes_form(const rs_cue *cue)
{
    return cue->type == RS_EVENT_UPDATE && !rs_cue_is_quiet(cue) &&
           (rs_get(cue->event, RS_KEY(look)) || rs_get(cue->event, RS_KEY(name)));
}

#endif
