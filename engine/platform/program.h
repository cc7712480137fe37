/* This program, as the system sees it. */
#ifndef RS_PLATFORM_PROGRAM_H
#define RS_PLATFORM_PROGRAM_H

#include <stdbool.h>
#include <stdint.h>

/* Call it first in main. It makes the standard streams binary, and returns the arguments in UTF-8. From
 * here on, a limit on file size is a write that fails. */
char **rs_program_start(int *count, char **arguments);

/* Shows why the program failed, if it was started where nobody sees its standard error: by a double click on Windows.
 */
void rs_program_alert(const char *message);

/* An environment variable in UTF-8, which the caller frees. NULL if it is unset or empty. */
char *rs_environment(const char *name);

/* The number that the system knows this process by. */
uint64_t rs_program_id(void);

/* Bits that differ from run to run. */
uint64_t rs_entropy(void);

/* From here on, a signal to stop, such as Ctrl-C, is only noted, and a broken pipe is a write that fails. */
void rs_interrupts_hold(void);

/* Whether a signal to stop has come since. */
bool rs_interrupted(void);

/* Lets those signals act again. If one came meanwhile, the program ends by it now, as its parent expects. */
void rs_interrupts_release(void);

#endif
