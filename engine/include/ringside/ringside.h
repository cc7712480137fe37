/* The whole engine in one include. A game that drives `party` battles by hand also includes ringside/party.h. */
#ifndef RINGSIDE_RINGSIDE_H
#define RINGSIDE_RINGSIDE_H

#include "ringside/batch.h"
#include "ringside/battle.h"
#include "ringside/board.h"
#include "ringside/file.h"
#include "ringside/forecast.h"
#include "ringside/limits.h"
#include "ringside/presentation.h"
#include "ringside/replay.h"
#include "ringside/scenario.h"
#include "ringside/shell.h"
#include "ringside/sim.h"
#include "ringside/sweep.h"
#include "ringside/verify.h"

#endif
