/* Every scene. A new one is declared here and listed in scene.c. */
#ifndef RS_SCENES_SCENES_H
#define RS_SCENES_SCENES_H

#include "scenes/scene.h"

/* For rules that have no scene of their own. */
extern const rs_scene rs_plain_scene;

/* One for each rule set, named after it. */
extern const rs_scene rs_meter_scene, rs_party_scene, rs_stage_scene, rs_cards_scene, rs_column_scene;

#endif
