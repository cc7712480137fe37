/* All the parts that scenes are built from, in one include. Each is a pure function of the frame, and takes any stream.
 *
 * A scene gives each unit a spot in a actors, and then draws the actors, its plates and panels, and last the labels:
 * meter.c is the shortest example. A unit is always an index into the board's units. */
#ifndef RS_SCENES_PARTS_H
#define RS_SCENES_PARTS_H

#include "scenes/parts/actors.h"
#include "scenes/parts/acts.h"
#include "scenes/parts/appearance.h"
#include "scenes/parts/banner.h"
#include "scenes/parts/bars.h"
#include "scenes/parts/camera.h"
#include "scenes/parts/card_backs.h"
#include "scenes/parts/chip.h"
#include "scenes/parts/damage_breakdown.h"
#include "scenes/parts/formation.h"
#include "scenes/parts/icons.h"
#include "scenes/parts/labels.h"
#include "scenes/parts/measures.h"
#include "scenes/parts/order.h"
#include "scenes/parts/pace.h"
#include "scenes/parts/plate.h"
#include "scenes/parts/result.h"
#include "scenes/parts/tiles.h"
#include "scenes/parts/timing.h"
#include "scenes/parts/words.h"

#endif
