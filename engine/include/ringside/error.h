/* How a call says that it failed, and why. The library never prints: the caller decides how a fault is shown. */
#ifndef RINGSIDE_ERROR_H
#define RINGSIDE_ERROR_H

/* Lets the compiler check a printf-like call. */
#if defined(__GNUC__)
#define RS_PRINTF(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define RS_PRINTF(format_at, first_at)
#endif

/* The outcome of a call. The numbers are also the program's exit statuses. */
typedef enum {
    RS_OK,        /* fine */
    RS_MISMATCH,  /* a replay is wrong */
    RS_BAD_INPUT, /* a file or an argument is at fault */
    RS_SYSTEM     /* the system failed us: disk, display, threads */
} rs_status;

/* One line for people: where, then what. It is valid UTF-8 with no control characters, so it is safe to print. */
typedef struct {
    char text[1024];
} rs_error;

/* Fills `err`, which may be NULL, and returns `status`. An argument may be `err->text` itself, to add a prefix. */
rs_status rs_fail(rs_error *err, rs_status status, const char *format, ...) RS_PRINTF(3, 4);

#endif
