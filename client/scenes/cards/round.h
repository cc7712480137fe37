/* One round of a duel, read off the track. The board forgets a card once it is spent and never knew when it moved; a
 * round keeps every card with the cues that have moved it, which is all that its flight depends on. */
#ifndef RS_SCENES_CARDS_ROUND_H
#define RS_SCENES_CARDS_ROUND_H

#include "scenes/scene.h"

/* The most cards in a hand, and the most slots. Any further ones are passed over. */
enum { RS_ROUND_CARDS = 16 };

/* A round's phases, in order. */
typedef enum { RS_PHASE_DRAW, RS_PHASE_DECLARE, RS_PHASE_RESOLVE, RS_PHASE_DISCARD, RS_PHASE_END, RS_PHASES } rs_phase;

/* What cards cost. */
enum { RS_RESOURCES = 2 };

/* A card of a hand. Each cue is NULL until it has started. */
typedef struct {
    const rs_cue *drawn, *declared, *discarded;
    int64_t pick; /* its place in its side's choice, from 1; 0 if it has none, or none that may be seen */
} rs_held_card;

/* One side's part in a round. */
typedef struct {
    rs_held_card cards[RS_ROUND_CARDS];
    size_t count; /* includes the draws that are about to start, so that no card has to move over */
    const rs_cue *turn, *choice;
} rs_hand;

/* One side's card in a slot. */
typedef struct {
    const rs_cue *declared, *action, *spent;
    int64_t paid[RS_RESOURCES];
} rs_laid_card;

/* A pair of cards that will meet. */
typedef struct {
    rs_laid_card cards[RS_SIDES];
    const rs_cue *clash;
    const rs_cue *closed; /* the first cue after the clash that is no part of it */
} rs_slot;

/* Zero is the table before the first round. */
typedef struct {
    const rs_cue *opened;            /* its `round` */
    const rs_cue *phases[RS_PHASES]; /* those that have opened */
    const rs_cue *laid;              /* the first cue after the choices */
    rs_hand hands[RS_SIDES];
    rs_slot slots[RS_ROUND_CARDS];
    size_t slot_count;
    size_t clashes; /* the slots up to the latest that has clashed */
} rs_round;

/* The words for the phases and the resources, as in the events. */
extern const char *const rs_phase_names[RS_PHASES];
extern const char *const rs_resource_names[RS_RESOURCES];

/* Reads the round that is under way after the first `applied` cues. */
void rs_round_read(const rs_cue_track *track, size_t applied, rs_round *round);

/* The latest phase to have opened, or RS_PHASES if none has. */
rs_phase rs_round_phase(const rs_round *round);

/* What a side has paid for the cards that it still has on the table. */
int64_t rs_round_locked(const rs_round *round, int side, size_t resource);

/* The face that a `card` cue shows, or NULL if it is concealed. Accepts NULL. */
const rs_value *rs_cue_face(const rs_cue *cue);

/* The face of a side's card in a slot once they have clashed; NULL before that, and if it has no card there. */
const rs_value *rs_slot_face(const rs_slot *slot, int side);

#endif
