/* A choice in the making: the stages of its menu so far, the focus and the timer. It knows no rule set, only prompts.
 */
#ifndef RS_APP_CHOOSER_H
#define RS_APP_CHOOSER_H

#include "menus/menu.h"
#include "ringside/battle.h"

/* A menu that has been left for a later one, and where its focus was. */
typedef struct {
    const rs_value *prompt;
    size_t focus;
} rs_stage_left;

/* Zero is no choice. */
typedef struct {
    rs_menu menu; /* its `prompt` is NULL while there is no choice to make */
    rs_menu_view view;
    rs_stage_left *earlier;
    size_t earlier_count, earlier_capacity;
    rs_arena arena; /* holds the prompts */
} rs_chooser;

/* Begins on the choice that `battle` awaits, with a full timer and the focus on the first legal option. */
void rs_chooser_open(rs_chooser *chooser, const rs_battle *battle);

/* Forgets the choice and releases the memory. Whether the keys are released stays as it was. */
void rs_chooser_close(rs_chooser *chooser);

/* The option in focus, or NULL. */
const rs_value *rs_chooser_option(const rs_chooser *chooser);

/* Picks the option in focus. Returns the finished choice, or NULL if the option is disabled or leads on to a stage. */
const rs_value *rs_chooser_pick(rs_chooser *chooser, const rs_battle *battle);

/* Undoes the last pick, if there is one. */
void rs_chooser_back(rs_chooser *chooser);

/* Moves the focus to the first option that has `member`, such as a `unit`. Returns whether there is one. */
bool rs_chooser_find(rs_chooser *chooser, rs_value member);

/* Moves the focus to the next option whose label starts with a lower-case `letter`, in either case. */
void rs_chooser_spell(rs_chooser *chooser, char letter);

/* Takes `seconds` off the timer. Returns the choice that is made for the player once it has run out, or NULL. */
const rs_value *rs_chooser_spend(rs_chooser *chooser, double seconds);

#endif
