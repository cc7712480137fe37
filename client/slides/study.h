/* Playing the battles behind a chart. What is known already, from before a reload or from whoever wrote the page, is
 * not played again. */
#ifndef RS_SLIDES_STUDY_H
#define RS_SLIDES_STUDY_H

#include "hud/hud.h"
#include "ringside/sweep.h"

/* One scenario's part of a chart. */
typedef struct {
    rs_sim_options run;
    const rs_sweep *sweep; /* one value and no path, if there is none */
    const char *file;      /* to name in the reports, or NULL */
    const rs_value *known; /* a list of reports, or NULL */
} rs_study;

/* Fills `reports`, in `arena`, with one for each value of the sweep. */
rs_status rs_study_play(const rs_study *study, rs_arena *arena, rs_value *reports, rs_error *err);

/* The reports of a diff's two scenarios, as `sim` gives them, but of fewer battles where these are long, and `fresh`
 * where a script fails under other seeds. The list is empty unless both are scenarios that can be played so. */
rs_value rs_study_pair(const rs_hud *hud, const rs_value *known, rs_arena *arena);

#endif
