/* Putting off Ctrl-C and its kin while there is something to tidy away. */
#ifndef RS_TOOLS_INTERRUPT_H
#define RS_TOOLS_INTERRUPT_H

#include <stdbool.h>

/* From here on, a signal to stop is only noted, and a broken pipe or a limit on file size is a write that fails. */
void rs_interrupts_hold(void);

/* Whether a signal to stop has come since. */
bool rs_interrupted(void);

/* Lets those signals act again. If one came meanwhile, the program ends by it now, as its parent expects. */
void rs_interrupts_release(void);

#endif
