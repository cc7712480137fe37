/* The quiet sound of a place, which lies under a battle. */
#ifndef RS_AUDIO_BED_H
#define RS_AUDIO_BED_H

#include <stdint.h>

typedef enum { RS_BED_NONE, RS_BED_WIND, RS_BED_BIRDS, RS_BED_DRIPS, RS_BED_CROWD } rs_bed;

/* The bed for a stock backdrop. Any other name, and NULL, gets the wind. */
rs_bed rs_bed_for(const char *backdrop);

/* What one channel of a bed sounds like at that time. */
float rs_bed_sample(rs_bed bed, uint32_t channel, double seconds);

/* The drum under every bed, `beats` after its first beat. */
float rs_drum_sample(double beats, float seconds_a_beat);

#endif
