/* Time as it passes. No battle and no frame may depend on it. */
#ifndef RS_PLATFORM_CLOCK_H
#define RS_PLATFORM_CLOCK_H

/* Seconds since some fixed moment. It never goes back. */
double rs_clock(void);

/* Seconds of processor time that this program has used, on all its threads. */
double rs_processor_time(void);

/* Sleeps for about this long, or until a signal comes. */
void rs_sleep(int milliseconds);

#endif
