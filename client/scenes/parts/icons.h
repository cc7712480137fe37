/* An icon for anything. Every name returned is that of a file in assets/icons/. */
#ifndef RS_SCENES_ICONS_H
#define RS_SCENES_ICONS_H

#include "draw/art.h"
#include "ringside/event.h"

/* The icon that the words of a name suggest, as for a skill, a card or an item; `otherwise` if none do. */
const char *rs_icon_for_name(const char *name, const char *otherwise);

/* An element's icon; NULL for NULL and for words that mean none, such as "normal" and "neutral". */
const char *rs_icon_for_element(const char *element);

/* The colour of an element's effects, or 0 where it has no icon. */
rs_colour rs_element_colour(const char *element);

/* The icon for a `status` or a `shield` event, by its kind, its name and its stat. Never NULL. */
const char *rs_icon_for_effect(const rs_value *event);

/* The icon for an `action` event, by its element, its name and its kind; NULL if nothing suggests one. */
const char *rs_icon_for_action(const rs_value *event);

/* A status's icon in the theme in use, or else rs_icon_for_effect. */
const char *rs_status_icon(const rs_canvas *canvas, const rs_value *event);

/* The icon that the theme in use gives an action or a card, or else `otherwise`. */
const char *rs_skill_icon(const rs_canvas *canvas, const rs_value *event, const char *otherwise);

/* Whether a `status` or a `shield` is good for its holder: as its event says, or else as its name suggests. */
bool rs_effect_helps(const rs_value *event);

#endif
