/* Every scene. */
#ifndef RS_SCENES_SCENES_H
#define RS_SCENES_SCENES_H

#include "scenes/scene.h"

/* For rules that have no scene of their own. */
extern const rs_scene rs_plain_scene;

/* One for each rule set, which defines rs_NAME_scene. A new one is added to this line, and nowhere else. */
#define RS_SCENES(X) X(meter) X(party) X(stage) X(cards) X(column)

#define RS_DECLARE_SCENE(name) extern const rs_scene rs_##name##_scene;
RS_SCENES(RS_DECLARE_SCENE)
#undef RS_DECLARE_SCENE

#endif
