/* The screen for a single attack of `column`: a viewer whose cards and mode can be changed on the spot. */
#ifndef RS_APP_CALCULATOR_H
#define RS_APP_CALCULATOR_H

#include "app/viewer.h"

/* Whether a viewer shows what the calculator can edit: one single attack, played from a scenario. */
bool rs_calculator_suits(const rs_viewer *viewer);

/* Makes a calculator that has the focus, and takes the viewer over. Give it to rs_app_push. */
rs_screen *rs_calculator_new(rs_viewer *viewer);

/* Whether a screen is a calculator. Accepts NULL. */
bool rs_is_calculator(const rs_screen *screen);

#endif
