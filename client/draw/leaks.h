/* Keeps a system library's own, once-only leak out of LeakSanitizer's report. In an ordinary build it does nothing. */
#ifndef RS_DRAW_LEAKS_H
#define RS_DRAW_LEAKS_H

/* What this thread allocates between the two calls is never reported. */
void rs_ignore_leaks(void);
void rs_heed_leaks(void);

#endif
